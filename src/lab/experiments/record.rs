//! The record of one run: its curve, some snapshots of its model, and its state.

use crate::msgpack::StoredRunState;
use crate::training::{CurvePoint, JobReport, RunProgress};
use paclab_core::{EvaluationSet, EvaluationSummary, RunConfig};
use serde::{Deserialize, Serialize};

/// The stored results of one run, finished or not.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    /// Its totals, resumable state and outcome.
    #[serde(rename = "standing")]
    pub progress: RunProgress,
    /// One for each checkpoint so far, in order.
    pub points: Vec<CurvePoint>,
    /// Oldest first. The first and the latest checkpoint always have one.
    pub snapshots: Vec<Snapshot>,
}

/// A run's model at one checkpoint.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The index in `points`.
    #[serde(rename = "point")]
    pub point_index: usize,
    /// In the order of a controller file.
    pub weights: Vec<f32>,
}

impl RunRecord {
    /// Whether the run has a final score, or has failed.
    pub fn is_over(&self) -> bool {
        self.progress.outcome.is_some()
    }

    /// Orders records of one run: its training episodes, plus 1 once it is over.
    pub fn progress_rank(&self) -> u32 {
        self.progress.episode_count + u32::from(self.is_over())
    }

    /// Returns the final evaluation; `None` while in progress, and after a failure.
    pub fn score(&self) -> Option<&EvaluationSummary> {
        self.progress.outcome.as_ref()?.as_ref().ok()
    }

    /// Returns the message of the error that ended the run.
    pub fn failure(&self) -> Option<&str> {
        self.progress.outcome.as_ref()?.as_ref().err().map(String::as_str)
    }

    /// Appends the checkpoints of `report`, and takes its progress. `max_snapshots` is at least 2.
    pub fn extend(&mut self, report: JobReport, max_snapshots: usize) {
        self.progress = report.progress;
        for (point, weights) in report.checkpoints {
            self.snapshots.push(Snapshot { point_index: self.points.len(), weights });
            self.points.push(point);
            self.prune_snapshots(max_snapshots);
        }
    }

    /// Removes the snapshots closest to their neighbours in time and score, so that both sides of a
    /// collapse or a jump remain.
    pub(crate) fn prune_snapshots(&mut self, max_snapshots: usize) {
        while self.snapshots.len() > max_snapshots {
            let score = |snapshot: &Snapshot| self.points[snapshot.point_index].evaluation.mean;
            let compute_importance = |index: usize| {
                let [before, current, after] = [0, 1, 2].map(|i| &self.snapshots[index - 1 + i]);
                let change = |other| (score(current) - score(other)).abs();
                (1.0 + change(before).max(change(after)))
                    * (after.point_index - before.point_index) as f64
            };
            let inner = 1..self.snapshots.len() - 1;
            let Some(least_important) =
                inner.min_by(|&a, &b| compute_importance(a).total_cmp(&compute_importance(b)))
            else {
                return;
            };
            self.snapshots.remove(least_important);
        }
    }

    /// A chart's axes need finite numbers.
    fn has_finite_values(&self) -> bool {
        let scores = self.points.iter().map(|point| &point.evaluation).chain(self.score());
        let scores = scores.flat_map(|score| [score.mean, score.ci95[0], score.ci95[1]]);
        let others =
            self.points.iter().flat_map(|p| [p.seconds, p.training_score.unwrap_or_default()]);
        scores.chain(others).chain([self.progress.seconds]).all(|n| n.abs() < u32::MAX.into())
    }

    /// Whether a stored record can belong to a run of `config` with these `checkpoints`.
    pub fn is_compatible_with(&self, config: &RunConfig, checkpoints: &[u32]) -> bool {
        let weight_count = config.create_zeroed_model().weight_count();
        let RunProgress { episode_count, state, outcome, evaluation_episodes, .. } = &self.progress;
        let is_valid_state = |StoredRunState(state): &StoredRunState| {
            state.episode_count() == *episode_count && state.is_compatible_with(config)
        };
        let reached: Vec<_> = self.points.iter().map(|point| point.episode_count).collect();
        let can_resume = || {
            let has_work_left = match checkpoints.get(reached.len()) {
                Some(next) => next >= episode_count && evaluation_episodes.is_empty(),
                None => {
                    reached.last() == Some(episode_count)
                        && evaluation_episodes.len() < EvaluationSet::DEFAULT_COUNT as usize
                }
            };
            has_work_left && state.as_ref().is_some_and(is_valid_state)
        };
        *episode_count <= config.budget()
            && checkpoints.starts_with(&reached)
            && self.has_finite_values()
            && self.snapshots.last().map(|last| last.point_index + 1).unwrap_or(0) == reached.len()
            && self.snapshots.is_sorted_by(|a, b| a.point_index < b.point_index)
            && self.snapshots.iter().all(|snapshot| snapshot.weights.len() == weight_count)
            && match outcome {
                Some(Ok(_)) => {
                    reached.len() == checkpoints.len() && state.iter().all(is_valid_state)
                }
                Some(Err(_)) => true,
                None => can_resume(),
            }
    }
}
