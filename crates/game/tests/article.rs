//! The figures of the Leek Wars encyclopedia's article on damage distributions.

use leekodds_core::{Budget, Discrete, Mixed};
use leekodds_game::{Fight, Figure, Horizon, Refusal, Scenario};
use serde_json::{Value, json};

fn fight(caster: Value, shield: i32, combo: &[&str]) -> Fight {
    // The article's Rhino is stronger than today's.
    let old_rhino = json!({"cost": 5, "effects": [{"kind": "damage", "min": 58, "max": 64}]});
    let target = json!({"life": 430, "absolute_shield": shield});
    let json = json!({
        "caster": caster, "target": target, "combo": combo,
        "custom_items": {"old_rhino": old_rhino},
    });
    Scenario::read(&json).unwrap().fight().unwrap()
}

fn unrounded(fight: &Fight) -> Mixed {
    fight
        .unrounded(Horizon::Now, &mut Budget::millis(5_000))
        .unwrap()
}

fn rounded(fight: &Fight) -> Discrete {
    fight
        .distribution(Figure::Damage(Horizon::Now), &mut Budget::millis(500))
        .unwrap()
}

fn atoms(law: &Mixed) -> Vec<String> {
    law.atoms()
        .iter()
        .map(|atom| format!("{:.9} at {:.9}", atom.p, atom.at))
        .collect()
}

#[test]
fn three_rhino_shots_kill_90_4_percent_of_the_time() {
    let law = unrounded(&fight(json!({"strength": 400}), 155, &["old_rhino"; 3]));
    assert_eq!(format!("{:.3}", law.at_least(430.0)), "0.904");
}

#[test]
fn two_rifle_shots_kill_94_4_percent_of_the_time() {
    let law = unrounded(&fight(json!({"strength": 400}), 155, &["rifle"; 2]));
    assert_eq!(format!("{:.3}", law.at_least(430.0)), "0.944");
}

#[test]
fn two_sparks_deal_20_to_25_damage_57_4_percent_of_the_time() {
    let law = unrounded(&fight(json!({}), 0, &["spark"; 2]));
    assert_eq!(format!("{:.3}", law.between(19.5, 25.5)), "0.574");
}

#[test]
fn two_pistol_shots_deal_33_with_probability_0_12() {
    let law = rounded(&fight(json!({}), 0, &["pistol"; 2]));
    assert!((law.between(33, 33).value() - 0.12).abs() < 1e-15);
}

#[test]
fn a_shield_leaves_an_atom_of_0_25_at_zero() {
    let law = unrounded(&fight(json!({"strength": 400}), 60, &["spark"; 2]));
    assert_eq!(atoms(&law), ["0.250000000 at 0.000000000"]);
}

#[test]
fn spark_and_katana_have_atoms_of_0_09_at_335_and_0_06_at_450_5() {
    let law = unrounded(&fight(
        json!({"strength": 400, "agility": 400}),
        50,
        &["spark", "katana"],
    ));
    assert_eq!(
        atoms(&law),
        [
            "0.090000000 at 335.000000000",
            "0.060000000 at 450.500000000"
        ]
    );
}

#[test]
fn both_models_keep_their_moments_at_64_uses() {
    let (caster, items) = (
        json!({"strength": 333, "agility": 270}),
        ["spark", "pistol", "shock", "katana"],
    );
    let (four, sixty_four) = (
        fight(caster.clone(), 20, &items),
        fight(caster, 20, &items.repeat(16)),
    );
    let moments = |fight: &Fight| {
        let (curve, bars) = (unrounded(fight), rounded(fight));
        [
            curve.mean(),
            curve.sd().powi(2),
            bars.mean(),
            bars.sd().powi(2),
        ]
    };
    for (sum, one) in moments(&sixty_four).into_iter().zip(moments(&four)) {
        assert!(
            (sum / (16.0 * one) - 1.0).abs() < 1e-10,
            "{sum} against 16 times {one}"
        );
    }
}

/// A buffed combo is the mixture, over the buff's whole values, of plain ones.
#[test]
fn the_unrounded_model_mixes_over_a_buff() {
    let buffed = unrounded(&fight(
        json!({"strength": 200}),
        90,
        &["protein", "magnum", "magnum"],
    ));
    for x in [10.0, 40.0, 90.0] {
        let given = |buff: i32| {
            let weight = if buff == 80 || buff == 100 {
                0.025
            } else {
                0.05
            };
            weight
                * unrounded(&fight(json!({"strength": 200 + buff}), 90, &["magnum"; 2])).at_most(x)
        };
        assert!((buffed.at_most(x) - (80..=100).map(given).sum::<f64>()).abs() < 1e-12);
    }
}

/// Rounding moves each hit by at most a half, so it moves every quantile by at most that per hit.
#[test]
fn the_unrounded_model_stays_beside_the_games_with_agility_buffs() {
    let fight = fight(
        json!({"strength": 300, "agility": 200}),
        40,
        &["stretching", "shotgun", "flame", "flame"],
    );
    let (curve, bars) = (unrounded(&fight), rounded(&fight));
    for level in [0.01, 0.3, 0.5, 0.8, 0.999] {
        assert!((curve.quantile(level) - bars.quantile(level) as f64).abs() <= 1.5);
    }
}

#[test]
fn the_unrounded_model_refuses_what_floats_cannot_hold() {
    let huge = json!({"effects": [{"kind": "life_damage", "min": 67_124, "max": 100_000}]});
    let json = json!({
        "caster": {"life": 1_000_000, "agility": 25, "power": 9},
        "target": {"life": 1, "absolute_shield": 12},
        "combo": ["spark", "grenade_launcher", "huge", "huge", "fire_ball", "j_laser"],
        "custom_items": {"huge": huge},
    });
    let fight = Scenario::read(&json).unwrap().fight().unwrap();
    let law = fight.unrounded(Horizon::Now, &mut Budget::millis(500));
    assert_eq!(law.map(|law| law.mass()), Err(Refusal::Imprecise));
}
