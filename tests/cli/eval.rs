//! `paclab eval`.

use super::support::*;
use serde_json::Value;

#[test]
fn invalid_file_fails_after_all_rows_are_printed() {
    let cli = CliFixture::new();
    cli.run_json("train td-mlp --games 5 --maze pacman --out good.json");
    cli.write_file("cut.json", "{\"format\":");
    let (status, stdout, _) = cli.run("eval cut.json good.json gready Greedy --games 20 --json");
    let rows: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((status, &rows[0]["name"]), (1, &"cut.json".into()));
    assert!(rows[0]["error"].as_str().unwrap().contains("cut short"));
    assert_eq!((&rows[1]["games"], &rows[1]["maze"]), (&20.into(), &"pacman".into()));
    assert!(rows[2]["error"].as_str().unwrap().contains("did you mean \"greedy\""));
    let [low, mean, high] =
        [&rows[3]["ci95"][0], &rows[3]["mean"], &rows[3]["ci95"][1]].map(Value::as_f64);
    assert!(Some(0.0) < low && low < mean && mean < high);
    for change in ["--maze pacman", "--seed 2"] {
        assert_ne!(
            cli.run_json(&format!("eval greedy --games 20 {change}"))[0]["mean"],
            rows[3]["mean"]
        );
    }
}

#[test]
fn four_mazes_option_matches_separate_evaluations() {
    let cli = CliFixture::new();
    let rows = cli.run_json("eval Pretrained:es-mlp --four-mazes --games 20");
    assert_eq!(rows.as_array().unwrap().len(), 4);
    cli.write_file("copy.json", include_str!("../../www/gallery/es-mlp.json"));
    for (row, maze) in (0..4).zip(1..) {
        let standalone =
            cli.run_json(&format!("eval copy.json --maze ms-pacman-{maze} --games 20"));
        assert_eq!(
            (&rows[row]["maze"], &rows[row]["mean"]),
            (&standalone[0]["maze"], &standalone[0]["mean"])
        );
    }
    for (arguments, expected_error) in [
        ("eval pretrained:champoin", "did you mean \"champion\""),
        ("eval pretrained:car-es --four-mazes", "it plays mountain-car"),
    ] {
        let (status, _, stderr) = cli.run(arguments);
        assert!(status == 1 && stderr.contains(expected_error), "{stderr}");
    }
}

#[test]
fn policy_is_evaluated_only_in_its_environment() {
    let cli = CliFixture::new();
    cli.run_json("train rationality --out agent.json");
    let describe_environment = |arguments: &str| {
        let row = &cli.run_json(&format!("eval {arguments} --games 20"))[0];
        format!("{} {} {}", row["game"], row["maze"], row["wall_share"].is_number())
    };
    assert_eq!(describe_environment("agent.json"), r#""one-ghost" "pacman" true"#);
    assert_eq!(
        describe_environment("agent.json --maze ms-pacman-2"),
        r#""one-ghost" "ms-pacman-2" true"#
    );
    assert_eq!(describe_environment("random --game One-Ghost"), r#""one-ghost" "pacman" true"#);
    assert_eq!(describe_environment("random --maze pacman"), r#""ms-pacman" "pacman" false"#);
    for (arguments, expected_error) in [
        ("eval agent.json --game ms-pacman", "it plays one-ghost, not ms-pacman"),
        ("eval greedy --game one-ghost", "it plays ms-pacman, not one-ghost"),
        ("train es-mlp --from agent.json --out x.json", "it is a set of networks for one-ghost"),
    ] {
        let (status, _, stderr) = cli.run(arguments);
        assert!(status == 1 && stderr.contains(expected_error), "{stderr}");
    }
    let warm_start_arguments =
        "train one-ghost-es --from agent.json --games 30 --set sigma=0 --out same.json";
    assert_eq!(
        cli.run_json(warm_start_arguments)["fingerprint"],
        cli.run_json("train agent.json --out again.json")["fingerprint"]
    );
}

#[test]
fn utf_16_controller_file_is_decoded() {
    let (cli, text) = (CliFixture::new(), include_str!("../fixtures/version-1-table.json"));
    let evaluate_file = |bytes: Vec<u8>| {
        std::fs::write(cli.get_path("a.json"), bytes).unwrap();
        cli.run_json("eval a.json --games 20")
    };
    let canonical = evaluate_file(text.into());
    for encode_unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            evaluate_file(format!("\u{feff}{text}").encode_utf16().flat_map(encode_unit).collect()),
            canonical
        );
    }
}
