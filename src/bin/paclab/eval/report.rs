//! The JSON and text output of `paclab eval`.

use crate::terminal::replace_control_characters;
use paclab_core::formatting::format_integer;
use paclab_core::maze::MazeId;
use paclab_lab::leaderboard::{LeaderboardEntry, LeaderboardRow, Submission};
use serde_json::{Value, json};

/// Returns the rows in argument order. `sources` has each submission's full path.
pub fn build_json(
    submissions: &[Submission],
    sources: &[&str],
    leaderboard_rows: &[LeaderboardRow],
) -> Value {
    let mut rows = vec![Value::Null; submissions.len()];
    for LeaderboardRow { submission_index: submission, rank, duplicate } in leaderboard_rows {
        let (Submission { source: file, entry }, source) =
            (&submissions[*submission], sources[*submission]);
        rows[*submission] = match entry {
            Err(error) => json!({ "name": source, "file": file, "error": error.to_string() }),
            Ok(LeaderboardEntry { name, environment, score, fingerprint, .. }) => {
                let metadata = json!({
                    "name": name, "source": source, "file": file, "game": environment.id().name(),
                    "maze": environment.maze(), "rules": environment.describe_rules(), "rank": rank,
                    "fingerprint": fingerprint, "duplicate": duplicate,
                });
                let parts = [metadata, json!(score)];
                Value::Object(
                    parts
                        .iter()
                        .filter_map(Value::as_object)
                        .flatten()
                        .map(|(key, value)| (key.clone(), value.clone()))
                        .collect(),
                )
            }
        };
    }
    rows.into()
}

/// Formats the leaderboard in rank order.
pub fn format_table(submissions: &[Submission], leaderboard_rows: &[LeaderboardRow]) -> String {
    let format_line = |[rank, mean, games, best, ticks, timeouts, game, maze, name]: [&str; 9]| {
        format!(
            "{rank:>4} {mean:>14} {games:>9} {best:>7} {ticks:>6} {timeouts:>9}  {game:<12}  {maze:<11}  {}",
            replace_control_characters(name)
        )
    };
    let header =
        ["rank", "mean ± 95%", "games", "best", "ticks", "time-outs", "game", "maze", "player"];
    let (mut lines, mut configs) = (vec![format_line(header)], Vec::new());
    for LeaderboardRow { submission_index: submission, rank, duplicate } in leaderboard_rows {
        let Submission { source, entry } = &submissions[*submission];
        lines.push(match entry {
            Err(error) => {
                format_line(["-", "-", "-", "-", "-", "-", "-", "-", &format!("{source}: {error}")])
            }
            Ok(entry @ LeaderboardEntry { environment, score, .. }) => {
                let score = score.expect("every entry has been evaluated");
                let rules = environment.has_changed_rules().then(|| environment.describe_rules());
                let notes =
                    [rules, duplicate.clone(), entry.describe_transfer()].into_iter().flatten();
                configs.push(*environment);
                format_line([
                    &rank.unwrap_or_default().to_string(),
                    &score.to_string(),
                    &format_integer(score.games),
                    &format_integer(score.max),
                    &format_integer(score.mean_ticks),
                    &format_integer(score.time_outs),
                    environment.id().name(),
                    &environment.maze().map_or("-".into(), MazeId::title),
                    &notes.fold(source.clone(), |line, note| format!("{line}; {note}")),
                ])
            }
        });
    }
    configs.dedup();
    let mut sources = submissions.iter().map(|submission| &submission.source);
    let is_multi_maze = sources.next().is_some_and(|first| sources.next() == Some(first));
    if configs.len() > 1 && !is_multi_maze {
        lines.push("They played different games, so each game has its own ranks. --leaderboard puts all on one.".into());
    }
    lines.join("\n")
}
