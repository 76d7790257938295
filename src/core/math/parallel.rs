//! Data parallelism: rayon natively, and sequential in wasm.

use std::ops::Range;

/// Returns the results in index order, so that they do not depend on the thread count.
pub fn map_in_parallel<T: Send>(
    indices: Range<usize>,
    job: impl Fn(usize) -> T + Send + Sync,
) -> Vec<T> {
    #[cfg(not(target_arch = "wasm32"))]
    use rayon::iter::ParallelIterator;
    #[cfg(not(target_arch = "wasm32"))]
    let indices = rayon::iter::IntoParallelIterator::into_par_iter(indices);
    indices.map(job).collect()
}

/// Returns the size of the thread pool; 1 in wasm.
pub(crate) fn get_thread_count() -> usize {
    cfg_select! {
        target_arch = "wasm32" => 1,
        _ => rayon::current_num_threads(),
    }
}
