//! The evolution strategy, with individuals that learn by TD in the episodes that give their
//! fitness (Burrow & Lucas, Section III-B2).

use super::evolution_strategy::EsConfig;
use super::td::{Td, TdConfig};
use crate::math::Seed;
use crate::models::AnyModel;
use crate::parameters::{Override, parameters};
use crate::training::{
    Algorithm, Evolution, GenerationDescription, ItemResult, Optimizer, PopulationShape, Preset,
    Pretraining, TrainingTask, WarmStart,
};

/// Which weights a parent passes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inheritance {
    /// Those that it was created with.
    Darwinian,
    /// Those that it learned.
    Lamarckian,
}

parameters! {
    /// The hyperparameters of a hybrid.
    pub struct HybridConfig(inheritance: Inheritance) {
        ..evolution: EsConfig = EsConfig::with_defaults();
        ..td: TdConfig = TdConfig::with_defaults();
    }
}

impl HybridConfig {
    /// Returns the update rule of every episode in the generation with this index.
    pub fn create_update_rule(&self, generation: u32) -> Td {
        self.td.create_update_rule(generation * self.population_shape().episode_count())
    }
}

impl Evolution for HybridConfig {
    fn population_shape(&self) -> PopulationShape {
        PopulationShape { has_lifetime_learning: true, ..self.evolution.population_shape() }
    }

    fn create_optimizer(&self, task: &TrainingTask, model: &AnyModel) -> Box<dyn Optimizer> {
        self.evolution.create_es_optimizer(task, model, self.inheritance == Inheritance::Lamarckian)
    }

    fn evaluate_individual(
        &self,
        task: &TrainingTask,
        generation: u32,
        seeds: &[Seed],
        genotype: &AnyModel,
    ) -> ItemResult {
        let (td, mut model) = (self.create_update_rule(generation), genotype.clone());
        let results =
            seeds.iter().map(|&seed| task.runner.run_learning_episode(seed, td, &mut model));
        (results.collect(), model.weights())
    }

    fn describe_generation(&self) -> GenerationDescription {
        let mut description = self.evolution.describe_generation();
        description.reproduction += match self.inheritance {
            Inheritance::Darwinian => {
                " They inherit the weights that the parent was born with, not what it learned."
            }
            Inheritance::Lamarckian => " They inherit what the parent learned.",
        };
        description
    }

    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        [Evolution::reduce_step_sizes(&self.evolution, start), self.td.reduce_step_sizes(start)]
            .concat()
    }
}

pub(crate) static PRESETS: &[Preset] = &[
    Preset {
        ordinal: 3,
        name: "darwinian",
        title: "Darwinian",
        description: "Evolution of networks that learn by TD; what they learn dies with them.",
        pretraining: Pretraining::Preset("td-mlp"),
        overrides: &[&[("games", "15000"), ("reward_tick", "1")]],
        ..Preset::from_algorithm(|| Box::new(HybridConfig::with_defaults(Inheritance::Darwinian)))
    },
    Preset {
        ordinal: 4,
        name: "lamarckian",
        title: "Lamarckian",
        description: "Evolution of networks that learn by TD; what they learn is inherited.",
        pretraining: Pretraining::Preset("td-mlp"),
        overrides: &[&[("games", "15000"), ("reward_tick", "1")]],
        ..Preset::from_algorithm(|| Box::new(HybridConfig::with_defaults(Inheritance::Lamarckian)))
    },
];

#[cfg(test)]
mod tests;
