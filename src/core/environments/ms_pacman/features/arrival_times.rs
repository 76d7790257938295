//! The earliest arrival of any ghost at each landmark (a junction or power pill), in one byte each.

use crate::environments::ms_pacman::game::Game;
use crate::environments::ms_pacman::ghost::Ghost;
use crate::maze::{DirectedDistances, MAX_DISTANCE, PerLandmark, get_byte_mut};
use wide::u8x16;

/// A margin of this many ticks is a collision.
const COLLISION_TICKS: u8 = 2;
/// The ghosts' periodic reversal is modelled when it is fewer ticks away than this.
const REVERSAL_HORIZON: u16 = 24;

/// The ticks until some inedible ghost can be at each landmark.
#[derive(Debug, Clone, Copy)]
pub(super) struct GhostArrivalTimes(PerLandmark);

/// Pac-Man's lead over the ghosts at each landmark; 0 where she has none.
#[derive(Debug, Clone, Copy)]
pub(super) struct TimeMargins(PerLandmark);

#[inline(always)]
fn saturate_to_byte(ticks: u16) -> u8 {
    ticks.min(MAX_DISTANCE.into()) as u8
}

impl GhostArrivalTimes {
    #[inline(always)]
    pub(super) fn new(game: &Game) -> Self {
        let (table, reversal_ticks) = (game.maze.directed_distances(), game.ticks_to_reversal());
        let mut arrivals = PerLandmark::default().map(|_| u8x16::splat(MAX_DISTANCE));
        for ghost in game.present_ghosts() {
            let edible_until = u8x16::splat(saturate_to_byte(ghost.edible_ticks));
            let mut update_arrivals = |direction, detour: u16| {
                // An edible ghost moves at half speed.
                let delay = u8x16::splat(saturate_to_byte(
                    ghost.wait_ticks + ghost.edible_ticks / 2 + detour,
                ));
                let distances = table.get(ghost.node, direction).to_landmarks;
                for (arrival, distance) in arrivals.iter_mut().zip(distances) {
                    *arrival = (*arrival).min(distance.saturating_add(delay).max(edible_until));
                }
            };
            game.maze
                .exits(ghost.node)
                .without(ghost.reverse_direction)
                .for_each(|onward| update_arrivals(onward, 0));
            if let Some(back) =
                ghost.reverse_direction.single().filter(|_| reversal_ticks < REVERSAL_HORIZON)
            {
                update_arrivals(back, 2 * (reversal_ticks - 1));
            }
            if let Some(landmark) = table.get_landmark_index(ghost.node) {
                let arrival = get_byte_mut(&mut arrivals, landmark);
                *arrival = (*arrival).min(saturate_to_byte(ghost.edible_ticks));
            }
        }
        Self(arrivals)
    }

    /// An approaching `ghost` blocks every landmark whose shortest path passes it.
    #[inline(always)]
    pub(super) fn block(&mut self, game: &Game, distances: &DirectedDistances, ghost: &Ghost) {
        let distance = distances.get_distance(ghost.node);
        let meeting =
            u8x16::splat((distance / 2).max(distance.min(saturate_to_byte(ghost.edible_ticks))));
        let blocked_exits = if ghost.reverse_direction.is_empty() {
            game.maze.exits(ghost.node)
        } else {
            ghost.reverse_direction
        };
        for direction in blocked_exits {
            let onward_distances =
                game.maze.directed_distances().get(ghost.node, direction).to_landmarks;
            for ((arrival, onward_distances), pacman_times) in
                self.0.iter_mut().zip(onward_distances).zip(distances.to_landmarks)
            {
                let is_beyond_ghost =
                    onward_distances.saturating_add(u8x16::splat(distance)).simd_eq(*pacman_times);
                *arrival = (*arrival).min(meeting | !is_beyond_ghost);
            }
        }
    }

    #[inline(always)]
    pub(super) fn compute_margins(&self, distances: &DirectedDistances) -> TimeMargins {
        let pacman_times = |index: usize| {
            distances.to_landmarks[index].saturating_add(u8x16::splat(COLLISION_TICKS))
        };
        TimeMargins(std::array::from_fn(|index| self.0[index].saturating_sub(pacman_times(index))))
    }
}

impl TimeMargins {
    #[inline(always)]
    pub(super) fn is_safe(mut self, landmark: u8) -> bool {
        *get_byte_mut(&mut self.0, landmark) > 0
    }

    /// Returns the number of safe landmarks in `mask`, and the largest margin at any.
    #[inline(always)]
    pub(super) fn count_safe(&self, mask: &PerLandmark) -> (u32, u8) {
        let (mut safe_count, mut max_margin) = (0, u8x16::ZERO);
        for (&margins, &mask) in self.0.iter().zip(mask) {
            safe_count += 16 - (margins & mask).simd_eq(u8x16::ZERO).to_bitmask().count_ones();
            max_margin = max_margin.max(margins & mask);
        }
        (safe_count, max_margin.reduce_max())
    }
}
