//! The experiment file: the same definition as a link, in JSON.

use super::header::Header;
use super::json::{check_size, read_object};
use crate::experiments::{Experiment, ExperimentBuilder};
use crate::figures::Figure;
use paclab_core::formatting::format_excerpt;
use paclab_core::parameters::format_value;
use paclab_core::{Error, PRESET_KEY, Result, RunConfig, SHARED_KEYS, find_preset};
use serde_json::{Map, Value, json};

/// The format and version of an experiment file.
pub const HEADER: Header = Header { kind: "experiment", version: 1 };
pub(super) const CONDITIONS_KEY: &str = "conditions";
pub(super) const FIGURE_KEY: &str = "figure";
pub(super) const SWEEP_KEY: &str = "sweep";
const START_KEY: &str = "start_weights";

/// Writes every parameter, so that the file does not depend on defaults.
pub fn write(experiment: &Experiment) -> String {
    let common_start = find_common_start(experiment);
    let conditions = experiment.conditions().iter().map(|condition| {
        let name = condition.name.as_ref().map(|name| ("name".into(), json!(name)));
        let mut entries = condition.config.to_json();
        if common_start == Some(&condition.config.start_weights) {
            entries.shift_remove(START_KEY);
        } else if common_start.is_some() {
            entries.entry(START_KEY).or_insert(json!([]));
        }
        let entries = entries.into_iter().filter(|(key, _)| !SHARED_KEYS.contains(&key.as_str()));
        name.into_iter().chain(entries).collect::<Map<_, _>>()
    });
    let mut file = json!({
        "format": HEADER.format(),
        "version": HEADER.version,
        "name": experiment.name,
        FIGURE_KEY: experiment.figure().map(|figure| figure.id),
        "runs": experiment.runs_per_condition(),
        "seed": experiment.first_config().seed,
        "games": experiment.first_config().episode_limit,
        CONDITIONS_KEY: conditions.collect::<Vec<_>>(),
        START_KEY: common_start,
    });
    file.as_object_mut().expect("an object").retain(|_, value| !value.is_null());
    format!("{file:#}\n")
}

/// Returns the first start weights that conditions share. Repeated for a sweep, a table's would
/// fill the file.
fn find_common_start(experiment: &Experiment) -> Option<&[f64]> {
    let list_starts = || experiment.conditions().iter().map(|c| &c.config.start_weights[..]);
    list_starts().find(|&start| {
        !start.is_empty() && list_starts().filter(|&other| other == start).count() > 1
    })
}

/// Builds an experiment whose file is within the size limit. Runs are stored with that file, so a
/// larger one must not start.
pub fn build_storable(builder: &ExperimentBuilder) -> Result<Experiment> {
    let experiment = builder.build()?;
    check_size(write(&experiment).len() as f64).map_err(|error| {
        error.with_context("too many different starting weights or games of your own to save")
    })?;
    Ok(experiment)
}

/// Parses the JSON in `text`, and builds its experiment.
pub fn read(text: &str) -> Result<Experiment> {
    parse_builder(read_object(text)?)?.build()
}

/// Checks the header of `object`, and returns a builder that accepts further overrides.
pub fn parse_builder(object: Map<String, Value>) -> Result<ExperimentBuilder> {
    HEADER.check(&object)?;
    let mut builder = ExperimentBuilder::default();
    for (key, value) in &object {
        match (key.as_str(), value) {
            ("format" | "version", _) => {}
            (FIGURE_KEY, id) => builder.figure = Some(Figure::from_name(&format_value(id))?),
            (CONDITIONS_KEY, Value::Array(conditions)) => {
                for (index, condition) in conditions.iter().enumerate() {
                    add_condition(&mut builder, condition)
                        .map_err(|error| error.with_context(format!("condition {}", index + 1)))?;
                }
            }
            (CONDITIONS_KEY, _) => return Err(create_type_error("a list", value).with_context(key)),
            (SWEEP_KEY, Value::Object(sweeps)) => {
                for (swept, values) in sweeps {
                    builder.sweep(swept, values).map_err(|error| error.with_context(key))?;
                }
            }
            (SWEEP_KEY, _) => {
                return Err(
                    create_type_error(r#"such as {"alpha": [0.1, 0.2]}"#, value).with_context(key)
                );
            }
            _ => builder.set(key, value)?,
        }
    }
    if !object.contains_key(CONDITIONS_KEY) {
        return Err(Error::Missing.with_context(CONDITIONS_KEY));
    }
    Ok(builder)
}

fn add_condition(builder: &mut ExperimentBuilder, condition: &Value) -> Result<()> {
    let object = condition.as_object().ok_or_else(|| create_type_error("an object", condition))?;
    let preset = object.get(PRESET_KEY).ok_or_else(|| Error::Missing.with_context(PRESET_KEY))?;
    let index = builder.add(None, RunConfig::from_preset(find_preset(&format_value(preset))?))?;
    let mut entries = object.iter().filter(|(key, _)| *key != PRESET_KEY);
    entries.try_for_each(|(key, value)| builder.set_for_condition(index, key, value))
}

fn create_type_error(expected: &str, value: &Value) -> Error {
    Error::from_invalid_value(expected, format_excerpt(&value.to_string()))
}
