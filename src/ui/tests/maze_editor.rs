//! The maze editor.

use super::support::*;
use crate::classroom::maze_editor::MazeEditor;
use paclab_core::environments::ms_pacman::Heuristic;
use paclab_core::environments::one_ghost;
use paclab_core::maze::{Layout, Tile};
use paclab_core::{AnyPolicy, EnvironmentConfig};
use rand::RngExt;

#[test]
fn every_valid_maze_is_playable_by_every_policy_type() {
    let (mut rng, mut playable_count) = (create_rng(), 0);
    let [champion, agent] =
        ["champion", "rationality"].map(|p| AnyPolicy::Controller(load_pretrained(p).controller));
    for _ in 0..150 {
        let (mut editor, mut cursor) = (MazeEditor::new(MazeEditor::blank()), (10, 15));
        for _ in 0..rng.random_range(0..14) {
            let (column, row) = (rng.random_range(0..28), rng.random_range(0..31));
            let to = if rng.random() { (column, cursor.1) } else { (cursor.0, row) };
            let tools = [Tile::Pill, Tile::Empty, Tile::Empty, Tile::PacmanStart, Tile::GhostStart];
            editor.stroke([cursor, to], Tile::Pill, rng.random_ratio(1, 4));
            editor.stroke([cursor, to], tools[rng.random_range(0..tools.len())], false);
            editor.stroke([to, to], Tile::PowerPill, false);
            cursor = to;
        }
        let Ok(maze) = editor.maze() else { continue };
        playable_count += 1;
        let rules = format!(
            "ghosts={}&edible_ticks={}",
            rng.random_range(1..5),
            rng.random_range(0..1_000)
        );
        let environment =
            parse_config(&format!("preset=es-mlp&lives=1&maze={}&{rules}", maze.name()))
                .environment_config();
        let paper_policy = AnyPolicy::Controller(load_pretrained("es-mlp").controller);
        for policy in [&champion, &paper_policy, &AnyPolicy::Baseline(Heuristic::Random.baseline())]
        {
            let is_rejected = matches!(policy, AnyPolicy::Controller(controller) if controller.check_maze(environment).is_err());
            assert!(is_rejected || policy.run_episode(environment, create_seed(1)).ticks > 0);
        }
        assert!(
            agent
                .run_episode(
                    EnvironmentConfig::OneGhost(one_ghost::Config { maze }),
                    create_seed(1)
                )
                .ticks
                > 0
        );
    }
    assert!(playable_count > 75, "{playable_count}");
}

#[test]
fn strokes_are_mirrored_continuous_and_undone_atomically() {
    let mut editor = MazeEditor::new(Layout::SOLID);
    editor.begin_change();
    editor.stroke([(1, 1), (1, 1)], Tile::PacmanStart, true);
    editor.stroke([(1, 1), (3, 2)], Tile::Pill, true);
    let rows: Vec<_> = editor.layout.to_text().lines().map(String::from).collect();
    assert_eq!(rows[1..3], ["#P..####################...#", "###.####################.###"]);
    editor.stroke([(9, 9), (3, 2)], Tile::PacmanStart, true);
    assert_eq!(editor.layout.find_tiles(&|tile| tile == Tile::PacmanStart), [(3, 2)]);
    editor.undo();
    assert!(editor.layout == Layout::SOLID && !editor.can_undo());
}
