//! An experiment: named conditions, each run on the same seeds at the same episode budget.

use super::condition::Condition;
use super::error::ExperimentError;
use crate::figures::{ChartType, Figure};
use crate::training::EvaluationSchedule;
use paclab_core::formatting::{format_count, format_excerpt, format_game_count};
use paclab_core::parameters::ParameterType;
use paclab_core::{EnvironmentConfig, EnvironmentId, EvaluationSet, Result, RunConfig};
use std::ops::Range;

/// The limit on an experiment's conditions, after sweeps are expanded.
pub(crate) const MAX_CONDITIONS: usize = 24;
pub(super) const MAX_RUNS: u32 = 1_000;
/// The range of the number of runs of each condition.
pub(crate) const RUNS: ParameterType = ParameterType::Integer(1, MAX_RUNS as i64);
/// The memory of all runs together, in weights: 256 MB.
const MAX_WEIGHTS: u64 = 64_000_000;

/// A validated definition: at least one condition, all of one game and with distinct labels.
#[derive(Debug, Clone, PartialEq)]
pub struct Experiment {
    /// The user's name for it, which takes precedence in [`Self::title`].
    pub name: Option<String>,
    figure: Option<&'static Figure>,
    runs: u32,
    conditions: Vec<Condition>,
    labels: Vec<String>,
}

impl Experiment {
    /// Keeps `figure` only if these are its conditions, since its verdict is about no others, and
    /// if there are enough runs for an interval. Otherwise a figure is recognised by its
    /// conditions, so that undoing a change restores its claims.
    pub(super) fn new(
        name: Option<String>,
        figure: Option<&'static Figure>,
        runs: u32,
        conditions: Vec<Condition>,
    ) -> Result<Self> {
        check_size(&conditions, runs).map_err(|error| error.with_context("runs"))?;
        let labels =
            conditions.iter().map(|condition| condition.format_label(&conditions)).collect();
        let names = || conditions.iter().map(|condition| condition.name.as_deref());
        let has_names = |figure: &&Figure| figure.conditions.iter().map(|c| Some(c.0)).eq(names());
        let mut candidates = figure.into_iter().chain(Figure::list_all().filter(has_names));
        let figure =
            candidates.find(|figure| runs > 1 && are_figure_conditions(figure, &conditions));
        let experiment = Self { name, figure, runs, conditions, labels };
        experiment.validate().map(|()| experiment)
    }

    fn validate(&self) -> Result<()> {
        let configs = || self.conditions.iter().map(|condition| &condition.config);
        for (index, (config, label)) in configs().zip(&self.labels).enumerate() {
            let (name, first) = (config.preset.name, self.first_config().preset);
            let error = if configs().take(index).any(|earlier| earlier == config) {
                ExperimentError::DuplicateCondition(name)
            } else if self.labels[..index].contains(label) {
                ExperimentError::DuplicateLabel(format_excerpt(label))
            } else if config.preset.environment != first.environment {
                ExperimentError::MixedEnvironments(name, first.name)
            } else {
                continue;
            };
            return Err(error.into());
        }
        Ok(())
    }

    /// Returns the figure whose claims apply to it.
    pub fn figure(&self) -> Option<&'static Figure> {
        self.figure
    }

    /// Returns its figure's chart type; without a figure, learning curves.
    pub fn chart_type(&self) -> ChartType {
        self.figure.map_or(ChartType::Curves, |figure| figure.chart_type)
    }

    /// Returns the number of runs of each condition.
    pub fn runs_per_condition(&self) -> u32 {
        self.runs
    }

    /// Returns the total number of runs, which are indexed condition by condition.
    pub fn run_count(&self) -> usize {
        self.conditions.len() * self.runs as usize
    }

    /// Returns the indices of a condition's runs.
    pub fn get_run_indices(&self, condition: usize) -> Range<usize> {
        condition * self.runs as usize..(condition + 1) * self.runs as usize
    }

    /// Returns a run's condition, and its index among that condition's runs.
    pub fn locate_run(&self, run: usize) -> (usize, u32) {
        (run / self.runs as usize, run as u32 % self.runs)
    }

    /// Returns the conditions, of which there is at least one.
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// Returns each condition's unique label.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// Returns the first condition's config, for the parameters that all share.
    pub fn first_config(&self) -> &RunConfig {
        &self.conditions[0].config
    }

    /// Returns the game, which all conditions share.
    pub fn environment_id(&self) -> EnvironmentId {
        self.first_config().preset.environment
    }

    /// Returns the environment of every condition, unless they differ.
    pub fn environment(&self) -> Option<EnvironmentConfig> {
        let environment = self.first_config().environment_config();
        self.conditions
            .iter()
            .all(|c| c.config.environment_config() == environment)
            .then_some(environment)
    }

    /// Returns the seed of each condition's run with this `index`; they are consecutive.
    pub fn get_seed(&self, index: u32) -> u32 {
        self.first_config().seed.wrapping_add(index)
    }

    /// Returns the config of the condition of `run`, with that run's seed.
    pub fn get_run_config(&self, run: usize) -> RunConfig {
        let (condition, index) = self.locate_run(run);
        RunConfig { seed: self.get_seed(index), ..self.conditions[condition].config.clone() }
    }

    /// Returns the seed of a run's final evaluation. Each of a condition's runs has its own, so the
    /// variance between runs includes that of evaluation.
    pub(crate) fn get_evaluation_seed(&self, run: usize) -> u32 {
        EvaluationSet::DEFAULT_SEED + self.locate_run(run).1
    }

    /// Returns the checkpoint schedule, which depends on the number of runs.
    pub fn schedule(&self) -> EvaluationSchedule {
        if self.runs == 1 { EvaluationSchedule::ONE_RUN } else { EvaluationSchedule::MANY_RUNS }
    }

    /// Whether the two differ in their names alone.
    pub fn has_same_runs(&self, other: &Self) -> bool {
        let [configs, other_configs] =
            [self, other].map(|experiment| experiment.conditions.iter().map(|c| &c.config));
        self.runs == other.runs && configs.eq(other_configs)
    }

    /// Whether each condition has a different preset.
    pub fn has_distinct_presets(&self) -> bool {
        let presets: Vec<_> = self.conditions.iter().map(|c| c.config.preset.name).collect();
        presets.iter().enumerate().all(|(index, name)| !presets[..index].contains(name))
    }

    /// Returns its name, or else its figure's title, or else a summary of its labels.
    pub fn title(&self) -> String {
        let figure_title = || self.figure.map(|figure| figure.title.to_owned());
        self.name.clone().or_else(figure_title).unwrap_or_else(|| match &self.labels[..] {
            [only] => only.clone(),
            [first, second] => format!("{first} against {second}"),
            labels => {
                format!("{} and {}", labels[0], format_count(labels.len() as u32 - 1, "other"))
            }
        })
    }

    /// Describes its size, its seeds and any variant of the game.
    pub fn format_run_summary(&self) -> String {
        let (budget, first) =
            (format_game_count(self.first_config().episode_limit), self.get_seed(0));
        let variant =
            self.environment().filter(|environment| environment.describe_variant().is_some());
        let variant = variant
            .map(|environment| format!(", on {}", environment.describe()))
            .unwrap_or_default();
        match self.runs {
            1 => format!("1 run of {budget} each, seed {first}{variant}"),
            runs => {
                format!(
                    "{runs} runs of {budget} each, seeds {first} to {}{variant}",
                    self.get_seed(runs - 1)
                )
            }
        }
    }
}

fn check_size(conditions: &[Condition], runs: u32) -> Result<()> {
    let total_count = conditions.len() as u32 * runs;
    let weight_count =
        conditions.iter().map(|c| c.config.estimate_weight_memory()).sum::<u64>() * u64::from(runs);
    if total_count > MAX_RUNS {
        Err(ExperimentError::TooManyRuns(MAX_RUNS, total_count).into())
    } else if weight_count > MAX_WEIGHTS {
        Err(ExperimentError::Memory { run_count: runs, weight_count, limit: MAX_WEIGHTS }.into())
    } else {
        Ok(())
    }
}

/// Whether `conditions` are those of `figure`, apart from the seed.
fn are_figure_conditions(figure: &Figure, conditions: &[Condition]) -> bool {
    let reseed =
        |(_, config): (_, RunConfig)| RunConfig { seed: conditions[0].config.seed, ..config };
    figure.list_configs().map(reseed).eq(conditions.iter().map(|c| c.config.clone()))
}
