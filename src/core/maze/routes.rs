//! Shortest routes between all pairs of nodes. Of equal routes, the one taken is that which, at
//! every node, leaves by the first of up, right, down, left.

use super::direction::{Direction, Directions};
use super::graph::{Node, NodeData};
use super::per_node::MAX_NODES;

/// A route's length and last step, packed so that the table stays small.
/// Shorter routes order first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route(u16);

impl Route {
    const ENTRANCE_BITS: u32 = 4;
    const UNKNOWN: Self = Self(u16::MAX);

    /// A sentinel that is longer than any route, and has no entrance.
    pub const NONE: Self = Self(u16::MAX << Self::ENTRANCE_BITS);

    /// Returns its length in nodes.
    #[inline]
    pub fn distance(self) -> u16 {
        self.0 >> Self::ENTRANCE_BITS
    }

    /// Returns the target's exit through which the route arrives; empty if it starts on the target.
    #[inline]
    pub(crate) fn entrance(self) -> Directions {
        Directions::from_bits(self.0 as u8)
    }

    fn adjacent(entrance: Direction) -> Self {
        Self(1 << entrance as u16).extend()
    }

    fn extend(self) -> Self {
        Self(self.0.saturating_add(1 << Self::ENTRANCE_BITS))
    }
}

impl NodeData {
    /// Returns the first exit of `node`, whose data this is, that shortens its `route`.
    pub(super) fn find_next_step(
        &self,
        node: Node,
        route: impl Fn(Node) -> Route,
    ) -> Option<Direction> {
        let distance = |node: Node| route(node).distance();
        { self.exits }.find(|&exit| distance(self.neighbours[exit as usize]) < distance(node))
    }
}

/// Both ends of a route move at every tick, so a cache line holds a few of each.
const BAND_WIDTH: usize = 8;

#[derive(Debug)]
pub(super) struct Routes {
    node_count: usize,
    /// By band of targets, then by source. It is padded, so that a lookup needs no bounds check.
    table: Vec<[Route; BAND_WIDTH]>,
}

impl Routes {
    pub(super) fn new(node_data: &[NodeData]) -> Self {
        let node_count = node_data.len();
        let mut table = vec![
            [Route::NONE; BAND_WIDTH];
            node_count.div_ceil(BAND_WIDTH) * node_count + MAX_NODES
        ];
        for target in Node::all(node_count) {
            let band = &mut table[target.index() / BAND_WIDTH * node_count..];
            for (entry, route) in band.iter_mut().zip(search_routes(node_data, target)) {
                entry[target.index() % BAND_WIDTH] = route;
            }
        }
        Self { node_count, table }
    }

    pub(super) fn node_count(&self) -> usize {
        self.node_count
    }

    #[inline(always)]
    pub(super) fn create_lookup(&self, target: Node) -> impl Fn(Node) -> Route + Copy {
        let start = target.index() / BAND_WIDTH * self.node_count;
        let band = &self.table[start..start + MAX_NODES];
        move |source| band[source.index()][target.index() % BAND_WIDTH]
    }
}

/// Breadth first from the target. A route is one step longer than that of its next node, and
/// has the same entrance.
fn search_routes(node_data: &[NodeData], target: Node) -> Vec<Route> {
    let mut routes = vec![Route::UNKNOWN; node_data.len()];
    let mut queue = Vec::with_capacity(node_data.len());
    queue.push(target);
    routes[target.index()] = Route(0);
    let mut visited_count = 0;
    while let Some(&node) = queue.get(visited_count) {
        visited_count += 1;
        let data = &node_data[node.index()];
        if let Some(step) = data.find_next_step(node, |node| routes[node.index()]) {
            routes[node.index()] = match data.neighbours[step as usize] {
                next if next == target => Route::adjacent(step.opposite()),
                next => routes[next.index()].extend(),
            };
        }
        for neighbour in data.neighbours {
            if routes[neighbour.index()] == Route::UNKNOWN {
                routes[neighbour.index()] = routes[node.index()].extend();
                queue.push(neighbour);
            }
        }
    }
    routes
}
