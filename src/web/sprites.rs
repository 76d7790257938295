//! Pills, Pac-Man and the ghosts.

use super::board::{FLOOR, TILE, WIDTH};
use super::canvas::{Context, Painted, disc, fill, stroke};
use paclab_core::environments::ms_pacman::MAX_GHOSTS;
use paclab_core::maze::Direction;
use paclab_ui::board::scene::{GhostSprite, Point, Scene};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

pub const GHOST_COLOURS: [&str; MAX_GHOSTS] = ["#ff5a5f", "#ff9de2", "#4fe3f0", "#ffa63d"];
/// A spike, two ears, a flat hat and a flag, so that no ghost is known by its colour alone.
const CRESTS: [&[Point]; MAX_GHOSTS] = [
    &[(-1.1, -2.3), (0.0, -5.0), (1.1, -2.3)],
    &[(-2.4, -1.0), (-2.7, -4.5), (0.0, -2.3), (2.7, -4.5), (2.4, -1.0), (0.0, -2.2)],
    &[
        (-2.9, -2.2),
        (-2.9, -2.9),
        (-1.5, -2.9),
        (-1.5, -4.5),
        (1.5, -4.5),
        (1.5, -2.9),
        (2.9, -2.9),
        (2.9, -2.2),
    ],
    &[(-0.3, -2.4), (-0.3, -5.4), (2.6, -4.5), (0.3, -3.6), (0.3, -2.4)],
];
pub const PACMAN: &str = "#ffdd47";
const PILL: &str = "#f3e6cf";
const RADIUS: f64 = 2.8;
/// With fewer ticks than this left, an edible ghost turns pale.
const WARNING_TICKS: u16 = 25;

pub fn pills(context: &Context, scene: &Scene) -> Painted {
    context.begin_path();
    for &((x, y), is_power) in &scene.pills {
        let radius = if is_power { 1.35 } else { 0.45 };
        context.move_to(x + radius, y);
        context.arc(x, y, radius, 0.0, TAU)?;
    }
    fill(context, PILL);
    let halo = 2.2 + 0.3 * libm::sin(scene.time / 5.0);
    let mut power_pills = scene.pills.iter().filter(|(_, is_power)| *is_power);
    power_pills.try_for_each(|&(at, _)| disc(context, at, halo, "#f3e6cf30"))
}

pub fn actors(context: &Context, scene: &Scene) -> Painted {
    // Red leaves first, so it goes on top of those still waiting.
    for (index, sprite) in scene.ghosts.iter().enumerate().rev() {
        placed(context, sprite.at, || ghost(context, sprite, index % MAX_GHOSTS, scene.time))?;
    }
    placed(context, scene.pacman, || pacman(context, scene))
}

/// Paints around `at`, and again at the other end of the tunnel when it is in one.
fn placed(context: &Context, (x, y): Point, paint: impl Fn() -> Painted) -> Painted {
    for x in
        [x, x - WIDTH, x + WIDTH].into_iter().filter(|x| (-2.0 * TILE..WIDTH + TILE).contains(x))
    {
        context.save();
        context.translate(x, y)?;
        paint()?;
        context.restore();
    }
    Ok(())
}

fn pacman(context: &Context, scene: &Scene) -> Painted {
    match scene.heading {
        Direction::Left => context.scale(-1.0, 1.0)?,
        Direction::Up => context.rotate(-FRAC_PI_2)?,
        Direction::Down => context.rotate(FRAC_PI_2)?,
        Direction::Right => {}
    }
    if let Some(progress) = scene.dying {
        context.set_global_alpha(1.0 - progress);
        disc(context, (0.0, 0.0), RADIUS * (1.0 + 3.0 * progress), "#ffdd4755")?;
        context.rotate(progress * TAU)?;
        context.scale(1.0 - progress, 1.0 - progress)?;
    }
    disc(context, (0.0, 0.0), RADIUS + 1.1, "#ffdd4726")?;
    let gape = 0.5 + 0.38 * libm::sin(scene.time * TAU / 8.0);
    context.begin_path();
    context.move_to(-0.5, 0.0);
    context.arc(0.0, 0.0, RADIUS, gape, TAU - gape)?;
    fill(context, PACMAN);
    disc(context, (-0.1, -1.5), 0.4, FLOOR)?;

    // She wears a flower.
    let (x, y) = (-1.8, -2.0);
    for petal in 0..5 {
        let (sin, cos) = libm::sincos(f64::from(petal) * TAU / 5.0);
        disc(context, (x + 0.72 * cos, y + 0.72 * sin), 0.55, "#ff4f7e")?;
    }
    disc(context, (x, y), 0.4, "#fff")
}

fn ghost(context: &Context, sprite: &GhostSprite, index: usize, time: f64) -> Painted {
    let colour = GHOST_COLOURS[index];
    context.begin_path();
    CRESTS[index].iter().for_each(|&(x, y)| context.line_to(x, y));
    fill(context, colour);

    context.begin_path();
    context.arc(0.0, -0.2, RADIUS - 0.2, PI, TAU)?;
    for step in 0..=20 {
        let x = (RADIUS - 0.2) * (1.0 - f64::from(step) / 10.0);
        context.line_to(x, 2.3 + 0.42 * libm::sin(x * 3.4 + time * 0.6));
    }
    context.close_path();
    match sprite.edible {
        0 => fill(context, colour),
        ticks => {
            fill(context, if ticks < WARNING_TICKS { "#c3cbf5" } else { "#2a3384" });
            stroke(context, colour, 0.45);
        }
    }

    // A dark visor, with two lights that look where the ghost is going.
    let (dx, dy) = sprite.heading.map_or((0, 0), Direction::offset);
    let (x, y) = (f64::from(dx) * 0.45, -0.45 + f64::from(dy) * 0.45);
    context.begin_path();
    context.round_rect_with_f64(x - 1.75, y - 0.9, 3.5, 1.8, 0.9)?;
    fill(context, FLOOR);
    let eye = if sprite.edible > 0 { 0.28 } else { 0.48 };
    [-0.75, 0.75].into_iter().try_for_each(|side| disc(context, (x * 1.4 + side, y), eye, "#fff"))
}
