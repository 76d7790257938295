//! Changing the experiment on show.

use super::{App, OPENED_TITLE};
use crate::actions::Command;
use crate::error::create_error;
use crate::work::trainer::{State, Trainer};
use paclab_core::Result;
use paclab_lab::experiments::{Experiment, ExperimentBuilder, Study};
use paclab_lab::formats::{experiment_file, link, progress_file};

/// An experiment that no link can hold still runs, and its export says why it has none.
pub(super) fn write_address_link(experiment: &Experiment) -> String {
    link::write_checked(experiment).unwrap_or_default()
}

impl App {
    pub(super) fn follow_link(&mut self, link: &str) -> Result<()> {
        let (experiment, file) = (link::read(link)?, link::read_controller(link)?);
        if experiment != *self.experiment() {
            if progress_file::compute_id(&experiment) == self.id {
                self.set_name(experiment.name);
            } else {
                self.show(Study::new(experiment), Trainer::replace);
            }
            self.request_stored_runs();
        }
        file.into_iter().for_each(|file| self.open_controller(file, OPENED_TITLE, None));
        Ok(())
    }

    pub(super) fn apply_settings(
        &mut self,
        pairs: Vec<(String, String)>,
        is_pinned: bool,
    ) -> Result<()> {
        let mut draft = link::parse_pairs(pairs)?;
        if is_pinned {
            let changed = draft.build()?;
            self.check_pinnable(&changed)?;
            draft = ExperimentBuilder::from_union(self.experiment(), &changed)?;
        }
        let experiment = experiment_file::build_storable(&draft)?;
        let (id, name) = (progress_file::compute_id(&experiment), experiment.name.clone());
        if name != self.experiment().name && (name.is_some() || id == self.id) {
            self.commands.push(Command::Rename { id: id.clone(), name: name.clone() });
            if id == self.id {
                self.set_name(name);
            }
        }
        self.show_experiment(experiment, true);
        Ok(())
    }

    /// Fails if the results on show would not be runs of the `changed` experiment.
    fn check_pinnable(&self, changed: &Experiment) -> Result<()> {
        let (old, new) = (self.experiment().first_config(), changed.first_config());
        let (key, old_value, cause) = if self.study().episode_count() == 0 {
            return Ok(());
        } else if old.episode_limit != new.episode_limit {
            ("games", old.episode_limit, "conditions are compared at one budget")
        } else if old.seed != new.seed {
            ("seed", old.seed, "conditions are compared on the same seeds")
        } else if self.experiment().schedule() != changed.schedule() {
            (
                "runs",
                self.experiment().runs_per_condition(),
                "a single run's curve is measured at other checkpoints than several runs'",
            )
        } else {
            return Ok(());
        };
        Err(create_error(format!(
            "the pinned results would be lost, since {cause}. Set it back to {old_value}, or untick Pin; the library keeps them"
        )).with_context(key))
    }

    /// Shows the experiment of `link` on the present seed.
    pub(super) fn set_up(&mut self, link: &str, loads_stored_runs: bool) -> Result<()> {
        let mut draft = link::parse_builder(link)?;
        draft.set("seed", &self.experiment().first_config().seed.into())?;
        self.show_experiment(experiment_file::build_storable(&draft)?, loads_stored_runs);
        self.accepts_stored_runs &= loads_stored_runs;
        Ok(())
    }

    pub(super) fn navigate(&mut self, draft: &ExperimentBuilder) -> Result<()> {
        self.show_experiment(experiment_file::build_storable(draft)?, true);
        Ok(())
    }

    /// Runs that the new `experiment` shares with the old are not trained again.
    fn show_experiment(&mut self, experiment: Experiment, loads_stored_runs: bool) {
        if progress_file::compute_id(&experiment) == self.id {
            if self.experiment().name.is_none() && experiment.name.is_some() {
                self.set_name(experiment.name);
            }
            return;
        }
        let resumes_training =
            self.trainer.state == State::Training && experiment.has_same_runs(self.experiment());
        self.commands.push(Command::PushLink { link: write_address_link(&experiment) });
        let mut study = Study::new(experiment);
        study.merge_matching_runs(self.study());
        self.show(study, Trainer::replace);
        if loads_stored_runs {
            self.request_stored_runs();
        }
        if resumes_training {
            self.train();
        }
    }
}
