//! Version 1 progress files.

use paclab_lab::experiments::Study;
use paclab_lab::formats::progress_file::deserialize_study;
use paclab_lab::formats::{experiment_file, progress_file, tables};
use paclab_test_support::*;

const EXPERIMENT_FILE: &str = include_str!("../fixtures/version-1-experiment.json");

const EXPERIMENT_PROGRESS: &[u8] = include_bytes!("../fixtures/version-1-experiment.progress");

#[test]
fn version_1_experiment_resumes_to_same_result() {
    let stored = progress_file::deserialize_study(EXPERIMENT_PROGRESS).unwrap();
    let experiment = experiment_file::read(EXPERIMENT_FILE).unwrap();
    assert_eq!(stored.experiment(), &experiment);
    assert!(
        stored.records().iter().all(|record| record.progress.episode_count > 0)
            && stored.count_unfinished_runs() > 1
    );
    let [resumed, from_scratch] = [stored, Study::new(experiment)].map(run_study_to_completion);
    assert_eq!(tables::write_curves(&resumed, false), tables::write_curves(&from_scratch, false));
    assert_eq!(tables::write_scores(&resumed), tables::write_scores(&from_scratch));
}

#[test]
fn version_1_rationality_run_resumes_to_same_result() {
    let stored =
        deserialize_study(include_bytes!("../fixtures/version-1-rationality.progress")).unwrap();
    assert_eq!((stored.episode_count(), stored.count_unfinished_runs()), (7, 1));
    let [resumed, from_scratch] =
        [stored.clone(), Study::new(stored.experiment().clone())].map(run_study_to_completion);
    assert_eq!(tables::write_scores(&resumed), tables::write_scores(&from_scratch));
    assert_eq!(
        tables::write_histogram_scores(&resumed),
        tables::write_histogram_scores(&from_scratch)
    );
}

#[test]
fn version_1_named_tensors_resume_to_same_result() {
    let stored = deserialize_study(&read_fixture("tensors.progress")).unwrap();
    assert_eq!((stored.episode_count(), stored.count_unfinished_runs()), (37, 2));
    let [resumed, from_scratch] =
        [stored.clone(), Study::new(stored.experiment().clone())].map(run_study_to_completion);
    assert_eq!(tables::write_scores(&resumed), tables::write_scores(&from_scratch));
}
