//! Why a file or a link cannot be read or written.

use crate::experiments::Shard;
use paclab_core::Cause;
use paclab_core::formatting::{format_integer, truncate_text};
use paclab_core::models::WEIGHT_LIMIT;

/// Why a file or a link cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    /// The limit in megabytes.
    #[error("the file is over {0} MB")]
    FileTooLarge(usize),
    /// It has only whitespace.
    #[error("the file is empty")]
    Empty,
    /// The JSON ends too early.
    #[error("the file is cut short ({0})")]
    TruncatedJson(#[source] serde_json::Error),
    /// The parser's error, and the text at its position.
    #[error("the file is not JSON ({0}: {1})")]
    InvalidJson(#[source] serde_json::Error, String),
    /// The JSON is past a limit, or has a repeated key.
    #[error(transparent)]
    RejectedJson(serde_json::Error),
    /// The JSON does not match its type.
    #[error("{}", truncate_text(&.0.to_string(), 300))]
    InvalidStructure(#[source] serde_path_to_error::Error<serde_json::Error>),
    /// The top-level value is not an object.
    #[error("the file is JSON, but not an object")]
    NotAnObject,
    /// The expected kind of file, and the `format` that it has.
    #[error("not a PacLab {0}: its format is {1}")]
    WrongFormat(&'static str, String),
    /// The file's version, and the supported one.
    #[error("{0} is from a newer PacLab; this one reads version {1}")]
    NewerVersion(u64, u64),
    /// The supported version, and the file's value.
    #[error("must be the number {0}, but is {1}")]
    InvalidVersion(u64, String),
    /// A binary file's header or checksum is wrong.
    #[error("it is cut short or damaged")]
    Corrupt,
    /// What a file holds in place of a controller.
    #[error("not a PacLab controller: it holds {0}, and no trained weights")]
    NotAController(&'static str),
    /// A controller file has no config.
    #[error("missing, so it cannot be retrained")]
    MissingConfig,
    /// A file holds an experiment in place of one run's config.
    #[error("it holds an experiment; use `paclab run`")]
    NotAConfig,
    /// The name of a game that has no such field.
    #[error("{0} has none")]
    InapplicableField(&'static str),
    /// Describes the fields or values that a part of a controller file must have.
    #[error("must {0}")]
    Requirement(String),
    /// The model's number of weights, and the file's.
    #[error("this shape has {0}, but the file has {1}")]
    WeightCount(usize, usize),
    /// The number, from 1, of a weight beyond the limit.
    #[error("number {0} is beyond ±{WEIGHT_LIMIT}")]
    WeightOutOfRange(usize),
    /// A link repeats a key.
    #[error("is given twice")]
    DuplicateKey,
    /// A link's key begins with a number or a preset that is not a condition.
    #[error("is not one of the conditions")]
    UnknownCondition,
    /// The length of a link that is being read.
    #[error("the link is over a million characters: it has {}", format_integer(*.0 as f64))]
    LinkTooLong(usize),
    /// A controller does not fit in a link.
    #[error("this controller has too many weights for a link; share its file")]
    ControllerTooLargeForLink,
    /// An experiment does not fit in a link.
    #[error("its starting weights make a link too long; share the experiment's file")]
    ExperimentTooLargeForLink,
    /// The name of the first shard.
    #[error("it is of another experiment than {0}")]
    ShardOfOtherExperiment(String),
    /// This shard, and the first one's name and number.
    #[error("it is shard {0}, but {1} is {2}")]
    ShardCountMismatch(Shard, String, Shard),
    /// A list of shards.
    #[error("missing or unfinished shards: {0}")]
    MissingShards(String),
    /// There are no episodes to imitate.
    #[error("play the one-ghost game first")]
    NoDemonstrations,
    /// A stored marking is not valid JSON of its type.
    #[error("cannot read the marking: {0}")]
    InvalidMarking(#[source] serde_json::Error),
    /// The message of an earlier error, as a file stored it.
    #[error("{0}")]
    Stored(String),
}

impl Cause for FormatError {}
