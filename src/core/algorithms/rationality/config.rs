//! The hyperparameters, and the schedule of rounds.

use crate::maze::{RECORDINGS, Recording};
use crate::models::LevenbergMarquardt;
use crate::parameters::ParameterType::{Float, Integer};
use crate::parameters::{ParameterType, parameters};

const SCORE: ParameterType = Float(-10.0, 10.0);
/// A round is at least the episodes so far over this, or fitting would come to take all the time.
const ROUND_GROWTH_DIVISOR: u32 = 3;

parameters! {
    /// The hyperparameters of basic rationality.
    pub struct RationalityConfig {
        episodes_per_round: u32 = 0, "round_games", Integer(0, 10_000_000),
            "Games in a round", "After each round the networks train again, and play the next. With 0 every game is random and they train once, as in the paper.";
        epsilon: f64 = 0.05, "exploration", Float(0.0, 1.0),
            "Exploration", "The share of moves that are still random after the first round.";
        credit_assignment_steps: usize = 0, "blame", Integer(0, 100),
            "Blame", "How many moves before a fatal one share its score, less and less.";
        death_score: f64 = 0.0, "score_death", SCORE,
            "Score for a death", "What a move that loses the life is taken to be worth.";
        wall_score: f64 = 0.0, "score_wall", SCORE,
            "Score for a wall", "The same for a move that gets stuck.";
        food_score: f64 = 1.0, "score_food", SCORE,
            "Score for food", "The same for a move that gains points.";
        other_score: f64 = 0.5, "score_other", SCORE,
            "Score otherwise", "The same for any other move.";
        validation_fraction: f64 = 0.15, "held_out", Float(0.0, 0.9),
            "Held-out share", "These samples are not trained on, and tell when to stop.";
        early_stopping_epochs: usize = 6, "patience", Integer(1, 1_000),
            "Patience", "Training stops after this many epochs with no new low on the held-out samples.";
        max_epochs: usize = 100, "epochs", Integer(1, 1_000),
            "Most epochs", "It stops after this many in any case.", is_step_size = true;
        weight_decay: f64 = 0.0, "weight_decay", Float(0.0, 10_000.0),
            "Weight decay", "This much of the squared weights is added to the summed error, which keeps them small.";
        initial_damping: f64 = 0.001, "damping", Float(0.000_001, 1e9),
            "Initial damping μ", "Levenberg-Marquardt starts each training with this. A large one makes its first steps short.",
            is_step_size = true, omits_default = true;
        demonstrations: Vec<Recording> = Vec::new(), "own_games", RECORDINGS,
            "Your games", "Games that a person played, which take the place of the first random ones.";
    }
}

impl RationalityConfig {
    /// Returns the episode count at the end of the round that `episode` is in; `None` without
    /// rounds.
    pub(crate) fn get_round_end(&self, episode: u32) -> Option<u32> {
        let first = Some(self.episodes_per_round).filter(|&length| length > 0);
        let get_next =
            |&end: &u32| Some(end + self.episodes_per_round.max(end / ROUND_GROWTH_DIVISOR));
        std::iter::successors(first, get_next).find(|&end| end > episode)
    }

    /// Returns the number of episodes before the first fit, in a run of `episode_count`.
    pub fn count_random_episodes(&self, episode_count: u32) -> u32 {
        self.get_round_end(0).unwrap_or(u32::MAX).min(episode_count)
    }

    pub(super) fn create_optimizer(&self) -> LevenbergMarquardt {
        LevenbergMarquardt {
            max_epochs: self.max_epochs,
            early_stopping_epochs: self.early_stopping_epochs,
            weight_decay: self.weight_decay as f32,
            initial_damping: self.initial_damping as f32,
        }
    }
}
