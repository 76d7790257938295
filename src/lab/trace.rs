//! Records every action selection and update of one TD episode, as the real learner makes them.

use paclab_core::algorithms::td::Td;
use paclab_core::environments::{EnvironmentState, EpisodeRunner};
use paclab_core::episode::{
    ActionFeatures, AnyExtractor, Environment, OnlineLearner, TransitionRecord, create_policy_rng,
};
use paclab_core::math::Seed;
use paclab_core::models::{AnyModel, Differentiable, Model, TdTargetTerms};
use std::cell::RefCell;

/// One gradient step.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Update {
    /// The input whose value it changed.
    pub features: ActionFeatures,
    /// The terms of `target`.
    pub terms: TdTargetTerms,
    /// The value that it moved towards.
    pub target: f32,
    /// Its step size.
    pub learning_rate: f32,
}

/// One action selection.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ActionSelection {
    /// The number of updates before it.
    pub update_count: usize,
    /// The number of actions that were valued; 1 when exploring.
    pub evaluated_action_count: usize,
}

/// The record of one episode.
#[derive(Debug, Clone)]
pub struct Trace {
    /// The environment, features and rewards.
    pub runner: EpisodeRunner,
    /// The update rule.
    pub td: Td,
    seed: Seed,
    initial_model: AnyModel,
    /// By step.
    pub transitions: Vec<TransitionRecord>,
    /// By step. A truncated episode has one more than it has transitions.
    pub selections: Vec<ActionSelection>,
    /// In the order in which they were applied.
    pub updates: Vec<Update>,
}

/// Wraps a model, and records the calls to it.
struct TracingValueFunction {
    model: AnyModel,
    terms: TdTargetTerms,
    selections: RefCell<Vec<ActionSelection>>,
    updates: Vec<Update>,
}

impl Model<ActionFeatures> for TracingValueFunction {
    fn predict(&self, features: &ActionFeatures) -> f32 {
        let mut selections = self.selections.borrow_mut();
        let selection =
            ActionSelection { update_count: self.updates.len(), evaluated_action_count: 0 };
        selections.resize(features.step_index + 1, selection);
        selections[features.step_index].evaluated_action_count += 1;
        self.model.predict(features)
    }

    fn activate(&self, prediction: f32) -> f32 {
        Model::<ActionFeatures>::activate(&self.model, prediction)
    }
}

impl Differentiable<ActionFeatures> for TracingValueFunction {
    fn record_target_terms(&mut self, terms: TdTargetTerms) {
        self.terms = terms;
    }

    fn update(&mut self, features: &ActionFeatures, target: f32, learning_rate: f32) {
        let update = Update { features: *features, terms: self.terms, target, learning_rate };
        update.apply(&mut self.model);
        self.updates.push(update);
    }
}

impl Update {
    /// Applies the step to `model`.
    pub fn apply(&self, model: &mut AnyModel) {
        model.update(&self.features, self.target, self.learning_rate);
    }
}

impl Trace {
    /// Records the episode that [`EpisodeRunner::run_learning_episode`] runs.
    pub fn record(runner: EpisodeRunner, (seed, td): (Seed, Td), initial_model: AnyModel) -> Self {
        let initial_state = runner.environment.reset(seed);
        let mut environment = runner.erase(&initial_state);
        let (terms, selections, updates) = Default::default();
        let mut tracer =
            TracingValueFunction { model: initial_model.clone(), terms, selections, updates };
        td.run_episode(&mut environment, &AnyExtractor, &mut tracer, &mut create_policy_rng(seed));
        let transitions = std::mem::take(&mut environment.transitions);
        let (selections, updates) = (tracer.selections.into_inner(), tracer.updates);
        Self { runner, td, seed, initial_model, transitions, selections, updates }
    }

    /// Returns the model after the first `update_count` updates.
    pub fn get_model_after(&self, update_count: usize) -> AnyModel {
        let mut model = self.initial_model.clone();
        self.updates[..update_count].iter().for_each(|update| update.apply(&mut model));
        model
    }

    /// Returns the states before and after the step with this index.
    pub fn get_states_around(&self, step_index: usize) -> [EnvironmentState; 2] {
        let initial_state = self.runner.environment.reset(self.seed);
        let mut environment = self.runner.erase(&initial_state);
        self.transitions[..step_index]
            .iter()
            .for_each(|transition| _ = environment.step(transition.action));
        let before = environment.get_state();
        environment.step(self.transitions[step_index].action);
        [before, environment.get_state()]
    }
}
