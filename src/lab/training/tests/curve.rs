//! Saved runs and weight snapshots.

use crate::experiments::Study;
use crate::formats::link;
use crate::msgpack::{StoredRunState, to_msgpack};
use crate::test_support::*;
use paclab_core::Run;

#[test]
fn rationality_checkpoint_size_grows_sublinearly() {
    let mut run = Run::new(parse_config("preset=rationality&games=1000000"));
    let [early_size, late_size] = [10_000, 30_000].map(|episode_count| {
        run.advance(episode_count).unwrap();
        to_msgpack(&StoredRunState(run.save())).len()
    });
    assert!(late_size < early_size * 3 / 2 && late_size < 2_000_000, "{early_size}, {late_size}");
}

#[test]
fn snapshot_matches_run_truncated_at_same_episode() {
    for link in [
        "preset=es-mlp&games=400&handover=40",
        "preset=td-mlp&games=330&handover=310",
        "preset=one-ghost-es&games=70&handover=9",
        "preset=one-ghost-es&games=90&handover=25&opener=rationality-improved",
        "preset=rationality&games=20",
        "preset=rationality-improved&games=45",
    ] {
        let study = run_study_to_completion(Study::new(link::read(link).unwrap()));
        let record = &study.records()[0];
        for snapshot in record.snapshots.iter().rev().step_by(2) {
            let episode_count = record.points[snapshot.point_index].episode_count;
            let retrained = Run::new(parse_config(link).truncate_at(episode_count))
                .train_to_completion()
                .unwrap();
            assert_eq!(
                retrained.controller().model.weights(),
                snapshot.weights,
                "{link}: {episode_count}"
            );
        }
    }
}
