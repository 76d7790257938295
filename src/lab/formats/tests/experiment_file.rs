//! Parsing, validation and serialization of experiment files.

use crate::experiments::Study;
use crate::figures::Figure;
use crate::formats::{experiment_file, link, progress_file};
use crate::test_support::*;
use paclab_core::RunConfig;

#[test]
fn experiment_round_trips_through_file_and_link() {
    let weights = ["0.1"; 5].join(",");
    let named_link =
        "name=a%26b%3D%23%C3%BC&preset=td-mlp,td-mlp,lamarckian&runs=3&2.maze=pacman&1.name=%2B1";
    let warm_start_link =
        format!("preset=es-mlp,td-mlp&hidden=1&2.start_weights={weights}&1.handover=9");
    let figures = Figure::list_all().map(|figure| format!("figure={}&seed=5", figure.id));
    for link in figures.chain([named_link.into(), warm_start_link]) {
        let experiment = link::read(&link).unwrap();
        assert_eq!(experiment.figure().is_some(), link.starts_with("figure"));
        assert_eq!(link::read(&link::write(&experiment)).unwrap(), experiment);
        let file = experiment_file::write(&experiment);
        assert_eq!(experiment_file::read(&file).unwrap(), experiment);
    }
}

#[test]
fn largest_start_weights_round_trip_or_are_rejected() {
    let build_experiment = |weight_scales: &[u32]| {
        let mut builder =
            link::parse_builder("preset=td-table&layers=128,128,128,128,128,128,128,128").unwrap();
        let table = builder.build().unwrap().first_config().clone();
        for (condition_number, &scale) in (1..).zip(weight_scales) {
            // These weights have the longest possible decimal representation.
            let start_weights =
                vec![-f64::from(scale) / 70_001.0; table.create_zeroed_model().weight_count()];
            let config = table
                .clone()
                .with_overrides([("alpha", (0.001 * f64::from(condition_number)).into())])
                .unwrap();
            builder.add(None, RunConfig { start_weights, ..config }).unwrap();
        }
        experiment_file::build_storable(&builder)
    };
    let experiment = build_experiment(&[1, 2, 2, 2, 2, 3]).unwrap();
    let stored = progress_file::serialize_study(&Study::new(experiment.clone()));
    assert!(progress_file::deserialize_study(&stored).unwrap().experiment() == &experiment);
    assert_error_contains(
        build_experiment(&[1, 2, 3, 4, 5]).map(drop),
        "too many different starting weights",
    );
}

#[test]
fn shared_settings_and_sweeps_parse_in_any_order() {
    let text = r#"{"Sweep": {"ALPHA": [0.1, "0.2"]}, "hidden": 3, "runs": 4.0, "version": 1,
        "conditions": [{"hidden": 5, "preset": "ES-MLP"}, {"preset": "td-mlp", "name": " Mine "}],
        "format": "PacLab-Experiment"}"#;
    let link = "preset=es-mlp,td-mlp&runs=4&hidden=3&1.hidden=5&2.name=Mine&sweep.alpha=0.1,0.2";
    assert_eq!(experiment_file::read(text).unwrap(), link::read(link).unwrap());
}

#[test]
fn invalid_file_error_names_field_and_cause() {
    for (fields, expected) in [
        (r#""version": 2"#, "version: 2 is from a newer PacLab"),
        (r#""version": 1"#, "conditions: missing"),
        (r#""version": 1, "conditions": []"#, "at least one learner"),
        (r#""version": 1, "conditions": {}"#, "conditions: must be a list"),
        (r#""version": 1, "conditons": []"#, "did you mean \"conditions\""),
        (r#""version": 1, "conditions": [{}]"#, "condition 1: preset: missing"),
        (
            r#""version": 1, "conditions": [{"preset": "td-mlp", "aplha": 1}]"#,
            "did you mean \"alpha\"",
        ),
        (
            r#""version": 1, "conditions": [{"preset": "td-mlp", "games": 9}]"#,
            "games: is the same for all",
        ),
        (r#""version": 1, "conditions": [{"preset": "td-mlp", "name": []}]"#, "name: must be text"),
        (r#""version": 1, "sweep": [1]"#, "sweep: must be such as"),
    ] {
        let text = format!(r#"{{"format": "paclab-experiment", {fields}}}"#);
        assert_error_contains(experiment_file::read(&text), expected);
    }
}
