//! Why a controller of many features makes the present move: what each one adds to that move's lead
//! over the next best.

use super::pilot::Pilot;
use super::play::{MazePlay, Play};
use super::policy::{Candidate, get_features, has_many_features};
use super::watch::Watch;
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::formatting::{format_fixed, format_signed};
use paclab_core::{AnyPolicy, Controller};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq)]
pub struct Reasons {
    pub chosen: Candidate,
    pub rival: Candidate,
    /// They add up to the lead.
    pub shares: Vec<(Feature, f32)>,
}

impl Reasons {
    /// None unless a controller of more than two features has a move to make.
    pub fn on(watch: &Watch) -> Option<Self> {
        match (&watch.pilot, &watch.play) {
            (Pilot::Machine(AnyPolicy::Controller(own)), Play::Maze(play))
                if has_many_features(own) =>
            {
                Self::of(own, play)
            }
            _ => None,
        }
    }

    /// The rival's features are changed to the chosen move's one at a time, and each is credited with
    /// the change in value. For a weighted sum that is exact. A hidden layer makes it depend on the
    /// order, so it is the mean of the list's order and its reverse.
    pub fn of(controller: &Controller, play: &MazePlay) -> Option<Self> {
        let chosen = play.chosen().or(play.thoughts.first().copied())?;
        let others = play.thoughts.iter().filter(|other| other.direction != chosen.direction);
        let rival = *others.min_by(|a, b| b.preference.total_cmp(&a.preference))?;
        let mut shares: Vec<_> =
            get_features(&controller.config).map(|feature| (feature, 0.0)).collect();
        for _ in 0..2 {
            let mut reading = rival.reading;
            for (feature, share) in &mut shares {
                let before = controller.ms_pacman().predict(&reading);
                reading[*feature] = chosen.reading[*feature];
                *share += (controller.ms_pacman().predict(&reading) - before) / 2.0;
            }
            shares.reverse();
        }
        Some(Self { chosen, rival, shares })
    }

    /// None if no feature speaks for the move.
    pub fn strongest(&self) -> Option<Feature> {
        let helpful = self.shares.iter().filter(|(_, share)| *share > 0.0);
        helpful.max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(feature, _)| feature)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReasonsText {
    pub heading: String,
    pub bars: Vec<Bar>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bar {
    pub title: &'static str,
    /// What the feature means, and its value for each of the two moves.
    pub detail: String,
    pub amount: String,
    /// From -1 to 1.
    pub length: f32,
}

impl ReasonsText {
    pub fn of(Reasons { chosen, rival, shares }: &Reasons) -> Self {
        let longest = shares.iter().map(|(_, share)| share.abs()).fold(f32::MIN_POSITIVE, f32::max);
        let decimals = (2.0 - libm::log10f(longest)).clamp(0.0, 4.0) as usize;
        let [name, rivals] = [chosen, rival].map(|candidate| candidate.direction.name());
        let bar = |&(feature, share): &(Feature, f32)| {
            let [own, other] = [chosen, rival].map(|c| value_text(feature, c));
            Bar {
                title: feature.title(),
                detail: format!(
                    "{} Now: {own} for {name}, {other} for {rivals}.",
                    feature.description()
                ),
                amount: if share == 0.0 { String::new() } else { format_signed(share, decimals) },
                length: share / longest,
            }
        };
        let lead = format_fixed(chosen.preference - rival.preference, decimals);
        Self {
            heading: format!("Why {name}? It beats {rivals} by {lead}"),
            bars: shares.iter().map(bar).collect(),
        }
    }
}

pub fn value_text(feature: Feature, candidate: &Candidate) -> String {
    format_fixed(candidate.reading[feature], if feature.is_distance() { 0 } else { 2 })
}
