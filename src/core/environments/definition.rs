//! What a game's module implements. Its `Config`, `ControllerConfig`, `Settings` and `State` become
//! variants of the registry's enums.

use crate::episode::{AnyEnvironment, EpisodeResult, OnlineLearner, Rewards, RolloutMode};
use crate::error::Result;
use crate::math::Seed;
use crate::maze::{MazeId, Recording};
use crate::parameters::{Override, Parameters};

/// The constant properties of a game.
#[derive(Debug)]
pub struct EnvironmentSpec {
    /// The name in files and options.
    pub name: &'static str,
    /// Its fixed policies, weakest first.
    pub baselines: &'static [Baseline],
    /// The largest number of legal actions.
    pub action_count: usize,
    /// Whether an action can be known in advance to reach a goal.
    pub has_goal_states: bool,
    /// Whether a move into a wall is legal, so that evaluation reports their share.
    pub has_wall_collisions: bool,
    /// Whether a run keeps single evaluation scores for a histogram.
    pub has_score_histogram: bool,
}

/// A fixed policy of one game, to compare learning with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Baseline {
    /// The name in options and charts.
    pub name: &'static str,
    /// Its rule, in one sentence.
    pub description: &'static str,
}

/// The object-safe methods of a game's `Config`: the rules of an episode.
pub trait GameRules {
    /// Returns the maze, if the game has one.
    fn maze(&self) -> Option<MazeId> {
        None
    }

    /// Returns a description that differs for configs whose scores are not comparable.
    fn describe(&self) -> String;

    /// Describes how the rules differ from the reference game's, if they do.
    fn describe_rule_changes(&self) -> Option<String> {
        None
    }

    /// Lists the values of the rules that `describe_rule_changes` covers.
    fn list_rule_values(&self) -> Vec<Override> {
        Vec::new()
    }

    /// Runs one episode of a `baseline` from this game's spec.
    fn run_baseline(&self, baseline: Baseline, _seed: Seed) -> EpisodeResult {
        unreachable!("{} is not a baseline of this game", baseline.name)
    }

    /// Returns the result of `recording`, if it is exactly one whole episode.
    fn replay(&self, _recording: &Recording) -> Option<EpisodeResult> {
        None
    }
}

/// The object-safe methods of a game's `ControllerConfig`: a controller's inputs and decision rule.
pub trait ControllerInputs {
    /// Returns the number of the model's inputs.
    fn input_count(&self) -> usize;

    /// Whether the features make an episode many times slower.
    fn has_costly_features(&self) -> bool {
        false
    }

    /// Fails if the features cannot be computed in `maze`.
    fn check_maze(&self, _maze: MazeId) -> Result<()> {
        Ok(())
    }

    /// Lists the overrides that give a run this config.
    fn list_overrides(&self) -> Vec<Override> {
        Vec::new()
    }
}

/// The generic methods of a game's `Config`, which the registry dispatches statically.
pub(crate) trait GameDefinition: GameRules + Copy {
    const SPEC: EnvironmentSpec;

    type Settings: Parameters;
    type ControllerConfig: ControllerInputs;
    type State;

    fn from_settings(settings: &Self::Settings) -> (Self, Self::ControllerConfig, Rewards);

    fn with_maze(self, _maze: MazeId) -> Option<Self> {
        None
    }

    /// Returns the initial state of the episode with this `seed`.
    fn reset(self, seed: Seed) -> Self::State;

    /// Runs that episode on the fastest environment and extractor for `controller`.
    fn run_episode(
        self,
        controller: &Self::ControllerConfig,
        rewards: Rewards,
        seed: Seed,
        mode: RolloutMode<impl OnlineLearner>,
    ) -> EpisodeResult;

    /// Continues from `state` behind the type-erased interface.
    fn erase<'a, S: From<Self::State>>(
        state: &'a Self::State,
        controller: &'a Self::ControllerConfig,
        rewards: Rewards,
    ) -> AnyEnvironment<'a, S>;
}
