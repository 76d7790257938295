//! Interpolated tables of several sizes over the same two inputs, averaged (Burrow & Lucas,
//! Section III-C1).

use super::model::{Differentiable, Model, ModelInput};
use super::weight_update::WeightUpdate;
use crate::parameters::choice;
use std::array::from_fn;
use wide::f32x4;

const LANES: usize = 4;

choice! {
    /// How the layers share an update, which the paper does not say.
    pub enum LayerUpdate {
        /// Each layer learns from its own error, by its share of the step.
        Split,
        /// Each layer learns from its own error, by the whole step.
        Own,
        /// Each layer learns from the error of the average, by the whole step.
        Shared,
    }
}

choice! {
    /// How a value is read between a table's points.
    #[derive(Default)]
    pub enum Interpolation {
        /// From the four surrounding points.
        #[default]
        Bilinear,
        /// Nearest neighbour: a plain table.
        None,
    }
}

/// Interpolated tables over two inputs, averaged.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    blocks: Vec<LayerBlock>,
    layer_count: f32,
    /// How the layers share an update.
    pub layer_update: LayerUpdate,
    /// How a value is read between points.
    pub interpolation: Interpolation,
    /// Layer by layer, then row by row; the first input runs along a row.
    pub(super) points: Vec<f32>,
}

/// Up to four layers, one to a SIMD lane. Spare lanes repeat the last layer, so that they learn
/// exactly what it does.
#[derive(Debug, Clone, Copy, PartialEq)]
struct LayerBlock {
    sides: [usize; LANES],
    starts: f32x4,
    cells: f32x4,
    /// 1 for a layer, and 0 for a spare lane.
    mask: f32x4,
}

/// The four points around an input in each layer of a block, and their interpolation coefficients.
struct Cells {
    /// By layer: where the lower and the upper pair begin.
    pairs: [[usize; 2]; LANES],
    /// By corner.
    points: [f32x4; 4],
    coefficients: [f32x4; 4],
}

impl Table {
    /// Creates a table of zeros. Each of `sides` is a layer's number of points along one input, at
    /// least 2.
    pub fn zeroed(
        sides: &[usize],
        layer_update: LayerUpdate,
        interpolation: Interpolation,
    ) -> Self {
        let count_points_before =
            |layer: usize| sides[..layer].iter().map(|side| side * side).sum();
        let block = |first: usize| {
            let layers: [usize; LANES] = from_fn(|lane| (first + lane).min(sides.len() - 1));
            LayerBlock {
                sides: layers.map(|layer| sides[layer]),
                starts: f32x4::from_array(
                    layers.map(count_points_before).map(|start: usize| start as f32),
                ),
                cells: f32x4::from_array(layers.map(|layer| (sides[layer] - 1) as f32)),
                mask: f32x4::from_array(from_fn(|lane| (first + lane < sides.len()).into())),
            }
        };
        Self {
            blocks: (0..sides.len()).step_by(LANES).map(block).collect(),
            layer_count: sides.len() as f32,
            points: vec![0.0; count_points_before(sides.len())],
            layer_update,
            interpolation,
        }
    }

    /// Returns each layer's number of points along one input.
    pub fn sides(&self) -> Vec<usize> {
        self.blocks.iter().flat_map(|block| block.sides).take(self.layer_count as usize).collect()
    }

    /// Returns each layer's value at `inputs`, with the indices and coefficients of its four
    /// points, from the lower left.
    pub fn interpolate_layers(&self, inputs: &[f32]) -> Vec<(f32, [(usize, f32); 4])> {
        let mut layers = Vec::new();
        for block in &self.blocks {
            let cells = block.locate_cells(inputs, self.interpolation, &self.points);
            for (lane, value) in cells.interpolate().to_array().into_iter().enumerate() {
                let corner = |c: usize| {
                    (cells.pairs[lane][c / 2] + c % 2, cells.coefficients[c].as_array()[lane])
                };
                layers.push((value, from_fn(corner)));
            }
        }
        layers.truncate(self.layer_count as usize);
        layers
    }

    pub(super) fn list_weight_updates(
        &self,
        inputs: &[f32],
        target: f32,
        learning_rate: f32,
    ) -> Vec<WeightUpdate> {
        let ((shared_value, learning_rate), mut updates) =
            (self.get_update_rule(inputs, learning_rate), Vec::new());
        for (value, corners) in self.interpolate_layers(inputs) {
            let error = target - shared_value.unwrap_or(value);
            updates.extend(corners.map(|(weight_index, gradient)| WeightUpdate {
                weight_index,
                learning_rate,
                error,
                gradient,
            }));
        }
        updates
    }

    /// Returns the value whose error all layers share, if they do, and a layer's learning rate.
    #[inline(always)]
    fn get_update_rule(&self, inputs: &[f32], learning_rate: f32) -> (Option<f32>, f32) {
        let shared_value =
            (self.layer_update == LayerUpdate::Shared).then(|| self.predict(&inputs));
        (
            shared_value,
            if self.layer_update == LayerUpdate::Split {
                learning_rate / self.layer_count
            } else {
                learning_rate
            },
        )
    }

    pub(super) fn with_points(&self, points: Vec<f32>) -> Self {
        assert_eq!(points.len(), self.points.len());
        Self { blocks: self.blocks.clone(), points, ..*self }
    }
}

impl<Input: ModelInput> Model<Input> for Table {
    #[inline(always)]
    fn predict(&self, inputs: &Input) -> f32 {
        let mut sum = 0.0;
        for block in &self.blocks {
            let cells = block.locate_cells(inputs.as_slice(), self.interpolation, &self.points);
            let [a, b, c, d] = (cells.interpolate() * block.mask).to_array();
            sum = sum + a + b + c + d;
        }
        sum / self.layer_count
    }
}

impl<Input: ModelInput> Differentiable<Input> for Table {
    #[inline(always)]
    fn update(&mut self, inputs: &Input, target: f32, learning_rate: f32) {
        let (shared_value, learning_rate) = self.get_update_rule(inputs.as_slice(), learning_rate);
        for block in &self.blocks {
            let cells = block.locate_cells(inputs.as_slice(), self.interpolation, &self.points);
            let steps =
                learning_rate * (target - shared_value.map_or(cells.interpolate(), f32x4::splat));
            let updated = |corner: usize| cells.points[corner] + steps * cells.coefficients[corner];
            let by_layer = f32x4::transpose([updated(0), updated(1), updated(2), updated(3)]);
            let mut store = |lane: usize| {
                let ([lower, upper], corners) = (cells.pairs[lane], by_layer[lane].to_array());
                self.points[lower..lower + 2].copy_from_slice(&corners[..2]);
                self.points[upper..upper + 2].copy_from_slice(&corners[2..]);
            };
            (0..LANES).for_each(&mut store);
        }
    }
}

impl LayerBlock {
    #[inline(always)]
    fn locate_cells(&self, inputs: &[f32], interpolation: Interpolation, points: &[f32]) -> Cells {
        let locate = |input: f32| {
            // Inputs beyond -1 to 1 take the value at the table's edge. Stopping just short of 1
            // keeps the far edge inside the last cell.
            let coordinate = (f32x4::splat(input) * 0.5 + 0.5).fast_max(f32x4::ZERO);
            let coordinate = coordinate.fast_min(f32x4::splat(1.0 - f32::EPSILON)) * self.cells;
            let fraction = coordinate - coordinate.floor();
            match interpolation {
                Interpolation::Bilinear => (coordinate.floor(), fraction),
                Interpolation::None => {
                    (coordinate.floor(), fraction.simd_ge(f32x4::HALF) & f32x4::ONE)
                }
            }
        };
        let ((column, right), (row, up)) = (locate(inputs[0]), locate(inputs[1]));
        let (left, down) = (1.0 - right, 1.0 - up);
        let first_indices =
            (self.starts + row * (self.cells + 1.0) + column).trunc_int().to_array();
        let pairs = from_fn(|lane| {
            let first = first_indices[lane] as u32 as usize;
            [first, first + self.sides[lane]]
        });
        let corners = |[lower, upper]: [usize; 2]| {
            let (lower, upper) = (&points[lower..lower + 2], &points[upper..upper + 2]);
            f32x4::from_array([lower[0], lower[1], upper[0], upper[1]])
        };
        let [a, b, c, d] = pairs;
        Cells {
            pairs,
            points: f32x4::transpose([corners(a), corners(b), corners(c), corners(d)]),
            coefficients: [left * down, right * down, left * up, right * up],
        }
    }
}

impl Cells {
    /// By layer.
    #[inline(always)]
    fn interpolate(&self) -> f32x4 {
        let term = |corner: usize| self.points[corner] * self.coefficients[corner];
        (term(0) + term(1)) + (term(2) + term(3))
    }
}
