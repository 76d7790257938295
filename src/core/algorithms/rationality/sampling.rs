//! One training episode, as rows of the paper's Table 2.

use super::config::RationalityConfig;
use super::scoring::Feedback;
use crate::environments::Controller;
use crate::environments::one_ghost::{LocalView, OneGhostGame, sample_random_action};
use crate::episode::EpisodeResult;
use crate::math::Seed;
use crate::maze::{Direction, MazeId, Recording};
use crate::training::TrainingTask;
use rand::RngExt;

/// One move and its target.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sample {
    /// The move.
    pub direction: Direction,
    /// The observation before it.
    pub view: LocalView,
    /// Its outcome.
    pub feedback: Feedback,
    /// Its target, from 0 to 1 in the paper.
    pub score: f32,
    /// Whether it is in the validation set.
    pub is_validation: bool,
}

/// The samples of one episode.
#[derive(Debug, Clone, PartialEq)]
pub struct SampledEpisode {
    /// The environment's seed.
    pub seed: Seed,
    /// One for each move.
    pub samples: Vec<Sample>,
    /// The episode's totals.
    pub result: EpisodeResult,
}

impl RationalityConfig {
    /// Runs the episode with this `index`. The first are the demonstrations; the others are random,
    /// or epsilon-greedy under `controller`.
    pub fn sample_episode(
        &self,
        task: &TrainingTask,
        index: u32,
        controller: Option<&Controller>,
    ) -> SampledEpisode {
        let training_seed = task.get_training_seed(index);
        let demonstration = self.demonstrations.get(index as usize);
        let seed = demonstration.map_or(training_seed, Recording::environment_seed);
        let mut recorded_moves = demonstration.map(Recording::moves);
        let [mut policy_rng, mut split_rng] =
            [0, 1].map(|stream| training_seed.derive(stream).create_rng());

        let mut game = OneGhostGame::new(get_maze(task).grid(), seed);
        let mut steps = Vec::new();
        while !game.is_over() {
            let direction = match (&mut recorded_moves, controller) {
                (Some(moves), _) => moves.next(),
                (None, Some(controller)) if policy_rng.random::<f64>() >= self.epsilon => {
                    Some(controller.one_ghost().select_action(&game))
                }
                _ => Some(sample_random_action(&mut policy_rng)),
            };
            let Some(direction) = direction else { break };
            steps.push((
                direction,
                LocalView::from_game(&game),
                Feedback::from_events(game.step(direction)),
            ));
        }

        let feedback: Vec<_> = steps.iter().map(|&(.., feedback)| feedback).collect();
        let samples = steps.into_iter().zip(self.score_moves(&feedback)).map(
            |((direction, view, feedback), score)| {
                let is_validation = split_rng.random::<f64>() < self.validation_fraction;
                Sample { direction, view, feedback, score, is_validation }
            },
        );
        SampledEpisode { seed, samples: samples.collect(), result: game.get_result() }
    }
}

pub(super) fn get_maze(task: &TrainingTask) -> MazeId {
    task.runner.environment.maze().expect("the presets' game has a maze")
}
