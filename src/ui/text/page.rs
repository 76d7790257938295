//! The words and numbers of the controls and the lanes.

use crate::app::App;
use crate::board::policy::{get_features, has_many_features};
use crate::board::tour::get_rationality;
use crate::stage::lane::{Lane, OPENED};
use crate::surfaces::surface::{self, Surface};
use crate::theme::{Theme, css};
use crate::work::trainer::{State, Trainer};
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::formatting::{
    format_duration, format_fixed, format_game_count, format_integer, format_percent,
};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageText {
    pub state: State,
    pub revision: u32,
    /// The library's entries to open again after a reload.
    pub kept: Vec<String>,
    pub task: &'static str,
    /// That of the watched board, which an opened file may have brought.
    pub board_task: &'static str,
    /// The experiment's maze and rules, unless they are an arcade game's.
    pub own_game: Option<String>,
    pub seed: u32,
    pub runs: u32,
    pub workers: usize,
    /// Training games played, and to be played, over all runs.
    pub games: f64,
    pub budget: f64,
    pub status: String,
    /// The name of the controller that a download would save.
    pub download: Option<String>,
    pub watched: String,
    /// Each one's name and description.
    pub baselines: Vec<(&'static str, &'static str)>,
    /// Every condition, then any opened file.
    pub players: Vec<PlayerText>,
    pub lanes: Vec<LaneText>,
    pub history: Option<HistoryText>,
    pub has_beside: bool,
    /// How many games the user has played in this world.
    pub attempts: usize,
    /// While the user plays.
    pub race: Option<RaceText>,
    pub colour_scale: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayerText {
    pub key: String,
    pub title: String,
    pub colour: String,
    pub is_dashed: bool,
    /// Its marker, as a CSS shape 12 pixels square.
    pub marker: String,
    pub is_opened: bool,
    pub evolves: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LaneText {
    pub key: String,
    pub title: String,
    pub colour: String,
    pub can_close: bool,
    pub has_failed: bool,
    pub score: String,
    /// What the score was measured on.
    pub basis: String,
    pub note: String,
    /// The values at the two ends of its colour scale.
    pub value_range: [String; 2],
    /// Where its surface can show any two: each feature's name and title, and the two on show.
    pub features: Vec<(&'static str, &'static str)>,
    pub pair: Vec<&'static str>,
    /// Empty until it has learned something.
    pub fingerprint: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RaceText {
    pub rival: String,
    /// Each one's key and title.
    pub rivals: Vec<(String, String)>,
}

/// The watched run, and the snapshots of it that the slider goes through.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HistoryText {
    pub run: usize,
    /// That of the same condition.
    pub first_run: usize,
    pub snapshot: usize,
    pub snapshots: usize,
    pub moment: String,
}

impl PageText {
    pub fn of(app: &App, theme: Theme) -> Self {
        let App { trainer, stage, .. } = app;
        let experiment = app.experiment();
        let player = |(index, lane): (usize, &Lane)| PlayerText {
            key: lane.key.clone(),
            title: lane.title.clone(),
            colour: css(theme.colour(lane.hue)),
            is_dashed: lane.hue.is_dashed(),
            marker: {
                let corners: Vec<_> =
                    lane.hue.marker().map(|(x, y)| format!("{}px {}px", x + 6, y + 6)).collect();
                format!("polygon({})", corners.join(","))
            },
            is_opened: lane.is_file(),
            evolves: experiment
                .conditions()
                .get(index)
                .is_some_and(|c| c.config.algorithm.population().is_some()),
        };
        let baselines = experiment.environment_id().spec().baselines.iter();
        let race = stage.is_playing().then(|| {
            let lanes = stage.rival_lanes(app.study()).map(|l| (l.key.clone(), l.title.clone()));
            let rules = baselines.clone().map(|rule| (rule.name.into(), rule.name.into()));
            RaceText { rival: stage.race.rival.clone(), rivals: lanes.chain(rules).collect() }
        });
        let kept = trainer.is_kept.then(|| app.id.clone());
        Self {
            state: trainer.get_visible_state(),
            revision: app.revision,
            kept: kept.into_iter().chain(app.opened_id.clone()).collect(),
            task: experiment.environment_id().name(),
            board_task: stage.watch.world.id().name(),
            own_game: experiment
                .environment()
                .filter(|w| w.describe_variant().is_some())
                .map(|w| w.describe()),
            seed: experiment.first_config().seed,
            runs: experiment.runs_per_condition(),
            workers: trainer.workers(),
            games: app.study().episode_count() as f64,
            budget: app.study().budget() as f64,
            status: status(trainer),
            download: stage.downloadable().map(|file| file.name.clone()),
            watched: stage.watched.clone(),
            baselines: baselines.map(|rule| (rule.name, rule.description)).collect(),
            players: stage.lanes().iter().enumerate().map(player).collect(),
            lanes: stage.shown().into_iter().map(|lane| LaneText::of(lane, theme)).collect(),
            history: HistoryText::of(app),
            has_beside: stage.beside.is_some(),
            attempts: app.attempts.episodes().len(),
            race,
            colour_scale: surface::css_gradient(),
        }
    }
}

fn status(trainer: &Trainer) -> String {
    let (study, experiment) = (&trainer.study, trainer.study.experiment());
    let (games, budget) = (study.episode_count() as f64, study.budget() as f64);
    let so_far = format!("{} of {}", format_integer(games), format_game_count(budget));
    let each = format_game_count(experiment.first_config().episode_limit);
    match trainer.state {
        _ if trainer.is_saving_result => "Trained; saving to the library".into(),
        State::Idle if games > 0.0 => format!("Ready: {} to go", format_game_count(budget - games)),
        State::Idle if experiment.run_count() == 1 => {
            format!("Ready: {} will play {}", experiment.labels()[0], format_game_count(budget))
        }
        State::Idle if experiment.runs_per_condition() == 1 => {
            format!("Ready: each learner will play {each}")
        }
        State::Idle => format!("Ready: {} runs of {each}", experiment.run_count()),
        State::Training => match trainer.seconds_left() {
            _ if games == budget => "Trained; playing the fresh games for the final score".into(),
            Some(seconds) => format!("{so_far}, about {} left", format_duration(seconds)),
            None => so_far,
        },
        State::Paused => format!("Paused at {so_far}"),
        State::Done if games < budget => format!("Stopped at {so_far}"),
        State::Done => {
            let moves = study.records().iter().map(|r| r.progress.tick_count as f64).sum::<f64>();
            let moves = if moves < 1e6 {
                format_integer(moves)
            } else {
                format!("{:.1} million", moves / 1e6)
            };
            // Time says nothing if some of the work was done in an earlier sitting.
            let time = trainer.is_one_sitting.then(|| format!(" in {:.1} s", trainer.seconds));
            format!("{} and {moves} moves{}", format_game_count(games), time.unwrap_or_default())
        }
    }
}

impl LaneText {
    fn of(lane: &Lane, theme: Theme) -> Self {
        let measured = match &lane.outcome {
            Some(outcome) => outcome.as_ref().ok(),
            None => lane.point.as_ref().map(|point| &point.evaluation),
        };
        let basis = match (measured, &lane.outcome) {
            (Some(score), _) if score.time_outs > 0 => {
                format!(
                    "{} fresh games, {} timed out",
                    format_integer(score.games),
                    format_integer(score.time_outs)
                )
            }
            (Some(score), _) => format!("{} fresh games", format_integer(score.games)),
            (None, Some(_)) => "stopped".into(),
            (None, None) if lane.has_learned() => "measuring".into(),
            (None, None) => "untrained".into(),
        };
        // A condition's title has this label already.
        let label = lane.file.environment.describe_variant().filter(|_| lane.is_file());
        let basis = basis + &label.map(|label| format!(", {label}")).unwrap_or_default();
        let value_range = lane.surface().map(|Surface { coloured: [low, high], .. }| {
            let decimals = (1.5 - libm::log10f(high - low).max(-4.0)) as usize;
            [*low, *high].map(|value| format_fixed(value, decimals * usize::from(high > low)))
        });
        let features = get_features(&lane.controller().config)
            .filter(|_| has_many_features(lane.controller()));
        let fingerprint = lane.has_learned().then(|| lane.controller().model.compute_fingerprint());
        Self {
            key: lane.key.clone(),
            title: [&lane.title]
                .into_iter()
                .chain(&lane.run_name)
                .cloned()
                .collect::<Vec<_>>()
                .join(", "),
            colour: css(theme.colour(lane.hue)),
            can_close: lane.key == OPENED,
            has_failed: matches!(lane.outcome, Some(Err(_))),
            score: measured.map(ToString::to_string).unwrap_or_default(),
            basis,
            note: note(lane),
            value_range: value_range.unwrap_or_else(|| ["0", "largest"].map(String::from)),
            features: features.map(|feature| (feature.name(), feature.title())).collect(),
            pair: lane.pair().into_iter().flatten().map(Feature::name).collect(),
            fingerprint: fingerprint.unwrap_or_default(),
        }
    }
}

fn note(lane: &Lane) -> String {
    let trained = lane.file.run_config.as_ref();
    let evolved = trained.and_then(|config| config.get_population_at(config.episode_limit - 1));
    match (&lane.outcome, evolved.zip(lane.point.and_then(|point| point.training_score)), trained) {
        (Some(Err(message)), ..) => format!("It {message}."),
        _ if lane.is_file() => {
            format!("“{}” on {}", lane.file.name, lane.file.environment.describe())
        }
        (_, Some((shape, fitness)), _) => {
            format!(
                "Best of population: {} in {}",
                format_integer(fitness),
                format_game_count(shape.episodes_per_individual)
            )
        }
        (.., Some(settings)) => {
            let is_rational =
                get_rationality(&settings.get_phase_config(settings.episode_limit - 1)).is_some();
            let how = if is_rational { "basic rationality" } else { "TD learning" };
            let walls = lane.outcome.clone().and_then(Result::ok).and_then(|s| s.wall_share);
            let walls =
                walls.map(|share| format!("; {} of its moves hit a wall", format_percent(share)));
            format!(
                "After {} of {how}{}",
                format_game_count(settings.episode_limit),
                walls.unwrap_or_default()
            )
        }
        _ => "Before any training".into(),
    }
}

impl HistoryText {
    fn of(app: &App) -> Option<Self> {
        let lane = app.stage.lane(&app.stage.watched)?;
        let (pick, study) = (lane.pick?, app.study());
        Some(Self {
            run: pick.run,
            first_run: pick.run - study.experiment().locate_run(pick.run).1 as usize,
            snapshot: pick.snapshot(study).unwrap_or(0),
            snapshots: study.records()[pick.run].snapshots.len(),
            moment: format_game_count(lane.point.map_or(0, |point| point.episode_count)),
        })
    }
}
