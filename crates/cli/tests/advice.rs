//! Plans, limits and items, as the command gives them.

mod common;

use common::{ask, run};
use serde_json::{Value, json};

fn poisoner() -> Value {
    json!({
        "caster": {"magic": 100, "tp": 9, "items": ["venom", "toxin", "pistol"]},
        "target": {"life": 345},
        "turns": [{"target": ["bandage"]}],
    })
}

#[test]
fn a_plan_has_the_odds_that_its_own_duel_has() {
    let best = &ask(&["best", "--turns", "2"], [&poisoner()])[0];
    assert_eq!(best["proven"], true);
    let plan = &best["plans"][0];
    assert_eq!(plan["turns"][0]["target"], json!(["bandage"]));
    let mut duel = poisoner();
    duel["turns"] = plan["turns"].clone();
    let odds = &ask(&["odds"], [&duel])[0];
    assert_eq!(odds["legal"], true);
    let [found, truth] = [plan, odds].map(|it| it["target_dead_by"][1].as_f64().unwrap());
    assert!((found - truth).abs() < 1e-9, "{found} {truth}");

    let text = run(&["best", "--turns", "3"], poisoner().to_string().as_bytes()).unwrap();
    assert!(text.contains("Dead by turn 3: 100%"), "{text}");
    assert!(text.contains("fixed in advance"), "{text}");
}

#[test]
fn a_limit_changes_the_combo() {
    let scenario = json!({
        "caster": {"life": 1_000, "tp": 10, "items": ["punishment", "pistol"]},
        "target": {"life": 999},
    });
    let first = |flags: &[&str]| {
        let arguments = [&["best", "--goal", "mean"], flags].concat();
        ask(&arguments, [&scenario])[0]["combos"][0].take()
    };
    assert!(first(&[])["life_cost"].as_i64() > Some(0));
    let harmless = first(&["--max-life-cost", "0"]);
    assert_eq!(harmless["combo"], json!(["pistol", "pistol", "pistol"]));
    assert_eq!(harmless["life_cost"], 0);
    assert_eq!(first(&["--keep-tp", "6"])["combo"], json!(["pistol"]));
}

#[test]
fn an_items_figures_follow_from_its_lines() {
    let scenario = json!({
        "caster": {"strength": 100, "tp": 10, "level": 1, "items": ["pistol"]},
        "target": {"life": 9, "absolute_shield": 5},
    });
    let carried = &ask(&["items", "--only", "carried"], [&scenario])[0]["items"];
    let [pistol] = &carried.as_array().unwrap()[..] else {
        panic!("{carried}")
    };
    // A shot is 30 to 40, less 5.
    for (field, expected) in [("mean", 30.0), ("per_tp", 10.0), ("per_turn", 90.0)] {
        assert!((pistol[field].as_f64().unwrap() - expected).abs() < 1e-9);
    }
    let all = &ask(&["items"], [&scenario])[0]["items"];
    let rifle = all
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["item"] == "rifle");
    assert_eq!(rifle.unwrap()["unlocked"], false);
}
