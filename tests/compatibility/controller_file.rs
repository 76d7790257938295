//! Version 1 controller files, unmodified and with invalid fields.

use paclab_core::Run;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::document::read_config;
use paclab_lab::formats::json::MAX_FILE_BYTES;
use paclab_test_support::*;
use serde_json::{Value, json};

const NETWORK_FILE: &str = include_str!("../fixtures/version-1-network.json");

const LINEAR_FILE: &str = include_str!("../fixtures/version-1-linear.json");

const TABLE_FILE: &str = include_str!("../fixtures/version-1-table.json");

fn replace_json_value(text: &str, pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn type_error_names_allowed_values() {
    let canonical: serde_json::Value =
        serde_json::from_slice(&read_fixture("network.json")).unwrap();
    for (pointer, value, expected) in [
        (
            "/approximator/mlp/weights/2",
            "null",
            "weights[2]: must be a number from -1000000000 to 1000000000, not null",
        ),
        (
            "/approximator/mlp/hidden",
            "[6]",
            "hidden: must be a whole number from 1 to 256, not a list",
        ),
        (
            "/approximator/mlp/hidden",
            "-1.5",
            "hidden: must be a whole number from 1 to 256, not -1.5",
        ),
        ("/approximator/mlp/weights", "\"1,2\"", "weights: must be a list, not \"1,2\""),
        ("/features/0/range", "[1]", "range: must be a list of two numbers, not one of 1"),
        ("/features/0", "7", "features[0]: must be an object, not 7"),
        ("/name", "7", "name: must be text, not 7"),
    ] {
        let mut file = canonical.clone();
        *file.pointer_mut(pointer).unwrap() = serde_json::from_str(value).unwrap();
        assert_error_contains(ControllerFile::read(&file.to_string()), expected);
    }
}

#[test]
fn version_1_files_round_trip_and_retrain_to_same_weights() {
    for text in [NETWORK_FILE, TABLE_FILE, LINEAR_FILE] {
        let file = ControllerFile::read(text).unwrap();
        // The rewritten file may contain settings that were added after version 1.
        let [old, mut new] = [text, &file.write()].map(|text| text.parse::<Value>().unwrap());
        new["experiment"]
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !old["experiment"][key].is_null());
        assert_eq!(new, old);
        let retrained = Run::new(read_config(text).unwrap()).train_to_completion().unwrap();
        assert_eq!(ControllerFile::from_run(&retrained), file);
    }
}

#[test]
fn formatting_variants_parse_identically() {
    let canonical = ControllerFile::read(NETWORK_FILE).unwrap();
    let mut sorted: Value = serde_json::from_str(NETWORK_FILE).unwrap();
    sorted.sort_all_objects();
    let uppercase =
        NETWORK_FILE.to_uppercase().replace(&canonical.name.to_uppercase(), &canonical.name);
    for text in [
        format!("\u{feff}{NETWORK_FILE}"),
        NETWORK_FILE.replace('\n', "\r\n\r\n"),
        sorted.to_string(),
        uppercase,
        NETWORK_FILE.replace("\"hidden\": 6", "\"hidden\": 6.0"),
        NETWORK_FILE.replacen('{', "{\"$schema\": \"controller.json\",", 1),
        NETWORK_FILE.replacen('{', "{\"score\": 99999,", 1),
    ] {
        assert_eq!(ControllerFile::read(&text).unwrap(), canonical);
    }
}

#[test]
fn invalid_file_error_names_field_and_cause() {
    let edit_network = |pointer, value| replace_json_value(NETWORK_FILE, pointer, value);
    for (text, expected) in [
        (String::new(), "the file is empty"),
        (NETWORK_FILE[..400].into(), "the file is cut short"),
        ("<html>".into(), "the file is not JSON"),
        ("{\r\n  // mine\r\n}".into(), "line 2 column 3: // mine)"),
        ("{\"é\": “x”}".into(), ": “x”})"),
        ("[1]".into(), "not an object"),
        ("[".repeat(100_000), "nested over 100 deep"),
        (" ".repeat(MAX_FILE_BYTES + 1), "over 16 MB"),
        (r#"{"name": "paclab"}"#.into(), "not a PacLab controller: its format is missing"),
        (
            r#"{"format": "paclab-controller", "version": 2, "new": 1}"#.into(),
            "version: 2 is from a newer",
        ),
        (NETWORK_FILE.replacen('{', "{\"Version\": 1,", 1), "\"version\" is given twice"),
        (
            NETWORK_FILE.replace("\"weights\"", "\"wieghts\""),
            "unknown name \"wieghts\"; did you mean \"weights\"?",
        ),
        (NETWORK_FILE.replace("tanh", "tahn"), "did you mean \"tanh\"?"),
        (edit_network("/name", json!("x".repeat(201))), "name: is over 200"),
        (edit_network("/game/maze", json!("ms-pacman-9")), "game.maze: unknown maze"),
        (edit_network("/game/rules", json!("easy")), "game: unknown rules"),
        (
            edit_network("/features/0/name", json!("prey")),
            "features: must be pill_distance, then prey",
        ),
        (edit_network("/features/0/name", json!("pray")), "features: unknown feature"),
        (
            replace_json_value(LINEAR_FILE, "/features/0/range", json!([0, 2])),
            "must be [0.0, 1.0] for safe_junctions",
        ),
        (
            replace_json_value(LINEAR_FILE, "/approximator/linear/weights", json!([1])),
            "this shape has 18",
        ),
        (edit_network("/features/1/range", json!([5, 5])), "features: range: must be a low end"),
        (
            edit_network("/experiment/sigma", json!(-1)),
            "experiment: sigma: must be a number from 0",
        ),
        (
            edit_network("/approximator/mlp/hidden", json!(1_000_000_000)),
            "hidden: must be a whole number",
        ),
        (
            edit_network("/approximator/mlp/hidden", json!(5)),
            "weights: this shape has 21, but the file has 25",
        ),
        (
            edit_network("/approximator/mlp/weights/3", Value::Null),
            "approximator.mlp.weights[3]: must be a number from",
        ),
        (edit_network("/approximator/mlp/weights/3", json!(1e300)), "weights: number 4 is beyond"),
        (
            replace_json_value(TABLE_FILE, "/approximator/table/layers", json!([1])),
            "layers: must be a whole number from 2",
        ),
        (
            replace_json_value(TABLE_FILE, "/approximator/table/layers", json!([])),
            "layers: must be",
        ),
    ] {
        assert_error_contains(ControllerFile::read(&text), expected);
    }
}

#[test]
fn file_name_is_sanitized() {
    let file = ControllerFile::read(&replace_json_value(
        NETWORK_FILE,
        "/name",
        json!("../../<b>Zoë's</b>: C:\\x.exe"),
    ))
    .unwrap();
    assert_eq!(file.file_name(), "paclab-b-Zoë-s-b-C-x-exe.json");
}

#[test]
fn version_1_ensemble_retrains_to_same_weights() {
    let text = include_str!("../fixtures/version-1-ensemble.json");
    let file = ControllerFile::read(text).unwrap();
    let run = Run::new(file.run_config.unwrap()).train_to_completion().unwrap();
    assert_eq!((run.controller(), run.episode_count()), (&file.controller, 12));
}
