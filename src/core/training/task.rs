//! What an algorithm is given to learn.

use crate::environments::EpisodeRunner;
use crate::math::{Purpose, Rng, Seed, sample_normal};
use crate::models::AnyModel;
use std::ops::Range;

/// The part of a run's config that is not the algorithm's own.
#[derive(Debug, Clone)]
pub struct TrainingTask {
    /// The environment, features and rewards.
    pub runner: EpisodeRunner,
    /// The run's seed.
    pub seed: u32,
    /// The indices of the run's episodes that this algorithm plays.
    pub episodes: Range<u32>,
    /// The architecture, with every weight 0.
    pub(crate) zeroed_model: AnyModel,
    pub(crate) initial_sd: Option<f32>,
    pub(crate) start_model: Option<AnyModel>,
}

impl TrainingTask {
    /// Returns the initial model of the individual with this index; 0 where there is only one.
    pub fn initialize_model(&self, individual: u32) -> AnyModel {
        let mut rng =
            Seed::new(self.seed, Purpose::Weights).derive(0).derive(individual).create_rng();
        match (&self.start_model, self.initial_sd) {
            (Some(model), _) => model.clone(),
            (None, Some(sd)) => self.zeroed_model.map_weights(|_| sample_normal(&mut rng, sd)),
            (None, None) => self.zeroed_model.clone(),
        }
    }

    /// Returns the model with these `weights`, rounded to 32 bits.
    pub(crate) fn create_model(&self, weights: &[f64]) -> AnyModel {
        self.zeroed_model.with_weights(weights.iter().map(|&weight| weight as f32).collect())
    }

    /// Returns the number of the model's weights.
    pub fn weight_count(&self) -> usize {
        self.zeroed_model.weight_count()
    }

    /// Whether the first model is already trained, by pretraining or by `start_weights`.
    pub fn is_warm_start(&self) -> bool {
        self.episodes.start > 0 || self.start_model.is_some()
    }

    /// Returns the training stream of the episode or generation with this `index`.
    pub(crate) fn get_training_seed(&self, index: u32) -> Seed {
        Seed::new(self.seed, Purpose::Training).derive(index)
    }

    /// Creates the generator that samples the generation with this index.
    pub(crate) fn create_mutation_rng(&self, generation: u32) -> Rng {
        Seed::new(self.seed, Purpose::Weights).derive(generation).create_rng()
    }
}
