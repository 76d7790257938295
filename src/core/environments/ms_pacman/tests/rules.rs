//! The Ms. Pac-Man environment, with reference and modified rules.

use crate::environments::controller::AnyPolicy;
use crate::environments::ms_pacman::baselines::Heuristic;
use crate::environments::ms_pacman::features::{Feature, FeatureEvaluator, FeatureSet, Lookahead};
use crate::environments::ms_pacman::game::{Game, TICK_LIMIT};
use crate::environments::ms_pacman::ghost::{Ghost, GhostDecision, GhostPolicy};
use crate::environments::ms_pacman::rules::Rules;
use crate::environments::{EnvironmentConfig, EnvironmentId};
use crate::episode::EndReason;
use crate::evaluation::EvaluationSet;
use crate::math::Rng;
use crate::maze::Direction::*;
use crate::maze::{Direction, Directions, MazeId};
use crate::test_support::*;

fn parse_rules(overrides: &str) -> Rules {
    match parse_config(&format!("preset=td-table&{overrides}")).environment_config() {
        EnvironmentConfig::MsPacman(config) => config.rules,
        other => panic!("{other:?}"),
    }
}

fn create_game_with_rules(overrides: &str) -> Game<'static> {
    Game::with_rules(load_static_tables(MazeId::default()), parse_rules(overrides), create_seed(1))
}

/// Creates a game with Pac-Man at (`x`, `y`) and every ghost waiting indefinitely at its start.
fn create_game_at(x: i16, y: i16) -> Game<'static> {
    let mut game = create_game(1);
    game.pacman = find_node(game.maze, x, y);
    game.ghosts.iter_mut().for_each(|ghost| ghost.wait_ticks = u16::MAX);
    game
}

fn set_ghost(game: &mut Game, index: usize, (x, y): (i16, i16), heading: Direction) {
    let behind = Directions::from_direction(heading.opposite());
    game.ghosts[index] = Ghost {
        node: find_node(game.maze, x, y),
        reverse_direction: behind,
        edible_ticks: 0,
        wait_ticks: 0,
    };
}

#[test]
fn rules_set_ghost_count_lives_and_edible_ticks() {
    let mut ghostless = create_game_with_rules("ghosts=0");
    let features = FeatureEvaluator::new(&ghostless, FeatureSet::ALL, Lookahead::Stale)
        .evaluate(&ghostless, Direction::Left);
    let ghost_features = [
        Feature::EscapeMargin,
        Feature::Threat,
        Feature::Prey,
        Feature::GhostHome,
        Feature::SafeJunctions,
    ];
    assert_eq!(ghost_features.map(|feature| features[feature]), [160.0, 0.0, 0.0, 0.0, 1.0]);
    let mut rng = create_rng();
    while !ghostless.is_over() {
        assert_eq!(
            ghostless.step(Heuristic::Greedy.select_action(&ghostless, &mut rng)).ghosts_eaten,
            0
        );
    }
    assert!(ghostless.lives == 3 && ghostless.level > 2);

    let (mut two_ghosts, mut death_count, mut max_edible_ticks) =
        (create_game_with_rules("ghosts=2&lives=7&edible_ticks=400"), 0, 0);
    while !two_ghosts.is_over() {
        death_count +=
            u32::from(two_ghosts.step(Heuristic::Greedy.select_action(&two_ghosts, &mut rng)).died);
        max_edible_ticks = max_edible_ticks.max(two_ghosts.present_ghosts()[0].edible_ticks);
        assert!(
            two_ghosts.ghosts[2..].iter().all(|ghost| ghost.node == two_ghosts.maze.ghost_start())
        );
    }
    assert_eq!((death_count, max_edible_ticks, two_ghosts.present_ghosts().len()), (7, 399, 2));
}

#[test]
fn ghost_rule_controls_pursuit() {
    let count_ticks_until_death = |rule: &str, seed_value| {
        let rules = parse_rules(&format!("ghosts=1&lives=1&ghost_rules={rule}"));
        let mut game =
            Game::with_rules(load_static_tables(MazeId::default()), rules, create_seed(seed_value));
        while !game.is_over() {
            game.step(Direction::Left);
        }
        game.tick
    };
    let sum_ticks =
        |rule| (0..20).map(|seed_value| count_ticks_until_death(rule, seed_value)).sum::<u32>();
    assert!(sum_ticks("shortest") < 20 * 130 && sum_ticks("Random") > 3 * sum_ticks("shortest"));
}

#[test]
fn ghost_policy_selects_direction_at_junction() {
    struct FixedDirection(Direction);

    impl GhostPolicy for FixedDirection {
        fn select_direction(&mut self, decision: &GhostDecision, _: &mut Rng) -> Direction {
            assert!(decision.index == 0 && decision.onward.contains(self.0));
            self.0
        }
    }

    let step_ghost = |direction| {
        let mut game = create_game_at(96, 44);
        set_ghost(&mut game, 0, (12, 32), Down);
        game.play_tick(Right, &mut FixedDirection(direction));
        get_position(&game, game.ghosts[0].node)
    };
    assert_eq!([Left, Down].map(step_ghost), [(11, 32), (12, 33)]);
}

#[test]
fn ghosts_leave_start_at_ten_tick_intervals() {
    let mut game = create_game(1);
    assert_eq!((get_position(&game, game.pacman), game.lives, game.level), ((54, 92), 3, 1));
    for tick in 0..=31 {
        let moved = game.ghosts.map(|ghost| get_position(&game, ghost.node) != (54, 44));
        assert_eq!(moved, [tick > 0, tick > 10, tick > 20, tick > 30]);
        game.step(Left);
    }
}

#[test]
fn blocked_action_continues_heading_or_stops() {
    let mut game = create_game_at(6, 92);
    let mut step_pacman = |direction| {
        game.step(direction);
        get_position(&game, game.pacman)
    };
    assert_eq!(
        [step_pacman(Up), step_pacman(Down), step_pacman(Up), step_pacman(Down)],
        [(5, 92), (4, 92), (4, 92), (4, 93)]
    );
}

#[test]
fn tunnel_wraps_around() {
    let mut game = create_game_at(0, 32);
    game.step(Left);
    assert_eq!(get_position(&game, game.pacman), (111, 32));
}

#[test]
fn pill_scores_once() {
    let mut game = create_game_at(49, 92);
    let points = [Left, Right, Left].map(|direction| game.step(direction).points);
    assert_eq!((points, game.score, game.pills.remaining_count()), ([10, 0, 0], 10, 223));
}

#[test]
fn head_on_collision_is_detected_at_odd_and_even_gaps() {
    for gap in 2..=7 {
        let mut game = create_game_at(32, 116);
        set_ghost(&mut game, 0, (32 + gap, 116), Left);
        let ticks = (1..10).find(|_| game.step(Right).died);
        assert_eq!((ticks, game.lives), (Some(gap / 2), 2), "gap {gap}");
    }
}

#[test]
fn waiting_ghost_causes_collision() {
    assert!(create_game_at(52, 44).step(Right).died);
}

#[test]
fn power_pill_reverses_and_slows_ghosts_for_100_ticks() {
    let mut game = create_game_at(4, 107);
    set_ghost(&mut game, 0, (40, 16), Left);
    assert_eq!(game.step(Down).points, 50);
    // One node for the reversal, and one more because the edible timer was even.
    assert_eq!(
        (get_position(&game, game.ghosts[0].node), game.ghosts[0].edible_ticks),
        ((42, 16), 99)
    );
    assert_eq!(
        (get_position(&game, game.ghosts[1].node), game.ghosts[1].edible_ticks),
        ((54, 44), 100)
    );
    let mut move_count = 0;
    for _ in 0..99 {
        assert!(game.ghosts[0].is_edible());
        let before = game.ghosts[0].node;
        game.step(Down);
        move_count += u32::from(game.ghosts[0].node != before);
    }
    assert_eq!((move_count, game.ghosts[0].edible_ticks), (49, 0));
}

#[test]
fn eaten_ghosts_double_in_value_and_respawn() {
    let mut game = create_game_at(33, 116);
    for index in 0..4 {
        set_ghost(&mut game, index, (35, 116), Left);
        game.ghosts[index].edible_ticks = 51;
    }
    assert_eq!(game.step(Right).points, 200 + 400 + 800 + 1600);
    assert_eq!(game.ghosts, create_game(1).ghosts);
}

#[test]
fn death_resets_ghost_timers() {
    let mut game = create_game_at(33, 116);
    set_ghost(&mut game, 0, (36, 116), Left);
    game.ghosts[1..].iter_mut().for_each(|ghost| ghost.edible_ticks = 80);
    assert!(game.step(Right).died);
    assert_eq!((game.ghosts, game.pacman), (create_game(1).ghosts, create_game(1).pacman));
}

#[test]
fn ghosts_only_reverse_on_every_250th_tick() {
    let mut game = create_game_at(33, 116);
    set_ghost(&mut game, 0, (40, 16), Left);
    (game.tick, game.ghosts[0].edible_ticks, game.ghosts[1].wait_ticks) = (499, 7, 5);
    game.step(Right);
    assert_eq!(get_position(&game, game.ghosts[0].node), (41, 16));
    assert_eq!((game.ghosts[0].edible_ticks, game.ghosts[1].wait_ticks), (7, 5));
}

#[test]
fn each_ghost_uses_its_own_distance_metric() {
    // From this junction the tunnel is the shortest path to Pac-Man, but increases the
    // straight-line distance.
    let step_ghost = |index: usize, seed_value, (x, y)| {
        let mut game = create_game(seed_value);
        (game.pacman, game.ghosts) = (find_node(game.maze, x, y), create_game_at(4, 4).ghosts);
        set_ghost(&mut game, index, (12, 32), Down);
        game.step(Right);
        get_position(&game, game.ghosts[index].node)
    };
    let step_ghosts = |pacman| [0, 1, 2].map(|index| step_ghost(index, 1, pacman));
    assert_eq!(step_ghosts((96, 44)), [(11, 32), (12, 33), (12, 33)]);
    // In Pac-Man's row, cyan's two exits tie, and it takes the one further from the other ghosts.
    assert_eq!(step_ghosts((105, 32)), [(11, 32), (12, 33), (11, 32)]);
    let tunnel_count =
        (0..200).filter(|&seed_value| step_ghost(3, seed_value, (105, 32)) == (11, 32)).count();
    // Repulsion from the other ghosts biases orange's random choice towards the tunnel.
    assert!((115..160).contains(&tunnel_count), "{tunnel_count}");
}

#[test]
fn clearing_maze_resets_pills_and_positions() {
    let (mut game, mut rng) = (create_game_at(54, 92), create_rng());
    loop {
        game.ghosts = create_game_at(4, 4).ghosts;
        game.lives = 3;
        if game.step(Heuristic::Greedy.select_action(&game, &mut rng)).cleared_maze {
            break;
        }
    }
    assert_eq!((game.score, game.level, game.pills.remaining_count()), (220 * 10 + 4 * 50, 2, 224));
    assert_eq!((game.ghosts, game.pacman), (create_game(1).ghosts, create_game(1).pacman));
}

#[test]
fn episode_is_truncated_at_tick_limit() {
    let mut game = create_game_at(54, 92);
    while !game.is_over() {
        game.step(game.heading.opposite());
    }
    assert_eq!(
        (game.end_reason(), game.tick, game.lives),
        (Some(EndReason::TickLimit), TICK_LIMIT, 3)
    );
}

#[test]
fn baselines_match_reference_simulator_within_4_percent() {
    let references = [(1_062.0, 590.0), (2_109.0, 794.0), (3_569.0, 1_624.0)];
    for (baseline, (mean, ticks)) in
        EnvironmentId::MsPacman.spec().baselines.iter().copied().zip(references)
    {
        let score = EvaluationSet::new(EnvironmentConfig::default(), 1, 8_000)
            .evaluate(&AnyPolicy::Baseline(baseline));
        assert!((score.mean / mean - 1.0).abs() < 0.04, "{baseline:?}: {score:?}");
        assert!((score.mean_ticks / ticks - 1.0).abs() < 0.04, "{baseline:?}: {score:?}");
    }
}
