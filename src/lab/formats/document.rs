//! Detects what a text file holds from its contents.

use super::controller_file::ControllerFile;
use super::error::FormatError;
use super::json::read_object;
use super::{experiment_file, link};
use crate::experiments::ExperimentBuilder;
use paclab_core::maze::ParsedMaze;
use paclab_core::{Error, PRESET_KEY, Result, RunConfig};

/// The contents of a text file of any supported kind.
#[derive(Debug)]
pub enum Document {
    /// From a controller file, or from a link that carries one.
    Controller(Box<ControllerFile>),
    /// From an experiment file or any other link.
    Experiment(ExperimentBuilder),
    /// From a settings file: an object with a `preset` and no `format`.
    Config(Box<RunConfig>),
}

/// Returns the first line of `text` that has a link, from the link's start, unless `text` is JSON.
fn find_link(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let lines = text
        .lines()
        .filter(|_| !text.starts_with(['{', '[']) || text.starts_with("[InternetShortcut]"));
    lines.map(str::trim).find_map(|line| {
        let url_start =
            ["http://", "https://", "file://"].iter().find_map(|scheme| line.find(scheme));
        let link = &line[url_start.unwrap_or(0)..];
        let lowercase = link.to_ascii_lowercase();
        let first_word = lowercase.split(' ').next()?;
        let has_key =
            ["controller=", "preset=", "figure="].iter().any(|key| first_word.contains(key));
        // A controller's JSON is percent-encoded, so any words after it are not part of the link.
        has_key.then(|| {
            if first_word.contains("controller=%") { &link[..first_word.len()] } else { link }
        })
    })
}

/// Whether the file is for the maze editor, which also explains what is wrong with a maze.
pub fn is_maze_file(name: &str, text: &str) -> bool {
    let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_other_text = || text.contains('{') || find_link(text).is_some();
    ParsedMaze::is_maze_text(text)
        || matches!(&*extension, "lay" | "board")
        || (extension == "txt" && !is_other_text())
}

impl Document {
    /// Detects whether `text` is a link or a kind of JSON file, and parses it.
    pub fn read(text: &str) -> Result<Self> {
        if let Some(link) = find_link(text) {
            return match link::read_controller(link)? {
                Some(file) => Ok(Self::Controller(Box::new(file))),
                None => link::parse_builder(link).map(Self::Experiment),
            };
        }
        let object = read_object(text)?;
        if experiment_file::HEADER.is_format_of(&object) {
            experiment_file::parse_builder(object).map(Self::Experiment)
        } else if !object.contains_key("format") && object.contains_key(PRESET_KEY) {
            Ok(Self::Config(Box::new(RunConfig::from_json(object)?)))
        } else {
            Ok(Self::Controller(Box::new(ControllerFile::from_object(object)?)))
        }
    }

    /// Fails unless the document is a controller.
    pub fn into_controller(self) -> Result<ControllerFile> {
        let contents = match self {
            Self::Controller(file) => return Ok(*file),
            Self::Experiment(_) => "an experiment",
            Self::Config(_) => "settings",
        };
        Err(FormatError::NotAController(contents).into())
    }

    /// Returns the config; for a controller, the one that trains it again.
    pub(crate) fn into_config(self) -> Result<RunConfig> {
        match self {
            Self::Config(config) => Ok(*config),
            Self::Controller(file) => file
                .run_config
                .ok_or_else(|| Error::from(FormatError::MissingConfig).with_context("experiment")),
            Self::Experiment(_) => Err(FormatError::NotAConfig.into()),
        }
    }

    /// Returns the experiment; for a config or a controller, one with that single condition.
    pub fn into_builder(self) -> Result<ExperimentBuilder> {
        if let Self::Experiment(builder) = self {
            return Ok(builder);
        }
        let mut builder = ExperimentBuilder::default();
        builder.add(None, self.into_config()?)?;
        Ok(builder)
    }
}

/// Reads a settings file, or a controller file's config.
pub fn read_config(text: &str) -> Result<RunConfig> {
    match read_object(text) {
        Ok(object) if !object.contains_key("format") => RunConfig::from_json(object),
        _ => Document::read(text)?.into_config(),
    }
}
