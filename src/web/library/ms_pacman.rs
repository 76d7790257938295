//! Ms. Pac-Man as the library's `Game`.

use super::binding::{GameBinding, GameState, GhostState, Move};
use super::read_text;
use paclab_core::environments::ms_pacman::features::{
    Feature, FeatureEvaluator, FeatureSet, Lookahead,
};
use paclab_core::environments::ms_pacman::{Config, Ghost, SharedGame};
use paclab_core::episode::EndReason;
use paclab_core::math::Seed;
use paclab_core::maze::{Direction, MazeId};
use paclab_core::{Controller, EnvironmentConfig, Error};
use paclab_ui::error::create_error;
use wasm_bindgen::JsValue;

struct Binding {
    game: SharedGame,
    maze: MazeId,
}

pub(super) fn create_binding(
    config: EnvironmentConfig,
    seed: Seed,
) -> Option<Box<dyn GameBinding>> {
    let EnvironmentConfig::MsPacman(Config { maze, rules }) = config else { return None };
    Some(Box::new(Binding { game: SharedGame::start(maze, rules, seed), maze }))
}

fn parse_features(names: &JsValue) -> Result<Vec<Feature>, Error> {
    if !js_sys::Array::is_array(names) {
        return Err(create_error("must be an array of names"));
    }
    let parse_feature = |name| Feature::from_name(&read_text(&name, "a name")?);
    js_sys::Array::from(names).iter().map(parse_feature).collect()
}

impl GameBinding for Binding {
    fn get_state(&self) -> GameState {
        let game = &self.game;
        let convert_ghost = |ghost: &Ghost| {
            GhostState::new(game.maze.position(ghost.node), ghost.edible_ticks, ghost.wait_ticks)
        };
        GameState {
            tick: game.tick,
            score: game.score,
            lives: game.lives,
            level: game.level,
            pacman: game.maze.position(game.pacman).into(),
            ghosts: game.present_ghosts().iter().map(convert_ghost).collect(),
            ..GameState::default()
        }
    }

    fn get_end_reason(&self) -> Option<EndReason> {
        self.game.end_reason()
    }

    fn list_moves(&self, names: Option<&JsValue>) -> Result<Vec<Move>, Error> {
        let features = names.map_or_else(|| Ok(FeatureSet::PAPER.collect()), parse_features)?;
        if self.game.is_over() {
            return Ok(Vec::new());
        }
        let feature_set = features.iter().copied().fold(FeatureSet::NONE, FeatureSet::with);
        feature_set.check_maze(self.maze)?;
        let game = &self.game.to_borrowed();
        let evaluator = FeatureEvaluator::new(game, feature_set, Lookahead::Stale);
        let create_move = |(direction, node)| {
            let values = evaluator.evaluate(game, direction);
            let values = features.iter().map(|&feature| values[feature]).collect();
            Move::new(direction, game.maze.position(node), values)
        };
        Ok(game.list_legal_moves().map(create_move).collect())
    }

    fn step(&mut self, direction: Direction) {
        self.game.step(direction);
    }

    fn select_action(&self, controller: &Controller) -> Result<Direction, Error> {
        controller.config.check_maze(self.maze)?;
        Ok(controller.ms_pacman().select_action(&self.game.to_borrowed()))
    }
}
