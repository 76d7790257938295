//! Studies and single runs in progress, as the browser and the command store them.

use super::{experiment_file, link};
use crate::experiments::{Experiment, RunRecord, Study};
use crate::msgpack::{StoredRunState, from_msgpack, to_msgpack};
use crate::training::{CurvePoint, EvaluationSchedule};
use paclab_core::math::compute_hash;
use paclab_core::{Result, RunConfig};
use serde::{Deserialize, Serialize};

/// The progress of `paclab train`.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredTraining {
    /// The run's definition.
    #[serde(rename = "settings")]
    pub config: RunConfig,
    /// The state to resume from.
    #[serde(rename = "run")]
    pub state: StoredRunState,
    /// `None` unless its curve is measured.
    pub points: Option<Vec<CurvePoint>>,
    /// The training time so far.
    pub seconds: f64,
}

impl StoredTraining {
    /// Hashes `config`, to identify the progress of its run.
    pub fn compute_id(config: &RunConfig) -> String {
        compute_hash(String::from(config.clone()).as_bytes())
    }

    /// Whether a run of `config` can resume from it.
    pub fn is_compatible_with(&self, config: &RunConfig, is_measured: bool) -> bool {
        let episode_count = self.state.0.episode_count();
        let matches_checkpoints = |points: &Vec<CurvePoint>| {
            let checkpoints = EvaluationSchedule::ONE_RUN.list_checkpoints(config);
            let reached = &checkpoints
                [..checkpoints.partition_point(|&checkpoint| checkpoint <= episode_count)];
            points.iter().map(|point| &point.episode_count).eq(reached)
        };
        self.config == *config
            && self.state.0.is_compatible_with(config)
            && self.points.as_ref().map_or(!is_measured, matches_checkpoints)
    }
}

/// Hashes an experiment's definition, so that training it again adds no entry to the library.
pub fn compute_id(experiment: &Experiment) -> String {
    let mut unnamed = experiment.clone();
    unnamed.name = None;
    compute_hash(link::write(&unnamed).as_bytes())
}

/// Encodes a study's definition and all its records.
pub fn serialize_study(study: &Study) -> Vec<u8> {
    to_msgpack(&(experiment_file::write(study.experiment()), study.records()))
}

/// Decodes the output of [`serialize_study`]. Incompatible records are discarded.
pub fn deserialize_study(bytes: &[u8]) -> Result<Study> {
    let (file, records): (String, Vec<RunRecord>) = from_msgpack(bytes)?;
    let mut study = Study::new(experiment_file::read(&file)?);
    for (run, record) in records.into_iter().enumerate() {
        study.restore(run, record);
    }
    Ok(study)
}
