//! `paclab serve`.

use super::support::*;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn fallback_port_warns_about_separate_library() {
    // If binding fails, the port is already in use, which the test requires.
    let _listener = std::net::TcpListener::bind("127.0.0.1:8642");
    let cli = CliFixture::new();
    let mut server = cli
        .create_command("serve --no-open")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let announcement =
        BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    server.kill().unwrap();
    let stderr = String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap();
    assert!(
        announcement.contains("http://127.0.0.1:86") && !announcement.contains("8642"),
        "{announcement}"
    );
    assert!(stderr.contains("its own library"), "{stderr}");
}
