//! Ms. Pac-Man, as the simulator of Burrow & Lucas (2009) played it.

mod baselines;
mod controller;
mod environment;
pub mod features;
mod game;
mod ghost;
mod rule_based_ghosts;
mod rules;
mod settings;

#[cfg(test)]
mod tests;

use super::definition::{Baseline, EnvironmentSpec, GameDefinition, GameRules};
use crate::episode::{
    AnyEnvironment, EpisodeResult, OnlineLearner, Rewards, RolloutMode, create_policy_rng,
};
use crate::math::Seed;
use crate::maze::{Direction, MazeId, Recording};
use crate::parameters::{JsonValue, Override};
use baselines::BASELINES;
pub use baselines::Heuristic;
pub use controller::{ControllerConfig, InputVector};
use controller::{GeneralExtractor, PaperExtractor};
pub use environment::DecisionInterval;
use environment::PacmanEnvironment;
use features::FeatureSet;
pub use game::{Game, PacmanGame, SharedGame, TICK_LIMIT};
pub use ghost::{Ghost, GhostDecision, GhostPolicy};
pub use rule_based_ghosts::RuleBasedGhosts;
pub use rules::{GhostRule, MAX_GHOSTS, Rules};
pub(crate) use settings::CHAMPION_OVERRIDES;
pub use settings::{RANGE, RANGE_END, Settings};
use std::sync::Arc;

/// The state of an episode.
pub type State = SharedGame;

/// The rules of an episode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Config {
    /// The maze.
    pub maze: MazeId,
    /// The other rules.
    pub rules: Rules,
}

impl GameRules for Config {
    fn maze(&self) -> Option<MazeId> {
        Some(self.maze)
    }

    fn describe(&self) -> String {
        let changes = self.describe_rule_changes().map(|changes| format!(" with {changes}"));
        self.maze.title() + &changes.unwrap_or_default()
    }

    fn describe_rule_changes(&self) -> Option<String> {
        (self.rules != Rules::REFERENCE).then(|| self.rules.describe_changes())
    }

    fn list_rule_values(&self) -> Vec<Override> {
        let Self { rules, .. } = self;
        // The parameter's list may not be empty, even with no ghosts.
        let ghost_rules =
            if rules.ghost_count() == 0 { &GhostRule::ALL } else { rules.ghost_rules() };
        vec![
            ("ghosts", rules.ghost_count().into()),
            ("ghost_rules", ghost_rules.iter().map(GhostRule::encode).collect()),
            ("lives", rules.lives.into()),
            ("edible_ticks", rules.edible_ticks.into()),
        ]
    }

    fn run_baseline(&self, baseline: Baseline, seed: Seed) -> EpisodeResult {
        let tables = self.maze.load_tables();
        let game = Game::with_rules(&tables, self.rules, seed);
        Heuristic::from_baseline(baseline).run_episode(game, create_policy_rng(seed))
    }

    fn replay(&self, recording: &Recording) -> Option<EpisodeResult> {
        Some(
            SharedGame::from_recording(self.maze, self.rules, recording)
                .filter(SharedGame::is_over)?
                .get_result(),
        )
    }
}

impl GameDefinition for Config {
    const SPEC: EnvironmentSpec = EnvironmentSpec {
        name: "ms-pacman",
        baselines: &BASELINES,
        action_count: Direction::ALL.len(),
        has_goal_states: false,
        has_wall_collisions: false,
        has_score_histogram: false,
    };

    type Settings = Settings;
    type ControllerConfig = ControllerConfig;
    type State = SharedGame;

    fn from_settings(settings: &Settings) -> (Self, ControllerConfig, Rewards) {
        let config = Self { maze: settings.maze.id, rules: settings.create_rules() };
        (config, settings.create_controller_config(), Rewards::from_config(&settings.rewards))
    }

    fn with_maze(self, maze: MazeId) -> Option<Self> {
        Some(Self { maze, ..self })
    }

    fn reset(self, seed: Seed) -> SharedGame {
        SharedGame::start(self.maze, self.rules, seed)
    }

    fn run_episode(
        self,
        controller: &ControllerConfig,
        rewards: Rewards,
        seed: Seed,
        mode: RolloutMode<impl OnlineLearner>,
    ) -> EpisodeResult {
        let tables = self.maze.load_tables();
        let game = Game::with_rules(&tables, self.rules, seed);
        let environment =
            PacmanEnvironment { game, interval: controller.decision_interval, rewards };
        if controller.features == FeatureSet::PAPER {
            mode.run_with_two_inputs(environment, PaperExtractor(controller))
        } else {
            mode.run(environment, GeneralExtractor(controller))
        }
    }

    fn erase<'a, S: From<SharedGame>>(
        state: &'a SharedGame,
        controller: &'a ControllerConfig,
        rewards: Rewards,
    ) -> AnyEnvironment<'a, S> {
        let environment = PacmanEnvironment {
            game: state.to_borrowed(),
            interval: controller.decision_interval,
            rewards,
        };
        AnyEnvironment::new(environment, GeneralExtractor(controller), |environment| {
            environment.game.with_maze(Arc::clone(&state.maze)).into()
        })
    }
}
