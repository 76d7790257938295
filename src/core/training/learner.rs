//! An algorithm in the course of a run.

use super::executor::Executor;
use super::state_dict::StateDict;
use crate::environments::Controller;
use crate::episode::EpisodeResult;
use crate::error::{Cause, Result};
use crate::models::FitHistory;
use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::fmt::Debug;

/// Trains a model, with one virtual call for each batch of episodes. The result must not depend on
/// the batch sizes, on the executor, or on saving and loading the state in between.
pub trait Learner: Any + Debug + DynClone + Send + Sync {
    /// Runs about `limit` more episodes, and counts them in `state`. It may run none if `executor`
    /// defers a batch, and is then called again.
    fn train_episodes(
        &mut self,
        limit: u32,
        state: &mut TrainingState,
        executor: &mut dyn Executor,
    ) -> Result<()>;

    /// Brings the model up to date for a checkpoint, without changing what is learned later.
    fn fit_for_checkpoint(&mut self, _state: &mut TrainingState) -> Result<()> {
        Ok(())
    }

    /// Returns what it needs to resume, beside the model and the counters.
    fn save_state(&self) -> StateDict {
        StateDict::default()
    }

    /// Takes its tensors from `saved`, and checks them against `counters`.
    fn load_state(&mut self, _saved: &mut StateDict, _counters: &Counters) -> Result<()> {
        Ok(())
    }
}

dyn_clone::clone_trait_object!(Learner);

/// What every learner updates.
#[derive(Debug, Clone)]
pub struct TrainingState {
    /// The policy so far.
    pub controller: Controller,
    /// The totals so far.
    pub counters: Counters,
    /// The latest supervised fit since the run was created or resumed.
    pub fit_report: Option<FitReport>,
}

/// A run's totals. Random streams are derived from them, so no generator needs saving.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Counters {
    /// Training episodes.
    #[serde(rename = "games")]
    pub episode_count: u32,
    /// Their ticks.
    #[serde(rename = "ticks")]
    pub tick_count: u64,
    /// The sum and count of the training scores since the last checkpoint.
    #[serde(rename = "own_scores")]
    pub training_score_accumulator: (f64, u32),
}

impl Counters {
    pub(crate) fn add_episode(&mut self, result: EpisodeResult) {
        self.episode_count += 1;
        self.tick_count += u64::from(result.ticks);
        self.training_score_accumulator.0 += f64::from(result.score);
        self.training_score_accumulator.1 += 1;
    }
}

/// The error curves of a supervised fit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FitReport {
    /// The number of episodes that its samples came from.
    #[serde(rename = "games")]
    pub episode_count: u32,
    /// One for each network.
    #[serde(rename = "fits")]
    pub histories: Vec<FitHistory>,
}

/// A weight left its valid range, after which the run cannot continue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "diverged in game {episode_count}: a weight grew past a billion; try a smaller {step_size_key}"
)]
pub struct DivergenceError {
    /// The episodes so far.
    pub episode_count: u32,
    /// The parameter to reduce.
    pub step_size_key: &'static str,
}

impl Cause for DivergenceError {}

impl TrainingState {
    pub(crate) fn check_divergence(&self, step_size_key: &'static str) -> Result<()> {
        if self.controller.model.has_diverged() {
            return Err(DivergenceError {
                episode_count: self.counters.episode_count,
                step_size_key,
            }
            .into());
        }
        Ok(())
    }
}
