//! Assignment of workers to runs.

use crate::experiments::Study;
use crate::formats::link;
use crate::training::job::TrainingJob;

#[test]
fn idle_workers_are_assigned_to_parallelizable_runs() {
    let mut study = Study::new(link::read("preset=td-mlp,es-mlp,darwinian&games=15000").unwrap());
    let get_group_sizes =
        |study: &Study, worker_count| [0, 1, 2].map(|run| study.get_group_size(run, worker_count));
    assert_eq!(get_group_sizes(&study, 16), [1, 1, 1], "no timings have been measured yet");
    for (run, job) in [(); 3].map(|()| study.issue_next_job(150).unwrap()) {
        let mut report = TrainingJob { max_seconds: f64::INFINITY, ..job }.run();
        // A generation of 150 episodes takes 5.5 ms.
        report.progress.seconds = f64::from(report.progress.episode_count) * 0.0055 / 150.0;
        study.finish_job(run, report);
    }
    assert_eq!(
        [2, 4, 7, 32].map(|n| get_group_sizes(&study, n)),
        [[1, 1, 1], [1, 1, 1], [1, 3, 3], [1, 5, 5]]
    );
}
