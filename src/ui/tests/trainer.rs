//! Pausing, resuming and pinning of training.

use super::support::*;
use crate::actions::Action;
use crate::work::trainer::State;
use paclab_lab::formats::controller_file::ControllerFile;

#[test]
fn pause_and_resume_do_not_change_result() {
    let link = "preset=es-mlp&seed=7&games=900";
    let mut page = PageFixture::start_training(link);
    page.process_jobs(2);
    page.dispatch(Action::Pause);
    page.process_jobs(9);
    assert_eq!((page.get_view_model().state, page.get_view_model().games), (State::Paused, 200.0));
    page.dispatch(Action::Train);
    assert_eq!(
        page.run_to_completion().app.stage.downloadable(),
        Some(&ControllerFile::from_run(&train_to_completion(link)))
    );
}

#[test]
fn worker_count_crashes_and_reloads_do_not_change_result() {
    let link = "preset=td-table,darwinian&runs=2&games=300";
    let baseline = PageFixture::start_training(link).run_to_completion().export_results();
    for count in [1, 8] {
        let mut page = PageFixture::start_training(link);
        page.dispatch(Action::SetWorkers { count });
        page.process_jobs(3);
        page.dispatch(Action::WorkerCrashed { worker: 0, message: "unreachable".into() });
        page.process_jobs(3);
        page.dispatch(Action::SaveNow);

        let mut reloaded = PageFixture::new_idle(link);
        let (entry, runs) =
            (page.saved_entry.clone().unwrap(), page.saved_runs.values().cloned().collect());
        reloaded.dispatch(Action::Restore { entry, runs });
        assert_eq!(
            (reloaded.get_view_model().state, reloaded.get_view_model().games),
            (State::Paused, page.get_view_model().games)
        );
        assert!((1.0..1_200.0).contains(&page.get_view_model().games));
        reloaded.dispatch(Action::Train);
        assert_eq!(
            [
                reloaded.run_to_completion().export_results(),
                page.run_to_completion().export_results()
            ],
            [baseline.clone(), baseline.clone()]
        );
    }
}

#[test]
fn diverged_run_reports_error_and_other_run_continues() {
    let page =
        PageFixture::start_training("preset=td-mlp,es-mlp&games=300&alpha=10&td-mlp.output=linear")
            .run_to_completion();
    let [td, es] = &page.get_view_model().lanes[..] else { panic!() };
    assert!(td.has_failed && td.note.contains("diverged") && td.score.is_empty());
    assert!(!es.has_failed && es.basis == "1,000 fresh games");
    assert!(page.app.stage.downloadable().unwrap().name.starts_with("es-mlp"));
}

#[test]
fn pinned_condition_is_not_retrained() {
    let mut page =
        PageFixture::start_training("preset=td-mlp&runs=2&games=200").run_to_completion();
    let pinned = page.app.study().get_condition_records(0).to_vec();
    page.apply_settings("preset=td-mlp&runs=2&games=200&alpha=0.01", true);
    assert_eq!(page.app.experiment().labels(), ["TD network, alpha 0.2", "TD network, alpha 0.01"]);
    assert_eq!((page.get_view_model().state, page.get_view_model().games), (State::Idle, 400.0));
    page.dispatch(Action::Train);
    let page = page.run_to_completion();
    assert_eq!(page.app.study().get_condition_records(0), pinned);
    let sweep_page =
        PageFixture::start_training("preset=td-mlp&runs=2&games=200&sweep.alpha=0.2,0.01")
            .run_to_completion();
    assert_eq!(page.export_results(), sweep_page.export_results());
    assert_eq!((page.saved_runs.len(), page.saved_entry.unwrap().progress), (4, 1.0));
}

#[test]
fn pinning_is_rejected_if_pinned_results_would_be_lost() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=200").run_to_completion();
    for (key, value) in [("games", "300"), ("seed", "2"), ("runs", "3")] {
        let mut pairs = std::collections::BTreeMap::from([
            ("preset", "td-mlp"),
            ("games", "200"),
            ("alpha", "0.1"),
        ]);
        pairs.insert(key, value);
        let pairs = pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
        let result = page.app.dispatch(Action::ApplySettings { pairs, pinned: true }, page.clock);
        assert_error_contains(result, &format!("{key}: the pinned results would be lost"));
    }
    assert_eq!(page.get_view_model().state, State::Done);
}
