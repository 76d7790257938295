//! Curves and scores as tidy CSV: one row for each observation.

use super::human_episodes::{HumanEpisode, HumanEpisodes};
use crate::experiments::{Study, compute_mean_curve};
use crate::leaderboard::{GalleryIndex, LeaderboardRow, Submission, rank_submissions};
use crate::training::CurvePoint;
use paclab_core::environments::one_ghost::{LOCAL_INPUT_NAMES, MOVES};

const POINT_COLUMNS: &str =
    "games,training_score,fresh_games,fresh_mean,fresh_ci95_low,fresh_ci95_high";

type Writer = csv::Writer<Vec<u8>>;

/// `seconds` come last, and only on request, since they alone are not deterministic.
fn write_table(
    columns: &str,
    with_seconds: bool,
    rows: impl FnOnce(&mut Writer) -> csv::Result<()>,
) -> Vec<u8> {
    let write = || -> csv::Result<_> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(columns.split(',').chain(with_seconds.then_some("seconds")))?;
        rows(&mut writer)?;
        Ok(writer.into_inner().map_err(|error| error.into_error())?)
    };
    let bytes = write().expect("writing to memory cannot fail");
    // Without a byte order mark, Excel on Windows decodes a CSV in the system's code page.
    if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() }
}

fn get_point_cells(
    CurvePoint { episode_count, training_score, evaluation, .. }: &CurvePoint,
) -> impl serde::Serialize {
    (episode_count, training_score, evaluation.games, evaluation.mean, evaluation.ci95)
}

/// Prevents a spreadsheet from interpreting `name` as a formula.
fn escape_formula(name: &str) -> String {
    if name.starts_with(['\t', '\r']) || name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.into()
    }
}

/// Returns a run's condition, number and seed.
fn get_run_cells(study: &Study, run: usize) -> (String, u32, u32) {
    let experiment = study.experiment();
    let (condition, index) = experiment.locate_run(run);
    (escape_formula(&experiment.labels()[condition]), index + 1, experiment.get_seed(index))
}

/// Writes one run's checkpoints.
pub fn write_curve(points: &[CurvePoint]) -> Vec<u8> {
    write_table(POINT_COLUMNS, false, |csv| {
        points.iter().try_for_each(|p| csv.serialize(get_point_cells(p)))
    })
}

/// Writes every checkpoint of every run.
pub fn write_curves(study: &Study, with_seconds: bool) -> Vec<u8> {
    write_table(&format!("condition,run,seed,{POINT_COLUMNS}"), with_seconds, |csv| {
        for (run, record) in study.records().iter().enumerate() {
            for point in &record.points {
                let seconds = with_seconds.then_some(point.seconds);
                csv.serialize((
                    get_run_cells(study, run),
                    get_point_cells(point),
                    seconds.as_slice(),
                ))?;
            }
        }
        Ok(())
    })
}

/// Writes each condition's mean curve, with its confidence intervals.
pub fn write_means(study: &Study, with_seconds: bool) -> Vec<u8> {
    write_table(
        "condition,games,runs,training_score,mean,ci95_low,ci95_high",
        with_seconds,
        |csv| {
            for (condition, label) in study.experiment().labels().iter().enumerate() {
                for point in compute_mean_curve(study.get_condition_records(condition)) {
                    let seconds = with_seconds.then_some(point.seconds);
                    let cells = (
                        point.episode_count,
                        point.run_count,
                        point.training_score,
                        point.mean,
                        point.ci95,
                    );
                    csv.serialize((escape_formula(label), cells, seconds.as_slice()))?;
                }
            }
            Ok(())
        },
    )
}

/// Writes the final score of each run that has ended.
pub fn write_scores(study: &Study) -> Vec<u8> {
    let columns = "condition,run,seed,games,fresh_games,fresh_mean,fresh_ci95_low,\
                   fresh_ci95_high,fingerprint,error";
    write_table(columns, false, |csv| {
        for (run, record) in study.records().iter().enumerate().filter(|(_, r)| r.is_over()) {
            let score = record.score();
            let [low, high] = [0, 1].map(|end| score.map(|score| score.ci95[end]));
            let cells = (score.map(|s| s.games), score.map(|s| s.mean), low, high);
            let outcome = (study.compute_fingerprint(run), record.failure());
            csv.serialize((
                get_run_cells(study, run),
                record.progress.episode_count,
                cells,
                outcome,
            ))?;
        }
        Ok(())
    })
}

/// Writes the episode scores of each run's histogram.
pub fn write_histogram_scores(study: &Study) -> Vec<u8> {
    write_table("condition,run,seed,game,score", false, |csv| {
        for (run, record) in study.records().iter().enumerate() {
            let mut episodes = (1..).zip(&record.progress.histogram_scores);
            episodes.try_for_each(|cells| csv.serialize((get_run_cells(study, run), cells)))?;
        }
        Ok(())
    })
}

/// Writes the mean weight magnitude of each input, for each network of each final ensemble.
pub fn write_input_weights(study: &Study) -> Vec<u8> {
    write_table("condition,run,seed,network,input,mean_weight_size", false, |csv| {
        for run in 0..study.records().len() {
            let model = study.get_final_controller(run).map(|controller| controller.model);
            let networks =
                model.iter().filter_map(|model| model.as_ensemble()).flat_map(|e| &e.networks);
            for (network, direction) in networks.zip(MOVES) {
                for (input, name) in LOCAL_INPUT_NAMES.iter().enumerate() {
                    let cells = (direction.name(), name, network.compute_mean_input_weight(input));
                    csv.serialize((get_run_cells(study, run), cells))?;
                }
            }
        }
        Ok(())
    })
}

/// Writes the leaderboard on the evaluation set of `seed`, best first.
pub fn write_leaderboard(submissions: &[Submission], gallery: &GalleryIndex, seed: u32) -> Vec<u8> {
    let columns = "rank,file,name,games,mean,ci95_low,ci95_high,seed,game,maze,rules,fingerprint,\
                   duplicate,note,error";
    write_table(columns, false, |csv| {
        for LeaderboardRow { submission_index, rank, duplicate } in
            rank_submissions(submissions, gallery)
        {
            let submission = &submissions[submission_index];
            let (entry, score) = (submission.entry.as_ref().ok(), submission.score());
            let environment = entry.map(|entry| entry.environment);
            let identity = [
                rank.map(|rank| rank.to_string()),
                Some(submission.source.clone()),
                entry.map(|e| e.name.clone()),
            ];
            let numbers =
                score.map(|s| [s.games.into(), s.mean, s.ci95[0], s.ci95[1], seed.into()]);
            let details = [
                environment.map(|environment| environment.id().name().into()),
                environment.and_then(|environment| Some(environment.maze()?.title())),
                environment.map(|environment| environment.describe_rules()),
                entry.and_then(|entry| entry.fingerprint.clone()),
                duplicate,
                entry.and_then(|entry| entry.describe_transfer()),
                submission.entry.as_ref().err().map(ToString::to_string),
            ];
            let format_cell = |cell: Option<String>| escape_formula(&cell.unwrap_or_default());
            let numbers = numbers.map(|numbers| numbers.map(|n| n.to_string())).unwrap_or_default();
            csv.write_record(
                identity.map(format_cell).iter().chain(&numbers).chain(&details.map(format_cell)),
            )?;
        }
        Ok(())
    })
}

/// Writes one row for each episode that a person played, oldest first.
pub fn write_human_episodes(episodes: &HumanEpisodes) -> Vec<u8> {
    let environment = episodes.environment();
    let maze = if environment.describe_variant().is_some() {
        environment.describe()
    } else {
        environment.name().into()
    };
    write_table("attempt,game,maze,seed,game_number,score,ticks,recording", false, |csv| {
        (1..).zip(episodes.episodes()).try_for_each(
            |(number, HumanEpisode { recording, result })| {
                let game = (
                    environment.id().name(),
                    &maze,
                    recording.seed,
                    u64::from(recording.game_index) + 1,
                );
                csv.serialize((number, game, result.score, result.ticks, recording))
            },
        )
    })
}
