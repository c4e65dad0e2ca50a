//! Every command and flag of release 580604c still gives that release's JSON. Fields may be added.

mod agreement;
mod common;

use agreement::assert_agrees;
use common::ask;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Run {
    arguments: Vec<String>,
    input: Option<Value>,
    output: Value,
}

#[test]
fn the_released_commands_keep_their_json() {
    let runs = include_str!("../../../tests/released/commands.jsonl");
    assert!(!runs.is_empty());
    for (line, run) in (1..).zip(runs.lines()) {
        let mut run: Run = serde_json::from_str(run).unwrap();
        // That release left passives out, and said so.
        if let Some(warnings) = run.output.get_mut("warnings").and_then(Value::as_array_mut) {
            warnings.retain(|warning| !warning.to_string().contains("passive"));
        }
        let arguments: Vec<&str> = run.arguments.iter().map(String::as_str).collect();
        let answers = ask(&arguments, &run.input);
        assert_eq!(answers.len(), 1, "line {line}");
        assert_agrees(&answers[0], &run.output, 1e-9, &format!("line {line}"));
    }
}
