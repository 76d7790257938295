//! Controller files and settings files.

use crate::formats::controller_file::ControllerFile;
use crate::formats::document::read_config;
use crate::test_support::*;
use paclab_core::{AnyPolicy, EvaluationSet, Run};
use serde_json::{Value, json};

#[test]
fn partial_run_file_retrains_to_same_file() {
    let mut run = Run::new(parse_config("preset=es-mlp&seed=4294967295"));
    for episode_count in [150, 150, 40] {
        run.advance(episode_count).unwrap();
    }
    let text = ControllerFile::from_run(&run).write();
    let retrained = Run::new(read_config(&text).unwrap()).train_to_completion().unwrap();
    assert_eq!(
        (retrained.episode_count(), ControllerFile::from_run(&retrained).write()),
        (300, text)
    );
}

#[test]
fn settings_file_parses_as_preset_with_overrides() {
    let parsed = read_config(r#"{"Games": 1e3, "layers": [8, 4], "preset": "TD-Table"}"#);
    assert_eq!(parsed.unwrap(), parse_config("preset=td-table&games=1000&layers=8,4"));
    assert_error_contains(read_config(r#"{"seed": 1}"#), "preset: missing");
    assert_error_contains(
        read_config(r#"{"preset": "es-mlp", "alpha": 1}"#),
        "alpha: es-mlp has no such",
    );
}

#[test]
fn car_presets_round_trip_and_reach_goal() {
    for preset in ["car-table", "car-mlp", "car-es"] {
        let file = ControllerFile::from_run(&train_to_completion(&format!("preset={preset}")));
        assert_eq!(ControllerFile::read(&file.write()).unwrap(), file);
        let score = EvaluationSet::standard(file.environment)
            .evaluate(&AnyPolicy::Controller(file.controller));
        assert!(score.mean > -100.0, "{preset}: {score}");
    }
}

#[test]
fn ensemble_file_round_trips_and_invalid_fields_are_rejected() {
    let run = train_to_completion("preset=rationality&u_turn_margin=0.1&own_games=3.1.L4u2");
    let text = ControllerFile::from_run(&run).write();
    let file = ControllerFile::read(&text).unwrap();
    assert_eq!(
        (&file.controller, file.environment),
        (run.controller(), run.config().environment_config())
    );
    assert_eq!(
        Run::new(file.run_config.unwrap()).train_to_completion().unwrap().controller(),
        run.controller()
    );

    for (pointer, value, expected_error) in [
        ("/game/name", json!("ms-pacman"), "features: unknown feature"),
        ("/features/8/range", json!([-9, 9]), "must be [-5.0, 5.0] for ghost_rows"),
        ("/approximator/ensemble/hidden", json!(9), "this shape has 580, but the file has 644"),
        ("/approximator/ensemble/u_turn_margin", json!(-1), "u_turn_margin: must be a number"),
        (
            "/approximator",
            json!({"mlp": {"hidden": 1, "output": "tanh", "weights": []}}),
            "must be an ensemble",
        ),
        ("/experiment/own_games", json!(["3.1.x4"]), "own_games: \"3.1.x4\" is not a game"),
    ] {
        let mut changed: Value = serde_json::from_str(&text).unwrap();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert_error_contains(ControllerFile::read(&changed.to_string()), expected_error);
    }
}
