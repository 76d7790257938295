//! The game as an environment. Each action has its own network, whose input is the current state.

use super::game::{MOVES, OneGhostGame, get_move_index};
use super::local_view::{LOCAL_INPUT_COUNT, LocalView};
use crate::environments::definition::ControllerInputs;
use crate::episode::{
    ControllerRef, Environment, EpisodeResult, FeatureExtractor, GreedyPolicy, Policy, Rewards,
    Transition,
};
use crate::formatting::widen_to_f64;
use crate::math::Rng;
use crate::maze::{Direction, Directions};
use crate::models::{ActionInput, Model};
use crate::parameters::Override;

type Features = ActionInput<[f32; LOCAL_INPUT_COUNT]>;

pub(super) struct OneGhostEnvironment {
    pub(super) game: OneGhostGame,
    pub(super) rewards: Rewards,
}

impl Environment for OneGhostEnvironment {
    type Action = Direction;

    #[inline(always)]
    fn legal_actions(&self) -> impl Iterator<Item = Direction> {
        MOVES.into_iter()
    }

    #[inline(always)]
    fn step(&mut self, direction: Direction) -> Transition {
        let events = self.game.step(direction);
        let is_terminal = events.died || events.cleared_maze;
        Transition { reward: self.rewards.compute_reward(events), is_terminal, events }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn get_result(&self) -> EpisodeResult {
        self.game.get_result()
    }

    fn get_action_name(&self, direction: Direction) -> &'static str {
        direction.name()
    }
}

/// A controller's decision rule. Its inputs are fixed: the [`LocalView`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ControllerConfig {
    /// A U-turn must beat every other move by this much.
    pub u_turn_margin: f32,
}

impl ControllerInputs for ControllerConfig {
    fn input_count(&self) -> usize {
        LOCAL_INPUT_COUNT
    }

    fn list_overrides(&self) -> Vec<Override> {
        vec![("u_turn_margin", widen_to_f64(self.u_turn_margin).into())]
    }
}

impl FeatureExtractor<OneGhostEnvironment> for ControllerConfig {
    type Observation = [f32; LOCAL_INPUT_COUNT];
    type Features = Features;

    #[inline(always)]
    fn observe(&self, environment: &OneGhostEnvironment) -> Self::Observation {
        LocalView::from_game(&environment.game).normalize()
    }

    #[inline(always)]
    fn extract_features(
        &self,
        _: &OneGhostEnvironment,
        &observation: &Self::Observation,
        direction: Direction,
    ) -> Features {
        ActionInput { observation, action_index: get_move_index(direction) }
    }

    #[inline(always)]
    fn get_action_penalty(&self, environment: &OneGhostEnvironment, direction: Direction) -> f32 {
        if environment.game.heading == Some(direction.opposite()) {
            self.u_turn_margin
        } else {
            0.0
        }
    }
}

impl ControllerRef<'_, ControllerConfig> {
    /// Returns the greedy move.
    pub fn select_action(self, game: &OneGhostGame) -> Direction {
        let environment = OneGhostEnvironment { game: game.clone(), rewards: Rewards::default() };
        let model = self.model.as_ensemble().expect("this game's model is an ensemble");
        GreedyPolicy { extractor: *self.config, model }.select_action(&environment)
    }

    /// Returns the value of each of [`MOVES`].
    pub fn predict_action_values(self, game: &OneGhostGame) -> [f32; MOVES.len()] {
        let observation = LocalView::from_game(game).normalize();
        std::array::from_fn(|action_index| {
            self.model.predict(&ActionInput { observation, action_index })
        })
    }
}

/// Returns a uniform random move, which may be into a wall.
pub fn sample_random_action(rng: &mut Rng) -> Direction {
    Directions::ALL.sample(rng).expect("the set is not empty")
}

pub(super) struct RandomPolicy(pub(super) Rng);

impl Policy<OneGhostEnvironment> for RandomPolicy {
    fn select_action(&mut self, _: &OneGhostEnvironment) -> Direction {
        sample_random_action(&mut self.0)
    }
}
