//! Darwinian and Lamarckian hybrids of evolution and TD learning.

use crate::run::Run;
use crate::test_support::*;

#[test]
fn darwinian_and_lamarckian_differ_only_in_inheritance() {
    let get_fingerprint = |preset, overrides| {
        summarize_run(&train_to_completion(&format!("preset={preset}&{overrides}"))).2
    };
    let get_hybrid_fingerprints =
        |overrides| ["darwinian", "lamarckian"].map(|preset| get_fingerprint(preset, overrides));
    let ([darwinian, lamarckian], plain) =
        (get_hybrid_fingerprints("games=150"), get_fingerprint("es-mlp", "games=150"));
    assert!(darwinian == lamarckian && darwinian != plain);
    let [darwinian, lamarckian] = get_hybrid_fingerprints("games=450");
    assert_ne!(darwinian, lamarckian);
    assert_eq!(
        get_hybrid_fingerprints("games=450&alpha=0"),
        [(); 2].map(|()| get_fingerprint("es-mlp", "games=450"))
    );

    // With `sigma=0`, only the Lamarckian population can change.
    let get_individual_and_model = |preset| {
        let mut run =
            Run::new(parse_config(&format!("preset={preset}&parents=1&offspring=1&sigma=0")));
        run.advance(10).unwrap();
        (run.clone_generation().unwrap().population[0].weights(), run.controller().model.weights())
    };
    let initial_weights =
        [0, 1].map(|i| parse_config("preset=darwinian").initialize_model(i).weights());
    let ((darwinian, _), (lamarckian, learned_weights)) =
        (get_individual_and_model("darwinian"), get_individual_and_model("lamarckian"));
    assert!(
        initial_weights.contains(&darwinian)
            && lamarckian == learned_weights
            && !initial_weights.contains(&lamarckian)
    );
}
