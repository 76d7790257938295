//! Opening of files and editing of the experiment.

use super::support::*;
use crate::actions::Action;
use crate::work::trainer::State;
use paclab_lab::formats::link;

#[test]
fn invalid_input_does_not_change_state() {
    let mut page = PageFixture::start_training("games=900");
    page.process_jobs(3);
    let before = format!("{:?}", page.get_view_model());
    assert_error_contains(page.app.open("{"), "cut short");
    assert_error_contains(
        page.app.open(r#"{"format": "paclab-experiment", "version": 1}"#),
        "conditions: missing",
    );
    for action in [
        Action::FollowLink { link: "seed=-1".into() },
        Action::Set { key: "seed".into(), value: "abc".into() },
        Action::ApplySettings { pairs: vec![("seed".into(), String::new())], pinned: false },
    ] {
        assert_error_contains(page.app.dispatch(action, page.clock), "seed: must be");
    }
    assert_eq!(
        (format!("{:?}", page.get_view_model()), page.app.take_commands()),
        (before, vec![])
    );
}

#[test]
fn renaming_does_not_interrupt_training() {
    let link = "preset=td-mlp&games=2000";
    let mut page = PageFixture::start_training(link);
    page.process_jobs(2);
    for names in ["name=First", "name=First&1.name=Mine"] {
        page.apply_settings(&format!("{link}&{names}"), false);
        assert_eq!(
            (page.get_view_model().state, page.get_view_model().games > 0.0),
            (State::Training, true)
        );
    }
    page.dispatch(Action::RenameEntry { id: page.app.id.clone(), name: "Second".into() });
    assert_eq!(
        (page.get_view_model().state, &*page.app.experiment().title()),
        (State::Training, "Second")
    );
}

#[test]
fn figure_is_restored_with_its_run_count() {
    let mut page = PageFixture::new_idle("figure=burrow-3");
    let figures = ["1", "20"].map(|runs| {
        page.dispatch(Action::Set { key: "runs".into(), value: runs.into() });
        page.app.experiment().figure().map(|figure| figure.id)
    });
    assert_eq!(figures, [None, Some("burrow-3")]);
}

#[test]
fn opens_settings_file_and_link_files() {
    let mut page = PageFixture::new_idle("");
    page.app.open(r#"{"preset": "td-mlp", "seed": 3}"#).unwrap();
    assert_eq!(page.app.experiment(), &link::read("preset=td-mlp&seed=3").unwrap());
    page.app.open("\u{feff}https://example.org/#preset=es-mlp\r\n").unwrap();
    assert_eq!(page.app.experiment(), &link::read("preset=es-mlp").unwrap());
    let file = load_pretrained("champion");
    page.app
        .open(&format!("https://example.org/#{}\n", link::write_controller(&file).unwrap()))
        .unwrap();
    assert_eq!(page.app.stage.downloadable(), Some(&file));
}
