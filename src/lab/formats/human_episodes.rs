//! The episodes that a person has played, as the browser stores them: a line for each, such as
//! `one-ghost pacman 7.0.l12u3`. Scores come from replaying the moves.

use super::error::FormatError;
use super::{environment_text, link};
use crate::experiments::ExperimentBuilder;
use paclab_core::episode::EpisodeResult;
use paclab_core::maze::{MAX_RECORDINGS, Recording};
use paclab_core::{EnvironmentConfig, Result, find_preset};
use std::collections::BTreeSet;

/// One complete episode that a person played.
#[derive(Debug, Clone, PartialEq)]
pub struct HumanEpisode {
    /// Its seed and moves.
    pub recording: Recording,
    /// The totals from replaying `recording`.
    pub result: EpisodeResult,
}

/// All stored lines, with the episodes of one environment parsed.
#[derive(Debug, Clone)]
pub struct HumanEpisodes {
    /// The lines of every environment, and any unreadable ones, which are preserved.
    lines: Vec<String>,
    environment: EnvironmentConfig,
    episodes: Vec<HumanEpisode>,
}

impl HumanEpisodes {
    /// Replays the lines of `text` that are complete episodes in `environment`.
    pub fn read(text: &str, environment: EnvironmentConfig) -> Self {
        let lines: Vec<_> = text.lines().map(String::from).collect();
        let episodes = lines.iter().filter_map(|line| replay(line, environment)).collect();
        Self { lines, environment, episodes }
    }

    /// Returns the text to store, including the lines of other environments.
    pub fn write(&self) -> String {
        self.lines.join("\n")
    }

    /// Returns the environment whose episodes are parsed.
    pub fn environment(&self) -> EnvironmentConfig {
        self.environment
    }

    /// Returns the episodes in this environment, oldest first.
    pub fn episodes(&self) -> &[HumanEpisode] {
        &self.episodes
    }

    /// Returns the index after the last episode that was played on `seed`.
    pub fn get_next_episode_index(&self, seed: u32) -> u32 {
        let recordings = self.episodes.iter().map(|episode| &episode.recording);
        recordings
            .filter(|r| r.seed == seed)
            .map(|r| r.game_index.saturating_add(1))
            .max()
            .unwrap_or(0)
    }

    /// Appends `recording`. It is listed by [`Self::episodes`] only if it is a complete episode.
    pub fn add(&mut self, recording: &Recording) {
        let line = format!("{} {recording}", environment_text::write(self.environment));
        self.episodes.extend(replay(&line, self.environment));
        self.lines.push(line);
    }

    /// Adds the lines of `text` that it lacks.
    pub fn merge(&mut self, text: &str) {
        let known: BTreeSet<_> = self.lines.iter().map(String::as_str).collect();
        let added = text.lines().filter(|line| !known.contains(line));
        let lines: Vec<_> = self.lines.iter().map(String::as_str).chain(added).collect();
        *self = Self::read(&lines.join("\n"), self.environment);
    }

    /// Compares rationality on the latest of these episodes with rationality on as many random
    /// ones.
    pub fn build_imitation_experiment(&self, seed: u32) -> Result<ExperimentBuilder> {
        let (environment, episodes) = (self.environment, self.episodes());
        if environment.id() != find_preset("rationality")?.environment || episodes.is_empty() {
            return Err(FormatError::NoDemonstrations.into());
        }
        let latest = &episodes[episodes.len().saturating_sub(MAX_RECORDINGS)..];
        let recordings: Vec<_> =
            latest.iter().map(|episode| episode.recording.to_string()).collect();
        link::parse_builder(&format!(
            "preset=rationality,rationality&seed={seed}&games={}&maze={}&1.name=Your games&\
             2.name=Random games&1.own_games={}",
            recordings.len(),
            environment.name(),
            recordings.join(",")
        ))
    }

    /// Removes the episodes in this environment.
    pub fn clear(&mut self) {
        self.lines.retain(|line| replay(line, self.environment).is_none());
        self.episodes.clear();
    }
}

/// Returns `None` unless `line` is one whole episode in `environment`.
fn replay(line: &str, environment: EnvironmentConfig) -> Option<HumanEpisode> {
    let (line_environment, moves) = line.trim().rsplit_once(' ')?;
    line_environment.eq_ignore_ascii_case(&environment_text::write(environment)).then_some(())?;
    let recording = Recording::parse(moves).ok()?;
    Some(HumanEpisode { result: environment.replay(&recording)?, recording })
}
