//! What the one-ghost agent sees, drawn on the maze as in Yuan, Li & Chen's Figure 3.

use super::board::{FLOOR, TILE};
use super::canvas::{Context, Painted, circle, disc, fill, stroke};
use super::sprites::GHOST_COLOURS;
use paclab_core::environments::one_ghost::MAX_GHOST_OFFSET;
use paclab_ui::board::scene::Sight;

/// The same as the keys in the style sheet.
const WALL: &str = "#93a0ffb0";
const FOOD: &str = "#7dffa8";

pub fn window(context: &Context, sight: &Sight) -> Painted {
    for &((x, y), is_wall) in &sight.window {
        context.begin_path();
        context.rect(x - TILE / 2.0, y - TILE / 2.0, TILE, TILE);
        fill(context, if is_wall { WALL } else { "#ffffff14" });
        stroke(context, "#e6eaff", 0.22);
    }
    sight.food.iter().try_for_each(|&at| disc(context, at, 1.05, FOOD))
}

/// Along the rows and then the columns, to where the agent takes the ghost to be.
pub fn ghost_offset(context: &Context, &Sight { centre: (x, y), ghost, .. }: &Sight) -> Painted {
    let reach = (f64::from(MAX_GHOST_OFFSET) + 0.5) * TILE;
    context.begin_path();
    context.round_rect_with_f64(x - reach, y - reach, 2.0 * reach, 2.0 * reach, 1.5)?;
    stroke(context, "#ff5a5f55", 0.3);

    let [down, across] = ghost.map(|tiles| f64::from(tiles) * TILE);
    let outlined = |width: f64| {
        stroke(context, FLOOR, width + 0.6);
        stroke(context, GHOST_COLOURS[0], width);
    };
    context.begin_path();
    context.move_to(x, y);
    context.line_to(x, y + down);
    context.line_to(x + across, y + down);
    outlined(0.5);
    circle(context, (x + across, y + down), 1.3)?;
    fill(context, FLOOR);
    outlined(0.6);
    Ok(())
}
