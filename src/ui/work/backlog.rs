//! The runs that have come further than the library knows.

use crate::actions::Command;
use crate::library::{Entry, StoredRun};
use paclab_lab::experiments::Study;

const SAVE_SECONDS: f64 = 1.0;
/// While training, more than this is saved in helpings so far apart, or the page would stall.
const BYTES_A_SAVE: usize = 400_000;
const HELPING_SECONDS: f64 = 0.1;

#[derive(Debug)]
pub struct Backlog {
    /// Longest waiting first.
    runs: Vec<usize>,
    /// In seconds of training.
    next_save: f64,
}

impl Default for Backlog {
    fn default() -> Self {
        Self { runs: Vec::new(), next_save: SAVE_SECONDS }
    }
}

impl Backlog {
    pub fn add(&mut self, run: usize) {
        if !self.runs.contains(&run) {
            self.runs.push(run);
        }
    }

    /// Saves all of it; or, while it `is_training`, a helping if one is due at these `seconds`.
    pub fn save(&mut self, study: &Study, seconds: f64, is_training: bool) -> Option<Command> {
        if self.runs.is_empty() || (is_training && seconds < self.next_save) {
            return None;
        }
        let (mut runs, mut bytes) = (Vec::new(), 0);
        while !self.runs.is_empty() && (bytes < BYTES_A_SAVE || !is_training) {
            let stored = StoredRun::of(study, self.runs.remove(0));
            bytes += stored.record.len();
            runs.push(stored);
        }
        self.next_save =
            seconds + if self.runs.is_empty() { SAVE_SECONDS } else { HELPING_SECONDS };
        Some(Command::Save { entry: Entry::of_study(study), runs })
    }
}
