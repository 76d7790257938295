//! A class's controller files, all measured on the teacher's games.

use super::library::{Entry, EntryKind};
use super::work::errands::{Errand, Outsider};
use super::work::trainer::Trainer;
use crate::error::create_error;
use paclab_core::formatting::{format_count, format_game_count, format_integer};
use paclab_core::{AnyPolicy, EnvironmentConfig, EnvironmentId, EvaluationSummary, Result};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::grading_file;
use paclab_lab::formats::grading_file::{GradedFile, GradingConfig};
use paclab_lab::formats::submissions::SubmittedFile;
use paclab_lab::leaderboard::{GalleryIndex, LeaderboardEntry, Submission, find_other_environment};
use std::collections::BTreeMap;

const MAX_FILES: usize = 1_000;

#[derive(Debug)]
struct Row {
    file: GradedFile,
    /// Or why the file cannot play the teacher's game.
    entrant: Result<LeaderboardEntry>,
}

#[derive(Debug)]
pub struct Homework {
    /// The library's; empty until the marking is begun or restored.
    pub id: String,
    pub config: GradingConfig,
    pub gallery: GalleryIndex,
    /// By an id that is never reused.
    rows: BTreeMap<usize, Row>,
    next_row_id: usize,
    has_unsaved_changes: bool,
    has_unsaved_scores: bool,
}

impl Default for Homework {
    fn default() -> Self {
        let config =
            GradingConfig { environment: EnvironmentConfig::default(), seed: 1, games: 200 };
        let (id, gallery, rows) = Default::default();
        Self {
            id,
            config,
            gallery,
            rows,
            next_row_id: 0,
            has_unsaved_changes: false,
            has_unsaved_scores: false,
        }
    }
}

impl Homework {
    /// A new marking takes `random_seed`, and one with no files takes the `world` on show.
    pub fn begin(&mut self, random_seed: u32, world: EnvironmentConfig) {
        if self.id.is_empty() {
            (self.id, self.config.seed) = (format!("marking-{random_seed}"), random_seed);
        }
        if self.rows.is_empty() {
            self.config.environment = world;
        }
    }

    /// A file replaces the row that has its path. Returns the paths of the rows whose contents changed.
    pub fn add(&mut self, files: Vec<SubmittedFile>, trainer: &mut Trainer) -> Result<Vec<String>> {
        let row_ids: BTreeMap<_, _> =
            self.rows.iter().map(|(&id, row)| (row.file.path.clone(), id)).collect();
        let mut path_counts = BTreeMap::new();
        let files = files.into_iter().map(|SubmittedFile { path, controller, .. }| {
            // Files that are given together are different students', whatever they are called.
            let count =
                *path_counts.entry(path.clone()).and_modify(|count| *count += 1).or_insert(1);
            let path = if count == 1 { path } else { format!("{path} ({count})") };
            GradedFile { path, controller, score: None }
        });
        let files: Vec<_> = files.collect();
        let row_count =
            self.rows.len() + files.iter().filter(|file| !row_ids.contains_key(&file.path)).count();
        if files.is_empty() {
            return Err(create_error("no controller file was found"));
        } else if row_count > MAX_FILES {
            let [limit, row_count] =
                [MAX_FILES, row_count].map(|count| format_integer(count as f64));
            return Err(create_error(format!(
                "a leaderboard takes up to {limit} files, not {row_count}"
            )));
        }
        let mut changed_paths = Vec::new();
        for file in files {
            match row_ids.get(&file.path) {
                Some(id) if self.rows[id].file.controller == file.controller => {}
                Some(&id) => {
                    changed_paths.push(file.path.clone());
                    self.set_row(id, file, trainer);
                }
                None => self.set_row(self.next_row_id, file, trainer),
            }
        }
        Ok(changed_paths)
    }

    /// A change has all measured again.
    pub fn configure(&mut self, config: GradingConfig, trainer: &mut Trainer) {
        if std::mem::replace(&mut self.config, config) != config {
            self.has_unsaved_changes = true;
            for (id, row) in std::mem::take(&mut self.rows) {
                self.set_row(id, GradedFile { score: None, ..row.file }, trainer);
            }
        }
    }

    pub fn remove(&mut self, row_id: usize, trainer: &mut Trainer) {
        trainer.measure(Outsider::Submission(row_id), None);
        self.has_unsaved_changes |= self.rows.remove(&row_id).is_some();
    }

    pub fn clear(&mut self, trainer: &mut Trainer) {
        self.list_row_ids().into_iter().for_each(|row_id| self.remove(row_id, trainer));
    }

    /// For a marking that has been deleted from the library.
    pub fn discard(&mut self, trainer: &mut Trainer) {
        self.clear(trainer);
        (self.id, self.has_unsaved_changes, self.has_unsaved_scores) = Default::default();
    }

    pub fn restore(&mut self, entry: Entry, trainer: &mut Trainer) -> Result<()> {
        let (config, files) = grading_file::read(&entry.text)?;
        if config != self.config || !files.iter().eq(self.rows.values().map(|row| &row.file)) {
            self.clear(trainer);
            self.config = config;
            files.into_iter().for_each(|file| self.set_row(self.next_row_id, file, trainer));
        }
        (self.id, self.has_unsaved_changes) = (entry.id, false);
        Ok(())
    }

    /// Returns the entry to save, if one is due. Scores wait for the last one unless `is_forced`.
    pub fn take_unsaved_entry(&mut self, is_forced: bool) -> Option<Entry> {
        let is_measured =
            || self.rows.values().all(|row| row.entrant.is_err() || row.file.score.is_some());
        let is_due =
            self.has_unsaved_changes || (self.has_unsaved_scores && (is_forced || is_measured()));
        is_due.then(|| {
            (self.has_unsaved_changes, self.has_unsaved_scores) = (false, false);
            let GradingConfig { environment: world, games, .. } = self.config;
            Entry {
                id: self.id.clone(),
                kind: EntryKind::Marking,
                title: "Homework".into(),
                name: None,
                detail: format!(
                    "{}, {} each on {}",
                    format_count(self.rows.len() as f64, "file"),
                    format_game_count(games),
                    world.describe()
                ),
                progress: 1.0,
                text: grading_file::write(self.config, self.rows.values().map(|row| &row.file)),
            }
        })
    }

    fn set_row(&mut self, row_id: usize, file: GradedFile, trainer: &mut Trainer) {
        let GradingConfig { environment: world, seed, games } = self.config;
        let entrant = file.controller.clone().and_then(|own| {
            LeaderboardEntry::new(
                &own.name,
                &AnyPolicy::Controller(own.controller),
                own.environment,
                world,
            )
        });
        let needs_score = file.score.is_none();
        self.rows.insert(row_id, Row { file, entrant });
        let unscored = self.get_playable_file(row_id).filter(|_| needs_score);
        let request = unscored.map(|file| Errand::of_file_on(&file, seed, games));
        trainer.measure(Outsider::Submission(row_id), request);
        (self.next_row_id, self.has_unsaved_changes) = (self.next_row_id.max(row_id + 1), true);
    }

    /// A row's file in the teacher's world, if it can play there.
    pub fn get_playable_file(&self, row_id: usize) -> Option<ControllerFile> {
        let row = self.rows.get(&row_id).filter(|row| row.entrant.is_ok())?;
        Some(ControllerFile {
            environment: self.config.environment,
            ..row.file.controller.clone().ok()?
        })
    }

    /// Only a score over all the games is ranked.
    pub fn record_score(&mut self, row_id: usize, score: EvaluationSummary) {
        if let Some(row) = self.rows.get_mut(&row_id).filter(|_| score.games == self.config.games) {
            (row.file.score, self.has_unsaved_scores) = (Some(score), true);
        }
    }

    /// In the order of `list_submissions`.
    pub fn list_row_ids(&self) -> Vec<usize> {
        self.rows.keys().copied().collect()
    }

    pub fn list_submissions(&self) -> Vec<Submission> {
        let convert_row = |Row { file, entrant }: &Row| Submission {
            source: file.path.clone(),
            entry: entrant.clone().map(|entrant| LeaderboardEntry { score: file.score, ..entrant }),
        };
        self.rows.values().map(convert_row).collect()
    }

    /// The game that most files were made for, of those that are not the teacher's.
    pub fn find_other_task(&self) -> Option<EnvironmentId> {
        let tasks = self
            .rows
            .values()
            .filter_map(|row| Some(row.file.controller.as_ref().ok()?.environment.id()));
        find_other_environment(tasks, self.config.environment.id())
    }
}
