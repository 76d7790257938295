//! The escape margin: how far ahead of the ghosts Pac-Man can reach an escape node.
//!
//! Each inedible ghost is assumed to take its shortest path to the candidate. An escape node has
//! an edge that none of those paths uses. The paths form a tree around the candidate, so the
//! search only follows that tree outwards, a corridor at a time.

use crate::environments::ms_pacman::game::Game;
use crate::environments::ms_pacman::rules::MAX_GHOSTS;
use crate::maze::{Directions, Maze, Node, Route};
use std::cmp::Reverse;

/// The margin with no inedible ghost and, negated, with no escape node.
const MAX_MARGIN: i16 = 160;

/// The result of the search for an escape node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Escape {
    /// Every ghost is edible.
    NoThreat,
    /// No escape node was found.
    Trapped,
    /// The nearest escape node, and its distances in nodes.
    Via {
        /// The escape node.
        node: Node,
        /// The paper's P: from the candidate to the escape node.
        pacman_distance: u16,
        /// The paper's G: from the escape node to the nearest inedible ghost.
        ghost_distance: u16,
    },
}

impl Escape {
    /// Returns the paper's G - P, in nodes; 160 for `NoThreat` and -160 for `Trapped`.
    #[inline]
    pub fn margin(self) -> i16 {
        match self {
            Self::NoThreat => MAX_MARGIN,
            Self::Trapped => -MAX_MARGIN,
            Self::Via { pacman_distance, ghost_distance, .. } => {
                ghost_distance as i16 - pacman_distance as i16
            }
        }
    }
}

/// Lists each inedible ghost's index and its predicted path to `candidate`.
pub fn predict_ghost_paths(
    game: &Game,
    candidate: Node,
) -> impl Iterator<Item = (usize, Vec<Node>)> {
    let threats = game.ghosts.iter().enumerate().filter(|(_, ghost)| !ghost.is_edible());
    threats.map(move |(index, ghost)| {
        (index, game.maze.list_path_nodes(ghost.node, candidate).collect())
    })
}

/// Finds the escape node nearest to `candidate`, with ties broken by distance from the ghosts.
#[inline(always)]
pub fn find_escape(game: &Game, candidate: Node) -> Escape {
    let routes = get_threat_routes(game, candidate);
    let ghost_distance = get_min_distance(routes);
    if ghost_distance == Route::NONE.distance() {
        Escape::NoThreat
    } else if has_free_exit(game.maze.exits(candidate), routes) {
        Escape::Via { node: candidate, pacman_distance: 0, ghost_distance }
    } else {
        let mut search = Search { game, maze: game.maze, best: None };
        search.search_exits(candidate, game.maze.exits(candidate), routes, 0);
        search.best.map_or(Escape::Trapped, |(pacman_distance, Reverse(ghost_distance), node)| {
            Escape::Via { node, pacman_distance, ghost_distance }
        })
    }
}

/// One route for each ghost; `Route::NONE` for one that does not count.
type Routes = [Route; MAX_GHOSTS];

#[inline(always)]
fn get_threat_routes(game: &Game, target: Node) -> Routes {
    let route = game.maze.create_route_lookup(target);
    std::array::from_fn(|index| {
        let ghost = &game.ghosts[index];
        if ghost.is_edible() { Route::NONE } else { route(ghost.node) }
    })
}

#[inline(always)]
fn get_min_distance(routes: Routes) -> u16 {
    routes.into_iter().fold(Route::NONE, Route::min).distance()
}

#[inline(always)]
fn has_free_exit(exits: Directions, routes: Routes) -> bool {
    !routes.iter().fold(exits, |free, route| free.without(route.entrance())).is_empty()
}

struct Search<'a> {
    game: &'a Game<'a>,
    maze: &'a Maze,
    /// P, G and the node, ordered so that the minimum is the best.
    best: Option<(u16, Reverse<u16>, Node)>,
}

impl Search<'_> {
    /// Searches each of the `exits` of `node`, all of which the `routes` to it use.
    fn search_exits(&mut self, node: Node, exits: Directions, routes: Routes, distance: u16) {
        for exit in exits {
            let is_approaching = routes.map(|route| route.entrance().contains(exit));
            let (max_distance, ghost) = (0..MAX_GHOSTS)
                .map(|ghost| (u16::from(is_approaching[ghost]) * routes[ghost].distance(), ghost))
                .fold((0, 0), Ord::max);
            let corridor = self.maze.get_corridor(node, exit);
            if max_distance < corridor.length {
                // The first free edge is the one behind the last ghost.
                self.update_best(self.game.ghosts[ghost].node, distance + max_distance, 0);
                continue;
            }
            let end_routes = get_threat_routes(self.game, corridor.end);
            let passing = std::array::from_fn(|ghost| {
                let passes = is_approaching[ghost] & (routes[ghost].distance() >= corridor.length);
                if passes { end_routes[ghost] } else { Route::NONE }
            });
            let onward = self
                .maze
                .exits(corridor.end)
                .without(Directions::from_direction(corridor.entrance));
            if has_free_exit(onward, passing) {
                self.update_best(
                    corridor.end,
                    distance + corridor.length,
                    get_min_distance(end_routes),
                );
            } else {
                self.search_exits(corridor.end, onward, passing, distance + corridor.length);
            }
        }
    }

    #[inline(always)]
    fn update_best(&mut self, node: Node, pacman_distance: u16, ghost_distance: u16) {
        let candidate = (pacman_distance, Reverse(ghost_distance), node);
        self.best = Some(self.best.map_or(candidate, |best| best.min(candidate)));
    }
}
