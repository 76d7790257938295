//! The rationality algorithm: sample scores, training rounds and the U-turn margin.

use super::Feedback::*;
use super::config::RationalityConfig;
use crate::environments::AnyPolicy;
use crate::environments::one_ghost::OneGhostGame;
use crate::evaluation::EvaluationSet;
use crate::math::map_in_parallel;
use crate::maze::{Direction, MazeId};
use crate::run::Run;
use crate::test_support::*;

fn evaluate_over_20_seeds(preset: &str) -> f64 {
    let scores = map_in_parallel(1..21, |seed| {
        let run = train_to_completion(&format!("preset={preset}&seed={seed}"));
        assert!(run.episode_count() <= 100);
        let evaluation_set =
            EvaluationSet::new(run.config().environment_config(), seed as u32, 200);
        evaluation_set.evaluate(&AnyPolicy::Controller(run.controller().clone())).mean
    });
    scores.iter().sum::<f64>() / 20.0
}

/// Returns `start_weights` for networks with constant `outputs` for up, down, left and right.
fn format_constant_weights(outputs: [f32; 4]) -> String {
    let weights =
        outputs.iter().flat_map(|output| [vec![0.0; 160], vec![2.0 * output - 1.0]].concat());
    weights.map(|weight| weight.to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn matches_published_score_and_improved_preset_doubles_it() {
    let [paper, improved] = ["rationality", "rationality-improved"].map(evaluate_over_20_seeds);
    assert!((450.0..700.0).contains(&paper) && improved >= 1_120.0, "{paper}, {improved}");
}

#[test]
fn scores_match_table_1_and_credit_is_assigned_only_from_death() {
    let compute_scores =
        |query, game: &[_]| parse_algorithm::<RationalityConfig>(query).score_moves(game);
    let game = [GainedScore, GainedScore, GotStuck, Other, GainedScore, LostLife];
    assert_eq!(compute_scores("preset=rationality", &game), [1.0, 1.0, 0.0, 0.5, 1.0, 0.0]);
    let with_credit = "preset=rationality&blame=3&score_death=-1";
    assert_eq!(compute_scores(with_credit, &game), [1.0, 1.0, -0.25, -0.25, -0.5, -1.0]);
    assert_eq!(compute_scores(with_credit, &game[..5]), [1.0, 1.0, 0.0, 0.5, 1.0]);
    assert_eq!(compute_scores(with_credit, &game[4..]), [-0.5, -1.0]);
}

#[test]
fn each_network_trains_on_samples_of_its_action() {
    let run = train_to_completion("preset=rationality");
    let samples = (0..10).flat_map(|game| sample_episode(run.config(), game));
    let samples: Vec<_> = samples.collect();
    assert_eq!(samples.len() as u64, run.tick_count());
    for (fit, name) in
        run.fit_report().unwrap().histories.iter().zip(["up", "down", "left", "right"])
    {
        let filter_samples = |is_validation| {
            samples
                .iter()
                .filter(move |s| (s.direction.name(), s.is_validation) == (name, is_validation))
        };
        assert_eq!(
            fit.sample_counts,
            [false, true].map(|is_validation| filter_samples(is_validation).count() as u64)
        );
        assert!(fit.sample_counts[1] > 0 && fit.sample_counts[0] > 3 * fit.sample_counts[1]);
    }
}

#[test]
fn u_turn_requires_margin() {
    let mut game = OneGhostGame::new(MazeId::PACMAN.grid(), create_seed(0));
    let select_action = |game: &OneGhostGame, right, margin| {
        let weights = format_constant_weights([0.0, 0.0, 0.5, right]);
        let query = format!("preset=rationality&u_turn_margin={margin}&start_weights={weights}");
        Run::new(parse_config(&query)).controller().one_ghost().select_action(game)
    };
    assert_eq!(select_action(&game, 0.7, 0.25), Direction::Right);
    game.step(Direction::Left);
    game.step(Direction::Down);
    assert_eq!(select_action(&game, 0.7, 0.25), Direction::Left);
    assert_eq!(select_action(&game, 0.8, 0.25), Direction::Right);
    assert_eq!(select_action(&game, 0.7, 0.0), Direction::Right);
}

#[test]
fn later_rounds_use_learned_policy_and_grow_in_length() {
    let get_training_score = |overrides| {
        train_to_completion(&format!("preset=rationality&games=20&{overrides}"))
            .take_training_score()
            .unwrap()
    };
    assert_eq!(get_training_score("round_games=20"), get_training_score("round_games=0"));
    assert!(
        get_training_score("round_games=10")
            > 1.5 * get_training_score("round_games=10&exploration=1")
    );
    let config: RationalityConfig = parse_algorithm("preset=rationality-improved");
    let round_ends =
        std::iter::successors(Some(0), |&episode_count| config.get_round_end(episode_count));
    assert_eq!(round_ends.take(9).collect::<Vec<_>>(), [0, 10, 20, 30, 40, 53, 70, 93, 124]);
}
