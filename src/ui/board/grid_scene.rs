//! One frame of the one-ghost game, with what its agent sees (Yuan, Li & Chen, Figure 3).

use super::play::GridPlay;
use super::scene::{GhostSprite, Point, Scene, Sight, banner, lagging, value_labels};
use super::watch::STEP_TICKS;
use paclab_core::environments::one_ghost::{LocalView, MOVES, WINDOW, get_move_index};
use paclab_core::maze::{Cell, Direction, Directions};

fn point(cell: Cell) -> Point {
    (cell.position().x.into(), cell.position().y.into())
}

impl Scene {
    /// `phase` is how far the last step's animation has come.
    pub fn of_grid(play: &GridPlay, phase: f64, shows_sight: bool) -> Self {
        let (game, is_over) = (play.game(), play.next.is_none());
        // The end of a game is on show for long, and its last step takes only the start of that.
        let moved = if is_over { (8.0 * phase).min(1.0) } else { phase };
        let glide = |from: Cell, to: Cell, heading: Option<Direction>| {
            let behind = heading.filter(|_| from != to).map(Direction::opposite);
            lagging(
                point(to),
                behind.map_or(Directions::NONE, Directions::from_direction),
                (1.0 - moved) * STEP_TICKS,
            )
        };
        let food = if moved < 0.6 { &play.previous.food } else { &game.food };
        let ghost = glide(play.previous.ghost, game.ghost, game.ghost_heading);
        let sight = (shows_sight && !is_over).then(|| {
            let (view, around) =
                (LocalView::from_game(game), |offset| game.pacman.offset_by(offset));
            let neighbours = MOVES.iter().map(|way| around(way.offset()));
            Sight {
                centre: point(game.pacman),
                window: std::array::from_fn(|i| (point(around(WINDOW[i])), view.0[i] == 1)),
                food: neighbours.filter(|&cell| game.food.contains(cell)).map(point).collect(),
                ghost: view.ghost_offset(),
            }
        });
        let values = play.thoughts.zip(play.next).map(|(outputs, next)| {
            let moves: Vec<_> = MOVES.into_iter().zip(outputs).collect();
            value_labels(&moves, moves[get_move_index(next)], 2)
        });
        Self {
            pills: food.iter().map(|cell| (point(cell), false)).collect(),
            pacman: glide(play.previous.pacman, game.pacman, game.heading),
            // She faces the wall that she is pushing at.
            heading: play.last.unwrap_or(Direction::Left),
            dying: (game.is_caught && moved >= 1.0).then_some(phase),
            ghosts: vec![GhostSprite { at: ghost, heading: game.ghost_heading, edible: 0 }],
            paths: Vec::new(),
            escape: Vec::new(),
            values: values.unwrap_or_default(),
            sight,
            banner: game.end_reason().map(banner),
            time: (f64::from(game.step_count) + moved) * STEP_TICKS,
        }
    }
}
