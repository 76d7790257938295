//! A maze's tiles, and their text and run-length encodings.

use super::parser::ParsedMaze;
use crate::error::Result;

/// The width of every layout, in tiles.
pub const COLUMNS: usize = 28;
/// The height of every layout, in tiles.
pub const ROWS: usize = 31;
/// The prefix of a run-length code.
pub(super) const CODE_PREFIX: &str = "drawn-";

/// The contents of one tile. Each variant lists its symbol in a layout's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    /// `#`: impassable.
    Wall,
    /// `H`: the interior of the ghost house, which is impassable.
    House,
    /// `=`: the door of the ghost house, which is impassable.
    Door,
    /// `_`: open, without a pill.
    Empty,
    /// `.`: open, with a plain pill.
    Pill,
    /// `o`: open, with a power pill.
    PowerPill,
    /// `P`: open. A valid layout has exactly one.
    PacmanStart,
    /// `G`: open. A valid layout has exactly one.
    GhostStart,
}

impl Tile {
    const ALL: [Self; 8] = [
        Self::Wall,
        Self::House,
        Self::Door,
        Self::Empty,
        Self::Pill,
        Self::PowerPill,
        Self::PacmanStart,
        Self::GhostStart,
    ];
    /// The alphabets of the text and of the code, which must be URL-safe and case-insensitive.
    const SYMBOLS: &[u8; 8] = b"#H=_.oPG";
    const LETTERS: &[u8; 8] = b"whdefopg";

    fn from_alphabet(alphabet: &[u8; 8], character: char) -> Option<Self> {
        let index =
            alphabet.iter().position(|&byte| char::from(byte).eq_ignore_ascii_case(&character));
        Some(Self::ALL[index?])
    }

    /// Parses a tile. The Berkeley Pac-Man project's layouts use `%` and a space, and pacai's
    /// boards use digits.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '%' => Some(Self::Wall),
            ' ' => Some(Self::Empty),
            '0' => Some(Self::PacmanStart),
            '1'..='9' => Some(Self::GhostStart),
            _ => Self::from_alphabet(Self::SYMBOLS, symbol),
        }
    }

    /// Whether Pac-Man and the ghosts can enter it.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::House | Self::Door)
    }

    /// Whether it holds a pill of either kind.
    pub fn is_pill(self) -> bool {
        matches!(self, Self::Pill | Self::PowerPill)
    }
}

/// A column and a row.
pub type TileCoordinate = (usize, usize);

/// A grid of [`COLUMNS`] by [`ROWS`] tiles. It may be unplayable; see [`Self::validate`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    rows: [[Tile; COLUMNS]; ROWS],
}

impl Layout {
    /// The layout in which every tile is a wall.
    pub const SOLID: Self = Self { rows: [[Tile::Wall; COLUMNS]; ROWS] };

    /// Like [`ParsedMaze::parse`], but discards the notice.
    pub fn parse(text: &str) -> Result<Self> {
        ParsedMaze::parse(text).map(|parsed| parsed.layout)
    }

    /// Formats one line of symbols for each row, as [`Self::parse`] accepts.
    pub fn to_text(&self) -> String {
        let symbols = |row: &[Tile; COLUMNS]| row.map(|tile| Tile::SYMBOLS[tile as usize]);
        self.rows
            .iter()
            .flat_map(|row| symbols(row).into_iter().chain(*b"\n"))
            .map(char::from)
            .collect()
    }

    /// Run-length encodes the tiles in row-major order.
    pub(super) fn encode(&self) -> String {
        let mut code = String::from(CODE_PREFIX);
        for run in self.rows.as_flattened().chunk_by(Tile::eq) {
            code.push(Tile::LETTERS[run[0] as usize].into());
            code.extend((run.len() > 1).then(|| run.len().to_string()));
        }
        code
    }

    /// Decodes `runs`, the code after its prefix. Returns `None` unless they fill the grid exactly.
    pub(super) fn decode(runs: &str) -> Option<Self> {
        let (mut layout, is_letter) = (Self::SOLID, |c: char| !c.is_ascii_digit());
        let mut rest = layout.rows.as_flattened_mut();
        for (letter, count) in runs.matches(is_letter).zip(runs.split(is_letter).skip(1)) {
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            rest.split_off_mut(..count)?
                .fill(Tile::from_alphabet(Tile::LETTERS, letter.chars().next()?)?);
        }
        rest.is_empty().then_some(layout)
    }

    /// Returns `None` outside the grid.
    pub fn tile(&self, column: usize, row: usize) -> Option<Tile> {
        self.rows.get(row)?.get(column).copied()
    }

    /// Replaces one tile.
    ///
    /// # Panics
    /// If the coordinate is outside the grid.
    pub fn set(&mut self, (column, row): TileCoordinate, tile: Tile) {
        self.rows[row][column] = tile;
    }

    /// Lists each tile with its column and row, in row-major order.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        self.rows
            .as_flattened()
            .iter()
            .enumerate()
            .map(|(i, &tile)| (i % COLUMNS, i / COLUMNS, tile))
    }

    /// Returns the coordinates of the tiles that satisfy `predicate`, in row-major order.
    pub fn find_tiles(&self, predicate: &dyn Fn(Tile) -> bool) -> Vec<TileCoordinate> {
        self.tiles()
            .filter(|&(.., tile)| predicate(tile))
            .map(|(column, row, _)| (column, row))
            .collect()
    }
}
