//! `paclab run`.

use super::support::*;

#[test]
fn output_is_independent_of_thread_count_and_reproducible_from_json() {
    let cli = CliFixture::new();
    let source = "td-table,lamarckian --runs 2 --games 300 --seed 5 --sweep alpha=0.1,0.2";
    let single_threaded = cli.run_json(&format!("run {source} --threads 1 --out 1 --controllers"));
    assert_eq!(
        (
            single_threaded["conditions"].as_array().unwrap().len(),
            single_threaded["pairs"].as_array().unwrap().len()
        ),
        (4, 6)
    );
    for threads in [2, 8] {
        let multi_threaded =
            cli.run_json(&format!("run 1/experiment.json --threads {threads} --out {threads}"));
        assert_eq!(multi_threaded, single_threaded);
        for suffix in [".csv", "-means.csv", "-scores.csv", ".svg", ".json"] {
            let [first, second] =
                [1, threads].map(|n| cli.read_file(&format!("{n}/experiment{suffix}")));
            assert_eq!(first, second);
        }
    }
    let standalone = cli.run_json("train lamarckian --games 300 --seed 6 --out a.json");
    assert_eq!(standalone["fingerprint"], single_threaded["fingerprints"][7]);
    assert_eq!(cli.read_file("a.json"), cli.read_file("1/condition-4-run-2.json"));
    let evaluation = cli.run_json("eval a.json --seed 2");
    assert!(
        cli.read_file("1/experiment-scores.csv")
            .contains(&format!(",1000,{},", evaluation[0]["mean"]))
    );
}

#[test]
fn options_override_experiment_file() {
    let cli = CliFixture::new();
    cli.run_json("run td-mlp --games 5 --out first");
    let changes = "--games 9 --set alpha=0.01 --maze pacman";
    let changed = cli.run_json(&format!("run first/experiment.json {changes} --out second"));
    let standalone = cli.run_json(&format!("train td-mlp {changes} --out a.json"));
    assert_eq!(changed["fingerprints"][0], standalone["fingerprint"]);
    let (status, _, stderr) = cli.run("run first/experiment.json --games 9 --out first");
    assert!(status == 1 && stderr.contains("would be overwritten"));
}
