//! Parsing, validation and serialization of experiment links.

use crate::formats::link;
use crate::test_support::*;
use paclab_core::find_parameter;

#[test]
fn only_empty_link_defaults_to_tuned_table() {
    let get_labels = |text| link::read(text).unwrap().labels().join(", ");
    assert_eq!(get_labels("https://example.org/?embed"), "Tuned TD table, Evolution");
    assert_eq!(get_labels("#seed=7"), "TD table, Evolution");
}

#[test]
fn parameters_apply_to_all_or_one_condition_and_round_trip() {
    let link = "#td-mlp.hidden=3&preset=td-mlp,es-mlp,td-table&hidden=12&alpha=0.000001&seed=7";
    let experiment = link::read(link).unwrap();
    let configs: Vec<_> =
        experiment.conditions().iter().map(|condition| &condition.config).collect();
    let [td, es, table] = configs[..] else { panic!() };
    let values = [(td, "hidden"), (es, "hidden"), (td, "alpha"), (table, "alpha")];
    assert_eq!(
        values.map(|(config, key)| config.get(find_parameter(key).unwrap())),
        [3.0, 12.0, 1e-6, 1e-6]
    );
    assert!(configs.iter().all(|config| (config.seed, config.episode_limit) == (7, 15_000)));
    assert_eq!(link::read(&link::write(&experiment)).unwrap(), experiment);
}

#[test]
fn sweep_creates_labelled_condition_per_value() {
    let get_labels = |link| link::read(link).unwrap().labels().join(" | ");
    assert_eq!(
        get_labels("preset=td-mlp,es-mlp&sweep.alpha=0.1, 0.2"),
        "TD network, alpha 0.1 | TD network, alpha 0.2 | Evolution"
    );
    assert_eq!(
        get_labels("preset=td-table&1.name=T&sweep.layers=8,4;16;&sweep.gamma=1;0.9"),
        "T, gamma 1, layers 8,4 | T, gamma 0.9, layers 8,4 | T, gamma 1, layers 16 | T, gamma 0.9, layers 16"
    );
    assert_eq!(get_labels("preset=td-mlp,td-mlp&2.alpha=1&sweep.alpha=0.5"), "TD network");
}

#[test]
fn invalid_link_error_names_field_and_cause() {
    for (link, expected) in [
        ("preset=es-mpl", "preset: unknown preset \"es-mpl\"; did you mean \"es-mlp\"?"),
        ("preset=", "preset: choose at least one learner"),
        ("preset=td-mlp,td-mlp", "td-mlp is given twice"),
        ("preset=td-mlp,car-mlp", "play different games"),
        ("aplha=1", "did you mean \"alpha\"?"),
        ("rusn=1", "did you mean \"runs\"?"),
        ("seed=4294967296", "seed: must be a whole number from 0 to 4 294 967 295"),
        ("leson=2", "did you mean \"lesson\"?"),
        ("lesson=1&Lesson=2", "lesson: is given twice"),
        ("seed=1.5", "seed: must be a whole number"),
        ("seed=1&Seed=2", "seed: is given twice"),
        ("games=15,000", "games: must be a whole number"),
        ("games=149", "games: must be at least 150"),
        ("alpha=NaN", "alpha: must be a number from 0 to 100"),
        ("preset=es-mlp&alpha=1", "alpha: is not a setting of es-mlp"),
        ("es-mlp.alpha=1", "alpha: is not a setting of es-mlp"),
        ("es-mlp.seed=2", "es-mlp: seed: is the same for all conditions"),
        ("3.alpha=1", "3: is not one of the conditions"),
        ("pill_range=9,1", "pill_range: must be a low end and a higher one"),
        ("runs=0", "runs: must be a whole number from 1"),
        ("runs=501", "runs: there may be 1,000 over all conditions"),
        ("preset=es-table&layers=128&runs=99", "weights in memory; the limit is 64,000,000"),
        ("preset=es-table&layers=128&parents=500", "too large for a population"),
        ("sweep.games=300,600", "games: cannot be swept"),
        ("sweep.alpha=;", "alpha: has no values"),
        ("sweep.alpha=1,x", "sweep: alpha: must be a number"),
        ("sweep.alpha=1,2,3,4,5&sweep.gamma=0,.1,.2,.3,.4", "up to 24 conditions"),
        ("preset=td-mlp&handover=100", "handover: must be at least 150"),
        ("preset=td-mlp&handover=3000", "handover: must be at most the 2000 games"),
        ("preset=td-mlp&start_weights=1,2", "this shape has 25 weights, but 2 are given"),
        ("figure=burrow-11", "did you mean \"burrow-10\"?"),
        (&"x".repeat(1_000_001), "over a million characters"),
    ] {
        assert_error_contains(link::read(link), expected);
    }
}

#[test]
fn feature_list_is_normalized_and_validated() {
    assert_eq!(
        parse_config("preset=es-mlp&features=Prey,+threat,,PREY")
            .get(find_parameter("features").unwrap()),
        serde_json::json!(["threat", "prey"])
    );
    assert_error_contains(link::read("preset=es-mlp&features=pray"), "did you mean \"prey\"");
    assert_error_contains(link::read("preset=es-mlp&features=,"), "at least one feature");
    assert_error_contains(
        link::read("preset=td-table&features=prey"),
        "a table takes exactly two features, not 1",
    );
    assert_error_contains(link::read("preset=champion&hidden=200"), "CMA-ES takes up to 500");
}

#[test]
fn invalid_rationality_config_is_rejected() {
    for (link, expected_error) in [
        ("preset=rationality,es-mlp", "play different games"),
        ("preset=rationality&hidden=41", "hidden: must be at most 40"),
        ("preset=one-ghost-es&hidden=41&handover=10", "hidden: must be at most 40"),
        ("preset=rationality&own_games=1.0.l3,1.1.d1999", "game 2 goes on past its end"),
        ("preset=rationality&own_games=1.0.l4000000000", "is not a game"),
        ("preset=rationality&own_games=1.0.", "is not a game"),
        ("preset=rationality&games=1000&runs=1000", "weights in memory; the limit is 64,000,000"),
    ] {
        assert_error_contains(link::read(link), expected_error);
    }
}
