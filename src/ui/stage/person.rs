//! A person at the first board, and any machine that races them on the second.

use super::lane::Lane;
use super::{Beside, Stage};
use crate::board::pilot::Pilot;
use crate::board::steering::Steering;
use crate::board::watch::Watch;
use paclab_core::AnyPolicy;
use paclab_core::maze::{Direction, Recording};
use paclab_lab::experiments::Study;

const PERSON: &str = "you";

#[derive(Debug, Default)]
pub struct Race {
    /// The key of a lane or the name of a baseline; empty for nobody.
    pub rival: String,
    /// What the rival scored in this game, once the person's is over.
    pub rival_score: Option<i32>,
    is_recorded: bool,
}

impl Stage {
    pub fn is_playing(&self) -> bool {
        self.watch.pilot.steering().is_some()
    }

    /// Starts the `game` of that number, against a `rival` if one is named.
    pub fn play(&mut self, study: &Study, game: u32, rival: &str) {
        let (world, seed) = (
            study.experiment().first_config().environment_config(),
            study.experiment().first_config().seed,
        );
        if world.maze().is_none() {
            return;
        }
        let lane = self.rival_lanes(study).find(|lane| lane.key == rival);
        let machine =
            lane.map(|lane| (lane.description(), AnyPolicy::Controller(lane.controller().clone())));
        let baseline = world.id().find_baseline(rival).ok();
        let machine =
            machine.or(baseline.map(|rule| (super::of_rule(rival), AnyPolicy::Baseline(rule))));
        self.beside = machine.map(|(description, player)| {
            let watch = Watch::by_hand(Pilot::Machine(player), world, seed);
            Beside { description, lane: None, watch }
        });
        self.race.rival = self.beside.as_ref().map(|_| rival.into()).unwrap_or_default();
        self.watch = Watch::by_hand(Pilot::Person(Steering::new(seed, game)), world, seed);
        (self.watched, self.tour) = (PERSON.into(), None);
        self.start_game(game);
    }

    /// Those that can play the study's game and maze.
    pub fn rival_lanes(&self, study: &Study) -> impl Iterator<Item = &Lane> {
        let world = study.experiment().first_config().environment_config();
        self.lanes.iter().filter(move |lane| {
            lane.file.environment.id() == world.id() && lane.controller().check_maze(world).is_ok()
        })
    }

    /// After a game, a key starts the next, against the rival as it has since become.
    pub fn steer(&mut self, study: &Study, direction: Direction) {
        if self.is_playing() && self.watch.is_spent() {
            self.play(study, self.watch.game_index + 1, &self.race.rival.clone());
        }
        self.watch.steer(direction);
    }

    pub(super) fn restart_race(&mut self) {
        (self.race.rival_score, self.race.is_recorded) = (None, false);
    }

    /// The person's game, once, when it has ended.
    pub fn take_attempt(&mut self) -> Option<Recording> {
        let steering = self.watch.pilot.steering().filter(|_| self.watch.play.is_over())?;
        if std::mem::replace(&mut self.race.is_recorded, true) {
            return None;
        }
        let foreseen = self.beside.as_ref().and_then(|beside| beside.watch.foreseen());
        self.race.rival_score = foreseen.map(|played| played.score);
        Some(steering.recording.clone())
    }
}
