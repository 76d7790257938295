//! What a population-based algorithm implements. [`Generation`](super::Generation) does the rest.

use super::algorithm::{PopulationShape, WarmStart};
use super::executor::ItemResult;
use super::state_dict::StateDict;
use super::task::TrainingTask;
use crate::error::{Error, Result};
use crate::math::Seed;
use crate::models::AnyModel;
use crate::parameters::ParameterType::{Float, Integer};
use crate::parameters::{Override, Parameters, parameters};
use dyn_clone::DynClone;
use std::fmt::Debug;

parameters! {
    /// The parameters that every population-based algorithm has.
    pub struct PopulationConfig {
        offspring_count: u32 = 15, "offspring", Integer(1, 500),
            "Offspring", "How many new individuals each generation has.";
        sigma: f64 = 0.1, "sigma", Float(0.0, 100.0),
            "Mutation σ", "The standard deviation of the noise added to each weight. CMA-ES adapts it as it goes.",
            is_step_size = true;
        episodes_per_individual: u32 = 5, "games_each", Integer(1, 1_000),
            "Games for each individual", "Fitness is the mean score of this many games.";
    }
}

impl PopulationConfig {
    /// Returns the shape of a population of the offspring and `survivor_count` others.
    pub(crate) fn create_shape(&self, survivor_count: u32) -> PopulationShape {
        let Self { offspring_count, episodes_per_individual, .. } = *self;
        PopulationShape {
            size: survivor_count + offspring_count,
            episodes_per_individual,
            has_lifetime_learning: false,
        }
    }

    /// Limits `sigma` to this `fraction` of the start model's weight scale.
    pub(crate) fn reduce_sigma(&self, start: &WarmStart, fraction: f64) -> Override {
        WarmStart::create_override("sigma", self.sigma.min(fraction * start.weight_scale))
    }

    pub(crate) fn check_min_offspring(&self, min_count: u32, algorithm_name: &str) -> Result<()> {
        if self.offspring_count < min_count {
            let expected = format!("at least {min_count} for {algorithm_name}");
            return Err(
                Error::from_invalid_value(expected, self.offspring_count).with_context("offspring")
            );
        }
        Ok(())
    }
}

/// An evaluated member of a population.
#[derive(Debug, Clone)]
pub struct Individual {
    /// The model that it was created with.
    pub genotype: AnyModel,
    /// The model after lifetime learning, if there is any.
    pub learned: Option<AnyModel>,
    /// Its mean score.
    pub fitness: f64,
}

/// Explains one generation to a student.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GenerationDescription {
    /// The number of individuals that influence the next generation.
    pub selected_count: usize,
    /// The number that are copied into it, as its first members.
    pub survivor_count: usize,
    /// A sentence on selection.
    pub selection: String,
    /// A sentence on how the next generation is made.
    pub reproduction: String,
}

/// An ask-and-tell optimiser of a model's weights.
pub trait Optimizer: Debug + DynClone + Send + Sync {
    /// Returns the population of the generation with this index.
    fn ask(&mut self, task: &TrainingTask, generation: u32) -> Vec<AnyModel>;

    /// Takes that population with its fitness, and returns the model that stands for the
    /// generation.
    fn tell(
        &mut self,
        task: &TrainingTask,
        generation: u32,
        individuals: Vec<Individual>,
    ) -> AnyModel;

    /// Adds what it needs between an `ask` and the next `tell`.
    fn save_state(&self, _saved: &mut StateDict) {}

    /// Takes that back.
    fn load_state(&mut self, _saved: &mut StateDict) -> Result<()> {
        Ok(())
    }
}

dyn_clone::clone_trait_object!(Optimizer);

/// The typed hyperparameters of a population-based algorithm. It is an `Algorithm` too.
pub trait Evolution: Parameters + Debug + DynClone + Send + Sync + 'static {
    /// Returns the size of its generations.
    fn population_shape(&self) -> PopulationShape;

    /// Creates an optimiser that starts from `model`.
    fn create_optimizer(&self, task: &TrainingTask, model: &AnyModel) -> Box<dyn Optimizer>;

    /// Explains one generation to a student.
    fn describe_generation(&self) -> GenerationDescription;

    /// See [`super::Algorithm::reduce_step_sizes`].
    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override>;

    /// See [`super::Algorithm::validate`].
    fn validate(&self, _task: &TrainingTask) -> Result<()> {
        Ok(())
    }

    /// Estimates the optimiser's memory, in units of one weight.
    fn estimate_optimizer_memory(&self, _weight_count: u64) -> u64 {
        0
    }

    /// Runs an individual's episodes with these `seeds`. With lifetime learning they are all of its
    /// episodes, and the result has the learned weights.
    fn evaluate_individual(
        &self,
        task: &TrainingTask,
        _generation: u32,
        seeds: &[Seed],
        genotype: &AnyModel,
    ) -> ItemResult {
        (
            seeds.iter().map(|&seed| task.runner.run_greedy_episode(seed, genotype)).collect(),
            Vec::new(),
        )
    }
}

dyn_clone::clone_trait_object!(Evolution);
