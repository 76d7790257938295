//! Mountain Car: a car too weak to climb the hill must first back away from it.

mod car;

#[cfg(test)]
mod tests;

use super::definition::{ControllerInputs, EnvironmentSpec, GameDefinition, GameRules};
use crate::episode::{
    AnyEnvironment, ControllerRef, Environment, EpisodeResult, FeatureExtractor, GreedyPolicy,
    OnlineLearner, Policy, Rewards, RolloutMode, Scaling, StepEvents, Transition,
};
use crate::math::Seed;
use crate::models::Model;
use crate::parameters::{ParameterType, parameters};
pub use car::{
    Car, Config, GoalVelocity, POSITION_RANGE, THROTTLE_NAMES, THROTTLES, VELOCITY_RANGE,
    compute_height,
};

/// The state of an episode.
pub type State = Car;

/// The range of the `step_cap` parameter.
pub const STEP_CAP: ParameterType = ParameterType::Integer(1, 10_000);

parameters! {
    /// The game's parameters.
    pub struct Settings {
        goal_velocity: GoalVelocity = GoalVelocity::Clamped, "goal_velocity", GoalVelocity::TYPE,
            "Velocity at the goal", "Clamped to 0, as at the left wall, or left free.", is_rule = true;
        step_cap: u32 = 500, "step_cap", STEP_CAP,
            "Step cap", "An attempt is cut off after this many steps.", is_rule = true;
    }
}

/// A controller's inputs are fixed: the afterstate's position and velocity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ControllerConfig {
    scaling: Scaling<2>,
}

impl Default for ControllerConfig {
    fn default() -> Self {
        Self { scaling: Scaling::new([POSITION_RANGE, VELOCITY_RANGE]) }
    }
}

impl ControllerInputs for ControllerConfig {
    fn input_count(&self) -> usize {
        2
    }
}

impl GameRules for Config {
    fn describe(&self) -> String {
        Self::SPEC.name.into()
    }
}

impl GameDefinition for Config {
    const SPEC: EnvironmentSpec = EnvironmentSpec {
        name: "mountain-car",
        baselines: &[],
        action_count: THROTTLES.len(),
        has_goal_states: true,
        has_wall_collisions: false,
        has_score_histogram: false,
    };

    type Settings = Settings;
    type ControllerConfig = ControllerConfig;
    type State = Car;

    fn from_settings(
        &Settings { goal_velocity, step_cap }: &Settings,
    ) -> (Self, ControllerConfig, Rewards) {
        (Self { goal_velocity, step_cap }, ControllerConfig::default(), Rewards::default())
    }

    fn reset(self, seed: Seed) -> Car {
        Car::new(self, seed)
    }

    fn run_episode(
        self,
        controller: &ControllerConfig,
        _: Rewards,
        seed: Seed,
        mode: RolloutMode<impl OnlineLearner>,
    ) -> EpisodeResult {
        mode.run_with_two_inputs(self.reset(seed), *controller)
    }

    fn erase<'a, S: From<Car>>(
        car: &'a Car,
        controller: &'a ControllerConfig,
        _: Rewards,
    ) -> AnyEnvironment<'a, S> {
        AnyEnvironment::new(*car, *controller, |&car| car.into())
    }
}

impl Environment for Car {
    type Action = i8;

    #[inline(always)]
    fn legal_actions(&self) -> impl Iterator<Item = i8> {
        THROTTLES.into_iter()
    }

    #[inline(always)]
    fn step(&mut self, throttle: i8) -> Transition {
        Self::step(self, throttle);
        Transition { reward: -1.0, is_terminal: self.has_arrived(), events: StepEvents::default() }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        Self::is_over(self)
    }

    #[inline(always)]
    fn reaches_goal(&self, throttle: i8) -> bool {
        self.predict_state(throttle)[0] == POSITION_RANGE[1]
    }

    fn get_result(&self) -> EpisodeResult {
        EpisodeResult {
            score: self.score(),
            ticks: self.step_count,
            is_truncated: !self.has_arrived(),
            wall_collision_count: 0,
        }
    }

    fn get_action_name(&self, throttle: i8) -> &'static str {
        THROTTLE_NAMES[(throttle - THROTTLES[0]) as usize]
    }
}

impl FeatureExtractor<Car> for ControllerConfig {
    type Observation = ();
    type Features = [f32; 2];

    #[inline(always)]
    fn observe(&self, _: &Car) {}

    #[inline(always)]
    fn extract_features(&self, car: &Car, (): &(), throttle: i8) -> [f32; 2] {
        self.scaling.scale_pair(car.extract_features(throttle))
    }
}

impl ControllerRef<'_, ControllerConfig> {
    /// Returns the greedy throttle.
    pub fn select_action(self, car: &Car) -> i8 {
        GreedyPolicy { extractor: *self.config, model: self.model }.select_action(car)
    }

    /// Returns the prediction for a position and a velocity.
    pub fn predict(self, features: [f32; 2]) -> f32 {
        self.model.predict(&self.config.scaling.scale_pair(features))
    }

    /// Returns the predictions for each of `velocities` and, within it, each of `positions`.
    pub fn predict_grid(self, [positions, velocities]: [&[f32]; 2]) -> Vec<f32> {
        let predict_row =
            |&velocity| positions.iter().map(move |&position| self.predict([position, velocity]));
        velocities.iter().flat_map(predict_row).collect()
    }
}
