//! The game's parameters.

use super::controller::ControllerConfig;
use super::environment::DecisionInterval;
use super::features::{FEATURES, Feature, FeatureSet, Lookahead};
use super::rules::{GHOST_RULES, GhostRule, MAX_GHOSTS, Rules};
use crate::episode::{RewardConfig, Scaling};
use crate::error::Result;
use crate::maze::MazeConfig;
use crate::parameters::ParameterType::{Custom, Integer};
use crate::parameters::{
    CustomType, ParameterType, TextOverrides, create_value_error, format_value, parameters,
};

/// One end of a feature's range, in nodes.
pub const RANGE_END: ParameterType = Integer(-10_000, 10_000);

/// A feature's low and high ends.
pub const RANGE: ParameterType = Custom(&CustomType {
    name: "range",
    parse: |value| {
        let text = format_value(value);
        let ends = text.split(',').take(3).map(|end| RANGE_END.parse(&end.into()));
        match ends.collect::<Result<Vec<_>>>()? {
            ends if ends.len() == 2 && ends[0].as_i64() < ends[1].as_i64() => {
                RANGE_END.check_list_separators(&text.replace(' ', "")).map(|()| ends.into())
            }
            _ => Err(create_value_error("a low end and a higher one, such as 0,200", value)),
        }
    },
    list: Some((RANGE_END, 2, 2)),
    format_label: |_, _| None,
});

/// The champions' policy: a weighted sum of every path feature, with one decision for each tile.
pub(crate) const CHAMPION_OVERRIDES: TextOverrides = &[
    (
        "features",
        "safe_junctions,best_lead,trapped,doom,threat,head_on,pill_ahead,pill_close,power_pill,lure,\
         eats_power,wastes_power,prey,feast,catches,ghost_home,turns_back",
    ),
    ("stride", "tile"),
    ("hidden", "0"),
    ("output", "linear"),
];

parameters! {
    /// The game's parameters.
    pub struct Settings {
        ..maze: MazeConfig = MazeConfig::with_defaults();
        ..rewards: RewardConfig = RewardConfig::with_defaults();
        ghost_count: usize = MAX_GHOSTS, "ghosts", Integer(0, MAX_GHOSTS as i64),
            "Ghosts", "How many there are, from 0 to 4.", is_rule = true, omits_default = true;
        ghost_rules: Vec<GhostRule> = GhostRule::ALL.into(), "ghost_rules", GHOST_RULES,
            "Ghost rules", "How each in turn chases her: by the shortest path, in a straight line, by rows plus columns (manhattan), or at random.",
            is_rule = true, omits_default = true;
        lives: u8 = Rules::REFERENCE.lives, "lives", Integer(1, 9),
            "Lives", "From 1 to 9.", is_rule = true, omits_default = true;
        edible_ticks: u16 = Rules::REFERENCE.edible_ticks, "edible_ticks", Integer(0, 1_000),
            "Edible time", "The ticks for which a power pill lets her eat the ghosts; 30 ticks are a second.",
            is_rule = true, omits_default = true;
        features: FeatureSet = FeatureSet::PAPER, "features", FEATURES,
            "Features", "What it knows of each move. The paper used the escape margin and the distance to a pill; a table takes exactly two.";
        decision_interval: DecisionInterval = DecisionInterval::Tick, "stride", DecisionInterval::TYPE,
            "Stride", "She decides at every tick, as in the paper, or only on each tile, which is four times less work.";
        margin_range: [i16; 2] = [-250, 250], "margin_range", RANGE,
            "Escape margin range", "The margins, in nodes, that become inputs -1 and 1.";
        ghost_range: [i16; 2] = [-250, 250], "ghost_range", RANGE,
            "Ghost distance range", "The same for the distance to a ghost.";
        pill_range: [i16; 2] = [0, 200], "pill_range", RANGE,
            "Pill distance range", "The same for the distance to a pill.";
        lookahead: Lookahead = Lookahead::Stale, "lookahead", Lookahead::TYPE,
            "Lookahead", "For the escape margin and the distance to a ghost, only Pac-Man moves (stale, as in the paper) or a whole tick is simulated.";
    }
}

impl Settings {
    pub(super) fn create_rules(&self) -> Rules {
        let rules = Rules::REFERENCE.with_ghosts(self.ghost_count, &self.ghost_rules);
        Rules { lives: self.lives, edible_ticks: self.edible_ticks, ..rules }
    }

    pub(super) fn create_controller_config(&self) -> ControllerConfig {
        let Self { features, lookahead, decision_interval, .. } = *self;
        let ranges = [self.margin_range, self.ghost_range, self.pill_range];
        let get_range =
            |feature: Feature| ranges.get(feature as usize).unwrap_or(&[0, 1]).map(f64::from);
        ControllerConfig {
            features,
            scaling: Scaling::new(features.map(get_range)),
            lookahead,
            decision_interval,
        }
    }
}
