//! Computes the statistic of a run that a claim is about.

use crate::experiments::{RunRecord, get_final_score};
use crate::figures::Measure;
use crate::training::{CurvePoint, HISTOGRAM_EPISODE_COUNT};
use paclab_core::formatting::format_game_count;
use paclab_core::math::compute_mean;

/// Returns the mean of `value` over the points in a fraction of the budget, above `from` and up to
/// `to`.
pub(super) fn compute_window_mean(
    record: &RunRecord,
    [from, to]: [f64; 2],
    value: fn(&CurvePoint) -> Option<f64>,
) -> Option<f64> {
    record.score()?;
    let get_fraction = |point: &CurvePoint| {
        f64::from(point.episode_count) / f64::from(record.progress.episode_count)
    };
    compute_mean(
        record
            .points
            .iter()
            .filter(|p| get_fraction(p) > from && get_fraction(p) <= to)
            .filter_map(value),
    )
}

pub(super) const EVALUATION_SCORE: fn(&CurvePoint) -> Option<f64> =
    |point| Some(point.evaluation.mean);
pub(super) const FITNESS: fn(&CurvePoint) -> Option<f64> = |point| point.training_score;
pub(super) const START: [f64; 2] = [0.0, 0.1];
const EARLY: [f64; 2] = [0.05, 0.25];
pub(super) const LATE: [f64; 2] = [0.75, 1.0];

impl Measure {
    /// Returns `None` unless `record` has a final score and the data for this measure.
    pub fn compute(self, record: &RunRecord) -> Option<f64> {
        record.score()?;
        let (progress, points) = (&record.progress, &record.points);
        let (episode_count, scores) =
            (f64::from(progress.episode_count), progress.histogram_scores.iter().copied());
        match self {
            Self::Final => get_final_score(record),
            Self::Fitness => compute_window_mean(record, LATE, FITNESS),
            Self::Start => compute_window_mean(record, START, EVALUATION_SCORE),
            Self::Early => compute_window_mean(record, EARLY, EVALUATION_SCORE),
            Self::After(episode_count) => points
                .iter()
                .find(|point| point.episode_count == episode_count)
                .and_then(EVALUATION_SCORE),
            Self::HistogramMean => compute_mean(scores.map(f64::from)),
            Self::HistogramMax => scores.max().map(f64::from),
            Self::RandomScore => {
                let sum_scores = |[from, to]: &[CurvePoint; 2]| {
                    Some(to.training_score? * f64::from(to.episode_count - from.episode_count))
                };
                Some(points.array_windows().map(sum_scores).sum::<Option<f64>>()? / episode_count)
            }
            Self::RandomSteps => Some(progress.tick_count as f64 / episode_count),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Final => "final score".into(),
            Self::Fitness => "best of population in the last quarter of training".into(),
            Self::Start => "score in the first tenth of training".into(),
            Self::Early => "score over 5–25% of training".into(),
            Self::After(episode_count) => {
                format!("score after {}", format_game_count(episode_count))
            }
            Self::HistogramMean => format!("score over {HISTOGRAM_EPISODE_COUNT} fresh games"),
            Self::HistogramMax => {
                format!("of each run's best in {HISTOGRAM_EPISODE_COUNT} fresh games")
            }
            Self::RandomScore => "score of the random games".into(),
            Self::RandomSteps => "length of the random games".into(),
        }
    }

    /// An absolute tolerance, so that a claimed score near 0 can be met.
    pub(super) fn min_tolerance(self) -> f64 {
        match self {
            Self::Final | Self::Fitness | Self::Start | Self::Early => 150.0,
            _ => 0.0,
        }
    }
}
