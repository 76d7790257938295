//! A weighted sum of the inputs: a network with no hidden layer.

use super::mlp::OutputActivation;

/// A weighted sum with a bias.
#[derive(Debug, Clone, PartialEq)]
pub struct Linear {
    /// The activation of the output.
    pub output: OutputActivation,
    /// One for each input, then the bias.
    pub(super) weights: Vec<f32>,
}

impl Linear {
    pub(super) fn zeroed(input_count: usize, output: OutputActivation) -> Self {
        Self { output, weights: vec![0.0; input_count + 1] }
    }

    /// Returns the output before its activation.
    #[inline(always)]
    pub(super) fn compute_output(&self, inputs: &[f32]) -> f32 {
        let terms = self.weights.iter().zip(inputs).map(|(weight, input)| weight * input);
        terms.fold(self.weights[inputs.len()], |sum, term| sum + term)
    }

    #[inline(always)]
    pub(super) fn update(&mut self, inputs: &[f32], target: f32, learning_rate: f32) {
        let (value, derivative) = self.output.activate_with_derivative(self.compute_output(inputs));
        let step = learning_rate * (target - value) * derivative;
        self.weights.iter_mut().zip(inputs).for_each(|(weight, input)| *weight += step * input);
        self.weights[inputs.len()] += step;
    }

    pub(super) fn with_weights(&self, weights: Vec<f32>) -> Self {
        assert_eq!(weights.len(), self.weights.len());
        Self { weights, ..*self }
    }
}
