//! The rationality agent's three stages, shown one at a time. Its training takes a moment, so the
//! first two are retold at a pace that can be followed.

use super::watch::{GAME_OVER_TICKS, STEP_TICKS, TICKS_PER_SECOND, Watch};
use paclab_core::RunConfig;
use paclab_core::algorithms::rationality::{RationalityConfig, SampledEpisode};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const MOST_REPLAYED: u32 = 100;
/// When the tour moves on by itself, the first two stages last this long.
const GUIDED_SECONDS: [f64; 2] = [4.0, 4.5];
const REVEAL_SECONDS: f64 = 2.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    Samples,
    Networks,
    Agent,
}

#[derive(Debug)]
pub struct Tour {
    pub settings: RunConfig,
    pub stop: Stop,
    /// Those before the networks first train, or the first of them.
    pub games: Rc<[SampledEpisode]>,
    /// It moves on by itself, until the viewer picks a stage.
    is_guided: bool,
    /// Since this stage began.
    seconds: f64,
}

pub fn get_rationality(config: &RunConfig) -> Option<&RationalityConfig> {
    config.algorithm.downcast_ref()
}

impl Tour {
    /// Returns `None` for any other algorithm.
    pub fn new(settings: RunConfig) -> Option<Self> {
        let (algorithm, task) = (get_rationality(&settings)?, settings.create_task());
        let count = algorithm.count_random_episodes(settings.episode_limit).min(MOST_REPLAYED);
        let games = (0..count).map(|index| algorithm.sample_episode(&task, index, None)).collect();
        Some(Self { settings, stop: Stop::Agent, games, is_guided: false, seconds: 0.0 })
    }

    pub fn go(&mut self, stop: Stop, is_guided: bool) {
        (self.stop, self.is_guided, self.seconds) = (stop, is_guided, 0.0);
    }

    /// The board's speed, while the tour is hurrying through the games.
    pub fn pace(&self) -> Option<f64> {
        let ticks =
            |game: &SampledEpisode| game.samples.len() as f64 * STEP_TICKS + GAME_OVER_TICKS;
        (self.is_guided && self.stop == Stop::Samples).then(|| {
            self.games.iter().map(ticks).sum::<f64>() / TICKS_PER_SECOND / GUIDED_SECONDS[0]
        })
    }

    /// The next stage, if it is time for it.
    pub fn pass_time(&mut self, seconds: f64, board: &Watch) -> Option<Stop> {
        self.seconds += seconds;
        let next = match self.stop {
            Stop::Samples if board.game_index as usize >= self.games.len() => Stop::Networks,
            Stop::Networks if self.seconds >= GUIDED_SECONDS[1] => Stop::Agent,
            _ => return None,
        };
        self.is_guided.then_some(next)
    }

    /// The share of the error curves to draw.
    pub fn revealed(&self) -> f64 {
        (self.seconds / REVEAL_SECONDS).min(1.0)
    }
}
