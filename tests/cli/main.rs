//! The `paclab` binary.

mod arguments;
mod eval;
mod leaderboard;
mod limits;
mod mazes;
mod merge;
mod output_files;
mod reproduce;
mod resume;
mod run;
mod serve;
mod submissions;
mod support;
mod train;
mod version_1_files;
mod warm_start;
