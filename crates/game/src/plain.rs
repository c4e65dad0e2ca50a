//! Every figure by playing the rules on every outcome, with none of the speed machinery, and the
//! test that the two agree.

use std::collections::HashMap;
use std::convert::Infallible;

use fastrand::Rng;
use leekodds_core::{Budget, Discrete, Weights};
use leekodds_luck::{Machine, State};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::measure::Meter;
use crate::rules::{Draw, Duel, critical_chance, sweep};
use crate::{Area, Effect, Effort, Fight, Figure, GameData, Horizon, Odds, Scenario, Side, Stat};

/// `None` past `limit` outcomes.
fn enumerate(fight: &Fight, figure: Figure, limit: usize) -> Option<Discrete> {
    let meter = Meter::new(fight.vitals, figure);
    let luck = fight
        .luck
        .as_ref()
        .map_or_else(State::default, Machine::start);
    let (mut states, mut outcomes) = (
        HashMap::from([((fight.effects.clone(), meter.score, luck), 1.0)]),
        0,
    );
    for step in &fight.uses {
        let mut next = HashMap::new();
        for ((effects, score, luck), p) in states {
            if score.vitals.life.contains(&0) {
                *next.entry((effects, score, luck)).or_default() += p;
                continue;
            }
            let duel = || Duel {
                base: &fight.base,
                effects: effects.clone(),
                lives: meter.at(score),
            };
            let chance = critical_chance(duel().stat(Side::Caster, Stat::Agility));
            let rolls = match &fight.luck {
                Some(rule) => rule
                    .draw(luck)
                    .map(|roll| (roll.successes > 0, roll.chance, roll.next))
                    .collect(),
                None => vec![(false, 1.0 - chance, luck), (true, chance, luck)],
            };
            for (critical, chance, luck) in rolls.into_iter().filter(|roll| roll.1 > 0.0) {
                let play = |draw: &mut Draw| {
                    let mut duel = duel();
                    duel.play(step, critical, draw);
                    (duel.effects, duel.lives.score, luck)
                };
                let Ok(()) = sweep::<_, Infallible>(0.0..1.0, play, |state, draws| {
                    outcomes += 1;
                    *next.entry(state).or_default() += p * chance * (draws.end - draws.start);
                    Ok(())
                });
            }
            if outcomes > limit {
                return None;
            }
        }
        states = next;
    }
    let mut weights = Weights::default();
    for ((effects, score, _), p) in states {
        let mut end = meter.at(score);
        effects.tick(figure.turns(), &mut end);
        weights.add(
            figure
                .life_of()
                .map_or(end.score.tally, |side| end.score.vitals.life[side]),
            p,
        );
    }
    Discrete::from_weights(weights)
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn random_item(rng: &mut Rng) -> Value {
    use Effect::*;
    let common = [
        Damage, Damage, Heal, Poison, Debuff, Agility, Strength, LifeDamage, TakeLife, State,
    ];
    let line = |rng: &mut Rng| {
        let effect = if rng.bool() {
            pick(rng, &common)
        } else {
            pick(rng, Effect::VARIANTS)
        };
        let min = match effect {
            State => pick(rng, &[3, 3, 12]),
            Agility | Debuff | LifeDamage => rng.u32(5..130),
            _ => rng.u32(0..40),
        };
        let turns = if effect.can_last() {
            pick(rng, &[-1, 0, 1, 2, 2])
        } else {
            0
        };
        json!({
            "kind": <&str>::from(effect), "min": min, "max": min + pick(rng, &[0, 0, 1, 2]),
            "turns": turns,
            "targets": pick(rng, &["both", "both", "both", "enemy", "caster"]),
            "stacks": rng.bool(), "per_target": rng.u8(..6) == 0, "on_caster": rng.u8(..5) == 0,
            "once": rng.u8(..8) == 0, "irreducible": rng.u8(..8) == 0,
        })
    };
    let lines: Vec<Value> = (0..rng.usize(1..=4)).map(|_| line(rng)).collect();
    let area = if rng.u8(..12) == 0 {
        pick(rng, Area::VARIANTS)
    } else {
        Area::Diamond3
    };
    json!({"effects": lines, "max_range": pick(rng, &[0, 5, 5, 5]), "area": <&str>::from(area)})
}

fn random_leek(rng: &mut Rng) -> Value {
    let life = pick(rng, &[30, 80, 200, 600]) + rng.i32(0..40);
    let mut leek = json!({"life": life, "max_life": life + pick(rng, &[0, 0, 15, 400])});
    for &stat in Stat::SETTABLE {
        let usual = match stat {
            Stat::Agility => pick(rng, &[300, 300, 1000]),
            Stat::Wisdom => 250,
            Stat::Strength | Stat::Magic | Stat::Science => 80,
            _ => 40,
        };
        leek[<&str>::from(stat)] = match rng.u8(..20) {
            0..8 => 0,
            8 => rng.i32(-150..150),
            _ => rng.i32(0..=usual),
        }
        .into();
    }
    leek
}

fn random_scenario(seed: u64) -> Value {
    let rng = &mut Rng::with_seed(seed);
    let mut keys = vec!["a", "b", "c"];
    if rng.bool() {
        let tricky = "b_laser punishment dark_katana devil_strike liberation quantum_rifle neutrino double_gun \
            venom covid stretching protein j_laser inversion broadsword cure armoring prism bramble";
        let tricky: Vec<&str> = tricky.split(' ').collect();
        let all: Vec<&str> = GameData::built_in()
            .items()
            .map(|item| item.key.as_str())
            .collect();
        keys = vec![
            "a",
            pick(rng, &tricky),
            pick(rng, &tricky),
            pick(rng, &tricky),
            pick(rng, &all),
        ];
    }
    let step = |rng: &mut Rng| match rng.u8(..3) {
        0 => {
            json!({
                "item": pick(rng, &keys), "on": pick(rng, &["self", "target"]),
                "offset": pick(rng, &[0, 0, 1]),
            })
        }
        _ => json!(pick(rng, &keys)),
    };
    let combo: Vec<Value> = (0..rng.usize(1..=5)).map(|_| step(rng)).collect();
    let mut json = json!({
        "caster": random_leek(rng), "target": random_leek(rng), "combo": combo,
        "custom_items": {"a": random_item(rng), "b": random_item(rng), "c": random_item(rng)},
    });
    json["target"]["poison"] = pick(rng, &[0, 0, 0, 17]).into();
    json["caster"]["criticals"] = match rng.u8(..12) {
        0 => json!({"model": "prd"}),
        1 => json!({"model": "shuffle_bag", "size": 3, "hits": 1}),
        _ => Value::Null,
    };
    json
}

#[test]
fn the_fast_evaluator_agrees_with_plain_enumeration() {
    use {Figure::*, Horizon::*};
    let figures = [
        Damage(Now),
        Damage(NextTurn),
        Damage(AllTicks),
        TargetLife(Now),
        TargetLife(NextTurn),
        CasterLife,
        Healing,
        Overheal,
    ];
    let cases = std::env::var("LEEKODDS_CASES").map_or(1_200, |cases| cases.parse().unwrap());
    let mut compared = 0;
    for seed in 0..cases {
        let json = random_scenario(seed);
        let scenario = Scenario::read(&json).unwrap();
        assert_eq!(Scenario::read(&scenario.to_json()).as_ref(), Ok(&scenario));
        let (fight, budget) = (scenario.fight().unwrap(), || Budget::millis(1000));
        for figure in figures {
            let Some(expected) = enumerate(&fight, figure, 8_000) else {
                break;
            };
            let context = format!("seed {seed}, {figure:?}, {}", scenario.to_json());
            let shared = Odds::new(&scenario, Effort::Full)
                .unwrap()
                .distribution(figure);
            for got in
                [fight.distribution(figure, &mut budget()), shared].map(|law| law.expect(&context))
            {
                assert!(
                    got.iter()
                        .map(|cell| cell.0)
                        .eq(expected.iter().map(|cell| cell.0)),
                    "support: {context}"
                );
                assert!(
                    got.iter()
                        .zip(expected.iter())
                        .all(|(a, b)| (a.1 - b.1).abs() < 1e-10),
                    "{context}"
                );
            }
            let death = match figure {
                TargetLife(horizon) => Some(fight.kill(horizon, &mut budget())),
                CasterLife => Some(fight.caster_dies(&mut budget())),
                _ => None,
            };
            if let Some(got) = death.map(|chance| chance.expect(&context)) {
                let expected = expected.at_most(0);
                assert!(
                    (got.value() - expected.value()).abs() < 1e-10,
                    "death: {context}"
                );
                assert_eq!(
                    (got.is_certain(), got.is_possible()),
                    (expected.is_certain(), expected.is_possible()),
                    "{context}"
                );
            }
            compared += 1;
        }
    }
    assert!(
        compared > cases * 5,
        "only {compared} figures were small enough to enumerate"
    );
}
