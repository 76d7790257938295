//! Function approximators: from inputs, each about -1 to 1, to a value.

mod any_model;
mod config;
mod ensemble;
mod levenberg_marquardt;
mod linear;
mod mlp;
mod model;
mod table;
mod weight_update;

#[cfg(test)]
mod tests;

pub use any_model::{AnyModel, WEIGHT_LIMIT};
pub(crate) use config::describe_architecture;
pub use config::{
    HIDDEN_UNIT_COUNT, LAYER_SIDE, LAYERS, LayerConfig, ModelConfig, ModelKind, NetworkConfig,
    TableConfig, TableInputError, WEIGHT, WEIGHTS,
};
pub use ensemble::Ensemble;
pub use levenberg_marquardt::{FitHistory, LevenbergMarquardt, WeightedSample};
pub use linear::Linear;
pub(crate) use mlp::SmallMlp;
pub use mlp::{Mlp, OutputActivation};
pub use model::{ActionInput, Differentiable, Model, ModelInput, TdTargetTerms};
pub use table::{Interpolation, LayerUpdate, Table};
pub use weight_update::WeightUpdate;
