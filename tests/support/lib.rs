//! Helpers for the tests of every crate above `paclab-core`.

use paclab_core::math::{Purpose, Rng, Seed};
use paclab_core::maze::{MAZE_NAMES, Maze, MazeId};
use paclab_core::{Result, Run, RunConfig};
use paclab_lab::experiments::Study;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::link;
use paclab_lab::protocol::{ActiveJob, Job, JobResult};

pub fn create_seed(seed_value: u32) -> Seed {
    Seed::new(seed_value, Purpose::Evaluation)
}

pub fn create_rng() -> Rng {
    create_seed(0).create_rng()
}

pub fn load_static_tables(maze: MazeId) -> &'static Maze {
    Box::leak(Box::new(maze.load_tables()))
}

pub fn load_arcade_mazes() -> [&'static Maze; 5] {
    MAZE_NAMES.map(|name| load_static_tables(MazeId::from_name(name).unwrap()))
}

pub fn parse_config(link: &str) -> RunConfig {
    link::read(link).unwrap().first_config().clone()
}

pub fn train_to_completion(link: &str) -> Run {
    Run::new(parse_config(link)).train_to_completion().unwrap()
}

pub fn read_fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../fixtures/version-1-{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn load_pretrained(preset: &str) -> ControllerFile {
    let path = format!("{}/../../www/gallery/{preset}.json", env!("CARGO_MANIFEST_DIR"));
    ControllerFile::read(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_error_contains<T: std::fmt::Debug>(result: Result<T>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "expected {expected:?} in {message:?}");
}

pub fn run_study_to_completion(mut study: Study) -> Study {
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

/// Runs the `jobs` of one worker group in lockstep for up to `max_rounds` barriers. Index 0 is the
/// leader.
pub fn run_worker_group(jobs: Vec<Job>, max_rounds: usize) -> Vec<JobResult> {
    let mut group: Vec<_> = jobs.into_iter().map(|job| job.start().unwrap()).collect();
    for round in 1.. {
        let batch_results: Vec<_> = group
            .iter_mut()
            .filter_map(|worker| worker.as_training_job()?.run_until_barrier())
            .collect();
        if batch_results.is_empty() {
            break;
        }
        assert_eq!(batch_results.len(), group.len(), "all workers must reach the same barrier");
        for worker in &mut group {
            worker
                .as_training_job()
                .unwrap()
                .group
                .gather(batch_results.clone(), round == max_rounds);
        }
    }
    group.into_iter().map(ActiveJob::finish).collect()
}
