//! CMA-ES on the standard benchmark functions, in ten dimensions.

use super::distribution::CmaDistribution;
use crate::test_support::*;

const POPULATION_SIZE: usize = 10;

/// Returns the median number of evaluations, over five seeds, until `cost` is below 1e-10.
fn count_evaluations(cost: impl Fn(&[f64]) -> f64, start: f64, sigma: f64) -> usize {
    let mut counts = [1, 2, 3, 4, 5].map(|seed_value| {
        let mut cma = CmaDistribution::new(vec![start; 10], sigma);
        let run_generation = |generation: u32| {
            let rng = create_seed(seed_value).derive(generation).create_rng();
            let fitness: Vec<_> =
                cma.ask(POPULATION_SIZE, rng.clone()).iter().map(|x| -cost(x)).collect();
            cma.tell(&fitness, rng);
            fitness.iter().any(|&fitness| fitness > -1e-10)
        };
        (0..2_000)
            .position(run_generation)
            .map_or(usize::MAX, |generation| (generation + 1) * POPULATION_SIZE)
    });
    counts.sort();
    counts[2]
}

fn evaluate_ellipsoid(x: &[f64]) -> f64 {
    (0..).zip(x).map(|(i, x)| libm::pow(1e6, f64::from(i) / 9.0) * x * x).sum()
}

// The limits are about 25% above the medians of Hansen's pycma without its active update.
#[test]
fn solves_sphere_ellipsoid_and_rosenbrock_within_budget() {
    let sphere = |x: &[f64]| x.iter().map(|x| x * x).sum();
    let rosenbrock_term =
        |a: f64, b: f64| 100.0 * (b - a * a) * (b - a * a) + (1.0 - a) * (1.0 - a);
    let rosenbrock = |x: &[f64]| x.array_windows().map(|&[a, b]| rosenbrock_term(a, b)).sum();
    let counts = [
        count_evaluations(sphere, 1.0, 0.5),
        count_evaluations(evaluate_ellipsoid, 1.0, 0.5),
        count_evaluations(rosenbrock, 0.0, 0.5),
    ];
    assert!(counts[0] < 2_100 && counts[1] < 7_500 && counts[2] < 8_200, "{counts:?}");
}

#[test]
fn solves_rotated_ellipsoid_within_same_budget() {
    let reflected_ellipsoid = |x: &[f64]| {
        let projection: f64 = x.iter().sum::<f64>() / 5.0;
        evaluate_ellipsoid(&x.iter().map(|x| x - projection).collect::<Vec<_>>())
    };
    let count = count_evaluations(reflected_ellipsoid, 1.0, 0.5);
    assert!(count < 7_500, "{count}");
}

#[test]
fn recovers_from_small_initial_sigma() {
    let count = count_evaluations(|x| x.iter().map(|x| x * x).sum(), 1.0, 1e-9);
    assert!(count < 4_000, "{count}");
}
