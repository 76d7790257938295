//! The overrides that continue from a trained controller. All are explicit, so that a link or a
//! file with `start_weights` means the same in every version.

use super::RunConfig;
use super::validation::ConfigError;
use crate::environments::{Controller, EnvironmentConfig};
use crate::error::Result;
use crate::models::describe_architecture;
use crate::parameters::{JsonValue, Override};
use crate::training::WarmStart;

impl RunConfig {
    /// Lists the overrides that start this run from a `controller` for `environment`: its weights,
    /// architecture and features, and step sizes that keep what it has learned. `source` is the
    /// config that trained it, if that is known.
    pub fn list_warm_start_overrides(
        &self,
        controller: &Controller,
        environment: EnvironmentConfig,
        source: Option<&Self>,
    ) -> Result<Vec<Override>> {
        let (kind, mut overrides) = describe_architecture(&controller.model);
        if (kind, environment.id()) != (self.preset.model, self.preset.environment) {
            return Err(ConfigError::IncompatibleStart(kind, environment.id(), self.preset).into());
        }
        overrides.extend(controller.config.list_overrides());

        let weights: Vec<_> = controller.model.weights().into_iter().map(f64::from).collect();
        let weight_scale = (weights.iter().map(|weight| weight * weight).sum::<f64>()
            / weights.len() as f64)
            .sqrt();
        // An untrained table has nothing to keep.
        if weight_scale > 0.0 {
            overrides.extend(self.algorithm.reduce_step_sizes(&WarmStart {
                model: &controller.model,
                weight_scale,
                rewards: self.create_runner().rewards,
                source: source.map(|source| (&*source.algorithm, source.create_task())),
            }));
        }
        overrides.push(("start_weights", weights.encode()));
        Ok(overrides)
    }
}
