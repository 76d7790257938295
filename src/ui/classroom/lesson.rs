//! The answers to the lessons' questions, read from what has just run. The lessons' own words are in
//! `www/classroom/lessons`, and pick their explanation by the answer.

use super::microscope::{Sums, Updates};
use crate::app::App;
use crate::error::create_error;
use paclab_core::Result;
use paclab_core::environments::one_ghost::MOVES;
use paclab_core::formatting::{
    format_fixed, format_integer, format_significant, format_with_interval,
};
use paclab_core::math::{Summary, compute_mean};
use paclab_lab::experiments::{Results, RunRecord, Study, compute_differences, compute_mean_curve};
use paclab_lab::figures::{InputGroup, Measure};
use paclab_lab::trace::Update;
use serde::{Deserialize, Serialize};

/// A sum by hand may be out by this much, which allows for rounding to two decimals.
const TOLERANCE: f32 = 0.0101;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// The first condition against the cautious rule.
    AgainstRule,
    /// The person's last game against their rival's.
    Race,
    /// The final score against the early one.
    Trend,
    /// Whether most runs lose half their score from one checkpoint to the next.
    Cliffs,
    /// The second condition against the first.
    Versus,
    /// The fresh score against the best of population.
    Luck,
    /// The last condition over the first or, if there is only one, over random play.
    Ratio,
    /// The input with the least say in the four networks.
    Weakest,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    pub answer: &'static str,
    /// The numbers to fill in, by name.
    pub facts: Vec<(&'static str, String)>,
}

/// Which side of 0 the 95% interval of these `changes` lies on, and their size.
fn direction(changes: &[f64]) -> Option<(&'static str, String)> {
    let Summary { mean, ci95, .. } = Summary::try_new(changes)?;
    let answer = if ci95[0] > 0.0 {
        "higher"
    } else if ci95[1] < 0.0 {
        "lower"
    } else {
        "same"
    };
    Some((answer, format_with_interval(mean.abs(), [0.0, mean.abs() + ci95[1] - mean])))
}

fn mean_text(values: impl Iterator<Item = Option<f64>>) -> String {
    compute_mean(values.flatten()).map(format_integer).unwrap_or_default()
}

impl Question {
    /// None until all that it needs has been played.
    pub fn outcome(self, app: &App) -> Option<Outcome> {
        let study = app.study();
        let rows =
            (study.count_unfinished_runs() == 0).then(|| Results::from_study(study).conditions)?;
        let (first, last) =
            (study.get_condition_records(0), study.get_condition_records(rows.len() - 1));
        let each = |runs: &[RunRecord], measure: Measure| {
            runs.iter().map(|run| measure.compute(run)).collect::<Vec<_>>()
        };
        let ticks =
            |runs: &[RunRecord]| mean_text(runs.iter().map(|run| Some(run.score()?.mean_ticks)));
        let baseline = |name| Some(app.baselines.iter().find(|(own, _)| own.name == name)?.1);
        let mut facts = vec![
            ("first", rows[0].format_cells()[1].clone()),
            ("second", rows.last()?.format_cells()[1].clone()),
            ("range", rows[0].format_cells()[3].clone()),
            ("first-ticks", ticks(first)),
            ("second-ticks", ticks(last)),
        ];
        let mut compare = |new: Vec<Option<f64>>, old: Vec<Option<f64>>| {
            facts.push(("before", mean_text(old.iter().copied())));
            let (answer, gap) = direction(&compute_differences(new, old))?;
            facts.push(("gap", gap));
            Some(answer)
        };
        let answer = match self {
            Self::Versus => compare(each(last, Measure::Final), each(first, Measure::Final))?,
            Self::Trend => compare(each(first, Measure::Final), each(first, Measure::Early))?,
            Self::Luck => {
                let fitness = first.iter().map(|run| run.points.last()?.training_score);
                compare(each(first, Measure::Final), fitness.collect())?
            }
            Self::AgainstRule => {
                let (rule, [low, high]) = (baseline("cautious")?, rows[0].ci95?);
                facts.push(("rule", rule.to_string()));
                if low > rule.ci95[1] {
                    "higher"
                } else if high < rule.ci95[0] {
                    "lower"
                } else {
                    "same"
                }
            }
            Self::Race => {
                let rival = app.stage.race.rival_score.filter(|_| app.stage.is_playing())?;
                let own = app.attempts.episodes().last()?.result.score;
                facts.extend([("you", format_integer(own)), ("rival", format_integer(rival))]);
                ["lower", "same", "higher"][(own.cmp(&rival) as i8 + 1) as usize]
            }
            Self::Ratio => {
                let base = if rows.len() > 1 { rows[0].mean? } else { baseline("random")?.mean };
                let ratio = rows.last()?.mean? / base.max(1.0);
                facts.extend([
                    ("base", format_integer(base)),
                    ("ratio", format_fixed(ratio as f32, 1)),
                ]);
                if ratio < 1.5 {
                    "same"
                } else if ratio < 4.0 {
                    "double"
                } else {
                    "many"
                }
            }
            Self::Cliffs => cliffs(first, &mut facts),
            Self::Weakest => weakest(study, &mut facts)?,
        };
        Some(Outcome { answer, facts })
    }
}

type Facts = Vec<(&'static str, String)>;

/// The most that a curve loses from one point to the next.
fn steepest_fall(scores: impl Iterator<Item = f64>) -> f64 {
    scores.fold((0.0, 0.0), |(most, last): (f64, f64), score| (most.max(last - score), score)).0
}

fn cliffs(runs: &[RunRecord], facts: &mut Facts) -> &'static str {
    let fall =
        |run: &RunRecord| steepest_fall(run.points.iter().map(|point| point.evaluation.mean));
    let has_cliff =
        |run: &&RunRecord| Measure::Early.compute(run).is_some_and(|level| fall(run) > level / 2.0);
    let count = runs.iter().filter(has_cliff).count();
    facts.extend([
        ("cliffs", count.to_string()),
        ("run-fall", mean_text(runs.iter().map(|run| Some(fall(run))))),
        (
            "mean-fall",
            format_integer(steepest_fall(compute_mean_curve(runs).iter().map(|point| point.mean))),
        ),
    ]);
    if 2 * count > runs.len() { "cliff" } else { "slide" }
}

/// Of the wall and the food that a network's own move would meet, and the ghost.
fn weakest(study: &Study, facts: &mut Facts) -> Option<&'static str> {
    let mut sums = [0.0; 3];
    let agents: Vec<_> = study
        .experiment()
        .get_run_indices(0)
        .filter_map(|run| study.get_final_controller(run))
        .collect();
    for agent in &agents {
        for (index, network) in agent.model.as_ensemble()?.networks.iter().enumerate() {
            sums[0] += InputGroup::WallAhead.compute_mean_magnitudes(network, index)?[0];
            sums[1] += InputGroup::FoodAhead.compute_mean_magnitudes(network, index)?[0];
            sums[2] += InputGroup::Ghost.compute_mean_magnitudes(network, index)?[1];
        }
    }
    let names = ["wall", "food", "ghost"];
    facts.extend(
        names
            .into_iter()
            .zip(sums.map(|sum| format_fixed(sum as f32 / (MOVES.len() * agents.len()) as f32, 2))),
    );
    names.into_iter().zip(sums).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
}

/// Marks a new V(s) that was worked out by hand, and names the slip if it is a usual one.
pub fn by_hand(updates: &Updates, typed: &str) -> Result<Outcome> {
    let number = typed
        .trim()
        .replace('−', "-")
        .replace(',', ".")
        .parse::<f32>()
        .ok()
        .filter(|n| n.is_finite());
    let number = number.ok_or_else(|| create_error("type a number, such as 0.25"))?;
    let (sums, update) =
        updates.sums().zip(updates.update()).ok_or_else(|| create_error("there is no update"))?;
    let (Sums { value, after, .. }, Update { terms: grounds, target, learning_rate: rate, .. }) =
        (sums, *update);
    let slips = [
        ("right", after),
        ("target", target),
        ("change", after - value),
        ("no-gamma", value + rate * (grounds.reward + grounds.next_value - value)),
        ("no-old", value + rate * target),
    ];
    let answer = slips.into_iter().find(|(_, result)| (number - result).abs() <= TOLERANCE);
    let facts = [
        ("typed", number),
        ("value", value),
        ("target", target),
        ("error", target - value),
        ("after", after),
    ];
    let facts = facts.map(|(name, number)| (name, format_significant(number, 4))).into();
    Ok(Outcome { answer: answer.map_or("wrong", |(name, _)| name), facts })
}

/// How many weights the update on show moved.
pub fn spread(updates: &Updates) -> Option<Outcome> {
    let Sums { moved, weights, .. } = updates.sums()?;
    let answer = if moved <= 1 {
        "one"
    } else if 2 * moved < weights {
        "few"
    } else {
        "most"
    };
    Some(Outcome {
        answer,
        facts: vec![
            ("moved", format_integer(moved as u32)),
            ("weights", format_integer(weights as u32)),
        ],
    })
}
