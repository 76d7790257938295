//! Helpers for this crate's tests.

use crate::algorithms::rationality::{RationalityConfig, Sample};
use crate::config::RunConfig;
use crate::environments::ms_pacman::Game;
use crate::error::Result;
use crate::math::{Purpose, Rng, Seed};
use crate::maze::{MAZE_NAMES, Maze, MazeId, Node, Position};
use crate::models::{AnyModel, Interpolation, LayerUpdate, Table};
use crate::run::Run;
use crate::training::Algorithm;

pub(crate) fn create_seed(seed_value: u32) -> Seed {
    Seed::new(seed_value, Purpose::Evaluation)
}

pub(crate) fn create_rng() -> Rng {
    create_seed(0).create_rng()
}

pub(crate) fn create_game(seed_value: u32) -> Game<'static> {
    Game::new(load_static_tables(MazeId::default()), create_seed(seed_value))
}

pub(crate) fn load_arcade_mazes() -> [&'static Maze; 5] {
    MAZE_NAMES.map(|name| load_static_tables(MazeId::from_name(name).unwrap()))
}

pub(crate) fn find_node(maze: &Maze, x: i16, y: i16) -> Node {
    maze.nodes().find(|&node| maze.position(node) == Position { x, y }).unwrap()
}

pub(crate) fn get_position(game: &Game, node: Node) -> (i16, i16) {
    let Position { x, y } = game.maze.position(node);
    (x, y)
}

/// Parses a `query` such as `preset=td-mlp&alpha=0.1`, without percent-decoding.
pub(crate) fn parse_config(query: &str) -> RunConfig {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap());
    RunConfig::from_json(pairs.map(|(key, value)| (key.into(), value.into())).collect()).unwrap()
}

pub(crate) fn train_to_completion(query: &str) -> Run {
    Run::new(parse_config(query)).train_to_completion().unwrap()
}

#[track_caller]
pub(crate) fn assert_error_contains<T: std::fmt::Debug>(result: Result<T>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "expected {expected:?} in {message:?}");
}

pub(crate) fn load_static_tables(maze: MazeId) -> &'static Maze {
    Box::leak(Box::new(maze.load_tables()))
}

pub(crate) fn create_corner_table(points: [f32; 4]) -> AnyModel {
    AnyModel::Table(Table::zeroed(&[2], LayerUpdate::Own, Interpolation::Bilinear))
        .with_weights(points.into())
}

pub(crate) fn summarize_run(run: &Run) -> (u32, u64, String) {
    (run.episode_count(), run.tick_count(), run.controller().model.compute_fingerprint())
}

pub(crate) fn parse_algorithm<A: Algorithm + Clone>(query: &str) -> A {
    parse_config(query).algorithm.downcast_ref().cloned().unwrap()
}

/// Returns the samples of a random episode of a rationality run.
pub(crate) fn sample_episode(config: &RunConfig, index: u32) -> Vec<Sample> {
    let algorithm: &RationalityConfig = config.algorithm.downcast_ref().unwrap();
    algorithm.sample_episode(&config.create_task(), index, None).samples
}
