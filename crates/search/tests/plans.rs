//! Plans of several turns against trying every one, and against plans that players wrote.

mod common;
mod random;

use std::cmp::Ordering;

use common::plenty;
use fastrand::Rng;
use leekodds_core::Budget;
use leekodds_game::internal::Duel;
use leekodds_game::{Review, Round, Scenario, Severity, Side, Step};
use leekodds_search::internal::{Planned, best_plans, fastest_kill};
use leekodds_search::{Options, SearchError};
use random::*;
use serde_json::{Value, json};

const ATTACKS: &str = "pistol shotgun neutrino double_gun broadsword b_laser dark_katana rock flame \
    punishment quantum_rifle destroyer venom venom toxin covid katana";
const HELPERS: &str = "protein stretching prism adrenaline motivation rage reflexes liberation wizardry \
    cure armoring helmet thorn superinfection hemorrhage manumission soporific brainwashing custom custom";
const REPLIES: &str = "antidote bandage vaccine helmet wall thorn armoring liberation pistol rock \
    venom fracture soporific protein neutrino punishment";

fn random_scenario(seed: u64, turns: usize) -> Value {
    let rng = &mut Rng::with_seed(seed);
    let mut items = vec![
        pick_key(rng, ATTACKS),
        pick_key(rng, ATTACKS),
        pick_key(rng, HELPERS),
    ];
    items.extend((turns == 2).then(|| pick_key(rng, HELPERS)));
    let answers = rng.u8(..4) > 0;
    let mut round = || {
        let count = rng.usize(..3) * usize::from(answers);
        json!({"target": Vec::from_iter((0..count).map(|_| pick_key(rng, REPLIES)))})
    };
    let rounds = Vec::from_iter((0..turns).map(|_| round()));
    let kind = pick(
        rng,
        <leekodds_game::Effect as strum::VariantArray>::VARIANTS,
    );
    let life = rng.i32(40..130 * turns as i32);
    let mut json = json!({
        "caster": {
            "life": rng.i32(40..400), "tp": rng.u32(6..=if turns == 2 { 11 } else { 8 }),
            "weapon": items[0], "items": items, "on_cooldown": &items[1..][..rng.usize(..2)],
            "strength": rng.i32(0..40), "agility": sometimes(rng, 400), "wisdom": sometimes(rng, 200),
            "magic": sometimes(rng, 60), "science": sometimes(rng, 300),
        },
        "target": {
            "life": life, "max_life": life + sometimes(rng, 80), "absolute_shield": sometimes(rng, 25),
            "damage_return": sometimes(rng, 40) * sometimes(rng, 2), "poison": sometimes(rng, 30),
            "tp": rng.bool().then(|| rng.u32(8..14)),
        },
        "custom_items": {"custom": random_item(rng, kind)},
        "turns": rounds,
    });
    if rng.u8(..3) == 0 {
        json["caster"]["effects"] = random_effects(rng, CASTERS_EFFECTS);
        json["target"]["effects"] = random_effects(rng, TARGETS_EFFECTS);
    }
    if rng.u8(..5) == 0 {
        json["target"]["items"] = json!([pick_key(rng, PASSIVES)]);
    }
    json
}

fn is_legal(scenario: &Scenario) -> bool {
    let remarks = Review::new(scenario).unwrap().remarks;
    (remarks.iter()).all(|it| it.by == Side::Target || it.topic.severity() != Severity::Illegal)
}

/// The keys that rank a plan, the weightiest first and the greater the better.
fn rank(scenario: &Scenario) -> Vec<f64> {
    let course = Duel::new(scenario).unwrap().exact(&mut plenty()).unwrap();
    let dead_by = course.dead_by[Side::Target]
        .iter()
        .rev()
        .map(|it| it.value());
    let life_left = course.lives[Side::Target].as_ref().unwrap().mean();
    dead_by.chain([-life_left / 1e6]).collect()
}

fn compare(one: &[f64], other: &[f64]) -> Ordering {
    let differs = one.iter().zip(other).find(|(a, b)| (*a - *b).abs() > 1e-12);
    differs.map_or(Ordering::Equal, |(a, b)| a.total_cmp(b))
}

fn best_of_all(scenario: &mut Scenario, round: usize) -> Vec<f64> {
    if round == scenario.turns.len() {
        return rank(scenario);
    }
    let mut best = best_of_all(scenario, round + 1);
    let mut keys = scenario.caster.items.clone();
    keys.sort();
    keys.dedup();
    for key in keys {
        scenario.turns[round].caster.push(Step::new(&key));
        if is_legal(scenario) {
            best = std::cmp::max_by(best, best_of_all(scenario, round), |a, b| compare(a, b));
        }
        scenario.turns[round].caster.pop();
    }
    best
}

fn reckless() -> Options {
    let mut options = Options::default();
    options.allow_death = true;
    options
}

fn played(planned: &Planned, leeks: &Scenario) -> Scenario {
    planned.plan(leeks).as_duel(leeks)
}

#[test]
fn the_best_plan_is_the_best_of_all_plans() {
    let mut kills = 0;
    for seed in seeds(90) {
        let turns = 2 + usize::from(seed % 3 == 0);
        let json = random_scenario(seed, turns);
        let mut scenario = Scenario::read(&json).unwrap();
        let found = best_plans(&scenario, &reckless(), turns, plenty(), &mut |_| {});
        let expected = best_of_all(&mut scenario, 0);
        let context = format!("seed {seed}, expected {expected:?}, {json}, {found:?}");
        let best = match found {
            Ok(best) => best,
            Err(error) => {
                let is_the_cause = match error {
                    SearchError::NothingHarms | SearchError::NothingGetsThrough => true,
                    SearchError::TooFewTp { tp, cost } => cost > i64::from(tp),
                    SearchError::NoneWithoutUnknown { item } => {
                        has_unknown_effect(&item, &scenario)
                    }
                    _ => false,
                };
                let untouched = -f64::from(scenario.target.life) / 1e6;
                let none_harms = expected[0] == 0.0 && expected[turns] <= untouched + 1e-12;
                assert!(none_harms && is_the_cause, "{context}");
                continue;
            }
        };
        assert_proof(&best.proof, &scenario, &context);
        let first = played(&best.plans[0], &scenario);
        assert!(is_legal(&first), "{context}");
        assert_eq!(
            compare(&rank(&first), &expected),
            Ordering::Equal,
            "{context}"
        );
        assert!(
            (best.plans[0].kill().value() - expected[0]).abs() < 1e-9,
            "{context}"
        );
        kills += usize::from(expected[0] > 0.0);
    }
    assert!(
        kills > seeds(90).count() / 5,
        "only {kills} problems had a kill"
    );
}

#[test]
fn no_plan_of_a_one_sided_case_is_better_than_the_one_found() {
    let cases = include_str!("../../../tests/cases/long.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut count = 0;
    for case in cases.filter(|case| case["group"] == "one-sided") {
        let scenario = Scenario::read(&case["scenario"]).unwrap();
        let turns = scenario.turns.len();
        let best = best_plans(
            &scenario,
            &reckless(),
            turns,
            Budget::millis(600),
            &mut |_| {},
        );
        let found = Duel::new(&played(&best.unwrap().plans[0], &scenario)).unwrap();
        let course = found.simulate(&mut Budget::millis(20));
        let known = case["expect"]["target_dead_by"].as_array().unwrap();
        for (found, known) in course.dead_by[Side::Target].iter().zip(known) {
            let least = known.as_f64().unwrap() - found.margin;
            assert!(
                found.value() >= least,
                "{}: {found:?} against {known}",
                case["name"]
            );
        }
        count += 1;
    }
    assert_eq!(count, 5);
}

fn duel(items: &str, life: i32) -> Scenario {
    let items = Vec::from_iter(items.split(' '));
    let json = json!({"caster": {"life": 400, "tp": 9, "items": items}, "target": {"life": life}});
    Scenario::read(&json).unwrap()
}

#[test]
fn the_fastest_kill_is_likely_and_a_turn_fewer_is_not() {
    // Rock deals 38 or 39, once a turn.
    let scenario = duel("rock", 116);
    let found = fastest_kill(&scenario, &reckless(), None, plenty(), &mut |_| {}).unwrap();
    let first = &found.best.plans[0];
    assert_eq!(first.turns, [["rock"]; 3]);
    assert!((first.kill().value() - 0.5).abs() < 1e-12 && found.best.proof.is_complete());
    assert_eq!(found.shorter.unwrap().life_left, 39.0);
}

#[test]
fn a_plan_hurts_its_caster_only_for_better_odds() {
    let mut options = Options::default();
    options.spare_life = true;
    let first = |life, options: &Options| {
        let best = best_plans(
            &duel("rock punishment", life),
            options,
            2,
            plenty(),
            &mut |_| {},
        );
        let first = best.unwrap().plans.remove(0);
        (first.kill().value(), first.demands.unwrap().life)
    };
    assert_eq!(first(70, &options), (1.0, 0));
    assert_eq!(first(130, &options), (1.0, 300));
    assert_eq!(first(900, &options), (0.0, 0));
    options.max_life_cost = Some(299);
    assert_eq!(first(130, &options), (0.0, 0));
}

#[test]
fn the_casters_own_lists_are_ignored() {
    let mut scenario = duel("rock", 70);
    let mut round = Round::default();
    round.caster.push(Step::new("rifle"));
    round.target.push(Step::new("helmet"));
    scenario.turns = vec![round];
    let best = best_plans(&scenario, &reckless(), 3, plenty(), &mut |_| {}).unwrap();
    assert_eq!(best.plans[0].turns, [["rock"]; 3]);
    assert_eq!(best.plans[0].target_dead_by[1].value(), 0.0);
}
