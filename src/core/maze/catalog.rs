//! The arcade mazes and any that users have drawn. A layout is registered once, in about 1.5 kB,
//! and its tables are built on first play.

use super::cache::CachedTables;
use super::grid::Grid;
use super::layout::{CODE_PREFIX, Layout};
use super::parser::MazeTextError;
use super::tables::Maze;
use crate::error::{Error, Result, find_by_name};
use crate::math::compute_hash;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

/// The names of the arcade mazes.
pub const MAZE_NAMES: [&str; 5] =
    ["ms-pacman-1", "ms-pacman-2", "ms-pacman-3", "ms-pacman-4", "pacman"];

const LAYOUT_TEXTS: [&str; 5] = [
    include_str!("layouts/ms-pacman-1.txt"),
    include_str!("layouts/ms-pacman-2.txt"),
    include_str!("layouts/ms-pacman-3.txt"),
    include_str!("layouts/ms-pacman-4.txt"),
    include_str!("layouts/pacman.txt"),
];

struct Entry {
    name: String,
    layout: Layout,
    landmark_count: usize,
    /// An arcade maze's tables are never freed.
    arcade_tables: OnceLock<Arc<Maze>>,
    drawn_tables: CachedTables,
    grid: OnceLock<Grid>,
}

impl Entry {
    fn leak(name: String, layout: Layout) -> &'static Self {
        let (arcade_tables, drawn_tables, grid) = Default::default();
        let landmark_count = layout.count_landmarks();
        Box::leak(Box::new(Self {
            name,
            layout,
            landmark_count,
            arcade_tables,
            drawn_tables,
            grid,
        }))
    }
}

/// Locks the catalog, whose first entries are the arcade mazes.
fn lock_entries() -> MutexGuard<'static, Vec<&'static Entry>> {
    static ENTRIES: Mutex<Vec<&Entry>> = Mutex::new(Vec::new());
    let mut entries = ENTRIES.lock().expect("no holder of this lock panics");
    for (name, text) in MAZE_NAMES.into_iter().zip(LAYOUT_TEXTS).skip(entries.len()) {
        entries.push(Entry::leak(name.into(), Layout::parse(text).expect("an arcade maze")));
    }
    entries
}

/// Identifies a valid maze. The default is Burrow & Lucas's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct MazeId(usize);

impl MazeId {
    /// Yuan, Li & Chen's.
    pub const PACMAN: Self = Self(4);

    /// The four mazes of Ms. Pac-Man.
    pub const MS_PACMAN: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Parses an arcade maze's name, a drawn maze's code, or a layout's text.
    pub fn from_name(text: &str) -> Result<Self> {
        let name = text.trim();
        match name.split_at_checked(CODE_PREFIX.len()) {
            Some((prefix, runs)) if prefix.eq_ignore_ascii_case(CODE_PREFIX) => {
                Self::from_layout(Layout::decode(runs).ok_or(MazeTextError::InvalidCode)?)
            }
            _ if name.contains(['\n', '\r']) => Self::from_layout(Layout::parse(text)?),
            _ => {
                find_by_name("maze", name, 0..MAZE_NAMES.len(), |index| MAZE_NAMES[index]).map(Self)
            }
        }
    }

    /// Validates and registers `layout`. An arcade maze's layout gives that maze.
    pub fn from_layout(layout: Layout) -> Result<Self> {
        let mut entries = lock_entries();
        if let Some(index) = entries.iter().position(|entry| entry.layout == layout) {
            return Ok(Self(index));
        }
        layout
            .validate()
            .map_err(|error| Error::from(error).with_context("it cannot be played"))?;
        entries.push(Entry::leak(layout.encode(), layout));
        Ok(Self(entries.len() - 1))
    }

    fn entry(self) -> &'static Entry {
        lock_entries()[self.0]
    }

    /// Returns its index in [`MAZE_NAMES`]; `None` for a drawn maze.
    pub fn arcade_index(self) -> Option<usize> {
        (self.0 < MAZE_NAMES.len()).then_some(self.0)
    }

    /// Whether it is a user's maze, not an arcade one.
    pub fn is_drawn(self) -> bool {
        self.arcade_index().is_none()
    }

    /// Returns its name in files and links. A drawn maze's name encodes its layout.
    pub fn name(self) -> &'static str {
        &self.entry().name
    }

    /// Returns a short name for display.
    pub fn title(self) -> String {
        let name = self.name();
        if self.is_drawn() {
            format!("drawn maze {}", &compute_hash(name.as_bytes())[10..])
        } else {
            name.into()
        }
    }

    /// Returns its tables, which are built on first use.
    pub fn load_tables(self) -> Arc<Maze> {
        let Entry { layout, arcade_tables, drawn_tables, .. } = self.entry();
        if self.is_drawn() {
            drawn_tables.get_or_build(layout)
        } else {
            Arc::clone(arcade_tables.get_or_init(|| Arc::new(Maze::new(layout))))
        }
    }

    /// Returns the number of junctions plus power pills.
    pub(crate) fn landmark_count(self) -> usize {
        self.entry().landmark_count
    }

    /// Returns its tile grid, for the one-ghost game.
    pub fn grid(self) -> &'static Grid {
        self.entry().grid.get_or_init(|| Grid::new(self.layout()))
    }

    /// Returns its tiles.
    pub fn layout(self) -> &'static Layout {
        &self.entry().layout
    }
}

impl From<MazeId> for &str {
    fn from(maze: MazeId) -> Self {
        maze.name()
    }
}

impl TryFrom<String> for MazeId {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        Self::from_name(&name)
    }
}
