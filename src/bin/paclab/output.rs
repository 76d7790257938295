//! The tables and the figure that one experiment writes to its output directory.

use crate::destination::{Destination, InputPaths, OutputKind};
use crate::files::create_directory;
use crate::lock::OutputLock;
use crate::progress_file::ProgressFile;
use anyhow::Result;
use paclab_core::{AnyPolicy, EvaluationSet};
use paclab_lab::experiments::{Experiment, Study};
use paclab_lab::formats::progress_file;
use paclab_ui::charts::plot::{Axes, Level, Plot};
use paclab_ui::exports::Export;
use std::path::{Path, PathBuf};

/// The output files, validated and locked before training starts.
pub struct ExperimentOutputs {
    files: Vec<(Export, Destination)>,
    /// Exports of an earlier experiment in another environment, which this one does not write.
    stale_paths: Vec<PathBuf>,
    pub progress_file: ProgressFile,
    _lock: OutputLock,
}

fn get_output_kind(export: Export, study: &Study, plot: &Plot) -> OutputKind {
    match export {
        Export::Experiment => OutputKind::Json("paclab-experiment"),
        Export::Svg => OutputKind::Svg,
        table => OutputKind::from_table(&table.write(study, plot)),
    }
}

impl ExperimentOutputs {
    pub fn new(
        directory: &Path,
        stem: &str,
        experiment: &Experiment,
        inputs: &InputPaths,
    ) -> Result<Self> {
        create_directory(directory)?;
        let (exports, untrained_study) =
            (Export::of(experiment.environment_id()), Study::new(experiment.clone()));
        let plot = Plot::of(&untrained_study, Vec::new(), Axes::default());
        let (mut files, mut stale_paths) = (Vec::new(), Vec::new());
        for export in Export::ALL {
            let path = directory.join(format!("{stem}{}", export.ending()));
            let kind = get_output_kind(export, &untrained_study, &plot);
            if exports.contains(&export) {
                files.push((export, Destination::from_checked_path(&path, &kind, inputs)?));
            } else if kind.matches_file(&path).unwrap_or(false) {
                stale_paths.push(path);
            }
        }
        let (_, curves_file) = &files[0];
        let _lock = OutputLock::acquire(curves_file)?;
        let progress_file = ProgressFile::from_job_id(
            curves_file.with_extension("progress"),
            &progress_file::compute_id(experiment),
            |bytes| {
                Ok(progress_file::compute_id(progress_file::deserialize_study(bytes)?.experiment()))
            },
        );
        Ok(Self { files, stale_paths, progress_file, _lock })
    }

    pub fn write_exports(&self, study: &Study, axes: Axes) -> Result<()> {
        let (config, baselines) = (
            study.experiment().environment(),
            study.experiment().environment_id().spec().baselines,
        );
        let evaluate_baseline = |config, baseline| {
            Level::of_baseline(&(
                baseline,
                EvaluationSet::standard(config).evaluate(&AnyPolicy::Baseline(baseline)),
            ))
        };
        let baseline_levels = config.into_iter().flat_map(|config| {
            baselines.iter().map(move |&baseline| evaluate_baseline(config, baseline))
        });
        let plot = Plot::of(study, baseline_levels.collect(), axes);
        for (export, file) in &self.files {
            file.write_bytes(&export.write(study, &plot))?;
        }
        Ok(self.stale_paths.iter().try_for_each(std::fs::remove_file)?)
    }
}
