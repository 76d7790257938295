//! The config override options that `train` and `run` share.

use crate::destination::InputPaths;
use crate::files::{read_text, resolve_name_or_file};
use anyhow::{Context, Result};
use paclab_core::RunConfig;
use paclab_core::formatting::truncate_text;
use paclab_core::maze::{MazeId, ParsedMaze};
use paclab_lab::formats::document::Document;
use serde_json::Value;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ConfigOverrides {
    /// The same seed gives the same result
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Training games for a run; evolution rounds down to whole generations
    #[arg(long = "games", value_name = "N", allow_negative_numbers = true)]
    episode_count: Option<String>,
    /// The maze to train on: its name, or a file with a drawing of one
    #[arg(long, value_name = "M")]
    maze: Option<String>,
    /// Change any setting that `paclab presets` lists; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    key_value_pairs: Vec<String>,
    /// Start from this controller's weights, with its shape and input ranges, and smaller steps
    #[arg(long = "from", value_name = "CONTROLLER")]
    warm_start_path: Option<PathBuf>,
}

impl ConfigOverrides {
    /// `source` is the command's positional argument, which may also be a path.
    pub fn get_input_paths(&self, source: &str) -> InputPaths {
        let paths = [Some(source), self.maze.as_deref()].into_iter().flatten().map(PathBuf::from);
        InputPaths(paths.chain(self.warm_start_path.clone()).collect())
    }

    /// Returns the overrides that warm-start a learner with `config` from the `--from`
    /// controller, excluding the keys given with `--set`.
    pub fn list_warm_start_overrides(&self, config: &RunConfig) -> Result<Vec<(&str, Value)>> {
        let Some(path) = &self.warm_start_path else { return Ok(Vec::new()) };
        let overrides = self.list_set_overrides()?;
        // An invalid override is reported when it is applied.
        let overridden =
            config.clone().with_overrides(overrides.clone()).unwrap_or_else(|_| config.clone());
        let load_warm_start = || -> Result<_> {
            let file = Document::read(&read_text(path)?)?.into_controller()?;
            Ok(overridden.list_warm_start_overrides(
                &file.controller,
                file.environment,
                file.run_config.as_ref(),
            )?)
        };
        let mut warm_start_overrides =
            load_warm_start().with_context(|| path.display().to_string())?;
        warm_start_overrides.retain(|(key, _)| {
            !overrides.iter().any(|(override_key, _)| override_key.trim().eq_ignore_ascii_case(key))
        });
        Ok(warm_start_overrides)
    }

    pub fn is_warm_start(&self) -> bool {
        self.warm_start_path.is_some()
    }

    fn list_set_overrides(&self) -> Result<Vec<(&str, Value)>> {
        self.key_value_pairs.iter().map(|pair| parse_key_value("--set", pair)).collect()
    }

    /// Returns the overrides of `--set`, `--seed`, `--games` and `--maze`, in that order.
    pub fn list_overrides(&self) -> Result<Vec<(&str, Value)>> {
        let mut overrides = self.list_set_overrides()?;
        let flags = [("seed", &self.seed), ("games", &self.episode_count)];
        overrides.extend(
            flags.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?.into()))),
        );
        if let Some(maze) = &self.maze {
            overrides.push(("maze", resolve_maze_argument(maze)?));
        }
        Ok(overrides)
    }
}

/// Returns the value of the `maze` setting for a maze name or the path of a layout file.
pub fn resolve_maze_argument(argument: &str) -> Result<Value> {
    let maze = resolve_name_or_file(argument, MazeId::from_name, |text| {
        let ParsedMaze { layout, notice } = ParsedMaze::parse(text)?;
        let maze = MazeId::from_layout(layout)?;
        notice.inspect(|notice| eprintln!("note: {notice}"));
        Ok(maze)
    });
    Ok(maze.with_context(|| format!("maze {}", truncate_text(argument, 200)))?.name().into())
}

pub fn parse_key_value<'a>(option: &str, pair: &'a str) -> Result<(&'a str, Value)> {
    let (key, value) =
        pair.split_once('=').with_context(|| format!("{option} {pair}: write KEY=VALUE"))?;
    Ok((key, value.into()))
}
