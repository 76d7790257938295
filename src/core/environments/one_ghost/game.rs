//! The rules: one ghost, one life, and one tile for each step.

use crate::episode::{EndReason, EpisodeResult, StepEvents};
use crate::math::{Rng, Seed};
use crate::maze::{Cell, Cells, Direction, Directions, Grid, MazeId, Recording};
use rand::RngExt;

/// In the paper's order, which numbers its networks and breaks ties between them.
pub const MOVES: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// An episode is truncated after this many steps.
pub const STEP_LIMIT: u32 = 2_000;
const FOOD_POINTS: u32 = 10;
/// The probability that the ghost ignores Pac-Man at a junction.
const GHOST_RANDOM_MOVE_PROBABILITY: f32 = 0.15;

/// Returns the index of `direction` in [`MOVES`].
#[inline]
pub fn get_move_index(direction: Direction) -> usize {
    [0, 3, 1, 2][direction as usize]
}

/// The state of one episode.
#[derive(Debug, Clone)]
pub struct OneGhostGame {
    /// The maze's tiles.
    pub grid: &'static Grid,
    /// Pac-Man's cell.
    pub pacman: Cell,
    /// The direction of her last move; `None` before the first.
    pub heading: Option<Direction>,
    /// The ghost's cell.
    pub ghost: Cell,
    /// The direction of the ghost's last move; `None` before the first.
    pub ghost_heading: Option<Direction>,
    /// The cells that still hold food.
    pub food: Cells,
    /// The number of steps so far, including moves into a wall.
    pub step_count: u32,
    /// The points so far: 10 for each food.
    pub score: u32,
    /// The number of moves into a wall.
    pub wall_collision_count: u32,
    /// Whether the ghost has caught Pac-Man, which ends the episode.
    pub is_caught: bool,
    remaining_food_count: u32,
    rng: Rng,
}

impl OneGhostGame {
    /// Starts an episode. `seed` determines the ghost's random moves.
    pub fn new(grid: &'static Grid, seed: Seed) -> Self {
        Self {
            grid,
            pacman: grid.pacman_start,
            heading: None,
            ghost: grid.ghost_start,
            ghost_heading: None,
            food: grid.food,
            step_count: 0,
            score: 0,
            wall_collision_count: 0,
            is_caught: false,
            remaining_food_count: grid.food.count(),
            rng: seed.create_rng(),
        }
    }

    /// Returns `None` while the episode is in progress.
    #[inline]
    pub fn end_reason(&self) -> Option<EndReason> {
        match self {
            Self { is_caught: true, .. } => Some(EndReason::NoLivesLeft),
            Self { remaining_food_count: 0, .. } => Some(EndReason::Cleared),
            _ => (self.step_count >= STEP_LIMIT).then_some(EndReason::TickLimit),
        }
    }

    /// Whether Pac-Man is caught, the food is eaten, or [`STEP_LIMIT`] is reached.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.end_reason().is_some()
    }

    /// Whether Pac-Man can move in `direction`.
    #[inline]
    pub fn is_open(&self, direction: Direction) -> bool {
        self.grid.open.contains(self.pacman.step(direction))
    }

    /// Returns the score and length so far.
    pub fn get_result(&self) -> EpisodeResult {
        EpisodeResult {
            score: self.score as i32,
            ticks: self.step_count,
            is_truncated: self.end_reason() == Some(EndReason::TickLimit),
            wall_collision_count: self.wall_collision_count,
        }
    }

    /// Applies the moves of `recording`. Returns `None` if the episode ends before the last.
    pub(crate) fn from_recording(maze: MazeId, recording: &Recording) -> Option<Self> {
        let game = Self::new(maze.grid(), recording.environment_seed());
        recording.replay(game, Self::is_over, |game, direction| _ = game.step(direction))
    }

    /// Plays one step of a game that is not over. Facing a wall, Pac-Man stays.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> StepEvents {
        let mut events = StepEvents { hit_wall: !self.is_open(direction), ..StepEvents::default() };
        self.step_count += 1;
        if events.hit_wall {
            self.wall_collision_count += 1;
        } else {
            (self.pacman, self.heading) = (self.pacman.step(direction), Some(direction));
        }
        if self.pacman != self.ghost {
            self.eat(&mut events);
            if !events.cleared_maze {
                self.move_ghost();
            }
        }
        self.is_caught = self.pacman == self.ghost;
        StepEvents { died: self.is_caught, ..events }
    }

    #[inline]
    fn eat(&mut self, events: &mut StepEvents) {
        if self.food.remove(self.pacman) {
            self.score += FOOD_POINTS;
            self.remaining_food_count -= 1;
            (events.ate_pill, events.points) = (true, FOOD_POINTS);
            events.cleared_maze = self.remaining_food_count == 0;
        }
    }

    #[inline]
    fn move_ghost(&mut self) {
        let back = self.ghost_heading.map(Direction::opposite);
        let is_legal = |direction| {
            Some(direction) != back && self.grid.open.contains(self.ghost.step(direction))
        };
        let mut directions = Directions::ALL.filter_by(is_legal);
        if directions.count() > 1 && self.rng.random::<f32>() >= GHOST_RANDOM_MOVE_PROBABILITY {
            let distance = |direction| {
                let next = self.ghost.step(direction);
                next.get_wrapped_column_offset(self.pacman).unsigned_abs()
                    + u16::from(next.row.abs_diff(self.pacman.row))
            };
            let min_distance = directions.map(distance).min();
            directions =
                directions.filter_by(|direction| Some(distance(direction)) == min_distance);
        }
        self.ghost_heading = directions.sample(&mut self.rng).or(back);
        self.ghost = self.ghost_heading.map_or(self.ghost, |direction| self.ghost.step(direction));
    }
}
