//! What users store and share: controllers, experiments, links, tables, runs in progress and their
//! own episodes. `docs/formats.md` describes each.

pub mod address;
pub mod archive;
pub mod controller_file;
pub mod document;
pub mod environment_text;
mod error;
pub mod experiment_file;
pub mod grading_file;
pub mod header;
pub mod human_episodes;
pub mod json;
pub mod link;
pub mod progress_file;
pub mod schema;
pub mod shard_file;
mod stored_feature;
mod stored_game;
mod stored_model;
pub mod submissions;
pub mod tables;

#[cfg(test)]
mod tests;

pub use error::FormatError;
