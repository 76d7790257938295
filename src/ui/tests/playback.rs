//! Playback of episodes.

use crate::board::play::{MazePlay, Play};
use crate::board::scene::Scene;
use crate::board::watch::Watch;
use paclab_core::environments::ms_pacman::Heuristic;
use paclab_core::{AnyPolicy, EnvironmentConfig, EvaluationSet};

const POLICY: AnyPolicy = AnyPolicy::Baseline(Heuristic::Cautious.baseline());

fn create_playback() -> Watch {
    Watch::new(POLICY, EnvironmentConfig::default(), 1)
}

fn get_maze_play(playback: &Watch) -> &MazePlay {
    let Play::Maze(play) = &playback.play else { panic!() };
    play
}

#[test]
fn playback_speed_is_independent_of_frame_rate() {
    for (speed, seconds) in [(1.0, 3), (10.0, 30)] {
        let positions = [30, 60, 144].map(|frame_rate| {
            let mut playback = create_playback();
            // Offsets by half a tick, so that rounding at a tick boundary cannot affect the result.
            playback.advance(0.5 / 30.0, 1.0);
            (0..seconds * frame_rate)
                .for_each(|_| playback.advance(1.0 / f64::from(frame_rate), speed));
            (playback.game_index, get_maze_play(&playback).game().tick)
        });
        assert_eq!(positions, [positions[0]; 3]);
        assert!(if speed == 1.0 { positions[0] == (0, 90) } else { positions[0].0 > 0 });
    }
}

#[test]
fn displayed_episode_matches_evaluated_episode() {
    let mut playback = create_playback();
    while !get_maze_play(&playback).game().is_over() {
        let scene = Scene::of(get_maze_play(&playback), playback.phase(), None);
        let parse_number = |text: &str| text.replace('−', "-").parse::<f64>().unwrap();
        let selected_value =
            parse_number(&scene.values.iter().find(|label| label.is_chosen).unwrap().text);
        assert!(scene.values.iter().all(|label| parse_number(&label.text) <= selected_value));
        playback.step();
    }
    let evaluated = POLICY.run_episode(
        EnvironmentConfig::default(),
        EvaluationSet::standard(EnvironmentConfig::default()).get_seed(0),
    );
    assert_eq!(
        (get_maze_play(&playback).game().score, get_maze_play(&playback).game().tick),
        (evaluated.score as u32, evaluated.ticks)
    );
    assert_eq!(
        Scene::of(get_maze_play(&playback), playback.phase(), None).banner,
        Some("Game over")
    );
}
