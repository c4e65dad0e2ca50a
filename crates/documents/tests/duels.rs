//! Turns, replies and effects go wherever their document goes.

use leekodds_documents::{Document, Saved, Turn, Workspace};
use leekodds_game::planning::Habit;
use leekodds_game::{Side, Step};
use leekodds_worker::jobs::View;
use serde_json::{Value, json};

fn workspace(json: Value) -> Workspace {
    Workspace::read(&json).unwrap()
}

fn duel() -> Workspace {
    let mut all = workspace(json!({
        "caster": {"magic": 200, "tp": 12, "items": ["toxin", "venom", "protein"]},
        "target": {"life": 900, "tp": 10, "items": ["pistol", "cure"]},
        "turns": [{"caster": ["toxin"], "target": ["pistol"]}, {"caster": ["venom"]}],
        "compare": [["venom"], {"turns": [{}, {"caster": ["toxin"]}]}],
        "page": {"by_turn": 1},
    }));
    all.edit(|all| all.bear(Side::Caster, "protein", true));
    all.edit(|all| all.bear(Side::Target, "venom", true));
    all
}

#[test]
fn a_duel_reads_back_from_its_link_and_its_file() {
    let all = duel();
    assert_eq!(workspace(all.to_json()), all);
    assert_eq!(
        Saved::read(&all.to_file()),
        Ok(Saved::Workspace(all.into()))
    );
}

#[test]
fn a_duel_anywhere_asks_for_the_second_version_and_a_combo_does_not() {
    let turns = json!({"turns": [{}, {}]});
    let version = |field: &str, value: Value| {
        workspace(json!({"target": {"life": 1}, field: value})).to_json()["version"].take()
    };
    assert_eq!(version("turns", turns["turns"].clone()), 2);
    assert_eq!(version("compare", json!([turns])), 2);
    assert_eq!(version("page", json!({"target_combos": [turns]})), 2);
    assert_eq!(version("page", json!({"by_turn": 3})), 2);
    assert_eq!(
        version("turns", json!([{"caster": ["rifle"]}])),
        Value::Null
    );
}

#[test]
fn a_swap_keeps_who_cast_what_and_turns_replies_into_a_plan() {
    let before = duel();
    let mut all = before.clone();
    all.edit(Workspace::swap);
    let caster_of = |side| all.profile(side).leek.effects[0].by;
    assert_eq!(Side::BOTH.map(caster_of), [Side::Target; 2]);
    assert_eq!(*all.combo(), [Step::new("pistol")]);
    assert_eq!(all.plan().turns[1].target, [Step::new("venom")]);
    assert_eq!(workspace(all.to_json()), all);

    all.edit(Workspace::swap);
    assert_eq!(all.caster, before.caster);
    assert_eq!(all.target.leek, before.target.leek);
}

#[test]
fn a_shortcut_gives_every_plan_the_same_enemy() {
    let mut all = duel();
    all.change_replies(|plan, leeks| plan.set_habit(Habit::Heals, true, leeks));
    for plan in &all.caster.plans {
        assert!(plan.turns[0].target.contains(&Step::new("cure")));
    }
}

#[test]
fn a_turn_that_is_gone_changes_nothing() {
    let mut all = duel();
    let turn = Turn {
        plan: 1,
        round: 1,
        by: Side::Caster,
    };
    all.change_steps(turn, Vec::clear);
    assert_eq!(all.steps(turn), None);
    assert_eq!(all, duel());
}

#[test]
fn a_first_poison_is_counted_until_the_user_asks_otherwise() {
    let mut all = workspace(json!({"target": {"life": 100}, "combo": ["pistol"]}));
    let turn = Turn {
        plan: 0,
        round: 0,
        by: Side::Caster,
    };
    let mut add = |item| {
        all.change_steps(turn, |steps| steps.push(Step::new(item)));
        std::mem::replace(&mut all.display.view, View::Damage)
    };
    let views = ["pistol", "toxin", "venom"].map(&mut add);
    assert_eq!(views, [View::Damage, View::AllTicks, View::Damage]);
}

#[test]
fn effects_are_handed_to_the_search_but_to_no_build_and_no_saved_leek() {
    let all = duel();
    assert_eq!(all.best_task().scenario.target.effects.len(), 1);
    let build = all.build_task().scenario;
    assert!(build.caster.effects.is_empty() && build.target.effects.is_empty());
    assert!(all.of_leek(Side::Caster).caster.leek.effects.is_empty());
}

#[test]
fn an_item_that_is_deleted_leaves_the_replies_and_the_effects() {
    let own = json!({"effects": [{"kind": "strength", "min": 5, "turns": 3}]});
    let mut all = workspace(json!({
        "target": {"life": 1}, "turns": [{}, {"target": ["own"]}], "custom_items": {"own": own},
    }));
    all.edit(|all| all.bear(Side::Target, "own", true));
    assert_eq!(all.target.leek.effects.len(), 1);
    all.edit(|all| all.data.reset_item("own"));
    let bare = json!({"target": {"life": 1}, "turns": [{}, {}]});
    assert_eq!(all, workspace(bare));
}

#[test]
fn a_combo_that_is_opened_keeps_no_turn_of_the_plan_that_it_replaces() {
    let mut all = duel();
    all.take_combo(&["venom".to_owned()], View::NextTurn);
    assert!(!all.plan().is_duel());
    assert_eq!(*all.combo(), [Step::new("venom")]);
}

#[test]
fn the_target_sees_who_cast_each_effect_from_its_own_side() {
    let seen = duel().seen_by(Side::Target);
    assert_eq!(seen.caster.effects[0].item, "venom");
    assert_eq!(seen.caster.effects[0].by, Side::Target);
}
