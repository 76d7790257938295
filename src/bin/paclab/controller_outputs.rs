//! The controllers that `run` and `merge` save among an experiment's results.

use crate::destination::{Destination, InputPaths, OutputKind};
use crate::files::list_directory;
use anyhow::{Context, Result};
use paclab_lab::experiments::{Experiment, Study};
use paclab_lab::formats::controller_file::ControllerFile;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct ControllerOutputs {
    /// Indexed by run; empty without `--controllers`.
    destinations: Vec<Destination>,
    /// Controller files of an earlier experiment, each with the index of the run, if any, that has
    /// the same file name in this experiment.
    existing_files: Vec<(PathBuf, Option<usize>)>,
}

fn format_file_name(experiment: &Experiment, run_index: usize) -> String {
    let (condition_index, repeat_index) = experiment.locate_run(run_index);
    format!("condition-{}-run-{}.json", condition_index + 1, repeat_index + 1)
}

fn is_run_file_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let numbers =
        name.strip_circumfix("condition-", ".json").and_then(|rest| rest.split_once("-run-"));
    numbers
        .is_some_and(|(condition, run)| [condition, run].iter().all(|n| n.parse::<u32>().is_ok()))
}

fn format_controller(study: &Study, run_index: usize) -> Option<String> {
    let config = study.experiment().get_run_config(run_index);
    Some(
        ControllerFile::from_checkpoint(
            &config,
            config.episode_limit,
            study.get_final_controller(run_index)?,
        )
        .write(),
    )
}

impl ControllerOutputs {
    pub fn new(
        directory: &Path,
        experiment: &Experiment,
        should_save: bool,
        inputs: &InputPaths,
    ) -> Result<Self> {
        let paths: Vec<_> = (0..experiment.run_count())
            .map(|run_index| directory.join(format_file_name(experiment, run_index)))
            .collect();
        let run_indices_by_path: HashMap<_, _> = paths.iter().zip(0..).collect();
        let mut existing_files = Vec::new();
        for path in list_directory(directory)?.into_iter().filter(|path| is_run_file_name(path)) {
            if OutputKind::CONTROLLER.matches_file(&path).unwrap_or(false) {
                inputs
                    .check_excludes(&path)
                    .with_context(|| format!("cannot replace {}", path.display()))?;
                let run_index = run_indices_by_path.get(&path).copied();
                existing_files.push((path, run_index));
            }
        }
        let destinations = paths
            .iter()
            .filter(|_| should_save)
            .map(|path| Destination::from_checked_path(path, &OutputKind::CONTROLLER, inputs));
        Ok(Self { destinations: destinations.collect::<Result<_>>()?, existing_files })
    }

    /// Also removes each existing controller file that does not belong to `study`.
    pub fn write_controllers(&self, study: &Study) -> Result<()> {
        for (run_index, destination) in self.destinations.iter().enumerate() {
            format_controller(study, run_index)
                .map_or(Ok(()), |text| destination.write_bytes(text.as_bytes()))?;
        }
        for (path, run_index) in &self.existing_files {
            let is_rewritten = |run_index| {
                run_index < self.destinations.len()
                    && study.get_final_controller(run_index).is_some()
            };
            let is_unchanged = |run_index| {
                format_controller(study, run_index).is_some_and(|text| {
                    std::fs::read(path)
                        .is_ok_and(|existing_bytes| existing_bytes == text.as_bytes())
                })
            };
            if !run_index
                .is_some_and(|run_index| is_rewritten(run_index) || is_unchanged(run_index))
            {
                std::fs::remove_file(path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }
}
