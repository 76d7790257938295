//! A class's grades as the browser's library stores it.

use super::controller_file::ControllerFile;
use super::error::FormatError;
use super::header::Header;
use super::stored_game::StoredGame;
use paclab_core::parameters::ParameterType;
use paclab_core::{EnvironmentConfig, Error, EvaluationSummary, Result, SEED};
use serde::{Deserialize, Serialize};

const HEADER: Header = Header { kind: "marking", version: 1 };
const EPISODE_COUNT: ParameterType = ParameterType::Integer(2, 10_000);

/// The evaluation set that every submission is scored on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct GradingConfig {
    /// The game, maze and rules of the evaluation.
    pub environment: EnvironmentConfig,
    /// The seed of the evaluation set.
    pub seed: u32,
    /// The number of evaluation episodes, from 2 to 10,000.
    pub games: u32,
}

impl GradingConfig {
    /// Parses and validates `seed` and `games` as a user typed them.
    pub fn parse(environment: EnvironmentConfig, seed: &str, games: &str) -> Result<Self> {
        let seed = SEED.parse_u32(&seed.into()).map_err(|error| error.with_context("seed"))?;
        let games =
            EPISODE_COUNT.parse_u32(&games.into()).map_err(|error| error.with_context("games"))?;
        Ok(Self { environment, seed, games })
    }
}

/// One submission and its grade.
#[derive(Debug, Clone, PartialEq)]
pub struct GradedFile {
    /// The path that identifies it in the leaderboard.
    pub path: String,
    /// Its contents, or why it cannot be read.
    pub controller: Result<ControllerFile>,
    /// `None` until its evaluation has finished.
    pub score: Option<EvaluationSummary>,
}

#[derive(Serialize, Deserialize)]
struct StoredMarking {
    format: String,
    version: u64,
    game: StoredGame,
    seed: u32,
    games: u32,
    files: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    path: String,
    /// The text of a controller file; without it, `error` says why.
    controller: Option<String>,
    error: Option<String>,
    score: Option<EvaluationSummary>,
}

/// Serialises `config` and `files` as JSON. An error is stored as its message.
pub fn write<'a>(config: GradingConfig, files: impl Iterator<Item = &'a GradedFile>) -> String {
    let files = files.map(|GradedFile { path, controller, score }| StoredFile {
        path: path.clone(),
        controller: controller.as_ref().ok().map(ControllerFile::write),
        error: controller.as_ref().err().map(Error::to_string),
        score: *score,
    });
    let stored = StoredMarking {
        format: HEADER.format(),
        version: HEADER.version,
        game: StoredGame::new(config.environment),
        seed: config.seed,
        games: config.games,
        files: files.collect(),
    };
    serde_json::to_string(&stored).expect("plain data serialises")
}

/// Parses the output of [`write()`], and validates each controller again.
pub fn read(text: &str) -> Result<(GradingConfig, Vec<GradedFile>)> {
    let stored: StoredMarking = serde_json::from_str(text).map_err(FormatError::InvalidMarking)?;
    HEADER.check_values(&stored.format, stored.version.into())?;
    let config = GradingConfig::parse(
        stored.game.read()?,
        &stored.seed.to_string(),
        &stored.games.to_string(),
    )?;
    let files = stored.files.into_iter().map(|StoredFile { path, controller, error, score }| {
        let text = controller.ok_or_else(|| FormatError::Stored(error.unwrap_or_default()).into());
        GradedFile { path, controller: text.and_then(|text| ControllerFile::read(&text)), score }
    });
    Ok((config, files.collect()))
}
