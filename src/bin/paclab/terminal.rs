//! Results go to stdout, as text or JSON; progress goes to stderr.

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;
use std::io::{ErrorKind, Write};

#[derive(Clone, Copy)]
pub struct Terminal {
    pub json: bool,
}

impl Terminal {
    pub fn print_report(self, json: &Value, text: &str) -> anyhow::Result<()> {
        let report = if self.json { format!("{json:#}\n") } else { format!("{text}\n") };
        // A single write, so that a script that waits on `serve` never reads a partial report.
        match std::io::stdout().write_all(report.as_bytes()) {
            // The reader, such as `head`, has closed the pipe.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }
}

/// The bar is drawn only when stderr is a terminal.
pub fn create_progress_bar(label: &str, episode_count: impl Into<u64>) -> ProgressBar {
    let template = "{prefix} {wide_bar:.cyan/dim} {human_pos}/{human_len} games, {eta} left";
    ProgressBar::new(episode_count.into())
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_prefix(replace_control_characters(label))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Returns one line per row, with the first column left-aligned and the others right-aligned.
pub fn format_columns<const N: usize>(rows: &[[String; N]]) -> impl Iterator<Item = String> {
    let measure_width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [_; N] = std::array::from_fn(measure_width);
    rows.iter().map(move |row| {
        let other_cells =
            row.iter().zip(widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
        format!("{:1$}", row[0], widths[0]) + other_cells.collect::<String>().trim_end()
    })
}

/// Replaces control characters with spaces, so that `text` cannot inject escape sequences.
pub fn replace_control_characters(text: &str) -> String {
    text.replace(char::is_control, " ")
}
