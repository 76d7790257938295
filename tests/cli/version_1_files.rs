//! Version 1 links, settings files and mazes as command input.

use super::support::*;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::link;
use serde_json::json;

#[test]
fn link_reproduces_fingerprints_and_controller() {
    let [link, network] =
        ["link.txt", "network.json"].map(|name| String::from_utf8(read_fixture(name)).unwrap());
    assert_eq!(link::read_controller(&link).unwrap(), ControllerFile::read(&network).ok());
    assert_eq!(
        CliFixture::new().run_json(&format!("run {link} --out ."))["fingerprints"],
        json!([
            "0b26dbfdcaf71186",
            "904959696994cdf7",
            "33b1db0fa6ce96c2",
            "b6a8a3c3406d7d6f",
            "99f8d20cb4893193",
            "b931a0f5a187fa1b"
        ])
    );
}

#[test]
fn settings_maze_and_rules_reproduce_fingerprints() {
    let cli = CliFixture::new();
    for name in ["settings.json", "maze.txt", "own-game.json"] {
        cli.write_file(name, read_fixture(name));
    }
    let custom_arguments =
        "td-mlp --games 20 --maze maze.txt --set ghosts=2 --set lives=5 --set hidden=2";
    for (source, fingerprint) in [
        ("settings.json", "0044e2df0f5f1c66"),
        ("own-game.json", "b0c47bebdbc32779"),
        (custom_arguments, "b0c47bebdbc32779"),
    ] {
        assert_eq!(
            cli.run_json(&format!("train {source} --out a.json"))["fingerprint"],
            fingerprint
        );
    }
}
