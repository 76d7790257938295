//! An episode that a person played, as text short enough for a link: `7.0.l12u3` is episode 0 of
//! seed 7, with twelve moves left and then three up.

use super::direction::Direction;
use crate::error::{Cause, Error, Result};
use crate::formatting::format_excerpt;
use crate::math::{Purpose, Seed, compute_hash};
use crate::parameters::{CustomType, JsonValue, ParameterType, format_value, parse_list};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;

/// The maximum number of recordings that a run can learn from.
pub const MAX_RECORDINGS: usize = 200;
/// The length of the longest episode of any maze game.
const MAX_MOVES: u64 = 10_000;

/// A list of recordings, which may be empty.
pub const RECORDINGS: ParameterType = ParameterType::Custom(&CustomType {
    name: "recordings",
    parse: |value| {
        Ok(parse_list(value, MAX_RECORDINGS, &|text| Ok(Recording::parse(text)?.encode()))?.into())
    },
    list: Some((ParameterType::Text, 0, MAX_RECORDINGS)),
    format_label: |value, _| {
        Some(match format_value(value) {
            text if text.is_empty() => "no own games".into(),
            text => format!("own games {:.6}", compute_hash(text.as_bytes())),
        })
    },
});

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a game such as 7.0.l12u3")]
struct InvalidRecording(String);

impl Cause for InvalidRecording {}

/// The seed and the run-length encoded moves of one episode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Recording {
    /// The user's seed, which selects a sequence of episodes.
    pub seed: u32,
    /// The index in that seed's sequence of episodes.
    pub game_index: u32,
    /// Each move, and its repeat count.
    runs: Vec<(Direction, u32)>,
}

impl Recording {
    /// Creates a recording with no moves.
    pub fn new(seed: u32, game_index: u32) -> Self {
        Self { seed, game_index, runs: Vec::new() }
    }

    /// Returns the episode's seed. No evaluation uses these, so a learner may train on them.
    pub fn environment_seed(&self) -> Seed {
        Seed::new(self.seed, Purpose::HumanPlay).derive(self.game_index)
    }

    /// Appends a move, and returns its repeat count so far.
    pub fn push(&mut self, direction: Direction) -> u32 {
        let count = self.runs.pop_if(|(last, _)| *last == direction).map_or(1, |(_, n)| n + 1);
        self.runs.push((direction, count));
        count
    }

    /// Lists the moves in order, one for each tick.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.runs
            .iter()
            .flat_map(|&(direction, count)| std::iter::repeat_n(direction, count as usize))
    }

    /// Applies the moves to `game`. Returns `None` if it is over before the last move.
    pub(crate) fn replay<G>(
        &self,
        mut game: G,
        is_over: fn(&G) -> bool,
        step: fn(&mut G, Direction),
    ) -> Option<G> {
        for direction in self.moves() {
            (!is_over(&game)).then(|| step(&mut game, direction))?;
        }
        Some(game)
    }

    /// Parses text such as `7.0.l12u3`, in any letter case.
    pub fn parse(text: &str) -> Result<Self> {
        Self::try_parse(&text.trim().to_ascii_lowercase())
            .ok_or_else(|| InvalidRecording(format_excerpt(text)).into())
    }

    fn try_parse(text: &str) -> Option<Self> {
        let ((seed, rest), is_letter) = (text.split_once('.')?, char::is_alphabetic);
        let (game_index, moves) =
            rest.split_once('.').filter(|(_, moves)| moves.starts_with(is_letter))?;
        let parse_run = |(letter, count): (&str, &str)| {
            let direction = Direction::ALL
                .into_iter()
                .find(|direction| direction.name().starts_with(letter))?;
            Some((direction, count.parse().ok().filter(|&count| count > 0)?))
        };
        let runs = moves.matches(is_letter).zip(moves.split(is_letter).skip(1)).map(parse_run);
        let runs: Vec<(_, u32)> = runs.collect::<Option<_>>()?;
        let move_count: u64 = runs.iter().map(|&(_, count)| u64::from(count)).sum();
        let recording =
            Self { seed: seed.parse().ok()?, game_index: game_index.parse().ok()?, runs };
        (move_count <= MAX_MOVES).then_some(recording)
    }
}

impl JsonValue for Recording {
    fn encode(&self) -> Value {
        self.to_string().into()
    }

    fn decode(value: &Value) -> Option<Self> {
        Self::try_parse(value.as_str()?)
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.", self.seed, self.game_index)?;
        self.runs
            .iter()
            .try_for_each(|(direction, count)| write!(f, "{:.1}{count}", direction.name()))
    }
}

impl From<Recording> for String {
    fn from(recording: Recording) -> Self {
        recording.to_string()
    }
}

impl TryFrom<String> for Recording {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text)
    }
}
