//! Short rollouts in a fork of the game, whose ghosts follow the rules with their own generator.

use super::encounter::Encounter;
use crate::environments::ms_pacman::game::Game;
use crate::episode::StepEvents;
use crate::maze::{Direction, NODES_PER_TILE};

/// The depth of the survival search, in ticks.
pub(super) const SURVIVAL_HORIZON: u32 = 64;

// Out of line, so that both rollouts share one copy of the tick function.
#[inline(never)]
fn step(game: &mut Game, direction: Direction) -> StepEvents {
    game.step(direction)
}

/// Returns by how many ticks the best path from this move falls short of the horizon; 0 if any
/// survives. A path never reverses, and is safe once it eats a power pill.
pub(super) fn compute_survival_shortfall(game: &Game, direction: Direction) -> u32 {
    search_survival_path(game.fork_for_simulation(), direction, SURVIVAL_HORIZON)
}

fn search_survival_path(mut game: Game, mut direction: Direction, mut remaining_ticks: u32) -> u32 {
    loop {
        let events = step(&mut game, direction);
        if events.died {
            return remaining_ticks;
        }
        remaining_ticks -= 1;
        if remaining_ticks == 0 || events.ate_power_pill || events.cleared_maze {
            return 0;
        }
        let mut onward = game.maze.exits(game.pacman).without(game.reverse_direction);
        let Some(forced_exit) = onward.single() else {
            // Stops at the first route that survives.
            let search_exit = |shortfall: u32, exit| {
                Some(shortfall.min(search_survival_path(game.clone(), exit, remaining_ticks)))
            };
            return onward
                .try_fold(remaining_ticks, |shortfall, exit| {
                    search_exit(shortfall, exit).filter(|&n| n > 0)
                })
                .unwrap_or(0);
        };
        direction = forced_exit;
    }
}

/// The outcome of repeatedly chasing the nearest edible ghost.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ChaseRollout {
    pub(super) points: u32,
    pub(super) catch_count: u8,
    /// The ticks until the last catch.
    pub(super) ticks: u32,
}

impl ChaseRollout {
    /// The rollout ends at a death, when no ghost is in reach, or at a power pill beyond the first
    /// tile.
    pub(super) fn simulate(game: &Game, mut direction: Direction) -> Self {
        let (mut game, mut chase, mut may_reverse) =
            (game.fork_for_simulation(), Self::default(), false);
        for tick in 1.. {
            let events = step(&mut game, direction);
            if events.died || (events.ate_power_pill && tick > NODES_PER_TILE as u32) {
                break;
            }
            if events.ghosts_eaten > 0 {
                let (points, catch_count) =
                    (chase.points + events.points, chase.catch_count + events.ghosts_eaten);
                chase = Self { points, catch_count, ticks: tick };
            }
            may_reverse |= events.ate_power_pill || events.ghosts_eaten > 0;
            if game.is_between_tiles() {
                continue;
            }
            let forced_exit = game.maze.exits(game.pacman).without(game.reverse_direction).single();
            let has_edible_ghost = game.present_ghosts().iter().any(|ghost| ghost.is_edible());
            let next = forced_exit
                .filter(|_| has_edible_ghost && !may_reverse)
                .or_else(|| select_chase_direction(&game));
            let Some(next) = next else { break };
            (direction, may_reverse) = (next, false);
        }
        chase
    }
}

fn select_chase_direction(game: &Game) -> Option<Direction> {
    let mut best = (u16::MAX, None);
    for direction in game.maze.exits(game.pacman) {
        let distances = game.maze.directed_distances().get(game.pacman, direction);
        for ghost in game.present_ghosts().iter().filter(|ghost| ghost.is_edible()) {
            let Encounter { distance, chase_ticks, .. } = Encounter::new(game, &distances, ghost);
            if chase_ticks < best.0
                && Encounter::compute_min_chase_ticks(distance) < ghost.edible_ticks
            {
                best = (chase_ticks, Some(direction));
            }
        }
    }
    best.1
}
