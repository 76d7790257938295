//! `paclab merge`

use crate::destination::InputPaths;
use crate::files::{has_extension, list_directory};
use crate::summary::SummaryOptions;
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use paclab_lab::experiments::Study;
use paclab_lab::formats::shard_file;
use paclab_lab::formats::shard_file::{EXTENSION, ShardMerger};
use std::path::{Path, PathBuf};

/// Larger than any shard of an experiment that is within the size limits.
const MAX_SHARD_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Options {
    /// The files that `paclab run --shard` saved, or directories of them
    #[arg(value_name = "SHARD", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    summary: SummaryOptions,
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let paths =
        options.shards.iter().map(|path| list_shard_paths(path)).collect::<Result<Vec<_>>>()?;
    let mut merger: Option<ShardMerger> = None;
    for path in paths.iter().flatten() {
        let name = path.display().to_string();
        let shard = read_shard(path).context(name.clone())?;
        match &mut merger {
            Some(merger) => merger.add(&shard).context(name)?,
            None => merger = Some(ShardMerger::new(&name, shard)),
        }
    }
    let study = merger.expect("each argument has a shard").finish()?;
    let (output, controllers) =
        options.summary.prepare_outputs(study.experiment(), &InputPaths(paths.concat()))?;
    options.summary.write_outputs(&study, &output, &controllers)?;
    options.summary.print_summary(&study, terminal)
}

fn list_shard_paths(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut shards = list_directory(path)?;
    shards.retain(|path| has_extension(path, EXTENSION));
    ensure!(!shards.is_empty(), "{} has no .{EXTENSION} files", path.display());
    Ok(shards)
}

fn read_shard(path: &Path) -> Result<Study> {
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "the shard is not a regular file");
    let byte_count = metadata.len();
    ensure!(
        byte_count <= MAX_SHARD_BYTES,
        "the shard has {byte_count} bytes; the limit is {MAX_SHARD_BYTES} (1 GB)"
    );
    Ok(shard_file::read(&std::fs::read(path)?)?)
}
