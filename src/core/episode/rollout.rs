//! Runs one episode of any environment with any model, with or without learning.

use super::environment::{Environment, EpisodeResult, FeatureExtractor};
use super::policy::{GreedyPolicy, run_policy};
use crate::math::{Rng, Seed};
use crate::models::{AnyModel, Differentiable, SmallMlp};
use std::convert::Infallible;

/// An algorithm that updates a model during an episode. It is monomorphised for each environment.
pub trait OnlineLearner {
    /// Runs the episode to its end. `rng` is for exploration.
    fn run_episode<E: Environment, F: FeatureExtractor<E>>(
        self,
        environment: &mut E,
        extractor: &F,
        model: &mut impl Differentiable<F::Features>,
        rng: &mut Rng,
    );
}

/// The learner of a rollout that is always greedy.
impl OnlineLearner for Infallible {
    fn run_episode<E: Environment, F: FeatureExtractor<E>>(
        self,
        _: &mut E,
        _: &F,
        _: &mut impl Differentiable<F::Features>,
        _: &mut Rng,
    ) {
    }
}

/// Creates a policy's generator for the episode with this `seed`. It is not the environment's.
pub fn create_policy_rng(seed: Seed) -> Rng {
    seed.derive(0).create_rng()
}

/// How a model takes part in an episode.
#[derive(Debug)]
pub enum RolloutMode<'a, L> {
    /// It selects every action, and does not change.
    Greedy(&'a AnyModel),
    /// The learner updates it, and explores with the generator.
    Learning(L, Rng, &'a mut AnyModel),
}

impl<L: OnlineLearner> RolloutMode<'_, L> {
    #[inline(always)]
    pub(crate) fn run<E: Environment, F: FeatureExtractor<E>>(
        self,
        environment: E,
        extractor: F,
    ) -> EpisodeResult {
        match self {
            Self::Greedy(model) => run_policy(environment, GreedyPolicy { extractor, model }),
            Self::Learning(learner, rng, model) => {
                run_learner(learner, environment, extractor, model, rng)
            }
        }
    }

    /// With two inputs a step is so short that the paper's network and table get their own loops.
    pub(crate) fn run_with_two_inputs<E, F>(self, environment: E, extractor: F) -> EpisodeResult
    where
        E: Environment,
        F: FeatureExtractor<E, Features = [f32; 2]>,
    {
        let small = match &self {
            Self::Greedy(AnyModel::Mlp(mlp)) => mlp.try_convert_storage(),
            Self::Learning(.., AnyModel::Mlp(mlp)) => mlp.try_convert_storage(),
            _ => None::<SmallMlp>,
        };
        match (self, small) {
            (Self::Greedy(_), Some(small)) => {
                run_policy(environment, GreedyPolicy { extractor, model: &small })
            }
            (Self::Learning(learner, rng, model), Some(mut small)) => {
                let result = run_learner(learner, environment, extractor, &mut small, rng);
                *model =
                    AnyModel::Mlp(small.try_convert_storage().expect("a vector holds any network"));
                result
            }
            (Self::Greedy(AnyModel::Table(model)), _) => {
                run_policy(environment, GreedyPolicy { extractor, model })
            }
            (Self::Learning(learner, rng, AnyModel::Table(table)), _) => {
                run_learner(learner, environment, extractor, table, rng)
            }
            (mode, _) => mode.run(environment, extractor),
        }
    }

    /// # Panics
    /// If the model is not an ensemble.
    pub(crate) fn run_with_ensemble<E: Environment, F: FeatureExtractor<E>>(
        self,
        environment: E,
        extractor: F,
    ) -> EpisodeResult {
        match self {
            Self::Greedy(AnyModel::Ensemble(model)) => {
                run_policy(environment, GreedyPolicy { extractor, model })
            }
            Self::Learning(learner, rng, AnyModel::Ensemble(model)) => {
                run_learner(learner, environment, extractor, model, rng)
            }
            _ => unreachable!("configs and files give this environment an ensemble"),
        }
    }
}

// Out of line for the same reason as `run_policy`.
#[inline(never)]
fn run_learner<E: Environment, F: FeatureExtractor<E>>(
    learner: impl OnlineLearner,
    mut environment: E,
    extractor: F,
    model: &mut impl Differentiable<F::Features>,
    mut rng: Rng,
) -> EpisodeResult {
    learner.run_episode(&mut environment, &extractor, model, &mut rng);
    environment.get_result()
}
