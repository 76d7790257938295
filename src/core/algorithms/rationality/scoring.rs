//! Basic rationality's target for each move (Yuan, Li & Chen, Table 1).

use super::config::RationalityConfig;
use crate::episode::StepEvents;

/// The immediate outcome of a move. Where several apply, the first counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feedback {
    /// The ghost caught Pac-Man.
    LostLife,
    /// The move was into a wall.
    GotStuck,
    /// It ate food.
    GainedScore,
    /// None of those.
    Other,
}

impl Feedback {
    pub(super) fn from_events(events: StepEvents) -> Self {
        match events {
            StepEvents { died: true, .. } => Self::LostLife,
            StepEvents { hit_wall: true, .. } => Self::GotStuck,
            StepEvents { ate_pill: true, .. } => Self::GainedScore,
            _ => Self::Other,
        }
    }
}

impl RationalityConfig {
    /// Returns the score of each move of one episode. Those before a death move towards its score,
    /// by a fraction that falls linearly over `credit_assignment_steps`.
    pub(crate) fn score_moves(&self, episode: &[Feedback]) -> Vec<f32> {
        let table = [self.death_score, self.wall_score, self.food_score, self.other_score];
        let mut scores: Vec<_> =
            episode.iter().map(|&feedback| table[feedback as usize] as f32).collect();
        if let (Some(Feedback::LostLife), Some((&mut death, earlier))) =
            (episode.last(), scores.split_last_mut())
        {
            let steps = self.credit_assignment_steps;
            for (weight, score) in (1..=steps).rev().zip(earlier.iter_mut().rev()) {
                *score += (death - *score) * weight as f32 / (steps + 1) as f32;
            }
        }
        scores
    }
}
