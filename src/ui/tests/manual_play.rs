//! Keyboard-controlled episodes and their recordings.

use super::support::*;
use crate::actions::{Action, Command};
use crate::app::App;
use crate::board::play::Play;
use crate::charts::plot::{Axes, Plot};
use crate::text::watch::WatchText;
use paclab_core::environments::ms_pacman::Heuristic;
use paclab_core::{AnyPolicy, EvaluationSet};
use paclab_lab::formats::link;

fn start_manual_play(link: &str) -> App {
    let mut app = App::new(link::read(link).unwrap());
    dispatch_action(&mut app, Action::TogglePlay);
    app
}

fn send_direction(app: &mut App, direction: &str, tick_count: usize) {
    dispatch_action(app, Action::Steer { direction: direction.into() });
    (0..tick_count).for_each(|_| dispatch_action(app, Action::Step));
}

fn get_pacman_position(app: &App) -> (i16, i16) {
    match &app.stage.watch.play {
        Play::Maze(play) => {
            let position = play.game().to_borrowed().maze.position(play.game().pacman);
            (position.x, position.y)
        }
        Play::Grid(play) => (play.game().pacman.column.into(), play.game().pacman.row.into()),
        Play::Hill(_) => panic!(),
    }
}

#[test]
fn early_turn_input_is_buffered_until_legal() {
    let mut app = start_manual_play("");
    send_direction(&mut app, "left", 1);
    send_direction(&mut app, "down", 8);
    assert_eq!(get_pacman_position(&app), (48, 95));

    let mut app = start_manual_play("preset=rationality");
    send_direction(&mut app, "left", 2);
    send_direction(&mut app, "down", 4);
    assert_eq!(get_pacman_position(&app), (9, 25));
}

#[test]
fn late_turn_input_is_accepted_within_tolerance() {
    for (tick_count, expected_position) in [(7, (48, 96)), (8, (48, 95)), (9, (40, 92))] {
        let mut app = start_manual_play("");
        send_direction(&mut app, "left", tick_count);
        send_direction(&mut app, "down", 5);
        assert_eq!(get_pacman_position(&app), expected_position, "{tick_count}");
    }
    // The late-turn tolerance does not apply to the corridor that Pac-Man has just left.
    let mut app = start_manual_play("");
    send_direction(&mut app, "left", 1);
    send_direction(&mut app, "down", 6);
    send_direction(&mut app, "right", 1);
    assert_eq!(get_pacman_position(&app), (48, 94));
}

#[test]
fn episode_starts_on_first_input_and_ignores_playback_speed() {
    for (link, tick_count) in [("", 60), ("preset=rationality", 15)] {
        let mut app = start_manual_play(link);
        dispatch_action(&mut app, Action::Race { player: "random".into() });
        let get_ticks =
            |app: &App| WatchText::all(&app.stage).iter().map(|t| t.tick).collect::<Vec<_>>();
        advance_time(&mut app, 2, 1.0);
        assert_eq!(get_ticks(&app), [0, 0]);
        send_direction(&mut app, "left", 0);
        app.advance(0.01, 10.0);
        advance_time(&mut app, 2, 10.0);
        advance_time(&mut app, 2, 0.0);
        assert_eq!(get_ticks(&app), [tick_count, tick_count]);
    }
}

#[test]
fn completed_episode_is_recorded_once_with_displayed_score() {
    for link in ["seed=4", "preset=rationality&seed=4"] {
        let mut app = start_manual_play(link);
        dispatch_action(&mut app, Action::Race { player: "random".into() });
        let mut displayed_scores = Vec::new();
        for direction in ["left", "right"] {
            send_direction(&mut app, direction, 0);
            advance_time(&mut app, 200, 1.0);
            let texts = WatchText::all(&app.stage);
            let result = format!("You {}, your rival {}.", texts[0].score, texts[1].score);
            assert!(texts[0].caption.starts_with(&result), "{}", texts[0].caption);
            displayed_scores.push((displayed_scores.len() as f64, texts[0].score.parse().unwrap()));
        }
        assert_eq!(Plot::of_app(&app, Axes::default()).attempts, displayed_scores);

        let environment = app.attempts.environment();
        let recording = app.attempts.episodes()[1].recording.clone();
        let opponent_result = AnyPolicy::Baseline(Heuristic::Random.baseline())
            .run_episode(environment, recording.environment_seed());
        assert_eq!(
            (recording.game_index, Some(opponent_result.score)),
            (1, app.stage.race.rival_score)
        );
        assert_ne!(recording.environment_seed(), EvaluationSet::new(environment, 4, 2).get_seed(1));

        let Some(Command::SaveAttempts { text }) = app.take_commands().pop() else { panic!() };
        let mut reloaded = App::new(link::read(link).unwrap());
        dispatch_action(&mut reloaded, Action::LoadAttempts { text });
        dispatch_action(&mut reloaded, Action::TogglePlay);
        assert_eq!(
            (reloaded.attempts.episodes(), reloaded.stage.watch.game_index),
            (app.attempts.episodes(), 2)
        );
    }
}

#[test]
fn rationality_trains_on_recorded_actions() {
    let mut app = start_manual_play("preset=rationality");
    assert_error_contains(
        app.dispatch(Action::LearnFromAttempts, 0.0),
        "play the one-ghost game first",
    );
    send_direction(&mut app, "left", 500);
    let episode_result = app.attempts.episodes()[0].result;
    dispatch_action(&mut app, Action::LearnFromAttempts);
    assert_eq!(app.experiment().labels(), ["Your games", "Random games"]);
    let study = run_study_to_completion(app.study().clone());
    let record = &study.records()[0];
    let samples = record.progress.fit_report.as_ref().unwrap().histories.iter();
    let samples: Vec<u64> = samples.map(|fit| fit.sample_counts.iter().sum()).collect();
    assert_eq!(samples, [0, 0, episode_result.ticks.into(), 0]);
    assert_eq!(record.points[1].training_score, Some(episode_result.score.into()));
    assert_eq!(WatchText::all(&app.stage)[0].player, "Your game 1, to learn from");
}
