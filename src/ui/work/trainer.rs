//! Runs a study on the page's workers.

use super::backlog::Backlog;
use super::errands::{Errand, Errands, Outsider};
use super::pace::Pace;
use super::pool::Pool;
use crate::actions::Command;
use paclab_core::{EvaluationSummary, Result};
use paclab_lab::experiments::Study;
use paclab_lab::msgpack::from_msgpack;
use paclab_lab::protocol::{Job, JobResult};
use paclab_lab::training::JobReport;
use serde::Serialize;

/// With no answer from any worker in between.
const MOST_CRASHES: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum State {
    Idle,
    Training,
    Paused,
    Done,
}

/// What an answer has changed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    Run,
    /// Over the games so far.
    Score(Outsider, EvaluationSummary),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Purpose {
    Run(usize),
    /// With the slice's first game.
    Errand(Outsider, u32),
}

#[derive(Debug)]
pub struct Trainer {
    pub study: Study,
    pub state: State,
    /// Time spent training since the study was set up or opened, without pauses.
    pub seconds: f64,
    /// Whether that time covers all of the study's work.
    pub is_one_sitting: bool,
    /// Whether the library holds the study.
    pub is_kept: bool,
    /// The last run has ended, and the library is yet to confirm its saves.
    pub is_saving_result: bool,
    pool: Pool<Purpose>,
    /// Leaders' reports, by run, that wait for their helpers to be free too.
    reports: Vec<(usize, JobReport)>,
    errands: Errands,
    pace: Pace,
    /// The clock and the work left when the present speed began.
    timed_from: (f64, u64),
    backlog: Backlog,
    crashes: u32,
}

impl Trainer {
    pub fn new(study: Study) -> Self {
        Self {
            study,
            state: State::Idle,
            seconds: 0.0,
            is_one_sitting: true,
            is_kept: false,
            is_saving_result: false,
            pool: Pool::new(2),
            reports: Vec::new(),
            errands: Errands::default(),
            pace: Pace::default(),
            timed_from: (0.0, 0),
            backlog: Backlog::default(),
            crashes: 0,
        }
    }

    /// Saves the present study, and puts another in its place.
    pub fn replace(&mut self, study: Study) {
        self.pause();
        self.state = if study.count_unfinished_runs() == 0 { State::Done } else { State::Idle };
        (self.study, self.seconds, self.backlog, self.is_kept) =
            (study, 0.0, Backlog::default(), false);
        (self.is_one_sitting, self.is_saving_result) = (self.study.episode_count() == 0, false);
        if !self.is_one_sitting {
            self.keep();
        }
    }

    /// As `replace`, for a study that comes from the library.
    pub fn reopen(&mut self, study: Study) {
        self.replace(Study::new(study.experiment().clone()));
        self.state = if study.count_unfinished_runs() == 0 { State::Done } else { State::Paused };
        (self.study, self.is_kept, self.is_one_sitting) = (study, true, false);
    }

    /// Takes any runs that are further on in `stored`, the library's copy of the study. Returns
    /// whether there were any.
    pub fn merge(&mut self, stored: &Study) -> bool {
        let mut pairs = self.study.records().iter().zip(stored.records());
        if !pairs.any(|(own, other)| other.progress_rank() > own.progress_rank()) {
            return false;
        }
        let was_training = self.state == State::Training;
        self.pause();
        self.study.merge_matching_runs(stored);
        self.state =
            if self.study.count_unfinished_runs() == 0 { State::Done } else { State::Paused };
        (self.is_kept, self.is_one_sitting) = (true, false);
        if was_training {
            self.start();
        }
        true
    }

    /// The state for the user, to whom done means saved.
    pub fn get_visible_state(&self) -> State {
        if self.is_saving_result { State::Training } else { self.state }
    }

    pub fn start(&mut self) {
        if self.study.count_unfinished_runs() > 0 {
            (self.state, self.crashes) = (State::Training, 0);
            self.change_speed();
            self.keep();
        }
    }

    /// Shifts that are out are given up, so that a paused page stands still.
    pub fn pause(&mut self) {
        if self.state == State::Training {
            self.state = State::Paused;
        }
        let withdrawn = self.pool.withdraw(|purpose| matches!(purpose, Purpose::Run(..)));
        self.take_back(withdrawn);
        self.save();
    }

    pub fn set_pace(&mut self, pace: u32) {
        self.pace.games = pace;
        self.change_speed();
    }

    pub fn set_workers(&mut self, count: usize) {
        let lost = self.pool.resize(count);
        self.take_back(lost);
        self.change_speed();
    }

    pub fn workers(&self) -> usize {
        self.pool.size()
    }

    fn change_speed(&mut self) {
        self.pace.refill(self.conditions());
        self.timed_from = (self.seconds, self.study.count_remaining_episodes());
    }

    fn conditions(&self) -> f64 {
        self.study.experiment().conditions().len() as f64
    }

    /// None until there is enough to go on.
    pub fn seconds_left(&self) -> Option<f64> {
        if self.pace.is_slow() {
            let games = (self.study.budget() - self.study.episode_count()) as f64;
            return Some(games / f64::from(self.pace.games) / self.conditions());
        }
        let ((began, work), left) = (self.timed_from, self.study.count_remaining_episodes());
        let (seconds, done) = (self.seconds - began, work.saturating_sub(left));
        (seconds >= 1.0 && done > 0).then(|| seconds * left as f64 / done as f64)
    }

    /// Has `who` scored, in place of any earlier request; with no `errand`, only drops that.
    pub fn measure(&mut self, who: Outsider, errand: Option<Errand>) {
        self.pool.withdraw(|purpose| matches!(purpose, Purpose::Errand(other, _) if *other == who));
        self.errands.replace(who, errand);
    }

    pub fn pass_time(&mut self, seconds: f64) {
        if self.state == State::Training {
            self.seconds += seconds;
            self.pace.earn(seconds, self.conditions());
        }
        let lost = self.pool.wait(seconds);
        self.take_back(lost);
    }

    pub fn receive(&mut self, ticket: u32, answer: &[u8]) -> Result<Option<News>> {
        let answer: JobResult = from_msgpack(answer)?;
        self.crashes = 0;
        Ok(match (self.pool.answered(ticket), answer) {
            (Some(Purpose::Run(run)), answer) => {
                if let JobResult::Trained(report) = answer {
                    self.reports.push((run, *report));
                }
                let is_all_in = self.pool.count(|&purpose| purpose == Purpose::Run(run)) == 0;
                let ready = self.reports.extract_if(.., |(own, _)| is_all_in && *own == run).next();
                let Some((_, report)) = ready else { return Ok(None) };
                let played = report.progress.episode_count
                    - self.study.records()[run].progress.episode_count;
                self.pace.settle(played);
                self.study.finish_job(run, report);
                self.backlog.add(run);
                if self.study.count_unfinished_runs() == 0 {
                    (self.state, self.is_saving_result) = (State::Done, true);
                }
                Some(News::Run)
            }
            (Some(Purpose::Errand(who, first)), JobResult::Evaluated(games)) => {
                self.errands.finish(who, first, games).map(|score| News::Score(who, score))
            }
            _ => None,
        })
    }

    /// Its jobs are done again by a new worker, unless that keeps happening.
    pub fn lose_worker(&mut self, worker: usize, cause: &str) {
        let lost = self.pool.end(worker);
        self.take_back(lost);
        self.crashes += 1;
        if self.crashes == MOST_CRASHES {
            self.pause();
            let message = format!(
                "The workers keep crashing ({cause}). Nothing is lost: press Train to try again."
            );
            self.pool.commands.push(Command::Tell { message });
        }
    }

    fn take_back(&mut self, lost: Vec<Purpose>) {
        for purpose in lost {
            match purpose {
                Purpose::Run(run) => {
                    self.reports.retain(|(own, _)| *own != run);
                    self.study.release_job(run);
                }
                Purpose::Errand(who, first) => self.errands.take_back(who, first),
            }
        }
    }

    /// Whether anything is waiting on the clock.
    pub fn is_busy(&self) -> bool {
        self.state == State::Training || self.pool.is_busy()
    }

    /// Hands out work, saves if it is time to, and returns what the page must do for that.
    pub fn take_commands(&mut self) -> Vec<Command> {
        // A second job spares a worker the wait for the page, but near the end it would leave
        // runs queued behind each other while other workers idle.
        let depth = if self.study.count_unfinished_runs() > 2 * self.pool.size() { 2 } else { 1 };
        while self.crashes < MOST_CRASHES
            && self.pool.has_room(depth)
            && let Some((purpose, jobs)) = self.next_jobs()
        {
            self.pool.send(purpose, jobs);
        }
        self.save_backlog(self.state == State::Training);
        std::mem::take(&mut self.pool.commands)
    }

    /// Errands come first, but leave half of the workers to training.
    fn next_jobs(&mut self) -> Option<(Purpose, Vec<Job>)> {
        let out = self.pool.count(|purpose| matches!(purpose, Purpose::Errand(..)));
        let shift = (2 * out >= self.pool.size()).then(|| self.next_shift()).flatten();
        shift.or_else(|| self.next_slice()).or_else(|| self.next_shift())
    }

    fn next_slice(&mut self) -> Option<(Purpose, Vec<Job>)> {
        self.errands.next_slice().map(|(who, first, job)| (Purpose::Errand(who, first), vec![job]))
    }

    /// A job for each worker in its crew.
    fn next_shift(&mut self) -> Option<(Purpose, Vec<Job>)> {
        let games = self.pace.allowance().filter(|_| self.state == State::Training)?;
        let (run, shift) = self.study.issue_next_job(games)?;
        self.pace.spend();
        let idle = if self.pace.is_slow() { 1 } else { self.pool.idle_workers().max(1) };
        let size = self.study.get_group_size(run, self.pool.size()).min(idle);
        let job = |place| Job::Train(Box::new(shift.clone()), place, size);
        Some((Purpose::Run(run), (0..size).map(job).collect()))
    }

    pub fn keep(&mut self) {
        if !self.is_kept {
            self.is_kept = true;
            let records = self.study.records().iter().enumerate();
            records
                .filter(|(_, r)| r.progress.episode_count > 0)
                .for_each(|(run, _)| self.backlog.add(run));
        }
    }

    pub fn save(&mut self) {
        self.save_backlog(false);
    }

    fn save_backlog(&mut self, is_training: bool) {
        if self.is_kept {
            self.pool.commands.extend(self.backlog.save(&self.study, self.seconds, is_training));
        }
    }
}
