//! One config of an experiment, and its label.

use super::error::ExperimentError;
use paclab_core::formatting::format_excerpt;
use paclab_core::parameters::format_value;
use paclab_core::{Error, Result, RunConfig};
use serde_json::Value;

/// The limit on a name that a user gives.
pub const MAX_NAME_CHARS: usize = 200;

/// One config of an experiment, which is run on each seed.
#[derive(Debug, Clone, PartialEq)]
pub struct Condition {
    /// The user's name for it; by default its preset's title.
    pub name: Option<String>,
    /// That of its first run.
    pub config: RunConfig,
}

impl Condition {
    fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(self.config.preset.title)
    }

    /// Returns its title, with the values that distinguish it from `conditions` of the same title.
    pub(super) fn format_label(&self, conditions: &[Self]) -> String {
        let config = &self.config;
        let same_title: Vec<_> =
            conditions.iter().filter(|other| other.title() == self.title()).collect();
        let mut parts = vec![self.title().to_owned()];
        if same_title.iter().any(|other| other.config.preset != config.preset) {
            parts.push(config.preset.name.into());
        }
        let defaults = RunConfig::from_preset(config.preset);
        for parameter in config.list_parameters() {
            let value = config.get(parameter);
            let mut same_preset =
                same_title.iter().filter(|other| other.config.preset == config.preset);
            if same_preset.any(|other| other.config.get(parameter) != value) {
                let label = parameter.value_type.format_label(&value, &defaults.get(parameter));
                parts.push(
                    label.unwrap_or_else(|| format!("{} {}", parameter.key, format_value(&value))),
                );
            }
        }
        // The label accompanies every score, so it names any variant of the game.
        let (label, variant) = (parts.join(", "), config.environment_config().describe_variant());
        let suffix = variant
            .filter(|variant| !label.contains(variant))
            .map(|variant| format!(" ({variant})"));
        label + &suffix.unwrap_or_default()
    }
}

/// Parses a user's name for something, as one line; `None` if it is blank.
pub fn parse_name(value: &Value) -> Result<Option<String>> {
    if !value.is_string() && !value.is_number() {
        return Err(Error::from_invalid_value("text", format_excerpt(&value.to_string())));
    }
    let text = format_value(value);
    check_name_length(&text)?;
    let name = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    Ok(Some(name.trim().to_owned()).filter(|name| !name.is_empty()))
}

pub(crate) fn check_name_length(name: &str) -> Result<()> {
    match name.chars().count() {
        ..=MAX_NAME_CHARS => Ok(()),
        count => Err(ExperimentError::NameTooLong(MAX_NAME_CHARS, count).into()),
    }
}
