//! Checks the constraints between parameters, and a run's memory.

use super::RunConfig;
use crate::environments::EnvironmentId;
use crate::error::{Cause, Error, Result};
use crate::formatting::format_integer;
use crate::models::ModelKind;
use crate::training::{Algorithm, Preset};

/// Above the largest network in the largest population.
const MAX_WEIGHT_MEMORY: u64 = 8_000_000;

/// Why a config, or a warm start, is not valid.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ConfigError {
    /// The name of a preset that lacks the parameter.
    #[error("{0} has no such setting")]
    InapplicableParameter(&'static str),
    /// The model's number of weights, and the number given.
    #[error("this shape has {0} weights, but {1} are given")]
    WeightCount(usize, usize),
    /// A run's memory in weights.
    #[error(
        "too large for a population of this size: a run needs {} weights in memory; the limit is {}",
        format_integer(*.0 as f64),
        format_integer(MAX_WEIGHT_MEMORY as f64)
    )]
    Memory(u64),
    /// A warm start's model and game, and a preset that needs others.
    #[error("it is a {0} for {game}, but {name} needs a {model} for {required_game}", game = .1.name(), name = .2.name, model = .2.model, required_game = .2.environment.name())]
    IncompatibleStart(ModelKind, EnvironmentId, &'static Preset),
}

impl Cause for ConfigError {}

impl RunConfig {
    pub(super) fn validate(&self) -> Result<()> {
        let runner = self.create_runner();
        runner.check_maze().map_err(|error| error.with_context("features"))?;
        self.model.validate(runner.controller.input_count())?;

        let (weight_count, given_count) =
            (self.create_zeroed_model().weight_count(), self.start_weights.len());
        if given_count > 0 && given_count != weight_count {
            return Err(Error::from(ConfigError::WeightCount(weight_count, given_count))
                .with_context("start_weights"));
        }
        self.algorithm.validate(&self.create_task())?;
        if self.pretraining_budget() > 0 {
            let pretraining = self.get_phase_config(0);
            pretraining.algorithm.validate(&pretraining.create_task())?;
        }
        self.validate_schedule()?;
        match self.estimate_weight_memory() {
            ..=MAX_WEIGHT_MEMORY => Ok(()),
            memory => {
                Err(Error::from(ConfigError::Memory(memory)).with_context(self.model.size_key()))
            }
        }
    }

    fn validate_schedule(&self) -> Result<()> {
        let Self { episode_limit, pretraining_episode_count, .. } = *self;
        let describe_minimum = |algorithm: &dyn Algorithm| {
            format!("at least {}, which is one generation", algorithm.iteration_size())
        };
        let (key, expected, actual) = if pretraining_episode_count > episode_limit {
            ("handover", format!("at most the {episode_limit} games"), pretraining_episode_count)
        } else if let Some(algorithm) =
            self.create_pretraining_algorithm().filter(|_| self.pretraining_budget() == 0)
        {
            ("handover", describe_minimum(&*algorithm), pretraining_episode_count)
        } else if self.budget() == 0 {
            ("games", describe_minimum(&*self.algorithm), episode_limit)
        } else {
            return Ok(());
        };
        Err(Error::from_invalid_value(expected, actual).with_context(key))
    }

    /// Estimates a run's memory in units of one weight. Of two phases, a population-based one
    /// counts.
    pub fn estimate_weight_memory(&self) -> u64 {
        let pretraining = self
            .create_pretraining_algorithm()
            .filter(|algorithm| algorithm.population().is_some());
        let weight_count = self.create_zeroed_model().weight_count() as u64;
        pretraining
            .as_ref()
            .unwrap_or(&self.algorithm)
            .estimate_memory(weight_count, self.episode_limit)
    }
}
