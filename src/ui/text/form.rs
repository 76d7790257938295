//! The settings drawer, built from the one table of settings.

use crate::error::create_error;
use paclab_core::environments::ms_pacman::features::{FEATURES, Feature};
use paclab_core::maze::{MAZE, MAZE_NAMES, RECORDINGS};
use paclab_core::models::WEIGHTS;
use paclab_core::parameters::{Parameter, ParameterType, format_value};
use paclab_core::{Result, RunConfig, find_parameter, find_preset, list_parameters, list_presets};
use paclab_lab::experiments::Experiment;
use paclab_lab::formats::controller_file::ControllerFile;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Form {
    pub figure: Option<&'static str>,
    pub shared: Vec<Field>,
    pub conditions: Vec<ConditionFields>,
    /// One for each preset, to add.
    pub blanks: Vec<ConditionFields>,
    /// The key and label of each setting that can be swept.
    pub sweepable: Vec<(&'static str, &'static str)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ConditionFields {
    pub preset: &'static str,
    pub task: &'static str,
    pub title: String,
    pub description: &'static str,
    /// All the settings that it has, shared ones too.
    pub keys: Vec<&'static str>,
    pub fields: Vec<Field>,
    /// Its values for the shared fields, should it take the place of another game's learners.
    pub alone: Vec<Field>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub value: String,
    /// Each one's value and title; empty for a field that is typed in.
    pub choices: Vec<(&'static str, String)>,
    /// For a list that is ticked: each item's name, title and meaning.
    pub ticks: Vec<[&'static str; 3]>,
}

/// The rules of the two maze games.
pub const MAZE_KEYS: [&str; 5] = ["maze", "ghosts", "ghost_rules", "lives", "edible_ticks"];

impl Field {
    fn of(setting: &Parameter, settings: &RunConfig) -> Self {
        let named =
            |names: &[&'static str]| names.iter().map(|&name| (name, name.into())).collect();
        let mut choices: Vec<_> = match setting.value_type {
            ParameterType::Choice(names) => named(names),
            value_type if value_type == MAZE => named(&MAZE_NAMES),
            _ => Vec::new(),
        };
        let drawn = settings
            .environment_config()
            .maze()
            .filter(|maze| setting.value_type == MAZE && maze.is_drawn());
        choices.extend(drawn.map(|maze| (maze.name(), maze.title())));
        let (Parameter { key, label, help, .. }, value) =
            (*setting, format_value(&settings.get(setting)));
        let features = Feature::ALL.iter().filter(|_| setting.value_type == FEATURES);
        let ticks = features.map(|f| [f.name(), f.title(), f.description()]).collect();
        Self { key, label, help, value, choices, ticks }
    }

    fn typed(key: &'static str, label: &'static str, help: &'static str, value: String) -> Self {
        Self { key, label, help, value, choices: Vec::new(), ticks: Vec::new() }
    }
}

impl Form {
    pub fn of(experiment: &Experiment) -> Self {
        let (conditions, first) = (experiment.conditions(), experiment.first_config());
        let is_alike = |s: &Parameter| conditions.iter().all(|c| c.config.get(s) == first.get(s));
        let is_shared =
            |s: &Parameter| s.is_shared() || (MAZE_KEYS.contains(&s.key) && is_alike(s));
        let fields = |title: &str, name: &Option<String>, settings: &RunConfig| {
            let help = "For the legend. Leave it empty to have one made.";
            let name = Field::typed("name", "Name", help, name.clone().unwrap_or_default());
            let own = settings
                .list_parameters()
                .filter(|s| !is_shared(s))
                .map(|s| Field::of(s, settings));
            ConditionFields {
                preset: settings.preset.name,
                task: settings.preset.environment.name(),
                title: title.into(),
                description: settings.preset.description,
                keys: settings.list_parameters().map(|setting| setting.key).collect(),
                fields: own.chain([name]).collect(),
                alone: settings
                    .list_parameters()
                    .filter(|s| is_shared(s) && s.key != "seed")
                    .map(|s| Field::of(s, settings))
                    .collect(),
            }
        };
        let name = experiment.name.clone().unwrap_or_default();
        let name = Field::typed("name", "Experiment's name", "For the library and exports.", name);
        let help = "For each condition, on one seed after another. Twenty give a clear spread.";
        let runs = Field::typed("runs", "Runs", help, experiment.runs_per_condition().to_string());
        let shared = list_parameters().filter(|s| is_shared(s)).map(|s| Field::of(s, first));
        let labelled = conditions.iter().zip(experiment.labels());
        let sweepable = list_parameters()
            .filter(|s| !s.is_shared() && ![WEIGHTS, RECORDINGS].contains(&s.value_type));
        Self {
            figure: experiment.figure().map(|figure| figure.id),
            shared: [runs].into_iter().chain(shared).chain([name]).collect(),
            conditions: labelled.map(|(c, label)| fields(label, &c.name, &c.config)).collect(),
            blanks: list_presets()
                .map(|p| fields(&p.format_menu_title(), &None, &RunConfig::from_preset(p)))
                .collect(),
            sweepable: sweepable.map(|setting| (setting.key, setting.label)).collect(),
        }
    }
}

/// The fields that change when a condition of this `preset`, whose fields now hold `pairs`, is to
/// start from a controller.
pub fn starting_fields(
    preset: &str,
    pairs: Vec<(String, String)>,
    file: Option<&ControllerFile>,
) -> Result<Vec<Field>> {
    let file = file.ok_or_else(|| create_error("train or open a controller first"))?;
    let defaults = RunConfig::from_preset(find_preset(preset)?);
    // Step sizes that an earlier start has reduced must not bound these. A field that is invalid is
    // reported when the form is applied.
    let is_kept = |key: &str| {
        !find_parameter(key).is_ok_and(|parameter| parameter.is_step_size)
            && !matches!(key, "name" | "start_weights")
    };
    let pairs =
        pairs.into_iter().filter(|(key, _)| is_kept(key)).map(|(key, text)| (key, text.into()));
    let settings = defaults.clone().with_overrides(pairs).unwrap_or(defaults);
    let changes = settings.list_warm_start_overrides(
        &file.controller,
        file.environment,
        file.run_config.as_ref(),
    )?;
    let field = |(key, value)| Field::typed(key, "", "", format_value(&value));
    Ok(changes.into_iter().map(field).collect())
}
