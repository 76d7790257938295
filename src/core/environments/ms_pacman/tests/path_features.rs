//! Features that are computed along directed paths.

use crate::environments::ms_pacman::features::Feature::*;
use crate::environments::ms_pacman::features::{
    FeatureEvaluator, FeatureSet, FeatureVector, Lookahead,
};
use crate::environments::ms_pacman::game::Game;
use crate::maze::{Direction, Directions};
use crate::test_support::*;

fn evaluate_features(game: &Game, direction: Direction) -> FeatureVector {
    FeatureEvaluator::new(game, FeatureSet::ALL, Lookahead::Stale).evaluate(game, direction)
}

/// Puts Pac-Man in the bottom corridor, 12 nodes right of one junction and 48 left of the next.
/// Each entry of `ghosts` gives a ghost's x coordinate and the direction it came from; the rest
/// stay at their start.
fn create_corridor_game(ghosts: &[(i16, Direction)]) -> Game<'static> {
    let mut game = create_game(1);
    game.pacman = find_node(game.maze, 36, 116);
    for (ghost, &(x, from)) in game.ghosts.iter_mut().zip(ghosts) {
        (ghost.node, ghost.wait_ticks) = (find_node(game.maze, x, 116), 0);
        ghost.reverse_direction = Directions::from_direction(from);
    }
    game
}

#[test]
fn corridor_ghost_traps_only_when_approaching() {
    let get_danger_features = |game: &Game, direction| {
        let features = evaluate_features(game, direction);
        [features[Trapped], features[Threat], features[HeadOn], f32::from(features[Doom] > 0.5)]
    };
    let approaching = create_corridor_game(&[(26, Direction::Left)]);
    assert_eq!(get_danger_features(&approaching, Direction::Left), [1.0, 0.75, 0.75, 1.0]);
    assert_eq!(evaluate_features(&approaching, Direction::Left)[SafeJunctions], 0.0);
    assert_eq!(get_danger_features(&approaching, Direction::Right), [0.0; 4]);
    assert!(evaluate_features(&approaching, Direction::Right)[SafeJunctions] > 0.0);
    let receding = create_corridor_game(&[(26, Direction::Right)]);
    assert_eq!(get_danger_features(&receding, Direction::Left)[1..3], [0.75, 0.0]);
}

#[test]
fn edible_ghost_is_prey_only_if_reachable_in_time() {
    let get_prey_features = |edible| {
        let mut game = create_corridor_game(&[(21, Direction::Left)]);
        game.ghosts[0].edible_ticks = edible;
        let features = evaluate_features(&game, Direction::Left);
        [features[Prey], features[Feast], features[Threat]]
    };
    assert_eq!(get_prey_features(50), [0.9, 200.0 / 3_000.0, 0.0]);
    assert_eq!(get_prey_features(3), [0.0, 0.0, 0.625]);

    let mut game = create_game(1);
    (game.pacman, game.ghosts[0].edible_ticks) = (find_node(game.maze, 44, 44), 30);
    assert_eq!(
        [Direction::Right, Direction::Left]
            .map(|direction| evaluate_features(&game, direction)[GhostHome]),
        [0.5, 0.0]
    );
}

#[test]
fn power_pill_is_target_only_without_edible_ghosts() {
    let get_power_pill_features = |edible| {
        let mut game = create_game(1);
        (game.pacman, game.ghosts[0].edible_ticks) = (find_node(game.maze, 4, 112), edible);
        [Direction::Up, Direction::Down].map(|direction| {
            [PowerPill, EatsPower, WastesPower].map(|f| evaluate_features(&game, direction)[f])
        })
    };
    let ([towards, away], [while_edible, _]) =
        (get_power_pill_features(0), get_power_pill_features(30));
    assert_eq!((towards, away[1], while_edible), ([0.96, 1.0, 0.0], 0.0, [0.0, 1.0, 1.0]));
}
