//! One network for each action (Yuan, Li & Chen, Section 2).

use super::mlp::{Mlp, OutputActivation};
use super::model::{Differentiable, Model, ModelInput};

/// An action-value model with one network for each action.
#[derive(Debug, Clone, PartialEq)]
pub struct Ensemble {
    /// By action index.
    pub networks: Vec<Mlp>,
}

impl Ensemble {
    /// Creates networks whose weights are all 0.
    pub fn zeroed(action_count: usize, input_count: usize, hidden: usize) -> Self {
        Self {
            networks: vec![
                Mlp::zeroed(input_count, hidden, OutputActivation::Linear);
                action_count
            ],
        }
    }

    /// Maps a `value` from 0 to 1 onto a network's output range, -1 to 1.
    pub(crate) fn scale_target(value: f32) -> f32 {
        2.0 * value - 1.0
    }

    pub(super) fn weights(&self) -> Vec<f32> {
        self.networks.iter().flat_map(Mlp::weights).collect()
    }

    pub(super) fn with_weights(&self, weights: &[f32]) -> Self {
        assert_eq!(weights.len() % self.networks.len(), 0);
        let chunks = weights.chunks_exact(weights.len() / self.networks.len());
        Self {
            networks: self.networks.iter().zip(chunks).map(|(n, w)| n.with_weights(w)).collect(),
        }
    }
}

impl<Input: ModelInput> Model<Input> for Ensemble {
    #[inline(always)]
    fn predict(&self, input: &Input) -> f32 {
        (self.networks[input.action_index()].predict(input) + 1.0) / 2.0
    }
}

impl<Input: ModelInput> Differentiable<Input> for Ensemble {
    #[inline(always)]
    fn update(&mut self, input: &Input, target: f32, learning_rate: f32) {
        self.networks[input.action_index()].update(
            input,
            Self::scale_target(target),
            learning_rate,
        );
    }
}
