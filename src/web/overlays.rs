//! What the controller sees, drawn on the maze as in Burrow & Lucas's Figures 1 and 2.

use super::board::{FLOOR, HEIGHT, TILE, WIDTH};
use super::canvas::{Context, Painted, circle, fill, stroke};
use super::sight;
use super::sprites::{GHOST_COLOURS, PACMAN};
use js_sys::Array;
use paclab_core::environments::ms_pacman::MAX_GHOSTS;
use paclab_ui::board::scene::{Point, Scene, ValueLabel};
use paclab_ui::theme::FONT;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

const ESCAPE: &str = "#7dffa8";
/// Paths often overlap, so each keeps to its own side of the corridor.
const PATH_SPACING: f64 = 0.75;
/// By ghost, so that no path is known by its colour alone.
const PATH_DASHES: [&[f64]; MAX_GHOSTS] = [&[], &[2.6, 1.2], &[0.1, 1.0], &[2.6, 1.1, 0.1, 1.1]];
const ESCAPE_RADIUS: f64 = 3.9;
const LABEL_HEIGHT: f64 = 4.6;

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
pub struct Overlays {
    paths: bool,
    escape: bool,
    window: bool,
    offset: bool,
    values: bool,
    /// The place of a move to mark.
    #[serde(skip)]
    pub focus: Option<usize>,
}

impl Overlays {
    pub fn all(focus: Option<usize>) -> Self {
        Self { paths: true, escape: true, window: true, offset: true, values: true, focus }
    }

    pub fn paint_under_sprites(self, context: &Context, scene: &Scene) -> Painted {
        if self.paths {
            context.set_global_alpha(0.85);
            for (ghost, path) in &scene.paths {
                trace(context, path, (*ghost as f64 - 1.5) * PATH_SPACING);
                context.set_line_dash(
                    &PATH_DASHES[*ghost].iter().map(|&n| JsValue::from(n)).collect::<Array>(),
                )?;
                stroke(context, GHOST_COLOURS[*ghost], 0.55);
            }
            context.set_line_dash(&Array::new())?;
            context.set_global_alpha(1.0);
        }
        if self.escape {
            escape_arrow(context, &scene.escape)?;
        }
        if let Some(seen) = scene.sight.as_ref().filter(|_| self.window) {
            sight::window(context, seen)?;
        }
        if let Some(seen) = scene.sight.as_ref().filter(|_| self.offset) {
            sight::ghost_offset(context, seen)?;
        }
        Ok(())
    }

    /// The labels stand off by `clearance` more than they usually do. Returns where each is.
    pub fn paint_values(
        self,
        context: &Context,
        around: Point,
        clearance: f64,
        labels: &[ValueLabel],
    ) -> Result<Vec<Point>, JsValue> {
        context.set_font(&format!("600 3.1px {FONT}"));
        let shown = labels.iter().filter(|_| self.values).enumerate();
        shown
            .map(|(index, label)| {
                value(context, around, clearance, label, self.focus == Some(index))
            })
            .collect()
    }
}

/// Starts a path through `points`, lifting the pen at a tunnel.
fn trace(context: &Context, points: &[Point], shift: f64) {
    context.begin_path();
    let mut last_x = f64::INFINITY;
    for &(x, y) in points {
        if (x - last_x).abs() > TILE {
            context.move_to(x + shift, y + shift);
        } else {
            context.line_to(x + shift, y + shift);
        }
        last_x = x;
    }
}

fn escape_arrow(context: &Context, path: &[Point]) -> Painted {
    let Some(&end) = path.last() else { return Ok(()) };
    let outlined = |width: f64| {
        stroke(context, FLOOR, width + 0.7);
        stroke(context, ESCAPE, width);
    };
    // Wide enough to show around whoever stands on it.
    circle(context, end, ESCAPE_RADIUS)?;
    outlined(0.5);

    // The tip stops at the ring.
    let shaft =
        path.get(..path.len().saturating_sub(ESCAPE_RADIUS as usize + 1)).unwrap_or_default();
    if let [.., (from_x, from_y), (x, y)] = *shaft {
        let wrapped = |step: f64| if step.abs() > TILE { -step.signum() } else { step };
        let (dx, dy) = (wrapped(x - from_x), y - from_y);
        trace(context, shaft, 0.0);
        context.move_to(x - 1.8 * dx - 1.4 * dy, y - 1.8 * dy - 1.4 * dx);
        context.line_to(x, y);
        context.line_to(x - 1.8 * dx + 1.4 * dy, y - 1.8 * dy + 1.4 * dx);
        outlined(0.8);
    }
    Ok(())
}

fn value(
    context: &Context,
    (x, y): Point,
    clearance: f64,
    label: &ValueLabel,
    is_marked: bool,
) -> Result<Point, JsValue> {
    let half_width = 1.4 + 0.9 * label.text.chars().count() as f64;
    let half_height = LABEL_HEIGHT / 2.0;
    let (dx, dy) = label.direction.offset();
    // Sideways labels sit a little high, to leave the corridor itself in view.
    let lift = f64::from(dx.abs()) * (TILE - clearance);
    let within = |centre: f64, half: f64, size: f64| {
        centre.clamp(half - TILE / 2.0, size - TILE / 2.0 - half)
    };
    let x = within(x + f64::from(dx) * (half_width + TILE + clearance), half_width, WIDTH);
    let y = within(
        y + f64::from(dy) * (half_height + 1.7 * TILE + clearance / 4.0) - lift,
        half_height,
        HEIGHT,
    );

    let (face, ink) = if label.is_chosen { (PACMAN, FLOOR) } else { ("#39426fe8", "#e6eaff") };
    context.begin_path();
    context.round_rect_with_f64(
        x - half_width,
        y - half_height,
        2.0 * half_width,
        LABEL_HEIGHT,
        1.6,
    )?;
    fill(context, face);
    if is_marked {
        stroke(context, "#ff4f7e", 1.0);
    }
    context.set_fill_style_str(ink);
    context.fill_text(&label.text, x, y + 0.2).map(|()| (x, y))
}
