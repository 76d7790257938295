//! A perceptron with one hidden layer of tanh units and one output, trained by backpropagation
//! (Burrow & Lucas, Section III-C2).

use super::model::{Differentiable, Model, ModelInput};
use crate::math::{approximate_tanh, compute_tanh_with_derivative};
use crate::parameters::choice;
use wide::{f32x4, f32x8};

const LANES: usize = 8;

choice! {
    /// The activation function of a network's output.
    #[schemars(rename = "Output")]
    pub enum OutputActivation {
        /// Keeps values within ±1.
        Tanh,
        /// The identity.
        Linear,
    }
}

impl OutputActivation {
    #[inline(always)]
    pub(super) fn activate_with_derivative(self, sum: f32) -> (f32, f32) {
        match self {
            Self::Tanh => compute_tanh_with_derivative(sum),
            Self::Linear => (sum, 1.0),
        }
    }
}

/// A multilayer perceptron with one hidden layer.
#[derive(Debug, Clone, PartialEq)]
pub struct Mlp<Blocks = Vec<f32x8>> {
    input_count: usize,
    /// The number of hidden units.
    pub hidden_unit_count: usize,
    /// The activation of the output.
    pub output: OutputActivation,
    /// Hidden units in blocks of eight, one to a SIMD lane. A block has a vector for each input,
    /// then the biases, then the weights to the output. Spare lanes are 0, and are never updated.
    blocks: Blocks,
    output_bias: f32,
}

/// The paper's size: two inputs and one block. Its loops are unrolled at compile time.
pub(crate) type SmallMlp = Mlp<[f32x8; 4]>;

impl<Blocks: AsRef<[f32x8]> + AsMut<[f32x8]>> Mlp<Blocks> {
    /// Returns the output before its activation.
    #[inline(always)]
    pub(super) fn compute_output(&self, inputs: &[f32]) -> f32 {
        let mut sums = f32x8::ZERO;
        for block in self.blocks.as_ref().chunks_exact(inputs.len() + 2) {
            sums += activate_block(block, inputs) * block[inputs.len() + 1];
        }
        sum_lanes(sums) + self.output_bias
    }

    #[inline(always)]
    fn backpropagate(&mut self, inputs: &[f32], target: f32, learning_rate: f32) {
        let (value, derivative) = self.output.activate_with_derivative(self.compute_output(inputs));
        let step = learning_rate * (target - value) * derivative;
        let (bias, output_weight) = (inputs.len(), inputs.len() + 1);
        for block in self.blocks.as_mut().chunks_exact_mut(inputs.len() + 2) {
            let hidden = activate_block(block, inputs);
            let hidden_step = block[output_weight] * (f32x8::ONE - hidden * hidden) * step;
            for (weights, &input) in block.iter_mut().zip(inputs) {
                *weights += hidden_step * input;
            }
            block[bias] += hidden_step;
            block[output_weight] += hidden * step;
        }
        self.output_bias += step;
    }

    /// Copies the network into another storage type; `None` if it does not fit.
    pub(crate) fn try_convert_storage<Other: for<'a> TryFrom<&'a [f32x8]>>(
        &self,
    ) -> Option<Mlp<Other>> {
        let Self { input_count, hidden_unit_count, output, output_bias, .. } = *self;
        let blocks = self.blocks.as_ref().try_into().ok()?;
        Some(Mlp { input_count, hidden_unit_count, output, blocks, output_bias })
    }
}

impl<Input: ModelInput, Blocks: AsRef<[f32x8]> + AsMut<[f32x8]>> Model<Input> for Mlp<Blocks> {
    #[inline(always)]
    fn predict(&self, input: &Input) -> f32 {
        self.compute_output(input.as_slice())
    }

    #[inline(always)]
    fn activate(&self, prediction: f32) -> f32 {
        self.output.activate_with_derivative(prediction).0
    }
}

impl<Input: ModelInput, Blocks: AsRef<[f32x8]> + AsMut<[f32x8]>> Differentiable<Input>
    for Mlp<Blocks>
{
    #[inline(always)]
    fn update(&mut self, input: &Input, target: f32, learning_rate: f32) {
        self.backpropagate(input.as_slice(), target, learning_rate);
    }
}

impl Mlp {
    /// Creates a network whose weights are all 0.
    pub fn zeroed(input_count: usize, hidden_unit_count: usize, output: OutputActivation) -> Self {
        let blocks = vec![f32x8::ZERO; hidden_unit_count.div_ceil(LANES) * (input_count + 2)];
        Self { input_count, hidden_unit_count, output, blocks, output_bias: 0.0 }
    }

    /// Returns the output before its activation, and writes its gradient to `gradients`, in the
    /// order of `weights`.
    #[inline(always)]
    pub(crate) fn predict_with_gradient(&self, inputs: &[f32], gradients: &mut [f32]) -> f32 {
        let (weights_per_unit, mut sums) = (inputs.len() + 2, f32x8::ZERO);
        let (bias_gradient, unit_gradients) =
            gradients.split_last_mut().expect("there is a gradient for each weight");
        *bias_gradient = 1.0;
        let blocks = self.blocks.chunks_exact(weights_per_unit);
        for (block, units) in blocks.zip(unit_gradients.chunks_mut(LANES * weights_per_unit)) {
            let (hidden, output_weight) =
                (activate_block(block, inputs), block[weights_per_unit - 1]);
            sums += hidden * output_weight;
            let deltas = (output_weight * (f32x8::ONE - hidden * hidden)).to_array();
            for (lane, unit) in units.chunks_exact_mut(weights_per_unit).enumerate() {
                unit.iter_mut()
                    .zip(inputs)
                    .for_each(|(gradient, input)| *gradient = deltas[lane] * input);
                unit[inputs.len()..].copy_from_slice(&[deltas[lane], hidden.as_array()[lane]]);
            }
        }
        sum_lanes(sums) + self.output_bias
    }

    /// Returns each hidden unit's output.
    pub fn compute_activations(&self, inputs: &[f32]) -> Vec<f32> {
        let blocks = self.blocks.chunks_exact(inputs.len() + 2);
        blocks
            .flat_map(|block| activate_block(block, inputs).to_array())
            .take(self.hidden_unit_count)
            .collect()
    }

    /// Returns the weight from `input` to the hidden `unit`.
    pub fn get_input_weight(&self, input: usize, unit: usize) -> f32 {
        self.blocks[unit / LANES * (self.input_count + 2) + input].as_array()[unit % LANES]
    }

    /// Returns the mean magnitude of the weights from `input`.
    pub fn compute_mean_input_weight(&self, input: usize) -> f64 {
        let magnitudes = (0..self.hidden_unit_count)
            .map(|unit| f64::from(self.get_input_weight(input, unit).abs()));
        magnitudes.sum::<f64>() / self.hidden_unit_count as f64
    }

    /// Lists the vector and lane of each hidden unit's weights, unit by unit.
    fn list_weight_positions(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let weights_per_unit = self.input_count + 2;
        (0..self.hidden_unit_count).flat_map(move |unit| {
            (0..weights_per_unit)
                .map(move |weight| (unit / LANES * weights_per_unit + weight, unit % LANES))
        })
    }

    /// Returns each hidden unit's input weights, bias and output weight, and then the output's
    /// bias.
    pub fn weights(&self) -> Vec<f32> {
        let hidden =
            self.list_weight_positions().map(|(vector, lane)| self.blocks[vector].as_array()[lane]);
        hidden.chain([self.output_bias]).collect()
    }

    /// Returns the same architecture with other `weights`.
    pub fn with_weights(&self, weights: &[f32]) -> Self {
        assert_eq!(weights.len(), self.list_weight_positions().count() + 1);
        let mut mlp = Self { output_bias: weights[weights.len() - 1], ..self.clone() };
        for ((vector, lane), &weight) in self.list_weight_positions().zip(weights) {
            mlp.blocks[vector].as_mut_array()[lane] = weight;
        }
        mlp
    }
}

#[inline(always)]
fn activate_block(block: &[f32x8], inputs: &[f32]) -> f32x8 {
    let weighted = block.iter().zip(inputs).map(|(&weights, &input)| weights * input);
    approximate_tanh(weighted.fold(block[inputs.len()], |sum, term| sum + term))
}

/// Adds in a fixed order; `reduce_add` has a different one on each target.
#[inline(always)]
fn sum_lanes(lanes: f32x8) -> f32 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    let [a, b, c, d] =
        (f32x4::from_array([a, b, c, d]) + f32x4::from_array([e, f, g, h])).to_array();
    (a + c) + (b + d)
}
