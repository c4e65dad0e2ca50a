//! Running the command, in the repository's `tests` folder.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// All that a run left.
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn run_fully(arguments: &[&str], input: &[u8]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leekodds"));
    let mut child = command
        .args(arguments)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is given a link or refuses its flags never reads this.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        status: output.status.code(),
        stdout,
        stderr,
    }
}

/// Standard output if it succeeds, and standard error if it exits with 2.
pub(crate) fn run(arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let Ran {
        status,
        stdout,
        stderr,
    } = run_fully(arguments, input);
    match status {
        Some(0) => Ok(stdout),
        Some(2) => Err(stderr),
        other => panic!("exit {other:?}: {stderr}"),
    }
}

/// The JSON answers to some documents.
pub(crate) fn ask<'a>(
    arguments: &[&str],
    documents: impl IntoIterator<Item = &'a Value>,
) -> Vec<Value> {
    let input: String = documents
        .into_iter()
        .map(|document| format!("{document}\n"))
        .collect();
    let output = run(&[arguments, &["--json"]].concat(), input.as_bytes()).unwrap();
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
