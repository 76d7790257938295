//! Sets of runs: their definition, progress and statistics.

mod builder;
mod condition;
mod error;
mod experiment;
mod mean_curve;
mod record;
mod results;
mod shard;
mod study;

#[cfg(test)]
mod tests;

pub use builder::ExperimentBuilder;
pub(crate) use condition::check_name_length;
pub use condition::{Condition, MAX_NAME_CHARS, parse_name};
pub use error::ExperimentError;
pub use experiment::Experiment;
pub(crate) use experiment::{MAX_CONDITIONS, RUNS};
pub use mean_curve::{MeanPoint, compute_mean_curve};
pub use record::{RunRecord, Snapshot};
pub(crate) use results::get_final_score;
pub use results::{ConditionResult, PairedComparison, Results, compute_differences};
pub use shard::Shard;
pub use study::Study;
