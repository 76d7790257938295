//! Sets of features.

use super::catalog::{FEATURE_COUNT, Feature};
use crate::error::{Cause, Result};
use crate::maze::{MAX_LANDMARKS, MazeId};
use crate::parameters::{CustomType, JsonValue, ParameterType, format_value};
use serde_json::Value;

/// A set of one or more features.
pub const FEATURES: ParameterType = ParameterType::Custom(&CustomType {
    name: "features",
    parse: |value| Ok(FeatureSet::from_names(format_value(value).split(','))?.encode()),
    list: Some((ParameterType::Choice(Feature::NAMES), 1, FEATURE_COUNT)),
    format_label: |value, default| {
        Some(FeatureSet::decode(value)?.describe_difference(FeatureSet::decode(default)?))
    },
});

/// Why a set of features cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FeatureSetError {
    /// It has no features.
    #[error("choose at least one feature")]
    Empty,
    /// The features that need the landmark tables, and the maze's number of landmarks.
    #[error("the limit for {} is {MAX_LANDMARKS} junctions and power pills, and this maze has {count}", .0.join(", "), count = .1)]
    TooManyLandmarks(Vec<&'static str>, usize),
}

impl Cause for FeatureSetError {}

/// A set of features, which iterates in the order of [`Feature::ALL`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FeatureSet(u32);

impl Default for FeatureSet {
    fn default() -> Self {
        Self::PAPER
    }
}

impl FeatureSet {
    /// The empty set, which is not valid for a controller.
    pub const NONE: Self = Self(0);
    /// Every feature.
    pub const ALL: Self = Self((1 << FEATURE_COUNT) - 1);
    /// Burrow & Lucas's two.
    pub const PAPER: Self = Self::NONE.with(Feature::EscapeMargin).with(Feature::PillDistance);

    /// Parses `names`, in any order and letter case.
    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut names = names.into_iter().filter(|name| !name.trim().is_empty());
        match names
            .try_fold(Self::NONE, |set, name| Feature::from_name(name).map(|f| set.with(f)))?
        {
            Self::NONE => Err(FeatureSetError::Empty.into()),
            set => Ok(set),
        }
    }

    /// Returns the set with `feature` added.
    pub const fn with(self, feature: Feature) -> Self {
        Self(self.0 | 1 << feature as u32)
    }

    /// Returns the set difference.
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether `feature` is a member.
    #[inline]
    pub fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    /// Whether any feature follows a move beyond its first step.
    #[inline]
    pub(crate) fn has_path_features(self) -> bool {
        self.0 >> Feature::SafeJunctions as u32 != 0
    }

    /// Fails if a feature needs the landmark tables, and `maze` has too many landmarks for them.
    pub fn check_maze(self, maze: MazeId) -> Result<()> {
        use Feature::{BestLead, Doom, Lure, PowerPill, SafeJunctions, Trapped};
        let landmark_count = maze.landmark_count();
        if landmark_count <= MAX_LANDMARKS {
            return Ok(());
        }
        let needs_landmarks = |feature: &Feature| {
            matches!(feature, SafeJunctions | BestLead | Trapped | Doom | PowerPill | Lure)
        };
        let names: Vec<_> = self.filter(needs_landmarks).map(Feature::name).collect();
        if names.is_empty() {
            return Ok(());
        }
        Err(FeatureSetError::TooManyLandmarks(names, landmark_count).into())
    }

    /// Lists the features' names.
    pub fn names(self) -> Vec<&'static str> {
        self.map(Feature::name).collect()
    }

    /// Lists its features, or its differences from `default` if those are fewer.
    fn describe_difference(self, default: Self) -> String {
        let format_set =
            |(prefix, set): (&str, Self)| format!("{prefix} {}", set.names().join(","));
        let changes = [("with", self.without(default)), ("without", default.without(self))];
        let changes = changes.into_iter().filter(|&(_, set)| set != Self::NONE);
        match changes.clone().map(|(_, set)| set.count()).sum() {
            0 => "usual features".into(),
            count if self.count() <= count => format_set(("features", self)),
            _ => changes.map(format_set).collect::<Vec<_>>().join(", "),
        }
    }
}

impl Iterator for FeatureSet {
    type Item = Feature;

    #[inline]
    fn next(&mut self) -> Option<Feature> {
        let first = Feature::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*first)
    }
}

impl JsonValue for FeatureSet {
    fn encode(&self) -> Value {
        self.names().into()
    }

    fn decode(value: &Value) -> Option<Self> {
        Self::from_names(format_value(value).split(',')).ok()
    }
}
