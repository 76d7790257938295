//! The one-ghost environment and its observations.

use super::Config;
use super::environment::sample_random_action;
use super::game::{OneGhostGame, STEP_LIMIT};
use super::local_view::LocalView;
use crate::environments::controller::AnyPolicy;
use crate::environments::{EnvironmentConfig, EnvironmentId};
use crate::episode::EndReason;
use crate::evaluation::EvaluationSet;
use crate::maze::Direction::*;
use crate::maze::{Cell, Direction, MAZE_NAMES, MazeId};
use crate::test_support::*;

/// Table 2 of Yuan, Li & Chen: the action, the 14 inputs and the score.
const TABLE_2: [(Direction, [i8; 14], f32); 4] = [
    (Down, [0, 1, 1, 0, 0, 1, 1, 1, -5, 0, 0, 0, 1, 1], 0.0),
    (Right, [0, 1, 1, 0, 0, 1, 1, 1, -5, -1, 0, 0, 1, 1], 1.0),
    (Up, [1, 1, 0, 0, 0, 1, 1, 1, -5, -2, 0, 0, 0, 1], 0.0),
    (Left, [0, 1, 1, 0, 0, 0, 1, 1, 0, -1, 0, 0, 0, 0], 0.0),
];

fn create_one_ghost_game(seed_value: u32) -> OneGhostGame {
    OneGhostGame::new(MazeId::PACMAN.grid(), create_seed(seed_value))
}

fn create_cell((column, row): (u8, u8)) -> Cell {
    Cell { column, row }
}

fn create_game_with_positions(
    seed_value: u32,
    pacman: (u8, u8),
    ghost: (u8, u8),
    heading: Direction,
) -> OneGhostGame {
    let mut game = create_one_ghost_game(seed_value);
    (game.pacman, game.ghost, game.ghost_heading) =
        (create_cell(pacman), create_cell(ghost), Some(heading));
    game
}

#[test]
fn first_three_steps_match_table_2() {
    let mut exact_match_count = 0;
    for seed_value in 0..40 {
        let config = parse_config(&format!("preset=rationality&own_games=1.{seed_value}.d1r1u1"));
        let samples = sample_episode(&config, 0);
        assert_eq!(samples.len(), 3);
        for (sample, (direction, inputs, score)) in samples.iter().zip(TABLE_2) {
            assert_eq!((sample.direction, sample.score), (direction, score));
            assert_eq!((&sample.view.0[..8], &sample.view.0[10..]), (&inputs[..8], &inputs[10..]));
        }
        // The two ghost inputs depend on the seed. At least one seed must reproduce the paper's
        // values.
        exact_match_count +=
            u32::from(samples.iter().zip(TABLE_2).all(|(s, row)| s.view.0 == row.1));
    }
    assert!(exact_match_count > 0);
}

#[test]
fn ghost_collision_matches_last_row_of_table_2() {
    let (direction, inputs, _) = TABLE_2[3];
    let mut game = create_game_with_positions(0, (7, 20), (6, 20), Down);
    for column in 6..9 {
        game.food.remove(create_cell((column, 20)));
    }
    assert_eq!(LocalView::from_game(&game).0, inputs);
    assert!(game.step(direction).died);
}

#[test]
fn observation_matches_maze_file_on_every_tile() {
    for name in MAZE_NAMES {
        let path = format!("{}/maze/layouts/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap().replace("P_", "P.");
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let mut game = OneGhostGame::new(MazeId::from_name(name).unwrap().grid(), create_seed(0));
        for position in game.grid.open.iter() {
            game.pacman = position;
            let is_tile = |symbols: &str, (dx, dy): (i32, i32)| {
                let row = rows[(i32::from(position.row) + dy) as usize];
                let tile = row[(i32::from(position.column) + dx).rem_euclid(28) as usize];
                i8::from(symbols.contains(tile as char))
            };
            let offsets = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)));
            let walls: Vec<_> = offsets
                .filter(|&offset| offset != (0, 0))
                .map(|offset| is_tile("#H=", offset))
                .collect();
            let food = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|offset| is_tile(".o", offset));
            let observation = LocalView::from_game(&game).0;
            assert_eq!(
                (&observation[..8], &observation[10..]),
                (&walls[..], &food[..]),
                "{name}: {position:?}"
            );
        }
    }
}

#[test]
fn ghost_offset_wraps_only_through_tunnels() {
    let get_ghost_offset = |pacman, ghost| {
        LocalView::from_game(&create_game_with_positions(0, pacman, ghost, Left)).ghost_offset()
    };
    assert_eq!(get_ghost_offset((6, 7), (7, 5)), [-2, 1]);
    assert_eq!(get_ghost_offset((0, 14), (27, 14)), [0, -1]);
    assert_eq!(get_ghost_offset((26, 14), (1, 14)), [0, 3]);
    assert_eq!(get_ghost_offset((0, 14), (21, 12)), [-2, -5]);
    assert_eq!(get_ghost_offset((1, 1), (26, 1)), [0, 5]);

    let mut game = create_game_with_positions(0, (0, 14), (25, 14), Right);
    assert!(
        !game.step(Left).died
            && game.pacman == create_cell((27, 14))
            && game.ghost == create_cell((26, 14))
    );
}

#[test]
fn wall_blocks_movement_and_ghost_collision_is_detected() {
    let mut game = create_one_ghost_game(0);
    assert!(
        game.step(Down).hit_wall && game.pacman == create_cell((13, 23)) && game.heading.is_none()
    );
    for (gap, steps, score) in [(1, 1, 0), (2, 1, 10), (3, 2, 10), (4, 2, 20)] {
        let mut game = create_game_with_positions(0, (2, 29), (2 + gap, 29), Left);
        while !game.is_over() {
            game.step(Right);
        }
        assert_eq!(
            (game.end_reason(), game.step_count, game.score),
            (Some(EndReason::NoLivesLeft), steps, score)
        );
    }
}

#[test]
fn ghost_never_reverses_and_chases_with_85_percent_probability() {
    for mut game in (0..50).map(create_one_ghost_game) {
        let mut rng = create_rng();
        while !game.is_over() {
            let before = game.ghost_heading;
            game.step(sample_random_action(&mut rng));
            assert_ne!(
                before.map(Direction::opposite),
                game.ghost_heading.filter(|_| !game.is_caught)
            );
            assert!(game.grid.open.contains(game.ghost));
        }
    }
    // The junction at (6, 14) has three exits. Left is the nearest only through the tunnel.
    let left_turns = (0..4_000).filter(|&seed_value| {
        let mut game = create_game_with_positions(seed_value, (26, 14), (6, 14), Down);
        game.step(Up);
        game.ghost_heading == Some(Left)
    });
    assert!((left_turns.count() as f64 / 4_000.0 - (0.85 + 0.15 / 3.0)).abs() < 0.015);
}

#[test]
fn episode_ends_at_245_pills_or_2000_steps() {
    let mut cleared = create_one_ghost_game(0);
    for food in cleared.food.clone().iter() {
        let approaches =
            [Up, Down, Left, Right].map(|direction| (food.step(direction), direction.opposite()));
        let (start_cell, direction) =
            approaches.into_iter().find(|&(offset, _)| cleared.grid.open.contains(offset)).unwrap();
        (cleared.pacman, cleared.ghost, cleared.ghost_heading) =
            (start_cell, create_cell((13, 11)), None);
        assert!(!cleared.is_over() && cleared.step(direction).ate_pill);
    }
    assert_eq!((cleared.end_reason(), cleared.score), (Some(EndReason::Cleared), 2_450));

    let mut truncated = create_one_ghost_game(0);
    while !truncated.is_over() {
        (truncated.ghost, truncated.ghost_heading) = (create_cell((13, 11)), None);
        truncated.step(Down);
    }
    assert_eq!(
        (truncated.end_reason(), truncated.step_count),
        (Some(EndReason::TickLimit), STEP_LIMIT)
    );
}

#[test]
fn random_policy_matches_published_score() {
    let evaluation_set =
        EvaluationSet::standard(EnvironmentConfig::OneGhost(Config { maze: MazeId::PACMAN }));
    let score = evaluation_set
        .evaluate(&AnyPolicy::Baseline(EnvironmentId::OneGhost.find_baseline("random").unwrap()));
    assert!((85.0..120.0).contains(&score.mean), "{score}");
    assert!((45.0..65.0).contains(&score.mean_ticks), "{}", score.mean_ticks);
    assert!((0.4..0.5).contains(&score.wall_share.unwrap()));
}
