//! Policies, and greedy action selection.

use super::environment::{Environment, EpisodeResult, FeatureExtractor};
use crate::models::{AnyModel, Model};

const MAX_ACTIONS: usize = 4;

/// Selects actions. A stochastic policy owns its generator, which is never the environment's.
pub trait Policy<E: Environment> {
    /// Returns a legal action for the current state.
    fn select_action(&mut self, environment: &E) -> E::Action;
}

/// Runs `policy` to the end of the episode.
// Browsers compile one function that holds every game's loop into much slower code.
#[inline(never)]
pub fn run_policy<E: Environment>(mut environment: E, mut policy: impl Policy<E>) -> EpisodeResult {
    while !environment.is_over() {
        environment.step(policy.select_action(&environment));
    }
    environment.get_result()
}

/// Selects the action of highest value; of equal ones, the first.
#[derive(Debug)]
pub struct GreedyPolicy<'a, F, M> {
    /// Computes each action's features.
    pub extractor: F,
    /// Values them.
    pub model: &'a M,
}

impl<E: Environment, F: FeatureExtractor<E>, M: Model<F::Features>> Policy<E>
    for GreedyPolicy<'_, F, M>
{
    #[inline(always)]
    fn select_action(&mut self, environment: &E) -> E::Action {
        select_among(environment, &self.extractor, self.model, environment.legal_actions()).action
    }
}

/// A controller, with the typed config of its own game. Each game adds its own methods.
#[derive(Debug, Clone, Copy)]
pub struct ControllerRef<'a, Config> {
    /// Its features and decision rule.
    pub config: &'a Config,
    /// Its value function.
    pub model: &'a AnyModel,
}

/// A selected action, with what it was selected by.
#[derive(Debug, Clone, Copy)]
pub struct ActionChoice<Action, Features> {
    /// The action.
    pub action: Action,
    /// Its features.
    pub features: Features,
    /// The model's prediction for them.
    pub prediction: f32,
}

/// Returns the best of `actions`, which are legal and not empty; of equal ones, the first.
#[inline(always)]
pub(crate) fn select_among<E: Environment, F: FeatureExtractor<E>>(
    environment: &E,
    extractor: &F,
    model: &impl Model<F::Features>,
    actions: impl Iterator<Item = E::Action>,
) -> ActionChoice<E::Action, F::Features> {
    let observation = extractor.observe(environment);
    let candidates = actions
        .map(|action| (action, extractor.extract_features(environment, &observation, action)));
    if size_of::<F::Features>() > size_of::<[f32; 2]>() {
        return find_best(environment, extractor, model, candidates);
    }
    // Small features are cheap to buffer, and the predictions' long dependency chains then overlap.
    let (mut buffer, mut count) = ([None; MAX_ACTIONS], 0);
    for candidate in candidates {
        (buffer[count], count) = (Some(candidate), count + 1);
    }
    find_best(environment, extractor, model, buffer[..count].iter().flatten().copied())
}

#[inline(always)]
fn find_best<E: Environment, F: FeatureExtractor<E>>(
    environment: &E,
    extractor: &F,
    model: &impl Model<F::Features>,
    candidates: impl Iterator<Item = (E::Action, F::Features)>,
) -> ActionChoice<E::Action, F::Features> {
    let (mut best, mut best_score) = (None, 0.0);
    for (action, features) in candidates {
        let prediction = model.predict(&features);
        let score = prediction - extractor.get_action_penalty(environment, action);
        if best.is_none() || score > best_score {
            (best, best_score) = (Some(ActionChoice { action, features, prediction }), score);
        }
    }
    best.expect("there is always a legal action")
}
