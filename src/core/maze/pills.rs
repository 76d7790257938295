//! The remaining pills, and the distance to the nearest.

use super::directed_distances::DirectedDistances;
use super::graph::Node;
use super::pill_map::{NO_PILL, PerPill, Pill, get_byte_mut};
use super::tables::Maze;
use wide::u8x16;

const EATEN: u8 = u8::MAX;
/// In vectors.
const CHUNK_LENGTH: usize = 4;

/// The remaining pills of one episode.
#[derive(Debug, Clone, PartialEq)]
pub struct Pills {
    eaten: PerPill,
    remaining_count: usize,
    /// The number of chunks of `eaten` that the maze uses.
    chunk_count: usize,
}

impl Pills {
    pub(crate) fn full(maze: &Maze) -> Self {
        let remaining_count = maze.pills.pills.len();
        let mut eaten = PerPill::default();
        for absent in remaining_count as u8..=NO_PILL {
            *get_byte_mut(&mut eaten, absent) = EATEN;
        }
        Self { eaten, remaining_count, chunk_count: remaining_count.div_ceil(16 * CHUNK_LENGTH) }
    }

    #[inline]
    pub(crate) fn eat(&mut self, maze: &Maze, node: Node) -> Option<Pill> {
        let index = maze.pills.indices[node];
        if self.is_eaten(index) {
            return None;
        }
        *get_byte_mut(&mut self.eaten, index) = EATEN;
        self.remaining_count -= 1;
        Some(maze.pills.pills[usize::from(index)])
    }

    #[inline]
    fn is_eaten(&self, pill: u8) -> bool {
        self.eaten[usize::from(pill / 16)].as_array()[usize::from(pill % 16)] == EATEN
    }

    /// Whether `node` has an uneaten pill.
    #[inline]
    pub(crate) fn has_pill_at(&self, maze: &Maze, node: Node) -> bool {
        !self.is_eaten(maze.pills.indices[node])
    }

    /// Returns the number of uneaten pills of both kinds.
    #[inline]
    pub(crate) fn remaining_count(&self) -> usize {
        self.remaining_count
    }

    /// Lists the uneaten pills in row-major order.
    pub fn iter(&self, maze: &Maze) -> impl Iterator<Item = Pill> {
        let indexed = maze.pills.pills.iter().zip(0..=NO_PILL);
        indexed.filter(|&(_, index)| !self.is_eaten(index)).map(|(&pill, _)| pill)
    }

    /// Returns the distance to the nearest pill of either kind.
    #[inline]
    pub(crate) fn get_nearest_distance(&self, maze: &Maze, node: Node) -> u16 {
        let half = self.find_minimum(&maze.pills.half_distances[node]);
        2 * u16::from(half) + u16::from(maze.pills.parities[node])
    }

    /// Returns the minimum of `distances` to a remaining plain pill.
    #[inline]
    pub(crate) fn get_nearest_directed_distance(&self, distances: &DirectedDistances) -> u8 {
        self.find_minimum(distances.to_pills)
    }

    /// An eaten pill's byte is all ones, so OR-ing it in takes that pill out of the minimum without
    /// a branch.
    #[inline(always)]
    fn find_minimum(&self, bytes: &PerPill) -> u8 {
        let chunks = bytes
            .as_chunks::<CHUNK_LENGTH>()
            .0
            .iter()
            .zip(self.eaten.as_chunks::<CHUNK_LENGTH>().0);
        let mut minimum = u8x16::MAX;
        // With more unrolling, browsers load every vector first and spill registers.
        for (bytes, eaten) in chunks.take(self.chunk_count) {
            let mask = |index: usize| bytes[index] | eaten[index];
            minimum = minimum.min(mask(0).min(mask(1)).min(mask(2).min(mask(3))));
        }
        minimum.reduce_min()
    }
}
