//! Version 1 recordings of manual play.

use paclab_core::EnvironmentConfig;
use paclab_core::environments::ms_pacman::Rules;
use paclab_core::environments::{ms_pacman, one_ghost};
use paclab_core::maze::{MazeId, Recording};
use paclab_lab::formats::human_episodes::HumanEpisodes;

const ONE_GHOST: EnvironmentConfig =
    EnvironmentConfig::OneGhost(one_ghost::Config { maze: MazeId::PACMAN });

#[test]
fn version_1_attempts_replay_to_scores_per_environment() {
    let text =
        include_str!("../fixtures/version-1-attempts.txt").to_owned() + "from a later version";
    let get_scores = |text: &str, environment| {
        HumanEpisodes::read(text, environment)
            .episodes()
            .iter()
            .map(|a| a.result.score)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (get_scores(&text, ONE_GHOST), get_scores(&text, EnvironmentConfig::default())),
        (vec![130], vec![240])
    );
    assert_eq!(
        get_scores(
            &text,
            EnvironmentConfig::MsPacman(ms_pacman::Config {
                maze: MazeId::PACMAN,
                rules: Rules::REFERENCE
            })
        ),
        [0; 0]
    );

    let mut attempts = HumanEpisodes::read(&text, ONE_GHOST);
    attempts.clear();
    let remaining_text = attempts.write();
    assert!(
        get_scores(&remaining_text, ONE_GHOST).is_empty()
            && remaining_text.ends_with("from a later version")
    );
    assert_eq!(get_scores(&remaining_text, EnvironmentConfig::default()), [240]);
    assert_eq!(Recording::parse(" 7.0.L12u3 ").unwrap().to_string(), "7.0.l12u3");
}
