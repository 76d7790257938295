//! A maze game on one line, such as `ms-pacman pacman`. Changed rules follow as `key=value`.

use paclab_core::parameters::format_value;
use paclab_core::{EnvironmentConfig, EnvironmentId, Result};

/// Formats `environment`.
pub fn write(environment: EnvironmentConfig) -> String {
    let rules =
        environment.list_rule_values().into_iter().filter(|_| environment.has_changed_rules());
    let rules: String =
        rules.map(|(key, value)| format!(" {key}={}", format_value(&value))).collect();
    format!("{} {}{rules}", environment.id().name(), environment.name())
}

/// Parses what [`write()`] gives.
pub fn read(line: &str) -> Result<EnvironmentConfig> {
    let (name, rest) = line.split_once(' ').unwrap_or_default();
    let pairs = rest.split(' ').map(|word| word.split_once('=').unwrap_or(("maze", word)));
    let overrides: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    EnvironmentConfig::new(EnvironmentId::from_name(name)?, &overrides)
}
