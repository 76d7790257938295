//! The pretrained controllers and the one on show, each with its scores in its own maze and in
//! others. No score is stored: all are measured here, on the standard fresh games.

use super::work::errands::{Errand, Outsider};
use super::work::trainer::Trainer;
use crate::error::create_error;
use paclab_core::formatting::{format_game_count, format_percent};
use paclab_core::maze::MazeId;
use paclab_core::{EnvironmentConfig, EvaluationSet, EvaluationSummary, Result};
use paclab_lab::formats::controller_file::ControllerFile;
use serde::Serialize;

#[derive(Debug, Default)]
pub struct Gallery {
    exhibits: Vec<Exhibit>,
    trials: Vec<Trial>,
}

#[derive(Debug)]
struct Exhibit {
    file: ControllerFile,
    is_pretrained: bool,
}

/// One controller in one world, measured or waiting to be.
#[derive(Debug)]
struct Trial {
    file: ControllerFile,
    /// Over its games so far.
    score: Option<EvaluationSummary>,
}

impl Exhibit {
    /// In its own world, or in the Ms. Pac-Man maze with that place.
    fn placed(&self, maze: Option<usize>) -> Option<ControllerFile> {
        let world = match maze {
            None => self.file.environment,
            Some(maze) => self.file.environment.with_maze(*MazeId::MS_PACMAN.get(maze)?)?,
        };
        Some(ControllerFile { environment: world, ..self.file.clone() })
    }
}

impl Gallery {
    /// The controller `on_show` comes first, unless it is one of the `pretrained`.
    pub fn fill(
        &mut self,
        pretrained: &[String],
        on_show: Option<&ControllerFile>,
        trainer: &mut Trainer,
    ) -> Result<()> {
        let files = pretrained.iter().map(|text| ControllerFile::read(text));
        let files = files.collect::<Result<Vec<_>>>()?;
        let is_new = |own: &&ControllerFile| {
            files.iter().all(|file| (&file.name, &file.controller) != (&own.name, &own.controller))
        };
        let own =
            on_show.filter(is_new).map(|file| Exhibit { file: file.clone(), is_pretrained: false });
        let pretrained = files.into_iter().map(|file| Exhibit { file, is_pretrained: true });
        self.exhibits = own.into_iter().chain(pretrained).collect();

        let files: Vec<_> = self.exhibits.iter().map(|exhibit| exhibit.file.clone()).collect();
        files.into_iter().for_each(|file| self.measure(file, trainer));
        Ok(())
    }

    pub fn test_on_mazes(&mut self, exhibit: usize, trainer: &mut Trainer) {
        for maze in 0..MazeId::MS_PACMAN.len() {
            if let Ok((file, _)) = self.placed(exhibit, Some(maze)) {
                self.measure(file, trainer);
            }
        }
    }

    /// An exhibit's file, in its own world or in one of the four mazes, and whether it is pretrained.
    pub fn placed(&self, exhibit: usize, maze: Option<usize>) -> Result<(ControllerFile, bool)> {
        let exhibit = self.exhibits.get(exhibit);
        let placed =
            exhibit.and_then(|exhibit| Some((exhibit.placed(maze)?, exhibit.is_pretrained)));
        placed.ok_or_else(|| create_error("the gallery has no such controller"))
    }

    fn measure(&mut self, file: ControllerFile, trainer: &mut Trainer) {
        if self.trial(&file).is_none() {
            trainer.measure(Outsider::Exhibit(self.trials.len()), Some(Errand::of_file(&file)));
            self.trials.push(Trial { file, score: None });
        }
    }

    pub fn note(&mut self, trial: usize, score: EvaluationSummary) {
        self.trials[trial].score = Some(score);
    }

    fn trial(&self, file: &ControllerFile) -> Option<&Trial> {
        let is_same = |own: &ControllerFile| {
            (own.environment, &own.controller) == (file.environment, &file.controller)
        };
        self.trials.iter().find(|trial| is_same(&trial.file))
    }

    pub fn final_score(&self, file: &ControllerFile) -> Option<EvaluationSummary> {
        self.trial(file)?.score.filter(|score| score.games == EvaluationSet::DEFAULT_COUNT)
    }

    pub fn text(&self) -> Vec<ExhibitText> {
        self.exhibits.iter().map(|exhibit| self.exhibit_text(exhibit)).collect()
    }

    fn exhibit_text(&self, exhibit: &Exhibit) -> ExhibitText {
        let Exhibit { file, is_pretrained } = exhibit;
        let (task, own) = (file.environment.id(), self.trial(file).and_then(|trial| trial.score));
        let peers = self.trials.iter().filter(|trial| trial.file.environment.id() == task);
        let best = peers.filter_map(|trial| Some(trial.score?.mean)).fold(0.0, f64::max);
        let cell = |trial: &Trial| ScoreText {
            place: trial.file.environment.name(),
            score: trial.score.map(|score| score.to_string()),
            so_far: trial
                .score
                .filter(|_| self.final_score(&trial.file).is_none())
                .map(|score| format_game_count(score.games)),
            length: trial.score.filter(|_| best > 0.0).map_or(0.0, |score| score.mean / best),
            kept: match trial.score.zip(own.filter(|own| own.mean > 0.0)) {
                _ if trial.file.environment == file.environment => "its own maze".into(),
                Some((score, own)) => format!("{} of that", format_percent(score.mean / own.mean)),
                None => String::new(),
            },
        };
        let mazes =
            (0..MazeId::MS_PACMAN.len()).map(|maze| self.trial(&exhibit.placed(Some(maze))?));
        let trained = file.run_config.as_ref().filter(|_| *is_pretrained);
        ExhibitText {
            group: if *is_pretrained { task.name() } else { "on-show" },
            title: trained.map_or(file.name.clone(), |settings| settings.preset.title.into()),
            about: trained.map_or_else(
                || file.environment.describe(),
                |settings| {
                    format!(
                        "Pretrained on {}. {}",
                        format_game_count(settings.episode_limit),
                        settings.preset.description
                    )
                },
            ),
            preset: trained.map(|settings| settings.preset.name),
            own: self.trial(file).map(cell),
            has_mazes: !matches!(file.environment, EnvironmentConfig::MountainCar(_)),
            mazes: mazes.map(|trial| trial.map(cell)).collect::<Option<_>>().unwrap_or_default(),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExhibitText {
    /// Its game's name, or "on-show".
    pub group: &'static str,
    pub title: String,
    pub about: String,
    pub preset: Option<&'static str>,
    pub own: Option<ScoreText>,
    pub has_mazes: bool,
    /// Empty until it is tested on them.
    pub mazes: Vec<ScoreText>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoreText {
    pub place: &'static str,
    /// None until its first games are played.
    pub score: Option<String>,
    /// The games behind it, until they are all played.
    pub so_far: Option<String>,
    /// As a share of the best in this game.
    pub length: f64,
    /// How it compares with the score in its own maze.
    pub kept: String,
}
