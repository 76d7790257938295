//! The interfaces between environments, policies and learners, and the loops that run an episode.

mod environment;
mod erased;
mod policy;
mod rewards;
mod rollout;
mod scaling;

pub use environment::{
    EndReason, Environment, EpisodeResult, FeatureExtractor, StepEvents, Transition,
};
pub use erased::{ActionFeatures, AnyEnvironment, AnyExtractor, TransitionRecord};
pub(crate) use policy::select_among;
pub use policy::{ActionChoice, ControllerRef, GreedyPolicy, Policy, run_policy};
pub(crate) use rewards::REWARD;
pub use rewards::{RewardConfig, Rewards};
pub use rollout::{OnlineLearner, RolloutMode, create_policy_rng};
pub use scaling::Scaling;
