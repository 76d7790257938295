//! A maze's graph, with its precomputed lookup tables.

use super::directed_distances::DirectedDistanceTable;
use super::direction::{Direction, Directions};
use super::ghost_map::GhostMap;
use super::graph::{Corridor, Node, NodeData, Position, build_graph, follow_corridor};
use super::layout::{Layout, Tile};
use super::per_node::PerNode;
use super::pill_map::PillMap;
use super::routes::{Route, Routes};
use std::sync::OnceLock;

/// The immutable graph and lookup tables of one maze, which its episodes share.
#[derive(Debug)]
pub struct Maze {
    node_data: PerNode<NodeData>,
    corridors: PerNode<[Corridor; 4]>,
    routes: Routes,
    /// Built on first use, since only some features need it.
    directed_distances: OnceLock<DirectedDistanceTable>,
    pub(super) pills: PillMap,
    pub(crate) ghosts: GhostMap,
    pub(crate) pacman_start: Node,
    pub(crate) ghost_start: Node,
}

impl Maze {
    /// The `layout` is valid.
    pub(super) fn new(layout: &Layout) -> Self {
        // Where it can, a start lies between two tiles, on the arcade mazes' line of symmetry.
        let find_start = |marker| {
            let (column, row) = layout.find_tiles(&|tile| tile == marker)[0];
            let tile = Position::from_tile(column, row);
            let between = tile.step(Direction::Right).step(Direction::Right);
            if between.is_node(layout) { between } else { tile }
        };
        let (node_data, nodes) = build_graph(layout, find_start(Tile::PacmanStart));
        let routes = Routes::new(&node_data);
        let corridors = |node| Direction::ALL.map(|exit| follow_corridor(&node_data, node, exit));
        Self {
            pacman_start: nodes[&find_start(Tile::PacmanStart)],
            ghost_start: nodes[&find_start(Tile::GhostStart)],
            pills: PillMap::new(layout, |position| nodes[&position], &routes),
            corridors: PerNode::new(Node::all(node_data.len()).map(corridors).collect()),
            ghosts: GhostMap::new(&node_data),
            node_data: PerNode::new(node_data),
            routes,
            directed_distances: OnceLock::new(),
        }
    }

    /// Returns the distances without reversal, which the first call builds.
    #[inline(always)]
    pub(crate) fn directed_distances(&self) -> &DirectedDistanceTable {
        self.directed_distances.get_or_init(|| DirectedDistanceTable::new(self))
    }

    /// Returns the node where the ghosts start, and return when eaten.
    #[inline(always)]
    pub(crate) fn ghost_start(&self) -> Node {
        self.ghost_start
    }

    /// Lists every node, in index order.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + use<> {
        Node::all(self.routes.node_count())
    }

    /// Returns the coordinates of `node`, in nodes from the top left corner.
    #[inline(always)]
    pub fn position(&self, node: Node) -> Position {
        self.node_data[node].position
    }

    /// Returns the directions in which `node` has a neighbour.
    #[inline(always)]
    pub fn exits(&self, node: Node) -> Directions {
        self.node_data[node].exits
    }

    /// Returns the adjacent node in `direction`, or `node` itself at a wall.
    #[inline(always)]
    pub fn get_neighbour(&self, node: Node, direction: Direction) -> Node {
        self.node_data[node].neighbours[direction as usize]
    }

    /// Returns the corridor that leaves `node` through `exit`.
    #[inline(always)]
    pub(crate) fn get_corridor(&self, node: Node, exit: Direction) -> Corridor {
        self.corridors[node][exit as usize]
    }

    /// Returns a lookup of the shortest route to `target` from any node.
    #[inline(always)]
    pub(crate) fn create_route_lookup(&self, target: Node) -> impl Fn(Node) -> Route + Copy {
        self.routes.create_lookup(target)
    }

    /// Returns the length of the shortest route, in nodes.
    #[inline(always)]
    pub(crate) fn get_distance(&self, from: Node, to: Node) -> u16 {
        self.create_route_lookup(to)(from).distance()
    }

    /// Lists the nodes of the shortest route, both ends included.
    pub fn list_path_nodes(&self, from: Node, to: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(from), move |&node| {
            let step = self.node_data[node].find_next_step(node, self.routes.create_lookup(to))?;
            Some(self.get_neighbour(node, step))
        })
    }
}
