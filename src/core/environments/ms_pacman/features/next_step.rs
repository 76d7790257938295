//! The distance features of the afterstate, in nodes.

use super::escape::{Escape, find_escape};
use crate::environments::ms_pacman::game::Game;
use crate::maze::{Direction, Node};
use crate::parameters::choice;

choice! {
    /// How the afterstate of a move is predicted.
    #[derive(Default)]
    pub enum Lookahead {
        /// The paper's: only Pac-Man moves.
        #[default]
        Stale,
        /// Its future work: a whole tick is played.
        Simulated,
    }
}

impl Lookahead {
    /// Returns the paper's two features: the escape margin and the pill distance.
    #[inline(always)]
    pub(crate) fn compute_paper_features(self, game: &Game, direction: Direction) -> [i16; 2] {
        [self.compute_escape_margin(game, direction), compute_pill_distance(game, direction)]
    }

    /// Returns the afterstate's [`Escape::margin`]. A simulated death counts as trapped.
    #[inline(always)]
    pub(crate) fn compute_escape_margin(self, game: &Game, direction: Direction) -> i16 {
        match self {
            Self::Stale => compute_margin(game, get_next_node(game, direction)),
            Self::Simulated => measure_after_tick(game, direction, compute_margin)
                .unwrap_or(Escape::Trapped.margin()),
        }
    }

    /// Returns the distance to the nearest inedible ghost, up to 160; 0 for a simulated death.
    #[inline(always)]
    pub(crate) fn compute_ghost_distance(self, game: &Game, direction: Direction) -> i16 {
        match self {
            Self::Stale => compute_threat_distance(game, get_next_node(game, direction)),
            Self::Simulated => {
                measure_after_tick(game, direction, compute_threat_distance).unwrap_or(0)
            }
        }
    }
}

/// Returns the distance to the nearest pill. One that the move eats is at distance 0, or eating it
/// would increase the feature.
#[inline(always)]
pub(crate) fn compute_pill_distance(game: &Game, direction: Direction) -> i16 {
    game.pills.get_nearest_distance(game.maze, get_next_node(game, direction)) as i16
}

#[inline(always)]
fn get_next_node(game: &Game, direction: Direction) -> Node {
    game.maze.get_neighbour(game.pacman, direction)
}

#[inline(always)]
fn compute_margin(game: &Game, node: Node) -> i16 {
    find_escape(game, node).margin()
}

#[inline(always)]
fn compute_threat_distance(game: &Game, node: Node) -> i16 {
    let route = game.maze.create_route_lookup(node);
    let threats = game.ghosts.iter().filter(|ghost| !ghost.is_edible());
    threats
        .map(|ghost| route(ghost.node).distance() as i16)
        .fold(Escape::NoThreat.margin(), i16::min)
}

/// Returns `None` for a death, after which the state is the safe start.
#[inline(never)]
fn measure_after_tick(
    game: &Game,
    direction: Direction,
    measure: fn(&Game, Node) -> i16,
) -> Option<i16> {
    let mut fork = game.fork_for_simulation();
    (!fork.step(direction).died).then(|| measure(&fork, fork.pacman))
}
