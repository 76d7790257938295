//! The search distribution of CMA-ES, with the constants of Hansen's tutorial (2016).
//!
//! Samples are transformed by the covariance's Cholesky factor instead of its eigenvectors (Krause,
//! Arbonès & Igel, 2016), which is cheaper and gives the same bits on every target.

use crate::error::Result;
use crate::math::{Rng, sample_normal, sort_by_score};
use crate::training::StateDict;
use nalgebra::DMatrix;

/// The normal distribution N(`mean`, `sigma`² C) over weights.
#[derive(Debug, Clone, PartialEq)]
pub struct CmaDistribution {
    /// The tutorial's m.
    pub mean: Vec<f64>,
    /// The step size.
    pub sigma: f64,
    /// The lower-triangular A with C = A Aᵀ, in column-major order.
    cholesky_factor: Vec<f64>,
    /// The evolution path p_c.
    covariance_path: Vec<f64>,
    /// The conjugate evolution path p_sigma.
    step_size_path: Vec<f64>,
    generation_count: u32,
}

/// The tutorial's strategy parameters, for one dimension and population size.
struct StrategyParameters {
    /// Of the better half, best first; their sum is 1.
    recombination_weights: Vec<f64>,
    /// The variance-effective selection mass.
    mu_eff: f64,
    /// c_c.
    covariance_path: f64,
    /// c_sigma.
    step_size_path: f64,
    /// d_sigma.
    damping: f64,
    /// c_1.
    rank_one: f64,
    /// c_mu.
    rank_mu: f64,
}

impl StrategyParameters {
    fn new(n: f64, population: usize) -> Self {
        let compute_raw_weight =
            |rank| libm::log((population + 1) as f64 / 2.0) - libm::log(rank as f64);
        let total: f64 = (1..=population / 2).map(compute_raw_weight).sum();
        let recombination_weights: Vec<_> =
            (1..=population / 2).map(|rank| compute_raw_weight(rank) / total).collect();
        let mu = 1.0 / sum_squares(&recombination_weights);
        let step_size_path = (mu + 2.0) / (n + mu + 5.0);
        let rank_one = 2.0 / ((n + 1.3) * (n + 1.3) + mu);
        Self {
            recombination_weights,
            mu_eff: mu,
            covariance_path: (4.0 + mu / n) / (n + 4.0 + 2.0 * mu / n),
            step_size_path,
            damping: 1.0 + step_size_path + 2.0 * (((mu - 1.0) / (n + 1.0)).sqrt() - 1.0).max(0.0),
            rank_one,
            rank_mu: (2.0 * (mu - 1.75 + 1.0 / mu) / ((n + 2.0) * (n + 2.0) + mu))
                .min(1.0 - rank_one),
        }
    }
}

impl CmaDistribution {
    /// Starts with the identity as C.
    pub fn new(mean: Vec<f64>, sigma: f64) -> Self {
        let n = mean.len();
        let cholesky_factor = DMatrix::identity(n, n).data.into();
        Self {
            mean,
            sigma,
            cholesky_factor,
            covariance_path: vec![0.0; n],
            step_size_path: vec![0.0; n],
            generation_count: 0,
        }
    }

    pub(super) fn save_state(&self, saved: &mut StateDict) {
        saved.insert("cma.mean", self.mean.clone());
        saved.insert("cma.sigma", vec![self.sigma]);
        saved.insert("cma.cholesky_factor", self.cholesky_factor.clone());
        saved.insert("cma.covariance_path", self.covariance_path.clone());
        saved.insert("cma.step_size_path", self.step_size_path.clone());
        saved.insert("cma.generation_count", vec![f64::from(self.generation_count)]);
    }

    pub(super) fn load_state(&mut self, saved: &mut StateDict) -> Result<()> {
        let n = self.mean.len();
        *self = Self {
            mean: saved.take_exact("cma.mean", n)?,
            sigma: saved.take_scalar("cma.sigma")?,
            cholesky_factor: saved.take_exact("cma.cholesky_factor", n * n)?,
            covariance_path: saved.take_exact("cma.covariance_path", n)?,
            step_size_path: saved.take_exact("cma.step_size_path", n)?,
            generation_count: saved.take_scalar("cma.generation_count")? as u32,
        };
        Ok(())
    }

    /// Normalises the mean and sigma together. Where the weights' scale does not affect fitness, it
    /// would otherwise drift without bound.
    pub(crate) fn rescale(&mut self) {
        let size = sum_squares(&self.mean).sqrt() + self.sigma;
        if size > 0.0 {
            self.mean.iter_mut().for_each(|entry| *entry /= size);
            self.sigma /= size;
        }
    }

    /// Samples a population of `size`, which is at least 4.
    pub fn ask(&self, size: usize, rng: Rng) -> Vec<Vec<f64>> {
        let create_weights = |sample: &Vec<f64>| {
            let step = self.transform(sample);
            self.mean.iter().zip(step).map(|(mean, step)| mean + self.sigma * step).collect()
        };
        self.sample_standard_normals(size, rng).iter().map(create_weights).collect()
    }

    /// Updates from the `fitness` of the samples that `ask` gave with the same `rng`. Higher is
    /// better, and ties keep their order.
    pub(crate) fn tell(&mut self, fitness: &[f64], rng: Rng) {
        let n = self.mean.len();
        let rates = StrategyParameters::new(n as f64, fitness.len());
        let best: Vec<_> = sort_by_score(self.sample_standard_normals(fitness.len(), rng), fitness)
            .zip(&rates.recombination_weights)
            .collect();

        let mut standard_step = vec![0.0; n];
        best.iter().for_each(|(sample, weight)| add_scaled(&mut standard_step, **weight, sample));
        let step = self.transform(&standard_step);
        add_scaled(&mut self.mean, self.sigma, &step);
        self.generation_count += 1;

        let update_path = |path: &mut Vec<f64>, rate: f64, h_sigma: f64, step: &[f64]| {
            path.iter_mut().for_each(|entry| *entry *= 1.0 - rate);
            add_scaled(path, h_sigma * (rate * (2.0 - rate) * rates.mu_eff).sqrt(), step);
        };
        update_path(&mut self.step_size_path, rates.step_size_path, 1.0, &standard_step);
        let relative_norm =
            sum_squares(&self.step_size_path).sqrt() / compute_expected_norm(n as f64);
        let bias_correction =
            1.0 - libm::pow(1.0 - rates.step_size_path, 2.0 * f64::from(self.generation_count));
        // h_sigma stalls the covariance path while sigma is far too small.
        let h_sigma =
            f64::from(relative_norm / bias_correction.sqrt() < 1.4 + 2.0 / (n as f64 + 1.0));
        update_path(&mut self.covariance_path, rates.covariance_path, h_sigma, &step);

        let delta = (1.0 - h_sigma) * rates.covariance_path * (2.0 - rates.covariance_path);
        let decay = 1.0 - rates.rank_one * (1.0 - delta) - rates.rank_mu;
        let steps: Vec<_> = best.iter().map(|(sample, _)| self.transform(sample)).collect();
        let old = self.cholesky_factor.chunks_exact(n).map(|column| (decay, column));
        let new = rates
            .recombination_weights
            .iter()
            .zip(&steps)
            .map(|(weight, step)| (weight * rates.rank_mu, &**step));
        let covariance =
            sum_outer_products(n, old.chain(new).chain([(rates.rank_one, &*self.covariance_path)]));
        // Rounding can make a nearly singular C indefinite; the last valid factor is then kept.
        if let Some(decomposition) = covariance.cholesky() {
            self.cholesky_factor = decomposition.unpack().data.into();
        }
        self.sigma *= libm::exp(rates.step_size_path / rates.damping * (relative_norm - 1.0));
    }

    fn sample_standard_normals(&self, count: usize, mut rng: Rng) -> Vec<Vec<f64>> {
        let mut sample =
            || self.mean.iter().map(|_| f64::from(sample_normal(&mut rng, 1.0))).collect();
        (0..count).map(|_| sample()).collect()
    }

    /// Returns A z for a standard normal `sample` z.
    fn transform(&self, sample: &[f64]) -> Vec<f64> {
        let mut step = vec![0.0; sample.len()];
        for (column, &scale) in self.cholesky_factor.chunks_exact(sample.len()).zip(sample) {
            add_scaled(&mut step, scale, column);
        }
        step
    }
}

// These sums are explicit because the matrix library's summation order depends on the target.
fn add_scaled(sum: &mut [f64], scale: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, entry)| *sum += scale * entry);
}

fn sum_squares(vector: &[f64]) -> f64 {
    vector.iter().map(|entry| entry * entry).sum()
}

/// Returns the lower triangle of the sum of `scale * vector * vectorᵀ` over `terms`.
fn sum_outer_products<'a>(n: usize, terms: impl Iterator<Item = (f64, &'a [f64])>) -> DMatrix<f64> {
    let mut sum = vec![0.0; n * n];
    for (scale, vector) in terms {
        for (index, column) in sum.chunks_exact_mut(n).enumerate() {
            add_scaled(&mut column[index..], scale * vector[index], &vector[index..]);
        }
    }
    DMatrix::from_vec(n, n, sum)
}

/// Approximates E‖N(0, I)‖ in `n` dimensions.
fn compute_expected_norm(n: f64) -> f64 {
    n.sqrt() * (1.0 - 1.0 / (4.0 * n) + 1.0 / (21.0 * n * n))
}
