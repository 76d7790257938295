//! A controller's features, their scaling, and the extractors that compute them.

use super::environment::{DecisionInterval, PacmanEnvironment};
use super::features::{
    FEATURE_COUNT, Feature, FeatureEvaluator, FeatureSet, FeatureVector, Lookahead,
};
use super::game::Game;
use crate::environments::definition::ControllerInputs;
use crate::episode::{ControllerRef, FeatureExtractor, GreedyPolicy, Policy, Scaling};
use crate::error::Result;
use crate::maze::{Direction, MazeId};
use crate::models::{Model, ModelInput};
use crate::parameters::{JsonValue, Override};

/// The keys of the ranges of the features that are distances, in the order of [`Feature`].
const RANGE_KEYS: [&str; 3] = ["margin_range", "ghost_range", "pill_range"];

/// A controller's inputs and decision rule.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ControllerConfig {
    /// The inputs.
    pub features: FeatureSet,
    /// Their ranges, in the same order.
    pub scaling: Scaling<FEATURE_COUNT>,
    /// How the afterstate is predicted.
    pub lookahead: Lookahead,
    /// How long one action lasts.
    pub decision_interval: DecisionInterval,
}

/// The scaled values of a set of features.
#[derive(Debug, Clone, Copy)]
pub struct InputVector {
    values: [f32; FEATURE_COUNT],
    count: usize,
}

impl ModelInput for InputVector {
    #[inline(always)]
    fn as_slice(&self) -> &[f32] {
        &self.values[..self.count]
    }
}

impl ControllerConfig {
    /// Returns the range of `feature`, if it is an input.
    pub fn get_range(&self, feature: Feature) -> Option<[f64; 2]> {
        Some(self.scaling.ranges()[self.find_input(feature)?])
    }

    /// Selects and scales the inputs.
    #[inline(always)]
    pub(crate) fn scale_features(&self, features: &FeatureVector) -> InputVector {
        let mut inputs =
            InputVector { values: [0.0; FEATURE_COUNT], count: self.scaling.input_count() };
        for (index, feature) in self.features.enumerate() {
            inputs.values[index] = self.scaling.scale(index, features[feature]);
        }
        inputs
    }

    fn find_input(&self, feature: Feature) -> Option<usize> {
        { self.features }.position(|other| other == feature)
    }
}

impl ControllerInputs for ControllerConfig {
    fn input_count(&self) -> usize {
        self.scaling.input_count()
    }

    fn has_costly_features(&self) -> bool {
        self.features.has_path_features()
    }

    fn check_maze(&self, maze: MazeId) -> Result<()> {
        self.features.check_maze(maze)
    }

    fn list_overrides(&self) -> Vec<Override> {
        let mut overrides = vec![
            ("features", self.features.encode()),
            ("lookahead", self.lookahead.encode()),
            ("stride", self.decision_interval.encode()),
        ];
        for (feature, range) in self.features.zip(self.scaling.ranges()) {
            overrides.extend(RANGE_KEYS.get(feature as usize).map(|&key| (key, range.encode())));
        }
        overrides
    }
}

/// Extracts any set of features.
pub(super) struct GeneralExtractor<'a>(pub(super) &'a ControllerConfig);

impl FeatureExtractor<PacmanEnvironment<'_>> for GeneralExtractor<'_> {
    type Observation = FeatureEvaluator;
    type Features = InputVector;

    #[inline(always)]
    fn observe(&self, environment: &PacmanEnvironment) -> FeatureEvaluator {
        FeatureEvaluator::new(&environment.game, self.0.features, self.0.lookahead)
    }

    #[inline(always)]
    fn extract_features(
        &self,
        environment: &PacmanEnvironment,
        evaluator: &FeatureEvaluator,
        direction: Direction,
    ) -> InputVector {
        self.0.scale_features(&evaluator.evaluate(&environment.game, direction))
    }
}

/// Gives the same values as [`GeneralExtractor`] for the paper's two features, in registers.
pub(super) struct PaperExtractor<'a>(pub(super) &'a ControllerConfig);

impl FeatureExtractor<PacmanEnvironment<'_>> for PaperExtractor<'_> {
    type Observation = ();
    type Features = [f32; 2];

    #[inline(always)]
    fn observe(&self, _: &PacmanEnvironment) {}

    #[inline(always)]
    fn extract_features(
        &self,
        environment: &PacmanEnvironment,
        (): &(),
        direction: Direction,
    ) -> [f32; 2] {
        self.0
            .scaling
            .scale_pair(self.0.lookahead.compute_paper_features(&environment.game, direction))
    }
}

impl ControllerRef<'_, ControllerConfig> {
    /// Returns the move for the next tick: the greedy one, or the last while that is repeated.
    pub fn select_action(self, game: &Game) -> Direction {
        if self.config.decision_interval.is_repeating(game) {
            return game.heading;
        }
        let mut policy =
            GreedyPolicy { extractor: GeneralExtractor(self.config), model: self.model };
        policy.select_action(&PacmanEnvironment::from_game(game.clone()))
    }

    /// Returns the prediction for one move's `features`.
    pub fn predict(self, features: &FeatureVector) -> f32 {
        self.model.predict(&self.config.scale_features(features))
    }

    /// Returns predictions in row-major order, as the two features of `axes` take the values of
    /// `columns` and `rows`, and the others keep those of `base`.
    pub fn predict_grid(
        self,
        axes: [Feature; 2],
        [columns, rows]: [&[f32]; 2],
        base: &FeatureVector,
    ) -> Vec<f32> {
        let [x_input, y_input] = axes.map(|feature| self.config.find_input(feature));
        let set_input = |inputs: &mut InputVector, index: Option<usize>, value| {
            index.inspect(|&index| inputs.values[index] = self.config.scaling.scale(index, value));
        };
        let mut inputs = self.config.scale_features(base);
        let mut predictions = Vec::with_capacity(columns.len() * rows.len());
        for &y in rows {
            set_input(&mut inputs, y_input, y);
            for &x in columns {
                set_input(&mut inputs, x_input, x);
                predictions.push(self.model.predict(&inputs));
            }
        }
        predictions
    }
}
