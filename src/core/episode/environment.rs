//! What policies and learners need of an environment.

use crate::models::ModelInput;
use serde::{Deserialize, Serialize};

/// One episode in progress.
pub trait Environment {
    /// What a policy selects.
    type Action: Copy;

    /// Lists the legal actions, of which there are 1 to 4, in the order that breaks ties.
    fn legal_actions(&self) -> impl Iterator<Item = Self::Action>;

    /// Applies a legal `action` to an episode that is not over.
    fn step(&mut self, action: Self::Action) -> Transition;

    /// Whether the episode has terminated or been truncated.
    fn is_over(&self) -> bool;

    /// Whether `action` is known in advance to reach a goal state.
    #[inline(always)]
    fn reaches_goal(&self, _action: Self::Action) -> bool {
        false
    }

    /// Returns the score and length so far.
    fn get_result(&self) -> EpisodeResult;

    /// Returns the name of `action`, for display.
    fn get_action_name(&self, action: Self::Action) -> &'static str;
}

/// Computes a model's input for each action of an environment.
pub trait FeatureExtractor<E: Environment> {
    /// What all actions from one state share.
    type Observation;
    /// The input for one action.
    type Features: ModelInput;

    /// Computes the shared part, once for each state.
    fn observe(&self, environment: &E) -> Self::Observation;

    /// Returns the features of `action`; as a rule, those of the afterstate.
    fn extract_features(
        &self,
        environment: &E,
        observation: &Self::Observation,
        action: E::Action,
    ) -> Self::Features;

    /// Returns the margin by which `action` must beat the others to be selected.
    #[inline(always)]
    fn get_action_penalty(&self, _environment: &E, _action: E::Action) -> f32 {
        0.0
    }
}

/// The outcome of one action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Transition {
    /// The reward for it.
    pub reward: f32,
    /// Whether the next state's value is 0. An episode may continue after a terminal state (the
    /// next life), and may end without one (truncation).
    pub is_terminal: bool,
    /// What happened.
    pub events: StepEvents,
}

/// What happened in one step of a maze game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct StepEvents {
    /// The points scored.
    pub points: u32,
    /// A pill of either kind was eaten.
    pub ate_pill: bool,
    /// A power pill was eaten.
    pub ate_power_pill: bool,
    /// The number of ghosts eaten.
    pub ghosts_eaten: u8,
    /// The last pill was eaten.
    pub cleared_maze: bool,
    /// A life was lost.
    pub died: bool,
    /// The move was into a wall.
    pub hit_wall: bool,
}

impl StepEvents {
    /// Combines the events of two consecutive steps.
    #[inline(always)]
    pub(crate) fn merge(self, next: Self) -> Self {
        Self {
            points: self.points + next.points,
            ate_pill: self.ate_pill | next.ate_pill,
            ate_power_pill: self.ate_power_pill | next.ate_power_pill,
            ghosts_eaten: self.ghosts_eaten + next.ghosts_eaten,
            cleared_maze: self.cleared_maze | next.cleared_maze,
            died: self.died | next.died,
            hit_wall: self.hit_wall | next.hit_wall,
        }
    }
}

/// Why an episode of a maze game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndReason {
    /// The last life was lost.
    NoLivesLeft,
    /// It was truncated.
    TickLimit,
    /// The last pill was eaten, in a game of one level.
    Cleared,
}

/// The totals of one episode.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct EpisodeResult {
    /// The game's score; higher is better.
    pub score: i32,
    /// The episode's length.
    pub ticks: u32,
    /// Whether it reached the tick limit.
    #[serde(rename = "timed_out")]
    pub is_truncated: bool,
    /// The number of moves into a wall.
    #[serde(rename = "bumps")]
    pub wall_collision_count: u32,
}
