//! Decomposes a gradient step into each weight's terms, for display.

/// One weight's part of a gradient step: it changes by `learning_rate * error * gradient`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WeightUpdate {
    /// The index in the model's weights.
    pub weight_index: usize,
    /// The step size for this weight.
    pub learning_rate: f32,
    /// The target minus the value.
    pub error: f32,
    /// The derivative of the value with respect to this weight.
    pub gradient: f32,
}
