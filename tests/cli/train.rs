//! `paclab train`.

use super::support::*;

#[test]
fn every_preset_is_independent_of_thread_count() {
    let cli = CliFixture::new();
    let presets = cli.run_json("presets");
    assert_eq!(presets.as_array().unwrap().len(), paclab_core::list_presets().len());
    for preset in presets.as_array().unwrap() {
        let name = preset["name"].as_str().unwrap();
        let episode_count = if name.ends_with("champion") { 50 } else { 300 };
        let single_threaded = cli.run_json(&format!(
            "train {name} --games {episode_count} --seed 9 --threads 1 --out a.json"
        ));
        let multi_threaded = cli.run_json("train a.json --threads 8 --out b.json --curve b.csv");
        for key in ["games", "ticks", "fingerprint"] {
            assert!(single_threaded[key] == multi_threaded[key] && !single_threaded[key].is_null());
        }
        assert_eq!(cli.read_file("a.json"), cli.read_file("b.json"));
        assert!(
            cli.read_file("b.csv")
                .lines()
                .last()
                .unwrap()
                .starts_with(&format!("{episode_count},"))
        );
    }
}
