//! Parser properties, shared by the fuzzer and the seeded tests: any input is either rejected, or
//! parses to a usable value that round-trips through serialization.

use paclab_core::environments::one_ghost;
use paclab_core::math::{Purpose, Seed};
use paclab_core::maze::{Layout, MazeId, Recording};
use paclab_core::{AnyPolicy, EnvironmentConfig, Result, Run, RunConfig, find_parameter};
use paclab_lab::experiments::{Experiment, Results, Study};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::document::read_config;
use paclab_lab::formats::human_episodes::HumanEpisodes;
use paclab_lab::formats::progress_file::{StoredTraining, deserialize_study};
use paclab_lab::formats::{environment_text, experiment_file, link, shard_file, tables};
use paclab_lab::msgpack::from_msgpack;
use paclab_ui::charts::plot::{Axes, Plot};
use paclab_ui::exports::Export;

/// Returns whether the bytes were accepted, and panics if the property fails.
pub type Property = fn(&[u8]) -> bool;

pub const ALL: [(&str, Property); 6] = [
    ("controller", |bytes| check_controller_text(&String::from_utf8_lossy(bytes))),
    ("experiment", |bytes| {
        check_if_parsed(experiment_file::read(&String::from_utf8_lossy(bytes)), check_experiment)
    }),
    ("link", |bytes| check_link(&String::from_utf8_lossy(bytes))),
    ("maze", |bytes| check_maze(&String::from_utf8_lossy(bytes))),
    ("games", |bytes| check_attempts(&String::from_utf8_lossy(bytes))),
    ("progress", check_progress),
];

fn check_if_parsed<T>(parsed: Result<T>, property: impl FnOnce(T)) -> bool {
    let has_valid_length = |message: String| (1..1_500).contains(&message.chars().count());
    parsed
        .map(property)
        .inspect_err(|error| assert!(has_valid_length(error.to_string()), "{error}"))
        .is_ok()
}

/// Whether one training step with `config` is fast enough for millions of fuzzer iterations.
fn is_fast(config: &RunConfig) -> bool {
    let is_outside = |key, range: std::ops::RangeInclusive<u64>| {
        config
            .get(find_parameter(key).unwrap())
            .as_u64()
            .is_some_and(|value| !range.contains(&value))
    };
    let limits =
        [("hidden", 0..=12), ("games_each", 0..=5), ("epochs", 0..=100), ("ghosts", 1..=4)];
    let runner = config.create_runner();
    config.estimate_weight_memory() < 100_000
        && !limits.into_iter().any(|(key, range)| is_outside(key, range))
        && !runner.environment.maze().is_some_and(MazeId::is_drawn)
        && !runner.controller.has_costly_features()
}

fn check_controller_text(text: &str) -> bool {
    check_if_parsed(ControllerFile::read(text), check_controller_file)
        | check_if_parsed(read_config(text), |config| {
            assert_eq!(RunConfig::try_from(String::from(config.clone())).unwrap(), config);
            if is_fast(&config) {
                _ = Run::new(config).advance(1);
            }
        })
}

fn check_controller_file(file: ControllerFile) {
    assert_eq!(ControllerFile::read(&file.write()).unwrap(), file);
    assert!(file.file_name().chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '.')));
    // Skips custom mazes, whose tables would be retained in memory.
    if !file.environment.maze().is_some_and(MazeId::is_drawn) {
        let seed = Seed::new(1, Purpose::Evaluation);
        assert!(
            AnyPolicy::Controller(file.controller).run_episode(file.environment, seed).ticks > 0
        );
    }
}

fn check_experiment(experiment: Experiment) {
    assert_eq!(experiment_file::read(&experiment_file::write(&experiment)).unwrap(), experiment);
    assert_eq!(link::read(&link::write(&experiment)).unwrap(), experiment);
    assert!(Study::new(experiment).count_remaining_episodes() > 0);
}

fn check_link(text: &str) -> bool {
    check_if_parsed(link::read_controller(text), |embedded| {
        embedded.into_iter().for_each(check_controller_file)
    });
    check_if_parsed(link::read(text), check_experiment)
}

fn check_maze(text: &str) -> bool {
    check_if_parsed(Layout::parse(text), |layout| {
        assert_eq!(Layout::parse(&layout.to_text()), Ok(layout))
    });
    check_if_parsed(MazeId::from_name(text), |maze| {
        assert_eq!(MazeId::from_name(maze.name()), Ok(maze));
        assert_eq!(MazeId::from_name(&maze.layout().to_text()), Ok(maze));
    })
}

fn check_attempts(text: &str) -> bool {
    let (environment, recording) =
        text.lines().next().and_then(|l| l.rsplit_once(' ')).unwrap_or_default();
    check_if_parsed(environment_text::read(environment), |environment| {
        if environment.maze().is_some() {
            assert_eq!(
                environment_text::read(&environment_text::write(environment)),
                Ok(environment)
            );
        }
    });
    for environment in [
        EnvironmentConfig::default(),
        EnvironmentConfig::OneGhost(one_ghost::Config { maze: MazeId::PACMAN }),
    ] {
        let attempts = HumanEpisodes::read(text, environment);
        assert_eq!(
            HumanEpisodes::read(&attempts.write(), environment).episodes(),
            attempts.episodes()
        );
        assert!(!tables::write_human_episodes(&attempts).is_empty());
    }
    check_if_parsed(Recording::parse(recording), |recording| {
        assert_eq!(Recording::parse(&recording.to_string()), Ok(recording))
    })
}

fn check_progress(bytes: &[u8]) -> bool {
    let check_resume = |mut study: Study| {
        let conditions = study.experiment().conditions();
        if study.records().len() > 8 || !conditions.iter().all(|c| is_fast(&c.config)) {
            return;
        }
        let jobs: Vec<_> = std::iter::from_fn(|| study.issue_next_job(1)).collect();
        jobs.into_iter().for_each(|(run, job)| study.finish_job(run, job.run()));
        assert_eq!(
            Results::from_study(&study).conditions.len(),
            study.experiment().conditions().len()
        );
        let plot = Plot::of(&study, Vec::new(), Axes::default());
        for export in Export::of(study.experiment().environment_id()) {
            assert!(!export.write(&study, &plot).is_empty());
        }
    };
    check_if_parsed(deserialize_study(bytes), check_resume)
        | check_if_parsed(shard_file::read(bytes), check_resume)
        | check_if_parsed(from_msgpack::<StoredTraining>(bytes), |stored| {
            if stored.is_compatible_with(&stored.config, false) && is_fast(&stored.config) {
                _ = Run::resume(stored.config, stored.state.0).unwrap().advance(1);
            }
        })
}
