//! A separate test binary, because the global allocator counts every allocation in the process.

use paclab_core::maze::MazeId;
use paclab_core::{EvaluationSummary, Run};
use paclab_lab::experiments::Study;
use paclab_lab::formats::{link, progress_file};
use paclab_lab::msgpack::StoredRunState;
use paclab_lab::training::{CurvePoint, JobReport, RunProgress};

#[global_allocator]
static ALLOCATOR: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// Returns a noisy score that drops to 0 at a `point` that depends on `run`.
fn create_synthetic_score(run: usize, point: usize) -> EvaluationSummary {
    let mean = if point < 20 + run % 40 { 2_500.0 + (point * 37 % 100) as f64 } else { 0.0 };
    EvaluationSummary {
        games: 25,
        mean,
        sd: 0.0,
        ci95: [mean; 2],
        max: 0,
        mean_ticks: 0.0,
        time_outs: 0,
        wall_share: None,
    }
}

/// Returns the completed study and the peak heap usage in megabytes.
fn simulate_study(link: &str) -> (Study, f32) {
    // Loads the maze tables first, to exclude them from the measurement.
    MazeId::default().load_tables();
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage_as_mb();
    let mut study = Study::new(link::read(link).unwrap());
    let config = study.experiment().first_config().clone();
    let checkpoints = study.experiment().schedule().list_checkpoints(&config);
    let mut template = Run::new(config);
    template.advance(1).unwrap();
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        let (episode_count, evaluation) =
            (checkpoints[job.point_count], create_synthetic_score(run, job.point_count));
        let outcome = (job.point_count + 1 == checkpoints.len()).then_some(Ok(evaluation));
        let saved = outcome.is_none().then(|| template.save());
        let point = CurvePoint { episode_count, seconds: 0.0, training_score: None, evaluation };
        let checkpoints = vec![(point, template.controller().model.weights())];
        let progress = RunProgress {
            episode_count,
            state: saved.map(StoredRunState),
            outcome,
            ..RunProgress::default()
        };
        study.finish_job(run, JobReport { progress, checkpoints });
    }
    (study, ALLOCATOR.peak_usage_as_mb() - before)
}

#[test]
fn study_of_200_runs_has_bounded_memory_and_keeps_collapse_snapshots() {
    for (preset, episode_count, max_megabytes) in [
        ("td-mlp", 100_000, 12.0),
        ("es-mlp", 100_000, 12.0),
        ("td-table", 100_000, 40.0),
        ("td-table", 10_000_000, 40.0),
        ("es-table", 100_000, 80.0),
    ] {
        let (study, peak_megabytes) =
            simulate_study(&format!("preset={preset}&runs=200&games={episode_count}"));
        let (point_count, snapshot_count) =
            (study.records()[0].points.len(), study.records()[0].snapshots.len());
        let stored = progress_file::serialize_study(&study).len() as f32 / 1_048_576.0;
        println!(
            "{preset}, {episode_count} episodes: {peak_megabytes:.1} MB, {stored:.1} MB stored, {point_count} points, {snapshot_count} snapshots"
        );
        assert!(
            peak_megabytes < max_megabytes && point_count < 100,
            "{preset}: {peak_megabytes} MB, {point_count} points"
        );
        for (run, record) in study.records().iter().enumerate() {
            let retained: Vec<_> =
                record.snapshots.iter().map(|snapshot| snapshot.point_index).collect();
            let collapse = (20 + run % 40).min(point_count - 1);
            let expected = [0, collapse, point_count - 1];
            assert!(expected.iter().all(|point| retained.contains(point)), "{run}: {retained:?}");
        }
    }
}
