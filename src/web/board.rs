//! The maze's measures, in nodes, and the colour of its floor.

use paclab_core::maze::{COLUMNS, NODES_PER_TILE, ROWS};

pub const TILE: f64 = NODES_PER_TILE as f64;
pub const WIDTH: f64 = COLUMNS as f64 * TILE;
pub const HEIGHT: f64 = ROWS as f64 * TILE;

/// The same as `--stage` in the style sheet.
pub const FLOOR: &str = "#0a0e24";
