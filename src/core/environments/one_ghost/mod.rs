//! The simplified game of Yuan, Li & Chen (2010, Section 2).

mod environment;
mod game;
mod local_view;

#[cfg(test)]
mod tests;

use super::definition::{Baseline, EnvironmentSpec, GameDefinition, GameRules};
use crate::episode::{
    AnyEnvironment, EpisodeResult, OnlineLearner, REWARD, RewardConfig, Rewards, RolloutMode,
    create_policy_rng, run_policy,
};
use crate::math::Seed;
use crate::maze::{MazeConfig, MazeId, Recording};
use crate::parameters::{ParameterType, Requirement, TextOverrides, parameters};
pub use environment::{ControllerConfig, sample_random_action};
use environment::{OneGhostEnvironment, RandomPolicy};
pub use game::{MOVES, OneGhostGame, STEP_LIMIT, get_move_index};
pub use local_view::{
    FOOD_INPUTS, GHOST_INPUTS, LOCAL_INPUT_COUNT, LOCAL_INPUT_NAMES, LocalView, MAX_GHOST_OFFSET,
    WALL_INPUTS, WINDOW,
};

/// The state of an episode.
pub type State = OneGhostGame;

/// The range of the `u_turn_margin` parameter.
pub const U_TURN_MARGIN: ParameterType = ParameterType::Float(0.0, 100.0);

/// The paper's networks. This initial scale keeps a sum of 14 inputs from saturating a tanh.
pub(crate) const NETWORK_OVERRIDES: TextOverrides = &[("hidden", "10"), ("initial_sd", "0.22")];

parameters! {
    /// The game's parameters.
    pub struct Settings {
        ..maze: MazeConfig = MazeConfig { id: MazeId::PACMAN };
        ..rewards: RewardConfig = RewardConfig::with_defaults();
        wall_reward: f64 = 0.0, "reward_wall", REWARD,
            "Reward for a wall", "Paid for each move into one.", requirement = Requirement::OnlineUpdates;
        u_turn_margin: f64 = 0.25, "u_turn_margin", U_TURN_MARGIN,
            "U-turn margin", "She turns back only if that beats every other move by this much.";
    }
}

/// The rules of an episode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Config {
    /// The maze.
    pub maze: MazeId,
}

impl GameRules for Config {
    fn maze(&self) -> Option<MazeId> {
        Some(self.maze)
    }

    fn describe(&self) -> String {
        format!("{} with one ghost", self.maze.title())
    }

    fn run_baseline(&self, _: Baseline, seed: Seed) -> EpisodeResult {
        let environment =
            OneGhostEnvironment { game: self.reset(seed), rewards: Rewards::default() };
        run_policy(environment, RandomPolicy(create_policy_rng(seed)))
    }

    fn replay(&self, recording: &Recording) -> Option<EpisodeResult> {
        Some(
            OneGhostGame::from_recording(self.maze, recording)
                .filter(OneGhostGame::is_over)?
                .get_result(),
        )
    }
}

impl GameDefinition for Config {
    const SPEC: EnvironmentSpec = EnvironmentSpec {
        name: "one-ghost",
        baselines: &[Baseline {
            name: "random",
            description: "Tries any of the four ways, walls included.",
        }],
        action_count: MOVES.len(),
        has_goal_states: false,
        has_wall_collisions: true,
        has_score_histogram: true,
    };

    type Settings = Settings;
    type ControllerConfig = ControllerConfig;
    type State = OneGhostGame;

    fn from_settings(settings: &Settings) -> (Self, ControllerConfig, Rewards) {
        (
            Self { maze: settings.maze.id },
            ControllerConfig { u_turn_margin: settings.u_turn_margin as f32 },
            Rewards {
                wall: settings.wall_reward as f32,
                ..Rewards::from_config(&settings.rewards)
            },
        )
    }

    fn with_maze(self, maze: MazeId) -> Option<Self> {
        Some(Self { maze })
    }

    fn reset(self, seed: Seed) -> OneGhostGame {
        OneGhostGame::new(self.maze.grid(), seed)
    }

    fn run_episode(
        self,
        controller: &ControllerConfig,
        rewards: Rewards,
        seed: Seed,
        mode: RolloutMode<impl OnlineLearner>,
    ) -> EpisodeResult {
        mode.run_with_ensemble(OneGhostEnvironment { game: self.reset(seed), rewards }, *controller)
    }

    fn erase<'a, S: From<OneGhostGame>>(
        game: &'a OneGhostGame,
        controller: &'a ControllerConfig,
        rewards: Rewards,
    ) -> AnyEnvironment<'a, S> {
        let environment = OneGhostEnvironment { game: game.clone(), rewards };
        AnyEnvironment::new(environment, *controller, |environment| environment.game.clone().into())
    }
}
