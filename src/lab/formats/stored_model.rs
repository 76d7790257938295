//! The `approximator` of a controller file.

use super::error::FormatError;
use super::json::is_default;
use paclab_core::environments::one_ghost::{MOVES, U_TURN_MARGIN};
use paclab_core::formatting::widen_to_f64;
use paclab_core::models::{
    AnyModel, Ensemble, HIDDEN_UNIT_COUNT, Interpolation, LAYERS, LayerUpdate, Linear, Mlp,
    OutputActivation, Table, TableInputError, WEIGHT_LIMIT,
};
use paclab_core::{Controller, EnvironmentId, Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Weights are widened to 64 bits, so that every JSON reader gets their exact values.
#[derive(Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
#[schemars(rename = "Approximator")]
pub(super) enum StoredModel {
    Linear {
        output: OutputActivation,
        weights: Vec<f64>,
    },
    Mlp {
        hidden: usize,
        output: OutputActivation,
        weights: Vec<f64>,
    },
    Table {
        layers: Vec<usize>,
        layer_update: LayerUpdate,
        #[serde(default, skip_serializing_if = "is_default")]
        interpolation: Interpolation,
        weights: Vec<f64>,
    },
    Ensemble {
        hidden: usize,
        u_turn_margin: f64,
        weights: Vec<f64>,
    },
}

impl StoredModel {
    pub(super) fn new(Controller { config, model }: &Controller) -> Self {
        let weights = model.weights().into_iter().map(f64::from).collect();
        match model {
            AnyModel::Linear(Linear { output, .. }) => Self::Linear { output: *output, weights },
            AnyModel::Mlp(Mlp { hidden_unit_count: hidden, output, .. }) => {
                Self::Mlp { hidden: *hidden, output: *output, weights }
            }
            AnyModel::Table(table) => Self::Table {
                layers: table.sides(),
                layer_update: table.layer_update,
                interpolation: table.interpolation,
                weights,
            },
            AnyModel::Ensemble(Ensemble { networks }) => Self::Ensemble {
                hidden: networks[0].hidden_unit_count,
                u_turn_margin: widen_to_f64(
                    config.one_ghost().map_or(0.0, |config| config.u_turn_margin),
                ),
                weights,
            },
        }
    }

    /// Returns the model and the U-turn margin.
    pub(super) fn read(self, id: EnvironmentId, input_count: usize) -> Result<(AnyModel, f32)> {
        if matches!(self, Self::Ensemble { .. }) != (id == EnvironmentId::OneGhost) {
            let kinds = if id == EnvironmentId::OneGhost {
                "an ensemble"
            } else {
                "an mlp, a table or linear"
            };
            return Err(FormatError::Requirement(format!("be {kinds} for {}", id.name())).into());
        }
        let mut margin = 0.0;
        let (zeroed, weights) = match self {
            Self::Linear { output, weights } => {
                (AnyModel::new_network(input_count, 0, output), weights)
            }
            Self::Mlp { hidden, output, weights } => {
                HIDDEN_UNIT_COUNT
                    .parse(&json!(hidden))
                    .map_err(|error| error.with_context("hidden"))?;
                (AnyModel::new_network(input_count, hidden, output), weights)
            }
            Self::Table { .. } if input_count != 2 => {
                return Err(TableInputError(input_count).into());
            }
            Self::Table { layers, layer_update, interpolation, weights } => {
                LAYERS.parse(&json!(layers)).map_err(|error| error.with_context("layers"))?;
                (AnyModel::Table(Table::zeroed(&layers, layer_update, interpolation)), weights)
            }
            Self::Ensemble { hidden, u_turn_margin, weights } => {
                HIDDEN_UNIT_COUNT
                    .parse(&json!(hidden))
                    .map_err(|error| error.with_context("hidden"))?;
                U_TURN_MARGIN
                    .parse(&json!(u_turn_margin))
                    .map_err(|e| e.with_context("u_turn_margin"))?;
                margin = u_turn_margin as f32;
                (AnyModel::Ensemble(Ensemble::zeroed(MOVES.len(), input_count, hidden)), weights)
            }
        };
        let (expected_count, count) = (zeroed.weights().len(), weights.len());
        let error = if count != expected_count {
            FormatError::WeightCount(expected_count, count)
        } else if let Some(index) = weights.iter().position(|w| w.abs() > f64::from(WEIGHT_LIMIT)) {
            FormatError::WeightOutOfRange(index + 1)
        } else {
            return Ok((
                zeroed.with_weights(weights.into_iter().map(|w| w as f32).collect()),
                margin,
            ));
        };
        Err(Error::from(error).with_context("weights"))
    }
}
