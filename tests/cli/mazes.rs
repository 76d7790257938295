//! Custom mazes in the `--maze` option.

use super::support::*;
use paclab_core::maze::MazeId;
use paclab_lab::formats::link;

const CANONICAL_MAZE: &str = "#########\n#o.G._..#\n#.##.##.#\n__..P..__\n#########\n";

const SMALL_MAZE: &str =
    "#########\n#o.....G#\n#.##.##.#\n_...P..._\n#.##.##.#\n#.......#\n#########";

#[test]
fn multiple_ghost_starts_print_warning() {
    let cli = CliFixture::new();
    cli.write_file("two.lay", CANONICAL_MAZE.replace("G._", "G.G"));
    let (status, _, stderr) = cli.run("eval greedy --games 2 --maze two.lay");
    assert_eq!(status, 0);
    assert!(stderr.contains("2 ghost starts; all ghosts start at the first, in row 2, column 4"));
}

#[test]
fn landmark_limit_applies_only_to_features_that_use_landmarks() {
    let open_layout =
        format!("#P{}G#\n", ".".repeat(18)) + &format!("#{}#\n", ".".repeat(20)).repeat(6);
    let maze = MazeId::from_name(&open_layout).unwrap().name();
    for preset in ["td-table", "td-mlp&features=threat,prey,feast,pill_ahead", "rationality"] {
        assert!(
            train_to_completion(&format!("preset={preset}&games=3&maze={maze}")).tick_count() > 0
        );
    }
    let expected = "the limit for doom is 64 junctions and power pills, and this maze has 136";
    assert_error_contains(
        link::read(&format!("preset=td-mlp&features=threat,doom&maze={maze}")),
        expected,
    );
    let cli = CliFixture::new();
    assert!(cli.run(&format!("eval pretrained:champion --maze {maze}")).2.contains("64 junctions"));
}

#[test]
fn maze_option_reads_file() {
    let cli = CliFixture::new();
    cli.write_file("small.txt", SMALL_MAZE);
    cli.run_json("train td-table --games 20 --maze small.txt --set ghosts=1 --out a.json");
    let row = &cli.run_json("eval a.json --games 20")[0];
    assert_eq!(
        (&row["maze"], &row["rules"]),
        (&MazeId::from_name(SMALL_MAZE).unwrap().name().into(), &"changed rules (1 ghost)".into())
    );
    assert_eq!(cli.run_json("eval a.json --games 20 --maze small.txt --set ghosts=1")[0], *row);
    cli.write_file("shut.txt", "#P.#G");
    assert!(
        cli.run("eval greedy --maze shut.txt")
            .2
            .contains("maze shut.txt: it cannot be played: no path")
    );
}
