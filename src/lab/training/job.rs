//! A short period of work on one run. A job carries the run's whole state and keeps none, so any
//! worker may run it, and a lost one is run again.

use super::curve::{CurvePoint, EvaluationSchedule, MeasuredRun};
use super::worker_group::{SerializedBatchResult, WorkerGroup};
use crate::msgpack::StoredRunState;
use paclab_core::episode::EpisodeResult;
use paclab_core::training::FitReport;
use paclab_core::{EvaluationSet, EvaluationSummary, Result, Run, RunConfig};
use serde::{Deserialize, Serialize};
use web_time::Instant;

/// The episodes between checks of the clock: a default generation, which threads can share.
pub const MAX_BATCH_EPISODES: u32 = 150;
/// The number of episodes in Yuan, Li & Chen's Figure 4.
pub const HISTOGRAM_EPISODE_COUNT: usize = 200;

/// A run's state, and limits on how far to advance it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TrainingJob {
    /// The run's definition.
    pub config: RunConfig,
    /// Its checkpoints.
    pub schedule: EvaluationSchedule,
    /// The seed of its final evaluation set.
    pub evaluation_seed: u32,
    /// Where it starts.
    pub progress: RunProgress,
    /// The number of curve points so far.
    pub point_count: usize,
    /// The job ends after about this many training episodes, if that comes first.
    pub max_episodes: u32,
    /// The job ends after about this time, if that comes first.
    pub max_seconds: f64,
}

/// How far a run has advanced.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RunProgress {
    /// Training episodes.
    #[serde(rename = "games")]
    pub episode_count: u32,
    /// Their ticks.
    #[serde(rename = "ticks")]
    pub tick_count: u64,
    /// Their time.
    pub seconds: f64,
    /// `None` before the start, and after the end unless there is a population to inspect.
    #[serde(rename = "saved")]
    pub state: Option<StoredRunState>,
    /// The final score, or the message of the error that ended the run.
    pub outcome: Option<Result<EvaluationSummary, String>>,
    /// The latest supervised fit.
    #[serde(rename = "training", default, skip_serializing_if = "Option::is_none")]
    pub fit_report: Option<FitReport>,
    /// The first scores of the final evaluation, in a game that has a histogram.
    #[serde(rename = "trial", default, skip_serializing_if = "Vec::is_empty")]
    pub histogram_scores: Vec<i32>,
    /// The results so far of an unfinished final evaluation.
    #[serde(rename = "finals", default, skip_serializing_if = "Vec::is_empty")]
    pub evaluation_episodes: Vec<EpisodeResult>,
}

/// The result of a job.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JobReport {
    /// Where the run now stands.
    pub progress: RunProgress,
    /// Each new point, with the weights that were evaluated for it.
    pub checkpoints: Vec<(CurvePoint, Vec<f32>)>,
}

/// Returns the number of independent items in the batch after `episode_count` training episodes.
pub(crate) fn get_parallel_item_count(config: &RunConfig, episode_count: u32) -> u32 {
    if episode_count >= config.budget() {
        return MAX_BATCH_EPISODES;
    }
    config.get_population_at(episode_count).map_or(1, |shape| {
        let individual_count =
            shape.size.min(MAX_BATCH_EPISODES.div_ceil(shape.episodes_per_individual));
        individual_count
            * if shape.has_lifetime_learning { 1 } else { shape.episodes_per_individual }
    })
}

impl TrainingJob {
    /// Runs the job on one worker.
    pub fn run(self) -> JobReport {
        let mut job = self.start(WorkerGroup::default());
        job.run_until_barrier();
        job.into_report()
    }

    /// Starts the job as one worker of `group`.
    pub fn start(self, group: WorkerGroup) -> ActiveTrainingJob {
        let (started, mut progress) = (Instant::now(), self.progress);
        let environment = self.config.environment_config();
        let run = match progress.state.take() {
            Some(state) => Run::resume(self.config, state.0)
                .expect("a study checks the states that it restores"),
            None => Run::new(self.config),
        };
        ActiveTrainingJob {
            final_set: EvaluationSet::new(
                environment,
                self.evaluation_seed,
                EvaluationSet::DEFAULT_COUNT,
            ),
            end_episode: run.episode_count().saturating_add(self.max_episodes),
            max_seconds: self.max_seconds,
            measured: MeasuredRun::resume(run, self.schedule, self.point_count, progress.seconds),
            report: JobReport { progress, checkpoints: Vec::new() },
            group,
            started,
        }
    }
}

/// A job in progress. The clock decides only where it stops, never what is computed.
#[derive(Debug)]
pub struct ActiveTrainingJob {
    /// This worker's view of its group.
    pub group: WorkerGroup,
    measured: MeasuredRun,
    final_set: EvaluationSet,
    report: JobReport,
    end_episode: u32,
    started: Instant,
    max_seconds: f64,
}

impl ActiveTrainingJob {
    /// Whether it has reached its time limit.
    pub fn is_due(&self) -> bool {
        self.started.elapsed().as_secs_f64() >= self.max_seconds
    }

    /// Returns this worker's share of a batch that needs the group's; `None` once the job is over.
    pub fn run_until_barrier(&mut self) -> Option<SerializedBatchResult> {
        loop {
            self.report.progress.outcome =
                self.advance().map_err(|error| error.to_string()).transpose();
            let run = &self.measured.run;
            let is_at_episode_limit = !run.is_done() && run.episode_count() >= self.end_episode;
            // A group must stop at one point, so its workers do not read their own clocks here.
            let should_stop = match self.group.follower_count {
                0 => self.is_due(),
                _ => {
                    self.group.is_at_barrier
                        || get_parallel_item_count(run.config(), run.episode_count()) == 1
                }
            };
            if should_stop || is_at_episode_limit || self.report.progress.outcome.is_some() {
                return self.group.local_result.take();
            }
        }
    }

    /// Runs one batch. Returns the final score, once there is one.
    fn advance(&mut self) -> Result<Option<EvaluationSummary>> {
        let Self { group, measured, final_set, report, end_episode, .. } = self;
        // Workers that share a run must run the same batches, whatever their clocks say.
        let is_timed = group.follower_count == 0 && measured.seconds > 0.0;
        let batch_size = match is_timed {
            true => measured.run.estimate_batch_size(measured.seconds, MAX_BATCH_EPISODES),
            false => MAX_BATCH_EPISODES,
        };
        let episode_limit =
            batch_size.min(end_episode.saturating_sub(measured.run.episode_count()));
        let (point, run) = (measured.advance_with(group, episode_limit)?, &measured.run);
        report.checkpoints.extend(point.map(|point| (point, run.controller().model.weights())));
        if !run.is_done() || group.is_at_barrier {
            return Ok(None);
        }
        let RunProgress { evaluation_episodes: results, histogram_scores, .. } =
            &mut report.progress;
        let first = results.len() as u32;
        let indices = first..final_set.count.min(first + MAX_BATCH_EPISODES);
        results.extend(
            final_set.run_episodes_with(group, run.controller(), indices).unwrap_or_default(),
        );
        if results.len() < final_set.count as usize {
            return Ok(None);
        }
        if final_set.environment.id().spec().has_score_histogram {
            *histogram_scores =
                results[..HISTOGRAM_EPISODE_COUNT].iter().map(|result| result.score).collect();
        }
        Ok(Some(final_set.summarize(&std::mem::take(results))))
    }

    /// Ends the job.
    pub(crate) fn into_report(self) -> JobReport {
        let (MeasuredRun { run, seconds, .. }, mut report) = (self.measured, self.report);
        let progress = &mut report.progress;
        (progress.episode_count, progress.tick_count, progress.seconds) =
            (run.episode_count(), run.tick_count(), seconds);
        let has_population = || run.config().is_evolving_at(run.episode_count());
        let is_state_needed =
            progress.outcome.as_ref().is_none_or(|outcome| outcome.is_ok() && has_population());
        progress.state = is_state_needed.then(|| StoredRunState(run.save()));
        progress.fit_report = run.fit_report().cloned().or(progress.fit_report.take());
        report
    }
}
