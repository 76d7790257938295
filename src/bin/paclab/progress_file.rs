//! Periodic saving of a job's state, so that the same command resumes after Ctrl-C, preemption by
//! a scheduler or a power failure.

use crate::destination::Destination;
use anyhow::Result;
use std::time::{Duration, Instant};

const SAVE_INTERVAL: Duration = Duration::from_secs(2);

pub type Decoder<T> = fn(&[u8]) -> paclab_core::Result<T>;

pub struct ProgressFile {
    file: Destination,
    /// The progress file of another interrupted job, which is read but never replaced.
    other_job_file: Option<Destination>,
    saved_at: Instant,
}

impl ProgressFile {
    pub fn new(file: Destination) -> Self {
        Self { file, other_job_file: None, saved_at: Instant::now() }
    }

    /// Uses `default_file`, or appends `-{id}` to its name if it belongs to another job or is not a
    /// progress file.
    pub fn from_job_id(default_file: Destination, id: &str, decode_id: Decoder<String>) -> Self {
        let is_occupied = || {
            default_file.path().exists()
                && read_and_decode(&default_file, decode_id).as_deref() != Some(id)
        };
        match default_file
            .with_suffix(&format!("-{id}"))
            .filter(|suffixed_file| suffixed_file.path().exists() || is_occupied())
        {
            Some(suffixed_file) => {
                Self { other_job_file: Some(default_file), ..Self::new(suffixed_file) }
            }
            None => Self::new(default_file),
        }
    }

    /// Returns the decoded saved states, this job's first.
    pub fn load_saved<T>(&self, decode: Decoder<T>) -> impl Iterator<Item = T> {
        std::iter::once(&self.file)
            .chain(&self.other_job_file)
            .filter_map(move |file| read_and_decode(file, decode))
    }

    pub fn is_save_due(&self) -> bool {
        self.saved_at.elapsed() >= SAVE_INTERVAL
    }

    pub fn save(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_bytes(bytes)?;
        self.saved_at = Instant::now();
        Ok(())
    }

    /// Call this only after all of the job's outputs are written.
    pub fn remove(&self) -> Result<()> {
        if self.file.path().exists() {
            std::fs::remove_file(self.file.path())?;
        }
        Ok(())
    }
}

/// Returns `None` if `file` is missing or corrupt, in which case the work is recomputed.
fn read_and_decode<T>(file: &Destination, decode: Decoder<T>) -> Option<T> {
    decode(&std::fs::read(file.path()).ok()?).ok()
}
