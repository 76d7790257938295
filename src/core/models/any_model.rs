//! A model of any kind.

use super::ensemble::Ensemble;
use super::linear::Linear;
use super::mlp::{Mlp, OutputActivation};
use super::model::{ActionInput, Differentiable, Model, ModelInput};
use super::table::Table;
use super::weight_update::WeightUpdate;
use crate::math::compute_hash;

/// A weight of larger magnitude counts as divergence. Up to it, every value is finite.
pub const WEIGHT_LIMIT: f32 = 1e9;

/// A model of any kind.
#[derive(Debug, Clone, PartialEq)]
pub enum AnyModel {
    /// A weighted sum.
    Linear(Linear),
    /// A network with one hidden layer.
    Mlp(Mlp),
    /// An interpolated table of two inputs.
    Table(Table),
    /// One network for each action.
    Ensemble(Ensemble),
}

impl<Input: ModelInput> Model<Input> for AnyModel {
    #[inline(always)]
    fn predict(&self, input: &Input) -> f32 {
        match self {
            Self::Linear(linear) => linear.compute_output(input.as_slice()),
            Self::Mlp(mlp) => mlp.predict(input),
            _ => self.predict_out_of_line(input.as_slice(), input.action_index()),
        }
    }

    #[inline(always)]
    fn activate(&self, prediction: f32) -> f32 {
        match self {
            Self::Linear(Linear { output, .. }) | Self::Mlp(Mlp { output, .. }) => {
                output.activate_with_derivative(prediction).0
            }
            _ => prediction,
        }
    }
}

impl<Input: ModelInput> Differentiable<Input> for AnyModel {
    #[inline(always)]
    fn update(&mut self, input: &Input, target: f32, learning_rate: f32) {
        match self {
            Self::Linear(linear) => linear.update(input.as_slice(), target, learning_rate),
            Self::Mlp(mlp) => mlp.update(input, target, learning_rate),
            _ => self.update_out_of_line(
                input.as_slice(),
                input.action_index(),
                target,
                learning_rate,
            ),
        }
    }
}

/// Tables and ensembles have their own monomorphised rollouts, so they are not inlined here.
impl AnyModel {
    #[inline(never)]
    fn predict_out_of_line(&self, observation: &[f32], action_index: usize) -> f32 {
        match self {
            Self::Table(table) => table.predict(&observation),
            Self::Ensemble(ensemble) => {
                ensemble.predict(&ActionInput { observation, action_index })
            }
            _ => unreachable!("the other models are inlined"),
        }
    }

    #[inline(never)]
    fn update_out_of_line(
        &mut self,
        observation: &[f32],
        action_index: usize,
        target: f32,
        learning_rate: f32,
    ) {
        match self {
            Self::Table(table) => table.update(&observation, target, learning_rate),
            Self::Ensemble(ensemble) => {
                ensemble.update(&ActionInput { observation, action_index }, target, learning_rate);
            }
            _ => unreachable!("the other models are inlined"),
        }
    }
}

impl AnyModel {
    /// Creates a zeroed network, which is linear if `hidden` is 0.
    pub fn new_network(input_count: usize, hidden: usize, output: OutputActivation) -> Self {
        match hidden {
            0 => Self::Linear(Linear::zeroed(input_count, output)),
            _ => Self::Mlp(Mlp::zeroed(input_count, hidden, output)),
        }
    }

    /// Returns the weights in the order of a controller file.
    pub fn weights(&self) -> Vec<f32> {
        match self {
            Self::Linear(linear) => linear.weights.clone(),
            Self::Mlp(mlp) => mlp.weights(),
            Self::Table(table) => table.points.clone(),
            Self::Ensemble(ensemble) => ensemble.weights(),
        }
    }

    /// Returns the same architecture with `transform` applied to each weight, in order.
    pub fn map_weights(&self, transform: impl FnMut(f32) -> f32) -> Self {
        self.with_weights(self.weights().into_iter().map(transform).collect())
    }

    /// Returns the number of weights.
    pub fn weight_count(&self) -> usize {
        self.weights().len()
    }

    /// Returns the same architecture with other `weights`.
    ///
    /// # Panics
    /// If the length of `weights` is not [`Self::weight_count`].
    pub fn with_weights(&self, weights: Vec<f32>) -> Self {
        match self {
            Self::Linear(linear) => Self::Linear(linear.with_weights(weights)),
            Self::Mlp(mlp) => Self::Mlp(mlp.with_weights(&weights)),
            Self::Table(table) => Self::Table(table.with_points(weights)),
            Self::Ensemble(ensemble) => Self::Ensemble(ensemble.with_weights(&weights)),
        }
    }

    /// Returns `None` for any other kind.
    pub fn as_ensemble(&self) -> Option<&Ensemble> {
        if let Self::Ensemble(ensemble) = self { Some(ensemble) } else { None }
    }

    /// Whether a weight is NaN or beyond [`WEIGHT_LIMIT`].
    pub(crate) fn has_diverged(&self) -> bool {
        let are_in_range =
            self.weights().iter().fold(true, |all, w| all & (w.abs() <= WEIGHT_LIMIT));
        !are_in_range
    }

    /// Returns a hash of the weights' bits.
    pub fn compute_fingerprint(&self) -> String {
        compute_hash(&self.weights().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())
    }
}

impl AnyModel {
    /// Lists what `update` would do to each weight that `input` uses.
    pub fn list_weight_updates(
        &self,
        input: &impl ModelInput,
        target: f32,
        learning_rate: f32,
    ) -> Vec<WeightUpdate> {
        let inputs = input.as_slice();
        let differentiate = |mlp: &Mlp| {
            let mut gradients = mlp.weights();
            (
                mlp.output
                    .activate_with_derivative(mlp.predict_with_gradient(inputs, &mut gradients)),
                gradients,
            )
        };
        let (((value, derivative), gradients), first_index, target) = match self {
            Self::Table(table) => return table.list_weight_updates(inputs, target, learning_rate),
            Self::Linear(linear) => {
                let output = linear.output.activate_with_derivative(linear.compute_output(inputs));
                ((output, [inputs, &[1.0]].concat()), 0, target)
            }
            Self::Mlp(mlp) => (differentiate(mlp), 0, target),
            Self::Ensemble(ensemble) => {
                let (output, gradients) = differentiate(&ensemble.networks[input.action_index()]);
                let first_index = input.action_index() * gradients.len();
                ((output, gradients), first_index, Ensemble::scale_target(target))
            }
        };
        let create_update = |(weight_index, gradient): (usize, f32)| WeightUpdate {
            weight_index,
            learning_rate,
            error: target - value,
            gradient: derivative * gradient,
        };
        (first_index..).zip(gradients).map(create_update).collect()
    }
}
