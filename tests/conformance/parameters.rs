//! Every applicable parameter affects the result.

use super::support::*;
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::parameters::{Parameter, ParameterType};
use paclab_core::{RunConfig, list_presets};
use serde_json::Value;

/// Returns a value that differs from that of `config`.
fn get_alternative_value(parameter: &Parameter, config: &RunConfig) -> Value {
    let text = match (parameter.key, parameter.value_type) {
        ("games", _) => return (config.budget() + config.algorithm.iteration_size()).into(),
        ("start_weights", _) => {
            return vec![0.01; config.create_zeroed_model().weight_count()].into();
        }
        (_, ParameterType::Choice(names)) => {
            names.iter().rfind(|&&name| config.get(parameter) != name).unwrap()
        }
        ("features", _) => "ghost_distance,pill_distance",
        ("offspring", _) => "5",
        ("lambda", _) => "0.3",
        ("epsilon", _) => "0.4",
        ("maze", _) => "ms-pacman-2",
        ("ghost_rules", _) => "random",
        ("own_games", _) => "1.0.l5",
        ("patience" | "crossover", _) => "1",
        ("layers", _) => "9,5",
        ("margin_range" | "ghost_range" | "pill_range", _) => "-99,99",
        ("alpha" | "gamma" | "sigma" | "initial_sd", _) => "0.05",
        (_, ParameterType::Float(min, max)) if max < 2.0 => return f64::midpoint(min, max).into(),
        _ => "2",
    };
    text.into()
}

#[test]
fn every_parameter_changes_result() {
    for preset in list_presets() {
        // At the default learning rate a tanh output saturates, which hides small changes.
        // `exploration` requires several rounds, and `opener` requires pretraining.
        let mut base = create_short_config(preset, 300);
        for overrides in [
            vec![("alpha", 0.001.into())],
            vec![("games", 12.into()), ("round_games", 6.into())],
            vec![("handover", 10.into()), ("opener", "rationality".into())],
        ] {
            base = base.clone().with_overrides(overrides).unwrap_or(base);
        }
        let baseline = summarize_run(&train(base.clone()));
        let controller = base.create_runner().controller;
        let lacks_feature = |feature| !controller.ms_pacman().unwrap().features.contains(feature);
        for parameter in base.list_parameters() {
            let changed = match parameter.key {
                // The same budget, of which pretraining takes a part.
                "handover" => {
                    let changed = add_pretraining(&base, 11).unwrap();
                    let unpretrained =
                        RunConfig { pretraining_episode_count: 0, ..changed.clone() };
                    let [with, without] = [changed.clone(), unpretrained]
                        .map(|config| train(config).controller().clone());
                    assert_ne!(with, without, "{}", preset.name);
                    changed
                }
                key => base
                    .clone()
                    .with_overrides([(key, get_alternative_value(parameter, &base))])
                    .unwrap(),
            };
            let has_no_effect = match parameter.key {
                // tanh is monotonic, so it does not change the ranking of actions.
                "output" => !base.algorithm.has_online_updates(),
                "ghost_range" => lacks_feature(Feature::GhostDistance),
                "margin_range" | "lookahead" => lacks_feature(Feature::EscapeMargin),
                "pill_range" => lacks_feature(Feature::PillDistance),
                _ => false,
            };
            let is_unchanged = summarize_run(&train(changed)) == baseline;
            assert_eq!(is_unchanged, has_no_effect, "{}: {}", preset.name, parameter.key);
        }
    }
}
