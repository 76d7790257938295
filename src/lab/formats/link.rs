//! An experiment as the part of a link after `#`.
//!
//! `preset=td-mlp,es-mlp&runs=20&hidden=12&td-mlp.alpha=0.1`. A plain key sets every condition
//! that has the parameter. After a preset's name, or a condition's number, it sets those alone.

use super::address::Address;
use super::controller_file::ControllerFile;
use super::error::FormatError;
use super::experiment_file::{FIGURE_KEY, SWEEP_KEY, build_storable};
use crate::experiments::{Experiment, ExperimentBuilder, ExperimentError};
use crate::figures::Figure;
use paclab_core::formatting::format_excerpt;
use paclab_core::parameters::format_value;
use paclab_core::{Error, PRESET_KEY, Result, RunConfig, SHARED_KEYS, find_preset};
use serde_json::Value;
use std::collections::BTreeSet;

/// For a link with parameters but no `preset`. Stored links depend on it.
const DEFAULT_PRESETS: &str = "td-table,es-mlp";
/// For a URL without parameters.
const HOME_PRESETS: &str = "td-table-tuned,es-mlp";
/// Browsers accept twice this length. Only starting weights make a link long.
const MAX_LINK_BYTES: usize = 1_000_000;
const CONTROLLER_KEY: &str = "controller";
/// These keys select what the page opens beside the experiment.
const PAGE_KEYS: [&str; 2] = [CONTROLLER_KEY, "lesson"];
/// Enough for every preset's network, but not for a table.
const MAX_CONTROLLER_BYTES: usize = 20_000;

/// Parses `link` and builds its experiment. Fails if that is too large to store.
pub fn read(link: &str) -> Result<Experiment> {
    build_storable(&parse_builder(link)?)
}

/// Parses a URL or its fragment into a builder that accepts further overrides.
pub fn parse_builder(link: &str) -> Result<ExperimentBuilder> {
    parse_pairs(split_pairs(link)?)
}

/// Returns the controller that a link carries, if any.
pub fn read_controller(link: &str) -> Result<Option<ControllerFile>> {
    let pair = split_pairs(link)?
        .into_iter()
        .find(|pair| pair.0.trim().eq_ignore_ascii_case(CONTROLLER_KEY));
    pair.map(|(_, text)| ControllerFile::read(&text).map_err(|e| e.with_context(CONTROLLER_KEY)))
        .transpose()
}

/// Returns a fragment that carries `file`. Fails if it would be over 20,000 bytes.
pub fn write_controller(file: &ControllerFile) -> Result<String> {
    let text = super::json::read_object(&file.write()).map(Value::Object)?.to_string();
    let link =
        form_urlencoded::Serializer::new(String::new()).append_pair(CONTROLLER_KEY, &text).finish();
    Some(link.replace("%2C", ","))
        .filter(|l| l.len() <= MAX_CONTROLLER_BYTES)
        .ok_or(FormatError::ControllerTooLargeForLink.into())
}

fn split_pairs(link: &str) -> Result<Vec<(String, String)>> {
    if link.len() > MAX_LINK_BYTES {
        return Err(FormatError::LinkTooLong(link.len()).into());
    }
    Ok(form_urlencoded::parse(Address::parse(link).fragment.as_bytes()).into_owned().collect())
}

/// Parses a link's decoded keys and values. With no `pairs`, returns the home page's experiment.
pub fn parse_pairs(pairs: Vec<(String, String)>) -> Result<ExperimentBuilder> {
    if pairs.is_empty() {
        return parse_presets(HOME_PRESETS);
    }
    let mut pairs: Vec<_> =
        pairs.into_iter().map(|(k, v)| (k.trim().to_ascii_lowercase(), v)).collect();
    let mut seen = BTreeSet::new();
    if let Some((key, _)) = pairs.iter().find(|(key, _)| !seen.insert(key)) {
        return Err(Error::from(FormatError::DuplicateKey).with_context(format_excerpt(key)));
    }
    pairs.retain(|(key, _)| !PAGE_KEYS.contains(&key.as_str()));
    let mut take_value = |key| Some(pairs.remove(pairs.iter().position(|pair| pair.0 == key)?).1);
    let figure = take_value(FIGURE_KEY).map(|id| Figure::from_name(&id)).transpose()?;
    let mut builder = match (take_value(PRESET_KEY), figure) {
        (None, Some(figure)) => ExperimentBuilder::from_figure(figure),
        (names, _) => parse_presets(names.as_deref().unwrap_or(DEFAULT_PRESETS))
            .map_err(|error| error.with_context(PRESET_KEY))?,
    };
    builder.figure = figure;

    // A number is more specific than a preset's name, so it applies later.
    let (numbered, others): (Vec<_>, Vec<_>) =
        pairs.into_iter().partition(|(key, _)| key.starts_with(|c: char| c.is_ascii_digit()));
    for (key, value) in others.into_iter().chain(numbered) {
        let value = Value::from(value);
        match key.split_once('.') {
            None => builder.set(&key, &value)?,
            Some((SWEEP_KEY, key)) => {
                builder.sweep(key, &value).map_err(|e| e.with_context(SWEEP_KEY))?
            }
            Some((prefix, key)) => {
                let is_number = prefix.parse::<usize>().is_ok();
                let context = if is_number { format!("condition {prefix}") } else { prefix.into() };
                for index in find_conditions(&builder, prefix)? {
                    builder
                        .set_for_condition(index, key, &value)
                        .map_err(|error| error.with_context(&context))?;
                }
            }
        }
    }
    Ok(builder)
}

/// Parses comma-separated preset `names`.
pub fn parse_presets(names: &str) -> Result<ExperimentBuilder> {
    if names.trim().is_empty() {
        return Err(ExperimentError::NoConditions.into());
    }
    let mut builder = ExperimentBuilder::default();
    for name in names.split(',') {
        builder.add(None, RunConfig::from_preset(find_preset(name)?))?;
    }
    Ok(builder)
}

/// Returns the indices of the conditions that `prefix`, a number or a preset's name, selects.
fn find_conditions(builder: &ExperimentBuilder, prefix: &str) -> Result<Vec<usize>> {
    let number = prefix.parse::<usize>().ok();
    let preset = number.is_none().then(|| find_preset(prefix)).transpose()?;
    let matching = builder.conditions().enumerate().filter(|(index, condition)| {
        number == Some(index + 1) || preset == Some(condition.config.preset)
    });
    let indices: Vec<_> = matching.map(|(index, _)| index).collect();
    if indices.is_empty() {
        return Err(Error::from(FormatError::UnknownCondition).with_context(format_excerpt(prefix)));
    }
    Ok(indices)
}

/// Returns the fragment. A figure's conditions are explicit, so it does not depend on the figure.
pub fn write(experiment: &Experiment) -> String {
    let (conditions, shared) = (experiment.conditions(), experiment.first_config());
    let names: Vec<_> = conditions.iter().map(|condition| condition.config.preset.name).collect();
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.extend_pairs(experiment.figure().map(|figure| (FIGURE_KEY, figure.id)));
    link.extend_pairs(experiment.name.as_ref().map(|name| ("name", name)));
    link.append_pair(PRESET_KEY, &names.join(","));
    link.extend_pairs(
        (experiment.runs_per_condition() > 1)
            .then(|| ("runs", experiment.runs_per_condition().to_string())),
    );
    link.extend_pairs([
        ("seed", shared.seed.to_string()),
        ("games", shared.episode_limit.to_string()),
    ]);

    let mut common = BTreeSet::from(SHARED_KEYS);
    for (index, condition) in conditions.iter().enumerate() {
        let config = &condition.config;
        let is_unique = experiment.has_distinct_presets();
        let prefix = if is_unique { names[index].to_owned() } else { (index + 1).to_string() };
        link.extend_pairs(condition.name.as_ref().map(|name| (format!("{prefix}.name"), name)));
        let defaults = RunConfig::from_preset(config.preset);
        for parameter in config.list_parameters() {
            let value = config.get(parameter);
            if common.contains(parameter.key) || value == defaults.get(parameter) {
                continue;
            }
            let mut others =
                conditions.iter().filter(|c| parameter.is_applicable_to(c.config.preset));
            if others.all(|other| other.config.get(parameter) == value) {
                common.insert(parameter.key);
                link.append_pair(parameter.key, &format_value(&value));
            } else {
                link.append_pair(&format!("{prefix}.{}", parameter.key), &format_value(&value));
            }
        }
    }
    // Commas need no escaping here, and read better.
    link.finish().replace("%2C", ",")
}

/// Like [`write()`], but fails if the link would be too long to open.
pub fn write_checked(experiment: &Experiment) -> Result<String> {
    Some(write(experiment))
        .filter(|link| link.len() < MAX_LINK_BYTES)
        .ok_or(FormatError::ExperimentTooLargeForLink.into())
}
