//! Means and confidence intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};
use std::sync::OnceLock;

/// Summary statistics of a sample.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Summary {
    /// The sample mean.
    pub mean: f64,
    /// The sample standard deviation.
    pub sd: f64,
    /// Student's 95% confidence interval for the mean.
    pub ci95: [f64; 2],
}

/// Returns `None` if there are no `values`.
pub fn compute_mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), v| (sum + v, n + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Summary {
    /// Returns `None` for fewer than two `values`.
    pub fn try_new(values: &[f64]) -> Option<Self> {
        (values.len() >= 2).then(|| Self::new(values))
    }

    /// # Panics
    /// If there are fewer than two `values`.
    pub fn new(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|v| (v - mean) * (v - mean)).sum();
        let sd = (squares / (count - 1.0)).sqrt();
        let half_width = get_critical_t(count - 1.0) * sd / count.sqrt();
        Self { mean, sd, ci95: [mean - half_width, mean + half_width] }
    }
}

/// Rounded, because the library's last bits depend on the platform. Past 100,000 degrees of
/// freedom the rounded value no longer changes, but the library's drifts.
fn get_critical_t(degrees_of_freedom: f64) -> f64 {
    // A chart needs the same few values thousands of times, and each is an iterative search.
    static CACHE: [OnceLock<f64>; 1_000] = [const { OnceLock::new() }; 1_000];
    let compute = || {
        let t = StudentsT::new(0.0, 1.0, degrees_of_freedom.min(100_000.0))
            .expect("a summary needs two values");
        (t.inverse_cdf(0.975) * 1e4).round() / 1e4
    };
    CACHE
        .get(degrees_of_freedom as usize)
        .map_or_else(compute, |cached| *cached.get_or_init(compute))
}

#[cfg(test)]
mod tests {
    use super::*;

    // Expected values are SciPy's: `stats.t.ppf` and `stats.t.interval`.
    #[test]
    fn critical_values_match_scipy() {
        for (degrees_of_freedom, t) in [
            (1, 12.7062),
            (2, 4.3027),
            (4, 2.7764),
            (19, 2.093),
            (99, 1.9842),
            (999, 1.9623),
            (7_999, 1.9603),
            (19_999, 1.9601),
            (99_999, 1.96),
            (9_999_999, 1.96),
        ] {
            assert_eq!(get_critical_t(f64::from(degrees_of_freedom)), t);
        }
    }

    #[test]
    fn interval_matches_scipy() {
        let summary = Summary::new(&[1200.0, 3400.0, 2210.0, 860.0, 5030.0]);
        assert_eq!(summary.mean, 2540.0);
        assert!((summary.sd - 1707.820).abs() < 0.001);
        assert!((summary.ci95[0] - 419.461).abs() < 0.05);
        assert!((summary.ci95[1] - 4660.539).abs() < 0.05);
    }
}
