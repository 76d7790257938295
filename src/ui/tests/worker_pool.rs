//! Worker timeouts, crashes and job scheduling.

use super::support::*;
use crate::actions::Action;
use crate::work::trainer::State;
use paclab_core::{AnyPolicy, EvaluationSet};
use paclab_lab::formats::controller_file::ControllerFile;

/// Drops the pending jobs and returns the time until they are reissued, rounded to 10 seconds.
fn measure_timeout_seconds(page: &mut PageFixture) -> f64 {
    let (start, dropped_jobs) = (page.clock, std::mem::take(&mut page.jobs));
    assert!(!dropped_jobs.is_empty());
    while page.jobs.is_empty() {
        page.dispatch(Action::Tick);
    }
    ((page.clock - start) / 10.0).round() * 10.0
}

#[test]
fn unresponsive_worker_is_replaced() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=200");
    page.jobs.clear();
    page.process_jobs(150);
    assert_eq!(page.get_view_model().games, 0.0);
    page.process_jobs(60);
    assert_eq!(page.get_view_model().state, State::Done);
}

#[test]
fn worker_timeout_resets_after_response() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=2000");
    page.dispatch(Action::SetWorkers { count: 1 });
    for _ in 0..3 {
        page.process_jobs(2);
        assert_eq!(measure_timeout_seconds(&mut page), 20.0);
    }
}

#[test]
fn worker_timeout_doubles_after_consecutive_timeouts() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=2000");
    page.dispatch(Action::SetWorkers { count: 1 });
    // Only the last of these timeouts is not followed by a response.
    for _ in 0..3 {
        page.process_jobs(2);
        measure_timeout_seconds(&mut page);
    }
    assert_eq!([(); 2].map(|()| measure_timeout_seconds(&mut page)), [40.0, 80.0]);
}

#[test]
fn repeated_worker_crashes_pause_training_with_message() {
    let mut page = PageFixture::start_training("preset=td-mlp&games=200");
    page.process_jobs(1);
    while let Some(worker) = page.jobs.front().map(|group| group[0].0) {
        page.dispatch(Action::WorkerCrashed { worker, message: "unreachable".into() });
    }
    assert_eq!((page.get_view_model().state, page.get_view_model().games), (State::Paused, 100.0));
    std::assert_matches!(&page.messages[..], [message] if message.contains("keep crashing (unreachable)"));
    page.dispatch(Action::Train);
    page.run_to_completion();
}

#[test]
fn sliced_evaluation_survives_crash_and_does_not_block_training() {
    let file = ControllerFile::from_run(&train_to_completion(
        "preset=td-mlp&games=5&features=pill_ahead,threat",
    ));
    let mut page = PageFixture::start_training("preset=td-mlp&games=200");
    page.dispatch(Action::FillGallery { pretrained: vec![file.write()] });
    page.process_jobs(8);
    let get_gallery_entry =
        |page: &PageFixture| page.app.gallery.text().pop().unwrap().own.unwrap();
    assert!(get_gallery_entry(&page).score.is_some() && get_gallery_entry(&page).so_far.is_some());
    assert_eq!(page.get_view_model().state, State::Done);
    page.dispatch(Action::WorkerCrashed { worker: 0, message: "unreachable".into() });
    page.process_jobs(50);
    let expected_score = EvaluationSet::standard(file.environment)
        .evaluate(&AnyPolicy::Controller(file.controller.clone()));
    assert_eq!(
        (page.app.gallery.final_score(&file), get_gallery_entry(&page).so_far),
        (Some(expected_score), None)
    );
}

#[test]
fn worker_group_result_is_unaffected_by_worker_loss() {
    let link = "preset=es-mlp&seed=7&games=1500";
    let mut page = PageFixture::new_idle(link);
    page.dispatch(Action::SetWorkers { count: 3 });
    page.process_jobs(3);
    page.dispatch(Action::Train);
    page.process_jobs(2);
    for member_index in [0, 1] {
        let worker = page.jobs[0][member_index].0;
        page.dispatch(Action::WorkerCrashed { worker, message: "killed".into() });
        assert_eq!(page.jobs.len(), 1);
        page.process_jobs(1);
    }
    page.dispatch(Action::Pause);
    page.dispatch(Action::Train);
    page.process_jobs(2);
    page.dispatch(Action::SetWorkers { count: 2 });
    let page = page.run_to_completion();
    assert_eq!(page.max_group_size, 3);
    assert_eq!(
        page.export_results(),
        PageFixture::start_training(link).run_to_completion().export_results()
    );
}
