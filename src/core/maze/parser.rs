//! Parses a maze's text as editors and other Pac-Man projects save it.

use super::layout::{COLUMNS, Layout, ROWS, Tile};
use crate::error::{Cause, Result};

/// Ends the JSON header of a pacai board.
const HEADER_END: &str = "---";

/// Why a text is not a maze. Rows count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MazeTextError {
    /// It has no rows.
    #[error("the maze is empty")]
    Empty,
    /// Its number of columns or rows, and which of those it is.
    #[error("a maze has up to {COLUMNS} columns and {ROWS} rows, not {0} {1}")]
    TooLarge(usize, &'static str),
    /// The row, its length, and the length of the others.
    #[error("row {0} has {1} tiles, but other rows have {2}")]
    RowLength(usize, usize, usize),
    /// The row, and the character in it.
    #[error("row {0} has {1:?}; tiles are # . o _ P G H =")]
    UnknownSymbol(usize, char),
    /// A drawn maze's code does not fill the grid.
    #[error("the drawn maze's code is cut short or damaged")]
    InvalidCode,
}

impl Cause for MazeTextError {}

/// A layout that was parsed from text.
#[derive(Debug)]
pub struct ParsedMaze {
    /// The tiles, which have not been validated.
    pub layout: Layout,
    /// Describes a change that the parser made, for the user.
    pub notice: Option<String>,
}

impl ParsedMaze {
    /// Centres a smaller maze in the grid, and extends its tunnels to the edges.
    pub fn parse(text: &str) -> Result<Self> {
        let rows = split_rows(text)?;
        let width = get_width(&rows);
        if width > COLUMNS {
            return Err(MazeTextError::TooLarge(width, "columns").into());
        }
        let (left, top) = ((COLUMNS - width) / 2, (ROWS - rows.len()) / 2);
        let mut layout = Layout::SOLID;
        for (index, row) in rows.into_iter().enumerate() {
            let tiles = parse_row(row, index + 1, width)?;
            if tiles[0].is_open() && tiles[width - 1].is_open() {
                (0..COLUMNS).for_each(|column| layout.set((column, top + index), Tile::Empty));
            }
            (left..).zip(tiles).for_each(|(column, tile)| layout.set((column, top + index), tile));
        }

        let ghost_starts = layout.find_tiles(&|tile| tile == Tile::GhostStart);
        let notice = (ghost_starts.len() > 1).then(|| {
            ghost_starts[1..].iter().for_each(|&position| layout.set(position, Tile::Empty));
            let (count, (column, row)) = (ghost_starts.len(), ghost_starts[0]);
            format!(
                "The maze has {count} ghost starts; all ghosts start at the first, in row {}, column {}.",
                row - top + 1,
                column - left + 1
            )
        });
        Ok(Self { layout, notice })
    }

    /// Whether `text` has a maze's characters alone, so that its errors should be a maze's.
    pub fn is_maze_text(text: &str) -> bool {
        let mut symbols = skip_header(text).chars().filter(|c| !c.is_whitespace()).peekable();
        symbols.peek().is_some() && symbols.all(|symbol| Tile::from_symbol(symbol).is_some())
    }
}

fn skip_header(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let body = text.split_once(HEADER_END).filter(|_| text.trim_start().starts_with(['{', '-']));
    body.map_or(text, |(_, body)| body.trim_start_matches('-'))
}

/// Returns the rows without indentation or trailing whitespace. Unless that leaves them all of one
/// length, only the shared indentation is stripped, since other leading spaces are tiles.
fn split_rows(text: &str) -> Result<Vec<&str>> {
    let lines = skip_header(text).split(['\n', '\r']).map(str::trim_end);
    let mut rest = lines.filter(|line| !line.is_empty());
    let lines: Vec<_> = rest.by_ref().take(ROWS + 1).collect();
    let first = lines.first().ok_or(MazeTextError::Empty)?;
    if lines.len() > ROWS {
        return Err(MazeTextError::TooLarge(lines.len() + rest.count(), "rows").into());
    }
    let count_tiles = |line: &str| line.trim_start().chars().count();
    if lines.iter().all(|line| count_tiles(line) == count_tiles(first)) {
        return Ok(lines.into_iter().map(str::trim_start).collect());
    }
    let count_indent = |line: &&str| line.chars().take_while(|c| c.is_whitespace()).count();
    let indent = lines.iter().map(count_indent).min().unwrap_or(0);
    Ok(lines
        .into_iter()
        .map(|line| &line[line.chars().take(indent).map(char::len_utf8).sum()..])
        .collect())
}

/// The most common row length, and of equally common ones the first. A row that begins with a space
/// may have lost trailing ones, so it does not count.
fn get_width(rows: &[&str]) -> usize {
    let complete_rows = rows.iter().filter(|row| !row.starts_with(' '));
    let lengths: Vec<_> = complete_rows.map(|row| row.chars().count()).collect();
    let count_rows = |length: &&usize| lengths.iter().filter(|other| other == length).count();
    *lengths.iter().rev().max_by_key(count_rows).expect("the least indented row counts")
}

/// Pads a tunnel row that lost its trailing spaces, and fits a row of only walls to `width`.
fn parse_row(row: &str, row_number: usize, width: usize) -> Result<Vec<Tile>, MazeTextError> {
    let length = row.chars().count();
    let is_trimmed_tunnel = length < width && row.starts_with(' ');
    let is_solid = row.chars().all(|symbol| Tile::from_symbol(symbol) == Some(Tile::Wall));
    if !(length == width || is_trimmed_tunnel || is_solid) {
        return Err(MazeTextError::RowLength(row_number, length, width));
    }
    let symbols = row.chars().chain(std::iter::repeat(if is_solid { '#' } else { ' ' }));
    let parse_tile =
        |symbol| Tile::from_symbol(symbol).ok_or(MazeTextError::UnknownSymbol(row_number, symbol));
    symbols.take(width).map(parse_tile).collect()
}
