//! Experiments on [`paclab_core`]'s runs: their jobs, statistics, figures, grading and files.
//!
//! ```
//! use paclab_lab::experiments::{Results, Study};
//!
//! let mut study = Study::new(paclab_lab::formats::link::read("preset=td-mlp,es-mlp&games=150")?);
//! while let Some((run, job)) = study.issue_next_job(u32::MAX) {
//!     study.finish_job(run, job.run());
//! }
//! assert!(Results::from_study(&study).conditions.iter().all(|result| result.mean.is_some()));
//! # Ok::<(), paclab_core::Error>(())
//! ```
//!
//! Each module imports only from those declared before it.

#![warn(missing_docs, unreachable_pub)]

pub mod msgpack;

pub mod training;

pub mod trace;

pub mod figures;

pub mod experiments;

pub mod verdicts;

pub mod pretrained;

pub mod leaderboard;

pub mod formats;

pub mod protocol;

#[cfg(test)]
mod test_support;
