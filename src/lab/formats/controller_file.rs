//! The controller file: all that is needed to play a controller, and to train it again.

use super::error::FormatError;
use super::header::{Header, format_file_stem};
use super::json::{deserialize_object, is_default, read_object};
use super::stored_feature::StoredFeature;
use super::stored_game::StoredGame;
use super::stored_model::StoredModel;
use crate::experiments::{MAX_NAME_CHARS, check_name_length};
use paclab_core::environments::ms_pacman::DecisionInterval;
use paclab_core::environments::ms_pacman::features::Lookahead;
use paclab_core::environments::{ControllerConfig, ms_pacman, one_ghost};
use paclab_core::{Controller, EnvironmentConfig, EnvironmentId, Error, Result, Run, RunConfig};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(super) const HEADER: Header = Header { kind: "controller", version: 1 };

/// The contents of a controller file.
#[derive(Debug, Clone, PartialEq)]
pub struct ControllerFile {
    /// The name for display, from which the file name is derived.
    pub name: String,
    /// The game, maze and rules that the controller is for.
    pub environment: EnvironmentConfig,
    /// The policy: its features and its model.
    pub controller: Controller,
    /// The config that trains it again; a manually written controller has none.
    pub run_config: Option<RunConfig>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    format: String,
    version: u64,
    #[schemars(length(max = MAX_NAME_CHARS))]
    name: String,
    game: StoredGame,
    /// The inputs, in order.
    features: Vec<StoredFeature>,
    #[serde(default, skip_serializing_if = "is_default")]
    lookahead: Lookahead,
    #[serde(default, skip_serializing_if = "is_default")]
    stride: DecisionInterval,
    #[serde(skip_serializing_if = "Option::is_none")]
    /// The settings that train it again. They are not used in play.
    experiment: Option<Map<String, Value>>,
    approximator: StoredModel,
    /// An author may note a score. It is only a claim, so nothing reads it.
    #[serde(rename = "score", default, skip_serializing)]
    #[schemars(with = "Value")]
    _score: serde::de::IgnoredAny,
}

impl ControllerFile {
    /// Creates the file of the current controller of `run`.
    pub fn from_run(run: &Run) -> Self {
        Self::from_checkpoint(run.config(), run.episode_count(), run.controller().clone())
    }

    /// Creates the file as the gallery holds it.
    pub fn from_pretrained_run(run: &Run) -> Self {
        let file = Self::from_run(run);
        Self { name: format!("pretrained {}", file.name), ..file }
    }

    /// Creates the file of a run's `controller` after `episode_count`, with a config that trains
    /// exactly it.
    pub fn from_checkpoint(config: &RunConfig, episode_count: u32, controller: Controller) -> Self {
        let config = config.truncate_at(episode_count);
        let RunConfig { preset, seed, episode_limit, .. } = config;
        let source = if config.has_demonstrations() { ", own games" } else { "" };
        Self {
            name: format!("{}{source}, seed {seed}, {episode_limit} games", preset.name),
            environment: config.environment_config(),
            controller,
            run_config: (episode_limit > 0).then_some(config),
        }
    }

    /// Returns a portable file name that ends in `.json`.
    pub fn file_name(&self) -> String {
        format_file_stem(&self.name) + ".json"
    }

    /// Serialises it as indented JSON, with a final newline.
    pub fn write(&self) -> String {
        let ms_pacman = self.controller.config.ms_pacman();
        let stored = Stored {
            format: HEADER.format(),
            version: HEADER.version,
            name: self.name.clone(),
            game: StoredGame::new(self.environment),
            features: StoredFeature::list(&self.controller.config),
            lookahead: ms_pacman.map(|config| config.lookahead).unwrap_or_default(),
            stride: ms_pacman.map(|config| config.decision_interval).unwrap_or_default(),
            experiment: self.run_config.as_ref().map(RunConfig::to_json),
            approximator: StoredModel::new(&self.controller),
            _score: serde::de::IgnoredAny,
        };
        serde_json::to_string_pretty(&stored).expect("plain data serialises") + "\n"
    }

    /// Parses and validates the JSON in `text`.
    pub fn read(text: &str) -> Result<Self> {
        Self::from_object(read_object(text)?)
    }

    /// Like [`Self::read`], for an `object` from [`read_object`].
    pub(crate) fn from_object(mut object: Map<String, Value>) -> Result<Self> {
        // Only the name is case-sensitive.
        let fields = object.iter_mut().filter(|(key, _)| *key != "name");
        fields.for_each(|(_, value)| lowercase_strings(value));
        HEADER.check(&object)?;
        let stored: Stored = deserialize_object(object)?;

        check_name_length(&stored.name).map_err(|error| error.with_context("name"))?;
        let environment = stored.game.read().map_err(|error| error.with_context("game"))?;
        let id = environment.id();
        let features = StoredFeature::read_all(&stored.features, id);
        let (features, scaling) = features.map_err(|error| error.with_context("features"))?;
        let model = stored.approximator.read(id, stored.features.len());
        let (model, u_turn_margin) = model.map_err(|error| error.with_context("approximator"))?;
        let Stored { lookahead, stride: decision_interval, .. } = stored;
        let fail =
            |key| Err(Error::from(FormatError::InapplicableField(id.name())).with_context(key));
        let config = match id {
            EnvironmentId::MsPacman => ControllerConfig::MsPacman(ms_pacman::ControllerConfig {
                features,
                scaling,
                lookahead,
                decision_interval,
            }),
            EnvironmentId::OneGhost if !is_default(&lookahead) => return fail("lookahead"),
            _ if !is_default(&decision_interval) => return fail("stride"),
            EnvironmentId::OneGhost => {
                ControllerConfig::OneGhost(one_ghost::ControllerConfig { u_turn_margin })
            }
            EnvironmentId::MountainCar => ControllerConfig::MountainCar(Default::default()),
        };
        let controller = Controller { config, model };
        controller.check_maze(environment).map_err(|error| error.with_context("features"))?;
        let run_config = stored.experiment.map(RunConfig::from_json).transpose();
        Ok(Self {
            name: stored.name,
            environment,
            controller,
            run_config: run_config.map_err(|error| error.with_context("experiment"))?,
        })
    }
}

fn lowercase_strings(value: &mut Value) {
    match value {
        Value::String(text) => *text = text.trim().to_ascii_lowercase(),
        Value::Array(items) => items.iter_mut().for_each(lowercase_strings),
        Value::Object(entries) => entries.values_mut().for_each(lowercase_strings),
        _ => {}
    }
}
