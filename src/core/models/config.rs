//! The parameters of each kind of model.

use super::any_model::{AnyModel, WEIGHT_LIMIT};
use super::ensemble::Ensemble;
use super::mlp::OutputActivation;
use super::table::{Interpolation, LayerUpdate, Table};
use crate::error::{Cause, Error, Result};
use crate::math::compute_hash;
use crate::parameters::ParameterType::{Custom, Float, Integer};
use crate::parameters::{
    CustomType, JsonValue, Override, ParameterType, ParameterValue, Parameters, Requirement,
    Visitor, create_value_error, format_value, parameters, parse_list,
};

const MAX_HIDDEN_UNITS: i64 = 256;
const MAX_LAYERS: usize = 8;
const MAX_LAYER_SIDE: usize = 128;
/// The weight count of the largest table.
const MAX_WEIGHTS: usize = MAX_LAYERS * MAX_LAYER_SIDE * MAX_LAYER_SIDE;

/// The width of a network that has a hidden layer.
pub const HIDDEN_UNIT_COUNT: ParameterType = Integer(1, MAX_HIDDEN_UNITS);
/// A table layer's number of points along one input.
pub const LAYER_SIDE: ParameterType = Integer(2, MAX_LAYER_SIDE as i64);
/// One weight.
pub const WEIGHT: ParameterType = Float(-WEIGHT_LIMIT as f64, WEIGHT_LIMIT as f64);

/// The sides of a table's layers.
pub const LAYERS: ParameterType = Custom(&CustomType {
    name: "layers",
    parse: |value| {
        let text = format_value(value);
        let sides = text.split(',').take(MAX_LAYERS + 1).map(|side| LAYER_SIDE.parse(&side.into()));
        match sides.collect::<Result<Vec<_>>>()? {
            sides if sides.len() <= MAX_LAYERS => Ok(sides.into()),
            _ => Err(create_value_error(
                format!("1 to {MAX_LAYERS} sizes, such as 32,19,11,6"),
                value,
            )),
        }
    },
    list: Some((LAYER_SIDE, 1, MAX_LAYERS)),
    format_label: |_, _| None,
});

/// The weights of a model, or none.
pub const WEIGHTS: ParameterType = Custom(&CustomType {
    name: "weights",
    parse: |value| {
        // Programs write a fixed number of decimals, so 1.250 is not ambiguous here.
        let parse_weight = |text: &str| match text.trim().parse::<f64>() {
            Ok(weight) if weight.is_finite() => WEIGHT.parse(&weight.into()),
            _ => WEIGHT.parse(&text.into()),
        };
        Ok(parse_list(value, MAX_WEIGHTS, &parse_weight)?.into())
    },
    list: Some((WEIGHT, 0, MAX_WEIGHTS)),
    format_label: |value, _| {
        let weights = Vec::<f64>::decode(value)?;
        let bytes: Vec<_> =
            weights.iter().flat_map(|&weight| (weight as f32).to_le_bytes()).collect();
        Some(match weights.len() {
            0 => "from nothing".into(),
            _ => format!("from controller {:.6}", compute_hash(&bytes)),
        })
    },
});

parameters! {
    /// The parameters that a network and an ensemble share.
    pub struct LayerConfig {
        hidden_unit_count: usize = 6, "hidden", Integer(0, MAX_HIDDEN_UNITS),
            "Hidden units", "The width of the network's one hidden layer. With 0 it is a plain weighted sum.";
        initial_sd: f64 = 0.1, "initial_sd", Float(0.0, 100.0),
            "First weights", "The standard deviation of the random weights it starts from.";
    }
}

parameters! {
    /// The parameters of a network or a weighted sum.
    pub struct NetworkConfig {
        ..layer: LayerConfig = LayerConfig::with_defaults();
        output: OutputActivation = OutputActivation::Tanh, "output", OutputActivation::TYPE,
            "Output unit", "A tanh keeps values within ±1.";
    }
}

parameters! {
    /// The parameters of a table.
    pub struct TableConfig {
        layer_sides: Vec<usize> = vec![32, 19, 11, 6], "layers", LAYERS,
            "Layers", "Points along a side, for each of the tables that are averaged.";
        layer_update: LayerUpdate = LayerUpdate::Split, "layer_update", LayerUpdate::TYPE,
            "Layer update", "Each layer follows its own error by its share of α (split) or by all of it (own), or the average's error (shared).",
            requirement = Requirement::OnlineUpdates;
        interpolation: Interpolation = Interpolation::Bilinear, "interpolation", Interpolation::TYPE,
            "Interpolation", "With none it is a plain table: a place has the value of its nearest point.";
    }
}

/// A family of models that share their parameters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ModelKind {
    /// With or without a hidden layer.
    Network,
    /// An interpolated table.
    Table,
    /// One network for each action.
    #[strum(to_string = "set of networks")]
    Ensemble,
}

/// The architecture and initialisation of a model.
#[derive(Debug, Clone, PartialEq)]
pub enum ModelConfig {
    /// With or without a hidden layer.
    Network(NetworkConfig),
    /// An interpolated table.
    Table(TableConfig),
    /// One network for each action.
    Ensemble(LayerConfig),
}

impl ModelConfig {
    pub(crate) fn with_defaults(kind: ModelKind) -> Self {
        match kind {
            ModelKind::Network => Self::Network(NetworkConfig::with_defaults()),
            ModelKind::Table => Self::Table(TableConfig::with_defaults()),
            ModelKind::Ensemble => Self::Ensemble(LayerConfig::with_defaults()),
        }
    }

    pub(crate) fn validate(&self, input_count: usize) -> Result<()> {
        match self {
            Self::Table(_) if input_count != 2 => {
                Err(Error::from(TableInputError(input_count)).with_context("features"))
            }
            Self::Ensemble(LayerConfig { hidden_unit_count: 0, .. }) => {
                Err(Error::from_invalid_value("at least 1 for a set of networks", 0)
                    .with_context("hidden"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn create_zeroed(&self, input_count: usize, action_count: usize) -> AnyModel {
        match self {
            Self::Network(NetworkConfig { layer, output }) => {
                AnyModel::new_network(input_count, layer.hidden_unit_count, *output)
            }
            Self::Table(TableConfig { layer_sides, layer_update, interpolation }) => {
                AnyModel::Table(Table::zeroed(layer_sides, *layer_update, *interpolation))
            }
            Self::Ensemble(layer) => AnyModel::Ensemble(Ensemble::zeroed(
                action_count,
                input_count,
                layer.hidden_unit_count,
            )),
        }
    }

    /// Returns `None` for a model that starts from zeros.
    pub(crate) fn initial_sd(&self) -> Option<f32> {
        match self {
            Self::Network(NetworkConfig { layer, .. }) | Self::Ensemble(layer) => {
                Some(layer.initial_sd as f32)
            }
            Self::Table(_) => None,
        }
    }

    /// Returns the key of the parameter that sets the weight count.
    pub(crate) fn size_key(&self) -> &'static str {
        if matches!(self, Self::Table(_)) { "layers" } else { "hidden" }
    }

    pub(crate) fn visit(&self, visitor: &mut Visitor) {
        match self {
            Self::Network(config) => config.visit(visitor),
            Self::Table(config) => config.visit(visitor),
            Self::Ensemble(config) => config.visit(visitor),
        }
    }

    pub(crate) fn find_field(&mut self, key: &str) -> Option<&mut dyn ParameterValue> {
        match self {
            Self::Network(config) => config.find_field(key),
            Self::Table(config) => config.find_field(key),
            Self::Ensemble(config) => config.find_field(key),
        }
    }
}

/// Returns the kind of `model`, and the overrides that give its architecture.
pub(crate) fn describe_architecture(model: &AnyModel) -> (ModelKind, Vec<Override>) {
    let describe_network = |hidden: usize, output: &OutputActivation| {
        (ModelKind::Network, vec![("hidden", hidden.into()), ("output", output.encode())])
    };
    match model {
        AnyModel::Linear(linear) => describe_network(0, &linear.output),
        AnyModel::Mlp(mlp) => describe_network(mlp.hidden_unit_count, &mlp.output),
        AnyModel::Table(table) => (
            ModelKind::Table,
            vec![
                ("layers", table.sides().encode()),
                ("interpolation", table.interpolation.encode()),
            ],
        ),
        AnyModel::Ensemble(ensemble) => {
            (ModelKind::Ensemble, vec![("hidden", ensemble.networks[0].hidden_unit_count.into())])
        }
    }
}

/// A table was given this many inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a table takes exactly two features, not {0}; a network takes any number")]
pub struct TableInputError(pub usize);

impl Cause for TableInputError {}
