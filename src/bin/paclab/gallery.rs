//! `paclab gallery`

use crate::ThreadOptions;
use crate::destination::{Destination, InputPaths, OutputKind};
use crate::files::create_directory;
use crate::lock::OutputLock;
use crate::terminal::{Terminal, format_columns};
use crate::train::train_run;
use anyhow::Result;
use paclab_core::list_presets;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::pretrained;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The directory for the controllers; the page's own are in www/gallery
    #[arg(long = "out", value_name = "DIR")]
    output_directory: PathBuf,
    #[command(flatten)]
    threads: ThreadOptions,
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let directory = &options.output_directory;
    create_directory(directory)?;
    let destinations = list_presets().map(|preset| {
        Destination::from_checked_path(
            &directory.join(format!("{}.json", preset.name)),
            &OutputKind::CONTROLLER,
            &InputPaths::default(),
        )
    });
    let destinations = destinations.collect::<Result<Vec<_>>>()?;
    let _locks = destinations.iter().map(OutputLock::acquire).collect::<Result<Vec<_>>>()?;
    options.threads.init_thread_pool()?;

    let mut rows = Vec::new();
    for (preset, destination) in list_presets().zip(destinations) {
        let run = train_run(pretrained::create_config(preset), false, None)?.run;
        destination.write_bytes(ControllerFile::from_pretrained_run(&run).write().as_bytes())?;
        rows.push((preset.name, run.episode_count(), run.controller().model.compute_fingerprint()));
    }
    let json = rows.iter().map(|(name, games, fingerprint)| json!({ "name": name, "games": games, "fingerprint": fingerprint }));
    let header = ["preset", "games", "fingerprint"].map(String::from);
    let cells = rows.iter().map(|(name, games, fingerprint)| {
        [name.to_string(), games.to_string(), fingerprint.clone()]
    });
    let table = format_columns(&[header].into_iter().chain(cells).collect::<Vec<_>>())
        .collect::<Vec<_>>()
        .join("\n");
    terminal.print_report(&json.collect(), &format!("{table}\nSaved in {}.", directory.display()))
}
