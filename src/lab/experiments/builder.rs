//! Builds an experiment from a link, a file, a form or a command line.

use super::condition::{Condition, parse_name};
use super::error::ExperimentError;
use super::experiment::{Experiment, MAX_CONDITIONS, RUNS};
use crate::figures::{FIGURE_RUNS, Figure};
use paclab_core::parameters::{Parameter, ParameterType, format_value};
use paclab_core::{Error, Result, RunConfig, find_parameter, list_parameters};
use serde_json::Value;

/// The keys of a link or a file that are not parameters.
const OTHER_KEYS: [&str; 8] =
    ["name", "runs", "preset", "conditions", "figure", "sweep", "lesson", "controller"];

type ParsedOverride = (&'static Parameter, Value);

/// Collects an experiment's definition in any order. Common overrides apply first, then a
/// condition's own, then sweeps.
#[derive(Debug, Clone, Default)]
pub struct ExperimentBuilder {
    /// The figure to check. The experiment keeps it only if it has that figure's conditions.
    pub figure: Option<&'static Figure>,
    name: Option<String>,
    runs: Option<u32>,
    conditions: Vec<(Condition, Vec<ParsedOverride>)>,
    common: Vec<ParsedOverride>,
    sweeps: Vec<(&'static Parameter, Vec<Value>)>,
}

impl ExperimentBuilder {
    /// Starts from the definition of `experiment`.
    pub fn from_experiment(experiment: &Experiment) -> Self {
        Self {
            figure: experiment.figure(),
            name: experiment.name.clone(),
            runs: Some(experiment.runs_per_condition()),
            conditions: experiment.conditions().iter().map(|c| (c.clone(), Vec::new())).collect(),
            ..Self::default()
        }
    }

    /// Starts from the conditions of `figure`, with `FIGURE_RUNS` runs of each.
    pub fn from_figure(figure: &'static Figure) -> Self {
        let condition =
            |(name, config): (&str, _)| (Condition { name: Some(name.into()), config }, Vec::new());
        let conditions = figure.list_configs().map(condition).collect();
        Self { figure: Some(figure), runs: Some(FIGURE_RUNS), conditions, ..Self::default() }
    }

    /// Starts from the `new` experiment, with the `pinned` one's conditions before its own.
    pub fn from_union(pinned: &Experiment, new: &Experiment) -> Result<Self> {
        let RunConfig { seed, episode_limit, .. } = *new.first_config();
        let mut builder = Self { conditions: Vec::new(), ..Self::from_experiment(new) };
        for Condition { name, config } in pinned.conditions().iter().chain(new.conditions()) {
            let config = RunConfig { seed, episode_limit, ..config.clone() };
            if builder.conditions().all(|earlier| earlier.config != config) {
                builder.add(name.clone(), config)?;
            }
        }
        Ok(builder)
    }

    /// Lists the conditions so far, before any overrides and sweeps.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().map(|(condition, _)| condition)
    }

    /// Adds a condition, and returns its index.
    pub fn add(&mut self, name: Option<String>, config: RunConfig) -> Result<usize> {
        check_condition_count(self.conditions.len() + 1)?;
        self.conditions.push((Condition { name, config }, Vec::new()));
        Ok(self.conditions.len() - 1)
    }

    /// Sets the `name`, the `runs`, or a parameter in every condition that has it.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        match key.trim().to_ascii_lowercase().as_str() {
            "name" => self.name = parse_name(value).map_err(|error| error.with_context("name"))?,
            "runs" => self.runs = Some(RUNS.parse_u32(value).map_err(|e| e.with_context("runs"))?),
            key => {
                self.common.push(parse_override(find_parameter_among(key, &OTHER_KEYS)?, value)?)
            }
        }
        Ok(())
    }

    /// Sets the `name` or a parameter of the condition with this `index`.
    pub fn set_for_condition(&mut self, index: usize, key: &str, value: &Value) -> Result<()> {
        let (condition, overrides) = &mut self.conditions[index];
        if key == "name" {
            condition.name = parse_name(value).map_err(|error| error.with_context(key))?;
            return Ok(());
        }
        let (parameter, preset) = (find_parameter_among(key, &["name"])?, condition.config.preset);
        let error = if parameter.is_shared() {
            ExperimentError::SharedParameter(parameter.key)
        } else if !parameter.is_applicable_to(preset) {
            ExperimentError::InapplicableParameter(vec![preset.name])
        } else {
            overrides.push(parse_override(parameter, value)?);
            return Ok(());
        };
        Err(Error::from(error).with_context(key))
    }

    /// Replaces each condition that has the parameter by one for each of `values`. As text they are
    /// separated by semicolons, or by commas if no value has one.
    pub fn sweep(&mut self, key: &str, values: &Value) -> Result<()> {
        let parameter = find_parameter(key)?;
        if parameter.is_shared() {
            let advice = match parameter.key {
                "seed" => "raise the number of runs, which take one seed after another",
                _ => "conditions have equal budgets, and the curve shows every smaller one",
            };
            return Err(
                Error::from(ExperimentError::SharedSweep(advice)).with_context(parameter.key)
            );
        }
        check_condition_count(values.as_array().map_or(0, Vec::len))?;
        let is_separator = |c| c == ';' || (c == ',' && !parameter.value_type.is_list());
        let text = if values.is_array() { String::new() } else { format_value(values) };
        let values: Vec<_> = values.as_array().cloned().unwrap_or_else(|| {
            let items = text.split(is_separator).filter(|v| !v.trim().is_empty());
            items.take(MAX_CONDITIONS + 1).map(Value::from).collect()
        });
        if values.is_empty() {
            return Err(Error::from(ExperimentError::EmptySweep).with_context(parameter.key));
        }
        check_condition_count(values.len())?;
        if matches!(parameter.value_type, ParameterType::Integer(..) | ParameterType::Float(..)) {
            parameter
                .value_type
                .check_list_separators(&text)
                .map_err(|error| error.with_context(parameter.key))?;
        }
        let values = values.iter().map(|value| Ok(parse_override(parameter, value)?.1));
        self.sweeps.push((parameter, values.collect::<Result<_>>()?));
        Ok(())
    }

    /// Applies the overrides and sweeps, and validates the result.
    pub fn build(&self) -> Result<Experiment> {
        let episode_limit = self.conditions().map(|condition| condition.config.episode_limit).max();
        let episode_limit = episode_limit.ok_or(ExperimentError::NoConditions)?;
        self.check_overrides_apply()?;
        let mut built: Vec<Condition> = Vec::new();
        for (Condition { name, config }, overrides) in &self.conditions {
            let (preset, earlier_count) = (config.preset, built.len());
            let common =
                self.common.iter().filter(|(parameter, _)| parameter.is_applicable_to(preset));
            let mut variants = vec![common.chain(overrides).cloned().collect::<Vec<_>>()];
            for (parameter, values) in
                self.sweeps.iter().filter(|(s, _)| s.is_applicable_to(preset))
            {
                check_condition_count(variants.len() * values.len())?;
                let extend_variant = |variant: &[ParsedOverride], value: &Value| {
                    [variant, &[(*parameter, value.clone())]].concat()
                };
                let extended =
                    variants.iter().flat_map(|old| values.iter().map(|v| extend_variant(old, v)));
                variants = extended.collect();
            }
            for variant in variants {
                let config = RunConfig { episode_limit, ..config.clone() }
                    .with_overrides(
                        variant.into_iter().map(|(parameter, value)| (parameter.key, value)),
                    )
                    .map_err(|error| error.with_context(preset.name))?;
                // Conditions that differed only in what is swept now coincide.
                let is_duplicate =
                    built[..earlier_count].iter().any(|other| other.config == config);
                if self.sweeps.is_empty() || !is_duplicate {
                    built.push(Condition { name: name.clone(), config });
                }
            }
            check_condition_count(built.len())?;
        }
        Experiment::new(self.name.clone(), self.figure, self.runs.unwrap_or(1), built)
    }

    fn check_overrides_apply(&self) -> Result<()> {
        let mut presets: Vec<_> = self.conditions().map(|c| c.config.preset).collect();
        presets.dedup();
        let mut overridden = self.common.iter().map(|c| c.0).chain(self.sweeps.iter().map(|s| s.0));
        match overridden
            .find(|parameter| !presets.iter().any(|preset| parameter.is_applicable_to(preset)))
        {
            Some(unused) => {
                let names: Vec<_> = presets.iter().map(|preset| preset.name).collect();
                Err(Error::from(ExperimentError::InapplicableParameter(names))
                    .with_context(unused.key))
            }
            None => Ok(()),
        }
    }
}

/// Looks a parameter up. The error may suggest one of `other_keys`.
fn find_parameter_among(key: &str, other_keys: &[&'static str]) -> Result<&'static Parameter> {
    let keys = list_parameters().map(|parameter| parameter.key);
    let known = other_keys.iter().copied().filter(|&other| other != key).chain(keys);
    find_parameter(key).map_err(|_| Error::from_unknown_name("setting", key, known))
}

fn parse_override(parameter: &'static Parameter, value: &Value) -> Result<ParsedOverride> {
    Ok((
        parameter,
        parameter.value_type.parse(value).map_err(|error| error.with_context(parameter.key))?,
    ))
}

fn check_condition_count(count: usize) -> Result<()> {
    if count > MAX_CONDITIONS {
        return Err(ExperimentError::TooManyConditions(MAX_CONDITIONS, count).into());
    }
    Ok(())
}
