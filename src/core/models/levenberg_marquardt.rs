//! Fits a network by Levenberg-Marquardt, with early stopping on a validation set:
//!
//! ```text
//! w <- w + (J'J + mu I)^-1 J'e
//! ```
//!
//! J is the Jacobian of the outputs, and e the vector of errors. A step that
//! lowers the error is kept and mu shrinks; otherwise mu grows, and a shorter step is tried.

use super::mlp::Mlp;
use crate::math::Gram;
use nalgebra::DVector;
use serde::{Deserialize, Serialize};

const MU_FACTOR: f32 = 10.0;
/// Training stops below this mean squared error.
const ERROR_TOLERANCE: f32 = 4e-6;
const MU_RANGE: [f32; 2] = [1e-6, 1e10];

/// All the samples with the same inputs. A fit to their mean, weighted by their count, equals a fit
/// to each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WeightedSample<const N: usize> {
    /// The shared inputs.
    pub inputs: [f32; N],
    /// The number of samples.
    pub count: f32,
    /// The mean of their targets.
    pub mean: f32,
    /// The sum of their targets' squared deviations from `mean`, which is irreducible error.
    pub scatter: f32,
}

/// The optimiser's hyperparameters.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LevenbergMarquardt {
    /// The epoch limit.
    pub max_epochs: usize,
    /// Stops after this many epochs with no new minimum of the validation error.
    pub early_stopping_epochs: usize,
    /// The coefficient of the L2 penalty.
    pub weight_decay: f32,
    /// The first value of mu.
    pub initial_damping: f32,
}

/// Mean squared errors, before training and after each epoch.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FitHistory {
    /// On the training set.
    #[serde(rename = "training")]
    pub training_errors: Vec<f32>,
    /// On the validation set; empty if that is.
    #[serde(rename = "held_out")]
    pub validation_errors: Vec<f32>,
    /// The epoch whose weights were returned.
    #[serde(rename = "kept")]
    pub best_epoch: usize,
    /// The sizes of the training and validation sets.
    #[serde(rename = "samples")]
    pub sample_counts: [u64; 2],
}

impl LevenbergMarquardt {
    /// Trains from the weights of `start`, and returns the network of the best epoch.
    pub fn fit<const N: usize>(
        self,
        start: &Mlp,
        training: &[WeightedSample<N>],
        validation: &[WeightedSample<N>],
    ) -> (Mlp, FitHistory) {
        let count_samples =
            |set: &[WeightedSample<N>]| set.iter().map(|e| e.count as u64).sum::<u64>();
        let mut history = FitHistory {
            sample_counts: [training, validation].map(count_samples),
            ..FitHistory::default()
        };
        let (mut network, mut best, mut mu) = (start.clone(), start.clone(), self.initial_damping);
        let mut error = compute_squared_error(&network, training);
        for epoch in (0..=self.max_epochs).filter(|_| !training.is_empty()) {
            history.training_errors.push((error / history.sample_counts[0] as f64) as f32);
            if !validation.is_empty() {
                let error = compute_squared_error(&network, validation);
                history.validation_errors.push((error / history.sample_counts[1] as f64) as f32);
            }
            if validation.is_empty()
                || history.validation_errors[epoch] < history.validation_errors[history.best_epoch]
            {
                (best, history.best_epoch) = (network.clone(), epoch);
            }
            let should_stop_early = epoch - history.best_epoch >= self.early_stopping_epochs;
            let is_last = should_stop_early
                || epoch == self.max_epochs
                || history.training_errors[epoch] < ERROR_TOLERANCE;
            if is_last || !self.run_epoch(&mut network, &mut error, &mut mu, training) {
                break;
            }
        }
        (best, history)
    }

    /// Returns false if no step, however short, lowers the error.
    fn run_epoch<const N: usize>(
        self,
        network: &mut Mlp,
        error: &mut f64,
        mu: &mut f32,
        samples: &[WeightedSample<N>],
    ) -> bool {
        let weights = DVector::from_vec(network.weights());
        let mut gram = Gram::new(weights.len());
        let (mut gradients, mut descent) =
            (vec![0.0; weights.len()], &weights * -self.weight_decay);
        for WeightedSample { inputs, count, mean, .. } in samples {
            let residual = count * (mean - network.predict_with_gradient(inputs, &mut gradients));
            descent
                .iter_mut()
                .zip(&gradients)
                .for_each(|(sum, gradient)| *sum += residual * gradient);
            gram.add(&gradients, *count);
        }
        let gram = gram.finish();

        let compute_penalty = |weights: &DVector<f32>| {
            f64::from(self.weight_decay * weights.iter().map(|weight| weight * weight).sum::<f32>())
        };
        while *mu < MU_RANGE[1] {
            let mut damped = gram.clone();
            (0..weights.len()).for_each(|index| damped[(index, index)] += *mu + self.weight_decay);
            if let Some(factors) = damped.cholesky() {
                let new_weights = &weights + factors.solve(&descent);
                let candidate = network.with_weights(new_weights.as_slice());
                let new_error = compute_squared_error(&candidate, samples);
                if new_error + compute_penalty(&new_weights) < *error + compute_penalty(&weights) {
                    (*network, *error) = (candidate, new_error);
                    *mu = (*mu / MU_FACTOR).max(MU_RANGE[0]);
                    return true;
                }
            }
            *mu *= MU_FACTOR;
        }
        false
    }
}

fn compute_squared_error<const N: usize>(network: &Mlp, samples: &[WeightedSample<N>]) -> f64 {
    let errors = samples.iter().map(|WeightedSample { inputs, count, mean, scatter }| {
        let error = mean - network.compute_output(inputs);
        f64::from(count * error * error + scatter)
    });
    errors.sum()
}
