//! One decision: each move that was open, what the controller saw of it, and why one won.

use super::anatomy::input_names;
use super::controller_of;
use crate::board::play::Play;
use crate::board::policy::{get_features, has_many_features};
use crate::board::reasons::{Reasons, value_text};
use crate::board::watch::Watch;
use crate::surfaces::plane::{Glimpse, Place, Plane};
use crate::surfaces::surface::Surface;
use crate::text::data_table::DataTable;
use crate::text::tour::inputs_text;
use paclab_core::environments::EnvironmentState;
use paclab_core::environments::mountain_car::THROTTLES;
use paclab_core::environments::ms_pacman::features::{Feature, FeatureVector};
use paclab_core::environments::one_ghost::LocalView;
use paclab_core::episode::{ActionFeatures, Environment, TransitionRecord};
use paclab_core::formatting::{format_fixed, format_significant};
use paclab_core::math::sort_by_score;
use paclab_core::models::{AnyModel, Model};
use paclab_core::{Controller, EnvironmentConfig};
use serde::Serialize;

#[derive(Debug, Clone)]
pub struct Choice {
    pub name: &'static str,
    pub probe: ActionFeatures,
    pub preference: f32,
    glimpse: Option<Glimpse>,
    features: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Decision {
    /// Empty at the end of a game.
    pub options: Vec<Choice>,
    pub(super) chosen: Option<usize>,
    pub(super) controller: Controller,
    pub(super) world: EnvironmentConfig,
    pub(super) situation: EnvironmentState,
    pub(super) reasons: Option<Reasons>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DecisionText {
    pub sentence: String,
    /// A row for each move.
    pub table: DataTable,
    /// Of each column after the first.
    pub meanings: Vec<&'static str>,
    pub chosen: Option<usize>,
    pub focus: Option<usize>,
}

/// Returns the value of an action, after any output activation.
pub(super) fn get_value(model: &AnyModel, features: &ActionFeatures) -> f32 {
    Model::<ActionFeatures>::activate(model, model.predict(features))
}

impl Decision {
    pub fn of(watch: &Watch) -> Self {
        let (controller, play) = (controller_of(watch).clone(), &watch.play);
        let (arena, situation, chosen) =
            (controller.create_runner(watch.world), play.situation(), play.action());
        let episode = arena.erase(&situation);
        let option = |action: usize| {
            let (glimpse, features) = match play {
                Play::Maze(play) => {
                    let candidate = &play.thoughts[action];
                    let features =
                        get_features(&controller.config).map(|f| value_text(f, candidate));
                    (Some(Glimpse::Maze(candidate.reading)), features.collect())
                }
                Play::Grid(play) => {
                    (None, inputs_text(LocalView::from_game(play.game()), "").into())
                }
                Play::Hill(play) => {
                    let place = play.car.extract_features(THROTTLES[action]);
                    (
                        Some(Glimpse::Hill(place)),
                        place.map(|feature| format_fixed(feature, 4)).into(),
                    )
                }
            };
            let (name, probe) = (episode.get_action_name(action), episode.extract_features(action));
            Choice { name, probe, preference: controller.model.predict(&probe), glimpse, features }
        };
        let options = episode.legal_actions().filter(|_| chosen.is_some()).map(option).collect();
        drop(episode);
        let reasons =
            if let Play::Maze(play) = play { Reasons::of(&controller, play) } else { None };
        Self { options, chosen, controller, world: watch.world, situation, reasons }
    }

    pub fn chosen(&self) -> Option<&Choice> {
        self.options.get(self.chosen?)
    }

    /// What the chosen move is going to bring.
    pub fn outcome(&self) -> Option<TransitionRecord> {
        let arena = self.controller.create_runner(self.world);
        let mut episode = arena.erase(&self.situation);
        episode.step(self.chosen?);
        episode.transitions.pop()
    }

    /// The surface just around the moves, which lie too close together to be told apart on all of
    /// it, and each move's place. Of many features it has the two that did most to decide.
    pub fn close_up(&self) -> Option<(Surface, Vec<Place>)> {
        let reasons = self.reasons.as_ref().filter(|_| has_many_features(&self.controller));
        let pair = reasons.map(|Reasons { shares, .. }| {
            let sizes: Vec<_> = shares.iter().map(|(_, share)| f64::from(share.abs())).collect();
            let order: Vec<_> = sort_by_score(shares.clone(), &sizes).collect();
            [order[0].0, order[1].0]
        });
        let plane = Plane::of(self.world.id(), &self.controller.config, pair)?;
        let places = self.options.iter().map(|option| plane.locate(&option.glimpse?));
        let places: Vec<_> = places.collect::<Option<_>>()?;
        let rest = match self.chosen()?.glimpse? {
            Glimpse::Maze(reading) => reading,
            Glimpse::Hill(_) => FeatureVector::default(),
        };
        Some((Surface::whole(&self.controller, plane.around(&places), rest), places))
    }

    pub fn text(&self, focus: Option<usize>) -> DecisionText {
        let values = &self.controller.model;
        let is_squashed = self.options.iter().any(|o| get_value(values, &o.probe) != o.preference);
        let names = match self.situation {
            EnvironmentState::OneGhost(_) => vec!["Walls", "Ghost", "Food"],
            _ => input_names(&self.controller, self.world.id()),
        };
        let mut meanings =
            vec!["How good the controller thinks this move is. It takes the highest."];
        meanings.extend(is_squashed.then_some("The value before it is squashed into −1 to 1. It ranks moves alike, and is what the maze shows."));
        match self.situation {
            EnvironmentState::MsPacman(_) => {
                meanings.extend(get_features(&self.controller.config).map(Feature::description))
            }
            EnvironmentState::OneGhost(_) => meanings.extend([
                "The eight tiles around her, in reading order; 1 is a wall.",
                "Rows down and columns right to the ghost, each cut off at 5.",
                "Up, down, left and right; 1 is food.",
            ]),
            EnvironmentState::MountainCar(_) => meanings.extend([
                "Where this move would take the car; the goal is at 0.5.",
                "How fast it would then be going; positive is towards the goal.",
            ]),
        }
        let scores = ["Value"].into_iter().chain(is_squashed.then_some("Before tanh"));
        let row = |option: &Choice| {
            let scores = [get_value(values, &option.probe)]
                .into_iter()
                .chain(is_squashed.then_some(option.preference));
            let cells =
                [option.name.into()].into_iter().chain(scores.map(|n| format_significant(n, 6)));
            cells.chain(option.features.clone()).collect()
        };
        let columns = ["Move"].into_iter().chain(scores).chain(names);
        let table = DataTable::new(
            "",
            &columns.collect::<Vec<_>>(),
            self.options.iter().map(row).collect(),
        );
        DecisionText { sentence: self.sentence(), table, meanings, chosen: self.chosen, focus }
    }

    fn sentence(&self) -> String {
        let Some(chosen) = self.chosen() else { return "The game is over.".into() };
        let others = self.options.iter().filter(|other| other.name != chosen.name);
        let Some(rival) = others.min_by(|a, b| b.preference.total_cmp(&a.preference)) else {
            return format!("She goes {}, the only way out of this dead end.", chosen.name);
        };
        let (name, other, lead) = (chosen.name, rival.name, chosen.preference - rival.preference);
        let by = format_significant(lead.abs(), 2);
        let why = match &self.reasons {
            _ if lead == 0.0 => {
                return format!(
                    "“{name}” and “{other}” have the same value, so the first in the list wins."
                );
            }
            _ if lead < 0.0 => {
                return format!(
                    "“{other}” is valued {by} higher, but it is a U-turn and needs a larger lead, so “{name}” wins."
                );
            }
            Some(reasons @ Reasons { chosen, rival, .. }) => reasons.strongest().map(|feature| {
                let [own, others] = [chosen, rival].map(|candidate| value_text(feature, candidate));
                let (title, is_higher) =
                    (feature.title(), chosen.reading[feature] > rival.reading[feature]);
                let way = if is_higher { "higher" } else { "lower" };
                format!("mostly because it likes “{title}” {way} here: {own} against {others}")
            }),
            None if matches!(self.situation, EnvironmentState::OneGhost(_)) => {
                Some("because its network gives the highest answer to these same 14 inputs".into())
            }
            None => {
                Some("because it values the position and velocity that this leads to most".into())
            }
        };
        format!(
            "“{name}” beats “{other}” by {by}{}.",
            why.map(|why| format!(", {why}")).unwrap_or_default()
        )
    }
}
