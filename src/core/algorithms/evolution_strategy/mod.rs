//! A (mu + lambda) evolution strategy (Burrow & Lucas, Section III-B2): the best mu individuals
//! survive, and lambda mutated copies of them replace the rest.

use crate::environments::EnvironmentId;
use crate::environments::one_ghost::NETWORK_OVERRIDES;
use crate::math::{Rng, sample_normal, sort_by_score};
use crate::models::{AnyModel, ModelKind};
use crate::parameters::ParameterType::{Float, Integer};
use crate::parameters::{Override, parameters};
use crate::training::{
    Evolution, GenerationDescription, Individual, Optimizer, PopulationConfig, PopulationShape,
    Preset, Pretraining, TrainingTask, WarmStart,
};
use rand::RngExt;

/// A warm start's sigma, relative to its weights.
pub(super) const RELATIVE_SIGMA: f64 = 0.02;

parameters! {
    /// The hyperparameters of the evolution strategy.
    pub struct EsConfig {
        ..population: PopulationConfig = PopulationConfig::with_defaults();
        parent_count: u32 = 15, "parents", Integer(1, 500),
            "Survivors", "How many of the best live on into the next generation.";
        crossover_rate: f64 = 0.0, "crossover", Float(0.0, 1.0),
            "Crossover", "The chance that a child takes each weight from either of two survivors.";
    }
}

impl EsConfig {
    /// Appends offspring of each of the `parents` in turn, until the population is full.
    pub(crate) fn add_offspring(&self, mut parents: Vec<AnyModel>, rng: &mut Rng) -> Vec<AnyModel> {
        let (parent_count, size) = (parents.len(), self.population_shape().size as usize);
        for parent in (0..parent_count).cycle().take(size - parent_count) {
            let mut weights = parents[parent].weights();
            if parent_count > 1
                && self.crossover_rate > 0.0
                && rng.random::<f64>() < self.crossover_rate
            {
                let mate =
                    (parent + rng.random_range(1..parent_count as u32) as usize) % parent_count;
                for (weight, mate_weight) in weights.iter_mut().zip(parents[mate].weights()) {
                    *weight = if rng.random() { *weight } else { mate_weight };
                }
            }
            weights
                .iter_mut()
                .for_each(|weight| *weight += sample_normal(rng, self.population.sigma as f32));
            parents.push(parents[parent].with_weights(weights));
        }
        parents
    }

    /// Returns the fittest of `individuals`, best first. Ties keep their order.
    pub(crate) fn select_parents(&self, individuals: Vec<Individual>) -> Vec<Individual> {
        let fitness: Vec<_> = individuals.iter().map(|individual| individual.fitness).collect();
        sort_by_score(individuals, &fitness).take(self.parent_count as usize).collect()
    }

    pub(super) fn create_es_optimizer(
        &self,
        task: &TrainingTask,
        model: &AnyModel,
        inherits_learning: bool,
    ) -> Box<dyn Optimizer> {
        let parents = Vec::from_iter(task.is_warm_start().then(|| model.clone()));
        Box::new(EsOptimizer { config: self.clone(), parents, inherits_learning })
    }
}

#[derive(Debug, Clone)]
struct EsOptimizer {
    config: EsConfig,
    /// Those of the next `ask`; empty for a first population of independent models.
    parents: Vec<AnyModel>,
    inherits_learning: bool,
}

impl Optimizer for EsOptimizer {
    fn ask(&mut self, task: &TrainingTask, generation: u32) -> Vec<AnyModel> {
        if self.parents.is_empty() {
            return (0..self.config.population_shape().size)
                .map(|index| task.initialize_model(index))
                .collect();
        }
        self.config.add_offspring(
            std::mem::take(&mut self.parents),
            &mut task.create_mutation_rng(generation),
        )
    }

    /// Returns the fittest individual, as it ended its episodes.
    fn tell(&mut self, _: &TrainingTask, _: u32, individuals: Vec<Individual>) -> AnyModel {
        let parents = self.config.select_parents(individuals);
        let fittest = parents[0].learned.as_ref().unwrap_or(&parents[0].genotype).clone();
        let get_inherited = |parent: Individual| {
            parent.learned.filter(|_| self.inherits_learning).unwrap_or(parent.genotype)
        };
        self.parents = parents.into_iter().map(get_inherited).collect();
        fittest
    }
}

impl Evolution for EsConfig {
    fn population_shape(&self) -> PopulationShape {
        self.population.create_shape(self.parent_count)
    }

    fn create_optimizer(&self, task: &TrainingTask, model: &AnyModel) -> Box<dyn Optimizer> {
        self.create_es_optimizer(task, model, false)
    }

    fn describe_generation(&self) -> GenerationDescription {
        let (parent_count, PopulationConfig { offspring_count, sigma, .. }) =
            (self.parent_count as usize, &self.population);
        let crossover = if self.crossover_rate > 0.0 { ", or a mix of two," } else { "" };
        GenerationDescription {
            selected_count: parent_count,
            survivor_count: parent_count,
            selection: format!(
                "The best {parent_count} survive, and the other {offspring_count} are thrown away."
            ),
            reproduction: format!(
                "Each new one is a copy of a survivor{crossover} with random noise (σ = {sigma}) added to every weight."
            ),
        }
    }

    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        vec![self.population.reduce_sigma(start, RELATIVE_SIGMA)]
    }
}

const BASE: Preset = Preset::from_algorithm(|| Box::new(EsConfig::with_defaults()));

pub(crate) static PRESETS: &[Preset] = &[
    Preset {
        ordinal: 2,
        name: "es-mlp",
        title: "Evolution",
        description: "The paper's settings: ES(15+15) on a 2-6-1 network. The higher-scoring half survives and mutates.",
        pretraining: Pretraining::Preset("td-mlp"),
        is_from_paper: true,
        overrides: &[&[("games", "15000")]],
        ..BASE
    },
    Preset {
        ordinal: 5,
        name: "es-table",
        title: "Evolved table",
        description: "ES(15+15) on the four-layer interpolated table.",
        model: ModelKind::Table,
        pretraining: Pretraining::Preset("td-table"),
        overrides: &[&[("games", "15000"), ("pill_range", "0,400")]],
        ..BASE
    },
    Preset {
        ordinal: 11,
        name: "one-ghost-es",
        title: "One-ghost evolution",
        description: "ES(15+15) on the same four networks.",
        environment: EnvironmentId::OneGhost,
        model: ModelKind::Ensemble,
        pretraining: Pretraining::Choice,
        overrides: &[NETWORK_OVERRIDES, &[("games", "30000"), ("games_each", "1")]],
        ..BASE
    },
    Preset {
        ordinal: 15,
        name: "car-es",
        title: "Car evolution",
        description: "Mountain Car by ES(15+15) on a 2-6-1 network.",
        environment: EnvironmentId::MountainCar,
        pretraining: Pretraining::Preset("car-mlp"),
        overrides: &[&[("games", "15000"), ("output", "linear")]],
        ..BASE
    },
];

#[cfg(test)]
mod tests;
