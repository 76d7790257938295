//! Divides a run's episodes between its phases: any pretraining, and then its own algorithm. Each
//! phase is rounded down to whole iterations.

use super::RunConfig;
use super::catalog::get_preset_entry;
use crate::parameters::Parameters;
use crate::registry::find_preset;
use crate::training::{Algorithm, PopulationShape, Pretraining};
use std::borrow::Cow;

impl RunConfig {
    /// Returns the defaults of the preset that pretrains the model, if there is any pretraining.
    fn get_pretraining_defaults(&self) -> Option<&'static Self> {
        let name = match self.preset.pretraining {
            _ if self.pretraining_episode_count == 0 => return None,
            Pretraining::None => return None,
            Pretraining::Preset(name) => name,
            Pretraining::Choice => &self.pretraining_preset,
        };
        Some(
            &get_preset_entry(find_preset(name).expect("pretraining presets are registered"))
                .defaults,
        )
    }

    /// Returns the pretraining algorithm, with this config's values for the parameters that both
    /// have.
    pub(super) fn create_pretraining_algorithm(&self) -> Option<Box<dyn Algorithm>> {
        let mut algorithm = self.get_pretraining_defaults()?.algorithm.clone();
        <dyn Parameters>::copy_from(&mut *algorithm, &*self.algorithm, &|_| true);
        Some(algorithm)
    }

    /// Returns the number of episodes that pretraining runs.
    pub fn pretraining_budget(&self) -> u32 {
        let iteration_size =
            self.create_pretraining_algorithm().map_or(1, |algorithm| algorithm.iteration_size());
        self.pretraining_episode_count / iteration_size * iteration_size
    }

    /// Returns the config of the phase that runs the `episode` with this index. That of pretraining
    /// has its own preset's values for the parameters that this one lacks.
    pub fn get_phase_config(&self, episode: u32) -> Cow<'_, Self> {
        let budget = self.pretraining_budget();
        let Some(defaults) = self.get_pretraining_defaults().filter(|_| episode < budget) else {
            return Cow::Borrowed(self);
        };
        let mut config = defaults.clone();
        <dyn Parameters>::copy_from(&mut config, self, &|parameter| {
            parameter.is_applicable_to(self.preset)
        });
        Cow::Owned(Self { episode_limit: budget, pretraining_episode_count: 0, ..config })
    }

    /// Returns the population of the phase that runs `episode`, if that is population-based.
    pub fn get_population_at(&self, episode: u32) -> Option<PopulationShape> {
        match self.create_pretraining_algorithm().filter(|_| episode < self.pretraining_budget()) {
            Some(algorithm) => algorithm.population(),
            None => self.algorithm.population(),
        }
    }

    /// Whether the phase that runs `episode` is population-based.
    pub fn is_evolving_at(&self, episode: u32) -> bool {
        self.get_population_at(episode).is_some()
    }

    /// Returns the episodes between one model and the next, in the phase that runs `episode`.
    pub fn get_iteration_size(&self, episode: u32) -> u32 {
        self.get_population_at(episode).map_or(1, PopulationShape::episode_count)
    }

    /// Returns the largest count, up to `episode_count`, at which an iteration ends.
    fn round_down(&self, episode_count: u32) -> u32 {
        let count_in_phase =
            episode_count.checked_sub(self.pretraining_budget()).unwrap_or(episode_count);
        episode_count - count_in_phase % self.get_iteration_size(episode_count)
    }

    /// Returns the number of training episodes that the run has.
    pub fn budget(&self) -> u32 {
        self.round_down(self.episode_limit)
    }

    /// Returns the config whose run ends with the model that this one's has after `episode_count`.
    pub fn truncate_at(&self, episode_count: u32) -> Self {
        let episode_limit = self.round_down(episode_count);
        let pretraining_episode_count = self.pretraining_episode_count.min(episode_limit);
        Self { episode_limit, pretraining_episode_count, ..self.clone() }
    }
}
