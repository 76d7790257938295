//! The interfaces between a run and its algorithm.

mod algorithm;
mod evolution;
mod executor;
mod generation;
mod learner;
mod preset;
mod state_dict;
mod task;

pub use algorithm::{Algorithm, PopulationShape, WarmStart};
pub use evolution::{Evolution, GenerationDescription, Individual, Optimizer, PopulationConfig};
pub use executor::{Executor, ItemResult, ThreadExecutor};
pub use generation::{FitnessEvaluation, Generation};
pub use learner::{Counters, DivergenceError, FitReport, Learner, TrainingState};
pub use preset::{Preset, Pretraining};
pub use state_dict::{StateDict, StateError, Tensor, TensorElement};
pub use task::TrainingTask;
