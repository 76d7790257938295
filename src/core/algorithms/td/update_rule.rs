//! One episode of epsilon-greedy TD(lambda).

use super::lambda_return::{LambdaReturns, PendingStep};
use crate::episode::{ActionChoice, Environment, FeatureExtractor, OnlineLearner, select_among};
use crate::math::Rng;
use crate::models::{Differentiable, Model, TdTargetTerms};
use crate::parameters::choice;
use rand::RngExt;

choice! {
    /// V(s') where s' is a goal state (Burrow & Lucas, Section II-C3).
    pub enum GoalValue {
        /// An explicit 0.
        Zero,
        /// The model's own estimate.
        Estimated,
    }
}

/// The update rule of one episode.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Td {
    /// The learning rate.
    pub alpha: f32,
    /// The discount factor.
    pub gamma: f32,
    /// The trace decay.
    pub lambda: f32,
    /// The probability of a random action.
    pub epsilon: f32,
    /// The value of a goal state.
    pub goal_value: GoalValue,
}

impl OnlineLearner for Td {
    #[inline]
    fn run_episode<E: Environment, F: FeatureExtractor<E>>(
        self,
        environment: &mut E,
        extractor: &F,
        model: &mut impl Differentiable<F::Features>,
        rng: &mut Rng,
    ) {
        let mut returns = LambdaReturns::new(self.alpha, self.gamma, self.lambda);
        // Its target needs the value of the next action.
        let mut previous: Option<PendingStep<F::Features>> = None;
        while previous.is_some() || !environment.is_over() {
            let choice = self.select_action(environment, extractor, model, rng);
            let reaches_goal = environment.reaches_goal(choice.action);
            if let Some(mut step) = previous.take() {
                if self.goal_value == GoalValue::Estimated || !reaches_goal {
                    step.next_value = model.activate(choice.prediction);
                }
                self.update(step, model, &mut returns);
                if environment.is_over() {
                    break;
                }
            }
            let transition = environment.step(choice.action);
            let step = PendingStep {
                features: choice.features,
                reward: transition.reward,
                next_value: 0.0,
            };
            if !transition.is_terminal {
                previous = Some(step);
                continue;
            }
            // No action leaves a goal state, so its value is never updated.
            if !reaches_goal {
                self.update(step, model, &mut returns);
            }
            returns.flush(model);
        }
        returns.flush(model);
    }
}

impl Td {
    #[inline(always)]
    fn update<X>(
        self,
        step: PendingStep<X>,
        model: &mut impl Differentiable<X>,
        returns: &mut LambdaReturns<X>,
    ) {
        if self.lambda == 0.0 {
            let PendingStep { features, reward, next_value } = step;
            model.record_target_terms(TdTargetTerms {
                reward,
                next_value,
                next_target: next_value,
            });
            model.update(&features, reward + self.gamma * next_value, self.alpha);
        } else {
            returns.push(step, model);
        }
    }

    #[inline(always)]
    fn select_action<E: Environment, F: FeatureExtractor<E>>(
        self,
        environment: &E,
        extractor: &F,
        model: &impl Model<F::Features>,
        rng: &mut Rng,
    ) -> ActionChoice<E::Action, F::Features> {
        let explored = (self.epsilon > 0.0)
            .then(|| self.sample_exploratory_action(environment.legal_actions().count(), rng))
            .flatten();
        let is_candidate = |&(index, _): &(u32, _)| explored.is_none_or(|only| only == index);
        let candidates = (0..).zip(environment.legal_actions()).filter(is_candidate);
        select_among(environment, extractor, model, candidates.map(|(_, action)| action))
    }

    /// Returns a uniform random index in `0..action_count` with probability `epsilon`, otherwise
    /// `None`.
    #[inline(never)]
    fn sample_exploratory_action(self, action_count: usize, rng: &mut Rng) -> Option<u32> {
        (rng.random::<f32>() < self.epsilon).then(|| rng.random_range(0..action_count as u32))
    }
}
