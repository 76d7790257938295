//! What a game implements to be played from scripts, and the objects that scripts get.

use paclab_core::episode::EndReason;
use paclab_core::maze::{Direction, Position};
use paclab_core::{Controller, Error};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One episode of a game, as scripts see it.
pub(super) trait GameBinding {
    /// Returns the state, with the defaults for `over` and `ending`.
    fn get_state(&self) -> GameState;

    fn get_end_reason(&self) -> Option<EndReason>;

    /// Lists the legal moves with the features of these `names`, or with the game's default ones.
    /// The list is empty once the episode is over.
    fn list_moves(&self, names: Option<&JsValue>) -> Result<Vec<Move>, Error>;

    fn step(&mut self, direction: Direction);

    /// Returns the move of `controller`, which is for this game.
    fn select_action(&self, controller: &Controller) -> Result<Direction, Error>;
}

/// Positions are in nodes, a quarter of a tile each.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameState {
    pub(super) tick: u32,
    pub(super) score: u32,
    pub(super) lives: u8,
    pub(super) level: u32,
    pub(super) over: bool,
    #[tsify(type = r#""no-lives-left" | "time-out" | "cleared" | null"#)]
    pub(super) ending: Option<&'static str>,
    pub(super) pacman: NodePosition,
    pub(super) ghosts: Vec<GhostState>,
}

#[derive(Default, Serialize, Tsify)]
pub struct NodePosition {
    x: i16,
    y: i16,
}

impl From<Position> for NodePosition {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

/// `edible` and `wait` are ticks left.
#[derive(Serialize, Tsify)]
pub struct GhostState {
    x: i16,
    y: i16,
    edible: u16,
    wait: u16,
}

impl GhostState {
    pub(super) fn new(Position { x, y }: Position, edible: u16, wait: u16) -> Self {
        Self { x, y, edible, wait }
    }
}

#[derive(Serialize, Tsify)]
pub struct Move {
    #[serde(rename = "move")]
    #[tsify(type = "Direction")]
    direction: &'static str,
    x: i16,
    y: i16,
    /// Those asked for, or else the escape margin and the pill distance; with one ghost, the 14 inputs.
    features: Vec<f32>,
}

impl Move {
    pub(super) fn new(
        direction: Direction,
        Position { x, y }: Position,
        features: Vec<f32>,
    ) -> Self {
        Self { direction: direction.name(), x, y, features }
    }
}
