//! Saving and restoring of runs.

use super::support::*;
use crate::actions::Action;
use crate::library::{Entry, StoredRun};
use crate::work::trainer::State;
use paclab_lab::experiments::Study;
use paclab_lab::formats::{link, tables};
use paclab_lab::training::TrainingJob;

fn create_merge_action(page: &PageFixture) -> Action {
    let runs: Vec<StoredRun> = page.saved_runs.values().cloned().collect();
    Action::MergeStored { entry: page.saved_entry.clone().unwrap(), runs }
}

#[test]
fn corrupt_stored_run_is_retrained() {
    let link = "preset=td-mlp,es-mlp&games=300";
    let page = PageFixture::start_training(link).run_to_completion();
    let mut runs: Vec<_> = page.saved_runs.values().cloned().collect();
    runs[0].record.truncate(99);
    runs.extend([0, 7].map(|run| StoredRun { run, ..runs[1].clone() }));
    let mut reopened = PageFixture::new_idle("");
    reopened.dispatch(Action::Restore { entry: page.saved_entry.clone().unwrap(), runs });
    assert_eq!(reopened.get_view_model().games, 300.0);
    reopened.dispatch(Action::Train);
    assert_eq!(reopened.run_to_completion().export_results(), page.export_results());
}

#[test]
fn run_stored_during_final_evaluation_resumes_to_same_score() {
    let create_study = || Study::new(link::read("preset=td-mlp&games=3").unwrap());
    let (mut study, mut counts) = (create_study(), Vec::new());
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        study.finish_job(run, TrainingJob { max_seconds: 0.0, ..job }.run());
        let stored = StoredRun::of(&study, 0);
        counts.push((stored.games, study.records()[0].progress.evaluation_episodes.len()));
        study = Entry::of_study(&study).study(&[stored]).unwrap();
    }
    // The completed run reports a higher count, so that it replaces the stored one.
    assert_eq!(counts[counts.len() - 3..], [(3, 750), (3, 900), (4, 0)]);
    assert_eq!(
        tables::write_scores(&study),
        tables::write_scores(&run_study_to_completion(create_study()))
    );
}

#[test]
fn state_is_done_only_after_last_save_is_confirmed() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=200");
    page.stalled_save_count = Some(0);
    page.process_jobs(100);
    for _ in 0..page.stalled_save_count.take().unwrap() {
        assert_eq!(
            (page.get_view_model().state, &*page.get_view_model().status),
            (State::Training, "Trained; saving to the library")
        );
        page.dispatch(Action::SaveFinished);
    }
    assert_eq!(page.get_view_model().state, State::Done);
}

#[test]
fn stored_runs_are_merged_unless_restarted() {
    let link = "preset=td-mlp&games=900";
    let finished = PageFixture::start_training(link).run_to_completion();
    for (is_restarted, expected) in [(false, State::Done), (true, State::Training)] {
        let mut page = PageFixture::start_training(link);
        page.process_jobs(1);
        if is_restarted {
            page.dispatch(Action::Restart);
        }
        page.dispatch(create_merge_action(&finished));
        assert_eq!(page.get_view_model().state, expected);
        assert_eq!(page.run_to_completion().export_results(), finished.export_results());
    }
}

#[test]
fn lesson_setup_ignores_stored_runs() {
    let link = "preset=td-mlp&games=200";
    let (finished, mut page) =
        (PageFixture::start_training(link).run_to_completion(), PageFixture::new_idle(""));
    page.dispatch(Action::SetUp { link: link.into() });
    page.dispatch(create_merge_action(&finished));
    assert_eq!((page.get_view_model().state, page.get_view_model().games), (State::Idle, 0.0));
}
