//! Ranking with `paclab eval`.

use super::support::*;
use paclab_core::Controller;
use paclab_lab::formats::controller_file::ControllerFile;
use serde_json::{Value, json};

fn create_class_fixture() -> CliFixture {
    let (cli, original) = (CliFixture::new(), load_pretrained("es-mlp"));
    std::fs::create_dir(cli.get_path("class")).unwrap();
    // Increasing the output bias changes every value but no action.
    let mut weights = original.controller.model.weights();
    *weights.last_mut().unwrap() += 1e-7;
    let perturbed = Controller {
        model: original.controller.model.with_weights(weights),
        ..original.controller
    };
    let easy_environment = parse_config("preset=es-mlp&ghosts=0&maze=pacman").environment_config();
    for (name, file) in [
        ("a", load_pretrained("td-table")),
        ("b", original.clone()),
        ("c", ControllerFile { name: "=SUM(A1)".into(), ..original.clone() }),
        ("d", ControllerFile { controller: perturbed, ..original }),
        ("e", ControllerFile { environment: easy_environment, ..load_pretrained("td-mlp") }),
        ("f", load_pretrained("rationality")),
    ] {
        cli.write_file(
            &format!("class/{name}.json"),
            file.write().replacen('{', "{\"score\": 99999,", 1),
        );
    }
    cli.write_file("class/g.json", "{\"format\":");
    cli.write_file("class/.hidden", "");
    cli
}

#[test]
fn leaderboard_uses_given_environment_and_ignores_claimed_scores() {
    let cli = create_class_fixture();
    let grading_options = "--games 50 --seed 77 --set lives=2";
    let (status, stdout, _) =
        cli.run(&format!("eval class --leaderboard {grading_options} --csv marks.csv --json"));
    let rows: Vec<Value> = serde_json::from_str(&stdout).unwrap();
    let get_column = |key| rows.iter().map(|row| row[key].clone()).collect::<Value>();
    assert_eq!((status, get_column("rank")), (1, json!([4, 1, 1, 1, 5, null, null])));
    assert_eq!(
        rows[4]["mean"],
        cli.run_json(&format!("eval pretrained:td-mlp {grading_options}"))[0]["mean"]
    );
    assert_eq!(
        (&rows[4]["maze"], &rows[4]["rules"]),
        (&json!("ms-pacman-1"), &json!("changed rules (2 lives)"))
    );
    // `d.json` has the same episodes as `b.json`, but different weights.
    let format_duplicate = |suffix: &str| format!("same weights as the gallery's {suffix}");
    assert_eq!(
        get_column("duplicate"),
        json!([
            format_duplicate("td-table"),
            format_duplicate("es-mlp and 1 other"),
            format_duplicate("es-mlp and 1 other"),
            null,
            format_duplicate("td-mlp"),
            null,
            null
        ])
    );
    assert_eq!(rows[5]["error"], "it plays one-ghost, not ms-pacman");
    assert!(rows[6]["error"].as_str().unwrap().contains("cut short"));

    let csv_text = cli.read_file("marks.csv");
    let records: Vec<_> =
        csv::Reader::from_reader(csv_text.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(
        records.iter().map(|record| &record[0]).collect::<Vec<_>>(),
        ["1", "1", "1", "4", "5", "", ""]
    );
    assert_eq!(
        (&records[1][2], &records[0][4], &records[0][7]),
        ("'=SUM(A1)", &*rows[1]["mean"].to_string(), "77")
    );
    assert_eq!(&records[4][13], "made for pacman with changed rules (0 ghosts)");
}

#[test]
fn modified_environment_is_ranked_separately_without_leaderboard() {
    let (_, table, _) = create_class_fixture().run("eval class --games 20");
    let find_line =
        |name: &str| table.lines().find(|line| line.contains(&format!("{name}.json"))).unwrap();
    assert!(
        find_line("e").starts_with("   1") && find_line("e").contains("; changed rules (0 ghosts)")
    );
    assert!(find_line("b").starts_with("   1") && find_line("a").starts_with("   4"));
    assert!(table.ends_with("--leaderboard puts all on one.\n"));
}

#[test]
fn csv_escapes_formulas() {
    let cli = CliFixture::new();
    let name = " \t=1+1".into();
    cli.write_file("@a.json", ControllerFile { name, ..load_pretrained("es-mlp") }.write());
    cli.run_json("eval @a.json --games 2 --csv marks.csv");
    assert!(cli.read_file("marks.csv").contains("\n1,'@a.json,' \t=1+1,"));
}

#[test]
fn invalid_options_are_rejected_before_evaluation() {
    let cli = create_class_fixture();
    for (options, expected_error) in [
        ("--set gohsts=2", "did you mean \"ghosts\""),
        ("--set ghosts=5", "from 0 to 4"),
        ("--set alpha=1", "unknown rule"),
        ("--game one-ghost --set lives=2", "one-ghost has no such rule"),
        ("--csv class/a.json", "would be overwritten"),
    ] {
        let (status, stdout, stderr) = cli.run(&format!("eval class {options}"));
        assert!(
            status == 1 && stdout.is_empty() && stderr.contains(expected_error),
            "{options}: {stderr}"
        );
    }
}

#[test]
fn environment_mismatch_suggests_game_option() {
    let cli = CliFixture::new();
    cli.write_file("a.json", load_pretrained("rationality").write());
    assert!(cli.run("eval a.json --leaderboard").2.contains("pass --game one-ghost"));
    assert_eq!(run_leaderboard(&cli, "a.json --game one-ghost")[0]["rank"], 1);
}
