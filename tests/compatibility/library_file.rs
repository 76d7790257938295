//! Version 1 library and grading files.

use paclab_lab::formats::grading_file;
use paclab_test_support::*;
use paclab_ui::library::EntryKind;
use paclab_ui::library_file::LibraryFile;

#[test]
fn version_1_library_loads_and_truncated_file_is_rejected() {
    let bytes = read_fixture("library.paclab");
    let LibraryFile { entries, attempts, draft } = LibraryFile::read(&bytes).unwrap();
    let find_entry = |kind| entries.iter().find(|exported| exported.entry.kind == kind).unwrap();
    let experiment = find_entry(EntryKind::Experiment);
    assert_eq!(experiment.entry.study(&experiment.runs).unwrap().count_unfinished_runs(), 0);
    assert_eq!(find_entry(EntryKind::Controller).entry.controller().unwrap().name, "Mine");
    assert_eq!(find_entry(EntryKind::Marking).entry.text.as_bytes(), read_fixture("marking.json"));
    assert_eq!(
        (attempts.as_bytes(), draft.as_bytes()),
        (read_fixture("attempts.txt").trim_ascii(), &read_fixture("editor-draft.json")[..])
    );
    assert_error_contains(LibraryFile::read(&bytes[..bytes.len() - 1]), "cut short or damaged");
}

#[test]
fn version_1_grading_file_loads() {
    let (config, files) =
        grading_file::read(str::from_utf8(&read_fixture("marking.json")).unwrap()).unwrap();
    assert_eq!(
        (config.seed, config.games, config.environment.describe_rules()),
        (4242, 20, "changed rules (2 lives)".into())
    );
    let states: Vec<_> = files
        .iter()
        .map(|file| (&*file.path, file.controller.is_ok(), file.score.is_some()))
        .collect();
    assert_eq!(states, [("ann.json", true, true), ("bo.json", false, false)]);
}
