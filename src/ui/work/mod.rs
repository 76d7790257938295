//! What the page's workers are given to do.

mod backlog;
pub mod errands;
mod pace;
mod pool;
pub mod trainer;
