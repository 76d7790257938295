//! Helpers for the tests in this directory.

use crate::actions::{Action, Command};
use crate::app::App;
use crate::classroom::microscope::Microscope;
use crate::library::{Entry, StoredRun};
use crate::text::page::PageText;
use crate::theme::Theme;
use crate::work::trainer::State;
use paclab_lab::experiments::Study;
use paclab_lab::formats::{link, tables};
use paclab_lab::msgpack::{from_msgpack, to_msgpack};
use paclab_lab::protocol::Job;
pub use paclab_test_support::*;
use std::collections::{BTreeMap, VecDeque};

/// Drives an `App` with synchronous calls as its workers and a map as its storage.
pub struct PageFixture {
    pub app: App,
    pub clock: f64,
    /// Pending jobs by worker group, followers first, as `(worker_index, job_id, job)`.
    pub jobs: VecDeque<Vec<(usize, u32, Job)>>,
    pub max_group_size: usize,
    pub saved_entry: Option<Entry>,
    pub saved_runs: BTreeMap<usize, StoredRun>,
    pub messages: Vec<String>,
    /// While `Some`, saves increment this count and are not confirmed.
    pub stalled_save_count: Option<usize>,
}

impl PageFixture {
    pub fn new_idle(link: &str) -> Self {
        let app = App::new(link::read(link).unwrap());
        let (jobs, saved_runs) = Default::default();
        Self {
            app,
            clock: 0.0,
            jobs,
            max_group_size: 0,
            saved_entry: None,
            saved_runs,
            messages: Vec::new(),
            stalled_save_count: None,
        }
    }

    /// Starts rate-limited training, so that every job is 100 episodes on any machine.
    pub fn start_training(link: &str) -> Self {
        let mut page = Self::new_idle(link);
        page.dispatch(Action::SetPace { pace: 1_000 });
        page.process_jobs(3);
        page.dispatch(Action::Train);
        page
    }

    pub fn dispatch(&mut self, action: Action) {
        self.clock += 0.1;
        self.app.dispatch(action, self.clock).unwrap();
        let mut group = Vec::new();
        for command in self.app.take_commands() {
            match command {
                Command::Work { worker, ticket: job_id, helps: is_follower, job } => {
                    let mut job = from_msgpack(&job).unwrap();
                    if let Job::Train(training_job, ..) = &mut job {
                        // Without a rate limit, a job runs for the minimum duration.
                        let is_rate_limited = training_job.max_episodes < u32::MAX;
                        training_job.max_seconds =
                            if is_rate_limited { f64::INFINITY } else { 0.0 };
                    }
                    group.push((worker, job_id, job));
                    self.max_group_size = self.max_group_size.max(group.len());
                    self.jobs.extend((!is_follower).then(|| std::mem::take(&mut group)));
                }
                Command::EndWorker { worker } => {
                    self.jobs.retain(|group| group.iter().all(|job| job.0 != worker))
                }
                Command::Save { entry, runs } => {
                    self.saved_entry = Some(entry);
                    self.saved_runs.extend(runs.into_iter().map(|run| (run.run, run)));
                    match &mut self.stalled_save_count {
                        Some(count) => *count += 1,
                        None => self.app.dispatch(Action::SaveFinished, self.clock).unwrap(),
                    }
                }
                Command::Tell { message } => self.messages.push(message),
                _ => {}
            }
        }
    }

    pub fn process_jobs(&mut self, job_count: usize) {
        for _ in 0..job_count {
            let Some(mut group) = self.jobs.pop_front() else {
                self.dispatch(Action::Tick);
                continue;
            };
            group.rotate_right(1);
            let (job_ids, jobs): (Vec<_>, _) = group.into_iter().map(|job| (job.1, job.2)).unzip();
            for (job_id, result) in job_ids.into_iter().zip(run_worker_group(jobs, 2)) {
                self.dispatch(Action::Answer { ticket: job_id, answer: to_msgpack(&result) });
            }
        }
    }

    pub fn run_to_completion(mut self) -> Self {
        self.process_jobs(150);
        assert_eq!(self.get_view_model().state, State::Done);
        self
    }

    pub fn get_view_model(&self) -> PageText {
        PageText::of(&self.app, Theme::LIGHT)
    }

    pub fn apply_settings(&mut self, link: &str, pinned: bool) {
        let parse_pair =
            |pair: &str| pair.split_once('=').map(|(k, v)| (k.into(), v.into())).unwrap();
        self.dispatch(Action::ApplySettings {
            pairs: link.split('&').map(parse_pair).collect(),
            pinned,
        });
    }

    /// Returns the curve and score CSV files, without timings.
    pub fn export_results(&self) -> [Vec<u8>; 2] {
        [tables::write_curves(self.app.study(), false), tables::write_scores(self.app.study())]
    }
}

pub fn dispatch_action(app: &mut App, action: Action) {
    app.dispatch(action, 0.0).unwrap();
}

pub fn advance_time(app: &mut App, seconds: u32, speed: f64) {
    for _ in 0..seconds * 50 {
        app.advance(0.02, speed);
    }
}

pub fn create_inspector(link: &str) -> Microscope {
    let study = run_study_to_completion(Study::new(link::read(link).unwrap()));
    let mut app = App::new(study.experiment().clone());
    app.stage.set_study(&study);
    app.trainer.reopen(study);
    app.dispatch(Action::Watch { player: app.stage.lanes()[0].key.clone() }, 0.0).unwrap();
    Microscope::of(&app)
}
