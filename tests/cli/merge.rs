//! Sharded runs and `paclab merge`.

use super::support::*;

const EXPERIMENT_ARGUMENTS: &str = "td-table,es-mlp --runs 2 --games 150 --seed 5";

#[test]
fn merged_shards_match_unsharded_run() {
    let cli = CliFixture::new();
    let unsharded = cli.run_json(&format!("run {EXPERIMENT_ARGUMENTS} --out whole --controllers"));
    // Shard 5/5 contains no runs.
    for (shard_count, runs) in [(3, vec![2, 1, 1]), (5, vec![1, 1, 1, 1, 0])] {
        for (shard_number, runs) in (1..).zip(runs) {
            let shard =
                cli.run_json(&format!("run {EXPERIMENT_ARGUMENTS} --shard {shard_number}/{shard_count} --out {shard_count}"));
            assert_eq!((&shard["runs"], &shard["games"]), (&runs.into(), &(150 * runs).into()));
        }
        assert_eq!(
            cli.run_json(&format!("merge {shard_count} --out {shard_count} --controllers")),
            unsharded
        );
        for file in cli.get_path("whole").read_dir().unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            assert_eq!(
                cli.read_file(&format!("{shard_count}/{name}")),
                cli.read_file(&format!("whole/{name}"))
            );
        }
    }
}

#[test]
fn merged_figure_shards_match_reproduce_verdict() {
    let cli = CliFixture::new();
    for shard in ["2/2", "1/2"] {
        cli.run_json(&format!("run mountain-car --runs 2 --shard {shard} --out ."));
    }
    let merged = cli.run_json("merge . --out .");
    let unsharded = &cli.run_json("reproduce mountain-car --runs 2 --out .")[0];
    assert_eq!(
        (&merged["verdict"], &merged["checks"]),
        (&unsharded["verdict"], &unsharded["checks"])
    );
    assert_eq!(cli.read_file("experiment.svg"), cli.read_file("mountain-car.svg"));
}

#[test]
fn version_1_shards_merge_and_invalid_sets_are_rejected() {
    let (cli, second) = (CliFixture::new(), read_fixture("shard-2.shard"));
    cli.write_file("e.json", read_fixture("experiment.json"));
    cli.write_file("1", read_fixture("shard-1.shard"));
    cli.write_file("2", &second);
    assert_eq!(cli.run_json("merge 2 1 2 --out merged"), cli.run_json("run e.json --out whole"));

    cli.write_file("cut", &second[..5_000]);
    cli.write_file("changed", [&second[..5_000], &[!second[5_000]], &second[5_001..]].concat());
    cli.write_file("newer", [b"paclab-shard 2", &second[14..]].concat());
    cli.run_json("run e.json --shard 2/2 --seed 8 --out .");
    cli.run_json("run e.json --shard 2/3 --out .");
    for (arguments, expected_error) in [
        ("merge 1", "missing or unfinished shards: 2/2"),
        ("merge 1 cut", "cut: it is cut short or damaged"),
        ("merge 1 changed", "changed: it is cut short or damaged"),
        ("merge 1 newer", "2 is from a newer PacLab"),
        ("merge 1 e.json", "e.json: not a PacLab shard"),
        ("merge 1 experiment-2-of-2.shard", "of another experiment than 1"),
        ("merge 1 experiment-2-of-3.shard", "it is shard 2/3, but 1 is 1/2"),
        ("merge whole", "whole has no .shard files"),
        ("run e.json --shard 0/2", "with I from 1 to N"),
        ("run e.json --shard 3/2", "with I from 1 to N"),
    ] {
        let (status, _, stderr) = cli.run(&format!("{arguments} --out never"));
        assert!(status > 0 && stderr.contains(expected_error), "{arguments}: {stderr}");
    }
    assert!(!cli.get_path("never").exists());
}
