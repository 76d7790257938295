//! The optimized features, compared with a direct implementation of the paper's definition.

use crate::environments::ms_pacman::baselines::Heuristic;
use crate::environments::ms_pacman::controller::{GeneralExtractor, PaperExtractor};
use crate::environments::ms_pacman::environment::PacmanEnvironment;
use crate::environments::ms_pacman::features::{
    Escape, Lookahead, find_escape, predict_ghost_paths,
};
use crate::environments::ms_pacman::game::Game;
use crate::episode::{Environment, FeatureExtractor};
use crate::maze::{Maze, MazeId, Node};
use crate::models::ModelInput;
use crate::test_support::*;
use rand::RngExt;
use std::collections::{HashSet, VecDeque};

fn get_neighbours(maze: &Maze, node: Node) -> impl Iterator<Item = Node> {
    maze.exits(node).map(move |exit| maze.get_neighbour(node, exit))
}

fn compute_distances(maze: &Maze, start: Node) -> Vec<i16> {
    let mut distances = vec![-1; maze.nodes().len()];
    distances[start.index()] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(node) = queue.pop_front() {
        for next in get_neighbours(maze, node) {
            if distances[next.index()] < 0 {
                distances[next.index()] = distances[node.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Compares the distance features and predicted paths at `candidate` with breadth-first search, and
/// returns its `Escape`.
fn assert_features_match_reference(game: &Game, candidate: Node) -> Escape {
    let maze = game.maze;
    let distances = compute_distances(maze, candidate);
    let get_distance = |node: Node| distances[node.index()];
    let threats: Vec<_> =
        game.ghosts.iter().filter(|g| g.edible_ticks == 0).map(|g| g.node).collect();
    let find_nearer_neighbour =
        |&node: &Node| get_neighbours(maze, node).find(|&n| get_distance(n) < get_distance(node));
    let paths: Vec<Vec<_>> = threats
        .iter()
        .map(|&g| std::iter::successors(Some(g), find_nearer_neighbour).collect())
        .collect();
    let edges = paths.iter().flat_map(|path| path.array_windows());
    let path_edges: HashSet<_> = edges.flat_map(|&[a, b]| [(a, b), (b, a)]).collect();

    let get_escape_nodes = || {
        maze.nodes()
            .filter(|&node| get_neighbours(maze, node).any(|n| !path_edges.contains(&(node, n))))
    };
    let margin = match get_escape_nodes().map(get_distance).min() {
        _ if threats.is_empty() => 160,
        None => -160,
        Some(pacman_distance) => {
            let get_threat_distance = |node| {
                let from_escape = compute_distances(maze, node);
                threats.iter().map(|ghost| from_escape[ghost.index()]).min().unwrap()
            };
            get_escape_nodes()
                .filter(|&node| get_distance(node) == pacman_distance)
                .map(get_threat_distance)
                .max()
                .unwrap()
                - pacman_distance
        }
    };
    let pill_distance = game.pills.iter(maze).map(|pill| get_distance(pill.node)).min().unwrap();
    let ghost_distance = threats.iter().map(|&ghost| get_distance(ghost)).fold(160, i16::min);
    let (mut before, exit) = (game.clone(), maze.exits(candidate).next().unwrap());
    before.pacman = maze.get_neighbour(candidate, exit);
    let (stale, reverse) = (Lookahead::Stale, exit.opposite());
    assert_eq!(
        stale.compute_paper_features(&before, reverse),
        [margin, pill_distance],
        "{:?}",
        game.ghosts
    );
    assert_eq!(stale.compute_ghost_distance(&before, reverse), ghost_distance);
    assert!(predict_ghost_paths(game, candidate).map(|(_, path)| path).eq(paths));
    find_escape(game, candidate)
}

/// Whether the escape node is at least one step from Pac-Man.
fn is_blocked_escape(escape: Escape) -> bool {
    matches!(escape, Escape::Via { pacman_distance: 1.., .. })
}

/// Creates a maze from `rows`, padded with walls.
fn create_small_maze(rows: &[&str]) -> &'static Maze {
    let format_row = |index: usize| format!("{:#<28}\n", rows.get(index).unwrap_or(&""));
    load_static_tables(MazeId::from_name(&(0..31).map(format_row).collect::<String>()).unwrap())
}

#[test]
fn features_match_reference_search_during_rollouts() {
    let (mut rng, mut blocked_count, mut no_threat_count) = (create_rng(), 0, 0);
    for maze in load_arcade_mazes() {
        let mut game = Game::new(maze, create_seed(3));
        while !game.is_over() && game.tick < 1_500 {
            for (_, candidate) in game.list_legal_moves() {
                let escape = assert_features_match_reference(&game, candidate);
                blocked_count += u32::from(is_blocked_escape(escape));
                no_threat_count += u32::from(escape == Escape::NoThreat);
            }
            game.step(Heuristic::Cautious.select_action(&game, &mut rng));
        }
    }
    assert!(blocked_count > 1_000 && no_threat_count > 100, "{blocked_count}, {no_threat_count}");
}

#[test]
fn features_match_reference_search_for_random_ghost_positions() {
    let line = create_small_maze(&["", "#P_G."]);
    let dead_ends = create_small_maze(&["", "#P_.G..#", "#.#.#.##", "#...#..."]);
    let ring = create_small_maze(&["", "#P_G.", "#.##.", "#...."]);
    let (mut rng, mut blocked_count, mut trapped_count) = (create_rng(), 0, 0);
    for maze in load_arcade_mazes().into_iter().chain([line, dead_ends, ring]) {
        let nodes: Vec<_> = maze.nodes().collect();
        for _ in 0..1_500 {
            let candidate = nodes[rng.random_range(0..nodes.len())];
            // A small `radius` makes ghosts surround junctions and share nodes.
            let radius = rng.random_range(2..60);
            let nearby_nodes: Vec<_> =
                maze.nodes().filter(|&node| maze.get_distance(node, candidate) <= radius).collect();
            let mut game = Game::new(maze, create_seed(1));
            for ghost in &mut game.ghosts {
                ghost.node = nearby_nodes[rng.random_range(0..nearby_nodes.len())];
                ghost.edible_ticks = u16::from(rng.random_ratio(1, 8));
            }
            let escape = assert_features_match_reference(&game, candidate);
            blocked_count += u32::from(is_blocked_escape(escape));
            trapped_count += u32::from(escape == Escape::Trapped);
        }
    }
    assert!(blocked_count > 3_000 && trapped_count > 10, "{blocked_count}, {trapped_count}");
}

#[test]
fn simulated_lookahead_steps_once_without_reading_environment_rng() {
    let (policy, mut rng) = (Heuristic::Cautious, create_rng());
    let (mut action_count, mut match_count, mut stale_mismatch_count, mut death_count) =
        (0, 0, 0, 0);
    for seed_value in 0..10 {
        let mut game = create_game(seed_value);
        while !game.is_over() {
            // The same state with a different RNG stream.
            let mut reseeded = create_game(seed_value + 100);
            (reseeded.pacman, reseeded.heading, reseeded.ghosts) =
                (game.pacman, game.heading, game.ghosts);
            (reseeded.pills, reseeded.tick) = (game.pills.clone(), game.tick);
            for (direction, _) in game.list_legal_moves() {
                let stale = Lookahead::Stale.compute_paper_features(&game, direction);
                let simulated = Lookahead::Simulated.compute_paper_features(&game, direction);
                assert_eq!(
                    simulated,
                    Lookahead::Simulated.compute_paper_features(&reseeded, direction)
                );
                let mut stepped = game.clone();
                let died = stepped.step(direction).died;
                let margin =
                    if died { -160 } else { find_escape(&stepped, stepped.pacman).margin() };
                action_count += 1;
                death_count += u32::from(died && simulated[0] == -160);
                match_count += u32::from(simulated == [margin, stale[1]]);
                stale_mismatch_count += u32::from(simulated != stale);
            }
            game.step(policy.select_action(&game, &mut rng));
        }
    }
    // Mismatches occur only where a ghost's action is random.
    assert!(
        match_count < action_count && match_count > action_count * 98 / 100,
        "{match_count} of {action_count}"
    );
    assert!(stale_mismatch_count > action_count / 2 && death_count >= 30);
}

#[test]
fn specialized_extractor_matches_general_extractor() {
    let champion = train_to_completion("preset=champion&games=50").controller().clone();
    for query in ["preset=td-table", "preset=td-improved"] {
        let runner = parse_config(query).create_runner();
        let config = runner.controller.ms_pacman().unwrap();
        let (general, specialized) = (GeneralExtractor(config), PaperExtractor(config));
        let mut environment = PacmanEnvironment::from_game(create_game(2));
        while environment.game.tick < 1_000 {
            let evaluator = general.observe(&environment);
            assert!(environment.legal_actions().all(|direction| {
                general.extract_features(&environment, &evaluator, direction).as_slice()
                    == specialized.extract_features(&environment, &(), direction)
            }));
            environment.step(champion.ms_pacman().select_action(&environment.game));
        }
    }
}
