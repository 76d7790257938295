//! Results are independent of saving and resuming.

use super::support::*;
use paclab_core::training::StateError;
use paclab_core::{Run, list_presets};
use paclab_lab::msgpack::{StoredRunState, from_msgpack, to_msgpack};

#[test]
fn resumed_run_matches_uninterrupted_run() {
    let plain: Vec<_> = list_presets().map(|preset| create_short_config(preset, 380)).collect();
    let pretrained: Vec<_> = plain.iter().filter_map(|config| add_pretraining(config, 7)).collect();
    let variants = [
        "preset=td-mlp&games=380&handover=150",
        "preset=es-mlp&games=380&handover=77",
        "preset=darwinian&games=380&handover=20&crossover=1",
        "preset=one-ghost-es&games=380&handover=45&opener=rationality-improved",
    ];
    for config in plain.into_iter().chain(pretrained).chain(variants.map(parse_config)) {
        let (mut run, name) = (Run::new(config.clone()), config.preset.name);
        while !run.is_done() {
            run.advance(if config.episode_limit < 60 { 3 } else { 35 }).unwrap();
            assert!(run.save().is_compatible_with(&config), "{name}: {}", run.episode_count());
            let StoredRunState(state) =
                from_msgpack(&to_msgpack(&StoredRunState(run.save()))).unwrap();
            run = Run::resume(config.clone(), state).unwrap();
        }
        assert_eq!(summarize_run(&run), summarize_run(&train(config)), "{name}");
    }
}

#[test]
fn incomplete_or_foreign_state_is_rejected() {
    for preset in list_presets() {
        let config = create_short_config(preset, 300);
        let mut run = Run::new(config.clone());
        run.advance(1).unwrap();
        let saved = run.save();
        for index in 0..saved.learner.0.len() {
            let mut incomplete = saved.clone();
            let (name, _) = incomplete.learner.0.remove(index);
            let error = Run::resume(config.clone(), incomplete).unwrap_err();
            assert_eq!(error.downcast_ref(), Some(&StateError::MissingTensor(name)));
        }
        let mut foreign = saved;
        foreign.learner.insert("other", vec![0.0_f64]);
        assert!(!foreign.is_compatible_with(&config), "{}", preset.name);
    }
}
