//! One controller on show: a run of some condition, an opened file, or one kept for comparison.

use crate::board::policy::has_many_features;
use crate::surfaces::plane::{Pair, Plane};
use crate::surfaces::surface::Surface;
use crate::surfaces::visits::Visits;
use crate::theme::Hue;
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::formatting::format_game_count;
use paclab_core::{Controller, EvaluationSet, EvaluationSummary};
use paclab_lab::experiments::Study;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::training::CurvePoint;
use std::cell::OnceCell;

pub const OPENED: &str = "opened";
pub const BESIDE: &str = "beside";

/// Ticks of test play that mark the visited places: at a passing checkpoint, and otherwise.
const SURVEY_TICKS: [u32; 2] = [3_000, 40_000];
/// Features that look ahead cost several times more, and the page must not stall.
const MOST_COSTLY_TICKS: u32 = 12_000;

/// A surface takes some milliseconds to make, so it is not made until it is looked at.
#[derive(Debug, Clone)]
struct Survey {
    plane: Plane,
    /// Those before it; none if there has been no survey of this run.
    earlier: Option<Visits>,
    games: EvaluationSet,
    ticks: u32,
    surface: OnceCell<Surface>,
}

impl Survey {
    fn plan(
        controller: &Controller,
        pair: Option<Pair>,
        earlier: Option<Visits>,
        games: EvaluationSet,
        ticks: u32,
    ) -> Option<Self> {
        let plane = Plane::of(games.environment.id(), &controller.config, pair)?;
        let is_costly = controller.config.has_costly_features();
        let ticks = if is_costly { ticks.min(MOST_COSTLY_TICKS) } else { ticks };
        Some(Self { plane, earlier, games, ticks, surface: OnceCell::new() })
    }

    fn visits(&self) -> Option<Visits> {
        self.surface.get().map(|surface| &surface.visits).or(self.earlier.as_ref()).cloned()
    }
}

#[derive(Debug, Clone)]
pub struct Lane {
    pub key: String,
    pub title: String,
    pub hue: Hue,
    pub file: ControllerFile,
    /// None unless it follows a run of the study on show.
    pub pick: Option<Pick>,
    /// Which run it is, where there are several.
    pub run_name: Option<String>,
    /// The checkpoint on show; none for an opened file, or before the first.
    pub point: Option<CurvePoint>,
    /// The final score, or why there is none.
    pub outcome: Option<Result<EvaluationSummary, String>>,
    /// None in the one-ghost game, whose inputs are too many to draw.
    survey: Option<Survey>,
    /// Differs whenever the surface does.
    pub revision: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pick {
    pub run: usize,
    /// A point of its curve; none to follow the latest.
    pub point: Option<usize>,
}

impl Pick {
    /// Its place among the run's snapshots, which may have been thinned since it was picked.
    pub fn snapshot(self, study: &Study) -> Option<usize> {
        let snapshots = &study.records()[self.run].snapshots;
        snapshots
            .iter()
            .rposition(|snapshot| self.point.is_none_or(|point| snapshot.point_index <= point))
    }

    /// The checkpoint and the outcome that a lane with this pick shows.
    pub fn shows(
        self,
        study: &Study,
    ) -> (Option<CurvePoint>, Option<Result<EvaluationSummary, String>>) {
        let record = &study.records()[self.run];
        let point =
            self.snapshot(study).map(|index| record.points[record.snapshots[index].point_index]);
        (point, record.progress.outcome.clone().filter(|_| self.point.is_none()))
    }
}

impl Lane {
    /// Visited places add up while a lane stays with one run, so pass its `earlier` self.
    pub fn of_run(study: &Study, pick: Pick, earlier: Option<&Self>, revision: u32) -> Self {
        let experiment = study.experiment();
        let ((condition, place), settings) =
            (experiment.locate_run(pick.run), experiment.get_run_config(pick.run));
        let (point, outcome) = pick.shows(study);
        let controller = match pick.snapshot(study) {
            Some(index) => {
                study.get_controller(pick.run, &study.records()[pick.run].snapshots[index])
            }
            None => settings.create_controller(settings.initialize_model(0)),
        };
        let games = point.map_or(0, |point| point.episode_count);
        let pair = earlier.and_then(Self::pair);
        let earlier = earlier.filter(|lane| lane.pick.is_some_and(|old| old.run == pick.run));
        let visits = earlier.and_then(|lane| lane.survey.as_ref()?.visits());
        let is_passing = visits.is_some() && outcome.is_none();
        let ticks = point.map_or(0, |_| SURVEY_TICKS[usize::from(!is_passing)]);
        let fresh =
            EvaluationSet::for_checkpoint(settings.environment_config(), settings.seed, games, 0);
        let is_distinct = experiment.has_distinct_presets();
        Self {
            key: if is_distinct {
                settings.preset.name.into()
            } else {
                (condition + 1).to_string()
            },
            title: experiment.labels()[condition].clone(),
            hue: Hue::of_condition(experiment, condition),
            survey: Survey::plan(&controller, pair, visits, fresh, ticks),
            file: ControllerFile::from_checkpoint(&settings, games, controller),
            pick: Some(pick),
            run_name: (experiment.runs_per_condition() > 1).then(|| format!("run {}", place + 1)),
            point,
            outcome,
            revision,
        }
    }

    pub fn opened(file: ControllerFile, title: &str, revision: u32) -> Self {
        let fresh = EvaluationSet::standard(file.environment);
        Self {
            key: OPENED.into(),
            title: title.into(),
            hue: Hue::Opened,
            survey: Survey::plan(&file.controller, None, None, fresh, SURVEY_TICKS[1]),
            file,
            pick: None,
            run_name: None,
            point: None,
            outcome: None,
            revision,
        }
    }

    /// A copy that stays as this one is now.
    pub fn set_beside(&self) -> Self {
        Self { key: BESIDE.into(), pick: None, ..self.clone() }
    }

    pub fn surface(&self) -> Option<&Surface> {
        let Survey { plane, earlier, games, ticks, surface } = self.survey.as_ref()?;
        let visits = || earlier.clone().unwrap_or_default();
        Some(
            surface.get_or_init(|| {
                Surface::surveyed(self.controller(), *plane, visits(), games, *ticks)
            }),
        )
    }

    pub fn pair(&self) -> Option<Pair> {
        self.survey.as_ref()?.plane.pair
    }

    /// Puts a `feature` on one `axis` of its surface. If it was on the other, the two change places.
    pub fn plot(&mut self, axis: usize, feature: Feature, revision: u32) {
        let Some(mut pair) = self.pair().filter(|_| axis < 2) else { return };
        if pair[1 - axis] == feature {
            pair.reverse();
        }
        pair[axis] = feature;
        let ticks = if self.has_learned() { SURVEY_TICKS[1] } else { 0 };
        let fresh = EvaluationSet::standard(self.file.environment);
        self.survey = Survey::plan(self.controller(), Some(pair), None, fresh, ticks);
        self.revision = revision;
    }

    /// Four matrices, or a surface with its bars, take the room of three surfaces.
    pub fn is_wide(&self) -> bool {
        self.survey.is_none() || has_many_features(self.controller())
    }

    pub fn is_file(&self) -> bool {
        self.hue == Hue::Opened
    }

    pub fn controller(&self) -> &Controller {
        &self.file.controller
    }

    pub fn has_learned(&self) -> bool {
        self.is_file() || self.point.is_some_and(|point| point.episode_count > 0)
    }

    /// Who it is, and how far it had come.
    pub fn description(&self) -> String {
        let run = self.run_name.as_ref().map(|name| format!(", {name},")).unwrap_or_default();
        match self.point.map_or(0, |point| point.episode_count) {
            _ if self.is_file() => format!("The {} controller", self.title.to_ascii_lowercase()),
            0 => format!("{}{} untrained", self.title, if run.is_empty() { "," } else { &run }),
            games => format!("{}{run} after {}", self.title, format_game_count(games)),
        }
    }
}
