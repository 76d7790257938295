//! Rows of text under named columns, and the numbers behind each chart in that form.

use crate::app::App;
use crate::charts::plot::{Axes, Plot, caption};
use crate::charts::{errors, spread};
use crate::stage::lane::Lane;
use paclab_core::environments::one_ghost::{LOCAL_INPUT_NAMES, MOVES};
use paclab_core::formatting::{format_fixed, format_integer, format_significant};
use paclab_core::maze::Direction;
use paclab_core::models::Mlp;
use paclab_lab::verdicts::Effect;
use serde::Serialize;

/// A surface is read at so many steps along each axis.
const SURFACE_STEPS: u16 = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DataTable {
    pub caption: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl DataTable {
    pub fn new(caption: &str, columns: &[&str], rows: Vec<Vec<String>>) -> Self {
        Self {
            caption: caption.into(),
            columns: columns.iter().map(|&name| name.into()).collect(),
            rows,
        }
    }
}

/// Behind whichever chart of scores is on show.
pub fn of_scores(app: &App, axes: Axes) -> Vec<DataTable> {
    let study = app.study();
    if axes.effects {
        let row = |effect: Effect| {
            let numbers =
                effect.size.iter().flat_map(|s| [s.mean, s.ci95[0], s.ci95[1]]).map(format_integer);
            [effect.name].into_iter().chain(numbers).collect()
        };
        let rows = Effect::compute_all(study).into_iter().map(row).collect();
        return vec![DataTable::new(
            "Effects on the final score",
            &["Change", "Points gained", "95% from", "to"],
            rows,
        )];
    }
    if axes.spread {
        let counts = spread::histogram(
            &study.records()[app.watched_run().unwrap_or(0)].progress.histogram_scores,
        );
        let row = |(bin, count)| {
            [bin * spread::BIN_POINTS, (bin + 1.0) * spread::BIN_POINTS - 1.0, count]
                .map(format_integer)
                .into()
        };
        let rows = (0..).map(f64::from).zip(counts).map(row).collect();
        return vec![DataTable::new(
            "The watched run's final games",
            &["Score from", "to", "Games"],
            rows,
        )];
    }
    let (plot, mut tables) = (Plot::of_app(app, axes), Vec::new());
    for (condition, series) in plot.series.iter().enumerate() {
        let columns = [
            "Training games",
            "Seconds",
            "Mean score",
            "95% from",
            "to",
            "Lowest run",
            "Highest run",
            "Best of population",
        ];
        let mut table =
            DataTable::new(&format!("{}. {}", series.label, caption(study)), &columns, Vec::new());
        for (index, point) in series.points.iter().enumerate() {
            let runs = study
                .get_condition_records(condition)
                .iter()
                .filter_map(|run| Some(run.points.get(index)?.evaluation.mean));
            let [lowest, highest] = [f64::min, f64::max].map(|pick| runs.clone().reduce(pick));
            let lucky =
                series.lucky.iter().find(|spot| spot.0 == series.mean[index].0).map(|spot| spot.1);
            let scores = [
                Some(point.mean),
                Some(point.ci95[0]),
                Some(point.ci95[1]),
                lowest,
                highest,
                lucky,
            ];
            let when = [format_integer(point.episode_count), format_fixed(point.seconds as f32, 3)];
            table.rows.push(
                when.into_iter()
                    .chain(scores.map(|s| s.map(format_integer).unwrap_or_default()))
                    .collect(),
            );
        }
        tables.push(table);
    }
    let levels =
        plot.levels.iter().map(|level| vec![level.name.into(), format_integer(level.score)]);
    tables.push(DataTable::new(
        "Players that do not learn, on 1,000 fresh games",
        &["Player", "Mean score"],
        levels.collect(),
    ));
    let attempts = plot
        .attempts
        .iter()
        .map(|&(before, score)| vec![format_integer(before + 1.0), format_integer(score)]);
    tables.push(DataTable::new("Your games", &["Game", "Score"], attempts.collect()));
    tables
}

/// Behind each surface or set of weights on show, and any error curves.
pub fn of_learning(app: &App) -> Vec<DataTable> {
    let mut tables: Vec<_> = app.stage.shown().into_iter().flat_map(of_lane).collect();
    for (fit, direction) in
        app.training().iter().flat_map(|training| &training.histories).zip(MOVES)
    {
        let error = |errors: &[f32], epoch: usize| {
            errors.get(epoch).map(|e| format_significant(e * errors::TO_SCORES, 3))
        };
        let row = |epoch: usize| {
            let errors = [&fit.training_errors, &fit.validation_errors]
                .map(|all| error(all, epoch).unwrap_or_default());
            [epoch.to_string()].into_iter().chain(errors).collect()
        };
        let caption = format!(
            "Errors of the network for “{}”, which kept epoch {}",
            direction.name(),
            fit.best_epoch
        );
        tables.push(DataTable::new(
            &caption,
            &["Epoch", "Trained on", "Held out"],
            (0..fit.training_errors.len()).map(row).collect(),
        ));
    }
    tables
}

fn of_lane(lane: &Lane) -> Vec<DataTable> {
    let Some(surface) = lane.surface() else {
        let networks = lane.controller().model.as_ensemble().into_iter().flat_map(|e| &e.networks);
        let table = |(network, direction): (&Mlp, Direction)| {
            let row = |(input, name): (usize, &str)| {
                let weights = (0..network.hidden_unit_count)
                    .map(|unit| network.get_input_weight(input, unit));
                let numbers =
                    [network.compute_mean_input_weight(input) as f32].into_iter().chain(weights);
                [name.into()]
                    .into_iter()
                    .chain(numbers.map(|number| format_fixed(number, 2)))
                    .collect()
            };
            let caption = format!(
                "{}: the weights into the network for “{}”",
                lane.description(),
                direction.name()
            );
            let rows = LOCAL_INPUT_NAMES.into_iter().enumerate().map(row).collect();
            let mut table = DataTable::new(&caption, &["Input", "Mean size"], rows);
            table
                .columns
                .extend((1..=network.hidden_unit_count).map(|unit| format!("Unit {unit}")));
            table
        };
        return networks.zip(MOVES).map(table).collect();
    };
    let (plane, shares) =
        (surface.plane, (0..=SURFACE_STEPS).map(|s| f32::from(s) / f32::from(SURFACE_STEPS)));
    let tick = |axis: usize, share: f32| format_significant(plane.place([share; 2])[axis], 4);
    let row = |up: f32| {
        let values =
            shares.clone().map(|across| format_significant(surface.value([across, up]), 4));
        [tick(1, up)].into_iter().chain(values).collect()
    };
    let [across, up] = plane.axes.map(|axis| axis.name);
    let caption = format!(
        "{}: its value for each “{across}” (columns) and “{up}” (rows)",
        lane.description()
    );
    let mut table = DataTable::new(&caption, &[up], shares.clone().rev().map(row).collect());
    table.columns.extend(shares.clone().map(|share| tick(0, share)));
    vec![table]
}
