//! Maze graphs, distance tables and their cache.

use crate::environments::ms_pacman::Game;
use crate::maze::catalog::{MAZE_NAMES, MazeId};
use crate::maze::directed_distances::MAX_DISTANCE;
use crate::maze::direction::Direction;
use crate::maze::graph::{Node, Position};
use crate::maze::tables::Maze;
use crate::test_support::*;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

/// Parses the node positions of maze `name` from its text file, independently of `Maze`.
fn parse_node_positions(name: &str) -> HashSet<(i16, i16)> {
    let text = std::fs::read_to_string(format!("maze/layouts/{name}.txt")).unwrap();
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let is_open =
        |column: i16, row: i16| b"._oPG".contains(&rows[row as usize][column as usize % 28]);
    let mut nodes = HashSet::new();
    for (column, row) in (0..28).flat_map(|c| (0..30).map(move |r| (c, r))) {
        for (dx, dy) in [(1, 0), (0, 1)] {
            if is_open(column, row) && is_open(column + dx, row + dy) {
                nodes.extend((0..=4).map(|i| ((4 * column + i * dx) % 112, 4 * row + i * dy)));
            }
        }
    }
    nodes
}

/// Returns the distance to each node from `start` in `direction`, by breadth-first search without
/// reversals.
fn search_directed_distances(maze: &Maze, start: Node, direction: Direction) -> Vec<u8> {
    let mut distances = vec![MAX_DISTANCE; maze.nodes().len()];
    let (mut frontier, mut visited) = (vec![(start, direction)], HashSet::new());
    for distance in 1..MAX_DISTANCE {
        let mut next = Vec::new();
        for (node, heading) in frontier {
            let node = maze.get_neighbour(node, heading);
            distances[node.index()] = distances[node.index()].min(distance);
            let exits = maze.exits(node).filter(|&exit| exit != heading.opposite());
            next.extend(
                exits.map(|e| (node, e)).filter(|&(n, e)| visited.insert((n.index(), e as u8))),
            );
        }
        frontier = next;
    }
    distances
}

#[test]
fn custom_maze_tables_are_shared_then_freed() {
    let create_maze = |index: usize| {
        let corridor: String =
            (0..12).map(|bit| if index >> bit & 1 == 1 { 'o' } else { '_' }).collect();
        MazeId::from_name(&format!("#P.G{corridor}#\n#################")).unwrap()
    };
    let (retained, released) =
        (create_maze(0).load_tables(), Arc::downgrade(&create_maze(1).load_tables()));
    for index in 0..rayon::current_num_threads() + 4 {
        create_maze(2 + index).load_tables();
    }
    assert!(Arc::ptr_eq(&retained, &create_maze(0).load_tables()));
    assert!(released.upgrade().is_none());
}

#[test]
fn arcade_mazes_have_expected_pill_counts() {
    for (maze, expected_count) in load_arcade_mazes().into_iter().zip([220, 240, 238, 234, 240]) {
        let game = Game::new(maze, create_seed(1));
        let power_pill_count = game.pills.iter(maze).filter(|pill| pill.is_power).count();
        assert_eq!(
            (game.pills.remaining_count() - power_pill_count, power_pill_count),
            (expected_count, 4)
        );
    }
}

#[test]
fn first_maze_matches_reference_graph() {
    let maze = load_arcade_mazes()[0];
    assert_eq!(maze.nodes().len(), 1298);
    assert_eq!(maze.nodes().filter(|&node| maze.exits(node).count() > 2).count(), 38);
}

#[test]
fn distances_match_breadth_first_search() {
    for (name, maze) in MAZE_NAMES.into_iter().zip(load_arcade_mazes()) {
        let nodes = parse_node_positions(name);
        assert_eq!(nodes.len(), maze.nodes().len());
        let is_near_tunnel = |node| !(4..=108).contains(&maze.position(node).x);
        for source in maze.nodes().filter(|&node| is_near_tunnel(node) || node.index() % 11 == 0) {
            let Position { x, y } = maze.position(source);
            let mut distances = HashMap::from([((x, y), 0)]);
            let mut queue = VecDeque::from([(x, y, 0)]);
            while let Some((x, y, distance)) = queue.pop_front() {
                for next in [(x, y - 1), (x, y + 1), ((x + 1) % 112, y), ((x + 111) % 112, y)] {
                    if nodes.contains(&next) && !distances.contains_key(&next) {
                        distances.insert(next, distance + 1);
                        queue.push_back((next.0, next.1, distance + 1));
                    }
                }
            }
            for target in maze.nodes() {
                let Position { x, y } = maze.position(target);
                assert_eq!(maze.get_distance(source, target), distances[&(x, y)], "{name}");
            }
        }
    }
}

#[test]
fn directed_distances_match_breadth_first_search() {
    for maze in load_arcade_mazes() {
        for node in maze.nodes().step_by(7) {
            for direction in maze.exits(node) {
                let distances = maze.directed_distances().get(node, direction);
                assert!(
                    maze.nodes()
                        .map(|to| distances.get_distance(to))
                        .eq(search_directed_distances(maze, node, direction))
                );
            }
        }
    }
}
