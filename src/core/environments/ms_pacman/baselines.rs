//! Three hand-written policies to compare learning with.

use super::game::Game;
use crate::environments::definition::Baseline;
use crate::episode::EpisodeResult;
use crate::math::Rng;
use crate::maze::{Direction, Directions, Node};

/// `cautious` ignores ghosts beyond this distance.
const SAFE_DISTANCE: u16 = 12;
const GHOST_WEIGHT: i32 = 3;

/// In the order of [`Heuristic`].
pub(super) const BASELINES: [Baseline; 3] = [
    Baseline { name: "random", description: "Takes any way but back." },
    Baseline { name: "greedy", description: "Heads for the nearest pill, and ignores the ghosts." },
    Baseline {
        name: "cautious",
        description: "Heads for the nearest pill, but backs away from a close ghost.",
    },
];

/// The rule behind a baseline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Heuristic {
    /// Takes any exit but the reverse one.
    Random,
    /// Minimises the distance to a pill.
    Greedy,
    /// Trades that off against the distance to a ghost.
    Cautious,
}

impl Heuristic {
    /// # Panics
    /// If `baseline` is another game's.
    pub fn from_baseline(baseline: Baseline) -> Self {
        let index = BASELINES.iter().position(|other| other.name == baseline.name);
        <Self as strum::VariantArray>::VARIANTS[index.expect("the baseline is this game's")]
    }

    /// Returns its name and description.
    pub const fn baseline(self) -> Baseline {
        BASELINES[self as usize]
    }

    /// Scores the move in `direction`, which leads to `node`.
    #[inline(always)]
    pub fn score_action(self, game: &Game, direction: Direction, node: Node) -> i32 {
        let pill_distance = || i32::from(game.pills.get_nearest_distance(game.maze, node));
        match self {
            Self::Random => i32::from(!game.reverse_direction.contains(direction)),
            Self::Greedy => -pill_distance(),
            Self::Cautious => {
                let threats = game.ghosts.iter().filter(|ghost| !ghost.is_edible());
                let distances = threats.map(|ghost| game.maze.get_distance(ghost.node, node));
                GHOST_WEIGHT * i32::from(distances.fold(SAFE_DISTANCE, u16::min)) - pill_distance()
            }
        }
    }

    /// Returns the move of highest score, with ties broken at random.
    #[inline(always)]
    pub fn select_action(self, game: &Game, rng: &mut Rng) -> Direction {
        // Most of `random`'s moves are forced.
        let onward = game.maze.exits(game.pacman).without(game.reverse_direction).single();
        if let (Self::Random, Some(direction)) = (self, onward) {
            return direction;
        }
        let (mut best, mut best_score) = (Directions::NONE, i32::MIN);
        for (direction, node) in game.list_legal_moves() {
            let score = self.score_action(game, direction, node);
            if score > best_score {
                (best, best_score) = (Directions::NONE, score);
            }
            if score == best_score {
                best = best.with(Directions::from_direction(direction));
            }
        }
        best.sample(rng).expect("there is always a legal move")
    }

    /// Plays `game` to its end. Without an environment's rewards and action repeat, this is an
    /// eighth faster.
    pub(super) fn run_episode(self, mut game: Game, mut rng: Rng) -> EpisodeResult {
        while !game.is_over() {
            game.step(self.select_action(&game, &mut rng));
        }
        game.get_result()
    }
}
