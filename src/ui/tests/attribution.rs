//! Feature attribution for the selected action.

use super::support::*;
use crate::board::play::Play;
use crate::board::reasons::Reasons;
use crate::board::watch::Watch;
use paclab_core::{AnyPolicy, EnvironmentConfig, EvaluationSet};

#[test]
fn attributions_sum_to_preference_margin_of_selected_action() {
    let network = train_to_completion("preset=td-champion&games=20&hidden=5").controller().clone();
    for controller in [load_pretrained("champion").controller, network] {
        let policy = AnyPolicy::Controller(controller);
        let mut playback = Watch::new(policy.clone(), EnvironmentConfig::default(), 1);
        let get_game = |playback: &Watch| match &playback.play {
            Play::Maze(play) => play.game().clone(),
            _ => panic!(),
        };
        while !get_game(&playback).is_over() {
            let Reasons { chosen: selected, rival: runner_up, shares: attributions } =
                Reasons::on(&playback).unwrap();
            let (sum, margin) = (
                attributions.iter().map(|attribution| attribution.1).sum::<f32>(),
                selected.preference - runner_up.preference,
            );
            assert!(margin >= 0.0 && (sum - margin).abs() < 1e-4, "{sum}, {margin}");
            let lives_and_level = (get_game(&playback).lives, get_game(&playback).level);
            playback.step();
            let after = get_game(&playback);
            assert!(
                after.heading == selected.direction
                    || (after.lives, after.level) != lives_and_level
            );
        }
        let evaluated = policy.run_episode(
            EnvironmentConfig::default(),
            EvaluationSet::standard(EnvironmentConfig::default()).get_seed(0),
        );
        assert_eq!(
            (get_game(&playback).score, get_game(&playback).tick),
            (evaluated.score as u32, evaluated.ticks)
        );
    }
}
