//! The library's `Game`. Each game that scripts can play has a module that implements
//! [`GameBinding`], and an entry in [`BINDINGS`].

use super::binding::{GameBinding, GameState, Move};
use super::{ms_pacman, one_ghost, read_options, read_text};
use paclab_core::episode::EndReason;
use paclab_core::math::Seed;
use paclab_core::maze::Direction;
use paclab_core::parameters::format_value;
use paclab_core::{Controller, EnvironmentConfig, EnvironmentId, Error, EvaluationSet, SEED};
use paclab_ui::error::create_error;
use paclab_ui::text::form::MAZE_KEYS;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Starts an episode, if the config is this game's.
type CreateBinding = fn(EnvironmentConfig, Seed) -> Option<Box<dyn GameBinding>>;

const BINDINGS: [(EnvironmentId, CreateBinding); 2] = [
    (EnvironmentId::MsPacman, ms_pacman::create_binding),
    (EnvironmentId::OneGhost, one_ghost::create_binding),
];

/// One game of Ms. Pac-Man, or of the one-ghost game.
#[wasm_bindgen]
pub struct Game {
    id: EnvironmentId,
    binding: Box<dyn GameBinding>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let (mut seed, mut id, mut overrides) =
            (EvaluationSet::DEFAULT_SEED, EnvironmentId::default(), Vec::new());
        for (key, value) in read_options(options)? {
            match key.as_str() {
                "seed" => {
                    seed = SEED.parse_u32(&value).map_err(|error| error.with_context(&key))?
                }
                "game" => id = EnvironmentId::from_name(&format_value(&value))?,
                rule if MAZE_KEYS.contains(&rule) => overrides.push((key, value)),
                _ => {
                    let known = ["seed", "game"].into_iter().chain(MAZE_KEYS);
                    return Err(Error::from_unknown_name("option", &key, known).into());
                }
            }
        }
        let environment = EnvironmentConfig::new(id, &overrides)?;
        let episode_seed = EvaluationSet::new(environment, seed, 1).get_seed(0);
        let binding = BINDINGS.iter().find_map(|(_, create)| create(environment, episode_seed));
        let create_game_error = || {
            let names = BINDINGS.map(|(id, _)| id.name()).join(" or ");
            create_error(format!("must be {names}, not {}", id.name())).with_context("game")
        };
        Ok(Self { id, binding: binding.ok_or_else(create_game_error)? })
    }

    pub fn state(&self) -> Result<Ts<GameState>, JsError> {
        let ending = self.binding.get_end_reason().map(|reason| match reason {
            EndReason::NoLivesLeft => "no-lives-left",
            EndReason::TickLimit => "time-out",
            EndReason::Cleared => "cleared",
        });
        Ok(GameState { over: ending.is_some(), ending, ..self.binding.get_state() }.into_ts()?)
    }

    /// The legal moves, in the order up, right, down, left; none once the game is over. With one
    /// ghost a move into a wall is legal, and leaves Pac-Man where she is.
    pub fn moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string[]")] features: &JsValue,
    ) -> Result<Vec<Ts<Move>>, JsError> {
        let names = Some(features).filter(|names| !names.is_undefined());
        let moves =
            self.binding.list_moves(names).map_err(|error| error.with_context("features"))?;
        Ok(moves.iter().map(Move::into_ts).collect::<Result<_, _>>()?)
    }

    /// Plays one tick. If a wall is in the way, Pac-Man goes straight on if she can; with one ghost,
    /// she stays.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<(), JsError> {
        let direction = Direction::from_name(&read_text(direction, "a move")?)?;
        if self.binding.get_end_reason().is_some() {
            return Err(JsError::new("the game is over"));
        }
        self.binding.step(direction);
        Ok(())
    }

    /// Returns the move of `controller`, which was trained for the game `id`.
    pub(super) fn select_action(
        &self,
        id: EnvironmentId,
        controller: &Controller,
    ) -> Result<Direction, Error> {
        if id == self.id {
            return self.binding.select_action(controller);
        }
        let name = id.name();
        Err(create_error(if BINDINGS.iter().any(|&(other, _)| other == id) {
            format!(
                "this controller plays the other game; make its game with new Game({{ game: \"{name}\" }})"
            )
        } else {
            format!("this controller plays {name}, which the library has no Game for")
        }))
    }
}
