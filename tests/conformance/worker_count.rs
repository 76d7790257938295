//! Results are independent of the worker count.

use super::support::*;
use paclab_core::{RunConfig, list_presets};
use paclab_lab::experiments::Study;
use paclab_lab::formats::{link, tables};
use paclab_lab::msgpack::{from_msgpack, to_msgpack};
use paclab_lab::protocol::{Job, JobResult};
use paclab_lab::training::TrainingJob;

/// Runs each job with the next of `group_sizes`, and round-trips the record through MessagePack
/// after it.
fn run_with_group_sizes(link: &str, group_sizes: &[usize]) -> ([Vec<u8>; 2], Option<String>) {
    let (mut study, mut group_sizes) =
        (Study::new(link::read(link).unwrap()), group_sizes.iter().cycle());
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        let (group_size, job) =
            (*group_sizes.next().unwrap(), Box::new(TrainingJob { max_seconds: 0.0, ..job }));
        let jobs = (0..group_size)
            .map(|worker_index| Job::Train(job.clone(), worker_index, group_size))
            .collect();
        let mut results = run_worker_group(jobs, 1).into_iter();
        let Some(JobResult::Trained(report)) = results.next() else {
            panic!("expected a report from the leader")
        };
        assert!(results.all(|result| result == JobResult::FollowerFinished));
        study.finish_job(run, *report);

        let record = study.records()[run].clone();
        study = Study::new(study.experiment().clone());
        study.restore(run, from_msgpack(&to_msgpack(&record)).unwrap());
        assert_eq!(study.records()[run], record);
    }
    (
        [tables::write_curves(&study, false), tables::write_scores(&study)],
        study.compute_fingerprint(0),
    )
}

#[test]
fn result_is_independent_of_worker_group_size() {
    // Cheap features, since every run ends with a full evaluation.
    let create_link = |config: RunConfig| {
        let features = if config.create_runner().controller.has_costly_features() {
            "&features=pill_distance"
        } else {
            ""
        };
        format!(
            "preset={}&games={}{features}",
            config.preset.name,
            2 * config.algorithm.iteration_size()
        )
    };
    let variants = [
        "preset=es-mlp&games=600",
        "preset=es-mlp&games=800&games_each=100&parents=2&offspring=2",
        "preset=lamarckian&games=450",
        "preset=td-mlp&games=304&handover=300",
        "preset=es-mlp&games=304&handover=4",
        "preset=one-ghost-es&games=65&handover=5",
        "preset=car-es&games=300",
    ];
    for link in &Vec::from_iter(
        list_presets()
            .map(RunConfig::from_preset)
            .map(create_link)
            .chain(variants.map(String::from)),
    ) {
        let single_worker = run_with_group_sizes(link, &[1]);
        assert!(single_worker.1.is_some(), "{link}");
        assert_eq!(run_with_group_sizes(link, &[2, 7, 1, 32]), single_worker, "{link}");
    }
}
