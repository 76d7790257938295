//! One run's learning curve, and the jobs in which workers advance it.

mod curve;
mod job;
mod worker_group;

#[cfg(test)]
mod tests;

pub use curve::{CurvePoint, EvaluationSchedule, MeasuredRun};
pub(crate) use job::get_parallel_item_count;
pub use job::{
    ActiveTrainingJob, HISTOGRAM_EPISODE_COUNT, JobReport, MAX_BATCH_EPISODES, RunProgress,
    TrainingJob,
};
pub use worker_group::{SerializedBatchResult, WorkerGroup};
