//! Overwrite protection, locking and encoding of output files.

use super::support::*;

#[cfg(target_os = "linux")]
#[test]
fn failed_write_preserves_existing_files() {
    let cli = CliFixture::new();
    cli.run_json("run td-table --games 20 --out .");
    cli.write_file("a.json", read_fixture("network.json"));
    cli.run_json("eval greedy --games 2 --csv a.csv");
    let read_all_files = || {
        let files = std::fs::read_dir(&cli.directory).unwrap().map(|entry| entry.unwrap().path());
        files
            .map(|path| (std::fs::read(&path).unwrap(), path))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = read_all_files();
    for arguments in [
        "train td-table --games 20 --out a.json",
        "run td-table --games 30 --out .",
        "run td-table --games 30 --shard 1/1 --out .",
        "eval a.json random random greedy cautious random greedy cautious --games 2 --csv a.csv",
    ] {
        // Limits the file size to one block.
        let (status, _, stderr) = cli.run_with_limits("trap '' XFSZ; ulimit -f 1", arguments);
        assert!(status == 1 && stderr.starts_with("error: cannot write"), "{arguments}: {stderr}");
        assert_eq!(read_all_files(), before, "{arguments}");
    }
}

#[test]
fn output_never_overwrites_input_or_other_file_type() {
    let cli = CliFixture::new();
    let files = [
        ("class/ann.json", read_fixture("table.json")),
        ("class/bob.json", read_fixture("network.json")),
        ("class/broken.json", b"{\"format\":".into()),
        ("set.json", read_fixture("settings.json")),
        ("m.txt", read_fixture("maze.txt")),
        ("grades.csv", b"student,grade\nAnn,A\n".into()),
        ("notes/experiment.svg", b"my notes".into()),
        ("notes/verdicts.json", b"{}".into()),
        ("notes/experiment-1-of-2.shard", b"my notes".into()),
        ("r/condition-1-run-1.json", read_fixture("network.json")),
    ];
    files.iter().for_each(|(name, bytes)| cli.write_file(name, bytes));
    for (arguments, expected) in [
        ("eval --leaderboard --csv class/ann.json class/bob.json", "is not a table"),
        ("eval --leaderboard --csv class/broken.json class/bob.json", "is not a table"),
        ("eval class --csv grades.csv", "is not a table"),
        ("eval greedy --maze m.txt --csv m.txt", "is an input"),
        ("train set.json --out set.json", "is an input"),
        ("train class/bob.json --out ./class/bob.json", "is an input"),
        ("train td-mlp --out set.json", "is not a PacLab controller"),
        ("train td-mlp --maze m.txt --curve m.txt --out a.json", "is an input"),
        ("train es-mlp --from class/bob.json --out class/bob.json", "is an input"),
        ("run td-mlp --out notes", "is not an SVG figure"),
        ("run td-mlp --shard 1/2 --out notes", "is not a PacLab shard"),
        ("run es-mlp --from r/condition-1-run-1.json --out r", "is an input"),
        ("reproduce mountain-car --out notes", "is not a list of verdicts"),
    ] {
        cli.assert_fails(arguments, expected);
    }
    for (name, bytes) in files {
        assert_eq!(std::fs::read(cli.get_path(name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn output_overwrites_empty_file_or_same_file_type() {
    let cli = CliFixture::new();
    cli.write_file("a.json", "");
    cli.write_file("a.json.progress", "my notes");
    for seed in [1, 2] {
        cli.run_json(&format!("train td-mlp --games 5 --seed {seed} --out a.json --curve a.csv"));
        cli.run_json("eval a.json --games 2 --csv marks.csv");
    }
    assert!(cli.read_file("marks.csv").contains("td-mlp, seed 2"));
    assert_eq!(cli.list_file_names("."), ["a.csv", "a.json", "a.json.progress", "marks.csv"]);
    assert_eq!(cli.read_file("a.json.progress"), "my notes");
}

#[test]
fn run_removes_stale_outputs() {
    let cli = CliFixture::new();
    cli.write_file("r/mine.json", read_fixture("network.json"));
    cli.run_json("run rationality --runs 3 --controllers --out r");
    for options in ["--controllers", "--log-scale"] {
        cli.run_json(&format!("run td-table --games 5 {options} --out r"));
        let expected = "condition-1-run-1.json experiment-means.csv experiment-scores.csv experiment.csv experiment.json experiment.svg mine.json";
        assert_eq!(cli.list_file_names("r").join(" "), expected);
    }
    cli.run_json("run td-table --games 6 --out r");
    assert!(!cli.get_path("r/condition-1-run-1.json").exists());
}

#[test]
fn concurrent_writer_is_rejected() {
    let cli = CliFixture::new();
    for (command, progress) in [
        ("run td-mlp --threads 1 --out r", "r/experiment.progress"),
        ("train td-mlp --out a.json", "a.json.progress"),
    ] {
        let mut first = cli.create_command(&format!("{command} --games 10000000")).spawn().unwrap();
        while !cli.get_path(progress).exists() && first.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let (status, _, stderr) = cli.run(&format!("{command} --games 5"));
        let (shard_status, ..) = cli.run("run td-mlp --games 5 --shard 1/2 --out r");
        first.kill().unwrap();
        first.wait().unwrap();
        assert!(status == 1 && stderr.contains("another paclab command is writing it"), "{stderr}");
        assert_eq!(shard_status, 0);
        cli.run_json(&format!("{command} --games 5"));
    }
}

#[test]
fn csv_has_byte_order_mark_only_with_non_ascii_text() {
    let cli = CliFixture::new();
    cli.write_file("grün.json", load_pretrained("es-mlp").write());
    for _ in 0..2 {
        cli.run_json("eval grün.json --games 2 --csv marks.csv");
        cli.run_json("run preset=td-mlp&games=2&1.name=α --out r");
    }
    cli.run_json("eval greedy --games 2 --csv plain.csv");
    let names = [
        "marks.csv",
        "r/experiment.csv",
        "r/experiment-means.csv",
        "r/experiment-scores.csv",
        "plain.csv",
    ];
    assert_eq!(
        names.map(|name| cli.read_file(name).starts_with('\u{feff}')),
        [true, true, true, true, false]
    );
}
