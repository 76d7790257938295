//! Names, describes and builds an environment from its rules, without a training config.

use super::definition::Baseline;
use super::{EnvironmentConfig, EnvironmentId, EnvironmentSettings};
use crate::error::{Cause, Result, find_by_name};
use crate::maze::MazeId;
use crate::parameters::{Parameter, Parameters};

/// A rule that belongs to another game than the one with this name.
#[derive(Debug, thiserror::Error)]
#[error("{0} has no such rule")]
struct InapplicableRule(&'static str);

impl Cause for InapplicableRule {}

impl Default for EnvironmentId {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl EnvironmentId {
    /// Looks a game up by its name, in any letter case.
    pub fn from_name(name: &str) -> Result<Self> {
        find_by_name("game", name, Self::ALL.iter().copied(), Self::name)
    }

    /// Returns the name in files and options.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Looks one of this game's baselines up by its name, in any letter case.
    pub fn find_baseline(self, name: &str) -> Result<Baseline> {
        find_by_name("baseline", name, self.spec().baselines.iter().copied(), |baseline| {
            baseline.name
        })
    }

    /// Lists the parameters that change the game itself.
    pub(crate) fn list_rules(self) -> Vec<&'static Parameter> {
        let mut parameters =
            <dyn Parameters>::list_declared(&EnvironmentSettings::with_defaults(self));
        parameters.retain(|parameter| parameter.is_rule);
        parameters
    }
}

/// The reference game.
impl Default for EnvironmentConfig {
    fn default() -> Self {
        EnvironmentSettings::with_defaults(EnvironmentId::default()).create_runner().environment
    }
}

impl EnvironmentConfig {
    /// Creates a game as its paper has it, with `overrides` of its rules.
    pub fn new(id: EnvironmentId, overrides: &[(String, serde_json::Value)]) -> Result<Self> {
        let mut all_rules: Vec<&Parameter> = Vec::new();
        for rule in EnvironmentId::ALL.iter().flat_map(|id| id.list_rules()) {
            all_rules.extend(Some(rule).filter(|rule| !all_rules.contains(rule)));
        }
        let mut settings = EnvironmentSettings::with_defaults(id);
        for (key, value) in overrides {
            let rule = find_by_name("rule", key, &all_rules, |rule| rule.key)?;
            let mut assign = || -> Result<()> {
                let field = settings.find_field(rule.key).ok_or(InapplicableRule(id.name()))?;
                rule.value_type.parse(value).map(|value| field.assign(&value))
            };
            assign().map_err(|error| error.with_context(rule.key))?;
        }
        Ok(settings.create_runner().environment)
    }

    /// Returns its maze's name or, without a maze, the game's.
    pub fn name(self) -> &'static str {
        self.maze().map_or(self.id().name(), MazeId::name)
    }

    /// Whether its rules differ from the reference game's.
    pub fn has_changed_rules(self) -> bool {
        self.describe_rule_changes().is_some()
    }

    /// Returns "reference", or how the rules differ from the reference game's.
    pub fn describe_rules(self) -> String {
        self.describe_rule_changes().unwrap_or_else(|| "reference".into())
    }

    /// Returns the label that its scores must carry if it is not an arcade game.
    pub fn describe_variant(self) -> Option<&'static str> {
        let drawn = self.maze().is_some_and(MazeId::is_drawn).then_some("drawn maze");
        self.has_changed_rules().then_some("changed rules").or(drawn)
    }
}
