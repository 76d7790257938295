//! The covariance matrix adaptation evolution strategy (Hansen, 2016).

mod distribution;

#[cfg(test)]
mod tests;

use super::evolution_strategy::RELATIVE_SIGMA;
use crate::environments::ms_pacman::CHAMPION_OVERRIDES;
use crate::error::{Cause, Error, Result};
use crate::models::AnyModel;
use crate::parameters::{Override, parameters};
use crate::training::{
    Evolution, GenerationDescription, Individual, Optimizer, PopulationConfig, PopulationShape,
    Preset, Pretraining, StateDict, TrainingTask, WarmStart,
};
pub use distribution::CmaDistribution;

/// The better half must have a spread.
const MIN_OFFSPRING: u32 = 4;
/// An update's time is cubic in the number of weights.
const MAX_WEIGHTS: usize = 500;
/// A warm start's sigma, relative to its weights, for a weighted sum, which tolerates more noise.
const RELATIVE_SIGMA_LINEAR: f64 = 0.1;

parameters! {
    /// The hyperparameters of CMA-ES.
    pub struct CmaConfig {
        ..population: PopulationConfig = PopulationConfig::with_defaults();
    }
}

#[derive(Debug, Clone)]
struct CmaOptimizer {
    distribution: CmaDistribution,
    population_size: usize,
}

impl Optimizer for CmaOptimizer {
    fn ask(&mut self, task: &TrainingTask, generation: u32) -> Vec<AnyModel> {
        let samples =
            self.distribution.ask(self.population_size, task.create_mutation_rng(generation));
        samples.iter().map(|weights| task.create_model(weights)).collect()
    }

    /// Returns the new mean.
    fn tell(
        &mut self,
        task: &TrainingTask,
        generation: u32,
        individuals: Vec<Individual>,
    ) -> AnyModel {
        let fitness: Vec<_> = individuals.iter().map(|individual| individual.fitness).collect();
        self.distribution.tell(&fitness, task.create_mutation_rng(generation));
        if matches!(individuals[0].genotype, AnyModel::Linear(_)) {
            self.distribution.rescale();
        }
        task.create_model(&self.distribution.mean)
    }

    fn save_state(&self, saved: &mut StateDict) {
        self.distribution.save_state(saved);
    }

    fn load_state(&mut self, saved: &mut StateDict) -> Result<()> {
        self.distribution.load_state(saved)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("gives {0} weights, and CMA-ES takes up to {MAX_WEIGHTS}")]
struct TooManyWeights(usize);

impl Cause for TooManyWeights {}

impl Evolution for CmaConfig {
    fn population_shape(&self) -> PopulationShape {
        self.population.create_shape(0)
    }

    fn create_optimizer(&self, _: &TrainingTask, model: &AnyModel) -> Box<dyn Optimizer> {
        let mean = model.weights().into_iter().map(f64::from).collect();
        Box::new(CmaOptimizer {
            distribution: CmaDistribution::new(mean, self.population.sigma),
            population_size: self.population.offspring_count as usize,
        })
    }

    fn describe_generation(&self) -> GenerationDescription {
        let size = self.population.offspring_count as usize;
        let selected_count = size / 2;
        GenerationDescription {
            selected_count,
            survivor_count: 0,
            selection: format!(
                "Only the best {selected_count} have a say in the next generation, the best of them most."
            ),
            reproduction: format!(
                "CMA-ES moves its cloud of weights towards those {selected_count}, and draws all {size} anew."
            ),
        }
    }

    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        let is_linear = matches!(start.model, AnyModel::Linear(_));
        vec![
            self.population.reduce_sigma(
                start,
                if is_linear { RELATIVE_SIGMA_LINEAR } else { RELATIVE_SIGMA },
            ),
        ]
    }

    fn validate(&self, task: &TrainingTask) -> Result<()> {
        self.population.check_min_offspring(MIN_OFFSPRING, "CMA-ES")?;
        match task.weight_count() {
            ..=MAX_WEIGHTS => Ok(()),
            count => Err(Error::from(TooManyWeights(count)).with_context("hidden")),
        }
    }

    fn estimate_optimizer_memory(&self, weight_count: u64) -> u64 {
        2 * weight_count * weight_count
    }
}

pub(crate) static PRESETS: &[Preset] = &[Preset {
    ordinal: 6,
    name: "champion",
    title: "Champion",
    description: "CMA-ES on a weighted sum of 17 features that look down each corridor.",
    pretraining: Pretraining::Preset("td-champion"),
    is_featured: true,
    // The default budget stops short, to fit a minute in a browser.
    gallery_overrides: &[("games", "15000"), ("offspring", "50")],
    overrides: &[CHAMPION_OVERRIDES, &[("offspring", "25"), ("games_each", "1"), ("sigma", "1")]],
    ..Preset::from_algorithm(|| Box::new(CmaConfig::with_defaults()))
}];
