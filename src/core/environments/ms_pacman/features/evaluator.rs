//! Computes a set of features for each move from one state.

use super::catalog::{FEATURE_COUNT, Feature};
use super::feature_set::FeatureSet;
use super::next_step::{Lookahead, compute_pill_distance};
use super::path_features::PathFeatureContext;
use crate::environments::ms_pacman::game::Game;
use crate::maze::Direction;
use std::ops::{Index, IndexMut};

/// Unscaled values by feature. Only the requested ones are valid.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct FeatureVector([f32; FEATURE_COUNT]);

impl Index<Feature> for FeatureVector {
    type Output = f32;

    #[inline]
    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for FeatureVector {
    #[inline]
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}

/// Caches what all moves from one state share.
#[derive(Debug, Clone)]
pub struct FeatureEvaluator {
    requested_features: FeatureSet,
    lookahead: Lookahead,
    path_context: Option<PathFeatureContext>,
}

impl FeatureEvaluator {
    /// Precomputes what the `requested_features` need from the state of `game`.
    #[inline]
    pub fn new(game: &Game, requested_features: FeatureSet, lookahead: Lookahead) -> Self {
        Self {
            requested_features,
            lookahead,
            path_context: requested_features
                .has_path_features()
                .then(|| PathFeatureContext::new(game)),
        }
    }

    /// Returns the features of a move. `game` must be the state that `new` was given.
    #[inline(never)]
    pub fn evaluate(&self, game: &Game, direction: Direction) -> FeatureVector {
        let (Self { requested_features, lookahead, path_context }, mut features) =
            (self, FeatureVector::default());
        if requested_features.contains(Feature::EscapeMargin) {
            features[Feature::EscapeMargin] =
                lookahead.compute_escape_margin(game, direction).into();
        }
        if requested_features.contains(Feature::GhostDistance) {
            features[Feature::GhostDistance] =
                lookahead.compute_ghost_distance(game, direction).into();
        }
        if requested_features.contains(Feature::PillDistance) {
            features[Feature::PillDistance] = compute_pill_distance(game, direction).into();
        }
        if let Some(path_context) = path_context {
            path_context.evaluate(game, direction, *requested_features, &mut features);
        }
        features
    }
}
