//! Checks that a layout is playable. It builds no tables, so an editor can call it on every change.

use super::graph::NODES_PER_TILE;
use super::layout::{COLUMNS, Layout, ROWS, Tile, TileCoordinate};
use super::per_node::MAX_NODES;
use super::pill_map::MAX_PILLS;
use crate::error::Cause;

/// In tiles. Half the distance to a pill, in nodes, must fit a byte.
const MAX_PILL_DISTANCE: u16 = 127;
/// In tiles, between Pac-Man's start and the ghosts'.
const MIN_START_DISTANCE: u16 = 2;
const UNREACHED: u16 = u16::MAX;

/// Why a layout is not playable, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct LayoutError {
    /// The rule that it breaks.
    pub kind: LayoutErrorKind,
    /// The tiles to highlight.
    pub tiles: Vec<TileCoordinate>,
}

impl Cause for LayoutError {}

/// A rule that a playable layout must satisfy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LayoutErrorKind {
    /// Whose start it is, and how many there are.
    #[error("it needs one start for {0}, and has {1}")]
    StartCount(&'static str, usize),
    /// The two starts are in different components.
    #[error("no path joins Pac-Man's start to the ghosts'")]
    DisconnectedStarts,
    /// The distance between the starts, in tiles.
    #[error("the ghosts must start at least {MIN_START_DISTANCE} tiles from Pac-Man, not {0}")]
    AdjacentStarts(u16),
    /// The number of unreachable pills, and the first.
    #[error("Pac-Man cannot reach {0} of the pills, first at {tile}", tile = format_tile(.1))]
    UnreachablePills(usize, TileCoordinate),
    /// The number of pills.
    #[error("it needs 1 to {MAX_PILLS} pills, and has {0}")]
    PillCount(usize),
    /// The number of reachable tiles.
    #[error("it has room for about 490 tiles of corridor, and has {0}")]
    TooManyNodes(usize),
    /// A tile, and a pill that is too far from it.
    #[error("from {} to the pill at {} is over {MAX_PILL_DISTANCE} tiles; add a short cut", format_tile(.0), format_tile(.1))]
    DistantPill(TileCoordinate, TileCoordinate),
}

/// In tiles, by row and column.
type Distances = [[u16; COLUMNS]; ROWS];

fn format_tile(&(column, row): &TileCoordinate) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

impl Layout {
    /// Returns the first rule that the layout breaks.
    pub fn validate(&self) -> Result<(), LayoutError> {
        use LayoutErrorKind::*;
        let fail = |kind, tiles| Err(LayoutError { kind, tiles });
        let find_start = |marker: Tile, owner| match self.find_tiles(&|tile| tile == marker)[..] {
            [only] => Ok(only),
            ref tiles => {
                Err(LayoutError { kind: StartCount(owner, tiles.len()), tiles: tiles.into() })
            }
        };
        let pacman = find_start(Tile::PacmanStart, "Pac-Man (P)")?;
        let ghosts = find_start(Tile::GhostStart, "the ghosts (G)")?;
        let from_start = self.compute_distances(pacman);
        let get_distance = |&(column, row): &TileCoordinate| from_start[row][column];
        let (pills, mut reached) =
            (self.find_tiles(&Tile::is_pill), self.find_tiles(&Tile::is_open));
        reached.retain(|tile| get_distance(tile) != UNREACHED);

        let unreachable: Vec<_> =
            pills.iter().copied().filter(|pill| get_distance(pill) == UNREACHED).collect();
        if get_distance(&ghosts) == UNREACHED {
            return fail(DisconnectedStarts, vec![pacman, ghosts]);
        } else if get_distance(&ghosts) < MIN_START_DISTANCE {
            return fail(AdjacentStarts(get_distance(&ghosts)), vec![pacman, ghosts]);
        } else if let Some(&first) = unreachable.first() {
            return fail(UnreachablePills(unreachable.len(), first), unreachable);
        } else if !(1..=MAX_PILLS).contains(&pills.len()) {
            return fail(PillCount(pills.len()), vec![]);
        }

        let count_exits = |&tile: &TileCoordinate| self.list_neighbours(tile).count();
        let edge_count = reached.iter().map(count_exits).sum::<usize>() / 2;
        if reached.len() + edge_count * (NODES_PER_TILE as usize - 1) > MAX_NODES {
            return fail(TooManyNodes(reached.len()), vec![]);
        }
        for pill in pills {
            let distances = self.compute_distances(pill);
            let is_distant =
                |(column, row): &&TileCoordinate| distances[*row][*column] > MAX_PILL_DISTANCE;
            if let Some(&tile) = reached.iter().find(is_distant) {
                return fail(DistantPill(tile, pill), vec![tile, pill]);
            }
        }
        Ok(())
    }

    /// Counts the power pills and the junctions that Pac-Man can reach. The layout is valid.
    pub(super) fn count_landmarks(&self) -> usize {
        let distances =
            self.compute_distances(self.find_tiles(&|tile| tile == Tile::PacmanStart)[0]);
        let is_junction = |&(column, row): &TileCoordinate| {
            distances[row][column] != UNREACHED && self.list_neighbours((column, row)).count() > 2
        };
        let junction_count =
            self.find_tiles(&Tile::is_open).into_iter().filter(is_junction).count();
        junction_count + self.find_tiles(&|tile| tile == Tile::PowerPill).len()
    }

    /// Lists the adjacent open tiles. Columns wrap around.
    fn list_neighbours(
        &self,
        (column, row): TileCoordinate,
    ) -> impl Iterator<Item = TileCoordinate> {
        let horizontal = [1, COLUMNS - 1].map(|step| ((column + step) % COLUMNS, row));
        let adjacent =
            [horizontal[0], horizontal[1], (column, row + 1), (column, row.wrapping_sub(1))];
        adjacent
            .into_iter()
            .filter(|&(column, row)| self.tile(column, row).is_some_and(Tile::is_open))
    }

    fn compute_distances(&self, start: TileCoordinate) -> Distances {
        let (mut distances, mut queue, mut visited_count) =
            ([[UNREACHED; COLUMNS]; ROWS], vec![start], 0);
        distances[start.1][start.0] = 0;
        while let Some(&tile) = queue.get(visited_count) {
            visited_count += 1;
            for (column, row) in self.list_neighbours(tile) {
                if distances[row][column] == UNREACHED {
                    distances[row][column] = distances[tile.1][tile.0] + 1;
                    queue.push((column, row));
                }
            }
        }
        distances
    }
}
