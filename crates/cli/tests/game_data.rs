//! What the command says of its game data, and of components whose level is in doubt.

mod common;

use common::{ask, run};
use serde_json::{Value, json};

const NEW_COMPONENT: [&str; 3] = ["build", "--data", "faults/new-component.data.json"];

fn build(level: u32, components: Value) -> Value {
    json!({
        "caster": {"items": ["pistol"]}, "target": {"life": 100},
        "build": {"level": level, "goal": "mean", "components": components},
    })
}

#[test]
fn the_built_in_data_is_called_second_hand() {
    let answer = run(&["data", "samples/two-tables.json"], b"").unwrap();
    assert!(answer.contains("It is second-hand"), "{answer}");
    assert!(
        answer.contains("2 of the 2 entries read differ"),
        "{answer}"
    );
}

#[test]
fn a_catalogue_states_the_source_that_it_is_given() {
    let header = |flags: &[&str]| {
        let arguments = ["data", "--catalogue", "2027-01-05", "samples/weapons.json"];
        let text = run(&[&arguments, flags].concat(), b"").unwrap();
        let json: Value = serde_json::from_str(&text).unwrap();
        json!([json["source"], json["date"], json["second_hand"]])
    };
    assert_eq!(
        header(&["--source", "leekwars.com"]),
        json!(["leekwars.com", "2027-01-05", false])
    );
    assert_eq!(
        header(&["--source", "a forum", "--second-hand"]),
        json!(["a forum", "2027-01-05", true])
    );
}

#[test]
fn a_component_of_unknown_level_is_left_out_of_all_and_named() {
    let scenario = serde_json::from_str(include_str!("../../../tests/faults/new-component.json"));
    let scenario: Value = scenario.unwrap();
    let answer = &ask(&NEW_COMPONENT, [&scenario])[0];
    assert_eq!(answer["value"], ask(&["build"], [&scenario])[0]["value"]);
    assert_eq!(answer["left_out"][0]["kind"], "unknown_level");
    assert!(
        answer["warnings"][0]
            .as_str()
            .unwrap()
            .contains("level is unknown: turbine")
    );
}

#[test]
fn it_is_worn_by_a_leek_that_lists_it() {
    let answer = &ask(&NEW_COMPONENT, [&build(3, json!(["turbine"]))])[0];
    assert_eq!(answer["components"], json!(["turbine"]));
    assert_eq!(answer["doubtful_levels"], json!(["turbine"]));
    assert_eq!(answer["left_out"], json!([]));
}

#[test]
fn an_estimated_level_is_marked_wherever_it_counts() {
    let [below, within, at_the_top] = [172, 173, 189].map(|level| build(level, json!(["cocoa"])));
    let answers = ask(&["build"], [&below, &within, &at_the_top]);
    assert_eq!(answers[0]["left_out"], json!([]));
    assert_eq!(answers[1]["components"], json!([]));
    assert_eq!(answers[1]["left_out"][0]["kind"], "estimated_level");
    assert_eq!(answers[1]["left_out"][0]["components"], json!(["cocoa"]));
    assert_eq!(answers[2]["doubtful_levels"], json!(["cocoa"]));
    let text = run(&["build"], at_the_top.to_string().as_bytes()).unwrap();
    assert!(
        text.contains("cocoa: level 189, estimated (173–189)"),
        "{text}"
    );
}
