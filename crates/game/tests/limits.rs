//! Random scenarios up to the stated limits: every figure must be a distribution or a refusal.
//!
//! `LEEKODDS_CASES=100000 cargo test -p leekodds-game --test limits` tries more of them.

use std::ops::Range;

use fastrand::Rng;
use leekodds_core::{Budget, Discrete};
use leekodds_game::internal::{Course, Duel, PassiveKind};
use leekodds_game::{Effect, Figure, GameData, Horizon, Line, Review, Scenario, Side, Stat};
use serde_json::{Value, json};
use strum::VariantArray;

/// From 1 to `limit`, with each order of magnitude as likely as the next, and the limit itself often.
fn size(rng: &mut Rng, limit: i32) -> i32 {
    if rng.u8(..12) == 0 {
        limit
    } else {
        f64::from(limit).powf(rng.f64()) as i32
    }
}

fn random_leek(rng: &mut Rng) -> Value {
    let life = size(rng, 1_000_000);
    let mut leek = json!({
        "life": life, "max_life": life.max(size(rng, 1_000_000)),
        "poison": size(rng, 1_000_000) - 1,
    });
    for stat in Stat::SETTABLE {
        leek[<&str>::from(stat)] =
            (size(rng, Stat::LIMIT) * [-1, 0, 0, 1, 1][rng.usize(..5)]).into();
    }
    leek
}

fn random_scenario(rng: &mut Rng, keys: &[&str]) -> Value {
    let line = |rng: &mut Rng| {
        let (a, b) = (size(rng, Line::LIMIT as i32), size(rng, Line::LIMIT as i32));
        let kind: &str = Effect::VARIANTS[rng.usize(..Effect::VARIANTS.len())].into();
        json!({
            "kind": kind, "min": a.min(b), "max": a.max(b), "stacks": rng.bool(),
            "on_caster": rng.u8(..5) == 0,
        })
    };
    let lines: Vec<Value> = (0..size(rng, 16)).map(|_| line(rng)).collect();
    let step = |rng: &mut Rng| match rng.u8(..20) {
        0 => json!("custom"),
        1..4 => {
            json!({
                "item": keys[rng.usize(..keys.len())],
                "on": if rng.bool() { "self" } else { "target" }, "offset": rng.u8(..4),
            })
        }
        _ => json!(keys[rng.usize(..keys.len())]),
    };
    let combo: Vec<Value> = (0..size(rng, 64)).map(|_| step(rng)).collect();
    json!({
        "caster": random_leek(rng), "target": random_leek(rng), "combo": combo,
        "custom_items": {"custom": {"effects": lines}},
    })
}

fn cases() -> u64 {
    std::env::var("LEEKODDS_CASES").map_or(300, |cases| cases.parse().unwrap())
}

fn seeds() -> Range<u64> {
    let first = std::env::var("LEEKODDS_FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    first..first + cases()
}

fn keys() -> Vec<&'static str> {
    let items = GameData::built_in().items();
    items.map(|item| item.key.as_str()).collect()
}

/// The steps of a random combo, dealt out among the turns of both leeks.
fn random_duel(rng: &mut Rng, keys: &[&str]) -> Value {
    let mut json = random_scenario(rng, keys);
    let combo = json.as_object_mut().unwrap().remove("combo").unwrap();
    let rounds = size(rng, 64) as usize;
    let mut turns = vec![json!({"caster": [], "target": []}); rounds];
    for step in combo.as_array().unwrap() {
        let leek = if rng.bool() { "caster" } else { "target" };
        let turn = turns[rng.usize(..rounds)][leek].as_array_mut().unwrap();
        turn.push(step.clone());
    }
    json["turns"] = turns.into();
    for leek in ["caster", "target"] {
        json[leek]["tp"] = size(rng, 40).into();
        json[leek]["items"] = json!([keys[rng.usize(..40)]]);
    }
    json
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

/// A number of turns, or -1.
fn duration(rng: &mut Rng) -> i32 {
    if rng.u8(..4) == 0 {
        -1
    } else {
        size(rng, 1_000)
    }
}

/// The game's numbers of the states that have rules.
const STATES: [i32; 3] = [2, 3, 13];

/// An item with whatever lasts, costs or reacts.
fn rich_item(rng: &mut Rng) -> Value {
    let line = |rng: &mut Rng| {
        let effect = pick(rng, Effect::VARIANTS);
        let min = match effect {
            Effect::State => pick(rng, &STATES),
            _ => size(rng, Line::LIMIT as i32),
        };
        let turns = if effect.can_last() { duration(rng) } else { 0 };
        json!({
            "kind": <&str>::from(effect), "turns": turns,
            "min": min, "max": min.max(size(rng, Line::LIMIT as i32)),
            "stacks": rng.bool(), "per_target": rng.u8(..6) == 0, "on_caster": rng.u8(..5) == 0,
            "once": rng.u8(..8) == 0, "irreducible": rng.u8(..8) == 0,
        })
    };
    let passive = |rng: &mut Rng| {
        json!({
            "kind": <&str>::from(pick(rng, PassiveKind::VARIANTS)),
            "min": size(rng, Line::LIMIT as i32), "turns": duration(rng), "stacks": rng.bool(),
        })
    };
    let lines = Value::from_iter((0..size(rng, 16)).map(|_| line(rng)));
    let passives = Value::from_iter((0..size(rng, 16) * rng.i32(0..2)).map(|_| passive(rng)));
    json!({
        "effects": lines, "passives": passives, "weapon": rng.bool(), "area": "diamond3",
        "cost": size(rng, 1_000), "cooldown": duration(rng),
    })
}

fn random_effect(rng: &mut Rng, keys: &[&str]) -> Value {
    let mut lasting = Effect::VARIANTS.to_vec();
    lasting.retain(|effect| effect.can_last());
    let effect = pick(rng, &lasting);
    let amount = match effect {
        Effect::State => pick(rng, &STATES),
        _ => size(rng, 1_000_000),
    };
    json!({
        "item": pick(rng, keys), "kind": <&str>::from(effect), "amount": amount,
        "turns": duration(rng), "by": pick(rng, &["caster", "target"]),
    })
}

/// A random duel taken to the limits on effects, passives and TP, with one turn or all of them
/// filled to the limit on steps.
fn crowded_duel(rng: &mut Rng, keys: &[&str]) -> Value {
    let mut json = random_duel(rng, keys);
    json["custom_items"] = json!({"custom": rich_item(rng), "other": rich_item(rng)});
    if rng.u8(..8) == 0 {
        json["caster"]["criticals"] = json!({"model": "prd"});
    }
    for leek in ["caster", "target"] {
        json[leek]["tp"] = size(rng, 10_000).into();
        json[leek]["effects"] = (0..size(rng, 64))
            .map(|_| random_effect(rng, keys))
            .collect();
    }
    let step = |rng: &mut Rng| match rng.u8(..8) {
        0 => json!("custom"),
        1 => json!({"item": "other", "on": "target", "own_offset": rng.u8(..4)}),
        _ => json!(pick(rng, keys)),
    };
    let rounds = json["turns"].as_array_mut().unwrap();
    // Thousands of steps take seconds.
    if rng.u16(..1_000) == 0 {
        rounds.resize(Scenario::MAX_ROUNDS, json!({}));
        for round in rounds {
            for leek in ["caster", "target"] {
                round[leek] = (0..Scenario::MAX_STEPS).map(|_| step(rng)).collect();
            }
        }
    } else {
        let round = rng.usize(..rounds.len());
        let leek = pick(rng, &["caster", "target"]);
        rounds[round][leek] = (0..size(rng, 64)).map(|_| step(rng)).collect();
    }
    json
}

fn is_distribution(law: &Discrete) -> bool {
    law.pmf().iter().all(|p| *p >= 0.0) && (law.pmf().iter().sum::<f64>() - 1.0).abs() < 1e-9
}

/// Whether its lives have mass 1, its bands are in order and its chances are numbers.
fn is_well_formed(course: &Course) -> bool {
    let skips = course.skipped.iter().map(|skipped| &skipped.chance);
    let mut readings = course.dead_by.iter().flatten().chain(skips);
    let mut bands = course.bands.iter().flatten();
    course.lives.iter().flatten().all(is_distribution)
        && bands.all(|band| [0, band.min, band.low, band.median, band.high, band.max].is_sorted())
        && readings.all(|it| (0.0..=1.0).contains(&it.value()) && it.margin.is_finite())
}

#[test]
fn every_duel_has_an_answer_in_which_no_death_is_undone() {
    let keys = keys();
    let mut exact = 0;
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        let json = if seed % 2 == 0 {
            random_duel(rng, &keys)
        } else {
            crowded_duel(rng, &keys)
        };
        let scenario = Scenario::read(&json).expect("within the limits");
        Review::new(&scenario).expect("within the limits");
        let duel = Duel::new(&scenario).expect("within the limits");
        let estimate = duel.simulate(&mut Budget::millis(0));
        let known = duel.exact(&mut Budget::millis(5)).ok();
        exact += u64::from(known.is_some());
        for course in known.iter().chain([&estimate]) {
            assert!(is_well_formed(course), "seed {seed}: {json}");
            for (dead_by, estimates) in course.dead_by.iter().zip(&estimate.dead_by) {
                assert_eq!(dead_by.len(), scenario.turns.len());
                let mut before = 0.0;
                for (death, estimate) in dead_by.iter().zip(estimates) {
                    let error = (death.value() - estimate.value()).abs();
                    assert!(
                        (before - 1e-9..=1.0).contains(&death.value()),
                        "seed {seed}: {json}"
                    );
                    assert!(error <= 3.0 * estimate.margin + 1e-9, "seed {seed}: {json}");
                    before = death.value();
                }
            }
        }
    }
    assert!(exact > cases() / 10, "only {exact} were exact");
}

#[test]
fn every_figure_is_a_distribution_or_a_refusal() {
    let budget = Budget::millis(5);
    let keys = keys();
    let figures = [
        Figure::Damage(Horizon::AllTicks),
        Figure::TargetLife(Horizon::NextTurn),
        Figure::CasterLife,
        Figure::Healing,
        Figure::Overheal,
    ];
    let (mut computed, mut refused) = (0, 0);
    for seed in seeds() {
        let json = random_scenario(&mut Rng::with_seed(seed), &keys);
        let scenario = Scenario::read(&json).expect("within the limits");
        let fight = scenario.fight().expect("within the limits");
        Review::new(&scenario).expect("within the limits");
        let mut check = |is_sound: Option<bool>| {
            assert!(is_sound != Some(false), "seed {seed}: {json}");
            if is_sound.is_some() {
                computed += 1;
            } else {
                refused += 1;
            }
        };
        for figure in figures {
            // Debug builds also check the mass before it is scaled to 1.
            let law = fight.distribution(figure, &mut budget.clone()).ok();
            check(law.as_ref().map(is_distribution));
        }
        check(
            fight
                .kill(Horizon::Now, &mut budget.clone())
                .ok()
                .map(|kill| (0.0..=1.0).contains(&kill.value())),
        );
        check(
            fight
                .unrounded(Horizon::Now, &mut budget.clone())
                .ok()
                .map(|law| {
                    (law.mass() - 1.0).abs() < 1e-9
                        && law.mean().is_finite()
                        && law.sd().is_finite()
                }),
        );
    }
    assert!(
        computed > refused,
        "{computed} figures were computed, and {refused} refused"
    );
}

/// A chip that raises power and one more stat by 800,000 for good.
fn surge(stat: &str) -> Value {
    let line = |kind| json!({"kind": kind, "min": 100_000, "turns": -1, "stacks": true});
    let lines = [stat, "power"].repeat(8);
    json!({"effects": Value::from_iter(lines.into_iter().map(line))})
}

#[test]
fn the_hits_of_one_use_add_up_past_the_greatest_single_hit() {
    let hit = json!({"kind": "damage", "min": 100_000});
    let scenario = Scenario::read(&json!({
        "target": {"life": 1}, "combo": ["surge", "volley"],
        "custom_items": {"surge": surge("strength"), "volley": {"effects": [hit, hit]}},
    }));
    let fight = scenario.unwrap().fight().unwrap();
    let damage = fight.distribution(Figure::Damage(Horizon::Now), &mut Budget::millis(5));
    assert_eq!(damage, Ok(Discrete::point(2 * 100_000 * 8_001 * 8_001)));
}

#[test]
fn a_whole_fight_of_the_greatest_poisons_overflows_no_bound() {
    let poison = json!({"kind": "poison", "min": 100_000, "turns": -1, "stacks": true});
    let mut turns = vec![json!({"caster": vec!["blight"; 64]}); 64];
    turns[0] = json!({"caster": ["surge", "surge"]});
    let scenario = Scenario::read(&json!({
        "target": {"life": 1_000_000}, "turns": turns,
        "custom_items": {"surge": surge("magic"), "blight": {"effects": vec![poison; 16]}},
    }));
    let duel = Duel::new(&scenario.unwrap()).unwrap();
    let course = duel.simulate(&mut Budget::millis(0));
    assert!(course.dead_by[Side::Target][1].chance.is_certain());
}

#[test]
fn kills_that_may_each_take_a_vast_life_overflow_no_bound() {
    let swell = json!({"kind": "vitality", "min": 0, "max": 100_000});
    let slay = json!({"kind": "kill", "once": true});
    let mut turns = vec![json!({"target": vec!["swell"; 64], "caster": vec!["slay"; 64]}); 64];
    turns[0] = json!({"target": vec!["surge"; 64]});
    let scenario = Scenario::read(&json!({
        "target": {"life": 1_000_000}, "turns": turns,
        "custom_items": {
            "surge": surge("wisdom"),
            "swell": {"effects": vec![swell; 16]},
            "slay": {"effects": vec![slay; 16]},
        },
    }));
    assert_eq!(Review::new(&scenario.unwrap()).unwrap().turns.len(), 64);
}

#[test]
fn a_thousand_criticals_after_a_rolled_agility_buff_keep_their_odds() {
    let mut turns = vec![json!({"caster": vec!["tap"; 64]}); 21];
    turns[0] = json!({"caster": ["focus"]});
    let scenario = Scenario::read(&json!({
        "target": {"life": 10_000}, "turns": turns,
        "custom_items": {
            "focus": {"effects": [{"kind": "agility", "min": 900, "max": 901, "turns": -1}]},
            "tap": {"effects": [{"kind": "damage", "min": 2}]},
        },
    }));
    let duel = Duel::new(&scenario.unwrap()).unwrap();
    let lives = duel.target_lives(&mut Budget::millis(1_000)).unwrap();
    // A critical tap rounds to 3.
    let expected = 10_000.0 - 20.0 * 64.0 * 2.9005;
    assert!((lives[20].mean() - expected).abs() < 1e-6);
}
