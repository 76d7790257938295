//! One training run. It advances by bounded batches; neither their sizes, nor saving and resuming
//! in between, changes the result.

use crate::config::RunConfig;
use crate::environments::Controller;
use crate::error::Result;
use crate::math::get_thread_count;
use crate::models::AnyModel;
use crate::training::{
    Counters, Executor, FitReport, Generation, Learner, StateDict, StateError, ThreadExecutor,
    TrainingState,
};
use std::any::Any;

/// The target duration of a batch.
const BATCH_SECONDS: f64 = 0.25;

/// A config in training.
#[derive(Debug, Clone)]
pub struct Run {
    config: RunConfig,
    /// That of the phase that runs the next episode.
    learner: Box<dyn Learner>,
    state: TrainingState,
}

/// What a run needs, beside its config, to resume.
#[derive(Debug, Clone, PartialEq)]
pub struct RunState {
    /// The controller's weights.
    pub weights: Vec<f32>,
    /// The learner's own state.
    pub learner: StateDict,
    /// The totals.
    pub counters: Counters,
}

impl RunState {
    /// Returns the number of training episodes so far.
    pub fn episode_count(&self) -> u32 {
        self.counters.episode_count
    }

    /// Whether a run of `config` can resume from it.
    pub fn is_compatible_with(&self, config: &RunConfig) -> bool {
        Run::resume(config.clone(), self.clone()).is_ok()
    }
}

fn create_learner(config: &RunConfig, state: &TrainingState) -> Box<dyn Learner> {
    let phase = config.get_phase_config(state.counters.episode_count);
    phase.algorithm.create_learner(phase.create_task(), &state.controller.model)
}

impl Run {
    /// Starts a run from its initial model.
    pub fn new(config: RunConfig) -> Self {
        let model = config.initialize_model(0);
        Self::from_model(config, model, Counters::default())
    }

    fn from_model(config: RunConfig, model: AnyModel, counters: Counters) -> Self {
        let state = TrainingState {
            controller: config.create_controller(model),
            counters,
            fit_report: None,
        };
        Self { learner: create_learner(&config, &state), config, state }
    }

    /// Returns the state that [`Self::resume`] continues from.
    pub fn save(&self) -> RunState {
        RunState {
            weights: self.controller().model.weights(),
            learner: self.learner.save_state(),
            counters: self.state.counters,
        }
    }

    /// Continues from `saved`. Fails if no run of `config` can have that state.
    pub fn resume(config: RunConfig, mut saved: RunState) -> Result<Self> {
        let (counters, model) = (saved.counters, config.create_zeroed_model());
        let Counters { episode_count, tick_count, training_score_accumulator: (_, score_count) } =
            counters;
        if saved.weights.len() != model.weight_count() {
            return Err(StateError::Length(
                "weights".into(),
                saved.weights.len(),
                model.weight_count(),
            )
            .into());
        }
        let max_ticks = u64::from(episode_count) * u64::from(u32::MAX);
        if episode_count > config.budget() || score_count > episode_count || tick_count > max_ticks
        {
            return Err(StateError::Inconsistent("counts").into());
        }

        // At its start a phase has no state, and what was saved may be the previous phase's.
        let is_phase_start = episode_count == 0 || episode_count == config.pretraining_budget();
        let mut run = Self::from_model(config, model.with_weights(saved.weights), counters);
        if !is_phase_start {
            run.learner.load_state(&mut saved.learner, &counters)?;
            if let Some((name, _)) = saved.learner.0.pop() {
                return Err(StateError::UnexpectedTensor(name).into());
            }
        }
        Ok(run)
    }

    /// Returns its definition.
    pub fn config(&self) -> &RunConfig {
        &self.config
    }

    /// Returns the policy after the last whole iteration.
    pub fn controller(&self) -> &Controller {
        &self.state.controller
    }

    /// Returns a copy of the generation that is evaluated next, in a population-based phase.
    pub fn clone_generation(&self) -> Option<Generation> {
        let mut generation = (&*self.learner as &dyn Any).downcast_ref::<Generation>()?.clone();
        generation.populate();
        Some(generation)
    }

    /// Returns the number of training episodes so far.
    pub fn episode_count(&self) -> u32 {
        self.state.counters.episode_count
    }

    /// Returns the number of ticks in them.
    pub fn tick_count(&self) -> u64 {
        self.state.counters.tick_count
    }

    /// Whether it has used its budget.
    pub fn is_done(&self) -> bool {
        self.episode_count() >= self.config.budget()
    }

    /// Returns the mean training score since the last call or, in a population-based phase, the
    /// latest best fitness, which is biased upwards.
    pub fn take_training_score(&mut self) -> Option<f64> {
        let (sum, count) = std::mem::take(&mut self.state.counters.training_score_accumulator);
        (count > 0).then(|| sum / f64::from(count))
    }

    /// Returns the latest supervised fit since the run was created or resumed.
    pub fn fit_report(&self) -> Option<&FitReport> {
        self.state.fit_report.as_ref()
    }

    /// Returns how many episodes, up to `max_episodes`, take about a quarter of a second at the
    /// rate of a run that has trained for `elapsed_seconds`. Callers check their clocks between
    /// batches.
    pub fn estimate_batch_size(&self, elapsed_seconds: f64, max_episodes: u32) -> u32 {
        let episode_count = self.episode_count();
        let estimate = (BATCH_SECONDS * f64::from(episode_count) / elapsed_seconds) as u32;
        let population = self.config.get_population_at(episode_count);
        let min_episodes =
            population.map_or(1, |shape| get_thread_count() as u32 * shape.episodes_per_individual);
        // Episodes lengthen as a policy improves, so an early rate is a poor estimate.
        estimate.min(episode_count).max(min_episodes).min(max_episodes)
    }

    /// Trains for about `episode_limit` more episodes, within the current phase and generation.
    /// After an error the run has diverged, and must not be used.
    pub fn advance(&mut self, episode_limit: u32) -> Result<()> {
        self.advance_with(&mut ThreadExecutor, episode_limit)
    }

    /// Like [`Self::advance`], with `executor` for batches of independent episodes.
    pub fn advance_with(&mut self, executor: &mut dyn Executor, episode_limit: u32) -> Result<()> {
        let (first, pretraining_budget) = (self.episode_count(), self.config.pretraining_budget());
        let is_pretraining = first < pretraining_budget;
        let phase_end = if is_pretraining { pretraining_budget } else { self.config.budget() };
        self.learner.train_episodes(
            episode_limit.min(phase_end - first),
            &mut self.state,
            executor,
        )?;
        if is_pretraining && self.episode_count() == pretraining_budget {
            self.learner = create_learner(&self.config, &self.state);
        }
        Ok(())
    }

    /// Brings the controller up to date for a checkpoint, without changing what is learned later.
    pub fn fit_for_checkpoint(&mut self) -> Result<()> {
        self.learner.fit_for_checkpoint(&mut self.state)
    }

    /// Trains until the budget is used.
    pub fn train_to_completion(mut self) -> Result<Self> {
        while !self.is_done() {
            self.advance(u32::MAX)?;
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests;
