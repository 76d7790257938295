//! One TD update in words and numbers. The target is the one that the learner used, and every
//! "after" is read from its weights.

use super::anatomy::weight_name;
use super::decision::get_value;
use super::updates::Updates;
use crate::text::data_table::DataTable;
use paclab_core::EnvironmentId;
use paclab_core::algorithms::td::GoalValue;
use paclab_core::episode::TransitionRecord;
use paclab_core::formatting::{format_integer, format_significant};
use paclab_core::models::{AnyModel, LayerUpdate, TdTargetTerms, WeightUpdate};
use paclab_lab::trace::Update;
use serde::Serialize;

pub(super) const MOST_ROWS: usize = 200;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct UpdateText {
    pub story: String,
    /// By name: `value`, `alpha`, `reward`, `gamma`, `next`, `lambda`, `later`, `target`, `error`,
    /// `asked` (what the equation gives) and `after` (what the weights then give).
    pub terms: Vec<(&'static str, String)>,
    /// Why those last two differ; empty if they do not.
    pub gap: &'static str,
    pub weights: DataTable,
}

/// The numbers of one update.
#[derive(Debug, Clone, Copy)]
pub struct Sums {
    pub value: f32,
    pub asked: f32,
    pub after: f32,
    pub moved: usize,
    pub weights: usize,
}

impl Updates {
    pub fn sums(&self) -> Option<Sums> {
        let Update { features: probe, target, learning_rate: rate, .. } = self.update()?;
        let (before, after) = (self.controller().model, self.values_after());
        let (value, old) = (get_value(&before, probe), before.weights());
        Some(Sums {
            value,
            asked: value + rate * (target - value),
            after: get_value(&after, probe),
            moved: old.iter().zip(after.weights()).filter(|(old, new)| *old != new).count(),
            weights: old.len(),
        })
    }
}

impl UpdateText {
    pub fn of(updates: &Updates) -> Option<Self> {
        let Update { features: probe, terms: grounds, target, learning_rate: rate } =
            *updates.update()?;
        let (TdTargetTerms { reward, next_value, next_target: later }, td) =
            (grounds, updates.trace.td);
        let Sums { value, asked, after, moved, weights } = updates.sums()?;
        let terms = [
            ("value", value),
            ("alpha", rate),
            ("reward", reward),
            ("gamma", td.gamma),
            ("next", next_value),
            ("lambda", td.lambda),
            ("later", later),
            ("target", target),
            ("error", target - value),
            ("asked", asked),
            ("after", after),
        ];
        let (controller, task) = (updates.controller(), updates.trace.runner.environment.id());
        let (old, new) = (controller.model.weights(), updates.values_after().weights());
        let mut pulls = controller.model.list_weight_updates(&probe, target, rate);
        pulls
            .retain(|pull| pull.gradient != 0.0 || !matches!(controller.model, AnyModel::Table(_)));
        let row = |&WeightUpdate {
                       weight_index: weight,
                       learning_rate: rate,
                       error,
                       gradient: slope,
                   }: &WeightUpdate| {
            let numbers = [
                (old[weight], 6),
                (rate, 4),
                (error, 4),
                (slope, 4),
                (new[weight] - old[weight], 4),
                (new[weight], 6),
            ];
            let numbers = numbers.map(|(number, digits)| format_significant(number, digits));
            [weight_name(&controller, task, weight)].into_iter().chain(numbers).collect()
        };
        let cut = if pulls.len() > MOST_ROWS {
            format!("; the first {MOST_ROWS} are listed")
        } else {
            String::new()
        };
        let caption = format!(
            "It moved {} of the {} weights{cut}",
            format_integer(moved as u32),
            format_integer(weights as u32)
        );
        let columns = ["Weight", "Before", "Rate", "× error", "× slope", "= change", "After"];
        Some(Self {
            story: story(updates.taken()?, task, updates),
            terms: terms.map(|(name, number)| (name, format_significant(number, 5))).into(),
            gap: if format_significant(asked, 4) == format_significant(after, 4) {
                ""
            } else {
                gap(&controller.model)
            },
            weights: DataTable::new(
                &caption,
                &columns,
                pulls.iter().take(MOST_ROWS).map(row).collect(),
            ),
        })
    }
}

fn story(taken: TransitionRecord, task: EnvironmentId, updates: &Updates) -> String {
    let moves = &updates.trace.transitions;
    let next = updates.update().and_then(|update| moves.get(update.features.step_index + 1));
    let what = match taken {
        _ if task == EnvironmentId::MountainCar => {
            format!("The car's move, “{}”, led to s", taken.name)
        }
        _ if taken.events.died => format!("She went {} (s) and was caught", taken.name),
        _ if taken.events.hit_wall => format!("She tried {} (s) and hit a wall", taken.name),
        _ if taken.events.ate_pill => format!("She went {} (s) and ate a pill", taken.name),
        _ => format!("She went {} (s)", taken.name),
    };
    let then = match next {
        _ if taken.is_terminal => "Nothing follows that, so V(s′) is 0".into(),
        Some(next) if task == EnvironmentId::MountainCar && next.is_terminal => {
            let is_zero = updates.trace.td.goal_value == GoalValue::Zero;
            let value = if is_zero { "counts as 0" } else { "is left to the weights" };
            format!("Next, “{}” (s′) reaches the goal, whose value {value}", next.name)
        }
        Some(next) if updates.explores_next() => {
            format!("She is exploring, and picks {} (s′) at random", next.name)
        }
        Some(next) => format!("The next move is {} (s′)", next.name),
        None => "Time is up, but that is no real end, so V(s′) still counts".into(),
    };
    format!("{what}. {then}.")
}

fn gap(values: &AnyModel) -> &'static str {
    match values {
        AnyModel::Table(table)
            if table.layer_update == LayerUpdate::Split && table.sides().len() > 1 =>
        {
            "The layers split α between them, and each spreads its part over four points, so V(s) moves less."
        }
        AnyModel::Table(_) => "Each layer spreads the step over four points, so V(s) moves less.",
        _ => {
            "Each weight moves by α × error × its slope, so V(s) heads for the target by a step of its own size."
        }
    }
}
