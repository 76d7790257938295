//! Policies for any game.

use super::definition::Baseline;
use super::{ControllerConfig, EnvironmentConfig, EpisodeRunner};
use crate::episode::{EpisodeResult, OnlineLearner, Rewards, RolloutMode, create_policy_rng};
use crate::error::Result;
use crate::math::Seed;
use crate::models::AnyModel;
use std::convert::Infallible;

/// A learned policy: it selects the action whose features its model values most.
#[derive(Debug, Clone, PartialEq)]
pub struct Controller {
    /// Its features and decision rule.
    pub config: ControllerConfig,
    /// Its value function.
    pub model: AnyModel,
}

impl Controller {
    /// Fails if its features cannot be computed in the maze of `environment`.
    pub fn check_maze(&self, environment: EnvironmentConfig) -> Result<()> {
        self.create_runner(environment).check_maze()
    }

    /// Returns a runner for `environment`, with no rewards.
    pub fn create_runner(&self, environment: EnvironmentConfig) -> EpisodeRunner {
        EpisodeRunner { environment, controller: self.config, rewards: Rewards::default() }
    }
}

impl EpisodeRunner {
    /// Fails if the features cannot be computed in the environment's maze.
    pub(crate) fn check_maze(&self) -> Result<()> {
        self.environment.maze().map_or(Ok(()), |maze| self.controller.check_maze(maze))
    }

    /// Runs one episode without learning.
    pub fn run_greedy_episode(&self, seed: Seed, model: &AnyModel) -> EpisodeResult {
        self.run(seed, RolloutMode::<Infallible>::Greedy(model))
    }

    /// Runs one episode in which `learner` updates `model`.
    pub fn run_learning_episode(
        &self,
        seed: Seed,
        learner: impl OnlineLearner,
        model: &mut AnyModel,
    ) -> EpisodeResult {
        self.run(seed, RolloutMode::Learning(learner, create_policy_rng(seed), model))
    }
}

/// Anything that can be evaluated.
#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum AnyPolicy {
    /// A fixed rule.
    Baseline(Baseline),
    /// A learned policy.
    Controller(Controller),
}

impl AnyPolicy {
    /// Runs one episode.
    ///
    /// # Panics
    /// If the policy is for another game.
    pub fn run_episode(&self, environment: EnvironmentConfig, seed: Seed) -> EpisodeResult {
        match self {
            Self::Baseline(baseline) => environment.run_baseline(*baseline, seed),
            Self::Controller(controller) => {
                controller.create_runner(environment).run_greedy_episode(seed, &controller.model)
            }
        }
    }
}
