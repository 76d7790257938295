//! P-values, and their adjustment for many comparisons.

use super::{Summary, sort_by_score};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The two-sided t-test that the mean of `values` is 0; `None` for fewer than two. It is rounded
/// to six significant digits, because the library's last bits depend on the platform.
pub fn compute_p_value(values: &[f64]) -> Option<f64> {
    let (Summary { mean, sd, .. }, count) = (Summary::try_new(values)?, values.len() as f64);
    if sd == 0.0 {
        return Some(f64::from(mean == 0.0));
    }
    let distribution = StudentsT::new(0.0, 1.0, count - 1.0).ok()?;
    let p_value = 2.0 * distribution.cdf(-mean.abs() * count.sqrt() / sd);
    format!("{p_value:.5e}").parse().ok()
}

/// Holm's step-down adjustment, which bounds the chance of any false positive among `p_values`.
pub fn adjust_holm(p_values: &[f64]) -> Vec<f64> {
    let negated: Vec<_> = p_values.iter().map(|p_value| -p_value).collect();
    let (mut adjusted, mut running_max) = (p_values.to_vec(), 0.0_f64);
    for (rank, index) in sort_by_score((0..p_values.len()).collect(), &negated).enumerate() {
        running_max = running_max.max((p_values.len() - rank) as f64 * p_values[index]);
        adjusted[index] = running_max.min(1.0);
    }
    adjusted
}
