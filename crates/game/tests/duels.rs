//! Duels whose answers can be worked out by hand, where the official engine's cases have none.

use leekodds_core::Budget;
use leekodds_game::internal::{Course, Duel, Place};
use leekodds_game::{Effort, Figure, Horizon, Odds, Review, Scenario, Side, Topic};
use serde_json::{Value, json};

/// Items with round numbers.
fn scenario(mut json: Value) -> Scenario {
    json["custom_items"] = json!({
        "jab": {"cost": 5, "effects": [{"kind": "damage", "min": 100}]},
        "tap": {"cost": 1, "effects": [{"kind": "damage", "min": 1}]},
        "gun": {"weapon": true, "cost": 4, "effects": [{"kind": "damage", "min": 100}]},
        "sting": {"effects": [{"kind": "poison", "min": 100, "turns": 3, "stacks": true}]},
        "numb": {"effects": [{"kind": "shackle_tp", "min": 0, "max": 1}]},
    });
    Scenario::read(&json).unwrap()
}

fn course(scenario: &Scenario) -> Course {
    let course = Duel::new(scenario).unwrap().solve();
    assert!(course.is_exact());
    course
}

/// A life that no draw moves, after each round.
fn lives(scenario: &Scenario, side: Side) -> Vec<i64> {
    let bands = &course(scenario).bands[side];
    assert!(bands.iter().all(|band| band.min == band.max));
    bands.iter().map(|band| band.min).collect()
}

fn topics(scenario: &Scenario) -> Vec<Topic> {
    let remarks = Review::new(scenario).unwrap().remarks;
    remarks.iter().map(|remark| remark.topic).collect()
}

#[test]
fn a_step_is_skipped_where_a_shackle_leaves_it_unpaid() {
    let duel = scenario(json!({
        "caster": {"tp": 10}, "target": {"life": 1_000},
        "turns": [{"target": ["numb"]}, {"caster": ["jab", "jab", "tap"]}],
    }));
    let course = course(&duel);
    // The shackle rounds to 0 or 1. With 9 TP the second jab goes, which pays for the tap.
    let life = course.lives[Side::Target].as_ref().unwrap();
    assert_eq!(Vec::from_iter(life.iter()), [(800, 0.5), (899, 0.5)]);
    let skips = course
        .skipped
        .iter()
        .map(|it| (it.place, it.chance.value()));
    let place = |step| Place {
        round: 1,
        by: Side::Caster,
        step,
    };
    assert_eq!(Vec::from_iter(skips), [(place(1), 0.5), (place(2), 0.5)]);
    let doubt = |spent| Topic::MayLackTp {
        spent,
        least: 9,
        most: 10,
    };
    assert_eq!(topics(&duel), [doubt(10), doubt(11)]);
    assert!(!Review::new(&duel).unwrap().counts_a_refused_step());
}

#[test]
fn a_skipped_change_of_weapon_is_paid_for_on_the_next_turn() {
    let duel = scenario(json!({
        "caster": {"tp": 5}, "target": {"life": 1_000},
        "turns": [{"target": ["numb"]}, {"caster": ["gun"]}, {"caster": ["tap", "gun"]}],
    }));
    let life = course(&duel).lives[Side::Target].clone().unwrap();
    assert_eq!(Vec::from_iter(life.iter()), [(799, 0.5), (999, 0.5)]);
}

#[test]
fn a_step_that_can_never_be_paid_for_is_played_with_a_warning() {
    let duel = scenario(json!({
        "caster": {"tp": 4}, "target": {"life": 1_000}, "turns": [{"caster": ["jab"]}],
    }));
    assert_eq!(lives(&duel, Side::Target), [900]);
    let review = Review::new(&duel).unwrap();
    assert!(!review.is_legal() && review.counts_a_refused_step());
}

#[test]
fn the_glowing_saber_stops_weapons_for_a_turn_and_empties_the_hand() {
    let duel = scenario(json!({
        "target": {"life": 5_000, "tp": 9, "weapon": "gun"},
        "turns": [{"caster": ["glowing_saber"], "target": ["gun", "jab"]}, {"target": ["gun"]}],
    }));
    assert_eq!(lives(&duel, Side::Caster), [900, 800]);
    assert!(course(&duel).skipped[0].chance.chance.is_certain());
    assert_eq!(topics(&duel), [Topic::Disarmed]);
    let turns = Review::new(&duel).unwrap().turns;
    assert_eq!([0, 1].map(|round| turns[round][Side::Target].cost), [5, 5]);
}

#[test]
fn superinfection_takes_a_quarter_of_the_poisons_and_a_turn_of_each() {
    let endless =
        json!({"item": "venom", "kind": "poison", "amount": 1, "turns": -1, "by": "caster"});
    let duel = scenario(json!({
        "target": {"life": 1_000, "absolute_shield": 500, "effects": [endless]},
        "turns": [{"caster": ["sting", "sting", "superinfection"]}, {}, {}],
    }));
    assert_eq!(lives(&duel, Side::Target), [749, 548, 547]);
}

#[test]
fn hemorrhage_stops_one_turn_of_heals_and_says_what_version_three_changes() {
    let duel = |reply| {
        scenario(json!({
            "target": {"life": 500, "max_life": 1_000},
            "turns": [{"caster": ["hemorrhage"], "target": [reply]}, {"target": ["cure"]}],
        }))
    };
    let bands = course(&duel("bandage")).bands[Side::Target].clone();
    assert_eq!(bands[0].max, 500);
    assert!(bands[1].min > 500);
    assert_eq!(topics(&duel("bandage")), []);
    assert_eq!(topics(&duel("armoring")), [Topic::VitalityMayFail]);
}

#[test]
fn a_combo_of_poison_is_followed_to_its_last_tick() {
    let combo = scenario(json!({"target": {"life": 450}, "combo": ["sting", "sting"]}));
    assert_eq!(lives(&combo, Side::Target), [250, 50, 0]);
}

#[test]
fn an_estimate_is_the_same_each_time_and_certain_only_by_bounds() {
    let duel = scenario(json!({
        "caster": {"agility": 1}, "target": {"life": 230},
        "turns": [{"caster": ["jab"]}, {"caster": ["jab"]}, {"caster": ["jab"]}],
    }));
    let simulate = || Duel::new(&duel).unwrap().simulate(&mut Budget::millis(1));
    let estimate = simulate();
    assert_eq!(estimate, simulate());
    let [first, second, third] = estimate.dead_by[Side::Target][..] else {
        panic!("there are three rounds");
    };
    assert!(!first.is_estimate() && !first.chance.is_possible());
    assert!(second.is_estimate() && second.chance.is_possible());
    assert!(!third.is_estimate() && third.chance.is_certain());
}

#[test]
fn a_combos_estimate_lies_within_its_margin_of_the_exact_figure() {
    let combo = scenario(json!({
        "caster": {"strength": 400, "agility": 300, "criticals": {"model": "prd"}},
        "target": {"life": 1_000}, "combo": ["protein", "rifle", "rifle"],
    }));
    let figure = Figure::Damage(Horizon::Now);
    let exact = Odds::new(&combo, Effort::Full)
        .unwrap()
        .distribution(figure)
        .unwrap();
    let estimate = combo.fight().unwrap().estimate(figure, 50_000).unwrap();
    for damage in [0.1, 0.5, 0.9].map(|share| exact.quantile(share)) {
        let reading = estimate.at_least(damage);
        assert!((reading.value() - exact.at_least(damage).value()).abs() < reading.margin);
        assert!(reading.margin < 0.006);
    }
}

#[test]
fn bad_duels_are_refused_at_their_place() {
    let effect = |field: &str, value: Value| {
        let mut effect =
            json!({"item": "venom", "kind": "poison", "amount": 9, "turns": 1, "by": "caster"});
        effect[field] = value;
        json!({"target": {"life": 9, "effects": [effect]}, "combo": []})
    };
    let turns = |turns: Value| json!({"target": {"life": 9}, "turns": turns});
    let both = json!({"target": {"life": 9}, "turns": [{}], "combo": ["rock"]});
    for (json, message) in [
        (
            turns(vec![json!({}); 65].into()),
            "turns: there are more entries than the limit of 64",
        ),
        (
            turns(json!([{}, {"target": ["rok"]}])),
            "turns[1].target[0]: the name \"rok\" is unknown",
        ),
        (
            turns(json!([{"castor": []}])),
            "turns[0]: the field \"castor\" is unknown",
        ),
        (both, "turns: this conflicts with \"combo\""),
        (
            effect("item", "venum".into()),
            "target.effects[0].item: the name \"venum\" is unknown",
        ),
        (
            effect("kind", "damage".into()),
            "target.effects[0].kind: the name \"damage\"",
        ),
        (
            effect("turns", 0.into()),
            "target.effects[0].turns: an effect lasts at least 1 turn",
        ),
    ] {
        let error = Scenario::read(&json).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
