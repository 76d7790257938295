//! `paclab train`

use crate::ThreadOptions;
use crate::destination::{Destination, OutputKind};
use crate::files::resolve_name_or_file;
use crate::lock::OutputLock;
use crate::overrides::ConfigOverrides;
use crate::progress_file::ProgressFile;
use crate::terminal::{Terminal, create_progress_bar};
use anyhow::{Context, Result, ensure};
use paclab_core::formatting::{format_game_count, format_integer};
use paclab_core::parameters::format_value;
use paclab_core::{Run, RunConfig, find_preset};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::document::read_config;
use paclab_lab::formats::progress_file::StoredTraining;
use paclab_lab::formats::tables;
use paclab_lab::msgpack::{StoredRunState, from_msgpack, to_msgpack};
use paclab_lab::training::{CurvePoint, EvaluationSchedule, MeasuredRun};
use serde_json::json;
use std::path::PathBuf;
use std::time::Instant;

/// Large enough to saturate all cores, and small enough for frequent progress bar updates.
const MAX_BATCH_EPISODES: u32 = 1_000;

#[derive(clap::Args)]
pub struct Options {
    /// A preset, a settings file, or a controller file to train again
    #[arg(value_name = "PRESET_OR_FILE")]
    source: String,
    /// Where to save the controller
    #[arg(long = "out", value_name = "FILE")]
    output_path: PathBuf,
    /// Also measure the learning curve, and save it as CSV
    #[arg(long = "curve", value_name = "FILE.csv")]
    curve_path: Option<PathBuf>,
    #[command(flatten)]
    overrides: ConfigOverrides,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub struct TrainingResult {
    pub run: Run,
    points: Vec<CurvePoint>,
    /// Total training time, including the time before any resume.
    seconds: f64,
}

impl Options {
    fn build_config(&self) -> Result<RunConfig> {
        let load_preset = |name: &str| find_preset(name).map(RunConfig::from_preset);
        let base_config = resolve_name_or_file(&self.source, load_preset, read_config);
        let base_config = base_config.with_context(|| self.source.clone())?;
        let overrides = [
            self.overrides.list_warm_start_overrides(&base_config)?,
            self.overrides.list_overrides()?,
        ]
        .concat();
        Ok(base_config.with_overrides(overrides)?)
    }
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let config = options.build_config()?;
    let step_sizes = options.overrides.is_warm_start().then(|| format_step_sizes(&config));
    let inputs = options.overrides.get_input_paths(&options.source);
    let controller_file =
        Destination::from_checked_path(&options.output_path, &OutputKind::CONTROLLER, &inputs)?;
    let curve_kind = OutputKind::from_table(&tables::write_curve(&[]));
    let curve_file = options
        .curve_path
        .as_deref()
        .map(|path| Destination::from_checked_path(path, &curve_kind, &inputs));
    let curve_file = curve_file.transpose()?;
    ensure!(curve_file.as_ref() != Some(&controller_file), "--out and --curve name the same file");
    let _locks = [&controller_file]
        .into_iter()
        .chain(&curve_file)
        .map(OutputLock::acquire)
        .collect::<Result<Vec<_>>>()?;
    options.threads.init_thread_pool()?;

    let mut progress_file = controller_file.with_suffix(".progress").map(|default_file| {
        ProgressFile::from_job_id(default_file, &StoredTraining::compute_id(&config), |bytes| {
            Ok(StoredTraining::compute_id(&from_msgpack::<StoredTraining>(bytes)?.config))
        })
    });
    let TrainingResult { run, points, seconds } =
        train_run(config, curve_file.is_some(), progress_file.as_mut())?;

    controller_file.write_bytes(ControllerFile::from_run(&run).write().as_bytes())?;
    if let Some(curve_file) = curve_file {
        curve_file.write_bytes(&tables::write_curve(&points))?;
    }
    progress_file.iter().try_for_each(ProgressFile::remove)?;
    let (episode_count, tick_count) = (run.episode_count(), run.tick_count());
    let fingerprint = run.controller().model.compute_fingerprint();
    terminal.print_report(
        &json!({ "games": episode_count, "ticks": tick_count, "seconds": seconds, "fingerprint": fingerprint }),
        &format!(
            "Trained on {} ({} ticks) in {seconds:.2} s.{}\nSaved {}, fingerprint {fingerprint}.",
            format_game_count(episode_count),
            format_integer(tick_count as f64),
            step_sizes.unwrap_or_default(),
            options.output_path.display(),
        ),
    )
}

/// Formats the step sizes of a warm start (`--from`), which differ from the preset's.
fn format_step_sizes(config: &RunConfig) -> String {
    let step_sizes = config.list_parameters().filter(|parameter| parameter.is_step_size);
    let pairs: Vec<_> = step_sizes
        .map(|parameter| format!("{}={}", parameter.key, format_value(&config.get(parameter))))
        .collect();
    format!("\nIt went on with {}; --set changes these.", pairs.join(" "))
}

/// Trains one run with a progress bar, resuming from a compatible state in `progress_file`. The
/// learning curve is empty unless `records_curve` is set.
pub fn train_run(
    config: RunConfig,
    records_curve: bool,
    mut progress_file: Option<&mut ProgressFile>,
) -> Result<TrainingResult> {
    let start_time = Instant::now();
    let progress_bar = create_progress_bar(config.preset.name, config.budget());
    let saved = progress_file.as_ref().and_then(|progress_file| {
        progress_file
            .load_saved(from_msgpack::<StoredTraining>)
            .find(|run| run.is_compatible_with(&config, records_curve))
    });
    let (run, mut points, saved_seconds) = match saved {
        Some(saved) => {
            (Run::resume(config, saved.state.0)?, saved.points.unwrap_or_default(), saved.seconds)
        }
        None => (Run::new(config), Vec::new(), 0.0),
    };
    let get_total_seconds = || saved_seconds + start_time.elapsed().as_secs_f64();
    let mut evaluated_run =
        MeasuredRun::resume(run, EvaluationSchedule::ONE_RUN, points.len(), 0.0);
    while !evaluated_run.run.is_done() {
        let batch_size =
            evaluated_run.run.estimate_batch_size(get_total_seconds(), MAX_BATCH_EPISODES);
        if records_curve {
            points.extend(evaluated_run.advance(batch_size)?);
        } else {
            evaluated_run.run.advance(batch_size)?;
        }
        let run = &evaluated_run.run;
        progress_bar.set_position(run.episode_count().into());
        if let Some(progress_file) =
            progress_file.as_mut().filter(|progress_file| progress_file.is_save_due())
        {
            progress_file.save(&to_msgpack(&StoredTraining {
                config: run.config().clone(),
                state: StoredRunState(run.save()),
                points: records_curve.then(|| points.clone()),
                seconds: get_total_seconds(),
            }))?;
        }
    }
    Ok(TrainingResult { run: evaluated_run.run, points, seconds: get_total_seconds() })
}
