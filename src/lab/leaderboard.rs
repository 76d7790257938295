//! Ranks policies by their evaluation scores, and flags duplicates.

use crate::pretrained;
use paclab_core::formatting::format_count;
use paclab_core::math::sort_by_score;
use paclab_core::{
    AnyPolicy, Cause, Controller, EnvironmentConfig, EnvironmentId, EvaluationSummary, Result,
};
use std::collections::BTreeMap;

/// One candidate for the leaderboard, valid or not.
#[derive(Debug, Clone)]
pub struct Submission {
    /// Its file's relative path, or what else it was given as.
    pub source: String,
    /// The entry, or why it cannot be evaluated.
    pub entry: Result<LeaderboardEntry>,
}

/// A policy that can be evaluated in the leaderboard's environment.
#[derive(Debug, Clone)]
pub struct LeaderboardEntry {
    /// The name inside its file.
    pub name: String,
    /// The hash of its weights; `None` for a baseline.
    pub fingerprint: Option<String>,
    /// The environment that its file declares.
    pub declared_environment: EnvironmentConfig,
    /// The environment in which it is evaluated.
    pub environment: EnvironmentConfig,
    /// `None` until its evaluation has finished.
    pub score: Option<EvaluationSummary>,
}

/// A policy was submitted for another game than its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("it plays {}, not {}", declared.name(), requested.name())]
pub struct EnvironmentMismatch {
    declared: EnvironmentId,
    requested: EnvironmentId,
}

impl Cause for EnvironmentMismatch {}

impl LeaderboardEntry {
    /// Creates an entry without a score. Fails if `policy` cannot run in `environment`.
    pub fn new(
        name: &str,
        policy: &AnyPolicy,
        declared_environment: EnvironmentConfig,
        environment: EnvironmentConfig,
    ) -> Result<Self> {
        let [declared, requested] = [declared_environment, environment].map(EnvironmentConfig::id);
        if declared != requested {
            return Err(EnvironmentMismatch { declared, requested }.into());
        }
        let fingerprint = match policy {
            AnyPolicy::Controller(controller) => {
                controller.check_maze(environment)?;
                Some(controller.model.compute_fingerprint())
            }
            AnyPolicy::Baseline(_) => None,
        };
        Ok(Self { name: name.into(), fingerprint, declared_environment, environment, score: None })
    }

    /// Names a controller's declared environment, if it is evaluated in another.
    pub fn describe_transfer(&self) -> Option<String> {
        let is_transferred =
            self.declared_environment != self.environment && self.fingerprint.is_some();
        is_transferred.then(|| format!("made for {}", self.declared_environment.describe()))
    }
}

/// The ranking of one submission.
#[derive(Debug, Clone, PartialEq)]
pub struct LeaderboardRow {
    /// The index among the submissions.
    pub submission_index: usize,
    /// From 1, among those with the same environment. Equal scores share a rank.
    pub rank: Option<usize>,
    /// Names the submissions with equal weights. Every copy is flagged, since any may be the
    /// original.
    pub duplicate: Option<String>,
}

/// The names of the pretrained controllers' presets, by fingerprint.
#[derive(Debug, Default)]
pub struct GalleryIndex(BTreeMap<String, &'static str>);

impl GalleryIndex {
    /// Registers `controller` as the pretrained controller of `preset`.
    pub fn insert(&mut self, preset: &'static str, controller: &Controller) {
        self.0.insert(controller.model.compute_fingerprint(), preset);
    }

    fn describe_match(&self, submission: &Submission) -> Option<String> {
        let preset = self.0.get(submission.entry.as_ref().ok()?.fingerprint.as_ref()?)?;
        let is_original = pretrained::parse_preset_name(&submission.source).is_some();
        (!is_original).then(|| format!("the gallery's {preset}"))
    }
}

impl Submission {
    /// Returns `None` if it is invalid, or has not yet been evaluated.
    pub fn score(&self) -> Option<EvaluationSummary> {
        self.entry.as_ref().ok()?.score
    }
}

/// Returns the rows by environment, best first; then those not yet evaluated, and last the invalid
/// ones.
pub fn rank_submissions(submissions: &[Submission], gallery: &GalleryIndex) -> Vec<LeaderboardRow> {
    let get_entry = |index: usize| submissions[index].entry.as_ref().ok();
    let scores = submissions.iter().map(|submission| match &submission.entry {
        Ok(entry) => entry.score.map_or(f64::MIN, |score| score.mean),
        Err(_) => f64::NEG_INFINITY,
    });
    let scores: Vec<_> = scores.collect();
    let order: Vec<_> = sort_by_score((0..scores.len()).collect(), &scores).collect();

    let (by_environment, mut rows) =
        (group_by_key(submissions, &|_| Some(String::new())), Vec::new());
    let by_weights = group_by_key(submissions, &|entry| entry.fingerprint.clone());
    let mut rank_states = vec![(0, 0, f64::NAN); submissions.len()];
    for &submission_index in &order {
        let rank = submissions[submission_index].score().map(|score| {
            let (count, rank, mean) =
                &mut rank_states[by_environment.get_members(submission_index)[0]];
            *count += 1;
            if *mean != score.mean {
                (*rank, *mean) = (*count, score.mean);
            }
            *rank
        });
        let duplicates = by_weights
            .get_members(submission_index)
            .iter()
            .filter(|&&index| index != submission_index);
        let mut duplicates = duplicates.map(|&index| submissions[index].source.clone());
        let first =
            gallery.describe_match(&submissions[submission_index]).or_else(|| duplicates.next());
        let duplicate = first.map(|first| match duplicates.count() as u32 {
            0 => format!("same weights as {first}"),
            other_count => {
                format!("same weights as {first} and {}", format_count(other_count, "other"))
            }
        });
        rows.push(LeaderboardRow { submission_index, rank, duplicate });
    }
    let group_order = rows.iter().map(|&LeaderboardRow { submission_index, .. }| {
        match get_entry(submission_index) {
            Some(_) => -(by_environment.get_members(submission_index)[0] as f64),
            None => f64::NEG_INFINITY,
        }
    });
    let group_order: Vec<_> = group_order.collect();
    sort_by_score(rows, &group_order).collect()
}

/// Groups the entries that have the same environment and key.
struct Groups {
    keys: Vec<Option<String>>,
    members: BTreeMap<String, Vec<usize>>,
}

fn group_by_key(
    submissions: &[Submission],
    key: &dyn Fn(&LeaderboardEntry) -> Option<String>,
) -> Groups {
    let key = |submission: &Submission| {
        let entry = submission.entry.as_ref().ok()?;
        Some(entry.environment.describe() + &key(entry)?)
    };
    let mut groups =
        Groups { keys: submissions.iter().map(key).collect(), members: BTreeMap::new() };
    for (index, key) in groups.keys.iter().enumerate() {
        key.iter().for_each(|key| groups.members.entry(key.clone()).or_default().push(index));
    }
    groups
}

impl Groups {
    fn get_members(&self, submission_index: usize) -> &[usize] {
        self.keys[submission_index].as_ref().map_or(&[], |key| &self.members[key])
    }
}

/// Returns the most common of `declared_ids` other than `environment_id`.
pub fn find_other_environment(
    declared_ids: impl Iterator<Item = EnvironmentId> + Clone,
    environment_id: EnvironmentId,
) -> Option<EnvironmentId> {
    let count =
        |other: &EnvironmentId| declared_ids.clone().filter(|declared| declared == other).count();
    EnvironmentId::ALL
        .iter()
        .copied()
        .filter(|other| *other != environment_id && count(other) > 0)
        .max_by_key(count)
}
