//! Every preset's defaults and parameters, computed once from the registry.

use super::{RunConfig, SHARED_KEYS};
use crate::error::{Result, find_by_name};
use crate::math::sort_by_score;
use crate::parameters::{Parameter, Parameters, Requirement};
use crate::registry::list_presets;
use crate::training::{Preset, Pretraining};
use std::sync::LazyLock;

/// The order of the released keys. The ids of stored runs are hashes of text in this order. Any
/// other key follows, in the order of declaration.
const RELEASED_KEY_ORDER: &str = "seed games maze ghosts ghost_rules lives edible_ticks goal_velocity step_cap \
    features stride alpha alpha_halved gamma lambda epsilon reward_death reward_pill reward_tick \
    reward_score reward_wall end_value parents offspring sigma games_each crossover round_games \
    exploration blame score_death score_wall score_food score_other held_out patience epochs \
    weight_decay damping own_games u_turn_margin hidden output initial_sd layers layer_update \
    interpolation margin_range ghost_range pill_range lookahead handover opener start_weights";

pub(super) struct PresetEntry {
    pub(super) defaults: RunConfig,
    pub(super) parameters: Vec<&'static Parameter>,
}

static ENTRIES: LazyLock<Vec<PresetEntry>> =
    LazyLock::new(|| list_presets().map(PresetEntry::new).collect());

static PARAMETERS: LazyLock<Vec<&Parameter>> = LazyLock::new(|| {
    let mut parameters: Vec<&Parameter> = Vec::new();
    for &parameter in ENTRIES.iter().flat_map(|entry| &entry.parameters) {
        if parameters.iter().all(|other| other.key != parameter.key) {
            parameters.push(parameter);
        }
    }
    sort_parameters(parameters)
});

impl PresetEntry {
    fn new(preset: &'static Preset) -> Self {
        let mut defaults = RunConfig::with_defaults(preset);
        let mut parameters = <dyn Parameters>::list_declared(&defaults);
        parameters.retain(|parameter| match parameter.requirement {
            Requirement::None => true,
            Requirement::OnlineUpdates => defaults.algorithm.has_online_updates(),
            Requirement::GoalStates => preset.environment.spec().has_goal_states,
            Requirement::Pretraining => preset.pretraining != Pretraining::None,
            Requirement::PretrainingChoice => preset.pretraining == Pretraining::Choice,
        });
        for &(key, text) in preset.overrides.iter().copied().flatten() {
            let parameter = parameters.iter().find(|parameter| parameter.key == key);
            let value =
                parameter.and_then(|parameter| parameter.value_type.parse(&text.into()).ok());
            <dyn Parameters>::assign(
                &mut defaults,
                key,
                &value.expect("a preset's overrides are valid"),
            );
        }
        Self { defaults, parameters: sort_parameters(parameters) }
    }
}

fn sort_parameters(parameters: Vec<&'static Parameter>) -> Vec<&'static Parameter> {
    let get_score = |parameter: &&Parameter| {
        let index = RELEASED_KEY_ORDER.split(' ').position(|key| key == parameter.key);
        index.map_or(f64::MIN, |index| -(index as f64))
    };
    let scores: Vec<_> = parameters.iter().map(get_score).collect();
    sort_by_score(parameters, &scores).collect()
}

pub(super) fn get_preset_entry(preset: &Preset) -> &'static PresetEntry {
    ENTRIES
        .iter()
        .find(|entry| entry.defaults.preset == preset)
        .expect("every preset is registered")
}

/// Lists the parameters of all presets, in the order of files and links.
pub fn list_parameters() -> impl Iterator<Item = &'static Parameter> + Clone {
    PARAMETERS.iter().copied()
}

/// Looks a parameter up by its key, in any letter case.
pub fn find_parameter(key: &str) -> Result<&'static Parameter> {
    find_by_name("setting", key, list_parameters(), |parameter| parameter.key)
}

impl Parameter {
    /// Whether `preset` has this parameter.
    pub fn is_applicable_to(&self, preset: &Preset) -> bool {
        get_preset_entry(preset).parameters.iter().any(|other| other.key == self.key)
    }

    /// Whether all conditions of an experiment share its value.
    pub fn is_shared(&self) -> bool {
        SHARED_KEYS.contains(&self.key)
    }
}
