//! Function approximators: networks, linear models and tables.

use crate::math::sample_normal;
use crate::models::any_model::AnyModel;
use crate::models::mlp::{Mlp, OutputActivation};
use crate::models::model::{Differentiable, Model};
use crate::models::table::{Interpolation, LayerUpdate, Table};
use crate::test_support::*;

/// Computes the network output as `docs/formats.md` defines it.
fn compute_reference_output(weights: &[f64], inputs: &[f32], output: OutputActivation) -> f64 {
    let input_count = inputs.len();
    let compute_unit_output = |w: &[f64]| {
        let sum: f64 = w.iter().zip(inputs).map(|(w, &x)| w * f64::from(x)).sum();
        w[input_count + 1] * libm::tanh(sum + w[input_count])
    };
    let sum = weights.chunks_exact(input_count + 2).map(compute_unit_output).sum::<f64>()
        + weights[weights.len() - 1];
    if output == OutputActivation::Tanh { libm::tanh(sum) } else { sum }
}

fn create_table(sides: &[usize], update: LayerUpdate, points: &[f32]) -> AnyModel {
    AnyModel::Table(Table::zeroed(sides, update, Interpolation::Bilinear))
        .with_weights(points.to_vec())
}

#[test]
fn mlp_update_matches_numerical_gradient() {
    let mut rng = create_rng();
    for (input_count, hidden, output) in [
        (2, 6, OutputActivation::Tanh),
        (2, 8, OutputActivation::Linear),
        (5, 19, OutputActivation::Tanh),
    ] {
        let zeroed = AnyModel::Mlp(Mlp::zeroed(input_count, hidden, output));
        let mut network = zeroed.map_weights(|_| sample_normal(&mut rng, 0.3));
        let inputs: Vec<_> = (0..input_count).map(|_| sample_normal(&mut rng, 1.0)).collect();
        let before: Vec<_> = network.weights().into_iter().map(f64::from).collect();
        let value = compute_reference_output(&before, &inputs, output);
        assert_eq!(before.len(), hidden * (input_count + 2) + 1);
        let actual = Model::<&[f32]>::activate(&network, network.predict(&&inputs[..]));
        assert!((f64::from(actual) - value).abs() < 1e-5);

        network.update(&&inputs[..], 2.0, 0.2);
        for (index, after) in network.weights().into_iter().enumerate() {
            let mut perturbed = before.clone();
            perturbed[index] += 1e-7;
            let gradient = (compute_reference_output(&perturbed, &inputs, output) - value) / 1e-7;
            let expected = before[index] + 0.2 * (2.0 - value) * gradient;
            assert!((f64::from(after) - expected).abs() < 1e-5, "weight {index}");
        }
        assert_eq!(
            network,
            zeroed.with_weights(network.weights()),
            "SIMD padding lanes must remain 0"
        );
    }
}

#[test]
fn network_without_hidden_units_is_linear() {
    let mut model =
        AnyModel::new_network(3, 0, OutputActivation::Linear).with_weights(vec![1., -2., 4., 0.5]);
    assert_eq!(model.predict(&[1., 0.5, -0.25]), -0.5);
    model.update(&[1., 0.5, -0.25], 3.5, 0.25);
    assert_eq!(model.weights(), [2., -1.5, 3.75, 1.5]);
}

#[test]
fn table_interpolates_averages_layers_and_clamps_inputs() {
    let points = [0., 4., 8., 20., /* second layer */ 0., 0., 0., 0., 16., 0., 0., 0., 0.];
    let table = create_table(&[2, 3], LayerUpdate::Own, &points);
    let cases = [
        ([0.0, 0.0], 12.0),
        ([0.5, -1.0], 1.5),
        ([-1.0, 0.0], 2.0),
        ([9.0, 9.0], 10.0),
        ([-9.0, -9.0], 0.0),
    ];
    for (inputs, expected) in cases {
        assert!((table.predict(&inputs) - expected).abs() < 1e-4, "{inputs:?}");
    }
}

#[test]
fn table_update_follows_layer_update_mode() {
    let get_updated_weights = |update| {
        let mut table = create_table(&[2, 2], update, &[0., 0., 0., 0., 4., 4., 4., 4.]);
        table.update(&[0.5, -1.0], 8.0, 0.5);
        table.weights()
    };
    assert_eq!(get_updated_weights(LayerUpdate::Own), [1., 3., 0., 0., 4.5, 5.5, 4., 4.]);
    assert_eq!(get_updated_weights(LayerUpdate::Split), [0.5, 1.5, 0., 0., 4.25, 4.75, 4., 4.]);
    assert_eq!(get_updated_weights(LayerUpdate::Shared), [0.75, 2.25, 0., 0., 4.75, 6.25, 4., 4.]);
}

#[test]
fn table_without_interpolation_uses_nearest_point() {
    let table = Table::zeroed(&[2], LayerUpdate::Own, Interpolation::None);
    let mut table = AnyModel::Table(table).with_weights(vec![1., 2., 3., 4.]);
    assert_eq!(
        [[-0.1, -0.9], [0.1, -0.1], [-0.9, 0.2]].map(|inputs| table.predict(&inputs)),
        [1., 2., 3.]
    );
    table.update(&[0.3, 0.6], 10.0, 0.5);
    assert_eq!(table.weights(), [1., 2., 3., 7.]);
}
