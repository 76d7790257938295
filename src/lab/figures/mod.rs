//! The papers' figures as experiments, each with its claims.

mod burrow;
mod claim;
mod future_work;
mod yuan;

#[cfg(test)]
mod tests;

pub use claim::{Check, Claim, InputGroup, Measure, Trend};
use paclab_core::parameters::TextOverrides;
use paclab_core::{EnvironmentId, Result, RunConfig, find_by_name, find_preset};

/// A figure's default number of runs of each condition.
pub(crate) const FIGURE_RUNS: u32 = 20;

/// A name, a preset, and its overrides.
type ConditionSpec = (&'static str, &'static str, &'static [TextOverrides]);

/// A predefined experiment, with claims to check against its results.
#[derive(Debug, PartialEq)]
pub struct Figure {
    /// The name in links, files and options.
    pub id: &'static str,
    /// The name for display.
    pub title: &'static str,
    /// Its claims in one sentence.
    pub summary: &'static str,
    /// The training episodes of each run.
    pub episode_limit: u32,
    /// Each condition's name, preset and overrides. Claims refer to them by index.
    pub conditions: &'static [ConditionSpec],
    /// In display order.
    pub claims: &'static [Claim],
    /// How its results are plotted.
    pub chart_type: ChartType,
}

/// The main chart of an experiment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChartType {
    /// Learning curves, on a linear episode axis.
    Curves,
    /// Learning curves, on a logarithmic episode axis.
    LogCurves,
    /// The value surface of each condition's best run.
    BestSurfaces,
    /// A histogram of one run's scores.
    Histogram,
    /// The input weights of an ensemble's networks.
    Weights,
    /// What each of these factors does to the final score.
    Effects(&'static [&'static str]),
}

impl Figure {
    /// Lists Burrow & Lucas's figures, then Yuan, Li & Chen's, then those of future work.
    pub fn list_all() -> impl Iterator<Item = &'static Self> + Clone {
        burrow::FIGURES.iter().chain(yuan::FIGURES).chain(future_work::FIGURES)
    }

    /// Whether it tests an open question instead of a published result.
    pub fn is_future_work(&self) -> bool {
        future_work::FIGURES.iter().any(|figure| figure.id == self.id)
    }

    /// Looks a figure up by its `id`, in any letter case.
    pub fn from_name(id: &str) -> Result<&'static Self> {
        find_by_name("figure", id, Self::list_all(), |figure| figure.id)
    }

    /// Returns the game, which all its conditions share.
    pub fn environment_id(&self) -> EnvironmentId {
        find_preset(self.conditions[0].1).expect("figures are valid").environment
    }

    /// Lists each condition's name and config.
    pub(crate) fn list_configs(&self) -> impl Iterator<Item = (&'static str, RunConfig)> {
        self.conditions.iter().map(|&(name, preset, overrides)| {
            let overrides = overrides.iter().copied().flatten().map(|&(key, v)| (key, v.into()));
            let overrides = overrides.chain([("games", self.episode_limit.into())]);
            let config = find_preset(preset)
                .and_then(|p| RunConfig::from_preset(p).with_overrides(overrides));
            (name, config.expect("figures are valid"))
        })
    }
}
