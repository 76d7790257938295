//! The one-ghost game as the library's `Game`.

use super::binding::{GameBinding, GameState, GhostState, Move};
use paclab_core::environments::one_ghost::{Config, LocalView, OneGhostGame};
use paclab_core::episode::EndReason;
use paclab_core::math::Seed;
use paclab_core::maze::Direction;
use paclab_core::{Controller, EnvironmentConfig, Error};
use paclab_ui::error::create_error;
use wasm_bindgen::JsValue;

struct Binding(OneGhostGame);

pub(super) fn create_binding(
    config: EnvironmentConfig,
    seed: Seed,
) -> Option<Box<dyn GameBinding>> {
    let EnvironmentConfig::OneGhost(Config { maze }) = config else { return None };
    Some(Box::new(Binding(OneGhostGame::new(maze.grid(), seed))))
}

impl GameBinding for Binding {
    fn get_state(&self) -> GameState {
        let Self(game) = self;
        GameState {
            tick: game.step_count,
            score: game.score,
            lives: (!game.is_caught).into(),
            level: 1,
            pacman: game.pacman.position().into(),
            ghosts: vec![GhostState::new(game.ghost.position(), 0, 0)],
            ..GameState::default()
        }
    }

    fn get_end_reason(&self) -> Option<EndReason> {
        self.0.end_reason()
    }

    fn list_moves(&self, names: Option<&JsValue>) -> Result<Vec<Move>, Error> {
        let Self(game) = self;
        if names.is_some() {
            return Err(create_error("the one-ghost game has no choice of them"));
        }
        if game.end_reason().is_some() {
            return Ok(Vec::new());
        }
        let inputs = LocalView::from_game(game).0.map(f32::from);
        let create_move = |direction| {
            let tile =
                if game.is_open(direction) { game.pacman.step(direction) } else { game.pacman };
            Move::new(direction, tile.position(), inputs.into())
        };
        Ok(Direction::ALL.map(create_move).into())
    }

    fn step(&mut self, direction: Direction) {
        self.0.step(direction);
    }

    fn select_action(&self, controller: &Controller) -> Result<Direction, Error> {
        Ok(controller.one_ghost().select_action(&self.0))
    }
}
