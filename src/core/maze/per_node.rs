//! A table with an entry for each node.

use super::graph::Node;
use std::ops::Index;

/// A power of two. The arcade mazes have about 1,300.
pub(super) const MAX_NODES: usize = 2_048;

/// Sized for any node index, so a lookup needs no bounds check.
#[derive(Debug, Clone)]
pub(super) struct PerNode<T>(Box<[T; MAX_NODES]>);

impl<T: Clone> PerNode<T> {
    /// `entries` must not be empty.
    pub(super) fn new(mut entries: Vec<T>) -> Self {
        entries.resize(MAX_NODES, entries[0].clone());
        Self(entries.try_into().ok().expect("the length is MAX_NODES"))
    }
}

impl<T> Index<Node> for PerNode<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, node: Node) -> &T {
        &self.0[node.index()]
    }
}
