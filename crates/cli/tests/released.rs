//! Every released command and flag still gives the JSON that it gave. Fields may be added.

mod agreement;
mod common;

use agreement::assert_agrees;
use common::{ask, run_fully};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    arguments: Vec<String>,
    input: Option<Value>,
    #[serde(default)]
    output: Value,
    /// JSON pointers to fields that must stay, although their values may change.
    #[serde(default)]
    has: Vec<String>,
    /// Whether the input is valid but has no answer, so that the exit status is 2.
    #[serde(default)]
    unanswered: bool,
    /// For a command that prints a file, in place of `output`: some of that file's text.
    #[serde(default)]
    prints: Vec<String>,
}

/// The lines of JSON that come with an exit status of 2.
fn ask_in_vain(arguments: &[&str], input: Option<&Value>) -> Vec<Value> {
    let input = input.map(Value::to_string).unwrap_or_default();
    let ran = run_fully(&[arguments, &["--json"]].concat(), input.as_bytes());
    assert_eq!(ran.status, Some(2), "{arguments:?}");
    ran.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_released_commands_keep_their_json() {
    let runs = include_str!("../../../tests/released/commands.jsonl");
    assert!(!runs.is_empty());
    for (line, run) in (1..).zip(runs.lines()) {
        let mut run: Run = serde_json::from_str(run).unwrap();
        // Release 580604c left passives out, and said so.
        if let Some(warnings) = run.output.get_mut("warnings").and_then(Value::as_array_mut) {
            warnings.retain(|warning| !warning.to_string().contains("passive"));
        }
        let arguments: Vec<&str> = run.arguments.iter().map(String::as_str).collect();
        if !run.prints.is_empty() {
            let file = common::run(&arguments, b"").unwrap();
            for text in &run.prints {
                assert!(file.contains(text.as_str()), "line {line}: {text}");
            }
            continue;
        }
        let answers = if run.unanswered {
            ask_in_vain(&arguments, run.input.as_ref())
        } else {
            ask(&arguments, &run.input)
        };
        assert_eq!(answers.len(), 1, "line {line}");
        assert_agrees(&answers[0], &run.output, 1e-9, &format!("line {line}"));
        for field in &run.has {
            assert!(answers[0].pointer(field).is_some(), "line {line}: {field}");
        }
    }
}
