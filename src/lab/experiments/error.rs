//! Why an experiment's definition is not valid.

use paclab_core::Cause;
use paclab_core::formatting::format_integer;

/// Why an experiment's definition is not valid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ExperimentError {
    /// It has no conditions.
    #[error("choose at least one learner")]
    NoConditions,
    /// The limit, and a lower bound on the number of conditions.
    #[error("an experiment may have up to {0} conditions, and this one has at least {1}")]
    TooManyConditions(usize, usize),
    /// The limit, and the number of runs.
    #[error("there may be {} over all conditions, not {count}", format_integer(*.0), count = .1)]
    TooManyRuns(u32, u32),
    /// The runs would not fit in memory.
    #[error(
        "{run_count} runs per condition need {} weights in memory; the limit is {}",
        format_integer(*.weight_count as f64),
        format_integer(*.limit as f64)
    )]
    Memory {
        /// The runs of each condition.
        run_count: u32,
        /// The memory of all runs, in weights.
        weight_count: u64,
        /// The largest valid `weight_count`.
        limit: u64,
    },
    /// The preset of two equal conditions.
    #[error("{0} is given twice with the same settings")]
    DuplicateCondition(&'static str),
    /// The label of two conditions.
    #[error("two conditions are called \"{0}\"")]
    DuplicateLabel(String),
    /// Two presets of different games.
    #[error("{0} and {1} play different games, so their scores differ in kind")]
    MixedEnvironments(&'static str, &'static str),
    /// The key of a shared parameter that one condition set.
    #[error("is the same for all conditions; set {0} once, for the whole experiment")]
    SharedParameter(&'static str),
    /// The presets, none of which has the parameter.
    #[error("is not a setting of {}", .0.join(","))]
    InapplicableParameter(Vec<&'static str>),
    /// What to do instead of sweeping a shared parameter.
    #[error("cannot be swept; {0}")]
    SharedSweep(&'static str),
    /// A sweep has no values.
    #[error("has no values to sweep over")]
    EmptySweep,
    /// The limit on a name's length, and the length.
    #[error("is over {0} characters: it has {1}")]
    NameTooLong(usize, usize),
}

impl Cause for ExperimentError {}
