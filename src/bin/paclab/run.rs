//! `paclab run`

use crate::ThreadOptions;
use crate::destination::{Destination, OutputKind};
use crate::files::{create_directory, resolve_name_or_file};
use crate::lock::OutputLock;
use crate::overrides::{ConfigOverrides, parse_key_value};
use crate::progress_file::ProgressFile;
use crate::study_runner::{StudyCodec, run_study};
use crate::summary::SummaryOptions;
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use paclab_core::Error;
use paclab_core::formatting::{format_count, format_excerpt};
use paclab_lab::experiments::{Condition, Experiment, ExperimentBuilder, Shard, Study};
use paclab_lab::figures::Figure;
use paclab_lab::formats::document::Document;
use paclab_lab::formats::{experiment_file, link, progress_file, shard_file};
use serde_json::json;
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// An experiment file, a link in quotes, a figure, or presets with commas between
    #[arg(value_name = "EXPERIMENT")]
    source: String,
    #[command(flatten)]
    summary: SummaryOptions,
    /// Runs for each condition, on one seed after another
    #[arg(long = "runs", value_name = "N", allow_negative_numbers = true)]
    run_count: Option<String>,
    /// One condition for each value; may be repeated, for a grid
    #[arg(long, value_name = "KEY=A,B,C")]
    sweep: Vec<String>,
    #[command(flatten)]
    overrides: ConfigOverrides,
    /// Train only share I of N of the runs, counted from 1, and save it for `paclab merge`
    #[arg(long, value_name = "I/N", conflicts_with_all = ["controllers", "seconds", "log_scale"])]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: ThreadOptions,
}

impl Options {
    fn build_experiment(&self) -> Result<Experiment> {
        let (source, parse_file) =
            (&self.source, |text: &str| Document::read(text)?.into_builder());
        let source_builder = if source.contains('=') && !Path::new(source).exists() {
            link::parse_builder(source)?
        } else {
            resolve_name_or_file(source, find_figure_or_presets, parse_file)
                .context(source.clone())?
        };
        // Built first, so that the options take precedence over per-condition settings.
        let base_experiment = source_builder.build().context(format_excerpt(source))?;
        let mut builder = ExperimentBuilder::from_experiment(&base_experiment);
        if let Some(run_count) = &self.run_count {
            builder.set("runs", &run_count.as_str().into())?;
        }
        self.overrides
            .list_overrides()?
            .iter()
            .try_for_each(|(key, value)| builder.set(key, value))?;
        for (index, Condition { config, .. }) in base_experiment.conditions().iter().enumerate() {
            let overrides = self.overrides.list_warm_start_overrides(config)?;
            overrides
                .iter()
                .try_for_each(|(key, value)| builder.set_for_condition(index, key, value))?;
        }
        for sweep in &self.sweep {
            let (key, values) = parse_key_value("--sweep", sweep)?;
            builder.sweep(key, &values)?;
        }
        Ok(experiment_file::build_storable(&builder)?)
    }
}

fn find_figure_or_presets(names: &str) -> Result<ExperimentBuilder, Error> {
    Figure::from_name(names)
        .map(ExperimentBuilder::from_figure)
        .or_else(|_| link::parse_presets(names))
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let experiment = options.build_experiment()?;
    if let Some(shard) = options.shard {
        return run_shard(options, experiment, shard, terminal);
    }
    let inputs = options.overrides.get_input_paths(&options.source);
    let (mut output, controllers) = options.summary.prepare_outputs(&experiment, &inputs)?;
    options.threads.init_thread_pool()?;
    let study = run_study(
        Study::new(experiment),
        "experiment",
        &mut output.progress_file,
        StudyCodec::FULL_STUDY,
    )?;
    options.summary.write_outputs(&study, &output, &controllers)?;
    output.progress_file.remove()?;
    options.summary.print_summary(&study, terminal)
}

/// The shard file is also the progress file, so a rerun trains only the remaining runs.
fn run_shard(
    options: &Options,
    experiment: Experiment,
    shard: Shard,
    terminal: Terminal,
) -> Result<()> {
    create_directory(&options.summary.output_directory)?;
    let path = options.summary.output_directory.join(shard_file::format_file_name(shard));
    let inputs = options.overrides.get_input_paths(&options.source);
    let destination = Destination::from_checked_path(&path, &OutputKind::Shard, &inputs)?;
    let _lock = OutputLock::acquire(&destination)?;
    let mut progress_file = ProgressFile::new(destination);
    let id = progress_file::compute_id(&experiment);
    let is_conflicting = |saved_study: Study| {
        saved_study.count_unfinished_runs() > 0
            && progress_file::compute_id(saved_study.experiment()) != id
    };
    ensure!(
        !progress_file.load_saved(shard_file::read).any(is_conflicting),
        "{} is a stopped shard of another experiment; delete it, or choose another directory",
        path.display()
    );
    options.threads.init_thread_pool()?;
    let mut study = Study::new(experiment);
    study.shard = shard;
    let (run_count, label) = (study.count_unfinished_runs(), format!("shard {shard}"));
    let study = run_study(study, &label, &mut progress_file, StudyCodec::SHARD)?;
    let (file, episode_count) = (path.display().to_string(), study.episode_count());
    terminal.print_report(
        &json!({ "shard": shard.to_string(), "runs": run_count, "games": episode_count, "file": file }),
        &format!("Shard {shard}: {}, saved in {file}.", format_count(run_count as f64, "run")),
    )
}
