//! Compares the weights of one group of a network's inputs with another's.

use crate::figures::InputGroup;
use paclab_core::environments::one_ghost::{
    FOOD_INPUTS, GHOST_INPUTS, LOCAL_INPUT_COUNT, MOVES, WALL_INPUTS, WINDOW,
};
use paclab_core::math::compute_mean;
use paclab_core::models::Mlp;

impl InputGroup {
    /// Names the inputs claimed to have the larger weights, and the smaller.
    pub(super) fn names(self) -> [&'static str; 2] {
        match self {
            Self::WallAhead => ["that wall's", "the other walls'"],
            Self::FoodAhead => ["that food's", "the other foods'"],
            Self::Ghost => ["the other inputs'", "the ghost's"],
        }
    }

    /// Returns the mean weight magnitude of both groups, in the network of the action with this
    /// `index`.
    pub fn compute_mean_magnitudes(self, network: &Mlp, index: usize) -> Option<[f64; 2]> {
        let is_larger = |input: &usize| match self {
            Self::WallAhead => WINDOW[*input] == MOVES[index].offset(),
            Self::FoodAhead => *input == FOOD_INPUTS.start + index,
            Self::Ghost => !GHOST_INPUTS.contains(input),
        };
        let candidates = [WALL_INPUTS, FOOD_INPUTS, 0..LOCAL_INPUT_COUNT][self as usize].clone();
        let compute_group_mean = |larger| {
            let inputs = candidates.clone().filter(|input| is_larger(input) == larger);
            compute_mean(inputs.map(|input| network.compute_mean_input_weight(input)))
        };
        Some([compute_group_mean(true)?, compute_group_mean(false)?])
    }
}
