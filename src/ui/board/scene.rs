//! One frame of the watched game, as shapes in node coordinates for a painter to draw.

use super::play::{HillPlay, MazePlay};
use paclab_core::environments::mountain_car::THROTTLE_NAMES;
use paclab_core::environments::ms_pacman::features::{Escape, find_escape, predict_ghost_paths};
use paclab_core::environments::ms_pacman::{Game, Ghost};
use paclab_core::episode::EndReason;
use paclab_core::formatting::format_fixed;
use paclab_core::maze::{Direction, Directions, Node};

pub type Point = (f64, f64);

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    /// Each with whether it is a power pill.
    pub pills: Vec<(Point, bool)>,
    pub pacman: Point,
    pub heading: Direction,
    /// From 0 to 1 while a death is on show.
    pub dying: Option<f64>,
    pub ghosts: Vec<GhostSprite>,
    /// By ghost number: its predicted path to the chosen move.
    pub paths: Vec<(usize, Vec<Point>)>,
    /// From the chosen move to its escape node; one point if it is its own.
    pub escape: Vec<Point>,
    pub values: Vec<ValueLabel>,
    pub sight: Option<Sight>,
    pub banner: Option<&'static str>,
    /// Ticks played, with the fraction of the present one; it drives mouths and skirts.
    pub time: f64,
}

/// What the one-ghost agent sees.
#[derive(Debug, Clone, PartialEq)]
pub struct Sight {
    pub centre: Point,
    /// The tiles around her, each with whether it is a wall.
    pub window: [(Point, bool); 8],
    /// Those of her neighbours that hold food.
    pub food: Vec<Point>,
    /// Rows down and columns right.
    pub ghost: [i8; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct GhostSprite {
    pub at: Point,
    pub heading: Option<Direction>,
    pub edible: u16,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ValueLabel {
    pub direction: Direction,
    pub text: String,
    pub is_chosen: bool,
}

impl Scene {
    /// `phase` is how far the last tick's animation has come. The paths are those for the candidate in
    /// `focus`, or else for the chosen one.
    pub fn of(play: &MazePlay, phase: f64, focus: Option<usize>) -> Self {
        // A death has already sent everyone home, so the moment before it stays on show.
        let is_dying = play.events.died && (phase < 1.0 || play.next.is_none());
        let game = &if is_dying { &play.previous } else { play.game() }.to_borrowed();
        let dying = is_dying.then_some(phase);
        let phase = if is_dying || game.is_over() { 1.0 } else { phase };
        let mut scene = Self {
            pills: game.pills.iter(game.maze).map(|p| (point(game, p.node), p.is_power)).collect(),
            pacman: lagging(point(game, game.pacman), game.reverse_direction, 1.0 - phase),
            heading: game.heading,
            dying,
            ghosts: game.present_ghosts().iter().map(|ghost| sprite(game, ghost, phase)).collect(),
            banner: play.game().end_reason().map(banner),
            time: f64::from(game.tick) + phase,
            paths: Vec::new(),
            escape: Vec::new(),
            values: Vec::new(),
            sight: None,
        };
        if let Some(chosen) = play.chosen().filter(|_| !is_dying) {
            let traced = focus.and_then(|focus| play.thoughts.get(focus)).unwrap_or(&chosen);
            let candidate = game.maze.get_neighbour(game.pacman, traced.direction);
            let points = |path: Vec<Node>| path.into_iter().map(|n| point(game, n)).collect();
            let paths = predict_ghost_paths(game, candidate);
            scene.paths = paths.map(|(ghost, path)| (ghost, points(path))).collect();
            if let Escape::Via { node, .. } = find_escape(game, candidate) {
                scene.escape = points(game.maze.list_path_nodes(candidate, node).collect());
            }
            let moves: Vec<_> = play.thoughts.iter().map(|c| (c.direction, c.preference)).collect();
            scene.values = value_labels(&moves, (chosen.direction, chosen.preference), 3);
        }
        scene
    }
}

pub(super) fn banner(ending: EndReason) -> &'static str {
    match ending {
        EndReason::NoLivesLeft => "Game over",
        EndReason::TickLimit => "Time-out",
        EndReason::Cleared => "All eaten!",
    }
}

fn point(game: &Game, node: Node) -> Point {
    let position = game.maze.position(node);
    (position.x.into(), position.y.into())
}

/// Part of the way back along the last step.
pub(super) fn lagging((x, y): Point, behind: Directions, lag: f64) -> Point {
    let (dx, dy) = behind.single().map_or((0, 0), Direction::offset);
    (x + f64::from(dx) * lag, y + f64::from(dy) * lag)
}

fn sprite(game: &Game, ghost: &Ghost, phase: f64) -> GhostSprite {
    // An edible ghost steps on every other tick, so its step is drawn over two.
    let ticks_left = f64::from(ghost.edible_ticks % 2) + 1.0 - phase;
    let lag = if ghost.is_edible() { ticks_left / 2.0 } else { ticks_left };
    GhostSprite {
        at: lagging(point(game, ghost.node), ghost.reverse_direction, lag),
        heading: ghost.reverse_direction.single().map(Direction::opposite),
        edible: ghost.edible_ticks,
    }
}

/// Left and right stand to the sides, and coasting below them.
pub fn throttle_labels(play: &HillPlay) -> Vec<ValueLabel> {
    let Some(throttle) = play.chosen else { return Vec::new() };
    let places = [Direction::Left, Direction::Down, Direction::Right];
    let moves: Vec<_> = places.into_iter().zip(play.preferences).collect();
    let mut labels = value_labels(&moves, moves[(throttle + 1) as usize], 3);
    for (label, name) in labels.iter_mut().zip(THROTTLE_NAMES) {
        label.text = format!("{name} {}", label.text);
    }
    labels
}

/// With as many decimals as it takes to see that the chosen move is the best.
pub(super) fn value_labels(
    moves: &[(Direction, f32)],
    (chosen, best): (Direction, f32),
    usual_decimals: usize,
) -> Vec<ValueLabel> {
    let shows_the_winner = |&decimals: &usize| {
        let mut losers = moves.iter().filter(|&&(_, value)| value != best);
        losers.all(|&(_, value)| format_fixed(value, decimals) != format_fixed(best, decimals))
    };
    let fewest =
        if moves.iter().all(|(_, value)| value.fract() == 0.0) { 0 } else { usual_decimals };
    let decimals = (fewest..6).find(shows_the_winner).unwrap_or(6);
    let label = |&(direction, value): &(Direction, f32)| ValueLabel {
        direction,
        text: format_fixed(value, decimals),
        is_chosen: direction == chosen,
    };
    moves.iter().map(label).collect()
}
