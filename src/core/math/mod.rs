//! Numerical routines that give the same bits on every target.

mod gram;
mod hash;
mod parallel;
mod random;
mod ranking;
mod significance;
mod summary;
mod tanh;

pub(crate) use gram::Gram;
pub use hash::compute_hash;
pub(crate) use parallel::get_thread_count;
pub use parallel::map_in_parallel;
pub(crate) use random::sample_normal;
pub use random::{Purpose, Rng, Seed};
pub use ranking::sort_by_score;
pub use significance::{adjust_holm, compute_p_value};
pub use summary::{Summary, compute_mean};
pub(crate) use tanh::{approximate_tanh, compute_tanh_with_derivative};
