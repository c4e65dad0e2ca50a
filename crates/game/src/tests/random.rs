//! Seeded random scenarios and duels, small enough to enumerate.

use fastrand::Rng;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::rules::{Event, ItemId, Seat, Use};
use crate::{Aimed, Area, Effect, Fight, GameData, PassiveKind, Scenario, Side, Stat};

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn random_item(rng: &mut Rng) -> Value {
    use Effect::*;
    let common = [
        Damage,
        Damage,
        Damage,
        Heal,
        Poison,
        Poison,
        Debuff,
        Agility,
        Strength,
        LifeDamage,
        TakeLife,
        State,
        Superinfection,
    ];
    let line = |rng: &mut Rng| {
        let effect = if rng.bool() {
            pick(rng, &common)
        } else {
            pick(rng, Effect::VARIANTS)
        };
        let min = match effect {
            State => pick(rng, &[2, 3, 12, 13]),
            Agility | Debuff | LifeDamage | Superinfection => rng.u32(5..130),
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
    json!({
        "effects": lines, "max_range": pick(rng, &[0, 5, 5, 5]), "area": <&str>::from(area),
        "weapon": rng.bool(), "cost": rng.u32(0..5),
    })
}

/// A weapon that does nothing but for its passive.
fn random_relic(rng: &mut Rng) -> Value {
    let min = rng.u32(5..60);
    let passive = json!({
        "kind": <&str>::from(pick(rng, PassiveKind::VARIANTS)), "min": min, "max": min + 1,
        "turns": pick(rng, &[-1, -1, 1, 2]), "stacks": rng.u8(..4) > 0,
    });
    json!({"weapon": true, "effects": [], "passives": [passive]})
}

fn random_effect(rng: &mut Rng, keys: &[&str]) -> Value {
    let kinds =
        "poison poison heal heal strength agility absolute_shield shackle_tp aftereffect state";
    let kind = pick(rng, &Vec::from_iter(kinds.split(' ')));
    let amount = match kind {
        "state" => pick(rng, &[2, 3, 13]),
        "shackle_tp" => 1,
        _ => rng.u32(1..40),
    };
    json!({
        "item": pick(rng, keys), "kind": kind, "amount": amount,
        "turns": pick(rng, &[-1, 1, 2, 3]), "by": pick(rng, &["caster", "target"]),
    })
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
                "offset": pick(rng, &[0, 0, 1]), "own_offset": pick(rng, &[None, None, Some(0), Some(1)]),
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
    for leek in ["caster", "target"] {
        if rng.u8(..4) == 0 {
            json["custom_items"][leek] = random_relic(rng);
            json[leek]["items"] = json!([leek]);
        }
        let effects = (0..pick(rng, &[0, 0, 1, 3])).map(|_| random_effect(rng, &keys));
        json[leek]["effects"] = effects.collect();
    }
    json
}

/// A combo of the items of [`random_scenario`], with each line turned into a hit.
pub(super) fn random_hits(seed: u64) -> Value {
    let rng = &mut Rng::with_seed(seed);
    let mut json = random_scenario(seed);
    let keys = ["a", "b", "c"];
    for key in keys {
        for line in json["custom_items"][key]["effects"].as_array_mut().unwrap() {
            let min = rng.u32(0..30);
            line["kind"] = "damage".into();
            line["turns"] = 0.into();
            line["min"] = min.into();
            line["max"] = (min + pick(rng, &[0, 2, 12])).into();
            line["on_caster"] = (rng.u8(..30) == 0).into();
        }
        json["custom_items"][key]["max_range"] = 5.into();
    }
    json["combo"] = (0..rng.usize(1..=4)).map(|_| pick(rng, &keys)).collect();
    json["target"]["damage_return"] = pick(rng, &[0, 0, 0, 30]).into();
    json
}

/// Rounds of narrow items. Some seeds keep to plain ones, which the evaluator's shortcuts serve,
/// and some fight over TP.
pub(super) fn random_turns(seed: u64) -> Value {
    let mut json = random_scenario(seed);
    let rng = &mut Rng::with_seed(!seed);
    let combo = json.as_object_mut().unwrap().remove("combo").unwrap();
    let mut steps = combo.as_array().unwrap().clone();
    let kinds: &[&str] = match seed % 4 {
        0 => &[
            "damage", "poison", "poison", "strength", "agility", "magic", "heal", "antidote",
        ],
        1 => &[
            "damage",
            "damage",
            "poison",
            "tp",
            "shackle_tp",
            "shackle_tp",
            "debuff",
            "state",
        ],
        _ => &[],
    };
    if !kinds.is_empty() {
        steps = ["a", "b", "c"].map(Value::from).into();
        for key in ["a", "b", "c"] {
            let kind = pick(rng, kinds);
            let min = match kind {
                "tp" | "shackle_tp" => 1,
                "state" => 13,
                _ => rng.u32(10..60),
            };
            let lasts = !["damage", "debuff", "antidote"].contains(&kind);
            let line = json!({
                "kind": kind, "min": min, "max": min + 1, "stacks": rng.bool(),
                "turns": if lasts { rng.u32(1..4) } else { 0 },
            });
            json["custom_items"][key] =
                json!({"effects": [line], "cost": rng.u32(1..4), "weapon": rng.bool()});
        }
        if json["custom_items"]["a"]["effects"][0]["kind"] == "state" {
            steps.push(json!({"item": "a", "on": "target"}));
        }
        for leek in ["caster", "target"] {
            for stat in ["wisdom", "damage_return", "strength", "magic", "power"] {
                json[leek][stat] = 0.into();
            }
            json[leek]["agility"] = pick(rng, &[0, 0, 300]).into();
            json[leek]["tp"] = (seed % 4 == 1).then(|| rng.u32(3..8)).into();
        }
    }
    let most_replies = pick(rng, &[0, 1, 2]);
    let mut turn = |most| {
        Value::from_iter((0..rng.usize(..=most)).map(|_| steps[rng.usize(..steps.len())].clone()))
    };
    let round = |_| json!({"caster": turn(2), "target": turn(most_replies)});
    json["turns"] = (0..2 + seed % 3).map(round).collect();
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
        Event::Use(Use::new(by, &Aimed { on, ..step }, ItemId(id as u16)))
    };
    fight.events = (0..3 + seed % 6).map(event).collect();
    fight
}
