//! The `game` of a controller file.

use super::error::FormatError;
use paclab_core::environments::mountain_car;
use paclab_core::environments::mountain_car::{GoalVelocity, STEP_CAP};
use paclab_core::maze::MazeId;
use paclab_core::parameters::format_value;
use paclab_core::{EnvironmentConfig, EnvironmentId, Error, Result, find_by_name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The keys that `rules` may have.
pub(super) const RULE_KEYS: [&str; 4] = ["ghosts", "ghost_rules", "lives", "edible_ticks"];
pub(super) const REFERENCE: &str = "reference";

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Game")]
pub(super) struct StoredGame {
    name: String,
    /// "reference", or an object of rules.
    rules: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    maze: Option<MazeId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_velocity: Option<GoalVelocity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step_cap: Option<u32>,
}

impl StoredGame {
    pub(super) fn new(environment: EnvironmentConfig) -> Self {
        let car = if let EnvironmentConfig::MountainCar(rules) = environment {
            Some(rules)
        } else {
            None
        };
        Self {
            name: environment.id().name().into(),
            rules: if environment.has_changed_rules() {
                Value::Object(
                    environment
                        .list_rule_values()
                        .into_iter()
                        .map(|(key, value)| (key.into(), value))
                        .collect(),
                )
            } else {
                REFERENCE.into()
            },
            maze: environment.maze(),
            goal_velocity: car.map(|rules| rules.goal_velocity),
            step_cap: car.map(|rules| rules.step_cap),
        }
    }

    pub(super) fn read(self) -> Result<EnvironmentConfig> {
        let environment_id = EnvironmentId::from_name(&self.name)?;
        let overrides: Vec<_> = match self.rules {
            Value::Object(rules) => rules.into_iter().collect(),
            name => find_by_name("rules", &format_value(&name), [REFERENCE], |name| name)
                .map(|_| Vec::new())?,
        };
        if let Some((key, _)) = overrides.iter().find(|(key, _)| !RULE_KEYS.contains(&key.as_str()))
        {
            return Err(Error::from_unknown_name("rule", key, RULE_KEYS).with_context("rules"));
        }
        let environment = EnvironmentConfig::new(environment_id, &overrides)
            .map_err(|error| error.with_context("rules"))?;
        let fail = |requirement: &str| Err(FormatError::Requirement(requirement.into()).into());
        match (
            environment_id,
            self.maze.and_then(|maze| environment.with_maze(maze)),
            self.goal_velocity,
            self.step_cap,
        ) {
            (EnvironmentId::MountainCar, _, Some(goal_velocity), Some(step_cap))
                if self.maze.is_none() =>
            {
                STEP_CAP.parse(&json!(step_cap)).map_err(|error| error.with_context("step_cap"))?;
                Ok(EnvironmentConfig::MountainCar(mountain_car::Config { goal_velocity, step_cap }))
            }
            (EnvironmentId::MountainCar, ..) => {
                fail("have a goal_velocity and a step_cap, and no maze")
            }
            (_, Some(environment), None, None) => Ok(environment),
            _ => fail("have a maze, and no other option"),
        }
    }
}
