//! `paclab reproduce`.

use super::support::*;
use serde_json::Value;
use std::process::Stdio;

#[test]
fn writes_figure_tables_and_verdict() {
    let cli = CliFixture::new();
    let rows = cli.run_json("reproduce Mountain-Car --runs 2 --seed 3 --out figures");
    let [row] = &rows.as_array().unwrap()[..] else { panic!("{rows}") };
    assert_eq!(
        (&row["figure"], &row["runs"], &row["seed"]),
        (&"mountain-car".into(), &2.into(), &3.into())
    );
    assert!(
        row["ours"].as_str().unwrap().contains('±')
            && row["paper"].is_string()
            && row["claim"].is_string()
    );
    assert_eq!((&row["checks"][1]["holds"], &row["verdict"]), (&true.into(), &"partly".into()));
    assert_eq!(
        serde_json::from_str::<Value>(&cli.read_file("figures/verdicts.json")).unwrap(),
        rows
    );
    assert_eq!(cli.read_file("figures/mountain-car-scores.csv").lines().count(), 1 + 8 * 2);
    assert!(cli.read_file("figures/mountain-car.svg").contains("Network, no zero"));
}

#[test]
fn concurrent_commands_merge_verdicts() {
    let cli = CliFixture::new();
    let commands = ["yuan-4", "yuan-5"].map(|figure| {
        cli.create_command(&format!("reproduce {figure} --runs 2 --out f"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    });
    commands.into_iter().for_each(|mut command| assert!(command.wait().unwrap().success()));
    cli.run_json("reproduce yuan-5 --runs 3 --out f");
    let rows: Vec<Value> = serde_json::from_str(&cli.read_file("f/verdicts.json")).unwrap();
    let rows: Vec<_> =
        rows.iter().map(|row| format!("{} {}", row["figure"], row["runs"])).collect();
    assert_eq!(rows, ["\"yuan-5\" 3", "\"yuan-4\" 2"]);
}
