//! What the Plan, Items and Build pages ask, and what they keep.

use leekodds_documents::{Document, Workspace};
use leekodds_search::Goal;
use serde_json::{Value, json};

fn workspace(field: &str, value: Value) -> Workspace {
    let caster = json!({"tp": 10, "items": ["venom", "pistol"]});
    Workspace::read(&json!({"caster": caster, "target": {"life": 90}, field: value})).unwrap()
}

#[test]
fn every_setting_reads_back_and_asks_for_the_second_version() {
    let settings = [
        ("page", json!({"one_turn": true})),
        ("page", json!({"plan_turns": 4})),
        ("page", json!({"conduct": "shields"})),
        ("page", json!({"spends_life": true})),
        ("page", json!({"shelf": "all"})),
        ("page", json!({"order": "level"})),
        ("search", json!({"max_life_cost": 0})),
        ("search", json!({"keep_tp": 3})),
        ("search", json!({"mp": 0})),
        ("build", json!({"extra_capital": 7, "level": 9})),
        ("build", json!({"turns": 2, "level": 9})),
    ];
    for (field, value) in settings {
        let all = workspace(field, value.clone());
        let written = all.to_json();
        let (name, setting) = value.as_object().unwrap().iter().next().unwrap();
        assert_eq!(written[field][name], *setting);
        assert_eq!(written["version"], 2, "{value}");
        assert_eq!(Workspace::read(&written), Ok(all));
    }
}

#[test]
fn a_stated_goal_is_kept_and_otherwise_plans_are_asked_for() {
    let goal = |field, value| workspace(field, value).combo_goal();
    assert_eq!(goal("search", json!({})), None);
    assert_eq!(goal("search", json!({"goal": "heal"})), Some(Goal::Heal));
    assert_eq!(goal("page", json!({"one_turn": true})), Some(Goal::Kill));
}

#[test]
fn the_kill_table_counts_poison_as_the_ranking_beside_it_does() {
    let goal = |page| workspace("page", page).table_task().0.options.goal;
    assert_eq!(goal(json!({})), Goal::KillNextTurn);
    assert_eq!(goal(json!({"one_turn": true})), Goal::Kill);
}
