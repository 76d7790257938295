//! A person's keys and swipes, turned into moves. As on an arcade stick, a turn may be asked for
//! early: it waits until the way is open.

use paclab_core::environments::ms_pacman::Game;
use paclab_core::environments::one_ghost::OneGhostGame;
use paclab_core::maze::{Direction, Recording};

/// A turn asked for this many nodes too late is still made, by stepping back to it.
const LATE_NODES: usize = 2;

#[derive(Debug, Clone)]
pub struct Steering {
    /// None until the person has started the game.
    pub wanted: Option<Direction>,
    pub recording: Recording,
    /// Moves since she last changed direction.
    straight: usize,
}

impl Steering {
    pub fn new(seed: u32, game: u32) -> Self {
        Self { wanted: None, recording: Recording::new(seed, game), straight: 0 }
    }

    pub fn in_maze(&self, game: &Game) -> Direction {
        let (wanted, back) = (self.wanted.unwrap_or(game.heading), game.heading.opposite());
        let is_open = |node| game.maze.exits(node).contains(wanted);
        let passed =
            std::iter::successors(Some(game.pacman), |&n| Some(game.maze.get_neighbour(n, back)));
        // Just after a corner, the opening behind her is the one that she came from.
        let reach = self.straight.saturating_sub(1).min(LATE_NODES);
        match passed.take(1 + reach).position(is_open) {
            Some(0) => wanted,
            Some(_) if wanted != game.heading => back,
            _ => game.heading,
        }
    }

    /// With nowhere else to go she pushes on against the wall, as the paper's agent may.
    pub fn in_grid(&self, game: &OneGhostGame) -> Direction {
        let wanted = self.wanted.unwrap_or(Direction::Left);
        game.heading.filter(|&on| !game.is_open(wanted) && game.is_open(on)).unwrap_or(wanted)
    }

    /// After a death she starts afresh, facing left.
    pub fn note(&mut self, direction: Direction, died: bool) {
        self.straight = self.recording.push(direction) as usize;
        if died {
            (self.wanted, self.straight) = (Some(Direction::Left), 0);
        }
    }
}
