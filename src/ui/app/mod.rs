//! The page's state: the study, the boards, and what the page must do next.

mod act;
mod library;
mod navigation;

use super::actions::{Action, Command};
use super::board::tour::Stop;
use super::gallery::Gallery;
use super::homework::Homework;
use super::library::Entry;
use super::stage::Stage;
use super::work::errands::{Errand, Outsider};
use super::work::trainer::{State, Trainer};
use paclab_core::environments::Baseline;
use paclab_core::training::FitReport;
use paclab_core::{EnvironmentId, EvaluationSummary, Result};
use paclab_lab::experiments::{Experiment, Study};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::document::Document;
use paclab_lab::formats::human_episodes::HumanEpisodes;
use paclab_lab::formats::progress_file;

/// While training, the charts and tables are made again no more often than this, plus a little for
/// each run, so that drawing leaves the cores to the workers.
const REDRAW_SECONDS: f64 = 0.1;
const REDRAW_SECONDS_PER_RUN: f64 = 0.003;
const OPENED_TITLE: &str = "Opened";

#[derive(Debug)]
pub struct App {
    pub trainer: Trainer,
    pub stage: Stage,
    pub attempts: HumanEpisodes,
    pub gallery: Gallery,
    pub homework: Homework,
    /// Empty unless all conditions play the same maze.
    pub baselines: Vec<(Baseline, EvaluationSummary)>,
    /// The library's names for the experiment on show, and for any opened controller.
    pub id: String,
    pub opened_id: Option<String>,
    /// Grows when the charts and tables are to be made again.
    pub revision: u32,
    /// Whether an answer to `Command::LoadExperiment` is still to be merged.
    accepts_stored_runs: bool,
    pending_save_count: usize,
    has_news: bool,
    redrawn_at: f64,
    clock: f64,
    commands: Vec<Command>,
}

impl App {
    pub fn new(experiment: Experiment) -> Self {
        let study = Study::new(experiment);
        let mut app = Self {
            stage: Stage::new(&study),
            id: progress_file::compute_id(study.experiment()),
            attempts: HumanEpisodes::read(
                "",
                study.experiment().first_config().environment_config(),
            ),
            trainer: Trainer::new(study),
            gallery: Gallery::default(),
            homework: Homework::default(),
            baselines: Vec::new(),
            opened_id: None,
            revision: 0,
            accepts_stored_runs: true,
            pending_save_count: 0,
            has_news: false,
            redrawn_at: 0.0,
            clock: 0.0,
            commands: Vec::new(),
        };
        app.measure_baselines();
        app
    }

    pub fn study(&self) -> &Study {
        &self.trainer.study
    }

    pub fn experiment(&self) -> &Experiment {
        self.study().experiment()
    }

    pub fn watched_run(&self) -> Option<usize> {
        Some(self.stage.lane(&self.stage.watched)?.pick?.run)
    }

    /// How the watched run's networks last trained.
    pub fn training(&self) -> Option<&FitReport> {
        self.study().records()[self.watched_run()?].progress.fit_report.as_ref()
    }

    /// Moves the boards on. Returns whether that has left something to show or to save.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> bool {
        self.stage.advance(seconds, speed) | self.keep_attempt()
    }

    fn keep_attempt(&mut self) -> bool {
        let recording = self.stage.take_attempt();
        recording.inspect(|recording| self.change_attempts(|all| all.add(recording))).is_some()
    }

    fn change_attempts(&mut self, change: impl FnOnce(&mut HumanEpisodes)) {
        change(&mut self.attempts);
        self.commands.push(Command::SaveAttempts { text: self.attempts.write() });
        self.revision += 1;
    }

    /// `now` is in seconds, on any steady clock.
    pub fn dispatch(&mut self, action: Action, now: f64) -> Result<()> {
        self.trainer.pass_time(now - std::mem::replace(&mut self.clock, now));
        // A worker is waiting for its next job.
        let is_answer = matches!(action, Action::Answer { .. });
        self.act(action)?;
        self.keep_attempt();
        let runs = self.experiment().run_count() as f64;
        let is_due = now - self.redrawn_at >= REDRAW_SECONDS + REDRAW_SECONDS_PER_RUN * runs;
        let is_training = self.trainer.state == State::Training;
        if self.has_news && (!is_training || (is_due && !is_answer)) {
            self.has_news = !self.stage.follow(&self.trainer.study, is_training);
            (self.revision, self.redrawn_at) = (self.revision + 1, now);
        }
        Ok(())
    }

    /// An experiment, a link to one or a settings file is set up. A controller is played and
    /// measured, beside whatever is training, and goes into the library.
    pub fn open(&mut self, text: &str) -> Result<()> {
        let file = match Document::read(text)? {
            Document::Controller(file) => *file,
            other => return self.navigate(&other.into_builder()?),
        };
        let entry = Entry::of_controller(&file);
        self.open_controller(file, OPENED_TITLE, Some(entry.id.clone()));
        self.commands.push(Command::Save { entry, runs: Vec::new() });
        Ok(())
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        self.save_marking(false);
        let mut commands = self.trainer.take_commands();
        commands.append(&mut self.commands);
        self.pending_save_count +=
            commands.iter().filter(|command| matches!(command, Command::Save { .. })).count();
        self.trainer.is_saving_result &= self.pending_save_count > 0;
        commands
    }

    fn save_marking(&mut self, is_forced: bool) {
        let entry = self.homework.take_unsaved_entry(is_forced);
        self.commands.extend(entry.map(|entry| Command::Save { entry, runs: Vec::new() }));
    }

    /// The `id` is the library's, if that holds it.
    fn open_controller(&mut self, file: ControllerFile, title: &str, id: Option<String>) {
        let known = self.gallery.final_score(&file);
        self.trainer.measure(Outsider::Opened, known.is_none().then(|| Errand::of_file(&file)));
        self.stage.open(&self.trainer.study, file, title);
        known.into_iter().for_each(|score| self.stage.score_opened(score));
        (self.opened_id, self.revision) = (id, self.revision + 1);
    }

    fn show(&mut self, study: Study, put: fn(&mut Trainer, Study)) {
        let old_world = self.experiment().environment();
        put(&mut self.trainer, study);
        self.accepts_stored_runs = false;
        self.stage.set_study(&self.trainer.study);
        (self.id, self.revision) =
            (progress_file::compute_id(self.experiment()), self.revision + 1);
        if self.experiment().environment() != old_world {
            self.measure_baselines();
        }
        let world = self.experiment().first_config().environment_config();
        if world != self.attempts.environment() {
            self.attempts = HumanEpisodes::read(&self.attempts.write(), world);
        }
    }

    fn clear(&mut self) {
        self.show(Study::new(self.experiment().clone()), Trainer::replace);
    }

    fn restart(&mut self) {
        let watched = self.stage.watched.clone();
        self.clear();
        self.stage.watch_learner(&self.trainer.study, &watched);
        self.train();
    }

    fn train(&mut self) {
        if matches!(self.trainer.state, State::Idle | State::Done) && !self.stage.is_playing() {
            let watched = self.stage.watched.clone();
            self.stage.watch_learner(&self.trainer.study, &watched);
            // Many runs are for their results, and one for its story.
            let is_story = self.experiment().runs_per_condition() == 1;
            self.stage.go_to(if is_story { Stop::Samples } else { Stop::Agent }, is_story);
        }
        self.trainer.start();
    }

    fn measure_baselines(&mut self) {
        self.baselines.clear();
        for &baseline in EnvironmentId::ALL.iter().flat_map(|id| id.spec().baselines) {
            let world = self.experiment().environment();
            let world = world.filter(|world| world.id().spec().baselines.contains(&baseline));
            let errand = world.map(|world| Errand::of_baseline(baseline, world));
            self.trainer.measure(Outsider::Baseline(baseline), errand);
        }
    }
}
