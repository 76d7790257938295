//! Checks, effect sizes and verdicts.

use super::Verdict;
use super::factorial::Effect;
use crate::experiments::Study;
use crate::figures::{Check, Figure, InputGroup, Measure, Trend};
use crate::formats::link;
use crate::test_support::*;
use paclab_core::{AnyPolicy, EvaluationSet};

#[test]
fn rationality_checks_can_pass_and_fail() {
    // With a learning rate of 0, condition 2 keeps its initial weights, which are large only for
    // the ghost inputs.
    let ghost_weights =
        (0..644).map(|n| if matches!(n % 161 % 16, 8 | 9) { "0.5" } else { "0.01" });
    let weights = ghost_weights.collect::<Vec<_>>().join(",");
    let link = format!(
        "preset=rationality,one-ghost-td&runs=20&games=10&alpha=0&2.start_weights={weights}"
    );
    let study = run_study_to_completion(Study::new(link::read(&link).unwrap()));
    let passes_check = |check: Check| check.evaluate(&study).unwrap().1;
    for check in [
        Check::AvoidsWalls,
        |condition| Check::LargerWeights(condition, &[0, 1, 2, 3], InputGroup::WallAhead),
        |condition| Check::LargerWeights(condition, &[0, 1, 2, 3], InputGroup::FoodAhead),
        |condition| Check::GreaterAfter(condition, 10, 1 - condition),
        |condition| Check::MeanNear(condition, Measure::RandomScore, 90.0),
    ] {
        assert!(passes_check(check(0)) && !passes_check(check(1)), "{:?}", check(0));
    }
    let (summary, passes) =
        Check::LargerWeights(1, &[0], InputGroup::Ghost).evaluate(&study).unwrap();
    assert!(!passes && summary.starts_with("0.01 against 0.50"), "{summary}");

    let (record, agent) = (&study.records()[0], study.get_final_controller(0).unwrap());
    let evaluation_set =
        EvaluationSet::new(study.experiment().first_config().environment_config(), 1, 200);
    let episode_results =
        evaluation_set.run_episodes(&AnyPolicy::Controller(agent), 0..evaluation_set.count, || ());
    assert_eq!(
        record.progress.histogram_scores,
        episode_results.iter().map(|game| game.score).collect::<Vec<_>>()
    );
}

#[test]
fn every_check_can_pass_and_fail() {
    // Conditions: constant; half of the runs collapse; a step from 2,500 to 4,000; the first plus
    // noise.
    let study = create_synthetic_study(
        "preset=es-mlp&runs=10&sweep.sigma=1,2,3,4",
        |condition, run, fraction| {
            let noise = (run * run % 7 * 10) as f64;
            match condition {
                0 => 2_500.0 + noise,
                1 if run % 2 == 0 && fraction > 0.5 => 0.0,
                2 if fraction > 0.2 + run as f64 / 20.0 => 4_000.0,
                3 => 2_500.0 + noise + [-300.0, 300.0][run % 2],
                _ => 2_500.0,
            }
        },
    );
    use Check::*;
    for (passing, failing) in [
        (MeanNear(0, Measure::Final, 2_900.0), MeanNear(0, Measure::Final, 3_000.0)),
        (MeanNear(1, Measure::Early, 2_500.0), MeanNear(1, Measure::Final, 2_500.0)),
        (MeanNear(2, Measure::Fitness, 5_000.0), MeanNear(2, Measure::Final, 5_000.0)),
        (BestRun(3, 3_300.0), BestRun(0, 3_300.0)),
        (GreaterThan(2, 0, Measure::Final), GreaterThan(2, 0, Measure::Start)),
        (GreaterThan(0, 1, Measure::Final), GreaterThan(0, 3, Measure::Final)),
        (WithinTolerance(&[0, 3]), WithinTolerance(&[0, 1, 3])),
        (NoDifference(0, 3), NoDifference(0, 2)),
        (NotInferior(2, 0), NotInferior(0, 2)),
        (NotInferior(0, 0), NotInferior(3, 0)),
        (Trend(1, self::Trend::Falls), Trend(0, self::Trend::Falls)),
        (Trend(2, self::Trend::Rises), Trend(0, self::Trend::Rises)),
        (Trend(0, self::Trend::Holds), Trend(1, self::Trend::Holds)),
        (Collapses(1), Collapses(3)),
        (ReachesFitness(2, 5_000.0), ReachesFitness(2, 3_500.0)),
        (MoreReliable(0, 1, 2_000.0), MoreReliable(0, 3, 2_000.0)),
    ] {
        let passes = [passing, failing].map(|check| check.evaluate(&study).unwrap().1);
        assert_eq!(passes, [true, false], "{passing:?}, {failing:?}");
    }
}

#[test]
fn factorial_analysis_recovers_synthetic_effects() {
    let study = create_synthetic_study("figure=open-question&runs=3", |condition, run, _| {
        let [a, b, c, _] = [0, 1, 2, 3].map(|factor| (condition >> factor & 1) as f64);
        let seed_noise = [-100.0, 0.0, 100.0][run];
        2_000.0 + 7.0 * seed_noise + (600.0 + seed_noise) * a - 300.0 * b + 400.0 * a * c
    });
    let sizes: Vec<_> =
        Effect::compute_all(&study).iter().map(|effect| effect.size.unwrap()).collect();
    let means: Vec<_> = sizes.iter().map(|size| size.mean).collect();
    assert_eq!(means, [800., -300., 200., 0., 0., 400., 0., 0., 0., 0.]);
    // Noise shared by all conditions cancels. 248.41 is Student's t, 4.3027, times 100 / sqrt(3).
    assert!((sizes[0].ci95[1] - 1_048.41).abs() < 0.01 && sizes[1].sd == 0.0);
    let passes =
        [0, 1, 2, 3].map(|factor| Check::PositiveEffect(factor).evaluate(&study).unwrap().1);
    assert_eq!(passes, [true, false, true, false]);
}

#[test]
fn verdict_depends_on_scores() {
    let figure = Figure::from_name("burrow-7").unwrap();
    for (best, verdict) in [
        ([5_400.0, 2_600.0], Verdict::Reproduced),
        ([4_000.0, 2_600.0], Verdict::Partly),
        ([4_000.0, 900.0], Verdict::Differs),
    ] {
        let study =
            create_synthetic_study("figure=burrow-7&runs=2", |condition, _, _| best[condition]);
        assert_eq!(Verdict::from_results(&figure.check_claims(&study)), verdict);
    }
}
