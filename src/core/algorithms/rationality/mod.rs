//! Basic rationality (Yuan, Li & Chen, 2010): each move is scored by its immediate outcome, and one
//! network for each action is fitted to those scores.

mod config;
mod dataset;
mod sampling;
mod scoring;

#[cfg(test)]
mod tests;

use crate::environments::EnvironmentId;
use crate::environments::one_ghost::{NETWORK_OVERRIDES, OneGhostGame};
use crate::error::{Cause, Error, Result};
use crate::models::{AnyModel, ModelKind};
use crate::parameters::Override;
use crate::training::{
    Algorithm, Counters, Executor, FitReport, Learner, Preset, StateDict, TrainingState,
    TrainingTask, WarmStart,
};
pub use config::RationalityConfig;
use dataset::AggregatedDataset;
use sampling::get_maze;
pub use sampling::{Sample, SampledEpisode};
pub use scoring::Feedback;

/// An epoch's time is cubic in the size of a network.
const MAX_HIDDEN_UNITS: usize = 40;
/// The dataset's memory in weights, over the square root of the episode count.
const DATASET_MEMORY_FACTOR: u32 = 8_000;
/// After this many episodes there are hardly any new observations.
const SATURATION_EPISODES: u32 = 8_000;
/// For a warm start. It makes an epoch of Levenberg-Marquardt a short gradient step.
const WARM_START_DAMPING: f64 = 1e5;

#[derive(Debug, Clone)]
struct RationalityLearner {
    config: RationalityConfig,
    task: TrainingTask,
    dataset: AggregatedDataset,
}

impl RationalityLearner {
    fn count_random_episodes(&self) -> u32 {
        self.config.count_random_episodes(self.task.episodes.end)
    }

    fn fit(&self, state: &mut TrainingState) {
        let episode_count = state.counters.episode_count;
        // A fit for an earlier checkpoint must not affect the first real one.
        let initial =
            (episode_count <= self.count_random_episodes()).then(|| self.task.initialize_model(0));
        let start = initial.as_ref().unwrap_or(&state.controller.model).as_ensemble();
        let (ensemble, histories) = self
            .dataset
            .fit(self.config.create_optimizer(), start.expect("the presets have an ensemble"));
        state.controller.model = AnyModel::Ensemble(ensemble);
        state.fit_report = Some(FitReport { episode_count, histories });
    }
}

impl Learner for RationalityLearner {
    fn train_episodes(
        &mut self,
        limit: u32,
        state: &mut TrainingState,
        _: &mut dyn Executor,
    ) -> Result<()> {
        (0..limit).try_for_each(|_| {
            let index = state.counters.episode_count;
            let controller = (index >= self.count_random_episodes()).then_some(&state.controller);
            let episode = self.config.sample_episode(&self.task, index, controller);
            self.dataset.add(&episode.samples);
            state.counters.add_episode(episode.result);
            if self.config.get_round_end(index) == Some(index + 1)
                || index + 1 == self.task.episodes.end
            {
                self.fit(state);
            }
            state.check_divergence("initial_sd")
        })
    }

    /// Before the first fit the episodes are random, so an early fit does not affect them.
    fn fit_for_checkpoint(&mut self, state: &mut TrainingState) -> Result<()> {
        if (1..self.count_random_episodes()).contains(&state.counters.episode_count) {
            self.fit(state);
        }
        state.check_divergence("initial_sd")
    }

    fn save_state(&self) -> StateDict {
        self.dataset.save_state()
    }

    fn load_state(&mut self, saved: &mut StateDict, counters: &Counters) -> Result<()> {
        self.dataset.load_state(saved, counters.tick_count)
    }
}

/// The number, from 1, of a recording that has more moves than its episode.
#[derive(Debug, thiserror::Error)]
#[error("game {0} goes on past its end in this maze")]
struct InvalidDemonstration(usize);

impl Cause for InvalidDemonstration {}

impl Algorithm for RationalityConfig {
    fn create_learner(&self, task: TrainingTask, _: &AnyModel) -> Box<dyn Learner> {
        Box::new(RationalityLearner {
            config: self.clone(),
            task,
            dataset: AggregatedDataset::default(),
        })
    }

    fn reduce_step_sizes(&self, _: &WarmStart) -> Vec<Override> {
        vec![("damping", WARM_START_DAMPING.into()), ("epochs", 1.into())]
    }

    fn validate(&self, task: &TrainingTask) -> Result<()> {
        let hidden = task
            .zeroed_model
            .as_ensemble()
            .map_or(0, |ensemble| ensemble.networks[0].hidden_unit_count);
        if hidden > MAX_HIDDEN_UNITS {
            let expected = format!("at most {MAX_HIDDEN_UNITS} for Levenberg-Marquardt");
            return Err(Error::from_invalid_value(expected, hidden).with_context("hidden"));
        }
        let is_invalid =
            |recording| OneGhostGame::from_recording(get_maze(task), recording).is_none();
        match self.demonstrations.iter().position(is_invalid) {
            Some(index) => {
                Err(Error::from(InvalidDemonstration(index + 1)).with_context("own_games"))
            }
            None => Ok(()),
        }
    }

    fn estimate_memory(&self, weight_count: u64, episode_count: u32) -> u64 {
        weight_count
            + u64::from(episode_count.min(SATURATION_EPISODES).isqrt() * DATASET_MEMORY_FACTOR)
    }

    fn has_costly_checkpoints(&self) -> bool {
        true
    }

    /// After the first fit, the model changes only at the end of a round.
    fn align_checkpoint(&self, episode: u32, proposed: u32, end: u32) -> u32 {
        match self.get_round_end(episode) {
            Some(round_end) if episode >= self.count_random_episodes(end) => round_end,
            round_end => round_end.unwrap_or(end).min(proposed),
        }
    }
}

const BASE: Preset = Preset::from_algorithm(|| Box::new(RationalityConfig::with_defaults()));

pub(crate) static PRESETS: &[Preset] = &[
    Preset {
        ordinal: 9,
        name: "rationality",
        title: "Rationality",
        description: "The paper's settings: four 14-10-1 networks, fitted once to the moves of ten random games.",
        environment: EnvironmentId::OneGhost,
        model: ModelKind::Ensemble,
        is_from_paper: true,
        overrides: &[NETWORK_OVERRIDES, &[("games", "10")]],
        ..BASE
    },
    Preset {
        ordinal: 10,
        name: "rationality-improved",
        title: "Improved rationality",
        description: "The same networks, in rounds of play and training, with blame for a death passed back.",
        environment: EnvironmentId::OneGhost,
        model: ModelKind::Ensemble,
        overrides: &[
            NETWORK_OVERRIDES,
            &[
                ("games", "100"),
                ("round_games", "10"),
                ("blame", "3"),
                ("score_death", "-1.5"),
                ("score_wall", "-0.5"),
                ("weight_decay", "1"),
                ("epochs", "15"),
            ],
        ],
        ..BASE
    },
];
