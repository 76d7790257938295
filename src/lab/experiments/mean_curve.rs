//! A condition's learning curve: the mean of its runs at each checkpoint.

use super::record::RunRecord;
use super::study::FIRST_WAVE_RUN_COUNT;
use crate::training::CurvePoint;
use paclab_core::math::{Summary, compute_mean};

/// The mean of a condition's runs at one checkpoint.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MeanPoint {
    /// The training episodes before it.
    pub episode_count: u32,
    /// The mean training time.
    pub seconds: f64,
    /// The number of runs that have reached it.
    pub run_count: u32,
    /// The mean evaluation score.
    pub mean: f64,
    /// The 95% confidence interval over the runs or, for a single run, over its episodes.
    pub ci95: [f64; 2],
    /// The mean of the runs' [`CurvePoint::training_score`], if any has one.
    pub training_score: Option<f64>,
}

/// Returns the mean at each checkpoint that enough runs have reached.
pub fn compute_mean_curve(records: &[RunRecord]) -> Vec<MeanPoint> {
    let valid_count = records.iter().filter(|record| record.failure().is_none()).count();
    let min_run_count = valid_count.clamp(1, FIRST_WAVE_RUN_COUNT as usize);
    let get_column = |index| records.iter().filter_map(|record| record.points.get(index)).collect();
    let columns = (0..).map(get_column).take_while(|points: &Vec<_>| points.len() >= min_run_count);
    columns.map(|points| compute_mean_point(&points)).collect()
}

fn compute_mean_point(points: &[&CurvePoint]) -> MeanPoint {
    let scores: Vec<_> = points.iter().map(|point| point.evaluation.mean).collect();
    let (score, ci95) = match points {
        [only] => (only.evaluation.mean, only.evaluation.ci95),
        _ => {
            let Summary { mean, ci95, .. } = Summary::new(&scores);
            (mean, ci95)
        }
    };
    MeanPoint {
        episode_count: points[0].episode_count,
        seconds: compute_mean(points.iter().map(|point| point.seconds)).unwrap_or(0.0),
        run_count: points.len() as u32,
        mean: score,
        ci95,
        training_score: compute_mean(points.iter().filter_map(|point| point.training_score)),
    }
}
