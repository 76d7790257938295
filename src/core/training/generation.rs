//! The learner of every population-based algorithm: it evaluates a generation a few individuals at
//! a time, and then has the optimiser produce the next.

use super::algorithm::{Algorithm, PopulationShape, WarmStart};
use super::evolution::{Evolution, Individual, Optimizer};
use super::executor::Executor;
use super::learner::{Counters, Learner, TrainingState};
use super::state_dict::{StateDict, StateError};
use super::task::TrainingTask;
use crate::episode::EpisodeResult;
use crate::error::Result;
use crate::math::Seed;
use crate::models::AnyModel;
use crate::parameters::Override;
use std::iter::zip;

/// The outcome of one individual's episodes.
#[derive(Debug, Clone, PartialEq)]
pub struct FitnessEvaluation {
    /// The mean score.
    pub fitness: f64,
    /// The model after lifetime learning, if there is any.
    pub learned: Option<AnyModel>,
}

/// The current generation of a population-based run.
#[derive(Debug, Clone)]
pub struct Generation {
    /// From 0.
    pub index: u32,
    /// The genotypes; empty before the first evaluation.
    pub population: Vec<AnyModel>,
    /// Those of the first individuals so far.
    pub evaluations: Vec<FitnessEvaluation>,
    algorithm: Box<dyn Evolution>,
    optimizer: Box<dyn Optimizer>,
    task: TrainingTask,
}

impl<E: Evolution + Clone> Algorithm for E {
    fn create_learner(&self, task: TrainingTask, model: &AnyModel) -> Box<dyn Learner> {
        Generation::create_learner(Box::new(self.clone()), task, model)
    }

    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        Evolution::reduce_step_sizes(self, start)
    }

    fn validate(&self, task: &TrainingTask) -> Result<()> {
        Evolution::validate(self, task)
    }

    fn has_online_updates(&self) -> bool {
        self.population_shape().has_lifetime_learning
    }

    fn population(&self) -> Option<PopulationShape> {
        Some(self.population_shape())
    }

    fn estimate_memory(&self, weight_count: u64, _: u32) -> u64 {
        2 * u64::from(self.population_shape().size) * weight_count
            + self.estimate_optimizer_memory(weight_count)
    }
}

impl Generation {
    #[inline(never)]
    fn create_learner(
        algorithm: Box<dyn Evolution>,
        task: TrainingTask,
        model: &AnyModel,
    ) -> Box<dyn Learner> {
        let optimizer = algorithm.create_optimizer(&task, model);
        Box::new(Self {
            index: 0,
            population: Vec::new(),
            evaluations: Vec::new(),
            algorithm,
            optimizer,
            task,
        })
    }

    /// Returns the algorithm's config.
    pub fn algorithm(&self) -> &dyn Evolution {
        &*self.algorithm
    }

    /// Creates the first population, unless there is one. Resuming a run does not need it.
    pub(crate) fn populate(&mut self) {
        if self.population.is_empty() {
            self.population = self.optimizer.ask(&self.task, self.index);
        }
    }

    /// Returns the seed of one of an individual's episodes, in the generation with this index.
    pub fn get_episode_seed(
        task: &TrainingTask,
        generation: u32,
        individual: u32,
        episode: u32,
    ) -> Seed {
        task.get_training_seed(generation).derive(individual).derive(episode)
    }

    /// Evaluates up to `count` more individuals, and returns their episodes' results.
    pub fn evaluate(&mut self, count: u32, executor: &mut dyn Executor) -> Vec<EpisodeResult> {
        self.populate();
        let first = self.evaluations.len();
        let end = self.population.len().min(first.saturating_add(count as usize));

        // An item is a learning individual's whole lifetime, or else one episode.
        let PopulationShape { episodes_per_individual, has_lifetime_learning, .. } =
            self.algorithm.population_shape();
        let episodes_per_item = if has_lifetime_learning { episodes_per_individual } else { 1 };
        let items_per_individual = (episodes_per_individual / episodes_per_item) as usize;
        let run_item = |item: usize| {
            let (individual, first_episode) =
                (item / items_per_individual, (item % items_per_individual) as u32);
            let get_seed = |episode| {
                Self::get_episode_seed(&self.task, self.index, individual as u32, episode)
            };
            let seeds: Vec<_> =
                (first_episode..first_episode + episodes_per_item).map(get_seed).collect();
            self.algorithm.evaluate_individual(
                &self.task,
                self.index,
                &seeds,
                &self.population[individual],
            )
        };
        let items = first * items_per_individual..end * items_per_individual;

        let mut results = Vec::new();
        for items in
            executor.execute(items, &run_item).unwrap_or_default().chunks_mut(items_per_individual)
        {
            let mut total_score = 0.0;
            for &result in items.iter().flat_map(|(results, _)| results) {
                total_score += f64::from(result.score);
                results.push(result);
            }
            let weights = std::mem::take(&mut items[0].1);
            self.evaluations.push(FitnessEvaluation {
                fitness: total_score / f64::from(episodes_per_individual),
                learned: has_lifetime_learning
                    .then(|| self.task.zeroed_model.with_weights(weights)),
            });
        }
        results
    }

    /// If every individual has been evaluated, becomes the next generation, and returns the model
    /// that stands for this one with its best fitness.
    pub fn advance(&mut self) -> Option<(AnyModel, f64)> {
        if self.evaluations.len() < self.population.len() {
            return None;
        }
        let best_fitness =
            self.evaluations.iter().map(|evaluation| evaluation.fitness).max_by(f64::total_cmp)?;
        let individuals = zip(self.population.drain(..), self.evaluations.drain(..)).map(
            |(genotype, FitnessEvaluation { fitness, learned })| Individual {
                genotype,
                learned,
                fitness,
            },
        );
        let model = self.optimizer.tell(&self.task, self.index, individuals.collect());
        self.index += 1;
        self.populate();
        Some((model, best_fitness))
    }
}

impl Learner for Generation {
    /// Finishes an individual's episodes, and stops at the end of a generation.
    fn train_episodes(
        &mut self,
        limit: u32,
        state: &mut TrainingState,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        let shape = self.algorithm.population_shape();
        for result in self.evaluate(limit.div_ceil(shape.episodes_per_individual), executor) {
            state.counters.episode_count += 1;
            state.counters.tick_count += u64::from(result.ticks);
        }
        if let Some((model, best_fitness)) = self.advance() {
            state.controller.model = model;
            state.counters.training_score_accumulator = (best_fitness, 1);
        }
        state.check_divergence(if shape.has_lifetime_learning { "alpha" } else { "sigma" })
    }

    fn save_state(&self) -> StateDict {
        let mut saved = StateDict::default();
        if !self.population.is_empty() {
            let learned =
                &mut self.evaluations.iter().filter_map(|evaluation| evaluation.learned.as_ref());
            saved.insert("generation", vec![f64::from(self.index)]);
            saved.insert("population", concatenate_weights(&mut self.population.iter()));
            saved.insert(
                "fitness",
                self.evaluations.iter().map(|evaluation| evaluation.fitness).collect(),
            );
            saved.insert("learned", concatenate_weights(learned));
            self.optimizer.save_state(&mut saved);
        }
        saved
    }

    fn load_state(&mut self, saved: &mut StateDict, counters: &Counters) -> Result<()> {
        let (shape, weight_count) = (self.algorithm.population_shape(), self.task.weight_count());
        let mut take_models = |name, count: usize| -> Result<Vec<_>> {
            let weights = saved.take_exact::<f32>(name, count * weight_count)?;
            Ok(weights
                .chunks_exact(weight_count)
                .map(|chunk| self.task.zeroed_model.with_weights(chunk.into()))
                .collect())
        };
        let episode_count = counters.episode_count - self.task.episodes.start;
        let individual_count = episode_count / shape.episodes_per_individual;
        let evaluated_count = (individual_count % shape.size) as usize;

        self.population = take_models("population", shape.size as usize)?;
        let mut learned =
            take_models("learned", evaluated_count * usize::from(shape.has_lifetime_learning))?
                .into_iter();
        let fitness = saved.take_exact("fitness", evaluated_count)?.into_iter();
        self.evaluations =
            fitness.map(|fitness| FitnessEvaluation { fitness, learned: learned.next() }).collect();
        self.index = individual_count / shape.size;
        if saved.take_scalar("generation")? != f64::from(self.index)
            || !episode_count.is_multiple_of(shape.episodes_per_individual)
        {
            return Err(StateError::Inconsistent("generation").into());
        }
        self.optimizer.load_state(saved)
    }
}

fn concatenate_weights(models: &mut dyn Iterator<Item = &AnyModel>) -> Vec<f32> {
    models.fold(Vec::new(), |mut weights, model| {
        weights.append(&mut model.weights());
        weights
    })
}
