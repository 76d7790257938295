//! What policies and learners need of a model.

/// The input of a model: a feature vector, for one action.
pub trait ModelInput: Copy {
    /// Returns the scaled features.
    fn as_slice(&self) -> &[f32];

    /// Returns the index of the action, which selects an ensemble's network.
    #[inline(always)]
    fn action_index(&self) -> usize {
        0
    }
}

impl<const N: usize> ModelInput for [f32; N] {
    #[inline(always)]
    fn as_slice(&self) -> &[f32] {
        self
    }
}

impl ModelInput for &[f32] {
    #[inline(always)]
    fn as_slice(&self) -> &[f32] {
        self
    }
}

/// The input of an action-value model Q(s, a).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ActionInput<Observation> {
    /// The features of the state s.
    pub observation: Observation,
    /// The index of the action a.
    pub action_index: usize,
}

impl<Observation: ModelInput> ModelInput for ActionInput<Observation> {
    #[inline(always)]
    fn as_slice(&self) -> &[f32] {
        self.observation.as_slice()
    }

    #[inline(always)]
    fn action_index(&self) -> usize {
        self.action_index
    }
}

/// A value function.
pub trait Model<Input> {
    /// Returns the output before its activation. That orders inputs as their values do, even where
    /// two values have both rounded to 1.
    fn predict(&self, input: &Input) -> f32;

    /// Returns the value of an input with this `prediction`.
    #[inline(always)]
    fn activate(&self, prediction: f32) -> f32 {
        prediction
    }
}

/// The terms of a TD target, `reward + gamma * ((1 - lambda) * next_value + lambda * next_target)`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct TdTargetTerms {
    /// The step's reward.
    pub reward: f32,
    /// The value of the next step's input.
    pub next_value: f32,
    /// The next step's own target.
    pub next_target: f32,
}

/// A model that learns by gradient descent.
pub trait Differentiable<Input>: Model<Input> {
    /// Takes one gradient step on the squared error between the value at `input` and `target`.
    fn update(&mut self, input: &Input, target: f32, learning_rate: f32);

    /// A tracing hook, which TD calls before each `update`.
    #[inline(always)]
    fn record_target_terms(&mut self, _terms: TdTargetTerms) {}
}
