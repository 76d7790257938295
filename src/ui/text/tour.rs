//! The words and numbers of the one-ghost game's panels: the sample table (Table 2 of Yuan, Li &
//! Chen), and what the agent sees (Figure 3).

use crate::app::App;
use crate::board::pilot::Pilot;
use crate::board::play::{GridPlay, Play};
use crate::board::tour::{Stop, Tour};
use crate::board::watch::Watch;
use paclab_core::AnyPolicy;
use paclab_core::algorithms::rationality::Sample;
use paclab_core::environments::one_ghost::{
    FOOD_INPUTS, GHOST_INPUTS, LocalView, MOVES, WALL_INPUTS, WINDOW, get_move_index,
};
use paclab_core::formatting::{format_count, format_fixed, format_game_count, format_integer};
use paclab_core::training::FitReport;
use serde::Serialize;

const TABLE_ROWS: usize = 14;
/// In the order of `Feedback`.
const FEEDBACK: [&str; 4] = ["died", "wall", "food", "nothing"];

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TourText {
    /// None unless a run of the rationality agent is watched.
    pub stop: Option<Stop>,
    pub note: String,
    /// Latest first: the move, walls, ghost, food, what happened and the score.
    pub rows: Vec<[String; 6]>,
    /// The samples so far for each network.
    pub counts: [u32; 4],
    /// A controller of the one-ghost game is watched.
    pub has_eyes: bool,
    /// What it sees; none between games.
    pub sight: Option<SightText>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SightText {
    /// The tiles around her in reading order: whether each is a wall, and whether it has food.
    pub tiles: [[bool; 2]; 8],
    pub ghost: String,
    /// Each network's output as text and as a number, and whether its move is made.
    pub outputs: [(String, f32, bool); 4],
}

/// The walls, the ghost and the food, each with `gap` between its numbers.
pub fn inputs_text(view: LocalView, gap: &str) -> [String; 3] {
    let numbers =
        |inputs: &[i8]| inputs.iter().map(|&input| format_integer(input)).collect::<Vec<_>>();
    [(WALL_INPUTS, gap), (GHOST_INPUTS, ", "), (FOOD_INPUTS, gap)]
        .map(|(inputs, gap)| numbers(&view.0[inputs]).join(gap))
}

impl TourText {
    pub fn of(app: &App) -> Self {
        let (tour, watch) = (app.stage.tour.as_ref(), &app.stage.watch);
        let sight = if let Play::Grid(play) = &watch.play { SightText::of(play) } else { None };
        let (stop, note, rows) = (tour.map(|tour| tour.stop), String::new(), Vec::new());
        let has_eyes = matches!(
            (&watch.play, &watch.pilot),
            (Play::Grid(_), Pilot::Machine(AnyPolicy::Controller(_)))
        );
        let mut text = Self { stop, note, rows, counts: [0; 4], has_eyes, sight };
        match tour {
            Some(tour @ Tour { stop: Stop::Samples, .. }) => text.fill_table(tour, watch),
            Some(Tour { stop: Stop::Networks, .. }) => text.note = training_note(app.training()),
            _ => {}
        }
        text
    }

    fn fill_table(&mut self, tour: &Tour, watch: &Watch) {
        let Play::Grid(play) = &watch.play else { return };
        let (count, index) = (tour.games.len(), watch.game_index as usize);
        let current = &tour.games[index % count].samples[..play.game().step_count as usize];
        let before = |games: usize| tour.games[..games].iter().flat_map(|game| &game.samples);
        // Games that are shown again add nothing.
        for sample in before(index.min(count)).chain(current.iter().filter(|_| index < count)) {
            self.counts[get_move_index(sample.direction)] += 1;
        }
        let earlier = before(index.min(count)).rev().filter(|_| index >= count);
        let latest = before(index % count).chain(current).rev().chain(earlier);
        self.rows = latest.take(TABLE_ROWS).map(row).collect();

        let samples = format_count(self.counts.iter().sum::<u32>(), "sample");
        let all = tour.settings.episode_limit;
        let of_all =
            (all as usize > count).then(|| format!("; the first of {}", format_integer(all)));
        let games = match index + 1 {
            number if number <= count => format!("Game {number} of {count}"),
            _ => format_game_count(count as u32),
        };
        self.note = format!("{games}{}: {samples}", of_all.unwrap_or_default());
    }
}

fn row(sample: &Sample) -> [String; 6] {
    let [walls, ghost, food] = inputs_text(sample.view, " ");
    let score = format_fixed(sample.score, 2).trim_end_matches('0').trim_end_matches('.').into();
    let feedback = FEEDBACK[sample.feedback as usize].into();
    [sample.direction.name().into(), walls, ghost, food, feedback, score]
}

fn training_note(training: Option<&FitReport>) -> String {
    let Some(FitReport { episode_count: games, histories: fits }) = training else {
        return "The networks have not trained yet: press Train".into();
    };
    let samples = fits.iter().flat_map(|fit| fit.sample_counts).sum::<u64>() as f64;
    format!("{} from {}", format_count(samples, "sample"), format_game_count(*games))
}

impl SightText {
    fn of(play: &GridPlay) -> Option<Self> {
        let (outputs, view) = (play.thoughts?, LocalView::from_game(play.game()));
        let has_food = |offset| {
            MOVES
                .iter()
                .zip(&view.0[FOOD_INPUTS])
                .any(|(way, &food)| way.offset() == offset && food == 1)
        };
        let [_, ghost, _] = inputs_text(view, "");
        Some(Self {
            tiles: std::array::from_fn(|tile| [view.0[tile] == 1, has_food(WINDOW[tile])]),
            ghost,
            outputs: std::array::from_fn(|index| {
                (format_fixed(outputs[index], 2), outputs[index], play.next == Some(MOVES[index]))
            }),
        })
    }
}
