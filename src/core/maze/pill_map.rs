//! The positions of a maze's pills, and their distances from every node.

use super::graph::{Node, Position};
use super::layout::{Layout, Tile};
use super::per_node::PerNode;
use super::routes::Routes;
use wide::u8x16;

pub(super) const MAX_PILLS: usize = 255;
pub(super) const NO_PILL: u8 = MAX_PILLS as u8;

/// One byte for each pill. The last is `NO_PILL`'s, which always counts as eaten.
pub(super) type PerPill = [u8x16; (MAX_PILLS + 1) / 16];

/// Returns the byte at `index` in a row of vectors.
#[inline]
pub(crate) fn get_byte_mut<const N: usize>(bytes: &mut [u8x16; N], index: u8) -> &mut u8 {
    &mut bytes[usize::from(index / 16)].as_mut_array()[usize::from(index % 16)]
}

/// A pill of either kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pill {
    /// Its node, which lies on a tile.
    pub node: Node,
    /// Whether eating it makes the ghosts edible.
    pub is_power: bool,
}

/// A maze's pill tables.
#[derive(Debug)]
pub(super) struct PillMap {
    pub(super) pills: Vec<Pill>,
    /// By node: the index of the pill on it.
    pub(super) indices: PerNode<u8>,
    /// By node: half the distance to each pill, which fits a byte. Pills lie on tiles, so one
    /// node's distances are all even or all odd.
    pub(super) half_distances: PerNode<PerPill>,
    pub(super) parities: PerNode<u8>,
}

impl PillMap {
    pub(super) fn new(
        layout: &Layout,
        get_node: impl Fn(Position) -> Node,
        routes: &Routes,
    ) -> Self {
        let pill = |(column, row, tile)| Pill {
            node: get_node(Position::from_tile(column, row)),
            is_power: tile == Tile::PowerPill,
        };
        let pills: Vec<_> = layout.tiles().filter(|(.., tile)| tile.is_pill()).map(pill).collect();
        let mut indices = vec![NO_PILL; routes.node_count()];
        let mut half_distances = vec![PerPill::default(); routes.node_count()];
        let mut parities = vec![0; routes.node_count()];
        for (pill, index) in pills.iter().zip(0..=NO_PILL) {
            indices[pill.node.index()] = index;
            for (node, route) in
                Node::all(routes.node_count()).map(routes.create_lookup(pill.node)).enumerate()
            {
                *get_byte_mut(&mut half_distances[node], index) = (route.distance() / 2) as u8;
                parities[node] = (route.distance() % 2) as u8;
            }
        }
        Self {
            pills,
            indices: PerNode::new(indices),
            half_distances: PerNode::new(half_distances),
            parities: PerNode::new(parities),
        }
    }
}
