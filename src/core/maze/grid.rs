//! A maze as a grid of tiles with one bit each, for the one-ghost game.

use super::direction::Direction;
use super::graph::Position;
use super::layout::{COLUMNS, Layout, ROWS, Tile};

/// The coordinates of one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
}

impl Cell {
    /// Adds an offset. Columns wrap around, as they do at a tunnel.
    #[inline]
    pub fn offset_by(self, (dx, dy): (i16, i16)) -> Self {
        let column = match i16::from(self.column) + dx {
            column if column < 0 => column + COLUMNS as i16,
            column if column >= COLUMNS as i16 => column - COLUMNS as i16,
            column => column,
        };
        Self { column: column as u8, row: (i16::from(self.row) + dy) as u8 }
    }

    /// Returns the adjacent cell in `direction`, whether or not it is open.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        self.offset_by(direction.offset())
    }

    /// Returns the signed column offset to `other`, through the wrap-around if that is shorter.
    #[inline]
    pub(crate) fn get_wrapped_column_offset(self, other: Self) -> i16 {
        let (direct, width) = (i16::from(other.column) - i16::from(self.column), COLUMNS as i16);
        if 2 * direct.abs() > width { direct - width * direct.signum() } else { direct }
    }

    /// Returns its coordinates in nodes.
    pub fn position(self) -> Position {
        Position::from_tile(self.column.into(), self.row.into())
    }
}

/// A set of cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u32; ROWS]);

impl Cells {
    /// Whether `cell` is a member; false for a row outside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(usize::from(cell.row)).is_some_and(|row| row >> cell.column & 1 == 1)
    }

    /// Returns whether `cell` was present.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_present = self.contains(cell);
        self.0[usize::from(cell.row)] &= !(1 << cell.column);
        was_present
    }

    /// Returns the number of members.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Lists the members in row-major order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let row = |row| (0..COLUMNS as u8).map(move |column| Cell { column, row });
        (0..ROWS as u8).flat_map(row).filter(|&cell| self.contains(cell))
    }
}

/// A maze's open cells, initial food and start cells.
#[derive(Debug)]
pub struct Grid {
    /// The cells that Pac-Man and the ghost can enter.
    pub open: Cells,
    pub(crate) food: Cells,
    pub(crate) pacman_start: Cell,
    pub(crate) ghost_start: Cell,
}

impl Grid {
    /// The `layout` is valid.
    pub(super) fn new(layout: &Layout) -> Self {
        let select_cells = |predicate: &dyn Fn(Tile) -> bool| {
            let mut cells = Cells::default();
            for (column, row, tile) in layout.tiles() {
                cells.0[row] |= u32::from(predicate(tile)) << column;
            }
            cells
        };
        let find_start =
            |marker| select_cells(&|tile| tile == marker).iter().next().expect("a maze's start");
        let pacman_start = find_start(Tile::PacmanStart);
        let mut food = select_cells(&Tile::is_pill);
        // The arcade leaves this tile empty, but the paper's Table 2 shows food on it.
        let adjacent = pacman_start.step(Direction::Right);
        let open = select_cells(&Tile::is_open);
        food.0[usize::from(adjacent.row)] |= u32::from(open.contains(adjacent)) << adjacent.column;
        let ghost_start = find_start(Tile::GhostStart);
        Self { open, food, pacman_start, ghost_start }
    }

    /// Whether the row of `cell` is open at the maze's left edge.
    #[inline]
    pub(crate) fn is_on_tunnel_row(&self, cell: Cell) -> bool {
        self.open.contains(Cell { column: 0, ..cell })
    }
}
