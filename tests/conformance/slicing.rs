//! Results are independent of batch sizes, of evaluation and of the thread count.

use super::support::*;
use paclab_core::{Run, RunConfig, list_presets};
use paclab_lab::training::{EvaluationSchedule, MeasuredRun};

#[test]
fn slicing_and_evaluation_do_not_change_result() {
    for preset in list_presets() {
        let config = RunConfig { seed: 5, ..create_short_config(preset, 450) };
        let mut measured = MeasuredRun::new(Run::new(config.clone()), EvaluationSchedule::ONE_RUN);
        let mut checkpoints = Vec::new();
        for slice_size in [1, 7, 64].into_iter().cycle() {
            checkpoints
                .extend(measured.advance(slice_size).unwrap().map(|point| point.episode_count));
            if measured.run.is_done() {
                break;
            }
        }
        assert!(
            checkpoints.is_sorted_by(|a, b| a < b)
                && checkpoints.last() == Some(&config.episode_limit),
            "{}",
            preset.name
        );
        assert_eq!(summarize_run(&measured.run), summarize_run(&train(config)), "{}", preset.name);
    }
}

#[test]
fn result_depends_on_seed_but_not_on_thread_count() {
    for preset in list_presets() {
        let train_on_threads = |thread_count, seed| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(thread_count).build().unwrap();
            pool.install(|| {
                summarize_run(&train(RunConfig { seed, ..create_short_config(preset, 300) }))
            })
        };
        let expected = train_on_threads(1, 5);
        assert_eq!(train_on_threads(3, 5), expected, "{}", preset.name);
        assert_ne!(train_on_threads(3, 6), expected, "{}", preset.name);
    }
}
