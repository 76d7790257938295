//! Pretraining, and initialization from an existing controller.

use crate::environments::EnvironmentConfig;
use crate::run::Run;
use crate::test_support::*;

#[test]
fn pretraining_initializes_model_and_counts_towards_budget() {
    let get_trained_weights = |query| train_to_completion(query).controller().model.weights();
    // With `alpha=0` or `sigma=0`, the main algorithm leaves the pretrained weights unchanged.
    assert_eq!(
        get_trained_weights("preset=td-mlp&games=400&handover=310&alpha=0"),
        get_trained_weights("preset=es-mlp&games=300&initial_sd=0.02")
    );
    assert_eq!(
        get_trained_weights("preset=es-mlp&games=400&handover=40&sigma=0"),
        get_trained_weights("preset=td-mlp&games=40&initial_sd=0.1")
    );
    assert_eq!(train_to_completion("preset=es-mlp&games=400&handover=40").episode_count(), 340);
    assert_eq!(
        get_trained_weights("preset=td-champion&games=30&handover=25&alpha=0"),
        get_trained_weights("preset=champion&games=25")
    );

    assert_eq!(
        get_trained_weights("preset=one-ghost-es&games=70&handover=10&sigma=0"),
        get_trained_weights("preset=rationality")
    );
}

#[test]
fn td_and_evolution_start_from_existing_controller() {
    let source =
        train_to_completion("preset=td-mlp&games=9&hidden=3&pill_range=0,77&lookahead=simulated");
    let create_warm_start_config = |query| {
        let base = parse_config(query);
        base.clone().with_overrides(base.list_warm_start_overrides(
            source.controller(),
            EnvironmentConfig::default(),
            None,
        )?)
    };
    for query in ["preset=es-mlp&games=150&sigma=0", "preset=td-mlp&games=3&alpha=0"] {
        assert_eq!(
            Run::new(create_warm_start_config(query).unwrap())
                .train_to_completion()
                .unwrap()
                .controller(),
            source.controller()
        );
    }
    assert_error_contains(
        create_warm_start_config("preset=td-table"),
        "it is a network for ms-pacman, but td-table needs a table",
    );
}
