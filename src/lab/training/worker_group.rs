//! Workers that share one run but no memory.
//!
//! Each runs the same job. At a batch of independent episodes each runs its own share and stops at
//! a barrier, leaving the run unchanged. Once it has gathered every share it submits the batch
//! again, and continues. A group of one runs every batch whole.

use crate::msgpack::{from_msgpack, to_msgpack};
use paclab_core::math::map_in_parallel;
use paclab_core::training::{Executor, ItemResult};
use std::ops::Range;
use web_time::Instant;

/// One worker's item results and the seconds that they took, as MessagePack.
pub type SerializedBatchResult = Vec<u8>;

/// One worker's view of its group.
#[derive(Debug, Default)]
pub struct WorkerGroup {
    /// From 0, which is the leader, whose clock and report count.
    pub worker_index: usize,
    pub(super) follower_count: usize,
    gathered: Vec<SerializedBatchResult>,
    /// No further batch is to start.
    is_stopping: bool,
    /// A batch has been deferred.
    pub(super) is_at_barrier: bool,
    pub(super) local_result: Option<SerializedBatchResult>,
    /// The followers' total time on the latest batch.
    pub(super) follower_seconds: f64,
}

impl WorkerGroup {
    /// Creates the view of the worker with this index, in a group of `size`.
    pub fn new(worker_index: usize, size: usize) -> Self {
        Self { worker_index, follower_count: size - 1, ..Self::default() }
    }

    /// Passes the barrier with every worker's `results`, by worker index.
    pub fn gather(&mut self, results: Vec<SerializedBatchResult>, is_last: bool) {
        (self.gathered, self.is_stopping, self.is_at_barrier) = (results, is_last, false);
    }

    fn take_gathered(&mut self, item_count: usize) -> Vec<ItemResult> {
        let mut shares = Vec::new();
        for (worker_index, bytes) in self.gathered.drain(..).enumerate() {
            let (items, seconds): (Vec<ItemResult>, f64) =
                from_msgpack(&bytes).expect("a worker encoded it");
            self.follower_seconds += if worker_index > 0 { seconds } else { 0.0 };
            shares.push(items.into_iter());
        }
        let size = shares.len();
        (0..item_count)
            .map(|item| shares[item % size].next().expect("all workers ran the same batch"))
            .collect()
    }
}

impl Executor for WorkerGroup {
    /// Assigns items round-robin, since survivors come first in a population and have longer
    /// episodes.
    fn execute(
        &mut self,
        indices: Range<usize>,
        run_item: &(dyn Fn(usize) -> ItemResult + Sync),
    ) -> Option<Vec<ItemResult>> {
        let size = self.follower_count + 1;
        let count = indices.len().saturating_sub(self.worker_index).div_ceil(size);
        let run_share = || {
            map_in_parallel(0..count, |round| {
                run_item(indices.start + round * size + self.worker_index)
            })
        };
        if size == 1 || indices.is_empty() {
            return Some(run_share());
        }
        if !self.gathered.is_empty() {
            return Some(self.take_gathered(indices.len()));
        }
        let started = Instant::now();
        self.local_result = (!self.is_stopping)
            .then(|| to_msgpack(&(run_share(), started.elapsed().as_secs_f64())));
        self.is_at_barrier = true;
        None
    }
}
