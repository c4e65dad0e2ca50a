//! Random scenarios up to the stated limits: every figure must be a distribution or a refusal.
//!
//! `LEEKODDS_CASES=100000 cargo test -p leekodds-game --test limits` tries more of them.

use fastrand::Rng;
use leekodds_core::Budget;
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

#[test]
fn every_figure_is_a_distribution_or_a_refusal() {
    let scenarios = std::env::var("LEEKODDS_CASES").map_or(300, |cases| cases.parse().unwrap());
    let budget = Budget::millis(5);
    let keys: Vec<&str> = GameData::built_in()
        .items()
        .map(|item| item.key.as_str())
        .collect();
    let figures = [
        Figure::Damage(Horizon::AllTicks),
        Figure::TargetLife(Horizon::NextTurn),
        Figure::CasterLife,
        Figure::Healing,
        Figure::Overheal,
    ];
    let (mut computed, mut refused) = (0, 0);
    for seed in 0..scenarios {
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
