//! Custom mazes and modified rules in links, files and labels.

use crate::experiments::Study;
use crate::formats::controller_file::ControllerFile;
use crate::formats::human_episodes::HumanEpisodes;
use crate::formats::{experiment_file, link, tables};
use crate::test_support::*;
use paclab_core::EnvironmentConfig;
use paclab_core::environments::ms_pacman::Game;
use paclab_core::maze::{Direction, MazeId, Recording};

const SMALL_MAZE: &str =
    "#########\n#o.....G#\n#.##.##.#\n_...P..._\n#.##.##.#\n#.......#\n#########";

#[test]
fn custom_environment_round_trips_and_appears_in_labels() {
    let maze = MazeId::from_name(SMALL_MAZE).unwrap().name();
    let custom_link = format!(
        "preset=td-table&games=20&maze={maze}&ghosts=2&ghost_rules=random&lives=5&edible_ticks=40"
    );
    let experiment = link::read(&custom_link).unwrap();
    assert_eq!(link::read(&link::write(&experiment)).unwrap(), experiment);
    assert_eq!(experiment_file::read(&experiment_file::write(&experiment)).unwrap(), experiment);
    let file = ControllerFile::from_run(&train_to_completion(&custom_link));
    assert_eq!(ControllerFile::read(&file.write()).unwrap(), file);
    assert!(file.environment.describe().ends_with(
        "with changed rules (2 ghosts, ghost rules random/random, 5 lives, edible 40 ticks)"
    ));
    assert_error_contains(
        ControllerFile::read(&file.write().replacen("\"lives\"", "\"lifes\"", 1)),
        "did you mean \"lives\"",
    );
    assert_error_contains(
        ControllerFile::read(&file.write().replacen("\"lives\": 5", "\"lives\": 99", 1)),
        "from 1 to 9",
    );

    let scores =
        String::from_utf8(tables::write_scores(&run_study_to_completion(Study::new(experiment))))
            .unwrap();
    assert!(scores.contains("\nTD table (changed rules),"));
    let get_labels = |link: &str| link::read(link).unwrap().labels().to_vec();
    assert_eq!(
        get_labels(&format!("preset=rationality&maze={maze}")),
        ["Rationality (drawn maze)"]
    );
    assert_eq!(
        get_labels("preset=es-mlp&sweep.ghosts=1,4"),
        ["Evolution, ghosts 1 (changed rules)", "Evolution, ghosts 4"]
    );
    assert_error_contains(
        link::read("preset=rationality&ghosts=2"),
        "is not a setting of rationality",
    );
}

#[test]
fn attempts_are_stored_per_environment() {
    let (one_life, mut recording) =
        (parse_config("preset=es-mlp&lives=1").environment_config(), Recording::new(1, 0));
    let EnvironmentConfig::MsPacman(config) = one_life else { panic!("{one_life:?}") };
    let mut game = Game::with_rules(
        load_static_tables(MazeId::default()),
        config.rules,
        recording.environment_seed(),
    );
    while !game.is_over() {
        game.step(Direction::Left);
        recording.push(Direction::Left);
    }
    let mut attempts = HumanEpisodes::read("", one_life);
    attempts.add(&recording);
    let count_attempts =
        |environment| HumanEpisodes::read(&attempts.write(), environment).episodes().len();
    assert_eq!(
        [
            one_life,
            EnvironmentConfig::default(),
            parse_config("preset=es-mlp&lives=1&ghosts=3").environment_config()
        ]
        .map(count_attempts),
        [1, 0, 0]
    );
}
