//! A maze as it is being drawn.

use crate::error::create_error;
use paclab_core::Result;
use paclab_core::formatting::format_count;
use paclab_core::maze::{COLUMNS, Layout, MazeId, ROWS, Tile, TileCoordinate};

const MOST_UNDONE: usize = 200;

#[derive(Debug)]
pub struct MazeEditor {
    pub layout: Layout,
    earlier: Vec<Layout>,
}

impl MazeEditor {
    pub fn new(layout: Layout) -> Self {
        Self { layout, earlier: Vec::new() }
    }

    /// Solid, but for one corridor with both starts, so that it can be played from the first stroke.
    pub fn blank() -> Layout {
        Layout::parse("G.......P_........").expect("a picture")
    }

    /// What follows is undone in one go.
    pub fn begin_change(&mut self) {
        if self.earlier.last() != Some(&self.layout) {
            self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(MOST_UNDONE));
            self.earlier.push(self.layout.clone());
        }
    }

    pub fn replace(&mut self, layout: Layout) {
        self.begin_change();
        self.layout = layout;
    }

    pub fn can_undo(&self) -> bool {
        self.earlier.iter().any(|earlier| *earlier != self.layout)
    }

    pub fn undo(&mut self) {
        let different = std::iter::from_fn(|| self.earlier.pop()).find(|old| *old != self.layout);
        different.into_iter().for_each(|old| self.layout = old);
    }

    /// From one tile to another, never by a corner, so that a quick stroke leaves a whole corridor.
    /// A start is moved, not copied, and nothing else is painted over one.
    pub fn stroke(&mut self, [from, to]: [TileCoordinate; 2], tile: Tile, is_mirrored: bool) {
        let inside = |(column, row): TileCoordinate| (column.min(COLUMNS - 1), row.min(ROWS - 1));
        let is_start = |tile| matches!(tile, Tile::PacmanStart | Tile::GhostStart);
        let ((mut column, mut row), to) = (inside(from), inside(to));
        if is_start(tile) {
            self.layout
                .find_tiles(&|old| old == tile)
                .into_iter()
                .for_each(|old| self.layout.set(old, Tile::Empty));
            return self.layout.set(to, tile);
        }
        loop {
            for column in [column, if is_mirrored { COLUMNS - 1 - column } else { column }] {
                if !self.layout.tile(column, row).is_some_and(is_start) {
                    self.layout.set((column, row), tile);
                }
            }
            let towards = |at: usize, goal: usize| if goal > at { at + 1 } else { at - 1 };
            match (column.abs_diff(to.0), row.abs_diff(to.1)) {
                (0, 0) => return,
                (across, down) if across >= down => column = towards(column, to.0),
                _ => row = towards(row, to.1),
            }
        }
    }

    /// Whether it can be played, in a sentence.
    pub fn verdict(&self) -> String {
        match self.layout.validate() {
            Ok(()) => format!(
                "It can be played, and has {}.",
                format_count(self.layout.find_tiles(&Tile::is_pill).len() as u32, "pill")
            ),
            Err(flaw) => format!("It cannot be played yet: {}.", flaw.kind),
        }
    }

    pub fn maze(&self) -> Result<MazeId> {
        MazeId::from_layout(self.layout.clone())
    }
}

pub fn tool(symbol: char) -> Result<Tile> {
    Tile::from_symbol(symbol).ok_or_else(|| create_error("there is no such tool"))
}
