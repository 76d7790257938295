//! Shortest distances for an agent that starts in a given direction and never reverses, as ghosts
//! do.

use super::direction::{Direction, Directions};
use super::graph::Node;
use super::per_node::{MAX_NODES, PerNode};
use super::pill_map::{PerPill, get_byte_mut};
use super::tables::Maze;
use std::collections::VecDeque;
use wide::u8x16;

/// Distances saturate at this value.
pub(crate) const MAX_DISTANCE: u8 = u8::MAX;
/// Further landmarks are left out of the tables; see `FeatureSet::check_maze`.
pub(crate) const MAX_LANDMARKS: usize = 64;

/// One byte for each junction, and then for each power pill.
pub type PerLandmark = [u8x16; MAX_LANDMARKS / 16];

/// The [`DirectedDistances`] from every node, through each of its exits.
#[derive(Debug)]
pub struct DirectedDistanceTable {
    /// By node and direction: the row in the tables below.
    rows: PerNode<[u16; 4]>,
    node_count: usize,
    /// Padded, so that a lookup needs no bounds check.
    distances: Vec<u8>,
    to_landmarks: Vec<PerLandmark>,
    to_pills: Vec<PerPill>,
    /// By node.
    landmarks: PerNode<Option<u8>>,
    /// All ones for the junctions.
    pub junctions: PerLandmark,
    /// The nodes of all power pills, eaten or not.
    pub power_pills: Vec<Node>,
}

/// The distances from one node, starting in one direction.
#[derive(Debug, Clone, Copy)]
pub struct DirectedDistances<'maze> {
    distances: &'maze [u8; MAX_NODES],
    /// In nodes, by landmark index. Unused entries are `MAX_DISTANCE`.
    pub to_landmarks: &'maze PerLandmark,
    /// Power pills count as `MAX_DISTANCE`.
    pub(super) to_pills: &'maze PerPill,
}

impl DirectedDistances<'_> {
    /// Returns the distance to `node`; to the start node, the length of a cycle.
    #[inline]
    pub(crate) fn get_distance(&self, node: Node) -> u8 {
        self.distances[node.index()]
    }
}

fn list_junctions(maze: &Maze) -> impl Iterator<Item = Node> {
    maze.nodes().filter(|&node| maze.exits(node).count() > 2)
}

impl DirectedDistanceTable {
    pub(super) fn new(maze: &Maze) -> Self {
        let node_count = maze.nodes().len();
        let (mut rows, mut row_count) = (vec![[0; 4]; node_count], 0);
        for node in maze.nodes() {
            for exit in maze.exits(node) {
                (rows[node.index()][exit as usize], row_count) = (row_count, row_count + 1);
            }
        }
        let distances = compute_distances(maze, &rows, row_count.into());

        let pills = &maze.pills.pills;
        let power_pills: Vec<_> = pills.iter().filter(|p| p.is_power).map(|p| p.node).collect();
        let landmark_nodes: Vec<_> =
            list_junctions(maze).chain(power_pills.iter().copied()).take(MAX_LANDMARKS).collect();
        let mut landmarks = vec![None; node_count];
        (0..).zip(&landmark_nodes).for_each(|(index, node)| landmarks[node.index()] = Some(index));
        let list_rows = || distances.chunks_exact(node_count).take(row_count.into());
        let to_landmarks = |row: &[u8]| {
            pack_bytes(MAX_DISTANCE, landmark_nodes.iter().map(|node| row[node.index()]))
        };
        let to_pills = |row: &[u8]| {
            pack_bytes(
                MAX_DISTANCE,
                pills.iter().map(|p| if p.is_power { MAX_DISTANCE } else { row[p.node.index()] }),
            )
        };
        Self {
            to_landmarks: list_rows().map(to_landmarks).collect(),
            to_pills: list_rows().map(to_pills).collect(),
            junctions: pack_bytes(0, list_junctions(maze).take(MAX_LANDMARKS).map(|_| u8::MAX)),
            rows: PerNode::new(rows),
            node_count,
            distances,
            landmarks: PerNode::new(landmarks),
            power_pills,
        }
    }

    /// Returns the distances from `node`, of which `direction` is an exit.
    #[inline(always)]
    pub fn get(&self, node: Node, direction: Direction) -> DirectedDistances<'_> {
        let row = usize::from(self.rows[node][direction as usize]);
        DirectedDistances {
            distances: self.distances[row * self.node_count..].first_chunk().expect("a row"),
            to_landmarks: &self.to_landmarks[row],
            to_pills: &self.to_pills[row],
        }
    }

    /// Returns the index of a junction or power pill in a [`PerLandmark`].
    #[inline]
    pub(crate) fn get_landmark_index(&self, node: Node) -> Option<u8> {
        self.landmarks[node]
    }
}

fn pack_bytes<const N: usize>(padding: u8, bytes: impl Iterator<Item = u8>) -> [u8x16; N] {
    let mut vectors = [u8x16::splat(padding); N];
    bytes.zip(0..=u8::MAX).for_each(|(byte, index)| *get_byte_mut(&mut vectors, index) = byte);
    vectors
}

/// Searches only from the last edge of each corridor. Each edge before it adds 1.
fn compute_distances(maze: &Maze, rows: &[[u16; 4]], row_count: usize) -> Vec<u8> {
    let node_count = rows.len();
    let mut table = vec![MAX_DISTANCE; row_count * node_count + MAX_NODES];
    // The start node counts as an end, in case the maze is a single cycle.
    let is_end = |node| maze.exits(node).count() != 2 || node == maze.pacman_start;
    for end in maze.nodes().filter(|&node| is_end(node)) {
        for mut back in maze.exits(end) {
            let mut node = maze.get_neighbour(end, back);
            let mut row = search_distances(maze, node, back.opposite());
            loop {
                let index = usize::from(rows[node.index()][back.opposite() as usize]);
                table[index * node_count..][..node_count].copy_from_slice(&row);
                let Some(next_direction) =
                    get_onward_exits(maze, node, back).next().filter(|_| !is_end(node))
                else {
                    break;
                };
                row.iter_mut().for_each(|distance| *distance = distance.saturating_add(1));
                row[node.index()] = 1;
                (node, back) = (maze.get_neighbour(node, next_direction), next_direction);
            }
        }
    }
    table
}

fn get_onward_exits(maze: &Maze, node: Node, heading: Direction) -> Directions {
    maze.exits(node).without(Directions::from_direction(heading.opposite()))
}

/// Breadth first, over nodes and headings.
fn search_distances(maze: &Maze, start: Node, heading: Direction) -> Vec<u8> {
    let mut distances = vec![MAX_DISTANCE; maze.nodes().len()];
    let mut visited = vec![Directions::NONE; distances.len()];
    let mut queue = VecDeque::from([(start, heading, 1u8)]);
    while let Some((node, heading, distance)) = queue.pop_front() {
        let next = maze.get_neighbour(node, heading);
        distances[next.index()] = distances[next.index()].min(distance);
        let unvisited = get_onward_exits(maze, next, heading).without(visited[next.index()]);
        visited[next.index()] = visited[next.index()].with(unvisited);
        queue.extend(unvisited.map(|exit| (next, exit, distance.saturating_add(1))));
    }
    distances
}
