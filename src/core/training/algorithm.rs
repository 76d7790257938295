//! What an algorithm's config implements.

use super::learner::Learner;
use super::task::TrainingTask;
use crate::episode::Rewards;
use crate::error::Result;
use crate::models::AnyModel;
use crate::parameters::{Override, Parameters};
use dyn_clone::DynClone;
use std::any::Any;
use std::fmt::Debug;

/// The size of a population-based algorithm's generations.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PopulationShape {
    /// The number of individuals.
    pub size: u32,
    /// The number of episodes behind each one's fitness.
    pub episodes_per_individual: u32,
    /// Whether an individual learns in its episodes, which must then run in sequence.
    pub has_lifetime_learning: bool,
}

impl PopulationShape {
    /// Returns the number of episodes in one generation.
    pub fn episode_count(self) -> u32 {
        self.size * self.episodes_per_individual
    }
}

/// A trained model that a run is to start from.
#[derive(Debug)]
pub struct WarmStart<'a> {
    /// The model.
    pub model: &'a AnyModel,
    /// The root mean square of its weights; above 0.
    pub weight_scale: f64,
    /// The new run's rewards.
    pub rewards: Rewards,
    /// The algorithm and task that trained it, if they are known.
    pub source: Option<(&'a dyn Algorithm, TrainingTask)>,
}

impl WarmStart<'_> {
    /// Rounds `step_size` to two significant digits, so that a user can read and type it.
    pub(crate) fn create_override(key: &'static str, step_size: f64) -> Override {
        (key, format!("{step_size:.1e}").parse::<f64>().expect("a formatted float parses").into())
    }
}

/// The typed hyperparameters of a learning algorithm.
pub trait Algorithm: Parameters + Any + Debug + DynClone + Send + Sync {
    /// Creates a learner that starts `task` from `model`.
    fn create_learner(&self, task: TrainingTask, model: &AnyModel) -> Box<dyn Learner>;

    /// Returns smaller step sizes, which keep what the `start` model has learned.
    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override>;

    /// Checks what the parameters' own ranges cannot.
    fn validate(&self, _task: &TrainingTask) -> Result<()> {
        Ok(())
    }

    /// Whether it updates a model from the environment's rewards.
    fn has_online_updates(&self) -> bool {
        false
    }

    /// Returns `None` unless it is population-based.
    fn population(&self) -> Option<PopulationShape> {
        None
    }

    /// Estimates a run's memory, in units of one weight.
    fn estimate_memory(&self, weight_count: u64, _episode_count: u32) -> u64 {
        weight_count
    }

    /// Whether each point of a learning curve costs a fit, so that there should be few.
    fn has_costly_checkpoints(&self) -> bool {
        false
    }

    /// Moves the `proposed` checkpoint after `episode` to where the model changes. The algorithm's
    /// last episode is `end`.
    fn align_checkpoint(&self, _episode: u32, proposed: u32, _end: u32) -> u32 {
        proposed
    }
}

dyn_clone::clone_trait_object!(Algorithm);

impl dyn Algorithm {
    /// Returns the typed config, if it is an `A`.
    pub fn downcast_ref<A: Algorithm>(&self) -> Option<&A> {
        (self as &dyn Any).downcast_ref()
    }

    /// Returns the number of episodes between one model and the next.
    pub fn iteration_size(&self) -> u32 {
        self.population().map_or(1, PopulationShape::episode_count)
    }
}

/// Lets a struct with such a field derive `PartialEq`.
impl PartialEq<&Self> for Box<dyn Algorithm> {
    fn eq(&self, other: &&Self) -> bool {
        **self == ***other
    }
}

impl PartialEq for dyn Algorithm {
    fn eq(&self, other: &Self) -> bool {
        let list_values = |algorithm: &Self| {
            let mut values = Vec::new();
            algorithm.visit(&mut |parameter, value| values.push((parameter.key, value.to_json())));
            values
        };
        Any::type_id(self) == Any::type_id(other) && list_values(self) == list_values(other)
    }
}
