//! The ghosts' state and movement.

use super::rules::{MAX_GHOSTS, Rules};
use crate::math::Rng;
use crate::maze::{Direction, Directions, Maze, Node};

const WAIT_TICKS_PER_GHOST: u16 = 10;

/// The state of one ghost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ghost {
    /// Its current node.
    pub node: Node,
    /// The direction back to its previous node; empty before its first move.
    pub reverse_direction: Directions,
    /// The remaining ticks of being edible.
    pub edible_ticks: u16,
    /// The remaining ticks of waiting at the start.
    pub wait_ticks: u16,
}

impl Ghost {
    pub(super) fn at_start(maze: &Maze, index: usize) -> Self {
        let wait_ticks = WAIT_TICKS_PER_GHOST * index as u16;
        Self {
            node: maze.ghost_start,
            reverse_direction: Directions::NONE,
            edible_ticks: 0,
            wait_ticks,
        }
    }

    /// An absent ghost waits and is edible indefinitely, so the tick function needs no special
    /// case.
    pub(super) fn all_at_start(maze: &Maze, rules: &Rules) -> [Self; MAX_GHOSTS] {
        let absent =
            Self { edible_ticks: u16::MAX, wait_ticks: u16::MAX, ..Self::at_start(maze, 0) };
        let ghost =
            |index| if index < rules.ghost_count() { Self::at_start(maze, index) } else { absent };
        std::array::from_fn(ghost)
    }

    /// Whether a collision scores points instead of costing a life.
    #[inline]
    pub fn is_edible(&self) -> bool {
        self.edible_ticks > 0
    }

    /// Steps back to the node just left.
    pub(super) fn reverse(&mut self, maze: &Maze) {
        if let Some(back) = self.reverse_direction.single() {
            self.advance(maze, back);
        }
    }

    #[inline]
    fn advance(&mut self, maze: &Maze, direction: Direction) {
        self.node = maze.get_neighbour(self.node, direction);
        self.reverse_direction = Directions::from_direction(direction.opposite());
    }

    /// Decrements the timers, and returns whether the ghost moves in this tick.
    #[inline]
    fn decrement_timers(&mut self) -> bool {
        if self.wait_ticks | self.edible_ticks == 0 {
            true
        } else if self.wait_ticks > 0 {
            self.wait_ticks -= 1;
            false
        } else {
            let moves = self.edible_ticks.is_multiple_of(2);
            self.edible_ticks -= 1;
            moves
        }
    }
}

/// A ghost that has more than one onward exit, or none.
#[derive(Debug)]
pub struct GhostDecision<'a> {
    /// The ghost's index in `ghosts`.
    pub index: usize,
    /// Every ghost; those before it have already moved in this tick.
    pub ghosts: &'a [Ghost; MAX_GHOSTS],
    /// The maze.
    pub maze: &'a Maze,
    /// Pac-Man's node.
    pub pacman: Node,
    /// The episode's rules.
    pub rules: &'a Rules,
    /// The exits other than the reverse one; empty at a dead end.
    pub onward: Directions,
}

/// Selects the ghosts' directions wherever they have a choice.
pub trait GhostPolicy {
    /// Returns one of the onward exits or, at a dead end, the reverse one.
    fn select_direction(&mut self, decision: &GhostDecision, rng: &mut Rng) -> Direction;
}

/// Moves the ghost at `INDEX` in a tick without a global reversal.
#[inline(always)]
pub(super) fn step_ghost<const INDEX: usize>(
    ghosts: &mut [Ghost; MAX_GHOSTS],
    maze: &Maze,
    pacman: Node,
    rules: &Rules,
    rng: &mut Rng,
    policy: &mut impl GhostPolicy,
) {
    let ghost = &mut ghosts[INDEX];
    if ghost.decrement_timers() {
        match maze.ghosts.step(ghost.node, ghost.reverse_direction) {
            Some(step) => (ghost.node, ghost.reverse_direction) = step,
            None => step_at_junction::<INDEX>(ghosts, maze, pacman, rules, rng, policy),
        }
    }
}

#[inline(never)]
fn step_at_junction<const INDEX: usize>(
    ghosts: &mut [Ghost; MAX_GHOSTS],
    maze: &Maze,
    pacman: Node,
    rules: &Rules,
    rng: &mut Rng,
    policy: &mut impl GhostPolicy,
) {
    let onward = maze.exits(ghosts[INDEX].node).without(ghosts[INDEX].reverse_direction);
    let direction = match onward.single() {
        Some(only) => only,
        None => policy.select_direction(
            &GhostDecision { index: INDEX, ghosts, maze, pacman, rules, onward },
            rng,
        ),
    };
    ghosts[INDEX].advance(maze, direction);
}
