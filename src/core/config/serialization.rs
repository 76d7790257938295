//! A config as a JSON object, and as lines of text.

use super::RunConfig;
use crate::error::{Error, Result};
use crate::parameters::format_value;
use crate::registry::find_preset;
use serde_json::{Map, Value};

/// The key of the preset's name.
pub const PRESET_KEY: &str = "preset";

impl RunConfig {
    /// Parses an object that holds `preset` and any overrides.
    pub fn from_json(mut object: Map<String, Value>) -> Result<Self> {
        let name = object
            .shift_remove(PRESET_KEY)
            .ok_or_else(|| Error::Missing.with_context(PRESET_KEY))?;
        Self::from_preset(find_preset(&format_value(&name))?).with_overrides(object)
    }

    /// Writes every parameter, so that a stored run does not depend on defaults, apart from empty
    /// lists and those that omit their default.
    pub fn to_json(&self) -> Map<String, Value> {
        let defaults = Self::with_defaults(self.preset);
        let mut object = Map::new();
        object.insert(PRESET_KEY.into(), self.preset.name.into());
        for parameter in self.list_parameters() {
            let value = self.get(parameter);
            let is_omitted = parameter.omits_default && value == defaults.get(parameter);
            if !is_omitted && !value.as_array().is_some_and(Vec::is_empty) {
                object.insert(parameter.key.into(), value);
            }
        }
        object
    }
}

/// A `key=value` line for each entry of [`RunConfig::to_json`], as jobs and progress files hold it.
impl From<RunConfig> for String {
    fn from(config: RunConfig) -> Self {
        config
            .to_json()
            .iter()
            .map(|(key, value)| format!("{key}={}\n", format_value(value)))
            .collect()
    }
}

impl TryFrom<String> for RunConfig {
    type Error = Error;

    fn try_from(lines: String) -> Result<Self> {
        let pairs = lines.lines().filter_map(|line| line.split_once('='));
        Self::from_json(pairs.map(|(key, value)| (key.into(), value.into())).collect())
    }
}
