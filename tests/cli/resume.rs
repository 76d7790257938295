//! Saving and resuming of interrupted commands.

use super::support::*;
use paclab_lab::formats::progress_file::{StoredTraining, deserialize_study};
use paclab_lab::formats::{link, progress_file, shard_file};
use paclab_lab::msgpack::from_msgpack;
use serde_json::Value;

/// Runs the command, kills it once the progress `file` has changed, and returns that file's
/// contents.
fn kill_after_save(cli: &CliFixture, arguments: &str, file: &str) -> Vec<u8> {
    let read_progress = || std::fs::read(cli.get_path(file)).unwrap_or_default();
    let (before, mut child) = (read_progress(), cli.create_command(arguments).spawn().unwrap());
    while read_progress() == before && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    read_progress()
}

#[test]
fn killed_command_keeps_progress_and_existing_output() {
    let cli = CliFixture::new();
    cli.write_file("a.json", read_fixture("network.json"));
    let train_arguments = "train td-mlp --games 10000000 --out a.json --curve a.csv";
    let [first, second] = [(); 2].map(|()| {
        let stored: StoredTraining =
            from_msgpack(&kill_after_save(&cli, train_arguments, "a.json.progress")).unwrap();
        (stored.state.0.episode_count(), stored.points.unwrap())
    });
    assert!(second.0 > first.0 && first.1.len() > 1);
    // Curve points contain timings, which a restarted run would not reproduce.
    assert!(second.1.starts_with(&first.1));
    assert_eq!(cli.read_file("a.json").as_bytes(), read_fixture("network.json"));

    let run_arguments = "run td-mlp --games 10000000 --threads 1 --out .";
    let [first, second] = [(); 2].map(|()| {
        deserialize_study(&kill_after_save(&cli, run_arguments, "experiment.progress")).unwrap()
    });
    assert!(second.episode_count() > first.episode_count() && first.records()[0].points.len() > 1);
    assert!(second.records()[0].points.starts_with(&first.records()[0].points));
}

#[test]
fn train_resumes_only_with_same_config() {
    let cli = CliFixture::new();
    let run_train = |extra_options: &str| {
        let model_options = "--set hidden=1 --set parents=3 --set offspring=3";
        let report = cli.run_json(&format!(
            "train es-mlp --games 300 {model_options} --out a.json --curve a.csv{extra_options}"
        ));
        // The fixture records 100 s of elapsed time.
        (
            report["seconds"].as_f64().unwrap() > 100.0,
            cli.read_file("a.json") + &cli.read_file("a.csv"),
        )
    };
    for (extra_options, is_resumed) in [("", true), (" --seed 2", false)] {
        let (_, from_scratch) = run_train(extra_options);
        cli.write_file("a.json.progress", read_fixture("training.progress"));
        assert_eq!(run_train(extra_options), (is_resumed, from_scratch));
        assert_eq!(cli.get_path("a.json.progress").exists(), !is_resumed);
    }
}

#[test]
fn run_resumes_from_progress_file() {
    let cli = CliFixture::new();
    cli.write_file("e.json", include_str!("../fixtures/version-1-experiment.json"));
    let from_scratch = cli.run_json("run e.json --out . --seconds");
    let progress = cli.get_path("experiment.progress");
    let stored = include_bytes!("../fixtures/version-1-experiment.progress");
    std::fs::write(&progress, stored).unwrap();
    assert_eq!(cli.run_json("run e.json --out . --seconds"), from_scratch);
    // This exact timing can only come from the stored run.
    let seconds = deserialize_study(stored).unwrap().records()[0].points[3].seconds;
    assert!(cli.read_file("experiment.csv").contains(&Value::from(seconds).to_string()));
    assert!(!progress.exists());
}

#[test]
fn different_config_does_not_overwrite_progress() {
    let cli = CliFixture::new();
    let (progress_bytes, link) =
        (read_fixture("experiment.progress"), "preset=td-mlp&games=10000000");
    cli.write_file("experiment.progress", &progress_bytes);
    cli.run_json("run td-mlp --games 2 --out .");

    let alternate_file =
        format!("experiment.progress-{}", progress_file::compute_id(&link::read(link).unwrap()));
    let run_arguments = format!("run {link} --threads 1 --out .");
    let first = deserialize_study(&kill_after_save(&cli, &run_arguments, &alternate_file)).unwrap();
    assert_eq!(std::fs::read(cli.get_path("experiment.progress")).unwrap(), progress_bytes);
    // The run still uses `alternate_file` after the default progress file is removed.
    std::fs::remove_file(cli.get_path("experiment.progress")).unwrap();
    let second =
        deserialize_study(&kill_after_save(&cli, &run_arguments, &alternate_file)).unwrap();
    assert!(second.records()[0].points.starts_with(&first.records()[0].points));

    let shard = shard_file::write(&second);
    cli.write_file("experiment-1-of-1.shard", &shard);
    let (status, _, stderr) = cli.run("run td-mlp --games 2 --shard 1/1 --out .");
    assert!(status == 1 && stderr.contains("stopped shard of another experiment"), "{stderr}");
    assert_eq!(std::fs::read(cli.get_path("experiment-1-of-1.shard")).unwrap(), shard);
}

#[test]
fn progress_is_saved_by_elapsed_time() {
    let cli = CliFixture::new();
    let train_arguments =
        "train td-champion --games 999 --set hidden=256 --set ghosts=0 --out a.json";
    let stored: StoredTraining =
        from_msgpack(&kill_after_save(&cli, train_arguments, "a.json.progress")).unwrap();
    assert!((1..999).contains(&stored.state.0.episode_count()));
}
