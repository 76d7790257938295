//! Learning curves: a run stops at each checkpoint, and its controller is evaluated.

use super::worker_group::WorkerGroup;
use paclab_core::{EvaluationSet, EvaluationSummary, Result, Run, RunConfig};
use serde::{Deserialize, Serialize};
use web_time::Instant;

/// One checkpoint of a learning curve.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The training episodes before it.
    #[serde(rename = "games")]
    pub episode_count: u32,
    /// Their time, summed over a group's workers. It alone depends on the machine.
    pub seconds: f64,
    /// See [`Run::take_training_score`].
    #[serde(rename = "training")]
    pub training_score: Option<f64>,
    /// The controller's score on this checkpoint's evaluation set.
    #[serde(rename = "fresh")]
    pub evaluation: EvaluationSummary,
}

/// The number of a curve's checkpoints, and of the evaluation episodes at each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EvaluationSchedule {
    episode_count: u32,
    /// The largest interval between checkpoints is the budget over this.
    interval_divisor: u32,
}

impl EvaluationSchedule {
    /// For an experiment with one run of each condition.
    pub const ONE_RUN: Self = Self { episode_count: 100, interval_divisor: 20 };
    /// The mean over runs supplies the precision, so each has more checkpoints of fewer episodes.
    pub(crate) const MANY_RUNS: Self = Self { episode_count: 25, interval_divisor: 40 };

    /// Returns the evaluation episodes at each checkpoint, which are fewer with costly features.
    pub fn get_episode_count(self, config: &RunConfig) -> u32 {
        let is_costly = config.create_runner().controller.has_costly_features();
        if is_costly { Self::MANY_RUNS.episode_count } else { self.episode_count }
    }

    /// Lists the episode counts of the checkpoints. The intervals grow geometrically, since early
    /// episodes change a model most, and so that any budget gives under 100 points.
    pub fn list_checkpoints(self, config: &RunConfig) -> Vec<u32> {
        let (budget, pretraining_budget) = (config.budget(), config.pretraining_budget());
        let is_costly = config.algorithm.has_costly_checkpoints();
        let max_interval =
            if is_costly { budget } else { budget.max(2_000) / self.interval_divisor };
        let first_phase = config.get_phase_config(0);
        let get_next = |&episode: &u32| {
            let (algorithm, end) = match episode < pretraining_budget {
                true => (&first_phase.algorithm, pretraining_budget),
                false => (&config.algorithm, budget),
            };
            let interval =
                (episode / 3).clamp(1, max_interval).next_multiple_of(algorithm.iteration_size());
            (episode < budget)
                .then(|| algorithm.align_checkpoint(episode, episode + interval, end).min(end))
        };
        // A population has no best individual before its first generation ends.
        let skipped_count = usize::from(config.is_evolving_at(0));
        std::iter::successors(Some(0), get_next).skip(skipped_count).collect()
    }
}

/// A run that yields the points of its curve. Evaluation does not change what it learns.
#[derive(Debug)]
pub struct MeasuredRun {
    /// The run.
    pub run: Run,
    /// Its training time.
    pub seconds: f64,
    evaluation_episode_count: u32,
    /// The remaining ones, last first.
    checkpoints: Vec<u32>,
}

impl MeasuredRun {
    /// Measures a `run` from its start.
    pub fn new(run: Run, schedule: EvaluationSchedule) -> Self {
        Self::resume(run, schedule, 0, 0.0)
    }

    /// Measures a `run` that has already yielded `point_count` points, and trained for `seconds`.
    pub fn resume(
        run: Run,
        schedule: EvaluationSchedule,
        point_count: usize,
        seconds: f64,
    ) -> Self {
        let checkpoints =
            schedule.list_checkpoints(run.config()).into_iter().skip(point_count).rev();
        let evaluation_episode_count = schedule.get_episode_count(run.config());
        Self { checkpoints: checkpoints.collect(), run, seconds, evaluation_episode_count }
    }

    /// Like [`Run::advance`], but stops at the next checkpoint and returns its point.
    pub fn advance(&mut self, episode_limit: u32) -> Result<Option<CurvePoint>> {
        self.advance_with(&mut WorkerGroup::default(), episode_limit)
    }

    pub(super) fn advance_with(
        &mut self,
        group: &mut WorkerGroup,
        episode_limit: u32,
    ) -> Result<Option<CurvePoint>> {
        let Some(&checkpoint) = self.checkpoints.last() else { return Ok(None) };
        let (run, started) = (&mut self.run, Instant::now());
        group.follower_seconds = 0.0;
        run.advance_with(group, episode_limit.min(checkpoint - run.episode_count()))?;
        self.seconds += started.elapsed().as_secs_f64() + group.follower_seconds;
        if run.episode_count() < checkpoint {
            return Ok(None);
        }
        // A run without checkpoints would not fit here, so only this point counts the time.
        let started = Instant::now();
        run.fit_for_checkpoint()?;
        let seconds = self.seconds + started.elapsed().as_secs_f64();
        let (environment, seed) = (run.config().environment_config(), run.config().seed);
        let set = EvaluationSet::for_checkpoint(
            environment,
            seed,
            checkpoint,
            self.evaluation_episode_count,
        );
        let Some(results) = set.run_episodes_with(group, run.controller(), 0..set.count) else {
            return Ok(None);
        };
        self.checkpoints.pop();
        Ok(Some(CurvePoint {
            episode_count: checkpoint,
            seconds,
            training_score: run.take_training_score(),
            evaluation: set.summarize(&results),
        }))
    }
}
