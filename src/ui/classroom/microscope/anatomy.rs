//! The inside of an approximator as it values one move: a network's units, or a table's layers.

use super::decision::get_value;
use crate::board::policy::get_features;
use crate::surfaces::surface::scale_colour;
use paclab_core::environments::ms_pacman::features::Feature;
use paclab_core::environments::one_ghost::{LOCAL_INPUT_NAMES, MOVES};
use paclab_core::episode::ActionFeatures;
use paclab_core::formatting::format_significant;
use paclab_core::models::{AnyModel, Mlp, Model, ModelInput, OutputActivation, Table};
use paclab_core::{Controller, EnvironmentId};
use plotters::style::RGBColor;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Anatomy {
    pub heading: String,
    pub input_names: Vec<&'static str>,
    /// Scaled, as it receives them.
    pub inputs: Vec<f32>,
    /// Empty for a weighted sum or a table.
    pub hidden: Vec<f32>,
    /// A network's, in the order of the controller file, and by how much the update on show moves each.
    pub weights: Vec<f32>,
    pub changes: Vec<f32>,
    pub layers: Vec<LayerText>,
    pub value: String,
    /// How the value comes from the last units, or from the layers.
    pub sum: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LayerText {
    pub side: usize,
    /// The points that it reads: the first column and row, and how many of each.
    pub frame: [usize; 4],
    pub value: String,
    /// Those points, each times its share.
    pub sum: String,
}

pub(super) fn input_names(controller: &Controller, task: EnvironmentId) -> Vec<&'static str> {
    match task {
        EnvironmentId::MsPacman => get_features(&controller.config).map(Feature::title).collect(),
        EnvironmentId::OneGhost => LOCAL_INPUT_NAMES.into(),
        EnvironmentId::MountainCar => vec!["Position", "Velocity"],
    }
}

/// What the weight at that `place` in the file is called.
pub(super) fn weight_name(
    controller: &Controller,
    task: EnvironmentId,
    mut place: usize,
) -> String {
    let names = input_names(controller, task);
    let hidden = match &controller.model {
        AnyModel::Table(table) => {
            for side in table.sides() {
                if place < side * side {
                    return format!(
                        "{side}×{side}: column {}, row {}",
                        place % side + 1,
                        place / side + 1
                    );
                }
                place -= side * side;
            }
            unreachable!("every point lies in a layer")
        }
        AnyModel::Linear(_) => return (*names.get(place).unwrap_or(&"Bias")).into(),
        AnyModel::Mlp(mlp) => mlp.hidden_unit_count,
        AnyModel::Ensemble(ensemble) => ensemble.networks[0].hidden_unit_count,
    };
    let (per_unit, per_network) = (names.len() + 2, hidden * (names.len() + 2) + 1);
    let (network, unit, part) =
        (place / per_network, place % per_network / per_unit + 1, place % per_network % per_unit);
    let name = match names.get(part) {
        _ if unit > hidden => "Output's bias".into(),
        Some(input) => format!("{input} → unit {unit}"),
        None if part == names.len() => format!("Unit {unit}'s bias"),
        None => format!("Unit {unit} → output"),
    };
    match task {
        EnvironmentId::OneGhost => format!("{}: {name}", MOVES[network].name()),
        _ => name,
    }
}

impl Anatomy {
    pub fn of(
        controller: &Controller,
        task: EnvironmentId,
        probe: &ActionFeatures,
        subject: &str,
        after: Option<&AnyModel>,
    ) -> Self {
        let (values, inputs) = (&controller.model, probe.as_slice());
        let (value, sum) = (
            format_significant(get_value(values, probe), 5),
            format_significant(values.predict(probe), 5),
        );
        let output = |output| match output {
            OutputActivation::Tanh => format!("The output is tanh({sum}) = {value}."),
            OutputActivation::Linear => format!("The output is their weighted sum, {value}."),
        };
        let mut anatomy = Self::default();
        let mut of_mlp = |mlp: &Mlp| {
            (anatomy.hidden, anatomy.weights) = (mlp.compute_activations(inputs), mlp.weights())
        };
        let (kind, sum) = match values {
            AnyModel::Linear(linear) => {
                anatomy.weights = values.weights();
                ("weighted sum", output(linear.output))
            }
            AnyModel::Mlp(mlp) => {
                of_mlp(mlp);
                ("network", output(mlp.output))
            }
            AnyModel::Ensemble(ensemble) => {
                of_mlp(&ensemble.networks[probe.action]);
                (
                    "network",
                    format!(
                        "Each move has its own network. The value is (output + 1) / 2 = {value}."
                    ),
                )
            }
            AnyModel::Table(table) => {
                anatomy.layers = layers(table, &values.weights(), inputs);
                ("table", format!("The value is the mean of the layers' values, {value}."))
            }
        };
        let first =
            if values.as_ensemble().is_some() { probe.action * anatomy.weights.len() } else { 0 };
        let after = after.map(AnyModel::weights).unwrap_or_default().into_iter().skip(first);
        Self {
            heading: format!("Inside the {kind}, for {subject}"),
            input_names: input_names(controller, task),
            inputs: inputs.into(),
            changes: after.zip(&anatomy.weights).map(|(after, before)| after - before).collect(),
            value,
            sum,
            ..anatomy
        }
    }
}

fn layers(table: &Table, points: &[f32], inputs: &[f32]) -> Vec<LayerText> {
    let (mut texts, mut start) = (Vec::new(), 0);
    for (side, (value, corners)) in table.sides().into_iter().zip(table.interpolate_layers(inputs))
    {
        let used = corners.iter().filter(|(_, share)| *share > 0.0);
        let terms = used.clone().map(|&(point, share)| {
            format!("{} × {}", format_significant(share, 2), format_significant(points[point], 3))
        });
        let places = used.clone().map(|(point, _)| point - start);
        let [first, last] = [places.clone().min(), places.max()].map(|end| end.unwrap_or(0));
        let frame =
            [first % side, first / side, (last - first) % side + 1, (last - first) / side + 1];
        let sum = terms.collect::<Vec<_>>().join(" + ");
        texts.push(LayerText { side, frame, value: format_significant(value, 4), sum });
        start += side * side;
    }
    texts
}

/// One of a table's layers as RGBA pixels, top row first. All share one colour scale.
pub fn layer_pixels(values: &AnyModel, layer: usize) -> Option<Vec<u8>> {
    let AnyModel::Table(table) = values else { return None };
    let (sides, points) = (table.sides(), values.weights());
    let ends = [f32::min, f32::max].map(|pick| points.iter().copied().fold(0.0, pick));
    let (side, start) =
        (*sides.get(layer)?, sides[..layer].iter().map(|side| side * side).sum::<usize>());
    let rows = points[start..start + side * side].chunks(side).rev();
    let pixel = |&point: &f32| {
        let RGBColor(red, green, blue) = scale_colour(point, ends);
        [red, green, blue, u8::MAX]
    };
    Some(rows.flatten().flat_map(pixel).collect())
}
