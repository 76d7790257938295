//! What the browser keeps between visits: experiments with their runs, controllers and markings.

use crate::error::create_error;
use paclab_core::Result;
use paclab_core::math::compute_hash;
use paclab_lab::experiments::{Study, parse_name};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::{experiment_file, progress_file};
use paclab_lab::msgpack::{from_msgpack, to_msgpack};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Experiment,
    Controller,
    Marking,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entry {
    pub id: String,
    pub kind: EntryKind,
    pub title: String,
    /// What the user has renamed it to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub detail: String,
    /// The share of its training that is done.
    pub progress: f64,
    /// Its experiment file, controller file or marking.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StoredRun {
    pub run: usize,
    /// A run is the same whoever trains it, so of two copies the one with more `Record::progress` is kept.
    pub games: u32,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub record: Vec<u8>,
}

impl StoredRun {
    pub fn of(study: &Study, run: usize) -> Self {
        let record = &study.records()[run];
        Self { run, games: record.progress_rank(), record: to_msgpack(record) }
    }
}

impl Entry {
    pub fn of_study(study: &Study) -> Self {
        let experiment = study.experiment();
        let trained = study.episode_count() as f64 / study.budget() as f64;
        Self {
            id: progress_file::compute_id(experiment),
            kind: EntryKind::Experiment,
            title: experiment.title(),
            name: None,
            detail: experiment.format_run_summary(),
            progress: if study.count_unfinished_runs() == 0 { 1.0 } else { trained },
            text: experiment_file::write(experiment),
        }
    }

    pub fn of_controller(file: &ControllerFile) -> Self {
        let text = file.write();
        Self {
            id: compute_hash(text.as_bytes()),
            kind: EntryKind::Controller,
            title: file.name.clone(),
            name: None,
            detail: format!(
                "{}, {}",
                file.environment.describe(),
                file.controller.model.compute_fingerprint()
            ),
            progress: 1.0,
            text,
        }
    }

    /// A run that cannot be read is left out, and so is trained again.
    pub fn study(&self, runs: &[StoredRun]) -> Result<Study> {
        let mut experiment = experiment_file::read(&self.text)?;
        experiment.name = self.name.clone().or(experiment.name);
        let mut study = Study::new(experiment);
        for StoredRun { run, record, .. } in runs {
            if let Ok(record) = from_msgpack(record) {
                study.restore(*run, record);
            }
        }
        Ok(study)
    }

    pub fn controller(&self) -> Result<ControllerFile> {
        let file = ControllerFile::read(&self.text)?;
        Ok(ControllerFile { name: self.name.clone().unwrap_or(file.name), ..file })
    }
}

pub fn new_name(text: &str) -> Result<String> {
    let name = parse_name(&text.into()).and_then(|name| name.ok_or(create_error("is empty")));
    name.map_err(|error| error.with_context("name"))
}
