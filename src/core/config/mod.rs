//! The complete definition of one run.

mod catalog;
mod factory;
mod schedule;
mod serialization;
mod validation;
mod warm_start;

#[cfg(test)]
mod tests;

use crate::environments::EnvironmentSettings;
use crate::error::Result;
use crate::maze::RECORDINGS;
use crate::models::{ModelConfig, WEIGHTS};
use crate::parameters::ParameterType::{Choice, Integer};
use crate::parameters::{Parameter, ParameterType, Parameters, Requirement, parameters};
use crate::training::{Algorithm, Preset};
use catalog::get_preset_entry;
pub use catalog::{find_parameter, list_parameters};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use serialization::PRESET_KEY;
pub use validation::ConfigError;

/// The range of every seed.
pub const SEED: ParameterType = Integer(0, u32::MAX as i64);
/// The parameters whose values all conditions of an experiment share.
pub const SHARED_KEYS: [&str; 2] = ["seed", "games"];

parameters! {
    /// A preset with a value for each of its parameters. Equal configs give runs of the same bits.
    #[derive(Serialize, Deserialize)]
    #[serde(into = "String", try_from = "String")]
    pub struct RunConfig(preset: &'static Preset) {
        ..environment: EnvironmentSettings = EnvironmentSettings::with_defaults(preset.environment);
        ..model: ModelConfig = ModelConfig::with_defaults(preset.model);
        ..algorithm: Box<dyn Algorithm> = (preset.create_algorithm)();
        seed: u32 = 1, "seed", SEED,
            "Seed", "The same seed and settings give the same run, to the last bit.";
        episode_limit: u32 = 2_000, "games", Integer(1, 10_000_000),
            "Games", "Training games for each run. Evolution rounds down to whole generations.";
        pretraining_episode_count: u32 = 0, "handover", Integer(0, 10_000_000),
            "Handover", "Another learner (evolution for TD; for evolution, TD or the opener) plays this many of the games first, and this one starts from its controller.",
            requirement = Requirement::Pretraining;
        pretraining_preset: String = "rationality".into(), "opener", Choice(&["rationality", "rationality-improved", "one-ghost-td"]),
            "Opener", "The learner that plays before the handover.", requirement = Requirement::PretrainingChoice;
        start_weights: Vec<f64> = Vec::new(), "start_weights", WEIGHTS,
            "Starting weights", "Those of a controller to start from; empty to start from nothing.";
    }
}

impl RunConfig {
    /// Returns the defaults of `preset`.
    pub fn from_preset(preset: &'static Preset) -> Self {
        get_preset_entry(preset).defaults.clone()
    }

    /// Applies `overrides` in order, and validates the result.
    pub fn with_overrides<K: AsRef<str>>(
        mut self,
        overrides: impl IntoIterator<Item = (K, Value)>,
    ) -> Result<Self> {
        for (key, value) in overrides {
            self.set(key.as_ref(), &value)?;
        }
        self.validate().map(|()| self)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let parameter = find_parameter(key)?;
        let parsed = match parameter.is_applicable_to(self.preset) {
            true => parameter.value_type.parse(value),
            false => Err(ConfigError::InapplicableParameter(self.preset.name).into()),
        };
        <dyn Parameters>::assign(
            self,
            parameter.key,
            &parsed.map_err(|error| error.with_context(parameter.key))?,
        );
        Ok(())
    }

    /// Returns the value of `parameter`; null if the config has no such field.
    pub fn get(&self, parameter: &Parameter) -> Value {
        <dyn Parameters>::find_value(self, parameter.key).unwrap_or_default()
    }

    /// Lists its preset's parameters, in the order of files and links.
    pub fn list_parameters(&self) -> impl Iterator<Item = &'static Parameter> + Clone + use<> {
        get_preset_entry(self.preset).parameters.iter().copied()
    }

    /// Whether it learns from episodes that a person played.
    pub fn has_demonstrations(&self) -> bool {
        self.list_parameters().any(|parameter| {
            parameter.value_type == RECORDINGS && self.get(parameter).get(0).is_some()
        })
    }
}
