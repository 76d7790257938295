//! Runs a batch of independent episodes.

use crate::episode::EpisodeResult;
use crate::math::map_in_parallel;
use std::ops::Range;

/// The episodes of one item of a batch, and the weights learned in them, if any.
pub type ItemResult = (Vec<EpisodeResult>, Vec<f32>);

/// Decides where a batch runs: on threads, or on workers that share no memory.
pub trait Executor {
    /// Returns the result of `run_item` for each of `indices`, in order. `None` defers the batch:
    /// the caller must leave its state unchanged, and submit the same batch again later.
    fn execute(
        &mut self,
        indices: Range<usize>,
        run_item: &(dyn Fn(usize) -> ItemResult + Sync),
    ) -> Option<Vec<ItemResult>>;
}

/// Runs every batch at once, on the thread pool.
#[derive(Debug, Clone, Copy)]
pub struct ThreadExecutor;

impl Executor for ThreadExecutor {
    fn execute(
        &mut self,
        indices: Range<usize>,
        run_item: &(dyn Fn(usize) -> ItemResult + Sync),
    ) -> Option<Vec<ItemResult>> {
        Some(map_in_parallel(indices, run_item))
    }
}
