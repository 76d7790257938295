//! `paclab reproduce`

use crate::ThreadOptions;
use crate::destination::{Destination, InputPaths, OutputKind};
use crate::lock::OutputLock;
use crate::output::ExperimentOutputs;
use crate::study_runner::{StudyCodec, run_study};
use crate::terminal::Terminal;
use crate::verdict::VerdictReport;
use anyhow::Result;
use paclab_lab::experiments::{ExperimentBuilder, Study};
use paclab_lab::figures::Figure;
use paclab_ui::charts::plot::Axes;
use serde_json::Value;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// burrow-3 to burrow-10, burrow-tables, burrow-evolved-table, mountain-car, yuan-4, yuan-5, yuan-games, open-question, improved-td or improved-hybrids [default: all]
    #[arg(value_name = "FIGURE", value_parser = Figure::from_name)]
    figures: Vec<&'static Figure>,
    /// The directory for the figures, tables and verdicts
    #[arg(long = "out", value_name = "DIR")]
    output_directory: PathBuf,
    /// That of each condition's first run
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value = "1")]
    seed: String,
    /// Runs for each condition [default: 20]
    #[arg(long = "runs", value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    run_count: Option<u32>,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let is_requested =
        |figure: &&Figure| options.figures.is_empty() || options.figures.contains(figure);
    let prepare_figure = |figure: &'static Figure| -> Result<_> {
        let mut builder = ExperimentBuilder::from_figure(figure);
        builder.set("seed", &options.seed.as_str().into())?;
        options
            .run_count
            .iter()
            .try_for_each(|&run_count| builder.set("runs", &run_count.into()))?;
        let experiment = builder.build()?;
        let output = ExperimentOutputs::new(
            &options.output_directory,
            figure.id,
            &experiment,
            &InputPaths::default(),
        )?;
        Ok((figure, experiment, output))
    };
    let mut plans =
        Figure::list_all().filter(is_requested).map(prepare_figure).collect::<Result<Vec<_>>>()?;
    let verdicts_file = Destination::from_checked_path(
        &options.output_directory.join("verdicts.json"),
        &OutputKind::Verdicts,
        &InputPaths::default(),
    )?;
    options.threads.init_thread_pool()?;

    let (mut studies, mut rows) = (Vec::<Study>::new(), Vec::new());
    for (figure, experiment, output) in &mut plans {
        // Figures share conditions, which are trained once.
        let mut study = Study::new(experiment.clone());
        studies.iter().for_each(|finished_study| study.merge_matching_runs(finished_study));
        let study = run_study(study, figure.id, &mut output.progress_file, StudyCodec::FULL_STUDY)?;
        output.write_exports(&study, Axes::of(figure.chart_type))?;
        rows.push(VerdictReport::new(figure, &study));
        studies.push(study);
    }
    let json = serde_json::to_value(&rows)?;
    merge_verdicts(&verdicts_file, &json)?;
    plans.iter().try_for_each(|(.., output)| output.progress_file.remove())?;
    let text: String = rows.iter().map(VerdictReport::format_text).collect();
    terminal.print_report(&json, &format!("{text}Saved in {}.", options.output_directory.display()))
}

/// Writes `new_rows`, and after them the rows of any other figures in the same directory.
fn merge_verdicts(file: &Destination, new_rows: &Value) -> Result<()> {
    let _lock = OutputLock::acquire_blocking(file)?;
    let mut rows = new_rows.as_array().cloned().unwrap_or_default();
    let old_bytes = std::fs::read(file.path()).unwrap_or_default();
    let mut old_rows: Vec<Value> = serde_json::from_slice(&old_bytes).unwrap_or_default();
    old_rows.retain(|old| rows.iter().all(|new| new["figure"] != old["figure"]));
    rows.extend(old_rows);
    file.write_bytes(format!("{:#}\n", Value::from(rows)).as_bytes())
}
