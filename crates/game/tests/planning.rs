//! The edits that write a duel down add only what the game allows.

use leekodds_game::internal::{Archetype, Duel};
use leekodds_game::planning::{Habit, Plan, effects_of, passive_weapons};
use leekodds_game::{Effect, GameData, Review, Round, Scenario, Side, Span, kit};
use leekodds_input::Node;
use serde_json::{Value, json};
use strum::VariantArray;

fn read(json: Value) -> (Plan, Scenario) {
    let mut leeks = Scenario::read(&json).unwrap();
    (Plan::take_from(&mut leeks), leeks)
}

/// Each turn's keys, with a space between them.
fn written(plan: &Plan, side: Side) -> Vec<String> {
    let keys = |turn: &Round| Vec::from_iter(turn.steps(side).iter().map(|it| &*it.item)).join(" ");
    plan.turns.iter().map(keys).collect()
}

fn is_legal(plan: &Plan, leeks: &Scenario) -> bool {
    Review::new(&plan.as_duel(leeks)).unwrap().is_legal()
}

fn idle_turns(count: usize, target: Value) -> (Plan, Scenario) {
    read(json!({"target": target, "turns": vec![json!({}); count]}))
}

#[test]
fn a_repeated_turn_waits_for_its_cooldowns() {
    let (mut plan, leeks) = read(json!({
        "caster": {"tp": 10}, "target": {"life": 900}, "combo": ["protein", "pistol", "pistol"],
    }));
    let left_out = [(); 3].map(|()| plan.add_turn(plan.turns[0].clone(), &leeks).len());
    assert_eq!(left_out, [1, 1, 0]);
    let (with, without) = ("protein pistol pistol", "pistol pistol");
    assert_eq!(written(&plan, Side::Caster), [with, without, without, with]);
}

#[test]
fn a_repeated_turn_loses_what_its_tp_buff_paid_for() {
    let (mut plan, leeks) = read(json!({
        "caster": {"tp": 12, "weapon": "rifle"}, "target": {"life": 900},
        "combo": ["adrenaline", "rifle", "rifle", "shock"],
    }));
    plan.add_turn(plan.turns[0].clone(), &leeks);
    assert_eq!(written(&plan, Side::Caster)[1], "rifle shock");
}

#[test]
fn a_repeated_turn_loses_a_step_that_a_shackle_may_leave_unpaid() {
    let slow = json!({"effects": [{"kind": "shackle_tp", "min": 1, "max": 2, "turns": 1}]});
    let (mut plan, leeks) = read(json!({
        "caster": {"tp": 7, "weapon": "pistol"}, "target": {"life": 900},
        "turns": [{"caster": ["pistol", "pistol"], "target": ["slow"]}],
        "custom_items": {"slow": slow},
    }));
    plan.add_turn(plan.turns[0].clone(), &leeks);
    assert_eq!(written(&plan, Side::Caster), ["pistol pistol", "pistol"]);
}

#[test]
fn no_turn_is_added_past_the_end_of_a_fight() {
    let (mut plan, leeks) = idle_turns(Scenario::MAX_ROUNDS, json!({"life": 1}));
    plan.add_turn(Round::default(), &leeks);
    assert_eq!(plan.turns.len(), Scenario::MAX_ROUNDS);
}

#[test]
fn a_healer_uses_its_best_heal_that_is_ready_and_saves_regeneration() {
    let items = ["regeneration", "antidote", "cure", "vaccine"];
    let (mut plan, leeks) = idle_turns(5, json!({"life": 900, "items": items}));
    plan.set_habit(Habit::Heals, true, &leeks);
    let expected = ["vaccine", "cure", "", "cure", "vaccine"];
    assert_eq!(written(&plan, Side::Target), expected);
}

#[test]
fn a_shield_that_is_still_up_is_not_cast_again_before_its_cooldown() {
    // Wall lasts two turns and is back after three, so this one was cast two rounds ago.
    let wall =
        json!({"item": "wall", "kind": "relative_shield", "amount": 9, "turns": 1, "by": "target"});
    let target = json!({"life": 900, "items": ["wall"], "effects": [wall]});
    let (mut plan, leeks) = idle_turns(5, target);
    plan.set_habit(Habit::Shields, true, &leeks);
    assert_eq!(written(&plan, Side::Target), ["", "wall", "", "", "wall"]);
}

#[test]
fn a_target_without_chips_gets_those_of_its_level() {
    let (_, leeks) = idle_turns(1, json!({"life": 900, "level": 20}));
    let keys = |habit: Habit| Vec::from_iter(habit.chips(&leeks).iter().map(|it| &*it.key));
    assert_eq!(keys(Habit::Shields), ["helmet", "wall"]);
    assert_eq!(keys(Habit::Heals).len(), 1);
}

#[test]
fn habits_share_the_tp_make_way_for_an_antidote_and_go_on_into_new_turns() {
    let target = json!({"life": 900, "tp": 9, "items": ["remission", "wall", "antidote"]});
    let (mut plan, leeks) = idle_turns(3, target);
    for &habit in Habit::VARIANTS {
        plan.set_habit(habit, true, &leeks);
    }
    plan.set_antidote_round(Some(0), &leeks);
    for _ in 0..2 {
        plan.add_turn(Round::default(), &leeks);
    }
    let (heal, both) = ("remission", "remission wall");
    let expected = ["antidote remission", both, heal, heal, both];
    assert_eq!(written(&plan, Side::Target), expected);
    assert_eq!(plan.habits(&leeks), Habit::VARIANTS);
    assert_eq!(plan.antidote_round(&leeks), Some(0));
    assert!(is_legal(&plan, &leeks));

    plan.turns[2].target.clear();
    assert_eq!(plan.habits(&leeks), [Habit::Shields]);
}

#[test]
fn poison_is_uncured_from_its_first_round_until_the_target_has_an_antidote() {
    let turns = json!([{"caster": ["wizardry"]}, {"caster": ["pistol", "venom"]}]);
    let (mut plan, leeks) = read(json!({"target": {"life": 900}, "turns": turns}));
    assert_eq!(plan.uncured_poison_round(&leeks), Some(1));
    assert!(!plan.overlooks_antidote(&leeks), "the target carries none");
    plan.set_antidote_round(Some(1), &leeks);
    assert_eq!(plan.uncured_poison_round(&leeks), None);
}

#[test]
fn a_plan_is_played_on_just_until_the_kill() {
    // Two shots are 30 to 40, so 100 life take three turns at best and four at worst.
    let (plan, leeks) = read(json!({"target": {"life": 100}, "combo": ["pistol", "pistol"]}));
    let longer = plan.played_on(&leeks).unwrap();
    assert_eq!(written(&longer, Side::Caster), ["pistol pistol"; 4]);
}

#[test]
fn a_plan_that_never_kills_is_not_played_on() {
    let target = json!({"life": 100, "absolute_shield": 50});
    let (plan, leeks) = read(json!({"target": target, "combo": ["pistol"]}));
    assert_eq!(plan.played_on(&leeks), None);
}

#[test]
fn every_kind_of_leek_plays_on_legally_with_no_idle_turn() {
    let data = GameData::built_in();
    for &kind in Archetype::VARIANTS {
        let mut leeks = Scenario::default();
        leeks.caster = kind.specimen(250, data).leek;
        leeks.target = Archetype::Strength.specimen(250, data).leek;
        let opening = Plan::from(kit::first_combo(&leeks.caster, &leeks.target, data));
        let plan = opening.played_on(&leeks).unwrap();
        assert!(is_legal(&plan, &leeks), "{kind:?}");
        assert!(plan.turns.iter().all(|turn| !turn.caster.is_empty()));
        let course = Duel::new(&plan.as_duel(&leeks)).unwrap().solve();
        let dead = course.dead_by[Side::Target].last().unwrap();
        assert!(dead.chance.value() > 0.99, "{kind:?}");
    }
}

#[test]
fn an_effect_is_valued_from_the_stats_of_the_leek_that_cast_it() {
    let (_, leeks) = read(json!({
        "caster": {"magic": 100}, "target": {"life": 900, "magic": 300},
    }));
    let value = |key, bearer| {
        let valued = effects_of(leeks.data.item(key).unwrap(), bearer, &leeks).remove(0);
        let ongoing = valued.ongoing;
        (ongoing.effect, ongoing.amount, ongoing.turns, ongoing.by)
    };
    // Toxin is 25 to 35 and Steroid 150 to 170, both for three turns.
    let on_target = (Effect::Poison, 60, 2, Side::Caster);
    let on_caster = (Effect::Poison, 120, 3, Side::Target);
    let own_buff = (Effect::Strength, 160, 2, Side::Caster);
    assert_eq!(value("toxin", Side::Target), on_target);
    assert_eq!(value("toxin", Side::Caster), on_caster);
    assert_eq!(value("steroid", Side::Caster), own_buff);

    let effects = |key| effects_of(leeks.data.item(key).unwrap(), Side::Target, &leeks);
    assert_eq!(effects("toxin")[0].range, Span { min: 50, max: 91 });
    assert_eq!(effects("pistol"), []);
}

#[test]
fn only_a_passive_that_a_duel_can_set_off_is_named() {
    let items = ["rhino", "enhanced_lightninger", "unstable_destroyer"];
    let target = json!({"life": 1, "items": items, "weapon": "revoked_m_laser"});
    let (_, leeks) = read(json!({"target": target}));
    let weapons = passive_weapons(&leeks.target, &leeks.data);
    let keys = Vec::from_iter(weapons.iter().map(|item| &*item.key));
    assert_eq!(keys, ["unstable_destroyer", "revoked_m_laser"]);
}

#[test]
fn every_effect_that_is_offered_reads_back() {
    let (_, bare) = read(json!({"target": {"life": 900}}));
    for item in bare.data.items() {
        let mut leeks = bare.clone();
        for side in Side::BOTH {
            let effects = effects_of(item, side, &bare).into_iter();
            leeks.leek_mut(side).effects = effects.map(|it| it.ongoing).collect();
        }
        assert_eq!(Scenario::read(&leeks.to_json()), Ok(leeks));
    }
}

#[test]
fn compared_plans_are_combos_or_turns() {
    let duel = json!({"turns": [{"caster": ["pistol"]}, {"target": ["cure"]}]});
    let read = |compare: Value| {
        let json = json!({"compare": compare});
        Plan::read_compared(Node::root(&json), GameData::built_in())
    };
    let plans = read(json!([["spark"], duel])).unwrap();
    assert_eq!(
        Value::from_iter(plans.iter().map(Plan::to_json)),
        json!([["spark"], duel])
    );
    let fault = read(json!([{"turns": [{"caster": ["nothing"]}]}])).unwrap_err();
    assert_eq!(fault.place, "compare[0].turns[0].caster[0]");
}
