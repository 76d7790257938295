//! How each action changes the app. One that fails changes nothing.

use super::{App, OPENED_TITLE};
use crate::actions::{Action, Command};
use crate::library::{Entry, new_name};
use crate::stage::lane::Pick;
use crate::work::errands::Outsider;
use crate::work::trainer::{News, State};
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::maze::Direction;
use paclab_core::{EnvironmentConfig, EnvironmentId, Result};
use paclab_lab::experiments::ExperimentBuilder;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::grading_file::GradingConfig;
use paclab_lab::formats::human_episodes::HumanEpisodes;
use paclab_lab::formats::link;

impl App {
    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        let Self { trainer, stage, homework, .. } = self;
        match action {
            Action::Train if trainer.state == State::Done => self.restart(),
            Action::Train => self.train(),
            Action::Pause => trainer.pause(),
            Action::Restart => self.restart(),
            Action::Cancel => self.clear(),
            Action::Set { key, value } => {
                let mut draft = ExperimentBuilder::from_experiment(self.experiment());
                draft.set(&key, &value.into())?;
                self.navigate(&draft)?;
            }
            Action::FollowLink { link } => self.follow_link(&link)?,
            Action::ApplySettings { pairs, pinned } => self.apply_settings(pairs, pinned)?,
            Action::SetGame { pairs } => {
                let mut draft = match self.experiment().environment_id() {
                    EnvironmentId::MountainCar => link::parse_builder("")?,
                    _ => ExperimentBuilder::from_experiment(self.experiment()),
                };
                pairs.into_iter().try_for_each(|(key, value)| draft.set(&key, &value.into()))?;
                self.navigate(&draft)?;
            }
            Action::SetUp { link } => self.set_up(&link, false)?,
            Action::Launch { link, live } => {
                self.set_up(&link, !live)?;
                self.train();
            }
            Action::SetPace { pace } => trainer.set_pace(pace),
            Action::SetWorkers { count } => trainer.set_workers(count),

            Action::Watch { player } => stage.start_watching(&trainer.study, &player),
            Action::WatchRun { run } => stage.watch_run(&trainer.study, Pick { run, point: None }),
            Action::WatchSnapshot { snapshot } => stage.watch_snapshot(&trainer.study, snapshot),
            Action::ToggleBeside => stage.toggle_beside(),
            Action::NextGame => stage.next_game(),
            Action::Step => stage.step(),
            Action::GoTo { stop } => stage.go_to(stop, false),
            Action::Plot { lane, axis, feature } => {
                stage.plot(&lane, axis, Feature::from_name(&feature)?)
            }
            Action::CloseOpened => {
                stage.close_opened(&trainer.study);
                trainer.measure(Outsider::Opened, None);
                (self.opened_id, self.has_news) = (None, true);
            }

            Action::TogglePlay if stage.is_playing() => stage.watch_first(&trainer.study),
            Action::TogglePlay => {
                let game = self
                    .attempts
                    .get_next_episode_index(trainer.study.experiment().first_config().seed);
                stage.play(&trainer.study, game, "");
            }
            Action::Steer { direction } => {
                stage.steer(&trainer.study, Direction::from_name(&direction)?)
            }
            Action::Race { player } => {
                let game = stage.watch.game_index + u32::from(stage.watch.play.is_over());
                stage.play(&trainer.study, game, &player);
            }
            Action::LearnFromAttempts => {
                self.navigate(
                    &self
                        .attempts
                        .build_imitation_experiment(self.experiment().first_config().seed)?,
                )?;
                self.stage.watch_learner(&self.trainer.study, "1");
                self.train();
            }
            Action::ClearAttempts => self.change_attempts(HumanEpisodes::clear),
            Action::MergeAttempts { text } => self.change_attempts(|all| all.merge(&text)),
            Action::LoadAttempts { text } => {
                self.attempts = HumanEpisodes::read(&text, self.attempts.environment());
                self.revision += 1;
            }

            Action::FillGallery { pretrained } => {
                self.gallery.fill(&pretrained, stage.downloadable(), trainer)?
            }
            Action::TestOnMazes { exhibit } => {
                self.gallery.test_on_mazes(exhibit, trainer);
                self.revision += 1;
            }
            Action::WatchExhibit { exhibit, maze } => {
                let (file, is_pretrained) = self.gallery.placed(exhibit, maze)?;
                self.open_controller(
                    file,
                    if is_pretrained { "Pretrained" } else { OPENED_TITLE },
                    None,
                );
            }

            Action::BeginMarking { seed, pretrained } => {
                for text in pretrained {
                    let ControllerFile { controller, run_config: experiment, .. } =
                        ControllerFile::read(&text)?;
                    experiment.inspect(|settings| {
                        homework.gallery.insert(settings.preset.name, &controller)
                    });
                }
                homework
                    .begin(seed, trainer.study.experiment().first_config().environment_config());
            }
            Action::ConfigureMarking { game, seed, games } => {
                let (task, world) = (EnvironmentId::from_name(&game)?, homework.config.environment);
                let world =
                    if task == world.id() { world } else { EnvironmentConfig::new(task, &[])? };
                homework.configure(GradingConfig::parse(world, &seed, &games)?, trainer);
            }
            Action::SetMarkingRules { pairs } => {
                let changes: Vec<_> =
                    pairs.into_iter().map(|(key, value)| (key, value.into())).collect();
                let world = EnvironmentConfig::new(homework.config.environment.id(), &changes)?;
                homework
                    .configure(GradingConfig { environment: world, ..homework.config }, trainer);
            }
            Action::WatchSubmission { id } => {
                let file = homework.get_playable_file(id);
                file.into_iter().for_each(|file| self.open_controller(file, OPENED_TITLE, None));
            }
            Action::RemoveSubmission { id } => homework.remove(id, trainer),
            Action::ClearSubmissions => homework.clear(trainer),

            Action::KeepController => {
                let entry = stage.downloadable().map(Entry::of_controller);
                self.commands.extend(entry.map(|entry| Command::Save { entry, runs: Vec::new() }));
            }
            Action::Restore { entry, runs } => self.restore(entry, &runs)?,
            Action::MergeStored { entry, runs } => self.merge_stored(&entry, &runs)?,
            Action::RenameEntry { id, name } => self.rename_entry(id, new_name(&name)?),
            Action::Forget { id } => {
                trainer.is_kept &= id != self.id;
                if id == homework.id {
                    homework.discard(trainer);
                }
            }
            Action::UndoForget { id } if id == self.id => trainer.keep(),
            Action::UndoForget { .. } => {}
            Action::SaveFinished => {
                self.pending_save_count = self.pending_save_count.saturating_sub(1);
                trainer.is_saving_result &= self.pending_save_count > 0;
            }

            Action::Answer { ticket, answer } => {
                let news = trainer.receive(ticket, &answer)?;
                self.has_news |= news.is_some();
                match news {
                    Some(News::Score(Outsider::Opened, score)) => stage.score_opened(score),
                    Some(News::Score(Outsider::Baseline(rule), score)) => {
                        self.baselines.push((rule, score))
                    }
                    Some(News::Score(Outsider::Exhibit(trial), score)) => {
                        self.gallery.note(trial, score)
                    }
                    Some(News::Score(Outsider::Submission(index), score)) => {
                        homework.record_score(index, score)
                    }
                    Some(News::Run) | None => {}
                }
            }
            Action::WorkerCrashed { worker, message } => trainer.lose_worker(worker, &message),
            Action::Tick => {}
            Action::SaveNow => {
                trainer.save();
                self.save_marking(true);
            }
        }
        Ok(())
    }
}
