//! Scores on evaluation episodes, whose seeds training can never draw.

use crate::environments::{AnyPolicy, Controller, EnvironmentConfig};
use crate::episode::EpisodeResult;
use crate::formatting::format_with_interval;
use crate::math::{Purpose, Seed, Summary, map_in_parallel};
use crate::parameters::ParameterType;
use crate::training::Executor;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The size of an evaluation set. An interval needs two episodes.
pub const EVALUATION_EPISODE_COUNT: ParameterType = ParameterType::Integer(2, 10_000_000);

/// A numbered sequence of evaluation episodes.
#[derive(Debug, Clone, Copy)]
pub struct EvaluationSet {
    /// The game.
    pub environment: EnvironmentConfig,
    /// The number of episodes.
    pub count: u32,
    root_seed: Seed,
}

/// Statistics of a policy's episodes. The fields' names are those of the JSON output.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct EvaluationSummary {
    /// The number of episodes.
    pub games: u32,
    /// The mean score.
    pub mean: f64,
    /// The scores' standard deviation.
    pub sd: f64,
    /// The 95% confidence interval for the mean.
    pub ci95: [f64; 2],
    /// The highest score.
    pub max: i32,
    /// The mean length.
    pub mean_ticks: f64,
    /// The number of truncated episodes.
    pub time_outs: u32,
    /// The fraction of moves that were into a wall, in a game that allows them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wall_share: Option<f64>,
}

impl EvaluationSet {
    /// The size of the standard set.
    pub const DEFAULT_COUNT: u32 = 1_000;
    /// The seed of the standard set.
    pub const DEFAULT_SEED: u32 = 1;

    /// Creates the first `count` episodes of a user's `seed`.
    pub fn new(environment: EnvironmentConfig, seed: u32, count: u32) -> Self {
        Self { environment, count, root_seed: Seed::new(seed, Purpose::Evaluation) }
    }

    /// Creates the set behind every headline score, in the page and in the command.
    pub fn standard(environment: EnvironmentConfig) -> Self {
        Self::new(environment, Self::DEFAULT_SEED, Self::DEFAULT_COUNT)
    }

    /// Creates the set for the checkpoint after `episode_count`. Each checkpoint has its own, so
    /// that their sampling errors are independent.
    pub fn for_checkpoint(
        environment: EnvironmentConfig,
        seed: u32,
        episode_count: u32,
        count: u32,
    ) -> Self {
        Self {
            environment,
            count,
            root_seed: Seed::new(seed, Purpose::Checkpoint).derive(episode_count),
        }
    }

    /// Returns the seed of the episode with this `index`.
    pub fn get_seed(&self, index: u32) -> Seed {
        self.root_seed.derive(index)
    }

    /// Runs and summarises every episode.
    pub fn evaluate(&self, policy: &AnyPolicy) -> EvaluationSummary {
        self.summarize(&self.run_episodes(policy, 0..self.count, || ()))
    }

    /// Runs the episodes with these `indices`, and calls `on_episode` after each.
    pub fn run_episodes(
        &self,
        policy: &AnyPolicy,
        indices: Range<u32>,
        on_episode: impl Fn() + Sync,
    ) -> Vec<EpisodeResult> {
        map_in_parallel(indices.start as usize..indices.end as usize, |index| {
            let result = policy.run_episode(self.environment, self.get_seed(index as u32));
            on_episode();
            result
        })
    }

    /// Runs those episodes on `executor`. Returns `None` if it defers them.
    pub fn run_episodes_with(
        &self,
        executor: &mut dyn Executor,
        controller: &Controller,
        indices: Range<u32>,
    ) -> Option<Vec<EpisodeResult>> {
        let runner = controller.create_runner(self.environment);
        let run_item = |index| {
            (
                vec![runner.run_greedy_episode(self.get_seed(index as u32), &controller.model)],
                Vec::new(),
            )
        };
        let items = executor.execute(indices.start as usize..indices.end as usize, &run_item)?;
        Some(items.into_iter().map(|(results, _)| results[0]).collect())
    }

    /// Summarises at least two `results`.
    pub fn summarize(&self, results: &[EpisodeResult]) -> EvaluationSummary {
        let collision_count: f64 =
            results.iter().map(|result| f64::from(result.wall_collision_count)).sum();
        let scores: Vec<_> = results.iter().map(|result| f64::from(result.score)).collect();
        let tick_count: f64 = results.iter().map(|result| f64::from(result.ticks)).sum();
        let Summary { mean, sd, ci95 } = Summary::new(&scores);
        EvaluationSummary {
            games: results.len() as u32,
            mean,
            sd,
            ci95,
            max: results.iter().map(|result| result.score).max().unwrap_or(0),
            mean_ticks: tick_count / results.len() as f64,
            time_outs: results.iter().map(|result| u32::from(result.is_truncated)).sum(),
            wall_share: self
                .environment
                .id()
                .spec()
                .has_wall_collisions
                .then(|| collision_count / tick_count),
        }
    }
}

/// The mean, and half the width of its 95% interval.
impl std::fmt::Display for EvaluationSummary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format_with_interval(self.mean, self.ci95))
    }
}
