//! The maze editor and its canvas.

use crate::board::TILE;
use crate::board_painter::in_nodes;
use crate::canvas::{Canvas, Context, Painted, stroke};
use crate::page::Page;
use crate::{sprites, walls};
use paclab_core::EnvironmentConfig;
use paclab_core::maze::{
    COLUMNS, Direction, Layout, MazeId, ParsedMaze, ROWS, Tile, TileCoordinate,
};
use paclab_core::parameters::format_value;
use paclab_ui::board::scene::{GhostSprite, Scene};
use paclab_ui::classroom::maze_editor::{self, tool};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeText {
    picture: String,
    verdict: String,
    is_playable: bool,
    can_undo: bool,
}

#[wasm_bindgen]
pub struct MazeEditor(maze_editor::MazeEditor);

#[wasm_bindgen]
impl Page {
    /// The experiment's or the marking's maze, and then the text of each of its rules.
    #[wasm_bindgen(js_name = gameSettings)]
    pub fn game_settings(&self, is_marking: bool) -> Vec<String> {
        let world = if is_marking {
            self.app.homework.config.environment
        } else {
            self.app.experiment().first_config().environment_config()
        };
        [vec![world.maze().unwrap_or_default().name().into()], texts(world)].concat()
    }
}

#[wasm_bindgen]
impl MazeEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &str) -> Result<Self, JsError> {
        Ok(Self(maze_editor::MazeEditor::new(MazeId::from_name(maze)?.layout().clone())))
    }

    #[wasm_bindgen(js_name = referenceRules)]
    pub fn reference_rules() -> Vec<String> {
        texts(EnvironmentConfig::default())
    }

    /// A maze's name, or nothing for a blank one.
    #[wasm_bindgen(js_name = startFrom)]
    pub fn start_from(&mut self, maze: &str) -> Result<(), JsError> {
        let named = || MazeId::from_name(maze).map(|maze| maze.layout().clone());
        self.0.replace(if maze.is_empty() { maze_editor::MazeEditor::blank() } else { named()? });
        Ok(())
    }

    /// Returns any notice of what the parser changed. Throws a message, and then has changed nothing.
    pub fn paste(&mut self, picture: &str) -> Result<Option<String>, JsError> {
        let ParsedMaze { layout, notice } = ParsedMaze::parse(picture)?;
        self.0.replace(layout);
        Ok(notice)
    }

    #[wasm_bindgen(js_name = beginChange)]
    pub fn begin_change(&mut self) {
        self.0.begin_change();
    }

    /// `ends` are a column and a row, twice.
    pub fn stroke(
        &mut self,
        ends: &[usize],
        symbol: char,
        is_mirrored: bool,
    ) -> Result<(), JsError> {
        self.0.stroke([(ends[0], ends[1]), (ends[2], ends[3])], tool(symbol)?, is_mirrored);
        Ok(())
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn text(&self) -> Result<Ts<MazeText>, JsError> {
        let (editor, layout) = (&self.0, &self.0.layout);
        let (verdict, is_playable, can_undo) =
            (editor.verdict(), layout.validate().is_ok(), editor.can_undo());
        Ok(MazeText { picture: layout.to_text(), verdict, is_playable, can_undo }.into_ts()?)
    }

    /// Its value for the `maze` setting. Throws if it cannot be played.
    pub fn name(&self) -> Result<String, JsError> {
        Ok(self.0.maze()?.name().into())
    }

    /// With the pen on the tile at that `column` and `row`.
    pub fn paint(
        &self,
        element: HtmlCanvasElement,
        column: usize,
        row: usize,
        is_mirrored: bool,
    ) -> Painted {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(()) };
        let (layout, scene) = (&self.0.layout, scene(&self.0.layout));
        canvas.clear();
        in_nodes(&canvas, |context| {
            walls::paint(context, layout, None)?;
            outline(context, &layout.find_tiles(&|_| true), "#ffffff18", 0.15);
            sprites::pills(context, &scene)?;
            sprites::actors(context, &scene)?;
            outline(
                context,
                &layout.validate().err().map(|flaw| flaw.tiles).unwrap_or_default(),
                "#ff5a5f",
                0.5,
            );
            if is_mirrored {
                outline(context, &[(COLUMNS - 1 - column.min(COLUMNS - 1), row)], "#ffdd4777", 0.4);
            }
            outline(context, &[(column, row.min(ROWS - 1))], sprites::PACMAN, 0.5);
            Ok(())
        })
    }
}

fn texts(environment: EnvironmentConfig) -> Vec<String> {
    let rules = Some(environment.list_rule_values()).filter(|rules| !rules.is_empty());
    rules
        .unwrap_or_else(|| EnvironmentConfig::default().list_rule_values())
        .iter()
        .map(|(_, value)| format_value(value))
        .collect()
}

fn point((column, row): TileCoordinate) -> (f64, f64) {
    (column as f64 * TILE, row as f64 * TILE)
}

fn outline(context: &Context, spots: &[TileCoordinate], colour: &str, width: f64) {
    context.begin_path();
    for (x, y) in spots.iter().copied().map(point) {
        context.rect(x - TILE / 2.0, y - TILE / 2.0, TILE, TILE);
    }
    stroke(context, colour, width);
}

fn scene(layout: &Layout) -> Scene {
    let points = |wanted: Tile| layout.find_tiles(&|tile| tile == wanted).into_iter().map(point);
    let pills = points(Tile::Pill)
        .map(|at| (at, false))
        .chain(points(Tile::PowerPill).map(|at| (at, true)));
    Scene {
        pills: pills.collect(),
        pacman: points(Tile::PacmanStart).next().unwrap_or((0.0, -10.0 * TILE)),
        heading: Direction::Left,
        ghosts: points(Tile::GhostStart)
            .map(|at| GhostSprite { at, heading: None, edible: 0 })
            .collect(),
        dying: None,
        paths: Vec::new(),
        escape: Vec::new(),
        values: Vec::new(),
        sight: None,
        banner: None,
        time: 0.0,
    }
}
