//! Seeded random scenarios and duels, small enough to enumerate.

use fastrand::Rng;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::rules::{Event, ItemId, Seat, Use};
use crate::{Area, Effect, Fight, GameData, Scenario, Side, Stat};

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

pub(super) fn random_scenario(seed: u64) -> Value {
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

/// The leeks and items of a scenario, in a duel where either acts and turns start in any order.
pub(super) fn random_duel(scenario: &Scenario, seed: u64) -> Fight {
    let rng = &mut Rng::with_seed(!seed);
    let mut fight = scenario.fight().unwrap();
    let steps = scenario.aimed().unwrap();
    let event = |_| {
        let by = pick(rng, &Seat::BOTH);
        if rng.u8(..5) < 2 {
            return Event::TurnStart(by);
        }
        let step = pick(rng, &steps);
        let id = steps
            .iter()
            .position(|other| other.item == step.item)
            .unwrap();
        let on = pick(rng, &[step.on, step.on, Side::Caster, Side::Target]);
        Event::Use(Use::new(by, step.item, ItemId(id as u16), on, step.offset))
    };
    fight.events = (0..3 + seed % 6).map(event).collect();
    fight
}
