//! The words and numbers around a board.

use super::tour::inputs_text;
use crate::board::pilot::Pilot;
use crate::board::play::{GridPlay, HillPlay, MazePlay, Play};
use crate::board::policy::get_features;
use crate::board::reasons::{Reasons, value_text};
use crate::board::watch::Watch;
use crate::stage::Stage;
use paclab_core::AnyPolicy;
use paclab_core::environments::mountain_car::THROTTLE_NAMES;
use paclab_core::environments::ms_pacman::TICK_LIMIT;
use paclab_core::environments::ms_pacman::features::{Escape, Feature, FeatureSet, find_escape};
use paclab_core::environments::one_ghost::{LocalView, STEP_LIMIT, get_move_index};
use paclab_core::episode::EndReason;
use paclab_core::formatting::{format_count, format_fixed, format_integer};
use paclab_core::maze::Direction;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WatchText {
    pub player: String,
    pub score: String,
    pub lives: u8,
    pub tick: u32,
    pub clock: String,
    /// The move about to be made; empty at the end of a game.
    pub direction: &'static str,
    pub caption: String,
}

impl WatchText {
    /// One for each board.
    pub fn all(stage: &Stage) -> Vec<Self> {
        let beside = stage.beside.iter().map(|beside| (&beside.watch, beside.description.clone()));
        let boards = [(&stage.watch, stage.description())].into_iter().chain(beside);
        let mut texts: Vec<_> = boards.map(|(watch, player)| Self::of(watch, player)).collect();
        if stage.is_playing() {
            texts[0].caption = person_caption(stage, &texts[0].score);
        }
        texts
    }

    pub fn of(watch: &Watch, player: String) -> Self {
        let clock = match &watch.pilot {
            Pilot::Replay(..) => String::new(),
            _ => format!("game {}", watch.game_index + 1),
        };
        match &watch.play {
            Play::Maze(play) => Self {
                player,
                score: format_integer(play.game().score),
                lives: play.game().lives,
                tick: play.game().tick,
                clock: format!("{clock} · level {}", play.game().level),
                direction: play.next.map_or("", Direction::name),
                caption: maze_caption(watch, play),
            },
            Play::Grid(play) => Self {
                player,
                score: format_integer(play.game().score),
                lives: (!play.game().is_caught).into(),
                tick: play.game().step_count,
                clock,
                direction: play.next.map_or("", Direction::name),
                caption: grid_caption(play),
            },
            Play::Hill(play) => {
                let direction =
                    play.chosen.map_or("", |throttle| THROTTLE_NAMES[(throttle + 1) as usize]);
                let (score, caption) =
                    (format_integer(play.car.score()), hill_caption(play, direction));
                Self {
                    player,
                    score,
                    lives: 0,
                    tick: play.car.step_count,
                    clock,
                    direction,
                    caption,
                }
            }
        }
    }
}

fn person_caption(stage: &Stage, score: &str) -> String {
    match (stage.watch.play.is_over(), stage.race.rival_score) {
        _ if stage.watch.is_ready() => "Arrow keys, WASD or a swipe to start".into(),
        (false, _) => "Ask for a turn early, and she takes it when she can".into(),
        (true, Some(rival)) => {
            format!("You {score}, your rival {}. Steer to play again", format_integer(rival))
        }
        (true, None) => format!("You scored {score}. Steer to play again"),
    }
}

fn grid_caption(play: &GridPlay) -> String {
    let Some(next) = play.next else {
        return match play.game().end_reason() {
            Some(EndReason::TickLimit) => {
                format!("Time-out: the game is cut off at {} steps", format_integer(STEP_LIMIT))
            }
            Some(EndReason::Cleared) => "All the food is eaten".into(),
            Some(EndReason::NoLivesLeft) => "Game over: caught by the ghost".into(),
            None => "The recording ends here".into(),
        };
    };
    let is_outdone = |outputs: [f32; 4]| outputs.iter().any(|&o| o > outputs[get_move_index(next)]);
    if play.thoughts.is_some_and(is_outdone) {
        return format!("Next: {} · a U-turn is not better by enough", next.name());
    }
    let [walls, ghost, food] = inputs_text(LocalView::from_game(play.game()), "");
    format!("{} · walls {walls} · ghost {ghost} · food {food}", next.name())
}

fn maze_caption(watch: &Watch, play: &MazePlay) -> String {
    let Some(chosen) = play.chosen() else {
        return match play.game().end_reason() {
            Some(EndReason::TickLimit) => {
                format!("Time-out: the game is cut off at {} ticks", format_integer(TICK_LIMIT))
            }
            _ => "Game over: no lives left".into(),
        };
    };
    let (game, direction) = (&play.game().to_borrowed(), chosen.direction);
    let stated = |feature: Feature| {
        let margin = chosen.reading[Feature::EscapeMargin] as i16;
        let is_free = || {
            find_escape(game, game.maze.get_neighbour(game.pacman, direction)) == Escape::NoThreat
        };
        let why = match feature {
            Feature::EscapeMargin if margin == Escape::NoThreat.margin() && is_free() => {
                " (no threat)"
            }
            Feature::EscapeMargin if margin == Escape::Trapped.margin() => " (trapped)",
            _ => "",
        };
        format!(" · {} {}{why}", feature.name().replace('_', " "), value_text(feature, &chosen))
    };
    let details = match (Reasons::on(watch), &watch.pilot) {
        (Some(reasons), _) => reasons
            .strongest()
            .map(|f| format!(" · mostly for “{}”", f.title()))
            .unwrap_or_default(),
        (None, Pilot::Machine(AnyPolicy::Controller(own))) => {
            get_features(&own.config).map(stated).collect()
        }
        (None, Pilot::Machine(_)) => FeatureSet::PAPER.map(stated).collect(),
        (None, _) => String::new(),
    };
    format!("Next: {}{details}", direction.name())
}

fn hill_caption(HillPlay { car, .. }: &HillPlay, direction: &str) -> String {
    match (car.has_arrived(), car.is_over()) {
        (true, _) => format!("At the goal in {}", format_count(car.step_count, "step")),
        (_, true) => format!("Time-out after {}", format_count(car.step_count, "step")),
        _ => {
            let (position, velocity) =
                (format_fixed(car.position as f32, 2), format_fixed(car.velocity as f32, 3));
            format!("Next: {direction} · position {position} · velocity {velocity}")
        }
    }
}
