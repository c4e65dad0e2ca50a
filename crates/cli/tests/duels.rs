//! What the command says of duels, beyond their figures.

mod common;

use common::{ask, run};
use serde_json::{Value, json};

/// Too many outcomes: two lives, coupled by life steal.
fn brawl() -> Value {
    let leek = json!({"life": 3_000, "strength": 500, "wisdom": 400, "agility": 200});
    let turn = json!(["steroid", "rhino", "rhino", "rock"]);
    let round = json!({"caster": turn, "target": turn});
    json!({"caster": leek, "target": leek, "turns": [round, round, round]})
}

#[test]
fn an_estimate_is_labelled_and_repeats() {
    let answers = ask(&["odds"], [&brawl(), &brawl()]);
    assert_eq!(answers[0], answers[1]);
    assert_eq!(answers[0]["exact"], false);
    assert!((1e-4..=0.002).contains(&answers[0]["margin"].as_f64().unwrap()));
    assert_eq!(answers[0]["legal"], false);
    assert_eq!(
        answers[0]["warnings"][0],
        "Turn 2, step 1: Steroid is on cooldown."
    );

    let text = readable(&brawl());
    assert!(
        text.contains("% ± 0.2") && text.contains("simulated duels"),
        "{text}"
    );
}

#[test]
fn a_poison_combo_says_on_which_turn_it_kills() {
    let combo = json!({"target": {"life": 45}, "combo": ["venom"]});
    let only = &ask(&["odds", "--only", "target_dead_by"], [&combo])[0];
    assert_eq!(only["target_dead_by"], json!([0.0, 0.0, 1.0]));
    assert!(readable(&combo).contains("target dead by turn 3  100%"));
}

#[test]
fn a_skipped_step_has_its_place_and_chance() {
    let duel = json!({
        "caster": {"tp": 5}, "target": {"life": 99},
        "turns": [{"target": ["numb"]}, {"caster": ["rock"]}],
        "custom_items": {"numb": {"effects": [{"kind": "shackle_tp", "min": 0, "max": 1}]}},
    });
    let skipped = json!([{"round": 1, "by": "caster", "step": 0, "chance": 0.5}]);
    assert_eq!(ask(&["odds"], [&duel])[0]["skipped"], skipped);
}

#[test]
fn a_duel_of_no_round_is_refused() {
    let duel = json!({"target": {"life": 9}, "turns": []}).to_string();
    assert!(
        run(&["odds"], duel.as_bytes())
            .unwrap_err()
            .contains("turns: ")
    );
}

fn readable(scenario: &Value) -> String {
    run(&["odds"], scenario.to_string().as_bytes()).unwrap()
}
