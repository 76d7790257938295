//! The state of an episode, and the tick function.

use super::ghost::{Ghost, GhostPolicy, step_ghost};
use super::rule_based_ghosts::RuleBasedGhosts;
use super::rules::{MAX_GHOSTS, Rules};
use crate::episode::{EndReason, EpisodeResult, StepEvents};
use crate::math::{Rng, Seed};
use crate::maze::{
    Direction, Directions, Maze, MazeId, NODES_PER_TILE, Node, Pills, Position, Recording,
};
use rand::SeedableRng;
use std::ops::Deref;
use std::sync::Arc;

/// An episode is truncated after this many ticks.
pub const TICK_LIMIT: u32 = 10_000;
const REVERSAL_PERIOD: u32 = 250;
const PILL_POINTS: u32 = 10;
const POWER_PILL_POINTS: u32 = 50;
const FIRST_GHOST_POINTS: u32 = 200;

/// Borrows its maze's tables, so that a clone for lookahead touches no reference count.
pub type Game<'maze> = PacmanGame<&'maze Maze>;
/// Keeps its maze's tables alive, for a game that is stored between calls.
pub type SharedGame = PacmanGame<Arc<Maze>>;

/// The state of one episode. `M` points to the maze's tables; see [`Game`] and [`SharedGame`].
#[derive(Debug, Clone)]
pub struct PacmanGame<M> {
    /// The maze's tables.
    pub maze: M,
    /// Pac-Man's node.
    pub pacman: Node,
    /// Pac-Man's direction, which persists while the requested move is into a wall.
    pub heading: Direction,
    /// The direction back to her previous node; empty before her first move.
    pub reverse_direction: Directions,
    /// Any that the rules leave out count as edible; see `present_ghosts`.
    pub ghosts: [Ghost; MAX_GHOSTS],
    /// The remaining pills of the current level.
    pub pills: Pills,
    /// The number of ticks so far.
    pub tick: u32,
    /// The points so far, over all levels.
    pub score: u32,
    /// The remaining lives, including the current one.
    pub lives: u8,
    /// Counts from 1.
    pub level: u32,
    rules: Rules,
    ghost_points: u32,
    rng: Rng,
}

impl<'maze> Game<'maze> {
    /// Starts an episode under the reference rules.
    pub fn new(maze: &'maze Maze, seed: Seed) -> Self {
        Self::with_rules(maze, Rules::REFERENCE, seed)
    }

    /// Starts an episode under `rules`. `seed` determines the ghosts' random numbers.
    pub fn with_rules(maze: &'maze Maze, rules: Rules, seed: Seed) -> Self {
        Self {
            maze,
            pacman: maze.pacman_start,
            heading: Direction::Left,
            reverse_direction: Directions::NONE,
            ghosts: Ghost::all_at_start(maze, &rules),
            pills: Pills::full(maze),
            tick: 0,
            score: 0,
            lives: rules.lives,
            rules,
            level: 1,
            ghost_points: FIRST_GHOST_POINTS,
            rng: seed.create_rng(),
        }
    }

    /// Copies the state for lookahead. The copy has its own generator, so it reveals nothing of the
    /// real ghosts' random moves.
    #[inline]
    pub fn fork_for_simulation(&self) -> Self {
        Self { rng: Rng::seed_from_u64(self.tick.into()), ..self.clone() }
    }
}

impl<M: Deref<Target = Maze>> PacmanGame<M> {
    /// Copies the state, with `maze` as another pointer to the same tables.
    #[inline]
    pub fn with_maze<N>(&self, maze: N) -> PacmanGame<N> {
        let Self {
            pacman,
            heading,
            reverse_direction,
            ghosts,
            tick,
            score,
            lives,
            level,
            rules,
            ..
        } = *self;
        let (pills, ghost_points, rng) = (self.pills.clone(), self.ghost_points, self.rng.clone());
        PacmanGame {
            maze,
            pacman,
            heading,
            reverse_direction,
            ghosts,
            pills,
            tick,
            score,
            lives,
            level,
            rules,
            ghost_points,
            rng,
        }
    }

    /// Returns the ghosts that the rules include, in the order in which they move.
    #[inline(always)]
    pub fn present_ghosts(&self) -> &[Ghost] {
        &self.ghosts[..self.rules.ghost_count()]
    }

    /// Returns `None` while the episode is in progress.
    #[inline]
    pub fn end_reason(&self) -> Option<EndReason> {
        if self.lives == 0 {
            Some(EndReason::NoLivesLeft)
        } else {
            (self.tick >= TICK_LIMIT).then_some(EndReason::TickLimit)
        }
    }

    /// Whether the last life is lost, or [`TICK_LIMIT`] is reached.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.end_reason().is_some()
    }

    /// Returns the score and length so far.
    pub fn get_result(&self) -> EpisodeResult {
        let is_truncated = self.end_reason() == Some(EndReason::TickLimit);
        EpisodeResult {
            score: self.score as i32,
            ticks: self.tick,
            is_truncated,
            wall_collision_count: 0,
        }
    }

    /// Whether Pac-Man has left one tile and not yet reached the next.
    #[inline]
    pub(crate) fn is_between_tiles(&self) -> bool {
        let Position { x, y } = self.maze.position(self.pacman);
        !self.reverse_direction.is_empty() && (x | y) % NODES_PER_TILE != 0
    }

    /// Returns the ticks until every ghost reverses; at least 1.
    #[inline]
    pub(crate) fn ticks_to_reversal(&self) -> u16 {
        (REVERSAL_PERIOD - self.tick % REVERSAL_PERIOD) as u16
    }

    /// Lists Pac-Man's legal moves, each with the node that it leads to.
    #[inline]
    pub fn list_legal_moves(&self) -> impl Iterator<Item = (Direction, Node)> {
        let exits = self.maze.exits(self.pacman);
        exits.map(|direction| (direction, self.maze.get_neighbour(self.pacman, direction)))
    }
}

impl SharedGame {
    /// Loads the tables of `maze`, and starts an episode.
    pub fn start(maze: MazeId, rules: Rules, seed: Seed) -> Self {
        let tables = maze.load_tables();
        Game::with_rules(&tables, rules, seed).with_maze(Arc::clone(&tables))
    }

    /// Copies the state into a game that borrows the same tables.
    #[inline]
    pub fn to_borrowed(&self) -> Game<'_> {
        self.with_maze(&*self.maze)
    }

    /// Not generic, so that in wasm it is compiled with this crate, for speed.
    pub fn step(&mut self, direction: Direction) -> StepEvents {
        self.play_tick(direction, &mut RuleBasedGhosts)
    }

    /// Applies the moves of `recording`. Returns `None` if the episode ends before the last.
    pub(crate) fn from_recording(
        maze: MazeId,
        rules: Rules,
        recording: &Recording,
    ) -> Option<Self> {
        let game = Self::start(maze, rules, recording.environment_seed());
        recording.replay(game, Self::is_over, |game, direction| _ = game.step(direction))
    }
}

impl Game<'_> {
    /// Plays one tick of a game that is not over.
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> StepEvents {
        self.play_tick(direction, &mut RuleBasedGhosts)
    }
}

impl<M: Deref<Target = Maze>> PacmanGame<M> {
    /// Plays one tick of a game that is not over, with `ghost_policy` at the ghosts' junctions.
    #[inline(always)]
    pub fn play_tick(
        &mut self,
        requested: Direction,
        ghost_policy: &mut impl GhostPolicy,
    ) -> StepEvents {
        debug_assert!(self.lives > 0);
        let mut events = StepEvents::default();
        self.tick += 1;
        if !self.reverse_direction.contains(requested.opposite()) {
            self.turn(requested);
        }
        self.pacman = self.maze.get_neighbour(self.pacman, self.heading);
        self.reverse_direction = Directions::from_direction(self.heading.opposite());
        self.eat_pill(&mut events);
        if !events.cleared_maze {
            self.move_ghosts(ghost_policy);
            let [a, b, c, d] = &self.ghosts;
            if self.maze.ghosts.is_touching(self.pacman, [a.node, b.node, c.node, d.node]) {
                events = self.resolve_collisions(events);
            }
        }
        self.score += events.points;
        events
    }

    /// Out of line, so that the processor predicts no turn and starts the next tick while the move
    /// is still being selected.
    #[inline(never)]
    fn turn(&mut self, requested: Direction) {
        if self.maze.exits(self.pacman).contains(requested) {
            self.heading = requested;
        }
    }

    #[inline(always)]
    fn eat_pill(&mut self, events: &mut StepEvents) {
        let Some(pill) = self.pills.eat(&self.maze, self.pacman) else { return };
        (events.ate_pill, events.ate_power_pill) = (true, pill.is_power);
        events.points = if pill.is_power { POWER_PILL_POINTS } else { PILL_POINTS };
        if pill.is_power {
            self.make_ghosts_edible();
        }
        if self.pills.remaining_count() == 0 {
            events.cleared_maze = true;
            self.level += 1;
            self.pills = Pills::full(&self.maze);
            self.return_to_start();
        }
    }

    #[inline(always)]
    fn move_ghosts(&mut self, policy: &mut impl GhostPolicy) {
        if self.tick.is_multiple_of(REVERSAL_PERIOD) {
            self.reverse_ghosts();
        } else {
            let Self { ghosts, maze, pacman, rules, rng, .. } = self;
            let maze: &Maze = maze;
            step_ghost::<0>(ghosts, maze, *pacman, rules, rng, policy);
            step_ghost::<1>(ghosts, maze, *pacman, rules, rng, policy);
            step_ghost::<2>(ghosts, maze, *pacman, rules, rng, policy);
            step_ghost::<3>(ghosts, maze, *pacman, rules, rng, policy);
        }
    }

    #[cold]
    fn make_ghosts_edible(&mut self) {
        self.ghost_points = FIRST_GHOST_POINTS;
        self.reverse_ghosts();
        let present = &mut self.ghosts[..self.rules.ghost_count()];
        present.iter_mut().for_each(|ghost| ghost.edible_ticks = self.rules.edible_ticks);
    }

    #[cold]
    fn reverse_ghosts(&mut self) {
        self.ghosts.iter_mut().for_each(|ghost| ghost.reverse(&self.maze));
    }

    #[cold]
    fn resolve_collisions(&mut self, mut events: StepEvents) -> StepEvents {
        for index in 0..self.rules.ghost_count() {
            if self.maze.get_distance(self.ghosts[index].node, self.pacman) > 1 {
                continue;
            }
            if !self.ghosts[index].is_edible() {
                events.died = true;
                self.lives -= 1;
                self.return_to_start();
                break;
            }
            events.points += self.ghost_points;
            events.ghosts_eaten += 1;
            self.ghost_points *= 2;
            self.ghosts[index] = Ghost::at_start(&self.maze, index);
        }
        events
    }

    #[cold]
    fn return_to_start(&mut self) {
        self.pacman = self.maze.pacman_start;
        self.heading = Direction::Left;
        self.reverse_direction = Directions::NONE;
        self.ghosts = Ghost::all_at_start(&self.maze, &self.rules);
    }
}
