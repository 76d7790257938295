//! The words and numbers of one generation.

use super::anatomy::weight_name;
use super::brood::{BRED, Brood, CULLED, RANKED, SCORED};
use super::update_text::MOST_ROWS;
use crate::text::data_table::DataTable;
use paclab_core::formatting::{format_game_count, format_integer, format_significant};
use paclab_core::models::AnyModel;
use paclab_core::training::GenerationDescription;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BroodText {
    pub generation: u32,
    pub stage: usize,
    /// Some have yet to play.
    pub is_scoring: bool,
    pub sentence: String,
    /// In the order in which they stand.
    pub cards: Vec<CardText>,
    pub selected: usize,
    /// The selected one's, and what becomes of them.
    pub weights: DataTable,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CardText {
    pub individual: usize,
    pub name: String,
    /// Its fitness, or where it comes from.
    pub note: String,
    /// Empty, "culled" or "new".
    pub fate: &'static str,
}

impl BroodText {
    pub fn of(brood: &Brood) -> Self {
        let (size, stage, order) = (brood.size(), brood.stage, brood.order());
        let description = brood.generation.algorithm().describe_generation();
        let kept = description.selected_count;
        let card = |place: usize| {
            if stage == BRED && place >= brood.survivors() {
                let note = parent(brood, place)
                    .map_or("drawn".into(), |p| format!("from no. {}", order[p] + 1));
                return CardText {
                    individual: size + place,
                    name: "new".into(),
                    note,
                    fate: "new",
                };
            }
            let individual = if stage == SCORED { place } else { order[place] };
            let fitness = brood
                .generation
                .evaluations
                .get(individual)
                .map(|trial| format_integer(trial.fitness));
            let fate = if stage == CULLED && place >= kept { "culled" } else { "" };
            CardText {
                individual,
                name: format!("no. {}", individual + 1),
                note: fitness.unwrap_or("…".into()),
                fate,
            }
        };
        Self {
            generation: brood.generation.index + 1,
            stage,
            is_scoring: brood.next.is_none(),
            sentence: sentence(brood, description),
            cards: (0..size).map(card).collect(),
            selected: brood.selected,
            weights: weights(brood),
        }
    }
}

/// The place, in the next generation, of the survivor that the one at `place` there is a child of.
fn parent(brood: &Brood, place: usize) -> Option<usize> {
    place.checked_rem(brood.survivors())
}

fn sentence(brood: &Brood, description: GenerationDescription) -> String {
    let (shape, size) = (brood.generation.algorithm().population_shape(), brood.size());
    let games = format_game_count(shape.episodes_per_individual);
    match brood.stage {
        SCORED if shape.has_lifetime_learning => {
            format!(
                "Each of the {size} plays {games}, learning by TD as it goes. Its mean score is its fitness."
            )
        }
        SCORED => format!("Each of the {size} plays {games}. Its mean score is its fitness."),
        RANKED => format!(
            "They are ranked by fitness. With only {games} each, some of this order is luck."
        ),
        CULLED => description.selection,
        _ => description.reproduction,
    }
}

fn weights(brood: &Brood) -> DataTable {
    let (size, selected) = (brood.size(), brood.selected);
    let of = |individual| brood.values(individual).map(AnyModel::weights).unwrap_or_default();
    let learned =
        brood.generation.evaluations.get(selected).and_then(|trial| trial.learned.as_ref());
    let parent = selected.checked_sub(size).and_then(|place| parent(brood, place));
    let (caption, columns): (_, Vec<(_, Vec<f32>)>) = match (parent, learned) {
        (Some(parent), _) => {
            let (parents, own) = (of(size + parent), of(selected));
            let changes = own.iter().zip(&parents).map(|(own, parents)| own - parents).collect();
            (
                "What it got from its parent",
                vec![("Parent", parents), ("+ mutation", changes), ("= child", own)],
            )
        }
        (None, Some(learned)) => {
            let rank = brood.order().iter().position(|&other| other == selected);
            let rank = rank.filter(|&rank| rank < brood.survivors() && brood.stage >= CULLED);
            let life = [("Born with", of(selected)), ("After learning", learned.weights())];
            (
                "What is inherited",
                life.into_iter().chain(rank.map(|rank| ("Passed on", of(size + rank)))).collect(),
            )
        }
        (None, None) => ("Its weights", vec![("Value", of(selected))]),
    };
    let (controller, count) = (brood.controller(), columns[0].1.len());
    let row = |weight: usize| {
        let name = weight_name(&controller, brood.learner.preset.environment, weight);
        [name]
            .into_iter()
            .chain(columns.iter().map(|(_, all)| format_significant(all[weight], 4)))
            .collect()
    };
    let cut = if count > MOST_ROWS {
        format!(": the first {MOST_ROWS} of {}", format_integer(count as u32))
    } else {
        String::new()
    };
    let names: Vec<_> =
        ["Weight"].into_iter().chain(columns.iter().map(|column| column.0)).collect();
    DataTable::new(&format!("{caption}{cut}"), &names, (0..count.min(MOST_ROWS)).map(row).collect())
}
