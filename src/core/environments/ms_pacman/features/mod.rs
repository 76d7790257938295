//! The features of a candidate move, which begin with Burrow & Lucas's two (Section III-A2).

mod arrival_times;
mod catalog;
mod encounter;
mod escape;
mod evaluator;
mod feature_set;
mod next_step;
mod path_features;
mod rollout;

pub use catalog::{FEATURE_COUNT, Feature};
pub use escape::{Escape, find_escape, predict_ghost_paths};
pub use evaluator::{FeatureEvaluator, FeatureVector};
pub use feature_set::{FEATURES, FeatureSet, FeatureSetError};
pub use next_step::Lookahead;
