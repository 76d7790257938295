//! The controllers on show, and who plays on the one or two boards.

pub mod lane;
mod person;

use super::board::pilot::Pilot;
use super::board::tour::{Stop, Tour};
use super::board::watch::Watch;
use super::stage::lane::{BESIDE, Lane, OPENED, Pick};
use crate::board::tour::get_rationality;
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::{AnyPolicy, EvaluationSummary};
use paclab_lab::experiments::Study;
use paclab_lab::figures::ChartType;
use paclab_lab::formats::controller_file::ControllerFile;
pub use person::Race;

/// With more conditions than this, only the watched one has its surface on show.
const MOST_SURFACES: usize = 3;

#[derive(Debug)]
pub struct Stage {
    /// One for each condition, then any opened file.
    lanes: Vec<Lane>,
    /// The key of a lane, the name of a baseline, or the person's.
    pub watched: String,
    pub watch: Watch,
    pub beside: Option<Beside>,
    /// While a run of the rationality agent is watched.
    pub tour: Option<Tour>,
    pub race: Race,
    /// Until the user picks a run, a figure of best runs follows those.
    follows_best: bool,
    revision: u32,
}

/// A player who was being watched, kept as it was on a second board.
#[derive(Debug)]
pub struct Beside {
    pub description: String,
    /// None for a baseline.
    pub lane: Option<Lane>,
    pub watch: Watch,
}

fn of_rule(name: &str) -> String {
    format!("A fixed rule, “{name}”")
}

impl Stage {
    pub fn new(study: &Study) -> Self {
        let lane = Lane::of_run(study, Pick { run: 0, point: None }, None, 0);
        let watch =
            Watch::new(AnyPolicy::Controller(lane.file.controller), lane.file.environment, 0);
        let (lanes, watched) = (Vec::new(), String::new());
        let (beside, tour, race) = (None, None, Race::default());
        let mut stage =
            Self { lanes, watched, watch, beside, tour, race, follows_best: false, revision: 0 };
        stage.set_study(study);
        stage
    }

    /// Shows each condition's first run. An opened file stays.
    pub fn set_study(&mut self, study: &Study) {
        let experiment = study.experiment();
        let opened = self.lanes.pop().filter(Lane::is_file);
        self.follows_best = experiment.chart_type() == ChartType::BestSurfaces;
        self.revision += 1;
        let lane = |condition| {
            let best = study.find_best_run(condition).filter(|_| self.follows_best);
            let run = best.unwrap_or(experiment.get_run_indices(condition).start);
            Lane::of_run(study, Pick { run, point: None }, None, self.revision)
        };
        self.lanes = (0..experiment.conditions().len()).map(lane).chain(opened).collect();
        self.beside = None;
        self.watch_first(study);
    }

    /// The best fixed rule, unless there is something better to see before training.
    pub fn watch_first(&mut self, study: &Study) {
        let (first, rule) =
            (&self.lanes[0], study.experiment().environment_id().spec().baselines.last());
        let rule = rule.filter(|_| get_rationality(study.experiment().first_config()).is_none());
        self.start_watching(study, &rule.map_or(first.key.clone(), |rule| rule.name.into()));
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn lane(&self, key: &str) -> Option<&Lane> {
        let beside = self.beside.as_ref().and_then(|beside| beside.lane.as_ref());
        self.lanes.iter().chain(beside).find(|lane| lane.key == key)
    }

    /// The board whose game is marked on a lane's surface.
    pub fn watch_for(&self, lane: &Lane) -> &Watch {
        self.beside
            .as_ref()
            .filter(|_| lane.key == BESIDE)
            .map_or(&self.watch, |beside| &beside.watch)
    }

    /// The lanes whose surfaces are on show.
    pub fn shown(&self) -> Vec<&Lane> {
        let watched = self.lane(&self.watched);
        let is_wide = |lane: &&Lane| lane.is_wide() && (lane.is_file() || self.beside.is_some());
        if let Some(lane) = watched.filter(is_wide) {
            return vec![lane];
        }
        if self.beside.is_some() && !self.is_playing() {
            return watched.into_iter().chain(self.lane(BESIDE)).collect();
        }
        let conditions = self.lanes.iter().filter(|lane| !lane.is_file()).count();
        let one = watched.filter(|lane| !lane.is_file()).unwrap_or(&self.lanes[0]);
        let all_fit =
            conditions <= MOST_SURFACES && !self.lanes[..conditions].iter().any(Lane::is_wide);
        let is_shown = |lane: &&Lane| all_fit || lane.is_file() || lane.key == one.key;
        self.lanes.iter().filter(is_shown).collect()
    }

    /// The watched controller; or else one that has learned from the user's games, or the last that
    /// has learned anything.
    pub fn downloadable(&self) -> Option<&ControllerFile> {
        let has_own_games =
            |lane: &&Lane| lane.file.run_config.as_ref().is_some_and(|s| s.has_demonstrations());
        let lanes =
            self.lane(&self.watched).into_iter().chain(self.lanes.iter().find(has_own_games));
        let lanes = lanes.chain(self.lanes.iter().rev());
        lanes.filter(|lane| lane.has_learned()).map(|lane| &lane.file).next()
    }

    pub fn description(&self) -> String {
        match (&self.watch.pilot, &self.tour) {
            (Pilot::Person(_), _) => "You".into(),
            (Pilot::Replay(_, place), Some(tour)) => {
                let whose = if get_rationality(&tour.settings)
                    .is_some_and(|c| *place < c.demonstrations.len())
                {
                    "Your"
                } else {
                    "Random"
                };
                format!("{whose} game {}, to learn from", place + 1)
            }
            _ => self.lane(&self.watched).map_or_else(|| of_rule(&self.watched), Lane::description),
        }
    }

    /// Catches up with the runs that have advanced. A finished one is surveyed at length, so in a
    /// hurry it stops after the first of those. Returns whether it has got through them all.
    pub fn follow(&mut self, study: &Study, is_hurried: bool) -> bool {
        (0..study.experiment().conditions().len()).all(|condition| {
            let revision = self.revision;
            self.follow_condition(study, condition);
            !(is_hurried && self.revision > revision && self.lanes[condition].outcome.is_some())
        })
    }

    fn follow_condition(&mut self, study: &Study, condition: usize) {
        let lane = &self.lanes[condition];
        let best = study.find_best_run(condition).filter(|_| self.follows_best);
        let Some(pick) = best.map(|run| Pick { run, point: None }).or(lane.pick) else { return };
        if lane.pick != Some(pick) || pick.shows(study) != (lane.point, lane.outcome.clone()) {
            self.show(study, pick);
            let lane = &self.lanes[condition];
            if lane.key == self.watched {
                self.watch.hand_over(AnyPolicy::Controller(lane.controller().clone()));
            }
        }
    }

    fn show(&mut self, study: &Study, pick: Pick) -> String {
        let lane = &mut self.lanes[study.experiment().locate_run(pick.run).0];
        self.revision += 1;
        *lane = Lane::of_run(study, pick, Some(lane), self.revision);
        lane.key.clone()
    }

    pub fn watch_run(&mut self, study: &Study, pick: Pick) {
        if pick.run < study.records().len() {
            self.follows_best = false;
            let key = self.show(study, pick);
            self.start_watching(study, &key);
        }
    }

    pub fn watch_snapshot(&mut self, study: &Study, index: usize) {
        let Some(Pick { run, .. }) = self.lane(&self.watched).and_then(|lane| lane.pick) else {
            return;
        };
        let earlier = study.records()[run].snapshots.split_last().map_or(&[][..], |(_, rest)| rest);
        self.watch_run(
            study,
            Pick { run, point: earlier.get(index).map(|snapshot| snapshot.point_index) },
        );
    }

    /// As training starts: watches `key` if it is a condition's, and otherwise the one that learns
    /// from the user's games, or the last.
    pub fn watch_learner(&mut self, study: &Study, key: &str) {
        let mut keys = self.lanes.iter().filter(|lane| !lane.is_file()).map(|lane| &lane.key);
        let mut conditions = study.experiment().conditions().iter();
        let own_key = conditions
            .position(|c| c.config.has_demonstrations())
            .map(|index| &self.lanes[index].key);
        let key =
            keys.clone().find(|other| *other == key).or(own_key).or(keys.next_back()).cloned();
        self.start_watching(study, &key.unwrap_or_default());
    }

    /// Every player starts on the same game, so that they can be compared.
    pub fn start_watching(&mut self, study: &Study, key: &str) {
        let shared = study.experiment().first_config();
        let (world, rule) =
            (shared.environment_config(), shared.preset.environment.find_baseline(key).ok());
        let lane = self.lanes.iter().find(|lane| lane.key == key).unwrap_or(&self.lanes[0]);
        let (key, player, world) = match rule {
            Some(rule) => (rule.name, AnyPolicy::Baseline(rule), world),
            None => (
                &*lane.key,
                AnyPolicy::Controller(lane.controller().clone()),
                lane.file.environment,
            ),
        };
        let settings =
            lane.pick.filter(|_| rule.is_none()).map(|p| study.experiment().get_run_config(p.run));
        let is_untrained = lane.point.is_none() && self.beside.is_none();
        self.tour = settings.and_then(Tour::new);
        if self.is_playing() {
            self.beside = None;
        }
        (self.watched, self.watch) = (key.into(), Watch::new(player, world, shared.seed));
        self.start_game(0);
        if is_untrained {
            self.go_to(Stop::Samples, false);
        }
    }

    /// Does nothing unless the rationality agent is watched.
    pub fn go_to(&mut self, stop: Stop, is_guided: bool) {
        let controller = self.lane(&self.watched).map(|lane| lane.controller().clone());
        let Some((tour, controller)) = self.tour.as_mut().zip(controller) else { return };
        let is_replaying = matches!(self.watch.pilot, Pilot::Replay(..));
        let Watch { world, seed, .. } = self.watch;
        tour.go(stop, is_guided);
        self.watch = match stop {
            Stop::Networks if is_replaying => return,
            Stop::Agent => Watch::new(AnyPolicy::Controller(controller), world, seed),
            _ => Watch::by_hand(Pilot::Replay(tour.games.clone(), 0), world, seed),
        };
        self.beside.take_if(|_| stop != Stop::Agent);
        self.start_game(0);
    }

    pub fn plot(&mut self, key: &str, axis: usize, feature: Feature) {
        self.revision += 1;
        let beside = self.beside.as_mut().and_then(|beside| beside.lane.as_mut());
        if let Some(lane) = self.lanes.iter_mut().chain(beside).find(|lane| lane.key == key) {
            lane.plot(axis, feature, self.revision);
        }
    }

    pub fn toggle_beside(&mut self) {
        if self.is_playing() {
            return;
        }
        if matches!(self.watch.pilot, Pilot::Replay(..)) {
            self.go_to(Stop::Agent, false);
        }
        let lane = self.lane(&self.watched).map(Lane::set_beside);
        let beside = Beside { description: self.description(), lane, watch: self.watch.clone() };
        self.beside = self.beside.is_none().then_some(beside);
        self.start_game(self.watch.game_index);
    }

    pub fn open(&mut self, study: &Study, file: ControllerFile, title: &str) {
        self.close_opened(study);
        self.revision += 1;
        self.lanes.push(Lane::opened(file, title, self.revision));
        self.start_watching(study, OPENED);
    }

    pub fn rename_opened(&mut self, name: String) {
        if let Some(lane) = self.lanes.last_mut().filter(|lane| lane.is_file()) {
            lane.file.name = name;
        }
    }

    pub fn score_opened(&mut self, score: EvaluationSummary) {
        let beside = self.beside.as_mut().and_then(|beside| beside.lane.as_mut());
        let Some(opened) = self.lanes.last_mut().filter(|lane| lane.is_file()) else { return };
        let twin = beside.filter(|lane| lane.file == opened.file);
        twin.into_iter().chain([opened]).for_each(|lane| lane.outcome = Some(Ok(score)));
    }

    pub fn close_opened(&mut self, study: &Study) {
        self.lanes.retain(|lane| !lane.is_file());
        if self.watched == OPENED {
            self.watch_first(study);
        }
    }

    fn watches(&mut self) -> impl Iterator<Item = &mut Watch> {
        [&mut self.watch].into_iter().chain(self.beside.as_mut().map(|beside| &mut beside.watch))
    }

    fn start_game(&mut self, index: u32) {
        let waits = self.beside.is_some() || self.is_playing();
        self.restart_race();
        for watch in self.watches() {
            watch.waits = waits;
            watch.start_game(index);
        }
    }

    pub fn next_game(&mut self) {
        self.start_game(self.watch.game_index + 1);
    }

    /// Returns whether the tour has moved on. A person always plays at the one pace, or not at all.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> bool {
        if speed > 0.0 {
            let own_pace = self.is_playing().then_some(1.0);
            let pace = own_pace.or(self.tour.as_ref().and_then(Tour::pace)).unwrap_or(speed);
            self.for_each_board(|watch| watch.advance(seconds, pace));
        }
        let next = self.tour.as_mut().and_then(|tour| tour.pass_time(seconds, &self.watch));
        next.filter(|_| speed > 0.0).inspect(|&stop| self.go_to(stop, true)).is_some()
    }

    pub fn step(&mut self) {
        self.for_each_board(Watch::step);
    }

    /// Two machines go on to the next game together; a person starts each game.
    fn for_each_board(&mut self, play: impl Fn(&mut Watch)) {
        let are_machines = self.beside.is_some() && !self.is_playing();
        if are_machines && self.watches().all(|watch| watch.is_spent()) {
            self.next_game();
        } else if !self.watch.is_ready() {
            self.watches().for_each(play);
        }
    }
}
