//! The `--from` option.

use super::support::*;
use paclab_core::find_parameter;

#[test]
fn warm_start_preserves_score_for_every_algorithm() {
    let cli = CliFixture::new();
    for (preset, source, episode_count) in [
        ("champion", "champion", 50),
        ("td-champion", "champion", 20),
        ("td-mlp", "es-mlp", 300),
        ("td-improved", "td-improved", 100),
        ("lamarckian", "td-improved", 300),
        ("td-table", "es-table", 300),
        ("one-ghost-es", "rationality-improved", 600),
        ("rationality", "rationality-improved", 10),
    ] {
        cli.write_file("start.json", load_pretrained(source).write());
        cli.run_json(&format!(
            "train {preset} --from start.json --games {episode_count} --seed 2 --out end.json"
        ));
        let evaluation_count = if source == "champion" { 30 } else { 300 };
        let rows = cli.run_json(&format!("eval start.json end.json --games {evaluation_count}"));
        let [start, end] = [0, 1].map(|row| rows[row]["mean"].as_f64().unwrap());
        assert!(end > 0.85 * start, "{preset} from {source}: {start} to {end}");
    }
}

#[test]
fn reduced_step_sizes_are_saved_and_can_be_overridden() {
    let cli = CliFixture::new();
    cli.write_file("start.json", load_pretrained("td-improved").write());
    let run_train = |options: &str| {
        cli.run_json(&format!("train {options} --from start.json --games 150 --out end.json"));
        serde_json::from_str::<serde_json::Value>(&cli.read_file("end.json")).unwrap()["experiment"]
            .take()
    };
    let continued = run_train("td-improved");
    assert_eq!(
        (&continued["alpha"], &continued["alpha_halved"]),
        (&0.000098.into(), &15_300.into())
    );
    assert_eq!(run_train("es-mlp")["sigma"], 0.017);
    assert_eq!(run_train("es-mlp --set sigma=0.3")["sigma"], 0.3);
    // Step sizes are reduced separately for each condition.
    cli.run_json("run td-improved,td-mlp --from start.json --games 2 --out r");
    let experiment: serde_json::Value =
        serde_json::from_str(&cli.read_file("r/experiment.json")).unwrap();
    assert_eq!(
        [0, 1].map(|index| experiment["conditions"][index]["alpha_halved"].clone()),
        [15_300, 1]
    );
    // A link with only `start_weights` keeps the preset's step size.
    assert_eq!(
        parse_config("preset=es-mlp&hidden=0&start_weights=1,2,3")
            .get(find_parameter("sigma").unwrap()),
        0.1
    );
}
