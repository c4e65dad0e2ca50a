//! What a search says beside its answer: its proof, what it left out, and why it has no answer.

mod common;

use common::plenty;
use leekodds_core::Budget;
use leekodds_game::{Attribute, GameData, Scenario};
use leekodds_search::{
    Best, BuildOptions, Goal, Omission, Options, Proof, SearchError, best_build, best_combos,
    kill_table,
};
use serde_json::{Value, json};

fn fault(name: &str) -> (Scenario, Options) {
    let path = format!(
        "{}/../../tests/faults/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    let json = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    (
        Scenario::read(&json).unwrap(),
        Options::read(&json).unwrap(),
    )
}

fn best_within(name: &str, budget: Budget) -> Best {
    let (scenario, options) = fault(name);
    best_combos(&scenario, &options, budget, &mut |_| {}).unwrap()
}

fn best(name: &str) -> Best {
    best_within(name, plenty())
}

#[test]
fn a_kill_that_risks_the_caster_is_named_and_not_denied() {
    let best = best("risky-kill");
    assert!(best.by_average && !best.cannot_kill);
    assert_eq!(best.left_out, [Omission::RiskyCombos]);
    let risky = best.risky.unwrap();
    assert!(risky.combo == ["katana"] && risky.kill.unwrap().is_certain());

    let (scenario, options) = fault("risky-kill");
    let table = kill_table(&scenario, &options, plenty(), &mut |_| {}).unwrap();
    assert_eq!(table.left_out, [Omission::RiskyCombos]);
}

#[test]
fn a_buff_past_what_the_bounds_follow_still_counts() {
    let best = best("huge-buff");
    assert!(best.proven && !best.cannot_kill && best.combos[0].kill.unwrap().is_certain());
}

#[test]
fn a_combo_too_large_to_evaluate_stops_both_claims() {
    let best = best("lethal-item-too-large");
    assert_eq!(
        (best.proof, best.cannot_kill),
        (Proof::ComboTooLarge, false)
    );
}

#[test]
fn a_kill_that_is_dear_to_evaluate_is_not_denied_for_want_of_time() {
    let best = best_within("cannot-kill-but-can", Budget::millis(300));
    assert_eq!((best.proof, best.cannot_kill), (Proof::OutOfTime, false));
}

#[test]
fn a_healing_search_has_an_answer_before_it_has_a_proof() {
    let first = best_within("heal-false-error", Budget::millis(300))
        .combos
        .remove(0);
    assert!(
        first.value >= 525.0 && first.overheal.unwrap().value() <= 0.1,
        "{first:?}"
    );
}

#[test]
fn poison_that_is_already_due_kills_with_no_combo() {
    let best = best("poison-already-kills");
    assert!(best.proven && best.combos[0].combo.is_empty());
    assert!(best.combos[0].kill_next_turn.unwrap().is_certain());

    let (scenario, options) = fault("poison-already-kills");
    let table = kill_table(&scenario, &options, plenty(), &mut |_| {}).unwrap();
    let first = &table.bands[0];
    assert_eq!((first.from, first.to(), first.tp), (1, 30, 0));
    assert_eq!(table.to_csv().lines().nth(1), Some("1,1,0,"));
}

#[test]
fn a_use_that_needs_a_tp_buff_is_a_legal_combo() {
    let best = best("needs-tp-buff");
    assert!(best.cannot_kill && best.combos[0].combo == ["adrenaline", "plasma"]);
}

#[test]
fn an_item_above_the_level_is_left_out_and_named() {
    let best = best("above-level");
    assert!(
        best.combos
            .iter()
            .flat_map(|ranked| &ranked.combo)
            .all(|key| key == "pistol")
    );
    let items = vec!["rifle".to_owned()];
    assert_eq!(best.left_out, [Omission::Locked { items, level: 1 }]);
}

#[test]
fn an_unknown_effect_is_named_and_stops_both_claims() {
    let best = best("unknown-effect");
    let item = "flare".to_owned();
    assert_eq!(best.proof, Proof::NotModelled { item: item.clone() });
    assert_eq!(best.left_out, [Omission::UnknownEffect { item }]);

    let (scenario, _) = fault("unknown-effect");
    let mut options = BuildOptions::new(5);
    options.goal = Goal::Mean;
    let build = best_build(&scenario, &options, plenty(), &mut |_| {}).unwrap();
    assert_eq!(
        (&build.proof, &build.left_out),
        (&best.proof, &best.left_out)
    );
    assert!(!best.proven && !best.cannot_kill);
}

fn search(json: Value) -> Best {
    let scenario = Scenario::read(&json).unwrap();
    best_combos(
        &scenario,
        &Options::read(&json).unwrap(),
        plenty(),
        &mut |_| {},
    )
    .unwrap()
}

#[test]
fn a_legal_combo_that_the_search_leaves_out_stops_the_claim_that_none_kills() {
    let in_hand = search(
        json!({"caster": {"tp": 8, "weapon": "rifle", "items": ["shock"]}, "target": {"life": 60}}),
    );
    let items = vec!["rifle".to_owned()];
    assert_eq!(in_hand.left_out, [Omission::NotCarried { items }]);
    let long = search(json!({
        "caster": {"tp": 200, "items": ["tap"]}, "target": {"life": 100},
        "custom_items": {"tap": {"cost": 1, "effects": [{"kind": "damage", "min": 1}]}},
    }));
    assert_eq!(long.left_out, [Omission::LongCombos { steps: 64 }]);
    assert!(!in_hand.cannot_kill && !long.cannot_kill);
}

#[test]
fn an_area_that_could_be_aimed_beside_the_target_stops_the_claim_that_none_kills() {
    let hit = |amount| json!([{"kind": "damage", "min": amount}]);
    for (distance, cannot_kill) in [(1, true), (2, false), (7, false), (8, true)] {
        let best = search(json!({
            "caster": {"tp": 3, "items": ["bomb", "dart"]}, "target": {"life": 50},
            "distance": distance,
            "custom_items": {
                "bomb": {"cost": 3, "min_range": 4, "max_range": 5, "area": "diamond2", "effects": hit(100)},
                "dart": {"cost": 3, "min_range": 1, "max_range": 9, "effects": hit(1)},
            },
        }));
        let items = vec!["bomb".to_owned()];
        assert_eq!(best.left_out, [Omission::BeyondRange { items, distance }]);
        assert_eq!(best.cannot_kill, cannot_kill, "at {distance}");
    }
}

#[test]
fn a_heal_that_needs_an_attack_to_make_room_is_found() {
    let best = search(json!({
        "caster": {"tp": 9, "items": ["cure", "punishment"]}, "target": {"life": 2_000},
        "search": {"goal": "heal"},
    }));
    assert_eq!(best.combos[0].combo, ["punishment", "cure"]);
}

#[test]
fn a_search_with_too_many_orders_still_gives_a_long_combo() {
    let best = best_within("no-answer-100-tp", Budget::millis(400));
    assert!(!best.proven && best.combos[0].tp > 50, "{best:?}");
}

#[test]
fn an_interrupted_search_gives_its_best_so_far() {
    use std::sync::atomic::{AtomicBool, Ordering};
    static STOP: AtomicBool = AtomicBool::new(false);
    let (scenario, options) = fault("no-answer-100-tp");
    let mut stop_once_answered =
        |best: &Best| STOP.store(!best.combos.is_empty(), Ordering::Relaxed);
    let best = best_combos(
        &scenario,
        &options,
        plenty().until(&STOP),
        &mut stop_once_answered,
    )
    .unwrap();
    assert_eq!(best.proof, Proof::Interrupted);
    assert!(best.combos[0].kill.is_some());
}

#[test]
fn hopeless_searches_name_their_cause() {
    let error = |caster: Value, extra: Value| {
        let mut json = json!({"caster": caster, "target": {"life": 50, "damage_return": 90}});
        json.as_object_mut()
            .unwrap()
            .extend(extra.as_object().unwrap().clone());
        let scenario = Scenario::read(&json).unwrap();
        match BuildOptions::read(&json, &scenario) {
            Ok(options) => best_build(&scenario, &options, plenty(), &mut |_| {}).unwrap_err(),
            Err(_) => {
                best_combos(&scenario, &Options::default(), plenty(), &mut |_| {}).unwrap_err()
            }
        }
    };
    assert_eq!(
        error(json!({"items": ["rifle"]}), json!({})),
        SearchError::NoTp
    );
    assert_eq!(error(json!({"tp": 9}), json!({})), SearchError::NoItems);
    assert_eq!(
        error(json!({"tp": 9, "items": ["cure"]}), json!({})),
        SearchError::NothingHarms
    );
    assert_eq!(
        error(json!({"tp": 7, "items": ["rifle"]}), json!({})),
        SearchError::TooFewTp { tp: 7, cost: 8 }
    );
    assert_eq!(
        error(json!({"tp": 9, "items": ["rifle"]}), json!({"distance": 2})),
        SearchError::OutOfReach { distance: 2 }
    );
    assert_eq!(
        error(json!({"tp": 9, "life": 5, "items": ["rifle"]}), json!({})),
        SearchError::AllSuicidal
    );
    let floors = |floors: Value| {
        error(
            json!({"items": ["pistol"]}),
            json!({"build": {"level": 1, "floors": floors}}),
        )
    };
    assert_eq!(
        floors(json!({"mp": 5})),
        SearchError::FloorOutOfReach {
            attribute: Attribute::Mp,
            floor: 5
        }
    );
    let conflict = SearchError::FloorsConflict {
        attribute: Attribute::Mp,
        floor: 4,
        capital: 50,
    };
    assert_eq!(floors(json!({"life": 260, "mp": 4})), conflict);
}

#[test]
fn a_search_cut_short_is_not_called_proven() {
    let items: Vec<&str> = GameData::built_in()
        .items()
        .map(|item| item.key.as_str())
        .collect();
    let scenario = Scenario::read(
        &json!({"caster": {"tp": 14, "strength": 300, "items": items}, "target": {"life": 5_000}}),
    )
    .unwrap();
    let mut options = Options::default();
    options.goal = Goal::Mean;
    let best = best_combos(&scenario, &options, Budget::millis(25), &mut |_| {}).unwrap();
    assert!(!best.proven && !best.combos.is_empty());
}

#[test]
fn a_leekscript_table_states_what_it_assumes() {
    let scenario = Scenario::read(&json!({
        "caster": {
            "life": 800, "max_life": 1000, "strength": 300, "agility": 10, "tp": 20, "weapon": "pistol",
            "items": ["pistol", "protein", "venom", "punishment", "rock"], "on_cooldown": ["rock"],
        },
        "target": {
            "life": 1, "poison": 20,
            "effects": [{"item": "wall", "kind": "relative_shield", "amount": 9, "turns": 2, "by": "target"}],
        },
        "distance": 1,
    }))
    .unwrap();
    let code = |goal| {
        let mut options = Options::default();
        options.goal = goal;
        kill_table(&scenario, &options, plenty(), &mut |_| {})
            .unwrap()
            .to_leekscript(&scenario)
    };
    let by_next_turn = code(Goal::KillNextTurn);
    for stated in [
        "// Caster: 800 of 1000 life, 20 TP, WEAPON_PISTOL in hand, strength 300, agility 10.\n",
        "// Target: any life, poison 20, plus relative_shield 9 from CHIP_WALL.\n",
        "// Chips on cooldown: CHIP_ROCK.",
        "// Distance: 1,",
        "// A kill may come only at the start of the target's next turn",
        "// Items to use on yourself: CHIP_PROTEIN.",
        "down to under 0.01%, costs you up to 780 life\n\treturn [];",
    ] {
        assert!(by_next_turn.contains(stated), "{stated} in {by_next_turn}");
    }
    assert!(code(Goal::Kill).contains("// A kill comes during this turn."));
}

#[test]
fn exports_keep_a_custom_name_as_text() {
    let name = "=1+1\"];\nevil()";
    let item = json!({"cost": 2, "max_uses": 1, "effects": [{"kind": "damage", "min": 5}]});
    let json = json!({
        "caster": {"tp": 4, "items": [name, "shock"]}, "target": {"life": 1},
        "custom_items": {name: item},
    });
    let scenario = Scenario::read(&json).unwrap();
    let table = kill_table(&scenario, &Options::default(), plenty(), &mut |_| {}).unwrap();
    let mut only_custom = scenario.clone();
    only_custom.caster.items.pop();
    let custom = kill_table(&only_custom, &Options::default(), plenty(), &mut |_| {}).unwrap();
    assert!(
        table
            .to_leekscript(&scenario)
            .contains("if (life <= 14) return [CHIP_SHOCK, CHIP_SHOCK]; // 4 TP, certain")
    );
    assert!(
        custom
            .to_leekscript(&scenario)
            .contains("return [\"=1+1 ]; evil()\"];")
    );
    assert!(
        custom
            .to_csv()
            .starts_with("life,kill,tp,combo\n1,1,2,\"'=1+1\"\"];")
    );
}

#[test]
fn a_combo_that_is_safe_only_because_it_kills_is_found() {
    let best = best_within("guaranteed-far-off", Budget::millis(600));
    assert!(best.combos[0].value >= 1_509.0, "{:?}", best.combos[0]);
    assert!(!best.combos[0].caster_dies.unwrap().is_possible());
}

#[test]
fn real_leeks_facing_damage_return_get_the_best_value_known() {
    let cases = include_str!("../../../tests/cases/ladder.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let names = ["guaranteed-9", "kill-34", "kill-37", "mean-5"];
    let chosen =
        Vec::from_iter(cases.filter(|case| names.iter().any(|name| case["name"] == *name)));
    assert_eq!(chosen.len(), names.len());
    for case in chosen {
        let scenario = Scenario::read(&case["scenario"]).unwrap();
        let options = Options::read(&case["scenario"]).unwrap();
        let best = best_combos(&scenario, &options, Budget::millis(900), &mut |_| {}).unwrap();
        let known = case["expect"]["at_least"].as_f64().unwrap();
        assert!(
            best.combos[0].value >= known * (1.0 - 1e-6),
            "{}",
            case["name"]
        );
    }
}
