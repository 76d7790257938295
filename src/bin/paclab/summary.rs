//! The output files and printed summary of a finished study, shared by `run` and `merge`.

use crate::controller_outputs::ControllerOutputs;
use crate::destination::InputPaths;
use crate::output::ExperimentOutputs;
use crate::terminal::{Terminal, format_columns, replace_control_characters};
use crate::verdict::VerdictReport;
use anyhow::Result;
use paclab_lab::experiments::{ConditionResult, Experiment, Results, Study};
use paclab_ui::charts::plot::Axes;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct SummaryOptions {
    /// The directory for its tables and figure
    #[arg(long = "out", value_name = "DIR")]
    pub output_directory: PathBuf,
    /// Also save each run's final controller
    #[arg(long)]
    controllers: bool,
    /// Plot against seconds of training, and add them to the tables
    #[arg(long)]
    seconds: bool,
    /// Plot on a log scale
    #[arg(long)]
    log_scale: bool,
}

impl SummaryOptions {
    pub fn prepare_outputs(
        &self,
        experiment: &Experiment,
        inputs: &InputPaths,
    ) -> Result<(ExperimentOutputs, ControllerOutputs)> {
        let output =
            ExperimentOutputs::new(&self.output_directory, "experiment", experiment, inputs)?;
        Ok((
            output,
            ControllerOutputs::new(&self.output_directory, experiment, self.controllers, inputs)?,
        ))
    }

    pub fn write_outputs(
        &self,
        study: &Study,
        output: &ExperimentOutputs,
        controllers: &ControllerOutputs,
    ) -> Result<()> {
        let default_axes = Axes::of(study.experiment().chart_type());
        let log_scale = self.log_scale || default_axes.log_scale;
        output.write_exports(study, Axes { seconds: self.seconds, log_scale, ..default_axes })?;
        controllers.write_controllers(study)
    }

    pub fn print_summary(&self, study: &Study, terminal: Terminal) -> Result<()> {
        let (experiment, results) = (study.experiment(), Results::from_study(study));
        let fingerprints: Vec<_> = (0..experiment.run_count())
            .map(|run_index| study.compute_fingerprint(run_index))
            .collect();
        let mut json = json!({
            "name": experiment.title(),
            "games": study.episode_count(),
            "conditions": results.conditions,
            "pairs": results.pairs,
            "fingerprints": fingerprints,
        });
        let header =
            ["condition", "mean ± 95%", "runs", "range", "best of population"].map(String::from);
        let rows: Vec<_> = [header]
            .into_iter()
            .chain(results.conditions.iter().map(ConditionResult::format_cells))
            .collect();
        let mut lines = vec![
            format!("{}: {}", experiment.title(), experiment.format_run_summary()),
            String::new(),
        ];
        lines.extend(format_columns(&rows));
        lines.push(String::new());
        lines.extend(results.pairs.iter().map(|pair| {
            format!("{}: {}. {}", pair.format_name(), pair.format_difference(), pair.sentence)
        }));
        if let Some(figure) = experiment.figure() {
            let report = VerdictReport::new(figure, study);
            (json["verdict"], json["checks"]) = (json!(report.verdict), json!(report.checks));
            lines.push(String::new());
            lines.extend(report.format_text().lines().map(String::from));
        }
        lines.push(format!("Saved in {}.", self.output_directory.display()));
        terminal.print_report(
            &json,
            &lines
                .iter()
                .map(|line| replace_control_characters(line))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
