//! Helpers for the tests in this directory.

use paclab_core::training::Preset;
use paclab_core::{Run, RunConfig};
pub use paclab_test_support::*;

/// Returns a run of `preset` that takes about as long as `episode_count` episodes of the paper's.
pub fn create_short_config(preset: &'static Preset, episode_count: u32) -> RunConfig {
    let config = RunConfig::from_preset(preset);
    let overrides = match (
        config.create_runner().controller.has_costly_features(),
        config.algorithm.population(),
    ) {
        (true, Some(_)) => vec![("games", episode_count / 50 * 4), ("offspring", 4)],
        (true, None) => vec![("games", episode_count / 25)],
        _ if config.algorithm.has_costly_checkpoints() => vec![("games", episode_count / 5)],
        _ => vec![("games", episode_count)],
    };
    config.with_overrides(overrides.into_iter().map(|(key, value)| (key, value.into()))).unwrap()
}

/// Returns the smallest `handover` from `minimum` up that `config` accepts, if it can be pretrained.
pub fn add_pretraining(config: &RunConfig, minimum: u32) -> Option<RunConfig> {
    let with_handover = |count: u32| {
        let overrides =
            [("games", (config.episode_limit + count).into()), ("handover", count.into())];
        config.clone().with_overrides(overrides).ok()
    };
    (minimum..=200).find_map(with_handover)
}

pub fn train(config: RunConfig) -> Run {
    Run::new(config).train_to_completion().unwrap()
}

pub fn summarize_run(run: &Run) -> (u32, u64, String) {
    (run.episode_count(), run.tick_count(), run.controller().model.compute_fingerprint())
}
