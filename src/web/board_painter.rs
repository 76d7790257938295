//! Paints one frame of the watched game. All its parts draw in nodes.

use super::board::{FLOOR, HEIGHT, TILE, WIDTH};
use super::canvas::{Cached, Canvas, Context, Painted, Size, fill};
use super::overlays::Overlays;
use super::{hill, sprites, walls};
use paclab_core::maze::MazeId;
use paclab_ui::board::play::Play;
use paclab_ui::board::scene::{Point, Scene};
use paclab_ui::board::watch::Watch;
use paclab_ui::theme::FONT;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub struct BoardPainter {
    walls: Cached<(Size, MazeId), Canvas>,
    /// Where each move's value was last painted, as shares across and down the canvas.
    pub labels: Vec<[f64; 2]>,
}

impl BoardPainter {
    pub fn paint(
        &mut self,
        element: HtmlCanvasElement,
        watch: &Watch,
        overlays: Overlays,
    ) -> Painted {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(()) };
        let (maze, scene) = match &watch.play {
            Play::Maze(play) => (play.maze, Scene::of(play, watch.phase(), overlays.focus)),
            Play::Grid(play) => {
                (play.maze, Scene::of_grid(play, watch.phase(), watch.pilot.steering().is_none()))
            }
            Play::Hill(play) => {
                canvas.clear();
                let labels = in_nodes(&canvas, |context| {
                    hill::paint(context, play, watch.phase(), overlays)
                })?;
                self.labels = shares(canvas.size, labels);
                return Ok(());
            }
        };
        let walls = self.walls.get((canvas.size, maze), |old| {
            let walls = Canvas::off_page(canvas.size, old)?;
            walls.clear();
            in_nodes(&walls, |context| walls::paint(context, maze.layout(), maze.arcade_index()))?;
            Ok(walls)
        })?;
        canvas.copy(walls)?;

        let (around, clearance) =
            scene.sight.as_ref().map_or((scene.pacman, 0.0), |s| (s.centre, TILE));
        let text = scene.banner.or(watch.is_ready().then_some("Ready?"));
        let labels = in_nodes(&canvas, |context| {
            sprites::pills(context, &scene)?;
            overlays.paint_under_sprites(context, &scene)?;
            sprites::actors(context, &scene)?;
            let labels = overlays.paint_values(context, around, clearance, &scene.values)?;
            text.map_or(Ok(()), |text| banner(context, text)).map(|()| labels)
        })?;
        self.labels = shares(canvas.size, labels);
        Ok(())
    }
}

fn pixels_a_node(Size { width, height, .. }: Size) -> f64 {
    (width / WIDTH).min(height / HEIGHT)
}

fn shares(size: Size, points: Vec<Point>) -> Vec<[f64; 2]> {
    let share = |at: f64, nodes: f64, pixels: f64| {
        0.5 + (at + (TILE - nodes) / 2.0) * pixels_a_node(size) / pixels
    };
    points
        .into_iter()
        .map(|(x, y)| [share(x, WIDTH, size.width), share(y, HEIGHT, size.height)])
        .collect()
}

/// Centres the maze on the canvas, with node (0, 0) in the middle of the first tile.
pub fn in_nodes<T>(
    canvas: &Canvas,
    paint: impl FnOnce(&Context) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let (context, Size { width, height, .. }) = (&canvas.context, canvas.size);
    let scale = pixels_a_node(canvas.size);
    context.save();
    context.translate((width - WIDTH * scale) / 2.0, (height - HEIGHT * scale) / 2.0)?;
    context.scale(scale, scale)?;
    context.begin_path();
    context.rect(0.0, 0.0, WIDTH, HEIGHT);
    context.clip();
    context.translate(TILE / 2.0, TILE / 2.0)?;
    context.set_line_cap("round");
    context.set_text_align("center");
    context.set_text_baseline("middle");
    let painted = paint(context);
    context.restore();
    painted
}

fn banner(context: &Context, text: &str) -> Painted {
    let (x, y) = ((WIDTH - TILE) / 2.0, 14.0 * TILE);
    context.begin_path();
    context.round_rect_with_f64(x - 24.0, y - 7.0, 48.0, 14.0, 4.0)?;
    fill(context, "#f4f6ff");
    context.set_font(&format!("700 6.5px {FONT}"));
    context.set_fill_style_str(FLOOR);
    context.fill_text(text, x, y + 0.3)
}
