//! Mazes: their layouts, validation and precomputed tables, which the maze games share.

mod cache;
mod catalog;
mod directed_distances;
mod direction;
mod ghost_map;
mod graph;
mod grid;
mod layout;
mod parameter;
mod parser;
mod per_node;
mod pill_map;
mod pills;
mod recording;
mod routes;
mod tables;
mod validation;

#[cfg(test)]
mod tests;

pub use catalog::{MAZE_NAMES, MazeId};
pub use directed_distances::{DirectedDistanceTable, DirectedDistances, PerLandmark};
pub(crate) use directed_distances::{MAX_DISTANCE, MAX_LANDMARKS};
pub use direction::{Direction, Directions};
pub use graph::{Corridor, NODES_PER_TILE, Node, Position};
pub use grid::{Cell, Cells, Grid};
pub use layout::{COLUMNS, Layout, ROWS, Tile, TileCoordinate};
pub use parameter::{MAZE, MazeConfig};
pub use parser::{MazeTextError, ParsedMaze};
pub use pill_map::Pill;
pub(crate) use pill_map::get_byte_mut;
pub use pills::Pills;
pub use recording::{MAX_RECORDINGS, RECORDINGS, Recording};
pub use routes::Route;
pub use tables::Maze;
pub use validation::{LayoutError, LayoutErrorKind};
