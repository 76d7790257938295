//! A maze's nodes and edges.

use super::direction::{Direction, Directions};
use super::layout::{COLUMNS, Layout, Tile};
use super::per_node::MAX_NODES;
use std::collections::BTreeMap;

/// The distance between adjacent tiles, in nodes. Pac-Man moves one node in each tick.
pub const NODES_PER_TILE: i16 = 4;
const WIDTH: i16 = COLUMNS as i16 * NODES_PER_TILE;

/// A vertex of one maze's graph. It is not valid in any other maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u16);

impl Node {
    pub(super) fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + use<> {
        (0..count as u16).map(Self)
    }

    /// Returns its index. The remainder changes nothing, but lets the compiler drop bounds checks.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_NODES
    }
}

/// A coordinate in nodes, from the top left corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// Increases to the right.
    pub x: i16,
    /// Increases downwards.
    pub y: i16,
}

impl Position {
    pub(super) fn from_tile(column: usize, row: usize) -> Self {
        Self { x: column as i16 * NODES_PER_TILE, y: row as i16 * NODES_PER_TILE }
    }

    pub(super) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: (self.x + dx).rem_euclid(WIDTH), y: self.y + dy }
    }

    /// A node lies on an open tile, or in line between two.
    pub(super) fn is_node(self, layout: &Layout) -> bool {
        let is_open = |x: i16, y: i16| {
            let column = (x / NODES_PER_TILE) as usize % COLUMNS;
            layout.tile(column, (y / NODES_PER_TILE) as usize).is_some_and(Tile::is_open)
        };
        let round_up = NODES_PER_TILE - 1;
        self.y >= 0
            && (self.x % NODES_PER_TILE == 0 || self.y % NODES_PER_TILE == 0)
            && is_open(self.x, self.y)
            && is_open(self.x + round_up, self.y + round_up)
    }
}

#[derive(Debug, Clone, Copy)]
#[repr(align(16))]
pub(super) struct NodeData {
    /// By direction. Where there is a wall, the node itself.
    pub neighbours: [Node; 4],
    pub exits: Directions,
    pub position: Position,
}

/// The path from a node to the next junction or dead end.
#[derive(Debug, Clone, Copy)]
pub struct Corridor {
    /// The junction or dead end; in a cycle without either, the start node.
    pub end: Node,
    /// The distance to `end`, in nodes.
    pub length: u16,
    /// The exit of `end` that leads back into this corridor.
    pub entrance: Direction,
}

/// Numbers the nodes depth first, so that a corridor's table entries share cache lines.
pub(super) fn build_graph(
    layout: &Layout,
    start: Position,
) -> (Vec<NodeData>, BTreeMap<Position, Node>) {
    let mut nodes = BTreeMap::new();
    let mut positions = Vec::new();
    let mut pending = vec![start];
    while let Some(position) = pending.pop() {
        if position.is_node(layout) && !nodes.contains_key(&position) {
            nodes.insert(position, Node(positions.len() as u16));
            positions.push(position);
            pending.extend(Direction::ALL.map(|direction| position.step(direction)));
        }
    }
    let create_data = |position: Position| {
        let mut data =
            NodeData { neighbours: [nodes[&position]; 4], exits: Directions::NONE, position };
        for direction in Direction::ALL {
            if let Some(&neighbour) = nodes.get(&position.step(direction)) {
                data.neighbours[direction as usize] = neighbour;
                data.exits = data.exits.with(Directions::from_direction(direction));
            }
        }
        data
    };
    (positions.into_iter().map(create_data).collect(), nodes)
}

pub(super) fn follow_corridor(
    node_data: &[NodeData],
    start: Node,
    mut heading: Direction,
) -> Corridor {
    let (mut end, mut length) = (start, 0);
    loop {
        end = node_data[end.index()].neighbours[heading as usize];
        length += 1;
        let entrance = heading.opposite();
        match node_data[end.index()].exits.without(Directions::from_direction(entrance)).single() {
            Some(onward) if end != start => heading = onward,
            _ => return Corridor { end, length, entrance },
        }
    }
}
