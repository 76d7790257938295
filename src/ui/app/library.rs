//! What the app takes from the browser's library.

use super::navigation::write_address_link;
use super::{App, OPENED_TITLE};
use crate::actions::Command;
use crate::library::{Entry, EntryKind, StoredRun};
use crate::stage::lane::OPENED;
use crate::work::trainer::{State, Trainer};
use paclab_core::Result;
use paclab_lab::formats::progress_file;

impl App {
    pub(super) fn restore(&mut self, entry: Entry, runs: &[StoredRun]) -> Result<()> {
        match entry.kind {
            EntryKind::Controller => {
                self.open_controller(entry.controller()?, OPENED_TITLE, Some(entry.id))
            }
            EntryKind::Marking => self.homework.restore(entry, &mut self.trainer)?,
            EntryKind::Experiment => {
                let mut study = entry.study(runs)?;
                let (id, link) = (
                    progress_file::compute_id(study.experiment()),
                    write_address_link(study.experiment()),
                );
                if id == self.id {
                    study.merge_matching_runs(self.study());
                    self.commands.push(Command::ReplaceLink { link });
                } else {
                    self.commands.push(Command::PushLink { link });
                }
                // An entry under another id must be saved whole under this one.
                self.show(study, if id == entry.id { Trainer::reopen } else { Trainer::replace });
                self.stage.watch_learner(&self.trainer.study, "");
            }
        }
        Ok(())
    }

    pub(super) fn request_stored_runs(&mut self) {
        self.accepts_stored_runs = true;
        self.commands.push(Command::LoadExperiment { id: self.id.clone() });
    }

    /// Does nothing if the experiment was changed or cleared while the library was read.
    pub(super) fn merge_stored(&mut self, entry: &Entry, runs: &[StoredRun]) -> Result<()> {
        if entry.id != self.id || !std::mem::take(&mut self.accepts_stored_runs) {
            return Ok(());
        }
        let (stored, was_training) = (entry.study(runs)?, self.trainer.state == State::Training);
        if self.trainer.merge(&stored) {
            self.stage.follow(&self.trainer.study, false);
            if !was_training && !self.stage.is_playing() && self.stage.watched != OPENED {
                self.stage.watch_learner(&self.trainer.study, "");
            }
            self.revision += 1;
        }
        // A name that the user typed wins over the link's, and that over the stored file's.
        let names = [&entry.name, &self.experiment().name, &stored.experiment().name];
        let name = names.into_iter().find_map(Option::clone);
        if name != self.experiment().name || name != stored.experiment().name {
            self.set_name(name);
        }
        Ok(())
    }

    pub(super) fn rename_entry(&mut self, id: String, name: String) {
        self.commands.push(Command::Rename { id: id.clone(), name: Some(name.clone()) });
        if id == self.id {
            self.set_name(Some(name));
        } else if self.opened_id == Some(id) {
            self.stage.rename_opened(name);
        }
    }

    /// Renames the experiment on show, in the address and the library too. Training goes on.
    pub(super) fn set_name(&mut self, name: Option<String>) {
        self.trainer.study.set_name(name);
        self.commands.push(Command::ReplaceLink { link: write_address_link(self.experiment()) });
        let entry = self.trainer.is_kept.then(|| Entry::of_study(self.study()));
        self.commands.extend(entry.map(|entry| Command::Save { entry, runs: Vec::new() }));
        self.revision += 1;
    }
}
