//! Builds a run's environment, models and task from its config.

use super::RunConfig;
use crate::environments::{Controller, EnvironmentConfig, EpisodeRunner};
use crate::models::AnyModel;
use crate::training::TrainingTask;

impl RunConfig {
    /// Returns the environment, features and rewards.
    pub fn create_runner(&self) -> EpisodeRunner {
        self.environment.create_runner()
    }

    /// Returns the game with its maze and rules.
    pub fn environment_config(&self) -> EnvironmentConfig {
        self.create_runner().environment
    }

    /// Returns the model's architecture, with every weight 0.
    pub fn create_zeroed_model(&self) -> AnyModel {
        let input_count = self.create_runner().controller.input_count();
        self.model.create_zeroed(input_count, self.preset.environment.spec().action_count)
    }

    /// Returns the initial model of the individual with this index; 0 where there is only one.
    pub fn initialize_model(&self, individual: u32) -> AnyModel {
        self.create_task().initialize_model(individual)
    }

    /// Returns the controller that has this config's features and `model`.
    pub fn create_controller(&self, model: AnyModel) -> Controller {
        Controller { config: self.create_runner().controller, model }
    }

    /// Returns the task of its own algorithm, which follows any pretraining.
    pub fn create_task(&self) -> TrainingTask {
        let mut task = TrainingTask {
            runner: self.create_runner(),
            seed: self.seed,
            episodes: self.pretraining_budget()..self.budget(),
            zeroed_model: self.create_zeroed_model(),
            initial_sd: self.model.initial_sd(),
            start_model: None,
        };
        task.start_model =
            (!self.start_weights.is_empty()).then(|| task.create_model(&self.start_weights));
        task
    }
}
