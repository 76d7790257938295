//! Temporal difference learning (Burrow & Lucas, Section III-B1). Theirs is TD(0):
//!
//! ```text
//! V(s) <- V(s) + alpha [r + gamma V(s') - V(s)]
//! ```
//!
//! Here s is the afterstate of the selected action. For lambda above 0, see `lambda_return`.

mod lambda_return;
mod presets;
mod update_rule;

#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::math::Seed;
use crate::models::AnyModel;
use crate::parameters::ParameterType::{Float, Integer};
use crate::parameters::{Override, Requirement, parameters};
use crate::training::{Algorithm, Executor, Learner, TrainingState, TrainingTask, WarmStart};
pub use presets::IMPROVED_TD_OVERRIDES;
pub(super) use presets::PRESETS;
pub use update_rule::{GoalValue, Td};

/// A warm start's learning rate, relative to its weights, if they do not estimate this run's
/// returns. Even 100 times this rate replaces an evolved policy with TD's own.
const RELATIVE_LEARNING_RATE: f64 = 1e-8;
/// For a warm start from a model that was trained at a constant rate, or not by TD.
const DEFAULT_HALVING_EPISODES: u32 = 1;
const MAX_HALVING_EPISODES: u32 = 10_000_000;

parameters! {
    /// The hyperparameters of TD(lambda).
    pub struct TdConfig {
        learning_rate: f64 = 0.2, "alpha", Float(0.0, 100.0),
            "Learning rate α", "How far each update moves a value towards its target.", is_step_size = true;
        halving_episodes: u32 = 0, "alpha_halved", Integer(0, MAX_HALVING_EPISODES as i64),
            "Games to halve α", "α is a half after so many games, a third after twice as many, and so on. With 0 it stays as it is.",
            is_step_size = true;
        gamma: f64 = 1.0, "gamma", Float(0.0, 1.0),
            "Discount γ", "What a reward one decision later is worth now.";
        lambda: f64 = 0.0, "lambda", Float(0.0, 1.0),
            "Trace λ", "With 0 a value learns from the next step alone, as in the paper; with 1, from all that follows.";
        epsilon: f64 = 0.0, "epsilon", Float(0.0, 1.0),
            "Exploration ε", "The share of its decisions in training that are random.";
        goal_value: GoalValue = GoalValue::Zero, "end_value", GoalValue::TYPE,
            "Value of the goal", "In the update, an explicit zero or the approximator's own estimate.",
            requirement = Requirement::GoalStates;
    }
}

impl TdConfig {
    /// Returns the update rule after `episode_count` episodes of the learning rate's schedule.
    pub fn create_update_rule(&self, episode_count: u32) -> Td {
        let decay = match self.halving_episodes {
            0 => 0.0,
            halving_episodes => f64::from(episode_count) / f64::from(halving_episodes),
        };
        let [alpha, gamma, lambda, epsilon] =
            [self.learning_rate / (1.0 + decay), self.gamma, self.lambda, self.epsilon]
                .map(|x| x as f32);
        Td { alpha, gamma, lambda, epsilon, goal_value: self.goal_value }
    }

    /// Returns the seed and the update rule of the run's episode with this `index`.
    pub fn prepare_episode(&self, task: &TrainingTask, index: u32) -> (Seed, Td) {
        (task.get_training_seed(index), self.create_update_rule(index - task.episodes.start))
    }

    /// Returns the learning rate and halving time that continue its schedule after `episode_count`.
    fn continue_schedule(&self, episode_count: u32) -> (f64, u32) {
        let halving = if self.halving_episodes == 0 {
            DEFAULT_HALVING_EPISODES
        } else {
            self.halving_episodes
        };
        let continued = halving + episode_count;
        (
            self.learning_rate * f64::from(halving) / f64::from(continued),
            continued.min(MAX_HALVING_EPISODES),
        )
    }
}

impl Algorithm for TdConfig {
    fn create_learner(&self, task: TrainingTask, _: &AnyModel) -> Box<dyn Learner> {
        Box::new(TdLearner { config: self.clone(), task })
    }

    /// Continues the source's schedule if it estimated the same returns.
    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        let get_objective =
            |config: &Self, rewards| (rewards, config.gamma, config.goal_value, config.epsilon);
        let continued = start.source.as_ref().and_then(|(algorithm, task)| {
            let source = algorithm.downcast_ref::<Self>()?;
            (get_objective(source, task.runner.rewards) == get_objective(self, start.rewards))
                .then(|| source.continue_schedule(task.episodes.len() as u32))
        });
        let (learning_rate, halving_episodes) = continued
            .unwrap_or((RELATIVE_LEARNING_RATE * start.weight_scale, DEFAULT_HALVING_EPISODES));
        vec![
            WarmStart::create_override("alpha", self.learning_rate.min(learning_rate)),
            ("alpha_halved", halving_episodes.into()),
        ]
    }

    fn has_online_updates(&self) -> bool {
        true
    }
}

#[derive(Debug, Clone)]
struct TdLearner {
    config: TdConfig,
    task: TrainingTask,
}

impl Learner for TdLearner {
    fn train_episodes(
        &mut self,
        limit: u32,
        state: &mut TrainingState,
        _: &mut dyn Executor,
    ) -> Result<()> {
        (0..limit).try_for_each(|_| {
            let (seed, td) = self.config.prepare_episode(&self.task, state.counters.episode_count);
            state.counters.add_episode(self.task.runner.run_learning_episode(
                seed,
                td,
                &mut state.controller.model,
            ));
            state.check_divergence("alpha")
        })
    }
}
