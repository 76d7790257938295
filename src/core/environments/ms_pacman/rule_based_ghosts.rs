//! The ghost policy of Burrow & Lucas's simulator.

use super::ghost::{Ghost, GhostDecision, GhostPolicy};
use super::rules::{GhostRule, MAX_GHOSTS};
use crate::math::Rng;
use crate::maze::Direction;
use rand::RngExt;
use std::hint::select_unpredictable;
use wide::f32x4;

/// The maximum of the uniform noise on each cost.
const NOISE: f32 = 0.1;
/// The cost reduction for each node of distance from the nearest other ghost.
const SEPARATION_WEIGHT: f32 = 0.1;

/// Each ghost takes the exit of lowest cost under its own [`GhostRule`].
#[derive(Debug, Clone, Copy)]
pub struct RuleBasedGhosts;

impl GhostPolicy for RuleBasedGhosts {
    #[inline(always)]
    fn select_direction(&mut self, decision: &GhostDecision, rng: &mut Rng) -> Direction {
        let GhostDecision { index, ghosts, maze, pacman, rules, onward } = *decision;
        let Ghost { node, reverse_direction, .. } = ghosts[index];
        let (junction, target) = (maze.ghosts.get_junction(maze, node), maze.position(pacman));
        let (dx, dy) = (junction.x - f32::from(target.x), junction.y - f32::from(target.y));
        let distances = match rules.ghost_rules[index] {
            GhostRule::Shortest => Some(junction.distances_to(pacman)),
            GhostRule::Straight => Some(dx * dx + dy * dy),
            GhostRule::Manhattan => Some(dx.abs() + dy.abs()),
            GhostRule::Random => None,
        };
        let to_other =
            |offset: usize| junction.distances_to(ghosts[(index + offset) % MAX_GHOSTS].node);
        let separations = match rules.ghost_count() {
            MAX_GHOSTS => to_other(1).fast_min(to_other(2)).fast_min(to_other(3)),
            count => {
                let present =
                    (1..MAX_GHOSTS).filter(|offset| (index + offset) % MAX_GHOSTS < count);
                present.map(to_other).reduce(f32x4::fast_min).unwrap_or_default()
            }
        };
        let (distances, bonuses) =
            (distances.map(f32x4::to_array), (separations * SEPARATION_WEIGHT).to_array());
        let (mut best, mut min_cost) =
            (reverse_direction.single().unwrap_or(Direction::Up), f32::INFINITY);
        for direction in onward {
            let base =
                distances.as_ref().map_or_else(|| rng.random(), |lanes| lanes[direction as usize]);
            let cost = base + NOISE * rng.random::<f32>() - bonuses[direction as usize];
            (best, min_cost) =
                select_unpredictable(cost < min_cost, (direction, cost), (best, min_cost));
        }
        best
    }
}
