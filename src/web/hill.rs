//! Mountain Car's hill and car, on a board the size of a maze.

use super::board::{FLOOR, HEIGHT, TILE, WIDTH};
use super::canvas::{Context, Painted, disc, fill, stroke};
use super::overlays::Overlays;
use super::sprites::PACMAN;
use paclab_core::environments::mountain_car::{POSITION_RANGE, compute_height};
use paclab_ui::board::play::HillPlay;
use paclab_ui::board::scene::{Point, throttle_labels};
use wasm_bindgen::JsValue;

const MARGIN: f64 = 8.0;
const AMPLITUDE: f64 = 24.0;
const GOAL: &str = "#7dffa8";

fn point(position: f64) -> Point {
    let share = (position - POSITION_RANGE[0]) / (POSITION_RANGE[1] - POSITION_RANGE[0]);
    (
        MARGIN + share * (WIDTH - TILE - 2.0 * MARGIN),
        0.55 * HEIGHT - AMPLITUDE * compute_height(position),
    )
}

/// Returns where its labels are.
pub fn paint(
    context: &Context,
    play: &HillPlay,
    phase: f64,
    overlays: Overlays,
) -> Result<Vec<Point>, JsValue> {
    context.begin_path();
    for step in -12..=112 {
        let (x, y) = point(
            POSITION_RANGE[0] + (POSITION_RANGE[1] - POSITION_RANGE[0]) * f64::from(step) / 100.0,
        );
        context.line_to(x, y);
    }
    context.line_to(WIDTH + TILE, HEIGHT + TILE);
    context.line_to(-2.0 * TILE, HEIGHT + TILE);
    fill(context, "#1a2260");
    stroke(context, "#5566e0", 0.7);
    posts(context);

    let lag = if play.car.is_over() { 0.0 } else { 1.0 - phase };
    let position = play.car.position + lag * (play.previous.position - play.car.position);
    let ((x, y), ahead) = (point(position), point(position + 0.01));
    context.save();
    context.translate(x, y)?;
    context.rotate(libm::atan2(ahead.1 - y, ahead.0 - x))?;
    car(context, play.chosen.unwrap_or(0))?;
    context.restore();
    overlays.paint_values(
        context,
        (WIDTH / 2.0 - TILE / 2.0, 0.16 * HEIGHT),
        0.0,
        &throttle_labels(play),
    )
}

/// The wall on the left, and the flag at the goal.
fn posts(context: &Context) {
    let (x, y) = point(POSITION_RANGE[0]);
    context.begin_path();
    context.move_to(x - 4.0, y - 3.5);
    context.line_to(x - 4.0, y - 13.0);
    stroke(context, "#5566e0", 1.6);

    let (x, y) = point(POSITION_RANGE[1]);
    context.begin_path();
    context.move_to(x, y);
    context.line_to(x, y - 15.0);
    stroke(context, "#e6eaff", 0.6);
    context.line_to(x + 7.0, y - 12.5);
    context.line_to(x, y - 10.0);
    fill(context, GOAL);
}

fn car(context: &Context, throttle: i8) -> Painted {
    // The exhaust points away from the push.
    let behind = -f64::from(throttle);
    for (distance, radius, colour) in [(6.6, 1.3, "#ff9a52"), (9.0, 0.9, "#ff9a5288")] {
        disc(context, (behind * distance, -3.4), radius * behind.abs(), colour)?;
    }
    context.begin_path();
    context.round_rect_with_f64(-5.0, -5.2, 10.0, 3.6, 1.5)?;
    context.round_rect_with_f64(-2.8, -8.0, 5.6, 4.0, 1.6)?;
    fill(context, PACMAN);
    context.begin_path();
    context.round_rect_with_f64(-1.9, -7.2, 3.8, 2.0, 0.8)?;
    fill(context, FLOOR);
    [-2.9, 2.9].into_iter().try_for_each(|x| {
        disc(context, (x, -1.8), 1.6, "#e6eaff")?;
        disc(context, (x, -1.8), 0.6, FLOOR)
    })
}
