//! The game as an environment, with rewards and action repeat.

use super::game::Game;
use crate::episode::{Environment, EpisodeResult, Rewards, StepEvents, Transition};
use crate::maze::Direction;
use crate::parameters::choice;

choice! {
    /// How long one action lasts.
    #[derive(Default)]
    #[schemars(rename = "Stride")]
    pub enum DecisionInterval {
        /// One tick, as in the paper.
        #[default]
        Tick,
        /// Until the next tile: four ticks, as a rule.
        Tile,
    }
}

impl DecisionInterval {
    /// Whether the last action is still being repeated.
    #[inline(always)]
    pub fn is_repeating(self, game: &Game) -> bool {
        self == Self::Tile && game.is_between_tiles()
    }
}

pub(super) struct PacmanEnvironment<'maze> {
    pub(super) game: Game<'maze>,
    pub(super) interval: DecisionInterval,
    pub(super) rewards: Rewards,
}

impl<'maze> PacmanEnvironment<'maze> {
    /// Has no rewards, and an action for each tick.
    pub(super) fn from_game(game: Game<'maze>) -> Self {
        Self { game, interval: DecisionInterval::Tick, rewards: Rewards::default() }
    }
}

impl Environment for PacmanEnvironment<'_> {
    type Action = Direction;

    #[inline(always)]
    fn legal_actions(&self) -> impl Iterator<Item = Direction> {
        self.game.maze.exits(self.game.pacman)
    }

    /// A death returns Pac-Man to the start, and so ends the repeat.
    #[inline(always)]
    fn step(&mut self, direction: Direction) -> Transition {
        let (mut reward, mut events) = (0.0, StepEvents::default());
        loop {
            let tick_events = self.game.step(direction);
            reward += self.rewards.compute_reward(tick_events);
            events = events.merge(tick_events);
            if !self.interval.is_repeating(&self.game) || self.game.is_over() {
                return Transition { reward, is_terminal: tick_events.died, events };
            }
        }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    #[inline(always)]
    fn get_result(&self) -> EpisodeResult {
        self.game.get_result()
    }

    fn get_action_name(&self, direction: Direction) -> &'static str {
        direction.name()
    }
}
