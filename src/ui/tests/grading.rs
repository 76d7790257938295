//! Grading of submissions on the page.

use super::support::*;
use crate::actions::Action;
use crate::app::App;
use crate::text::homework::HomeworkViewModel;
use paclab_lab::formats::submissions::SubmittedFile;

#[test]
fn grading_replaces_duplicate_path_and_restores_scores() {
    let mut page = PageFixture::new_idle("");
    page.dispatch(Action::BeginMarking { seed: 77, pretrained: Vec::new() });
    let mut add_submissions = |files: &[(&str, &str)]| {
        let files = files.iter().map(|&(path, preset)| SubmittedFile {
            root_index: 0,
            full_path: path.into(),
            path: path.into(),
            controller: Ok(load_pretrained(preset)),
        });
        let App { homework, trainer, .. } = &mut page.app;
        homework.add(files.collect(), trainer).unwrap()
    };
    assert!(
        add_submissions(&[("a", "es-mlp"), ("a", "td-mlp"), ("b", "td-mlp"), ("c", "car-es")])
            .is_empty()
    );
    assert_eq!(add_submissions(&[("a", "es-mlp"), ("b", "td-table")]), ["b"]);
    page.dispatch(Action::RemoveSubmission { id: 3 });
    page.process_jobs(20);
    let get_rows_and_status = |page: &PageFixture| {
        let HomeworkViewModel { rows, status, .. } = HomeworkViewModel::new(&page.app.homework);
        (rows.into_iter().map(|row| (row.source, row.score)).collect::<Vec<_>>(), status)
    };
    let (rows, status) = get_rows_and_status(&page);
    assert_eq!(rows.iter().map(|row| &row.0).collect::<Vec<_>>(), ["a", "b", "a (2)"]);
    assert!(status.starts_with("3 files ranked on 200 games each, seed 77; 0 flagged"), "{status}");

    let mut reloaded = PageFixture::new_idle("preset=rationality");
    reloaded
        .dispatch(Action::Restore { entry: page.saved_entry.clone().unwrap(), runs: Vec::new() });
    reloaded.dispatch(Action::BeginMarking { seed: 5, pretrained: Vec::new() });
    assert_eq!(get_rows_and_status(&reloaded), (rows, status));
}
