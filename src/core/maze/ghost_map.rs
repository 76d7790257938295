//! Tables for the ghosts' moves. Every tick reads them, so they are small enough to stay in cache,
//! unlike the table of all routes.

use super::direction::{Direction, Directions};
use super::graph::{Node, NodeData};
use super::per_node::PerNode;
use super::tables::Maze;
use std::sync::OnceLock;
use wide::{f32x4, i32x4, u16x8};

#[derive(Debug)]
pub(crate) struct GhostMap {
    /// By node and reverse direction: the next node and its reverse direction, which is empty
    /// unless there is exactly one onward exit.
    steps: PerNode<[(Node, Directions); 4]>,
    /// By node: its neighbours and itself.
    adjacent: PerNode<u16x8>,
    /// By node, built when a ghost first has a choice there.
    junctions: PerNode<OnceLock<Box<JunctionTable>>>,
}

/// Each SIMD lane describes the neighbour in one direction.
#[derive(Debug, Clone)]
pub(crate) struct JunctionTable {
    pub(crate) x: f32x4,
    pub(crate) y: f32x4,
    /// By node.
    distances: PerNode<[u16; 4]>,
}

impl JunctionTable {
    fn new(maze: &Maze, node: Node) -> Self {
        let neighbours = Direction::ALL.map(|exit| maze.get_neighbour(node, exit));
        let positions = neighbours.map(|next| maze.position(next));
        let distances = |other| neighbours.map(|next| maze.get_distance(other, next));
        Self {
            x: f32x4::from_array(positions.map(|position| position.x.into())),
            y: f32x4::from_array(positions.map(|position| position.y.into())),
            distances: PerNode::new(maze.nodes().map(distances).collect()),
        }
    }

    #[inline(always)]
    pub(crate) fn distances_to(&self, node: Node) -> f32x4 {
        f32x4::from_i32x4(i32x4::from_array(self.distances[node].map(i32::from)))
    }
}

impl GhostMap {
    pub(super) fn new(nodes: &[NodeData]) -> Self {
        let get_data = |node: Node| &nodes[node.index()];
        let step = |node, back| match get_data(node)
            .exits
            .without(Directions::from_direction(back))
            .single()
        {
            Some(onward) => (
                get_data(node).neighbours[onward as usize],
                Directions::from_direction(onward.opposite()),
            ),
            None => (node, Directions::NONE),
        };
        let adjacent = |node: Node| {
            let lane = |lane| get_data(node).neighbours.get(lane).unwrap_or(&node).index() as u16;
            u16x8::from_array(std::array::from_fn(lane))
        };
        let steps = |node| Direction::ALL.map(|back| step(node, back));
        Self {
            steps: PerNode::new(Node::all(nodes.len()).map(steps).collect()),
            adjacent: PerNode::new(Node::all(nodes.len()).map(adjacent).collect()),
            junctions: PerNode::new(nodes.iter().map(|_| OnceLock::new()).collect()),
        }
    }

    /// Returns `None` unless there is exactly one onward exit.
    #[inline(always)]
    pub(crate) fn step(
        &self,
        node: Node,
        reverse_direction: Directions,
    ) -> Option<(Node, Directions)> {
        let step = *self.steps[node].get(reverse_direction.first_index())?;
        (!step.1.is_empty()).then_some(step)
    }

    #[inline(always)]
    pub(crate) fn get_junction(&self, maze: &Maze, node: Node) -> &JunctionTable {
        self.junctions[node].get_or_init(|| Box::new(JunctionTable::new(maze, node)))
    }

    /// Whether any of the `ghosts` is on `node` or next to it.
    #[inline(always)]
    pub(crate) fn is_touching(&self, node: Node, [a, b, c, d]: [Node; 4]) -> bool {
        let adjacent = self.adjacent[node];
        let touches = |ghost: Node| adjacent.simd_eq(u16x8::splat(ghost.index() as u16));
        (touches(a) | touches(b) | touches(c) | touches(d)).any()
    }
}
