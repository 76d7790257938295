//! `paclab eval` on directories and archives of submissions.

use super::support::*;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::link;
use serde_json::Value;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

type Files = Vec<(String, Vec<u8>)>;

fn train_controller(seed: u32) -> ControllerFile {
    ControllerFile::from_run(&train_to_completion(&format!("preset=td-mlp&games=20&seed={seed}")))
}

fn create_files(files: &[(&str, &[u8])]) -> Files {
    files.iter().map(|&(path, bytes)| (path.into(), bytes.into())).collect()
}

fn create_zip(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Asserts that a directory, its zip and a zip of its contents produce the same CSV. Returns each
/// row's path and error, if any.
fn grade_directory_and_archives(files: Files) -> Vec<String> {
    let cli = CliFixture::new();
    let wrapped: Files =
        files.iter().map(|(path, bytes)| (format!("class/{path}"), bytes.clone())).collect();
    wrapped.iter().for_each(|(path, bytes)| cli.write_file(path, bytes));
    cli.write_file("wrapped.zip", create_zip(&wrapped));
    cli.write_file("plain.zip", create_zip(&files));
    let rows = run_leaderboard(&cli, "class/ --csv directory.csv");
    for zip in ["wrapped", "plain"] {
        run_leaderboard(&cli, &format!("{zip}.zip --csv {zip}.csv"));
        assert_eq!(cli.read_file(&format!("{zip}.csv")), cli.read_file("directory.csv"));
    }
    let describe_row = |row: &Value| {
        [&row["file"], &row["error"]]
            .into_iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join(": ")
    };
    rows.iter().map(describe_row).collect()
}

#[test]
fn moodle_download_has_one_row_per_student() {
    let [ann, bo, cy] = [1, 2, 3].map(|seed| train_controller(seed).write().into_bytes());
    let link = format!(
        "Here it is:\r\nhttps://example.org/#{} thanks",
        link::write_controller(&train_controller(4)).unwrap()
    );
    let utf_16: Vec<_> =
        format!("\u{feff}{link}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows = grade_directory_and_archives(create_files(&[
        ("Ann Grün_11_assignsubmission_file/controller.json", &ann),
        ("Ann Grün_11_assignsubmission_file/curve.csv", b"games"),
        ("Ann Grün_11_assignsubmission_onlinetext/onlinetext.html", b"<p>"),
        (
            "Bo_12_assignsubmission_file/work.zip",
            &create_zip(&create_files(&[("work/a.json", &bo)])),
        ),
        ("Cy_13_assignsubmission_file/controller.json", &cy[..300]),
        ("Cy_13_assignsubmission_file/report.pdf", b"%PDF"),
        ("Di_14_assignsubmission_file/link.txt", &utf_16),
        ("Ed_15_assignsubmission_file/report.pdf", b"%PDF"),
        ("Flo_16_assignsubmission_file/.DS_Store", b"\0"),
        ("__MACOSX/Ann Grün_11_assignsubmission_file/._controller.json", b"\0"),
        ("marks.csv", b"rank"),
    ]));
    let expected = [
        "Ann Grün_11_assignsubmission_file/controller.json",
        "Bo_12_assignsubmission_file/work.zip/work/a.json",
        "Cy_13_assignsubmission_file/controller.json: the file is cut short",
        "Di_14_assignsubmission_file/link.txt",
        "Ed_15_assignsubmission_file: no controller file was found: it has report.pdf",
        "Flo_16_assignsubmission_file: no controller file was found: it is empty",
    ];
    assert_eq!(
        rows.iter().map(|row| row.split(" (").next().unwrap()).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn canvas_download_and_repositories_skip_auxiliary_files() {
    let [ann, bo] = [1, 2].map(|seed| train_controller(seed).write().into_bytes());
    let canvas_rows = grade_directory_and_archives(create_files(&[
        ("leeann_101_9001_controller.json", &ann),
        ("leeann_101_9002_report.pdf", b"%PDF"),
        ("ngbo_LATE_102_9003_controller-1.json", &bo),
        ("ozcy_103_9004_settings.json", &read_fixture("settings.json")),
    ]));
    let expected_error = "not a PacLab controller: it holds settings, and no trained weights";
    assert_eq!(
        canvas_rows,
        [
            "leeann_101_9001_controller.json",
            "ngbo_LATE_102_9003_controller-1.json",
            &format!("ozcy_103_9004_settings.json: {expected_error}")
        ]
    );
    let team_rows = grade_directory_and_archives(create_files(&[
        ("README.md", b"# Teams"),
        ("red/.git/old.json", &bo),
        ("red/README.md", b"# Red"),
        ("red/out/agent.json", &ann),
        ("red/out/agent.json.progress", b"\0"),
        ("red/out/experiment.json", &read_fixture("experiment.json")),
        ("red/package.json", b"{}"),
        ("teal/node_modules/paclab/a.json", &ann),
        ("teal/out/agent.json", &bo),
        ("zinc/README.md", b"# Zinc"),
    ]));
    assert_eq!(
        team_rows,
        [
            "red/out/agent.json",
            "teal/out/agent.json",
            "zinc: no controller file was found: it has README.md"
        ]
    );
}

#[test]
fn only_equal_weights_are_flagged_and_repeated_paths_count_once() {
    let cli = CliFixture::new();
    for seed in 11..=20 {
        cli.run_json(&format!("train td-mlp --seed {seed} --out {seed}.json"));
    }
    cli.write_file("copy.json", cli.read_file("11.json"));
    let rows = run_leaderboard(&cli, ". ./12.json 12.json pretrained:es-mlp");
    let flags: Vec<_> = rows.iter().filter_map(|row| row["duplicate"].as_str()).collect();
    assert_eq!(
        (rows.len(), &flags[..]),
        (12, &["same weights as ./copy.json", "same weights as ./11.json"][..])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn oversized_archive_is_rejected_in_bounded_memory() {
    let cli = CliFixture::new();
    let set_declared_size = |mut zip: Vec<u8>, size: u32| {
        let header = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let small_zip = create_zip(&create_files(&[("a.json", &[b' '; 100_000])]));
    let wrap_in_zip = |zip: Vec<u8>| create_zip(&vec![("a.zip".into(), zip)]);
    let mut many_entries = ZipWriter::new(Cursor::new(Vec::new()));
    (0..50_001).for_each(|index| {
        many_entries.add_directory(index.to_string(), SimpleFileOptions::default()).unwrap()
    });
    cli.write_file("many.zip", many_entries.finish().unwrap().into_inner());
    cli.write_file("bomb.zip", set_declared_size(small_zip.clone(), 257 << 20));
    cli.write_file("inner-bomb.zip", wrap_in_zip(set_declared_size(small_zip.clone(), 256 << 20)));
    cli.write_file("understated.zip", set_declared_size(small_zip.clone(), 10));
    cli.write_file("cut.zip", &small_zip[..60]);
    cli.write_file("nested.zip", wrap_in_zip(wrap_in_zip(small_zip)));
    std::fs::File::create(cli.get_path("large.zip")).unwrap().set_len(1 << 30).unwrap();
    for (name, expected) in [
        ("many", "has over 50,000 entries"),
        ("bomb", "unpacks to over 256 MB"),
        ("inner-bomb", "unpacks to over 256 MB"),
        ("understated", "cannot unpack the zip"),
        ("cut", "cannot unpack the zip"),
        ("nested", "nested over 2 deep"),
        ("large", "the zip is over 256 MB"),
    ] {
        let (status, _, stderr) = cli.run_with_limits(
            "ulimit -v 524288; ulimit -t 30",
            &format!("eval {name}.zip --threads 1"),
        );
        assert!(status == 1 && stderr.contains(expected), "{name}: {stderr}");
    }
}
