//! The command against the right answers in `tests/cases`, to nine decimals.

mod agreement;
mod common;
mod measured;

use agreement::assert_agrees;
use common::ask;
use serde_json::{Value, json};

fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!(
        "{}/../../tests/cases/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let cases: Vec<Value> = text
        .lines()
        .map(|line| measured::with_its_data(serde_json::from_str(line).unwrap()))
        .collect();
    assert!(!cases.is_empty());
    cases
}

/// All the cases of a file go through one run, as JSON Lines.
fn check(
    file: &str,
    arguments: &[&str],
    tolerance: f64,
    expected: impl Fn(&Value) -> Value,
) -> Vec<Value> {
    let cases = cases(file);
    let answers = ask(arguments, cases.iter().map(|case| &case["scenario"]));
    assert_eq!(answers.len(), cases.len());
    for (answer, case) in answers.iter().zip(&cases) {
        assert_agrees(
            answer,
            &expected(&case["expect"]),
            tolerance,
            case["name"].as_str().unwrap(),
        );
    }
    answers
}

#[test]
fn odds_equal_the_official_engines() {
    for file in [
        "engine",
        "heavy",
        "criticals",
        "passives",
        "midfight",
        "states",
    ] {
        check(file, &["odds"], 1e-9, Value::clone);
        check(
            file,
            &["odds", "--only", "kill"],
            1e-9,
            |expected| json!({"kill": expected["kill"]}),
        );
    }
}

#[test]
fn duels_equal_the_official_engines() {
    check("turns", &["odds"], 1e-9, |expected| {
        let mut expected = expected.clone();
        expected["exact"] = true.into();
        expected["legal"] = true.into();
        expected["margin"] = 0.into();
        expected
    });
}

#[test]
fn plans_are_legal_where_the_official_engine_plays_them() {
    check("legality", &["odds"], 0.0, Value::clone);
}

/// Within 4.5 deviations of the engine's sample and of the command's own.
#[test]
fn long_duels_agree_with_the_official_engines_samples() {
    let answers = check("long", &["odds"], 0.0, |_| json!({"legal": true}));
    for (answer, case) in answers.iter().zip(cases("long")) {
        let name = case["name"].as_str().unwrap();
        let margin = answer["margin"].as_f64().unwrap();
        assert!(margin <= 0.002, "{name}");
        assert_eq!(answer["exact"], margin == 0.0, "{name}");
        assert!(margin == 0.0 || case["group"] != "one-sided", "{name}");
        let samples = case["samples"].as_f64().unwrap();
        for (field, chances) in case["expect"].as_object().unwrap() {
            let chances_of = chances.as_array().unwrap().iter().filter_map(Value::as_f64);
            let variance = chances_of.map(|p| p * (1.0 - p)).fold(0.0, f64::max) + 1.0 / samples;
            let deviation = (variance / samples).sqrt().hypot(margin / 2.576);
            assert_agrees(&answer[field], chances, 4.5 * deviation, name);
        }
    }
}

#[test]
fn densities_equal_exact_arithmetic() {
    for case in cases("density") {
        let at = case["at"]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(",");
        assert_agrees(
            &ask(&["density", "--at", &at], [&case["scenario"]])[0],
            &case["expect"],
            1e-9,
            case["name"].as_str().unwrap(),
        );
    }
}

#[test]
fn best_combos_equal_brute_force() {
    let first_only = |answer: &Value| answer["combos"][0].clone();
    let lethal = check("best", &["best"], 1e-9, |_| json!({"proven": true}));
    let strong = check(
        "best",
        &["best", "--goal", "mean"],
        1e-9,
        |_| json!({"proven": true}),
    );
    for ((mut case, lethal), strong) in cases("best").into_iter().zip(lethal).zip(strong) {
        case["scenario"]["combo"] = first_only(&lethal)["combo"].clone();
        let (kill, name) = (&case["expect"]["kill"], case["name"].as_str().unwrap());
        assert_agrees(&first_only(&lethal)["kill"], kill, 1e-9, name);
        assert_agrees(
            &ask(&["odds"], [&case["scenario"]])[0],
            &json!({"kill": kill, "legal": true}),
            1e-9,
            name,
        );
        assert_agrees(
            &first_only(&strong)["mean"],
            &case["expect"]["best_mean"],
            1e-9,
            name,
        );
        let costs_odds =
            kill.as_f64().unwrap() - case["expect"]["kill_of_best_mean"].as_f64().unwrap() > 1e-9;
        assert_eq!(!lethal["highest_average"].is_null(), costs_odds, "{name}");
    }
}

#[test]
fn builds_equal_brute_force() {
    check(
        "build",
        &["build"],
        1e-9,
        |expected| json!({"value": expected["value"], "proven": true}),
    );
}

#[test]
fn luck_equals_fifty_digit_arithmetic() {
    check("luck", &["luck"], 1e-9, Value::clone);
}

/// These answers are given to six decimals.
#[test]
fn decks_equal_the_integer_programs() {
    check(
        "paragon",
        &["paragon"],
        1e-7,
        |expected| json!({"dps": expected["dps"], "two_stage": expected["two_stage"]}),
    );
}
