//! Feature invariants on the states that the pretrained champion visits.

use paclab_core::environments::ms_pacman::Game;
use paclab_core::environments::ms_pacman::features::Feature::{GhostHome, WastesPower};
use paclab_core::environments::ms_pacman::features::{
    Feature, FeatureEvaluator, FeatureSet, FeatureVector, Lookahead,
};
use paclab_core::maze::Direction;
use paclab_test_support::*;

fn evaluate_features(game: &Game, direction: Direction) -> FeatureVector {
    FeatureEvaluator::new(game, FeatureSet::ALL, Lookahead::Stale).evaluate(game, direction)
}

#[test]
fn features_span_ranges_and_are_independent_of_rng_and_feature_set() {
    let (champion, mut ranges) =
        (load_pretrained("champion").controller, [[f32::MAX, f32::MIN]; Feature::ALL.len()]);
    for maze in load_arcade_mazes() {
        let mut game = Game::new(maze, create_seed(4));
        while !game.is_over() && game.tick < 3_000 {
            // The same state with a different RNG stream.
            let reseeded = game.fork_for_simulation();
            for (direction, _) in game.list_legal_moves() {
                let features = evaluate_features(&game, direction);
                assert_eq!(features, evaluate_features(&reseeded, direction));
                for (&feature, [low, high]) in Feature::ALL.iter().zip(&mut ranges) {
                    let single_evaluator = FeatureEvaluator::new(
                        &game,
                        FeatureSet::NONE.with(feature),
                        Lookahead::Stale,
                    );
                    assert_eq!(
                        single_evaluator.evaluate(&game, direction)[feature],
                        features[feature]
                    );
                    (*low, *high) = (low.min(features[feature]), high.max(features[feature]));
                }
            }
            game.step(champion.ms_pacman().select_action(&game));
        }
    }
    for (feature, [low, high]) in Feature::ALL.iter().zip(ranges).filter(|(f, _)| !f.is_distance())
    {
        // The champion policy avoids states that activate these two features.
        let min_high = if [WastesPower, GhostHome].contains(feature) { 0.0 } else { 0.6 };
        assert!(
            (0.0..0.4).contains(&low) && (min_high..=1.0).contains(&high),
            "{feature:?}: {low} to {high}"
        );
    }
}
