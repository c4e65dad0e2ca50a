//! Several inputs in one run, inputs with no answer, and flags that change nothing.

mod common;

use common::{Ran, ask, run_fully};
use serde_json::{Value, json};

fn lines(ran: &Ran) -> Vec<Value> {
    ran.stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn an_input_with_no_answer_gets_its_line_and_the_run_goes_on() {
    let ran = run_fully(&["best", "--json", "faults/batch.jsonl"], b"");
    let answers = lines(&ran);
    assert_eq!((ran.status, answers.len()), (Some(2), 3));
    assert_eq!(answers[0], answers[2]);
    assert_eq!(answers[1]["combos"], json!([]));
    let reason = answers[1]["reason"].as_str().unwrap();
    assert!(reason.contains("deals damage") && ran.stderr.contains(&format!("line 2: {reason}")));
}

#[test]
fn every_command_that_can_lack_an_answer_goes_on() {
    let harmless = json!({"caster": {"tp": 9, "items": ["cure"]}, "target": {"life": 9}, "build": {"level": 50}});
    for (arguments, input) in [
        (&["best", "--table", "bands"][..], &harmless),
        (&["build"], &harmless),
        (&["paragon"], &json!({"hero": "grim", "lifesteal": 99})),
    ] {
        let ran = run_fully(
            &[arguments, &["--json"]].concat(),
            format!("{input}\n{input}").as_bytes(),
        );
        let with_reason = lines(&ran)
            .into_iter()
            .filter(|line| line["reason"].is_string());
        assert_eq!(
            (ran.status, with_reason.count()),
            (Some(2), 2),
            "{arguments:?}"
        );
    }
}

#[test]
fn answers_keep_their_order_whatever_their_size() {
    // Every tenth answer takes far longer than its neighbours, and is far longer.
    let scenario = |index: i64| {
        let strength = if index % 10 == 0 { 10_000 } else { 0 };
        json!({"caster": {"strength": strength, "power": 5_000, "life": index}, "target": {"life": 1_000_000}, "combo": ["pebble"]})
    };
    let scenarios: Vec<Value> = (1..=25).map(scenario).collect();
    let lives = ask(&["odds", "--only", "damage,caster_life"], &scenarios);
    assert!(
        lives
            .iter()
            .map(|answer| answer["caster_life"]["min"].as_i64().unwrap())
            .eq(1..=25)
    );
}

#[test]
fn an_unclosed_line_stops_the_run_at_that_line() {
    let good = json!({"target": {"life": 9}, "combo": ["spark"]}).to_string();
    let input = format!("{good}\n{}\n{good}\n", &good[..good.len() - 1]);
    let ran = run_fully(&["odds", "--json"], input.as_bytes());
    assert_eq!((ran.status, lines(&ran).len()), (Some(2), 1));
    assert!(ran.stderr.contains("cut short at line 2"), "{}", ran.stderr);
}

#[test]
fn a_flag_that_changes_nothing_says_so_once() {
    let input = json!({"caster": {"tp": 3, "items": ["shock"]}, "target": {"life": 9}});
    let warned = |arguments: &[&str]| {
        let ran = run_fully(
            &[&["best"], arguments].concat(),
            format!("{input}\n{input}").as_bytes(),
        );
        assert_eq!(ran.status, Some(0));
        ran.stderr
    };
    for (arguments, flag) in [
        (&["--json", "--table", "csv"][..], "--json"),
        (&["--goal", "heal", "--table", "bands"], "--goal heal"),
        (&["--confidence", "0.5"], "--confidence"),
        (&["--max-overheal", "0.5"], "--max-overheal"),
        (&["--turns", "1", "--allow-death"], "--allow-death"),
        (
            &["--turns", "1", "--goal", "heal", "--max-overheal", "0.5"],
            "--max-overheal",
        ),
    ] {
        assert_eq!(
            warned(arguments)
                .matches(&format!("{flag} has no effect"))
                .count(),
            1
        );
    }
    assert_eq!(
        warned(&["--json", "--goal", "guaranteed", "--confidence", "0.5"]),
        ""
    );
}

#[test]
fn a_search_names_what_it_left_out() {
    let warnings = |name: &str| {
        let ran = run_fully(&["best", "--json", &format!("faults/{name}.json")], b"");
        lines(&ran)[0]["warnings"].to_string()
    };
    assert!(warnings("risky-kill").contains("One of them, Katana, kills: 100%"));
    assert!(warnings("unknown-effect").contains("flare has an unknown effect"));
    assert!(warnings("above-level").contains("above level 1: Rifle"));
}

#[test]
fn a_name_that_looks_like_a_sheets_row_stays_a_name() {
    let refusal = common::run(&["odds", "faults/wrong-place.json"], b"").unwrap_err();
    assert!(refusal.contains("custom_items.R2D2.cost: "), "{refusal}");
}
