//! The messages between the page and a worker, which keeps no state between jobs.

use crate::formats::controller_file::ControllerFile;
use crate::formats::environment_text;
use crate::training::{ActiveTrainingJob, JobReport, TrainingJob, WorkerGroup};
use paclab_core::episode::EpisodeResult;
use paclab_core::{AnyPolicy, EvaluationSet, Result};
use serde::{Deserialize, Serialize};

/// A request to a worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// The job, the worker's index in its group, and the group's size.
    Train(Box<TrainingJob>, usize, usize),
    /// The policy, an evaluation set's seed, and the start and end of a range of its episodes.
    Evaluate(SerializedPolicy, u32, u32, u32),
}

/// A policy as text, since each serialised type adds to the wasm's size.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SerializedPolicy {
    /// The text of a controller file.
    File(String),
    /// The baseline's name, and its environment.
    Baseline(String, String),
}

/// A worker's response.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum JobResult {
    /// From a group's leader.
    Trained(Box<JobReport>),
    /// From any other worker of the group.
    FollowerFinished,
    /// The results of the requested episodes.
    Evaluated(Vec<EpisodeResult>),
}

/// A job in progress.
#[derive(Debug)]
pub enum ActiveJob {
    /// Training, which may stop at barriers.
    Training(Box<ActiveTrainingJob>),
    /// An evaluation, which has already finished.
    Evaluated(Vec<EpisodeResult>),
}

impl Job {
    /// Starts a training job, or runs an evaluation to its end.
    pub fn start(self) -> Result<ActiveJob> {
        let (serialized, seed, indices) = match self {
            Self::Train(job, worker_index, size) => {
                return Ok(ActiveJob::Training(Box::new(
                    job.start(WorkerGroup::new(worker_index, size)),
                )));
            }
            Self::Evaluate(policy, seed, start, end) => (policy, seed, start..end),
        };
        let (policy, environment) = match serialized {
            SerializedPolicy::File(text) => {
                let file = ControllerFile::read(&text)?;
                (AnyPolicy::Controller(file.controller), file.environment)
            }
            SerializedPolicy::Baseline(name, environment) => {
                let environment = environment_text::read(&environment)?;
                (AnyPolicy::Baseline(environment.id().find_baseline(&name)?), environment)
            }
        };
        let set = EvaluationSet::new(environment, seed, indices.end);
        Ok(ActiveJob::Evaluated(set.run_episodes(&policy, indices, || ())))
    }
}

impl ActiveJob {
    /// Returns `None` for an evaluation.
    pub fn as_training_job(&mut self) -> Option<&mut ActiveTrainingJob> {
        if let Self::Training(job) = self { Some(job) } else { None }
    }

    /// Ends a job that is not at a barrier.
    pub fn finish(self) -> JobResult {
        match self {
            Self::Training(job) if job.group.worker_index > 0 => JobResult::FollowerFinished,
            Self::Training(job) => JobResult::Trained(Box::new(job.into_report())),
            Self::Evaluated(results) => JobResult::Evaluated(results),
        }
    }
}
