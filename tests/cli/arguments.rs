//! Argument parsing and error reporting.

use super::support::*;

#[test]
fn ambiguous_number_is_rejected() {
    let cli = CliFixture::new();
    cli.assert_fails("train td-mlp --games 1.000 --out a.json", "write 1000 or 1");
    cli.assert_fails("eval greedy --games 2.000", "write 2000 or 2");
    cli.assert_fails("run td-mlp --sweep alpha_halved=100,1,000 --out r", "\"1,000\" is ambiguous");
}

#[test]
fn run_accepts_url_with_query_parameters() {
    let cli = CliFixture::new();
    let report = cli.run_json("run http://localhost/?preset=td-mlp&games=3 --out r");
    assert_eq!(report["games"], 3);
}

#[test]
fn error_prints_one_line_and_preserves_existing_output() {
    let cli = CliFixture::new();
    let old_text = "{\"format\": \"paclab-controller\", precious";
    cli.write_file("a.json", old_text);
    for (arguments, expected) in [
        ("train td-mlp --set alpha=10 --set output=linear --out a.json", "diverged"),
        ("train td-mpl --out a.json", "did you mean \"td-mlp\""),
        ("train td-mlp --seed -1 --out a.json", "seed: must be"),
        ("train td-mlp --set alpha --out a.json", "write KEY=VALUE"),
        ("train td-mlp --out b.json --curve ./b.json", "the same file"),
        ("train td-mlp --out a.json --curve nowhere/a.csv", "cannot write nowhere/a.csv"),
        ("train a.json --out a.json", "a.json: the file is not JSON"),
        ("eval random --game chess", "unknown game"),
        ("train td-table --from a.json --out a.json", "a.json: the file is not JSON"),
        ("run td-mlp --sweep aplha=1,2 --out new", "did you mean \"alpha\""),
        ("run td-mlp --out a.json", "cannot write to a.json"),
        ("reproduce --seed x --out new", "seed: must be"),
    ] {
        let (status, stdout, stderr) = cli.run(arguments);
        assert_eq!((status, &*stdout, stderr.lines().count()), (1, "", 1), "{arguments}");
        assert!(stderr.contains(expected), "{stderr}");
    }
    assert_eq!(cli.read_file("a.json"), old_text);
    assert_eq!(std::fs::read_dir(&cli.directory).unwrap().count(), 1);
}
