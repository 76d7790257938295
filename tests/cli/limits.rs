//! Rejection of input that exceeds a documented limit.

#![cfg(target_os = "linux")]

use super::support::*;

/// 512 MiB of address space and 30 s of CPU time, which only unbounded work would exceed.
const RESOURCE_LIMITS: &str = "ulimit -v 524288; ulimit -t 30";

#[test]
fn oversized_input_is_rejected_in_bounded_memory() {
    let cli = CliFixture::new();
    let repeat_item = |item: &str, count: usize| vec![item; count].join(",");
    let format_settings =
        |key: &str, value: String| format!(r#"{{"preset": "td-table", "{key}": {value}}}"#);
    let format_experiment =
        |fields: String| format!(r#"{{"format": "paclab-experiment", "version": 1, {fields}}}"#);
    let one_condition = r#""conditions": [{"preset": "td-table"}]"#;
    for (command, text, expected_error) in [
        ("train", " ".repeat(17 << 20), "over 16 MB"),
        ("train", "[".repeat(15 << 20), "nested over 100 deep"),
        ("train", format!("[{}]", repeat_item("0", 8_000_000)), "over 1,500,000 values"),
        ("train", format!("[{}]", repeat_item(r#"{"":0}"#, 2_000_000)), "over 50,000 keys"),
        (
            "train",
            format_settings("alpha", format!("[{}]", repeat_item("1e308", 500_000))),
            "must be a number",
        ),
        (
            "train",
            format_settings("layers", format!("\"{}\"", repeat_item("2", 8_000_000))),
            "1 to 8 sizes",
        ),
        ("train", format_settings("layers", "[1000000000]".into()), "from 2 to 128"),
        (
            "train",
            format_settings("start_weights", format!("\"{}\"", repeat_item("0", 8_000_000))),
            "start_weights: has 8,000,000 items; the limit is 131,072",
        ),
        (
            "train",
            format_settings("maze", format!("\"{}\"", "#\\n".repeat(5_000_000))),
            "28 columns and 31 rows",
        ),
        ("train", format_settings(&"k".repeat(15 << 20), "1".into()), "unknown setting"),
        (
            "run",
            format_experiment(format!(
                r#""conditions": [{}]"#,
                repeat_item(r#"{"preset":"td-mlp"}"#, 30_000)
            )),
            "up to 24",
        ),
        (
            "run",
            format_experiment(format!(
                r#"{one_condition}, "sweep": {{"alpha": "{}"}}"#,
                repeat_item("1", 8_000_000)
            )),
            "up to 24",
        ),
        ("run", format_experiment(format!(r#"{one_condition}, "runs": 1e9"#)), "from 1 to 1 000"),
        (
            "run",
            format_experiment(format!(
                r#"{one_condition}, "runs": 999, "layers": [128, 128, 128, 128]"#
            )),
            "65,470,464 weights in memory; the limit is 64,000,000",
        ),
        ("train td-mlp --maze", ".".repeat(15 << 20), "28 columns and 31 rows"),
        ("merge", "\n".repeat(1 << 20), "not a PacLab shard"),
    ] {
        cli.write_file("input.json", text);
        let (status, _, stderr) =
            cli.run_with_limits(RESOURCE_LIMITS, &format!("{command} input.json --out out"));
        assert!(
            status == 1 && stderr.contains(expected_error) && stderr.len() < 1_000,
            "{expected_error}: {stderr:.1000}"
        );
    }
}
