//! The words and numbers of the homework's leaderboard.

use crate::homework::Homework;
use paclab_core::Error;
use paclab_core::formatting::{format_count, format_game_count};
use paclab_lab::formats::grading_file::GradingConfig;
use paclab_lab::leaderboard::{LeaderboardEntry, LeaderboardRow, Submission, rank_submissions};
use serde::Serialize;

impl HomeworkViewModel {
    pub fn new(homework: &Homework) -> Self {
        let (all, row_ids) = (&homework.list_submissions(), homework.list_row_ids());
        let GradingConfig { environment: world, seed, games } = homework.config;
        let scores = || all.iter().filter_map(Submission::score);
        let low = scores().map(|score| score.ci95[0]).fold(0.0, f64::min);
        let high = scores().map(|score| score.ci95[1]).fold(0.0, f64::max);
        let row = |LeaderboardRow { submission_index: submission, rank, duplicate }| {
            let (Submission { source, entry: entrant }, score) =
                (&all[submission], all[submission].score());
            let along = |value: f64| (value - low) / (high - low).max(1.0);
            LeaderboardRowViewModel {
                id: row_ids[submission],
                rank: rank.map(|rank| rank.to_string()).unwrap_or_default(),
                source: source.clone(),
                name: entrant.as_ref().map(|entrant| entrant.name.clone()).unwrap_or_default(),
                score: score.map(|score| score.to_string()),
                bar: score.iter().flat_map(|s| [s.ci95[0], s.mean, s.ci95[1]]).map(along).collect(),
                duplicate,
                note: entrant.as_ref().ok().and_then(LeaderboardEntry::describe_transfer),
                error: entrant.as_ref().err().map(Error::to_string),
            }
        };
        let rows: Vec<_> = rank_submissions(all, &homework.gallery).into_iter().map(row).collect();
        let count = |is: fn(&LeaderboardRowViewModel) -> bool| {
            rows.iter().filter(|row| is(row)).count() as u32
        };
        let (ranked, failed) = (count(|row| row.score.is_some()), count(|row| row.error.is_some()));
        let waiting = rows.len() as u32 - ranked - failed;
        let status = match waiting {
            _ if rows.is_empty() => String::new(),
            0 => format!(
                "{} ranked on {} each, seed {seed}; {} flagged as copies; {failed} could not play.",
                format_count(ranked, "file"),
                format_game_count(games),
                count(|row| row.duplicate.is_some())
            ),
            _ => format!("Measuring: {ranked} of {} done…", ranked + waiting),
        };
        let advice = homework.find_other_task().map(|task| {
            format!("To mark the {} files, choose their game under Game.", task.name())
        });
        let (task, game, is_done) = (world.id().name(), world.describe(), waiting == 0);
        Self { task, game, seed, games, status, advice, is_done, rows }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HomeworkViewModel {
    pub task: &'static str,
    pub game: String,
    pub seed: u32,
    pub games: u32,
    pub status: String,
    pub advice: Option<String>,
    pub is_done: bool,
    pub rows: Vec<LeaderboardRowViewModel>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LeaderboardRowViewModel {
    pub id: usize,
    pub rank: String,
    pub source: String,
    pub name: String,
    pub score: Option<String>,
    /// The interval's low end, the mean and the high end, each from 0 to 1.
    pub bar: Vec<f64>,
    pub duplicate: Option<String>,
    pub note: Option<String>,
    pub error: Option<String>,
}
