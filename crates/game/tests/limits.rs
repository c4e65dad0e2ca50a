//! Random scenarios up to the stated limits: every figure must be a distribution or a refusal.
//!
//! `LEEKODDS_CASES=100000 cargo test -p leekodds-game --test limits` tries more of them.

use fastrand::Rng;
use leekodds_core::Budget;
use leekodds_game::internal::Duel;
use leekodds_game::{Effect, Figure, GameData, Horizon, Line, Review, Scenario, Stat};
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

#[test]
fn every_duel_has_an_answer_in_which_no_death_is_undone() {
    let keys = keys();
    let mut exact = 0;
    for seed in 0..cases() {
        let json = random_duel(&mut Rng::with_seed(seed), &keys);
        let scenario = Scenario::read(&json).expect("within the limits");
        Review::new(&scenario).expect("within the limits");
        let duel = Duel::new(&scenario).expect("within the limits");
        let estimate = duel.simulate(&mut Budget::millis(0));
        let known = duel.exact(&mut Budget::millis(5)).ok();
        exact += u64::from(known.is_some());
        for course in known.iter().chain([&estimate]) {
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
    assert!(exact > cases() / 4, "only {exact} were exact");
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
    for seed in 0..cases() {
        let json = random_scenario(&mut Rng::with_seed(seed), &keys);
        let scenario = Scenario::read(&json).expect("within the limits");
        let fight = scenario.fight().expect("within the limits");
        Review::new(&scenario).expect("within the limits");
        let mut check = |is_sound: Option<bool>| {
            assert!(is_sound != Some(false), "seed {seed}: {json}");
            *(if is_sound.is_some() {
                &mut computed
            } else {
                &mut refused
            }) += 1;
        };
        for figure in figures {
            // Debug builds also check the mass before it is scaled to 1.
            let law = fight.distribution(figure, &mut budget.clone()).ok();
            check(law.map(|law| {
                law.pmf().iter().all(|p| *p >= 0.0)
                    && (law.pmf().iter().sum::<f64>() - 1.0).abs() < 1e-9
            }));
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
