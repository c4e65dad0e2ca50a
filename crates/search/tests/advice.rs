//! Items, standoffs, ideas and builds over turns, against figures that can be worked out by hand.

mod common;

use common::plenty;
use leekodds_core::Budget;
use leekodds_game::internal::Archetype;
use leekodds_game::{Attribute, GameData, Scenario, Span, capital};
use leekodds_search::internal::{Standoff, best_swaps, rate_items};
use leekodds_search::{
    Build, BuildOptions, Goal, Omission, Options, best_build, best_combos, kill_table,
};
use serde_json::{Value, json};

fn read(json: Value) -> Scenario {
    Scenario::read(&json).unwrap()
}

fn assert_near(got: f64, expected: f64, tolerance: f64) {
    assert!(
        (got - expected).abs() <= tolerance,
        "{got} is not {expected}"
    );
}

#[test]
fn an_item_is_rated_with_all_its_poison_and_the_uses_of_a_turn() {
    let scenario = read(json!({
        "caster": {"strength": 100, "magic": 100, "tp": 10, "life": 400},
        "target": {"life": 1, "absolute_shield": 10, "poison": 77},
    }));
    let (ratings, _) = rate_items(&scenario, plenty());
    let of = |key: &str| ratings.iter().find(|it| it.item == key).unwrap();
    // A Pistol shot is 15 to 20 for 3 TP, and Venom 15 to 20 on each of three turns.
    assert_near(of("pistol").mean, 25.0, 1e-9);
    assert_near(of("pistol").per_turn.unwrap(), 75.0, 1e-9);
    assert_near(of("venom").poison, 105.0, 1e-9);
    assert_near(of("venom").per_tp, 105.0 / 4.0, 1e-9);
    assert_eq!((of("venom").uses, of("heavy_sword").uses), (1, 0));
    // The second Shotgun shot meets 25 less shield.
    assert_near(of("shotgun").per_turn.unwrap(), 2.0 * 66.0 + 25.0, 1e-9);
    assert_eq!(
        (of("punishment").self_harm, of("pistol").self_harm),
        (300, 0)
    );
    assert!(ratings.is_sorted_by(|a, b| a.per_tp >= b.per_tp));
}

#[test]
fn a_swap_gains_what_the_new_weapon_adds_and_frees_a_slot_for_it() {
    let scenario = read(json!({
        "caster": {"level": 30, "tp": 10, "weapon": "pistol", "items": ["pistol", "machine_gun"]},
        "target": {"life": 999, "absolute_shield": 14},
    }));
    let found = best_swaps(&scenario, plenty(), &mut |_| {}).unwrap();
    // Three shots of 3.5 a turn, against five Magnum shots of 18.5 and the Pistol that is then not held.
    assert_near(found.own, 31.5, 5.0);
    let magnum = found.swaps.iter().find(|it| it.item == "magnum").unwrap();
    assert_near(found.own + magnum.gain, 5.0 * 18.5 + 3.5, 4.0);
    assert_eq!(magnum.replaces.as_deref(), Some("machine_gun"));
    assert!(found.is_complete && found.swaps.iter().all(|it| it.item != "helmet"));
}

#[test]
fn a_swap_gives_the_gain_that_it_promised() {
    let mut scenario = read(json!({"caster": {}, "target": {"life": 1}}));
    scenario.caster = Archetype::Strength.specimen(40, &scenario.data).leek;
    let before = best_swaps(&scenario, plenty(), &mut |_| {}).unwrap();
    let flash = before.swaps.iter().find(|it| it.item == "flash").unwrap();
    scenario.caster.items.push(flash.item.clone());
    let after = best_swaps(&scenario, plenty(), &mut |_| {}).unwrap();
    assert_near(after.own, before.own + flash.gain, 0.01 * before.own);
}

#[test]
fn a_standoff_has_the_least_damage_one_way_and_the_most_the_other() {
    let scenario = read(json!({
        "caster": {"life": 400, "tp": 10, "items": ["rock", "punishment", "helmet"]},
        "target": {"life": 500, "tp": 10, "weapon": "pistol", "items": ["pistol", "venom"]},
    }));
    let expected = Standoff {
        reach: Some(38),
        costly_reach: Some((138, 300)),
        // Three shots of up to 20, or two and a tick of Venom, which no Helmet stops.
        threat: Some(60),
        shielded_threat: Some((30, vec!["helmet".to_owned()])),
        is_proven: true,
    };
    assert_eq!(
        Standoff::new(&scenario, &Options::default(), plenty()),
        expected
    );
}

fn finisher(life: i32) -> Scenario {
    read(json!({
        "caster": {"life": 2_000, "tp": 16, "weapon": "m_laser", "items": ["m_laser", "punishment", "steroid"]},
        "target": {"life": life},
    }))
}

#[test]
fn life_is_spared_wherever_the_odds_are_as_good() {
    let mut options = Options::default();
    let first = |life, options: &Options| {
        let best = best_combos(&finisher(life), options, plenty(), &mut |_| {});
        best.unwrap().combos.remove(0)
    };
    assert_eq!(first(85, &options).demands.unwrap().life, 1_500);
    options.spare_life = true;
    assert_eq!(first(85, &options).combo, ["m_laser"]);
    assert_eq!(first(500, &options).combo, ["punishment"]);
    assert_eq!(first(5_000, &options).demands.unwrap().life, 0);

    let table = kill_table(&finisher(1), &options, plenty(), &mut |_| {}).unwrap();
    let costly = table
        .bands
        .iter()
        .find(|band| band.demands.as_ref().unwrap().life > 0);
    // Steroid and one shot deal at least 90 × 2.5.
    assert_eq!(costly.unwrap().from, 226);
}

#[test]
fn a_row_has_its_ranges_moves_and_cooldowns_and_mp_rule_out_a_long_walk() {
    let scenario = read(json!({
        "caster": {"tp": 20, "items": ["rifle", "punishment"]}, "target": {"life": 999}, "distance": 9,
    }));
    let mut options = Options::default();
    options.goal = Goal::Mean;
    options.alternatives = true;
    let search = |mp| {
        let mut options = options;
        options.mp = Some(mp);
        best_combos(&scenario, &options, plenty(), &mut |_| {}).unwrap()
    };
    let best = search(8);
    assert_eq!(best.combos[0].combo, ["rifle", "rifle", "punishment"]);
    let turn = &best.combos[0].demands.as_ref().unwrap().turns[0];
    let ranges = Vec::from_iter(turn.ranges.iter().map(|&Span { min, max }| (min, max)));
    assert_eq!((ranges, turn.cells), (vec![(7, 9), (1, 1)], 8));
    assert_eq!(turn.cooldowns, [("punishment".to_owned(), 3)]);
    assert_eq!(best.combos[0].idea.as_deref(), Some("punishment"));
    assert_eq!(search(7).combos[0].combo, ["rifle", "rifle"]);
}

#[test]
fn with_no_kill_by_its_next_turn_poison_still_ranks() {
    let scenario = read(
        json!({"caster": {"tp": 8, "magic": 500, "items": ["pistol", "arsenic"]}, "target": {"life": 3_000}}),
    );
    let mut options = Options::default();
    options.goal = Goal::KillNextTurn;
    let best = best_combos(&scenario, &options, plenty(), &mut |_| {}).unwrap();
    assert!(best.by_average && best.cannot_kill && best.combos[0].combo == ["arsenic"]);
    assert_near(best.combos[0].value, 64.5 * 6.0, 1e-9);
}

fn build(json: &Value, budget: Budget) -> Build {
    let scenario = Scenario::read(json).unwrap();
    let options = BuildOptions::read(json, &scenario).unwrap();
    best_build(&scenario, &options, budget, &mut |_| {}).unwrap()
}

#[test]
fn more_capital_goes_to_a_tp_only_where_that_buys_a_use() {
    let improved = |tp, extra| {
        let json = json!({
            "caster": {"level": 40, "strength": 200, "tp": tp, "weapon": "rhino", "items": ["rhino"]},
            "target": {"life": 999}, "custom_items": {"rhino": {"level": 1}},
            "build": {"turns": 2, "extra_capital": extra, "components": []},
        });
        build(&json, plenty())
    };
    // The 15th TP costs 50, and buys a third shot of 57 × 3 on each turn.
    let build = improved(14, 60);
    assert_eq!(
        (
            build.capital[Attribute::Tp],
            build.stats[Attribute::Strength]
        ),
        (50, 210)
    );
    assert_near(build.current.unwrap(), 4.0 * 171.0, 1e-6);
    assert_near(build.value, 6.0 * 57.0 * 3.1, 0.1);
    assert_near(build.breakpoints[0].gain, 2.0 * 171.0, 1e-6);
    assert_eq!(improved(10, 60).stats[Attribute::Strength], 260);
    assert_eq!(improved(10, 0).capital.iter().count(), 0);
}

#[test]
fn a_respec_keeps_the_rest_and_never_does_worse_than_the_leek_or_its_items() {
    let specimen = Archetype::Poison.specimen(150, GameData::built_in());
    let mut scenario = Scenario::default();
    scenario.caster = specimen.leek;
    let mut json = scenario.to_json();
    json["build"] = json!({
        "turns": 3, "keep": true, "usual_target": true, "components": specimen.components,
        "sheet": {"mp": specimen.totals[Attribute::Mp], "cores": 9},
    });
    let own = build(&json, Budget::millis(1_500));
    assert!(own.value >= own.current.unwrap() * 0.995, "{own:?}");
    assert!(
        own.stats[Attribute::Magic] > own.stats[Attribute::Strength],
        "{own:?}"
    );
    for kept in [
        Attribute::Life,
        Attribute::Mp,
        Attribute::Wisdom,
        Attribute::Resistance,
    ] {
        assert!(own.stats[kept] >= specimen.totals[kept], "{kept:?}");
    }
    // The nine cores are more than its capital bought.
    let Some(&Omission::Unexplained { capital: more }) = own.left_out.last() else {
        panic!("{own:?}");
    };
    let spent: i32 = own.capital.iter().map(|(_, spent)| spent).sum();
    assert!(own.stats[Attribute::Cores] >= 9 && spent <= capital::at_level(150) + more);

    json["build"]["pick_items"] = true.into();
    assert!(build(&json, Budget::millis(4_500)).value >= own.value);
}

#[test]
fn a_stat_that_only_heals_the_target_is_left_low() {
    let json =
        serde_json::from_str(include_str!("../../../tests/faults/build-b-laser.json")).unwrap();
    let build = build(&json, plenty());
    let mut scenario = Scenario::read(&json).unwrap();
    scenario.caster.set_attributes(&build.stats);
    let best = best_combos(&scenario, &Options::default(), plenty(), &mut |_| {}).unwrap();
    let spent: i32 = build.capital.iter().map(|(_, spent)| spent).sum();
    assert!(build.value >= 0.013_346 && spent <= capital::at_level(4));
    assert_near(best.combos[0].value, build.value, 1e-12);
}
