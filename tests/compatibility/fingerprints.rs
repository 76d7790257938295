//! Each released preset trains to the weights that it was released with.

use paclab_core::list_presets;
use paclab_test_support::*;

/// The preset, the episodes on seed 7, and the fingerprint from the release's own binary.
const RELEASED: [(&str, u32, &str); 16] = [
    ("td-table", 300, "e7c620d167230055"),
    ("td-mlp", 300, "91255b7eccf222cf"),
    ("es-mlp", 300, "175d9df06c310399"),
    ("darwinian", 300, "18eaab5c2bf444ae"),
    ("lamarckian", 300, "04968249edafb3c8"),
    ("es-table", 300, "e84495eecf85b67d"),
    ("champion", 50, "f03ea654b4471280"),
    ("td-champion", 20, "57a42b2088ad263a"),
    ("td-improved", 300, "8fb1c52659cc4cd0"),
    ("rationality", 10, "8e5546862a39962a"),
    ("rationality-improved", 30, "831038456ef12781"),
    ("one-ghost-es", 300, "5ba97bc8f8300773"),
    ("one-ghost-td", 300, "077f0020602635a6"),
    ("car-table", 300, "0b4a977e0cbd5cd7"),
    ("car-mlp", 300, "3547834c7148583e"),
    ("car-es", 300, "1b172867574390d7"),
];

#[test]
fn released_presets_keep_their_order_and_fingerprints() {
    for (preset, (name, episode_count, fingerprint)) in list_presets().zip(RELEASED) {
        let run = train_to_completion(&format!("preset={name}&games={episode_count}&seed=7"));
        assert_eq!(
            (preset.name, &*run.controller().model.compute_fingerprint()),
            (name, fingerprint)
        );
    }
}
