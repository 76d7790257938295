//! The car's dynamics, from Sutton & Barto.

use crate::math::Seed;
use crate::parameters::choice;
use rand::RngExt;

/// The right end is the goal.
pub const POSITION_RANGE: [f64; 2] = [-1.2, 0.5];
/// The limits of the velocity, in position units per step.
pub const VELOCITY_RANGE: [f64; 2] = [-0.07, 0.07];
/// Reverse, coast and forward.
pub const THROTTLES: [i8; 3] = [-1, 0, 1];
/// The names of [`THROTTLES`], in the same order.
pub const THROTTLE_NAMES: [&str; 3] = ["left", "coast", "right"];

const ENGINE_FORCE: f64 = 0.001;
const GRAVITY: f64 = 0.0025;

choice! {
    /// What becomes of the car's velocity as it reaches the goal (Burrow & Lucas, Section II-C2).
    pub enum GoalVelocity {
        /// It is set to 0, as at the left wall.
        Clamped,
        /// It is unchanged.
        Free,
    }
}

/// The rules of an episode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Config {
    /// Whether the velocity is set to 0 at the goal.
    pub goal_velocity: GoalVelocity,
    /// An episode is truncated after this many steps.
    pub step_cap: u32,
}

/// The state of one episode.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Car {
    rules: Config,
    /// Within [`POSITION_RANGE`].
    pub position: f64,
    /// Within [`VELOCITY_RANGE`]; positive towards the goal.
    pub velocity: f64,
    /// The number of steps so far.
    pub step_count: u32,
    /// The acceleration due to gravity at `position`, cached since every action needs it.
    gravity: f64,
}

/// Returns the height at `position`, from -1 in the valley to 1 on the hilltop.
pub fn compute_height(position: f64) -> f64 {
    libm::sin(3.0 * position)
}

impl Car {
    /// Samples a uniform initial position and velocity.
    pub fn new(rules: Config, seed: Seed) -> Self {
        let mut rng = seed.create_rng();
        let start = [POSITION_RANGE, VELOCITY_RANGE]
            .map(|[low, high]| low + (high - low) * rng.random::<f64>());
        Self::from_state(rules, start)
    }

    /// Starts an episode at this position and velocity.
    pub(crate) fn from_state(rules: Config, [position, velocity]: [f64; 2]) -> Self {
        Self {
            rules,
            position,
            velocity,
            step_count: 0,
            gravity: GRAVITY * libm::cos(3.0 * position),
        }
    }

    /// Returns the position and velocity after one step.
    #[inline]
    pub(crate) fn predict_state(&self, throttle: i8) -> [f64; 2] {
        let velocity = self.velocity + ENGINE_FORCE * f64::from(throttle) - self.gravity;
        let velocity = velocity.clamp(VELOCITY_RANGE[0], VELOCITY_RANGE[1]);
        let position = (self.position + velocity).clamp(POSITION_RANGE[0], POSITION_RANGE[1]);
        let is_clamped = self.rules.goal_velocity == GoalVelocity::Clamped;
        let is_stopped =
            position == POSITION_RANGE[0] || (is_clamped && position == POSITION_RANGE[1]);
        [position, if is_stopped { 0.0 } else { velocity }]
    }

    /// Returns the afterstate of `throttle` as unscaled features.
    #[inline]
    pub fn extract_features(&self, throttle: i8) -> [f32; 2] {
        self.predict_state(throttle).map(|feature| feature as f32)
    }

    /// Advances one step under `throttle`, which is one of [`THROTTLES`].
    #[inline]
    pub fn step(&mut self, throttle: i8) {
        *self = Self {
            step_count: self.step_count + 1,
            ..Self::from_state(self.rules, self.predict_state(throttle))
        };
    }

    /// Whether the car is at the goal.
    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.position == POSITION_RANGE[1]
    }

    /// Whether the car is at the goal, or has reached the step cap.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.has_arrived() || self.step_count >= self.rules.step_cap
    }

    /// Returns -1 for each step, so that a higher score is better.
    pub fn score(&self) -> i32 {
        -(self.step_count as i32)
    }
}
