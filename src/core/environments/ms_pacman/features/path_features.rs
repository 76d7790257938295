//! The features that follow a move down its corridor and beyond, each from 0 to 1.
//! `docs/features.md` gives their formulas.

use super::arrival_times::GhostArrivalTimes;
use super::catalog::Feature;
use super::catalog::Feature::*;
use super::encounter::Encounter;
use super::evaluator::FeatureVector;
use super::feature_set::FeatureSet;
use super::rollout::{ChaseRollout, SURVIVAL_HORIZON, compute_survival_shortfall};
use crate::environments::ms_pacman::game::Game;
use crate::environments::ms_pacman::rules::MAX_GHOSTS;
use crate::maze::{DirectedDistances, Direction, MAX_DISTANCE, NODES_PER_TILE};

const TILE: u8 = NODES_PER_TILE as u8;
/// `SafeJunctions` and `BestLead` saturate at these values.
const MAX_SAFE_JUNCTIONS: f32 = 16.0;
const MAX_LEAD: f32 = 40.0;
/// With fewer safe junctions the worst-case bound is too pessimistic, so the ghosts are simulated.
const MIN_SAFE_JUNCTIONS: u32 = 3;
/// The distances, in nodes or ticks, at which a closeness has fallen to 0.
const THREAT_RANGE: u16 = 40;
const CROWD_RANGE: u16 = 80;
const POWER_RANGE: u16 = 100;
const PREY_RANGE: u16 = 100;
const HOME_RANGE: u16 = 20;
const ALL_GHOSTS_POINTS: f32 = 3_000.0;
/// A chase this much slower is worth one ghost less.
const TICKS_PER_CATCH: f32 = 200.0;

/// What all moves from one state share.
#[derive(Debug, Clone)]
pub(super) struct PathFeatureContext {
    arrivals: GhostArrivalTimes,
    /// The ghosts' mean closeness.
    mean_ghost_closeness: f32,
    is_chasing: bool,
}

#[inline(always)]
fn compute_closeness(distance: impl Into<u16>, range: u16) -> f32 {
    f32::from(range.saturating_sub(distance.into())) / f32::from(range)
}

impl PathFeatureContext {
    #[inline(never)]
    pub(super) fn new(game: &Game) -> Self {
        let route = game.maze.create_route_lookup(game.pacman);
        let distances = game
            .present_ghosts()
            .iter()
            .map(|ghost| route(ghost.node).distance() + ghost.wait_ticks);
        Self {
            arrivals: GhostArrivalTimes::new(game),
            mean_ghost_closeness: distances.map(|d| compute_closeness(d, CROWD_RANGE)).sum::<f32>()
                / MAX_GHOSTS as f32,
            is_chasing: game.present_ghosts().iter().any(|ghost| ghost.is_edible()),
        }
    }

    /// Rollouts are costly, so they run only for a `requested` feature.
    #[inline(always)]
    pub(super) fn evaluate(
        &self,
        game: &Game,
        direction: Direction,
        requested: FeatureSet,
        features: &mut FeatureVector,
    ) {
        let distances = game.maze.directed_distances().get(game.pacman, direction);
        let arrivals = self.evaluate_encounters(game, &distances, features);
        let safe_junctions =
            self.evaluate_landmarks(game, direction, &distances, &arrivals, features);

        let pill_distance = game.pills.get_nearest_directed_distance(&distances);
        features[PillAhead] = compute_closeness(pill_distance, MAX_DISTANCE.into());
        features[PillClose] = f32::from(TILE) / f32::from(pill_distance.max(TILE));
        features[TurnsBack] = game.reverse_direction.contains(direction).into();
        if self.is_chasing {
            features[GhostHome] =
                compute_closeness(distances.get_distance(game.maze.ghost_start()), HOME_RANGE);
        }

        let is_requested = |feature: Feature| requested.contains(feature);
        if is_requested(Doom) && safe_junctions < MIN_SAFE_JUNCTIONS {
            let shortfall = compute_survival_shortfall(game, direction);
            features[Doom] = if shortfall == 0 {
                0.0
            } else {
                0.5 + 0.5 * shortfall as f32 / SURVIVAL_HORIZON as f32
            };
        }
        if (is_requested(Feast) || is_requested(Catches))
            && (self.is_chasing || features[EatsPower] > 0.0)
        {
            let ChaseRollout { points, catch_count, ticks } =
                ChaseRollout::simulate(game, direction);
            features[Feast] = (points as f32 / ALL_GHOSTS_POINTS).min(1.0);
            if self.is_chasing {
                let value = f32::from(catch_count) - ticks as f32 / TICKS_PER_CATCH;
                features[Catches] = (value / MAX_GHOSTS as f32).min(1.0);
            }
        }
    }

    /// Classifies each ghost as prey, a threat or neither. Returns the arrival times, with
    /// approaching ghosts blocking the path.
    #[inline(always)]
    fn evaluate_encounters(
        &self,
        game: &Game,
        distances: &DirectedDistances,
        features: &mut FeatureVector,
    ) -> GhostArrivalTimes {
        let (mut arrivals, [mut prey, mut threat, mut head_on]) = (self.arrivals, [u16::MAX; 3]);
        for ghost in game.present_ghosts() {
            let Encounter { distance, is_head_on, chase_ticks } =
                Encounter::new(game, distances, ghost);
            if chase_ticks < ghost.edible_ticks {
                prey = prey.min(chase_ticks);
            } else if !ghost.is_edible() || distance <= THREAT_RANGE {
                threat = threat.min(distance);
                if is_head_on {
                    head_on = head_on.min(distance);
                    arrivals.block(game, distances, ghost);
                }
            }
        }
        features[Prey] = compute_closeness(prey, PREY_RANGE);
        features[Threat] = compute_closeness(threat, THREAT_RANGE);
        features[HeadOn] = compute_closeness(head_on, THREAT_RANGE);
        arrivals
    }

    /// Returns the number of safe junctions.
    #[inline(always)]
    fn evaluate_landmarks(
        &self,
        game: &Game,
        direction: Direction,
        distances: &DirectedDistances,
        arrivals: &GhostArrivalTimes,
        features: &mut FeatureVector,
    ) -> u32 {
        let (table, margins) =
            (game.maze.directed_distances(), arrivals.compute_margins(distances));
        let is_safe =
            |node| table.get_landmark_index(node).is_some_and(|landmark| margins.is_safe(landmark));
        // Everything further lies past the first junction.
        let corridor = game.maze.get_corridor(game.pacman, direction);
        let can_leave_corridor = is_safe(corridor.end);
        let (junctions, lead) =
            if can_leave_corridor { margins.count_safe(&table.junctions) } else { (0, 0) };

        let (mut power_distance, mut safe_power_distance) = (MAX_DISTANCE, MAX_DISTANCE);
        for &node in
            table.power_pills.iter().filter(|&&node| game.pills.has_pill_at(game.maze, node))
        {
            let distance = distances.get_distance(node);
            power_distance = power_distance.min(distance);
            if is_safe(node) && (can_leave_corridor || u16::from(distance) <= corridor.length) {
                safe_power_distance = safe_power_distance.min(distance);
            }
        }
        features[SafeJunctions] = (junctions as f32 / MAX_SAFE_JUNCTIONS).min(1.0).sqrt();
        features[BestLead] = (f32::from(lead) / MAX_LEAD).min(1.0);
        features[Trapped] = (junctions == 0 && safe_power_distance == MAX_DISTANCE).into();
        features[EatsPower] = (power_distance <= TILE).into();
        if self.is_chasing {
            features[WastesPower] = features[EatsPower];
        } else {
            features[PowerPill] = compute_closeness(safe_power_distance, POWER_RANGE);
            features[Lure] = features[PowerPill] * self.mean_ghost_closeness;
        }
        junctions
    }
}
