//! Any environment and its feature extractor behind one type, with actions as indices. It is slower
//! than the monomorphised rollouts, and is for tracing and inspection.

use super::environment::{Environment, EpisodeResult, FeatureExtractor, StepEvents, Transition};
use crate::models::ModelInput;

const MAX_INPUTS: usize = 32;

/// The features of one action in an [`AnyEnvironment`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ActionFeatures {
    values: [f32; MAX_INPUTS],
    count: usize,
    /// The index among the legal actions.
    pub action: usize,
    /// The number of actions before it in the episode.
    pub step_index: usize,
}

impl ModelInput for ActionFeatures {
    fn as_slice(&self) -> &[f32] {
        &self.values[..self.count]
    }

    fn action_index(&self) -> usize {
        self.action
    }
}

/// An action that was taken, and its outcome.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TransitionRecord {
    /// The index among the legal actions.
    pub action: usize,
    /// The action's name.
    pub name: &'static str,
    /// What happened.
    pub events: StepEvents,
    /// Whether the next state's value is 0.
    pub is_terminal: bool,
}

/// The object-safe form of [`Environment`] and [`FeatureExtractor`].
trait DynEnvironment<State> {
    fn count_actions(&self) -> usize;
    fn describe_action(&self, index: usize) -> ActionProperties;
    fn extract_features(&self, index: usize, step_index: usize) -> ActionFeatures;
    fn step(&mut self, index: usize) -> Transition;
    fn is_over(&self) -> bool;
    fn get_result(&self) -> EpisodeResult;
    fn get_state(&self) -> State;
}

struct ActionProperties {
    name: &'static str,
    reaches_goal: bool,
    penalty: f32,
}

struct Adapter<E: Environment, F: FeatureExtractor<E>, C> {
    environment: E,
    extractor: F,
    observation: F::Observation,
    copy_state: C,
}

impl<E: Environment, F: FeatureExtractor<E>, C> Adapter<E, F, C> {
    fn get_action(&self, index: usize) -> E::Action {
        self.environment.legal_actions().nth(index).expect("the index is that of a legal action")
    }
}

impl<E: Environment, F: FeatureExtractor<E>, C: Fn(&E) -> State, State> DynEnvironment<State>
    for Adapter<E, F, C>
{
    fn count_actions(&self) -> usize {
        self.environment.legal_actions().count()
    }

    fn describe_action(&self, index: usize) -> ActionProperties {
        let (Self { environment, extractor, .. }, action) = (self, self.get_action(index));
        ActionProperties {
            name: environment.get_action_name(action),
            reaches_goal: environment.reaches_goal(action),
            penalty: extractor.get_action_penalty(environment, action),
        }
    }

    fn extract_features(&self, index: usize, step_index: usize) -> ActionFeatures {
        let features = self.extractor.extract_features(
            &self.environment,
            &self.observation,
            self.get_action(index),
        );
        let (mut values, count) = ([0.0; MAX_INPUTS], features.as_slice().len());
        values[..count].copy_from_slice(features.as_slice());
        ActionFeatures { values, count, action: index, step_index }
    }

    fn step(&mut self, index: usize) -> Transition {
        let transition = self.environment.step(self.get_action(index));
        self.observation = self.extractor.observe(&self.environment);
        transition
    }

    fn is_over(&self) -> bool {
        self.environment.is_over()
    }

    fn get_result(&self) -> EpisodeResult {
        self.environment.get_result()
    }

    fn get_state(&self) -> State {
        (self.copy_state)(&self.environment)
    }
}

/// An episode of any game, which records its transitions. [`AnyExtractor`] gives its features.
pub struct AnyEnvironment<'a, State> {
    inner: Box<dyn DynEnvironment<State> + 'a>,
    /// The actions so far.
    pub transitions: Vec<TransitionRecord>,
}

impl<'a, State> AnyEnvironment<'a, State> {
    pub(crate) fn new<E: Environment + 'a, F: FeatureExtractor<E> + 'a>(
        environment: E,
        extractor: F,
        copy_state: impl Fn(&E) -> State + 'a,
    ) -> Self {
        let observation = extractor.observe(&environment);
        Self {
            inner: Box::new(Adapter { environment, extractor, observation, copy_state }),
            transitions: Vec::new(),
        }
    }

    /// Returns a copy of the game's state.
    pub fn get_state(&self) -> State {
        self.inner.get_state()
    }

    /// Returns the features of the legal action with this index.
    pub fn extract_features(&self, action: usize) -> ActionFeatures {
        self.inner.extract_features(action, self.transitions.len())
    }

    /// Returns the margin by which that action must beat the others to be selected.
    pub(crate) fn get_action_penalty(&self, action: usize) -> f32 {
        self.inner.describe_action(action).penalty
    }
}

impl<State> Environment for AnyEnvironment<'_, State> {
    type Action = usize;

    fn legal_actions(&self) -> impl Iterator<Item = usize> {
        0..self.inner.count_actions()
    }

    fn step(&mut self, action: usize) -> Transition {
        let name = self.get_action_name(action);
        let transition @ Transition { events, is_terminal, .. } = self.inner.step(action);
        self.transitions.push(TransitionRecord { action, name, events, is_terminal });
        transition
    }

    fn is_over(&self) -> bool {
        self.inner.is_over()
    }

    fn reaches_goal(&self, action: usize) -> bool {
        self.inner.describe_action(action).reaches_goal
    }

    fn get_result(&self) -> EpisodeResult {
        self.inner.get_result()
    }

    fn get_action_name(&self, action: usize) -> &'static str {
        self.inner.describe_action(action).name
    }
}

/// The feature extractor of an [`AnyEnvironment`].
#[derive(Debug, Clone, Copy)]
pub struct AnyExtractor;

impl<State> FeatureExtractor<AnyEnvironment<'_, State>> for AnyExtractor {
    type Observation = ();
    type Features = ActionFeatures;

    fn observe(&self, _: &AnyEnvironment<State>) {}

    fn extract_features(
        &self,
        environment: &AnyEnvironment<State>,
        (): &(),
        action: usize,
    ) -> ActionFeatures {
        environment.extract_features(action)
    }

    fn get_action_penalty(&self, environment: &AnyEnvironment<State>, action: usize) -> f32 {
        environment.get_action_penalty(action)
    }
}
