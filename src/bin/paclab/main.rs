//! The `paclab` command.

mod controller_outputs;
mod destination;
mod embedded;
mod eval;
mod files;
mod gallery;
mod lock;
mod merge;
mod output;
mod overrides;
mod presets;
mod progress_file;
mod reproduce;
mod run;
mod serve;
mod study_runner;
mod summary;
mod terminal;
mod train;
mod verdict;

use clap::{Parser, Subcommand};
use paclab_lab::formats::schema;
use std::process::ExitCode;
use terminal::Terminal;

/// Watch Ms. Pac-Man controllers learn. With no command, serves the page.
#[derive(Parser)]
#[command(name = "paclab", version)]
#[command(
    after_help = "Ctrl-C pauses train, run and reproduce: the same command goes on from there."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON value on stdout
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the page on this computer, and open it
    Serve(serve::Options),
    /// List the learners and their settings
    Presets,
    /// Train a controller and save it
    Train(train::Options),
    /// Score controllers and baselines on fresh games
    Eval(eval::Options),
    /// Run an experiment: several conditions, each on several seeds
    Run(run::Options),
    /// Join the shards of an experiment into the result that one machine would give
    Merge(merge::Options),
    /// Rerun the figures of the two papers, and judge their claims
    Reproduce(reproduce::Options),
    /// Train the gallery's pretrained controllers again, one for each preset
    Gallery(gallery::Options),
    /// Print the JSON Schema of a kind of file
    Schema {
        #[arg(value_parser = schema::NAMES)]
        file: String,
    },
}

/// The `--threads` option, shared by the commands that run episodes.
#[derive(clap::Args)]
struct ThreadOptions {
    /// Threads to use; results do not depend on it [default: one for each core]
    #[arg(long = "threads", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    thread_count: Option<u16>,
}

impl ThreadOptions {
    fn init_thread_pool(&self) -> anyhow::Result<()> {
        let thread_count = self.thread_count.map_or(0, usize::from);
        // With the main thread in the pool, `--threads 1` needs no cross-thread dispatch.
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(thread_count)
            .use_current_thread()
            .build_global()?)
    }
}

/// Joins the chain of causes, up to a library error, whose message already includes its own causes.
fn format_error(error: &anyhow::Error) -> String {
    let library_index = error.chain().position(|cause| cause.is::<paclab_core::Error>());
    let causes = error.chain().take(library_index.map_or(usize::MAX, |index| index + 1));
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let terminal = Terminal { json: arguments.json };
    let result = match arguments.command.unwrap_or(Command::Serve(serve::Options::default())) {
        Command::Serve(options) => serve::run_command(&options, terminal),
        Command::Presets => presets::run_command(terminal),
        Command::Train(options) => train::run_command(&options, terminal),
        Command::Eval(options) => eval::run_command(&options, terminal),
        Command::Run(options) => run::run_command(&options, terminal),
        Command::Merge(options) => merge::run_command(&options, terminal),
        Command::Schema { file } => {
            Terminal { json: true }.print_report(&schema::create_schema(&file), "")
        }
        Command::Reproduce(options) => reproduce::run_command(&options, terminal),
        Command::Gallery(options) => gallery::run_command(&options, terminal),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", terminal::replace_control_characters(&format_error(&error)));
            ExitCode::FAILURE
        }
    }
}
