//! The maze's walls: rounded blocks with a lit edge.

use super::board::{FLOOR, TILE};
use super::canvas::{Context, Painted, fill, stroke};
use paclab_core::maze::{Layout, MAZE_NAMES, Tile};

/// The edge and the face of each arcade maze's walls, and then of a drawn one's; cool, so that the ghosts' paths stand out.
const COLOURS: [(&str, &str); MAZE_NAMES.len() + 1] = [
    ("#5563d8", "#1b2260"),
    ("#2f8f9d", "#11343f"),
    ("#8a5cd0", "#2b1d55"),
    ("#3f9470", "#13352f"),
    ("#4a7fd0", "#152a55"),
    ("#7f8bb5", "#272e4d"),
];

pub fn paint(context: &Context, layout: &Layout, arcade_index: Option<usize>) -> Painted {
    let is_solid = |column, row| layout.tile(column, row).is_some_and(|tile| !tile.is_open());
    let place = |column: usize, row: usize| (column as f64 * TILE, row as f64 * TILE);

    // Lines between the centres of solid tiles, stroked thickly, give blocks with round corners.
    context.begin_path();
    for (column, row, _) in layout.tiles().filter(|(.., tile)| !tile.is_open()) {
        let (x, y) = place(column, row);
        // A tile that stands alone is a dot.
        context.move_to(x - 0.01, y);
        context.line_to(x, y);
        for (right, down) in [(1, 0), (0, 1)] {
            if is_solid(column + right, row + down) {
                let (next_x, next_y) = place(column + right, row + down);
                context.move_to(x, y);
                context.line_to(next_x, next_y);
            }
        }
        if is_solid(column + 1, row) && is_solid(column, row + 1) && is_solid(column + 1, row + 1) {
            context.rect(x, y, TILE, TILE);
        }
    }
    let (edge, face) = COLOURS[arcade_index.unwrap_or(MAZE_NAMES.len())];
    stroke(context, edge, 1.9);
    stroke(context, face, 1.1);
    fill(context, face);

    for (wanted, colour, height) in [(Tile::House, FLOOR, TILE), (Tile::Door, "#c9d0ff", 0.7)] {
        context.begin_path();
        for (column, row, _) in layout.tiles().filter(|&(.., tile)| tile == wanted) {
            let (x, y) = place(column, row);
            context.rect(x - TILE / 2.0, y - height / 2.0, TILE, height);
        }
        fill(context, colour);
    }
    Ok(())
}
