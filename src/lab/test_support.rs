//! Helpers for this crate's tests.

use crate::experiments::Study;
use crate::formats::link;
use crate::training::{CurvePoint, JobReport, RunProgress};
use paclab_core::EvaluationSummary;
pub(crate) use paclab_test_support::{
    assert_error_contains, create_rng, load_static_tables, parse_config, train_to_completion,
};

/// The support crate's version takes the `Study` of this crate's non-test build, a distinct type.
pub(crate) fn run_study_to_completion(mut study: Study) -> Study {
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        study.finish_job(run, job.run());
        // Every intermediate record must pass the validation that loading from storage applies.
        let config = study.experiment().get_run_config(run);
        assert!(
            study.records()[run].is_compatible_with(
                &config,
                &study.experiment().schedule().list_checkpoints(&config)
            )
        );
    }
    study
}

/// Creates a completed study whose scores are `curve(condition_index, run_index,
/// training_fraction)`. A NaN final score marks the run as diverged.
pub(crate) fn create_synthetic_study(
    link: &str,
    curve: impl Fn(usize, usize, f64) -> f64,
) -> Study {
    let mut study = Study::new(link::read(link).unwrap());
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        let ((condition, run_index), budget) =
            (study.experiment().locate_run(run), job.config.budget());
        let create_checkpoint = |episode_count: u32| {
            let mean =
                curve(condition, run_index as usize, f64::from(episode_count) / f64::from(budget));
            let ci95 = [mean - 40.0, mean + 40.0];
            let evaluation = EvaluationSummary {
                games: 25,
                mean,
                sd: 1.0,
                ci95,
                max: 0,
                mean_ticks: 0.0,
                time_outs: 0,
                wall_share: None,
            };
            (
                CurvePoint {
                    episode_count,
                    seconds: 0.0,
                    training_score: Some(mean + 1_000.0),
                    evaluation,
                },
                job.config.create_zeroed_model().weights(),
            )
        };
        let last = create_checkpoint(budget).0.evaluation;
        let outcome = Some(if last.mean.is_nan() { Err("diverged".into()) } else { Ok(last) });
        let checkpoints =
            job.schedule.list_checkpoints(&job.config).into_iter().map(create_checkpoint).collect();
        let progress = RunProgress { episode_count: budget, outcome, ..RunProgress::default() };
        study.finish_job(run, JobReport { progress, checkpoints });
    }
    study
}
