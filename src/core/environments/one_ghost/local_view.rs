//! The observation of Yuan, Li & Chen (Section 2, Figure 3): the eight tiles around Pac-Man, the
//! ghost's offset, and which of her four neighbours hold food.

use super::game::{MOVES, OneGhostGame};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The ghost's offset is clamped to this many tiles on each axis.
pub const MAX_GHOST_OFFSET: i8 = 5;
/// The offsets of the tiles around Pac-Man, in row-major order.
pub const WINDOW: [(i16, i16); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The number of inputs in a [`LocalView`].
pub const LOCAL_INPUT_COUNT: usize = 14;
/// The indices of the walls, in the order of [`WINDOW`].
pub const WALL_INPUTS: Range<usize> = 0..8;
/// The indices of the ghost's row offset and column offset.
pub const GHOST_INPUTS: Range<usize> = 8..10;
/// The indices of the adjacent food, in the order of [`MOVES`].
pub const FOOD_INPUTS: Range<usize> = 10..14;

/// The inputs' names in files, by index.
#[rustfmt::skip]
pub const LOCAL_INPUT_NAMES: [&str; LOCAL_INPUT_COUNT] = [
    "wall_up_left", "wall_up", "wall_up_right", "wall_left",
    "wall_right", "wall_down_left", "wall_down", "wall_down_right",
    "ghost_rows", "ghost_columns",
    "food_up", "food_down", "food_left", "food_right",
];

/// The 14 inputs, in the order of the paper's Table 2. A wall or food is 1, and its absence 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
// Deserialising an array takes many times the code of a vector.
#[serde(try_from = "Vec<i8>")]
pub struct LocalView(pub [i8; LOCAL_INPUT_COUNT]);

impl TryFrom<Vec<i8>> for LocalView {
    type Error = &'static str;

    fn try_from(inputs: Vec<i8>) -> Result<Self, Self::Error> {
        inputs.try_into().map(Self).map_err(|_| "a view has 14 inputs")
    }
}

impl LocalView {
    /// Returns the observation at Pac-Man's cell.
    #[inline]
    pub fn from_game(game: &OneGhostGame) -> Self {
        let OneGhostGame { grid, pacman, ghost, .. } = *game;
        let mut inputs = [0; LOCAL_INPUT_COUNT];
        let walls = WINDOW.map(|offset| i8::from(!grid.open.contains(pacman.offset_by(offset))));
        inputs[WALL_INPUTS].copy_from_slice(&walls);

        // Elsewhere the two edges of the maze are far apart, and the ghost must not seem near.
        let columns = if grid.is_on_tunnel_row(pacman) || grid.is_on_tunnel_row(ghost) {
            pacman.get_wrapped_column_offset(ghost) as i8
        } else {
            ghost.column as i8 - pacman.column as i8
        };
        let offset = [ghost.row as i8 - pacman.row as i8, columns];
        inputs[GHOST_INPUTS]
            .copy_from_slice(&offset.map(|n| n.clamp(-MAX_GHOST_OFFSET, MAX_GHOST_OFFSET)));

        let food = MOVES.map(|direction| i8::from(game.food.contains(pacman.step(direction))));
        inputs[FOOD_INPUTS].copy_from_slice(&food);
        Self(inputs)
    }

    /// Returns the offset in rows and columns from Pac-Man to the ghost.
    pub fn ghost_offset(self) -> [i8; 2] {
        [self.0[GHOST_INPUTS.start], self.0[GHOST_INPUTS.start + 1]]
    }

    /// Returns the minimum and maximum of the input with this index.
    pub fn get_input_range(input: usize) -> [i8; 2] {
        if GHOST_INPUTS.contains(&input) { [-MAX_GHOST_OFFSET, MAX_GHOST_OFFSET] } else { [0, 1] }
    }

    /// Maps each input's range onto -1 to 1.
    #[inline]
    pub(crate) fn normalize(self) -> [f32; LOCAL_INPUT_COUNT] {
        std::array::from_fn(|input| {
            let [low, high] = Self::get_input_range(input).map(f32::from);
            (2.0 * f32::from(self.0[input]) - low - high) / (high - low)
        })
    }
}
