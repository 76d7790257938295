//! The distance and approach of one ghost, along one move.

use crate::environments::ms_pacman::game::Game;
use crate::environments::ms_pacman::ghost::Ghost;
use crate::maze::DirectedDistances;

#[derive(Debug, Clone, Copy)]
pub(super) struct Encounter {
    pub(super) distance: u16,
    /// Whether it is approaching Pac-Man, or has not yet moved.
    pub(super) is_head_on: bool,
    /// The estimated ticks to catch it at an edible ghost's half speed.
    pub(super) chase_ticks: u16,
}

impl Encounter {
    #[inline(always)]
    pub(super) fn new(game: &Game, distances: &DirectedDistances, ghost: &Ghost) -> Self {
        let distance = distances.get_distance(ghost.node);
        let was_further =
            |back| distances.get_distance(game.maze.get_neighbour(ghost.node, back)) > distance;
        let is_head_on =
            ghost.wait_ticks > 0 || ghost.reverse_direction.single().is_none_or(was_further);
        let distance = u16::from(distance);
        let chase_ticks = match (ghost.wait_ticks, is_head_on) {
            (1.., _) => distance,
            (0, true) => Self::compute_min_chase_ticks(distance),
            // It will turn towards her at some junction.
            (0, false) => distance * 3 / 2,
        };
        Self { distance, is_head_on, chase_ticks }
    }

    /// Returns the ticks to catch an edible ghost that approaches from `distance`.
    #[inline(always)]
    pub(super) fn compute_min_chase_ticks(distance: u16) -> u16 {
        distance * 2 / 3
    }
}
