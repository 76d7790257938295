//! `paclab eval`

mod policies;
mod report;

use crate::ThreadOptions;
use crate::destination::{Destination, InputPaths, OutputKind};
use crate::lock::OutputLock;
use crate::overrides::{parse_key_value, resolve_maze_argument};
use crate::terminal::{Terminal, create_progress_bar};
use anyhow::{Result, bail};
use paclab_core::maze::MazeId;
use paclab_core::{
    EVALUATION_EPISODE_COUNT, EnvironmentConfig, EnvironmentId, Error, EvaluationSet, SEED,
};
use paclab_lab::formats::tables;
use paclab_lab::leaderboard::{
    LeaderboardEntry, Submission, find_other_environment, rank_submissions,
};
use policies::ResolvedPolicy;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// Controller files, directories or zips of them, the baselines random, greedy and cautious, or the gallery's pretrained:PRESET
    #[arg(value_name = "CONTROLLER_OR_BASELINE", required = true)]
    sources: Vec<String>,
    /// Fresh games for each
    #[arg(long = "games", value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value_t = EvaluationSet::DEFAULT_COUNT)]
    #[arg(value_parser = |text: &str| EVALUATION_EPISODE_COUNT.parse_u32(&text.into()))]
    episode_count: u32,
    /// Picks the games; no seed gives games that training has seen
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value_t = EvaluationSet::DEFAULT_SEED)]
    #[arg(value_parser = |text: &str| SEED.parse_u32(&text.into()))]
    seed: u32,
    /// The game to play, ms-pacman, one-ghost or mountain-car [default: the controller's own]
    #[arg(long = "game", value_name = "G")]
    environment_name: Option<String>,
    /// A maze's name, or a file with a drawing of one [default: the controller's own]
    #[arg(long, value_name = "M")]
    maze: Option<String>,
    /// Change a rule: ghosts, ghost_rules, lives or edible_ticks; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    key_value_pairs: Vec<String>,
    /// Rank all on one game, whatever their files say: the reference game, but for --game, --maze and --set
    #[arg(long)]
    leaderboard: bool,
    /// Test each on all four Ms. Pac-Man mazes, to see what transfers
    #[arg(long, conflicts_with = "maze")]
    four_mazes: bool,
    /// Also write the ranking to this file
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadOptions,
}

/// The evaluation environment that the options request.
struct EnvironmentOverrides {
    environment_id: Option<EnvironmentId>,
    /// If `None`, each policy is evaluated in the environment config it was trained in.
    overrides: Option<Vec<(String, serde_json::Value)>>,
}

impl EnvironmentOverrides {
    fn from_options(options: &Options) -> Result<Self> {
        let environment_id =
            options.environment_name.as_deref().map(EnvironmentId::from_name).transpose()?;
        let environment_id = environment_id.or(options.leaderboard.then(EnvironmentId::default));
        let mut overrides = Vec::new();
        for pair in &options.key_value_pairs {
            overrides.push(parse_key_value("--set", pair).map(|(key, value)| (key.into(), value))?);
        }
        if let Some(maze) = &options.maze {
            overrides.push(("maze".into(), resolve_maze_argument(maze)?));
        }
        // Invalid options fail the command, not each row. Without --game, they need only be valid
        // for one environment.
        let build_config = |environment_id| EnvironmentConfig::new(environment_id, &overrides);
        let is_valid_elsewhere = || EnvironmentId::ALL.iter().any(|&id| build_config(id).is_ok());
        if let Err(error) = build_config(environment_id.unwrap_or_default())
            && (environment_id.is_some() || !is_valid_elsewhere())
        {
            return Err(error.into());
        }
        Ok(Self {
            environment_id,
            overrides: (options.leaderboard || !overrides.is_empty()).then_some(overrides),
        })
    }

    fn resolve_config(
        &self,
        training_config: EnvironmentConfig,
    ) -> Result<EnvironmentConfig, Error> {
        let environment_id = self.environment_id.unwrap_or(training_config.id());
        match &self.overrides {
            None if environment_id == training_config.id() => Ok(training_config),
            overrides => {
                EnvironmentConfig::new(environment_id, overrides.as_deref().unwrap_or_default())
            }
        }
    }
}

pub fn run_command(options: &Options, terminal: Terminal) -> Result<()> {
    let overrides = EnvironmentOverrides::from_options(options)?;
    let policies = policies::resolve_policies(&options.sources, overrides.environment_id)?;
    let paths = options.sources.iter().chain(policies.iter().map(|policy| &policy.source));
    let inputs = InputPaths(paths.chain(&options.maze).map(PathBuf::from).collect());
    let gallery = policies::index_gallery();
    let csv_kind = OutputKind::from_table(&tables::write_leaderboard(&[], &gallery, 0));
    let csv = options
        .csv
        .as_deref()
        .map(|path| Destination::from_checked_path(path, &csv_kind, &inputs))
        .transpose()?;
    let _lock = csv.as_ref().map(OutputLock::acquire).transpose()?;
    options.threads.init_thread_pool()?;

    let rows = policies.iter().flat_map(|policy| {
        evaluate_policy(policy, &overrides, options).into_iter().map(|row| (&*policy.source, row))
    });
    let (sources, submissions): (Vec<_>, Vec<_>) = rows.unzip();
    let leaderboard_rows = rank_submissions(&submissions, &gallery);
    let json = report::build_json(&submissions, &sources, &leaderboard_rows);
    terminal.print_report(&json, &report::format_table(&submissions, &leaderboard_rows))?;
    csv.iter().try_for_each(|csv| {
        csv.write_bytes(&tables::write_leaderboard(&submissions, &gallery, options.seed))
    })?;

    let training_environments =
        policies.iter().filter_map(|policy| Some(policy.loaded.as_ref().ok()?.1.id()));
    let other_environment = overrides
        .environment_id
        .and_then(|environment_id| find_other_environment(training_environments, environment_id));
    let hint = other_environment
        .map(|environment_id| {
            format!("; to score the {0} files, pass --game {0}", environment_id.name())
        })
        .unwrap_or_default();
    let format_failure = |submission: &Submission| {
        Some(format!("{}: {}", submission.source, submission.entry.as_ref().err()?))
    };
    let mut failures = submissions.iter().filter_map(format_failure);
    match (failures.next(), failures.count()) {
        (None, _) => Ok(()),
        (Some(first_failure), 0) => bail!("{first_failure}{hint}"),
        (Some(first_failure), other_count) => {
            bail!("{first_failure} (and {other_count} more could not be evaluated){hint}")
        }
    }
}

/// Returns one submission per maze, or a single one that holds the error.
fn evaluate_policy(
    resolved: &ResolvedPolicy,
    overrides: &EnvironmentOverrides,
    options: &Options,
) -> Vec<Submission> {
    let (source, loaded) = (&resolved.label, resolved.loaded.clone());
    let entries = loaded.and_then(|(name, training_config, policy)| {
        let config = overrides.resolve_config(training_config)?;
        let with_maze = |maze| config.with_maze(maze).unwrap_or_default();
        let configs =
            if options.four_mazes { MazeId::MS_PACMAN.map(with_maze).into() } else { vec![config] };
        let evaluate_in_config = |config| {
            let entry = LeaderboardEntry::new(&name, &policy, training_config, config)?;
            let progress_bar = create_progress_bar(source, options.episode_count);
            let evaluation_set = EvaluationSet::new(config, options.seed, options.episode_count);
            let summary = evaluation_set.summarize(&evaluation_set.run_episodes(
                &policy,
                0..evaluation_set.count,
                || progress_bar.inc(1),
            ));
            Ok(LeaderboardEntry { score: Some(summary), ..entry })
        };
        configs.into_iter().map(evaluate_in_config).collect::<Result<Vec<_>, Error>>()
    });
    let entries = entries
        .map_or_else(|error| vec![Err(error)], |entries| entries.into_iter().map(Ok).collect());
    entries.into_iter().map(|entry| Submission { source: source.into(), entry }).collect()
}
