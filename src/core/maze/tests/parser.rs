//! Parsing and validation of maze text.

use crate::maze::catalog::MazeId;
use crate::maze::layout::Layout;
use crate::test_support::*;

const CANONICAL_MAZE: &str = "#########\n#o.G._..#\n#.##.##.#\n__..P..__\n#########\n";

const SMALL_MAZE: &str =
    "#########\n#o.....G#\n#.##.##.#\n_...P..._\n#.##.##.#\n#.......#\n#########";

#[test]
fn third_party_layouts_parse_to_canonical_maze() {
    let spaced = CANONICAL_MAZE.replace('_', " ");
    let indented: String = spaced.lines().map(|row| format!("\t  {row}\r\n")).collect();
    for text in [
        CANONICAL_MAZE.replace("G._", "G.G"),
        format!("{}#\n", CANONICAL_MAZE.trim_end()),
        format!("#{CANONICAL_MAZE}"),
        spaced.replace("P..  ", "P.."),
        spaced.clone(),
        indented,
        format!(
            "{{\n  \"class\": \"board\"\n}}\n---\n{}",
            CANONICAL_MAZE.replace('P', "0").replace("G._", "2.1")
        ),
    ] {
        assert_eq!(MazeId::from_name(&text), MazeId::from_name(CANONICAL_MAZE), "{text}");
    }
    assert_error_contains(
        Layout::parse(&CANONICAL_MAZE.replace(".##.#\n", ".##.##\n")),
        "row 3 has 10 tiles",
    );
}

#[test]
fn formatting_variants_parse_to_same_maze() {
    let canonical = MazeId::from_name(SMALL_MAZE).unwrap();
    let indented: String = SMALL_MAZE.lines().map(|row| format!("  {row} \r\n\r\n")).collect();
    let (berkeley_format, maze_text) = (SMALL_MAZE.replace('#', "%"), canonical.layout().to_text());
    let (with_bom, encoded_name) =
        (format!("\u{feff}{SMALL_MAZE}"), canonical.name().to_uppercase());
    for variant in [
        indented,
        berkeley_format,
        with_bom,
        SMALL_MAZE.to_lowercase(),
        SMALL_MAZE.to_uppercase(),
        maze_text,
        encoded_name,
    ] {
        assert_eq!(MazeId::from_name(&variant), Ok(canonical), "{variant}");
    }
    assert!(
        canonical.is_drawn()
            && canonical.layout().to_text().contains("\n__________...P...___________\n")
    );
    assert_eq!(MazeId::from_name(&MazeId::PACMAN.layout().to_text()), Ok(MazeId::PACMAN));
}

#[test]
fn invalid_maze_error_names_cause() {
    let long_corridor: String = (0..15)
        .map(|row| match row % 4 {
            0 | 2 => format!("#{}#\n", "_".repeat(26)),
            1 => format!("{}_#\n", "#".repeat(26)),
            _ => format!("#_{}\n", "#".repeat(26)),
        })
        .collect();
    let create_open_layout = |tile: &str, rows| {
        format!("P__G{}\n", tile.repeat(24)) + &format!("{}\n", tile.repeat(28)).repeat(rows)
    };
    for (maze_text, expected_error) in [
        (SMALL_MAZE.replace('P', "."), "one start for Pac-Man (P), and has 0"),
        (SMALL_MAZE.replace('G', "."), "one start for the ghosts (G), and has 0"),
        (SMALL_MAZE.replace(['.', 'o'], "_"), "1 to 255 pills, and has 0"),
        (
            SMALL_MAZE.replace("#.##.##.#\n#.", "#########\n#."),
            "cannot reach 7 of the pills, first at row 18, column 11",
        ),
        ("#P.#G\n#####".into(), "no path joins"),
        (".PG.\n####".into(), "at least 2 tiles"),
        (create_open_layout(".", 9), "1 to 255 pills, and has 276"),
        (long_corridor.replacen("____", "P.G_", 1), "over 127 tiles"),
        (SMALL_MAZE.replace("#o", "o"), "row 2 has 8 tiles, but other rows have 9"),
        (SMALL_MAZE.replace('o', "x"), "row 2 has 'x'"),
        ("#\n".repeat(32), "up to 28 columns and 31 rows"),
        ("drawn-w867".into(), "cut short"),
        ("drawn-w99999999999999999999".into(), "cut short"),
        ("drawn-w868".into(), "one start for Pac-Man"),
    ] {
        assert_error_contains(MazeId::from_name(&maze_text), expected_error);
    }
}
