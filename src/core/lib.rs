//! Ms. Pac-Man controllers that learn by temporal difference learning and by evolution, after
//! Burrow & Lucas (2009), and by basic rationality, after Yuan, Li & Chen (2010).
//!
//! A [`RunConfig`] is a preset with overrides, a [`Run`] trains it, and an [`EvaluationSet`] scores
//! the result on episodes that training never saw:
//!
//! ```
//! use paclab_core::{AnyPolicy, EvaluationSet, Run, RunConfig, find_preset};
//!
//! let config = RunConfig::from_preset(find_preset("td-table-tuned")?);
//! let config = config.with_overrides([("games", 500.into()), ("seed", 7.into())])?;
//! let evaluation_set = EvaluationSet::new(config.environment_config(), 1, 100);
//! let run = Run::new(config).train_to_completion()?;
//! let summary = evaluation_set.evaluate(&AnyPolicy::Controller(run.controller().clone()));
//! assert!(summary.ci95[0] > 1_500.0, "mean score: {summary}");
//! # Ok::<(), paclab_core::Error>(())
//! ```
//!
//! Each module imports only from those declared before it.

#![warn(missing_docs, unreachable_pub)]

pub mod formatting;

mod error;

pub mod math;

pub mod parameters;

pub mod models;

pub mod maze;

pub mod episode;

pub mod environments;

pub mod training;

pub mod algorithms;

mod registry;

mod config;

mod run;

mod evaluation;

#[cfg(test)]
mod test_support;

pub use config::{
    ConfigError, PRESET_KEY, RunConfig, SEED, SHARED_KEYS, find_parameter, list_parameters,
};
pub use environments::{AnyPolicy, Controller, EnvironmentConfig, EnvironmentId};
pub use error::{Cause, Error, Result, find_by_name};
pub use evaluation::{EVALUATION_EPISODE_COUNT, EvaluationSet, EvaluationSummary};
pub use registry::{find_preset, list_presets};
pub use run::{Run, RunState};
