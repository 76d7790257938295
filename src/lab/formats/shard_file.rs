//! A shard's runs as a file, which is carried between machines, and merging such files.

use super::error::FormatError;
use super::header::Header;
use super::progress_file::{deserialize_study, serialize_study};
use crate::experiments::{Shard, Study};
use paclab_core::Result;
use paclab_core::formatting::truncate_text;

const HEADER: Header = Header { kind: "shard", version: 1 };
/// The extension of a shard file, without the dot.
pub const EXTENSION: &str = "shard";

/// Returns a name such as `experiment-2-of-8.shard`.
pub fn format_file_name(shard: Shard) -> String {
    format!("experiment-{}.{EXTENSION}", shard.to_string().replace('/', "-of-"))
}

/// Encodes a line such as `paclab-shard 1 2/8 HASH`, and then the study that has that hash.
pub fn write(study: &Study) -> Vec<u8> {
    HEADER.write_binary(&[&study.shard.to_string()], &serialize_study(study))
}

/// Verifies the header and the checksum, and decodes the study with its shard.
pub fn read(bytes: &[u8]) -> Result<Study> {
    let (fields, runs) = HEADER.read_binary(bytes)?;
    let shard = fields.concat().parse().map_err(|_| FormatError::Corrupt)?;
    let mut study = deserialize_study(runs)?;
    study.shard = shard;
    Ok(study)
}

/// Takes shards one at a time, so that only the merged study and one other are ever in memory.
#[derive(Debug)]
pub struct ShardMerger {
    study: Study,
    /// The first shard's file name and number.
    first: (String, Shard),
}

impl ShardMerger {
    /// Starts from the first shard. `name` is its file's, for error messages.
    pub fn new(name: &str, mut study: Study) -> Self {
        let shard = std::mem::replace(&mut study.shard, Shard::ALL);
        Self { study, first: (name.into(), shard) }
    }

    /// Merges the runs of `other`. Fails if its experiment or its shard count differs.
    pub fn add(&mut self, other: &Study) -> Result<()> {
        let (name, shard) = &self.first;
        if other.experiment() != self.study.experiment() {
            return Err(FormatError::ShardOfOtherExperiment(name.clone()).into());
        } else if other.shard.count() != shard.count() {
            return Err(FormatError::ShardCountMismatch(other.shard, name.clone(), *shard).into());
        }
        self.study.merge_matching_runs(other);
        Ok(())
    }

    /// Fails if any run is unfinished.
    pub fn finish(self) -> Result<Study> {
        let is_unfinished =
            |shard: &Shard| self.study.list_unfinished_runs().any(|run| shard.contains(run));
        let unfinished: Vec<_> =
            self.first.1.list_siblings().filter(is_unfinished).map(|s| s.to_string()).collect();
        if !unfinished.is_empty() {
            let shards = truncate_text(&unfinished.join(", "), 200);
            return Err(FormatError::MissingShards(shards).into());
        }
        Ok(self.study)
    }
}
