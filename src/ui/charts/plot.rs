//! What a chart of learning curves shows, apart from how it is drawn.

use super::training_axis::TrainingAxis;
use crate::app::App;
use crate::stage::lane::OPENED;
use crate::theme::Hue;
use paclab_core::environments::Baseline;
use paclab_core::formatting::{format_fixed, format_game_count, format_integer};
use paclab_core::math::sort_by_score;
use paclab_core::{EnvironmentConfig, EnvironmentId, EvaluationSummary};
use paclab_lab::experiments::{MeanPoint, Study, compute_mean_curve};
use paclab_lab::figures::ChartType;
use paclab_lab::training::CurvePoint;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// For Ms. Pac-Man the score axis never ends below this, so it holds still as a usual run goes on.
/// Many runs soon set the scale themselves.
const LEAST_TOP: [f64; 2] = [5_000.0, 4_000.0];
/// Just over the one-ghost game's highest score in any arcade maze.
pub const ONE_GHOST_TOP: f64 = 2_500.0;

/// Along the training axis, and the score.
pub type Spot = (f64, f64);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Axes {
    pub log_scale: bool,
    /// Training is counted in seconds, not games.
    pub seconds: bool,
    /// In the one-ghost game: a histogram of one run's scores, in place of the curves.
    pub spread: bool,
    /// In a factorial figure: its effects, in place of the curves.
    pub effects: bool,
    /// Single runs are left out, until a lesson reveals them.
    #[serde(default)]
    pub means_only: bool,
}

/// A score that does not change with training.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    pub name: &'static str,
    pub score: f64,
    pub hue: Hue,
}

#[derive(Debug, Clone)]
pub struct Plot {
    pub axes: Axes,
    /// The one whose spread of scores or whose weights are drawn.
    pub run: usize,
    pub task: EnvironmentId,
    pub training: TrainingAxis,
    pub scores: Range<f64>,
    pub series: Vec<Series>,
    /// By run.
    pub runs: Vec<Vec<Spot>>,
    pub has_many_runs: bool,
    /// Lowest first.
    pub levels: Vec<Level>,
    /// A person's scores, each by the games that they had played before it.
    pub attempts: Vec<Spot>,
}

/// One condition's lines.
#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    pub label: String,
    pub hue: Hue,
    pub points: Vec<MeanPoint>,
    pub mean: Vec<Spot>,
    /// Along the top of the 95% interval, and back along its bottom.
    pub band: Vec<Spot>,
    /// Evolution's best of population; empty for TD.
    pub lucky: Vec<Spot>,
}

impl Level {
    pub fn of_baseline(&(baseline, score): &(Baseline, EvaluationSummary)) -> Self {
        Self { name: baseline.name, score: score.mean, hue: Hue::Plain }
    }

    fn all(app: &App) -> Vec<Self> {
        // A score from another world does not belong on this chart.
        let opened = app
            .stage
            .lane(OPENED)
            .filter(|l| Some(l.file.environment) == app.experiment().environment());
        let opened = opened.and_then(|lane| {
            Some(Self { name: OPENED, score: lane.outcome.clone()?.ok()?.mean, hue: lane.hue })
        });
        app.baselines.iter().map(Self::of_baseline).chain(opened).collect()
    }
}

impl Axes {
    pub fn of(picture: ChartType) -> Self {
        let (log_scale, spread) =
            (picture == ChartType::LogCurves, picture == ChartType::Histogram);
        Self {
            log_scale,
            spread,
            effects: matches!(picture, ChartType::Effects(_)),
            ..Self::default()
        }
    }

    fn along(self, games: u32, seconds: f64) -> f64 {
        if self.seconds { seconds } else { games.into() }
    }

    pub fn spot(self, point: &CurvePoint) -> Spot {
        (self.along(point.episode_count, point.seconds), point.evaluation.mean)
    }

    pub fn title(self) -> String {
        let what = if self.seconds { "Seconds of training" } else { "Training games played" };
        format!("{what}{}", if self.log_scale { " (log scale)" } else { "" })
    }

    pub fn tick(self, along: f64) -> String {
        if self.seconds { ((along * 1e3).round() / 1e3).to_string() } else { format_integer(along) }
    }

    pub fn moment(self, games: u32, seconds: f64) -> String {
        let time = self.seconds.then(|| format!(", {} s", format_fixed(seconds as f32, 3)));
        format_game_count(games) + &time.unwrap_or_default()
    }
}

impl Series {
    fn of(study: &Study, condition: usize, axes: Axes) -> Self {
        let experiment = study.experiment();
        let (points, settings) = (
            compute_mean_curve(study.get_condition_records(condition)),
            &experiment.conditions()[condition].config,
        );
        let along = |point: &MeanPoint| axes.along(point.episode_count, point.seconds);
        let line = |score: fn(&MeanPoint) -> f64| points.iter().map(move |p| (along(p), score(p)));
        let evolved = points
            .iter()
            .filter(|p| p.episode_count > 0 && settings.is_evolving_at(p.episode_count - 1));
        Self {
            label: experiment.labels()[condition].clone(),
            hue: Hue::of_condition(experiment, condition),
            mean: line(|point| point.mean).collect(),
            band: line(|point| point.ci95[1]).chain(line(|point| point.ci95[0]).rev()).collect(),
            lucky: evolved
                .filter_map(|point| Some((along(point), point.training_score?)))
                .collect(),
            points,
        }
    }
}

impl Plot {
    pub fn of_app(app: &App, axes: Axes) -> Self {
        // A person's time is not a machine's, and another world's scores are not this one's.
        let belongs =
            !axes.seconds && Some(app.attempts.environment()) == app.experiment().environment();
        let scores = app.attempts.episodes().iter().map(|attempt| attempt.result.score.into());
        let attempts = (0..).map(f64::from).zip(scores).filter(|_| belongs).collect();
        Self {
            run: app.watched_run().unwrap_or(0),
            ..Self::with_attempts(app.study(), Level::all(app), attempts, axes)
        }
    }

    pub fn of(study: &Study, levels: Vec<Level>, axes: Axes) -> Self {
        Self::with_attempts(study, levels, Vec::new(), axes)
    }

    fn with_attempts(study: &Study, levels: Vec<Level>, attempts: Vec<Spot>, axes: Axes) -> Self {
        let experiment = study.experiment();
        let conditions = experiment.conditions();
        let series: Vec<_> = (0..conditions.len()).map(|c| Series::of(study, c, axes)).collect();
        let spots = |points: &[CurvePoint]| points.iter().map(|point| axes.spot(point)).collect();
        let runs: Vec<Vec<_>> =
            study.records().iter().map(|record| spots(&record.points)).collect();
        let lowness: Vec<_> = levels.iter().map(|level| -level.score).collect();
        let levels: Vec<_> = sort_by_score(levels, &lowness).collect();

        // The band of the first few runs can be huge, so it is cut off and does not set the scale.
        let has_many_runs = experiment.runs_per_condition() > 1;
        let bands = series.iter().flat_map(|series| &series.band).filter(|_| !has_many_runs);
        let spots = runs.iter().flatten().chain(series.iter().flat_map(|s| &s.lucky)).chain(bands);
        let highest =
            spots.chain(&attempts).map(|spot| spot.1).chain(levels.iter().map(|level| level.score));
        let highest = highest.fold(0.0, f64::max) * 1.02;
        let top = |step: f64| (highest / step).ceil() * step;
        let step_cap =
            conditions.iter().map(|condition| match condition.config.environment_config() {
                EnvironmentConfig::MountainCar(config) => config.step_cap,
                _ => 0,
            });
        let step_cap = step_cap.max().unwrap_or(0);
        let unit = if axes.seconds { 0.001 } else { 1.0 };
        let longest = runs.iter().flatten().map(|spot| spot.0).fold(10.0 * unit, f64::max);
        let last = axes
            .along(experiment.first_config().episode_limit, longest)
            .max(attempts.len() as f64 - 1.0);
        Self {
            training: TrainingAxis { last, unit, log_scale: axes.log_scale },
            scores: match experiment.environment_id() {
                EnvironmentId::MsPacman => {
                    0.0..top(1_000.0).max(LEAST_TOP[usize::from(has_many_runs)])
                }
                EnvironmentId::OneGhost => {
                    0.0..top(500.0).min(ONE_GHOST_TOP.max(highest / 1.02)).max(1_000.0)
                }
                EnvironmentId::MountainCar => -f64::from(step_cap)..0.0,
            },
            task: experiment.environment_id(),
            axes,
            run: 0,
            series,
            runs: if axes.means_only { vec![Vec::new(); runs.len()] } else { runs },
            has_many_runs,
            levels,
            attempts,
        }
    }
}

/// What the lines and bands of a study's chart mean.
pub fn caption(study: &Study) -> String {
    let (experiment, runs) = (study.experiment(), study.experiment().runs_per_condition());
    let counts =
        experiment.conditions().iter().map(|c| experiment.schedule().get_episode_count(&c.config));
    let (most, fewest) = (counts.clone().max().unwrap_or(0), counts.min().unwrap_or(0));
    let costly = (fewest < most).then(|| format!(" or, with features that look ahead, {fewest}"));
    let games = format!("{most}{}", costly.unwrap_or_default());
    if runs == 1 {
        return format!(
            "Each point is the mean of {games} fresh games that training never saw; bands and ± are \
             95% intervals."
        );
    }
    let arrived =
        if study.count_unfinished_runs() > 0 { "the runs so far" } else { &format!("{runs} runs") };
    format!(
        "Lines: the mean of {arrived}. Bands: its 95% interval. Grey: single runs, {games} \
         fresh games a point."
    )
}
