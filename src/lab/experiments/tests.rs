//! Summary statistics of synthetic studies with known values.

use super::results::Results;
use crate::test_support::*;

const THREE_CONDITIONS: &str = "preset=es-mlp,td-mlp,td-table&runs=6&1.name=A&2.name=B&3.name=C";

const SCORES: [[f64; 6]; 3] = [
    [3810.5, 4020., 3655., 3990.25, 2890., 4105.],
    [2450., 2810.5, 0., 2835., 2790., 2610.],
    [3700., 4100., 3700., 3800., 3100., 4000.],
];

// Expected values are SciPy's: `stats.t.interval`, and `stats.ttest_rel(...).confidence_interval()`.
#[test]
fn confidence_intervals_match_scipy() {
    let results =
        Results::from_study(&create_synthetic_study(THREE_CONDITIONS, |condition, run, _| {
            SCORES[condition][run]
        }));
    let actual =
        [results.conditions[0].ci95].into_iter().chain(results.pairs.iter().map(|p| p.ci95));
    let expected =
        [[3273.745, 4216.505], [269.637, 2722.113], [-144.656, 168.239], [-2695.235, -272.931]];
    for (actual, expected) in actual.map(Option::unwrap).zip(expected) {
        assert!(
            (0..2).all(|end| (actual[end] - expected[end]).abs() < 0.02),
            "{actual:?} {expected:?}"
        );
    }
    let sentences: Vec<_> = results.pairs.iter().map(|pair| &pair.sentence).collect();
    assert_eq!(
        sentences,
        [
            "No clear winner: “A” leads, but among 3 pairs a lead like this may be chance.",
            "No clear winner: “A” may be up to 168 better than “C”, or 145 worse.",
            "No clear winner: “C” leads, but among 3 pairs a lead like this may be chance."
        ]
    );
    let best_fitness: Vec<_> =
        results.conditions.iter().map(|row| row.best_of_population).collect();
    assert_eq!(best_fitness, [Some(4745.125), None, None]);
}

#[test]
fn diverged_run_is_counted_and_excluded_from_pairs() {
    let study = create_synthetic_study(THREE_CONDITIONS, |c, run, _| {
        if (c, run) == (1, 2) { f64::NAN } else { SCORES[c][run] }
    });
    let results = Results::from_study(&study);
    assert_eq!(results.conditions[1].format_cells()[2..4], ["5; 1 diverged", "2,450 to 2,835"]);
    assert_eq!(results.pairs.iter().map(|pair| pair.seeds).collect::<Vec<_>>(), [5, 6, 5]);
}

#[test]
fn single_run_reports_no_winner() {
    let results =
        Results::from_study(&create_synthetic_study("", |condition, _, _| SCORES[condition][0]));
    assert_eq!((results.pairs[0].difference, results.pairs[0].ci95), (1360.5, None));
    assert!(results.pairs[0].sentence.starts_with("One run of each cannot say"));
}

// Expected values are those of SciPy's `stats.ttest_rel` and statsmodels' `multipletests(method="holm")`.
#[test]
fn winner_requires_holm_adjusted_significance() {
    let results =
        Results::from_study(&create_synthetic_study(THREE_CONDITIONS, |condition, run, _| {
            SCORES[condition][run]
        }));
    let expected = [[0.0257874, 0.0761489], [0.8539983, 0.8539983], [0.0253830, 0.0761489]];
    for (pair, [p_value, adjusted]) in results.pairs.iter().zip(expected) {
        assert!((pair.p_value.unwrap() - p_value).abs() < 1e-6, "{pair:?}");
        assert!((pair.adjusted_p_value.unwrap() - adjusted).abs() < 1e-6, "{pair:?}");
    }
    let two_conditions = "preset=es-mlp,td-mlp&runs=6&1.name=A&2.name=B";
    let pair_results =
        Results::from_study(&create_synthetic_study(two_conditions, |condition, run, _| {
            SCORES[condition][run]
        }));
    assert_eq!(pair_results.pairs[0].sentence, "“A” beats “B”, most likely by 270 to 2,722.");
    let pair_results =
        Results::from_study(&create_synthetic_study(two_conditions, |condition, run, _| {
            SCORES[condition + 1][run]
        }));
    assert_eq!(pair_results.pairs[0].sentence, "“B” beats “A”, most likely by 273 to 2,695.");
}
