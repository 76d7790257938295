//! The games on one board. They run on the clock, at their own pace, and never change a run.

use super::pilot::Pilot;
use super::play::Play;
use super::steering::Steering;
use crate::surfaces::plane::Glimpse;
use paclab_core::episode::EpisodeResult;
use paclab_core::math::{Purpose, Seed};
use paclab_core::maze::{Direction, NODES_PER_TILE};
use paclab_core::{AnyPolicy, EnvironmentConfig};
use std::collections::VecDeque;

/// Seven and a half tiles a second, in either maze game.
pub const TICKS_PER_SECOND: f64 = 30.0;
/// The one-ghost game moves a whole tile at a time.
pub const STEP_TICKS: f64 = NODES_PER_TILE as f64;

/// How long a death, and the end of a game, stay on show, in ticks.
const DEATH_TICKS: f64 = 24.0;
pub const GAME_OVER_TICKS: f64 = 60.0;
const TRAIL_TICKS: usize = 40;
/// After a stall, or in a tab that was hidden, the game goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

#[derive(Debug, Clone)]
pub struct Watch {
    pub pilot: Pilot,
    pub world: EnvironmentConfig,
    pub seed: u32,
    purpose: Purpose,
    pub game_index: u32,
    pub play: Play,
    /// The features of the latest moves, oldest first.
    pub trail: VecDeque<Glimpse>,
    /// It stays at the end of a game until told to go on.
    pub waits: bool,
    /// Ticks of time since the last tick was played.
    elapsed: f64,
}

impl Watch {
    /// On the games that `paclab eval` plays for that `seed`.
    pub fn new(player: AnyPolicy, world: EnvironmentConfig, seed: u32) -> Self {
        Self::of(Pilot::Machine(player), world, seed, Purpose::Evaluation)
    }

    /// On the games that a person plays, or that are replayed.
    pub fn by_hand(pilot: Pilot, world: EnvironmentConfig, seed: u32) -> Self {
        Self::of(pilot, world, seed, Purpose::HumanPlay)
    }

    fn of(pilot: Pilot, world: EnvironmentConfig, seed: u32, purpose: Purpose) -> Self {
        let (play, trail) = (Play::new(world, Seed::new(seed, purpose), &pilot), VecDeque::new());
        let (game_index, waits, elapsed) = (0, false, 0.0);
        let mut watch =
            Self { pilot, world, seed, purpose, game_index, play, trail, waits, elapsed };
        watch.start_game(0);
        watch
    }

    fn stream(&self) -> Seed {
        match &self.pilot {
            Pilot::Replay(games, place) => games[*place].seed,
            _ => Seed::new(self.seed, self.purpose).derive(self.game_index),
        }
    }

    pub fn start_game(&mut self, index: u32) {
        (self.game_index, self.elapsed) = (index, 0.0);
        match &mut self.pilot {
            Pilot::Machine(_) => {}
            Pilot::Person(steering) => *steering = Steering::new(self.seed, index),
            Pilot::Replay(games, place) => *place = index as usize % games.len(),
        }
        self.play = Play::new(self.world, self.stream(), &self.pilot);
        self.trail.clear();
    }

    /// Another machine takes over a machine's game in progress.
    pub fn hand_over(&mut self, player: AnyPolicy) {
        if let Pilot::Machine(old) = &mut self.pilot {
            *old = player;
            self.play.decide(&self.pilot);
        }
    }

    /// How a machine's game on show will end.
    pub fn foreseen(&self) -> Option<EpisodeResult> {
        let Pilot::Machine(player) = &self.pilot else { return None };
        Some(player.run_episode(self.world, self.stream()))
    }

    pub fn steer(&mut self, direction: Direction) {
        if let Pilot::Person(steering) = &mut self.pilot {
            steering.wanted = Some(direction);
            self.play.decide(&self.pilot);
        }
    }

    /// A person has yet to start the game.
    pub fn is_ready(&self) -> bool {
        self.pilot.steering().is_some_and(|steering| steering.wanted.is_none())
    }

    pub fn advance(&mut self, seconds: f64, speed: f64) {
        let mut elapsed =
            self.elapsed + seconds.clamp(0.0, LONGEST_FRAME_SECONDS) * speed * TICKS_PER_SECOND;
        while elapsed >= self.duration() && !(self.waits && self.play.is_over()) {
            elapsed -= self.duration();
            self.play_tick();
        }
        self.elapsed = elapsed.min(self.duration());
    }

    /// Plays exactly one tick, and shows its end.
    pub fn step(&mut self) {
        self.play_tick();
        self.elapsed = self.duration();
    }

    /// Shows the end of the last move or, if that was a death with nothing to follow, its start.
    pub fn hold_still(&mut self) {
        let is_last_moment = self.play.has_just_died() && self.play.is_over();
        self.elapsed = if is_last_moment { 0.0 } else { self.duration() };
    }

    /// Holds still at a moment of some other game of this `player`'s.
    pub fn stand_at(&mut self, player: AnyPolicy, moment: impl FnOnce(&Pilot) -> Play) {
        self.pilot = Pilot::Machine(player);
        self.play = moment(&self.pilot);
        self.hold_still();
    }

    /// How far the last tick's animation has come, from 0 to 1.
    pub fn phase(&self) -> f64 {
        self.elapsed / self.duration()
    }

    /// The game is over, and its end has been on show for long enough.
    pub fn is_spent(&self) -> bool {
        self.play.is_over() && self.phase() >= 1.0
    }

    fn duration(&self) -> f64 {
        match &self.play {
            play if play.is_over() && self.pilot.steering().is_none() => GAME_OVER_TICKS,
            play if play.is_over() || play.has_just_died() => DEATH_TICKS,
            Play::Grid(_) => STEP_TICKS,
            _ => 1.0,
        }
    }

    fn play_tick(&mut self) {
        if !self.play.is_over() {
            if self.trail.len() == TRAIL_TICKS {
                self.trail.pop_front();
            }
            self.trail.extend(self.play.glimpse());
            self.play.tick(&mut self.pilot);
        } else if !self.waits {
            self.start_game(self.game_index + 1);
        }
    }
}
