//! The registry's entries are consistent with each other.

use super::support::*;
use paclab_core::training::{Preset, Pretraining};
use paclab_core::{Run, RunConfig, find_parameter, list_presets};
use std::collections::HashSet;

#[test]
fn presets_have_consecutive_ordinals_and_unique_names() {
    assert!(list_presets().map(|preset| usize::from(preset.ordinal)).eq(0..list_presets().len()));
    for get_text in [
        |preset: &Preset| preset.name,
        |preset: &Preset| preset.title,
        |preset: &Preset| preset.description,
    ] {
        let texts: HashSet<_> = list_presets().map(get_text).collect();
        assert!(texts.len() == list_presets().len() && !texts.contains(""));
    }
}

#[test]
fn key_has_one_declaration_and_defaults_are_valid() {
    for config in list_presets().map(RunConfig::from_preset) {
        for parameter in config.list_parameters() {
            assert_eq!(find_parameter(parameter.key).unwrap(), parameter);
        }
        let defaults =
            config.list_parameters().map(|parameter| (parameter.key, config.get(parameter)));
        assert_eq!(config.clone().with_overrides(defaults).unwrap(), config);
    }
}

#[test]
fn pretraining_preset_has_same_environment_and_model() {
    for config in list_presets().map(RunConfig::from_preset) {
        let pretrained = add_pretraining(&config, 1);
        assert_eq!(pretrained.is_some(), config.preset.pretraining != Pretraining::None);
        for first_phase in pretrained.iter().map(|config| config.get_phase_config(0)) {
            assert_ne!(
                first_phase.algorithm.population().is_some(),
                config.algorithm.population().is_some()
            );
            assert_eq!(first_phase.environment_config(), config.environment_config());
            assert_eq!(first_phase.create_zeroed_model(), config.create_zeroed_model());
        }
    }
}

#[test]
fn warm_start_reproduces_controller_and_sets_only_step_sizes() {
    for preset in list_presets() {
        let source = train(create_short_config(preset, 150));
        let (config, controller) = (RunConfig::from_preset(preset), source.controller());
        let overrides = config.list_warm_start_overrides(
            controller,
            config.environment_config(),
            Some(source.config()),
        );
        let warm = config.clone().with_overrides(overrides.unwrap()).unwrap();
        assert_eq!(Run::new(warm.clone()).controller(), controller, "{}", preset.name);
        let mut changed = config
            .list_parameters()
            .filter(|parameter| warm.get(parameter) != config.get(parameter));
        assert!(
            changed.all(|parameter| parameter.is_step_size || parameter.key == "start_weights"),
            "{}",
            preset.name
        );
    }
}
