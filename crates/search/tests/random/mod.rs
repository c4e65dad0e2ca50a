//! Seeded random parts of scenarios, and what any search of one must show.

use fastrand::Rng;
use leekodds_game::internal::Footprint;
use leekodds_game::{Effect, Scenario};
use leekodds_search::Proof;
use serde_json::{Value, json};
use strum::VariantArray;

pub(crate) fn seeds(default: u64) -> std::ops::Range<u64> {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let first = number("LEEKODDS_FIRST_SEED", 0);
    first..first + number("LEEKODDS_CASES", default)
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

pub(crate) fn pick_key(rng: &mut Rng, keys: &'static str) -> &'static str {
    pick(rng, &keys.split_whitespace().collect::<Vec<_>>())
}

/// Mostly 0, and otherwise up to `most`.
pub(crate) fn sometimes(rng: &mut Rng, most: i32) -> i32 {
    if rng.u8(..3) == 0 {
        rng.i32(0..most)
    } else {
        0
    }
}

/// Its first line is of `kind`, and any others are of any kind.
pub(crate) fn random_item(rng: &mut Rng, kind: Effect) -> Value {
    let others = (0..pick(rng, &[0, 0, 1, 1, 2])).map(|_| pick(rng, Effect::VARIANTS));
    let mut kinds: Vec<Effect> = others.chain([kind]).collect();
    rng.shuffle(&mut kinds);
    let line = |kind: Effect| {
        let min = match (kind, kind.changes()) {
            (Effect::State, _) => pick(rng, &[3, 12]),
            (_, Some((leekodds_game::Stat::Tp, _))) => rng.u32(1..4),
            _ => rng.u32(5..60),
        };
        json!({
            "kind": <&str>::from(kind), "min": min, "max": min + pick(rng, &[0, 0, 1]),
            "turns": if kind.can_last() && rng.u8(..4) > 0 { 2 } else { 0 },
            "stacks": rng.bool(), "on_caster": rng.u8(..4) == 0, "once": rng.u8(..12) == 0,
            "per_target": rng.u8(..10) == 0, "irreducible": rng.u8(..10) == 0,
        })
    };
    let effects: Vec<Value> = kinds.into_iter().map(line).collect();
    json!({
        "cost": rng.u32(3..6), "max_uses": rng.u32(1..=2), "weapon": rng.u8(..4) == 0,
        "max_range": pick(rng, &[0, 9, 9, 9, 9]), "area": "diamond3", "effects": effects,
    })
}

/// Up to two effects that a leek might bear, each as `item:kind:greatest amount`.
pub(crate) fn random_effects(rng: &mut Rng, choices: &'static str) -> Value {
    let count = rng.usize(..3);
    let effect = |_| {
        let parts = Vec::from_iter(pick_key(rng, choices).split(':'));
        let most: u32 = parts[2].parse().unwrap();
        json!({
            "item": parts[0], "kind": parts[1], "turns": rng.u32(1..=2),
            "amount": if parts[1] == "state" { most } else { rng.u32(1..=most) },
            "by": pick(rng, &["caster", "target"]),
        })
    };
    (0..count).map(effect).collect()
}

pub(crate) const CASTERS_EFFECTS: &str = "protein:strength:150 adrenaline:tp:4 \
    fracture:shackle_strength:60 soporific:shackle_tp:3 helmet:absolute_shield:30 venom:poison:40 \
    hemorrhage:state:2 glowing_saber:state:13 crushing:shackle_agility:200";
pub(crate) const TARGETS_EFFECTS: &str = "wall:relative_shield:30 helmet:absolute_shield:20 \
    shield:absolute_shield:9 venom:poison:50 vaccine:heal:60 thorn:damage_return:40 \
    neutrino:relative_vulnerability:20 hemorrhage:state:2 neutronium:state:3";
/// Weapons with a passive that a duel can set off.
pub(crate) const PASSIVES: &str = "mysterious_electrisor revoked_m_laser unbridled_gazor \
    unstable_destroyer illicit_grenade_launcher plutonium_bazooka";

pub(crate) fn has_unknown_effect(key: &str, scenario: &Scenario) -> bool {
    let lines = &scenario.data.item(key).unwrap().lines;
    lines.iter().any(|line| Footprint::of(line).is_unknown)
}

/// These problems are small, so only an unknown effect excuses a proof that is not complete.
pub(crate) fn assert_proof(proof: &Proof, scenario: &Scenario, context: &str) {
    match proof {
        Proof::NotModelled { item } => assert!(has_unknown_effect(item, scenario), "{context}"),
        _ => assert_eq!(*proof, Proof::Complete, "{context}"),
    }
}
