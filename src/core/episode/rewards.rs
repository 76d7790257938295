//! The reward function of the maze games (Burrow & Lucas, Section IV-D).

use super::environment::StepEvents;
use crate::parameters::{ParameterType, Requirement, parameters};

/// The range of each coefficient.
pub(crate) const REWARD: ParameterType = ParameterType::Float(-10_000.0, 10_000.0);

parameters! {
    /// The rewards that both maze games have.
    pub struct RewardConfig {
        death: f64 = 0.0, "reward_death", REWARD,
            "Reward for a death", "The paper's K.", requirement = Requirement::OnlineUpdates;
        pill: f64 = 0.0, "reward_pill", REWARD,
            "Reward for a pill", "The paper's P, for a pill of either kind.", requirement = Requirement::OnlineUpdates;
        tick: f64 = 0.0, "reward_tick", REWARD,
            "Reward for a tick", "Paid at every step, whatever happens.", requirement = Requirement::OnlineUpdates;
        score: f64 = 0.0, "reward_score", REWARD,
            "Reward for a point", "Paid for each point of the game's score.", requirement = Requirement::OnlineUpdates;
    }
}

/// The coefficients of a reward that is a weighted sum of a step's events.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rewards {
    /// For a lost life.
    pub death: f32,
    /// For a pill of either kind.
    pub pill: f32,
    /// For every tick.
    pub tick: f32,
    /// For each point scored.
    pub score: f32,
    /// For a move into a wall.
    pub wall: f32,
}

impl Rewards {
    pub(crate) fn from_config(config: &RewardConfig) -> Self {
        let [death, pill, tick, score] =
            [config.death, config.pill, config.tick, config.score].map(|x| x as f32);
        Self { death, pill, tick, score, wall: 0.0 }
    }

    /// Returns the reward for one tick's `events`.
    #[inline(always)]
    pub(crate) fn compute_reward(&self, events: StepEvents) -> f32 {
        self.tick
            + self.score * events.points as f32
            + if events.ate_pill { self.pill } else { 0.0 }
            + if events.died { self.death } else { 0.0 }
            + if events.hit_wall { self.wall } else { 0.0 }
    }
}
