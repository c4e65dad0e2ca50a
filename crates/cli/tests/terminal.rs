//! A long search with a terminal for its standard error.

#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

#[test]
fn a_search_shows_its_progress_and_ctrl_c_prints_its_best_so_far() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let endless = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/faults/no-answer-100-tp.json"
    );
    let child = Command::new(env!("CARGO_BIN_EXE_leekodds"))
        .args(["best", "--json", endless])
        .env("TERM", "xterm")
        .stdout(Stdio::piped())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();

    let mut screen = File::from(terminal.master);
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("So far: ") {
        let mut bytes = [0; 256];
        let count = screen.read(&mut bytes).unwrap();
        assert!(count > 0, "the search ended with no progress shown");
        shown.extend(&bytes[..count]);
    }
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();

    let output = child.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(answer["proof"]["kind"], "interrupted");
    assert!(answer["combos"][0]["value"].as_f64().unwrap() > 0.0);
}
