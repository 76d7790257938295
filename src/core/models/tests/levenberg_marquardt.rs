//! The Levenberg-Marquardt optimizer.

use crate::math::sample_normal;
use crate::models::levenberg_marquardt::{LevenbergMarquardt, WeightedSample};
use crate::models::mlp::{Mlp, OutputActivation};
use crate::models::model::Model;
use crate::test_support::*;

const DEFAULT_OPTIMIZER: LevenbergMarquardt = LevenbergMarquardt {
    max_epochs: 100,
    early_stopping_epochs: 6,
    weight_decay: 0.0,
    initial_damping: 1e-3,
};

fn create_network(hidden: usize) -> Mlp {
    let (zeroed, mut rng) = (Mlp::zeroed(2, hidden, OutputActivation::Linear), create_rng());
    zeroed.with_weights(
        &zeroed.weights().iter().map(|_| sample_normal(&mut rng, 0.5)).collect::<Vec<_>>(),
    )
}

fn create_samples(count: usize, noise: f32, skip: usize) -> Vec<WeightedSample<2>> {
    let mut rng = create_rng();
    let create_sample = |_| {
        let [x, y, error] = [0.7, 0.7, noise].map(|sd| sample_normal(&mut rng, sd));
        WeightedSample { inputs: [x, y], count: 1.0, mean: x * y + error, scatter: 0.0 }
    };
    (0..skip + count).map(create_sample).collect::<Vec<_>>().split_off(skip)
}

#[test]
fn gradient_matches_finite_differences() {
    let (network, inputs) = (create_network(10), [0.3, -0.8]);
    let mut gradient = network.weights();
    assert_eq!(network.predict_with_gradient(&inputs, &mut gradient), network.predict(&inputs));
    for (index, derivative) in gradient.into_iter().enumerate() {
        let evaluate_perturbed = |delta: f32| {
            let mut weights = network.weights();
            weights[index] += delta;
            network.with_weights(&weights).predict(&inputs)
        };
        assert!(
            ((evaluate_perturbed(0.01) - evaluate_perturbed(-0.01)) / 0.02 - derivative).abs()
                < 1e-3,
            "weight {index}"
        );
    }
}

#[test]
fn error_decreases_every_epoch_and_decay_shrinks_weights() {
    let (fitted, fit) =
        DEFAULT_OPTIMIZER.fit(&create_network(6), &create_samples(200, 0.0, 0), &[]);
    assert!(
        fit.training_errors.is_sorted_by(|a, b| a > b)
            && fit.best_epoch == fit.training_errors.len() - 1
    );
    assert!(
        fit.training_errors[fit.best_epoch] < 1e-4
            && (fitted.predict(&[0.5, -0.6]) + 0.3).abs() < 0.02
    );

    let compute_squared_norm = |decay| {
        let (fitted, _) = LevenbergMarquardt { weight_decay: decay, ..DEFAULT_OPTIMIZER }.fit(
            &create_network(6),
            &create_samples(200, 0.0, 0),
            &[],
        );
        fitted.weights().iter().map(|weight| weight * weight).sum::<f32>()
    };
    assert!(
        compute_squared_norm(5.0) < compute_squared_norm(0.1)
            && compute_squared_norm(0.1) < compute_squared_norm(0.0)
    );
}

#[test]
fn early_stopping_restores_best_validation_epoch() {
    let (training, validation) = (create_samples(40, 0.3, 0), create_samples(40, 0.3, 40));
    let (best, fit) = DEFAULT_OPTIMIZER.fit(&create_network(10), &training, &validation);
    assert!(fit.best_epoch > 0 && fit.validation_errors.len() == fit.best_epoch + 7);
    assert!(
        fit.validation_errors.iter().all(|&error| error >= fit.validation_errors[fit.best_epoch])
    );
    let stopped_at_best = LevenbergMarquardt { max_epochs: fit.best_epoch, ..DEFAULT_OPTIMIZER }
        .fit(&create_network(10), &training, &[])
        .0;
    assert_eq!(best, stopped_at_best);
    assert_eq!(DEFAULT_OPTIMIZER.fit(&create_network(10), &[], &validation).0, create_network(10));
}

#[test]
fn aggregated_samples_fit_like_individual_samples() {
    let base = create_samples(60, 0.0, 0);
    let split_sample = |e: &WeightedSample<2>| {
        [-0.1, 0.1].map(|delta| WeightedSample { mean: e.mean + delta, ..*e })
    };
    let individual: Vec<_> = base.iter().flat_map(split_sample).collect();
    let aggregated: Vec<_> =
        base.iter().map(|e| WeightedSample { count: 2.0, scatter: 0.02, ..*e }).collect();
    let optimizer = LevenbergMarquardt { max_epochs: 3, ..DEFAULT_OPTIMIZER };
    let [individual, aggregated] =
        [individual, aggregated].map(|set| optimizer.fit(&create_network(3), &set, &[]).1);
    assert_eq!(
        (individual.sample_counts, aggregated.sample_counts, aggregated.training_errors.len()),
        ([120, 0], [120, 0], 4)
    );
    assert!(
        individual
            .training_errors
            .iter()
            .zip(aggregated.training_errors)
            .all(|(a, b)| (a / b - 1.0).abs() < 0.01)
    );
}
