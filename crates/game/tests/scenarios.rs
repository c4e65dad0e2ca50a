//! Reading scenarios, their legality, and the figures that the engine's cases do not cover.

use leekodds_game::{
    Effort, Figure, GameData, Horizon, Odds, Refusal, Review, Scenario, Side, Span, Topic,
};
use leekodds_input::{Cause, Fault};
use serde_json::{Value, json};

fn scenario(caster: Value, target: Value, combo: Value) -> Scenario {
    Scenario::read(&json!({"caster": caster, "target": target, "combo": combo})).unwrap()
}

fn remarks(caster: Value, combo: Value) -> Vec<(Option<usize>, Topic)> {
    let review = Review::new(&scenario(caster, json!({"life": 100}), combo)).unwrap();
    review
        .remarks
        .into_iter()
        .map(|remark| (remark.step, remark.topic))
        .collect()
}

fn fault(json: Value) -> Fault {
    Scenario::read(&json).unwrap_err()
}

#[test]
fn the_catalogue_has_every_item_in_both_languages() {
    let data = GameData::built_in();
    let weapons = data.items().filter(|item| item.weapon).count();
    let bosses = data.items().filter(|item| item.boss).count();
    assert_eq!(
        (
            weapons,
            data.items().count() - weapons,
            bosses,
            data.components().count()
        ),
        (40, 121, 18, 57)
    );
    assert!(data.items().all(|item| item.names.all().count() == 2));
}

#[test]
fn items_are_found_however_a_player_types_them() {
    let key = |typed| GameData::built_in().find_item(typed).unwrap().key.as_str();
    assert_eq!(
        ["Machine Gun", "WEAPON_MACHINE_GUN", "machine-gun"].map(key),
        ["machine_gun"; 3]
    );
    assert_eq!(
        ["Fusil a pompe", "ÉTINCELLE", "CHIP_SPARK"].map(key),
        ["shotgun", "spark", "spark"]
    );
}

#[test]
fn mistakes_name_their_place_and_the_nearest_right_name() {
    let unknown = Cause::UnknownName {
        name: "riffle".into(),
        nearest: "rifle".into(),
    };
    assert_eq!(
        fault(json!({"target": {"life": 1}, "combo": ["spark", "riffle"]})),
        unknown.at("combo[1]")
    );
    let misspelt = Cause::UnknownField {
        name: "strenght".into(),
        nearest: "strength".into(),
    };
    assert_eq!(
        fault(json!({"caster": {"strenght": 1}, "target": {"life": 1}})),
        misspelt.at("caster")
    );
    assert_eq!(
        fault(json!({"target": {}})),
        Cause::Missing.at("target.life")
    );
    let exchange = json!({"criticals": {"model": "points_exchange", "p": 0.1, "price": 3}});
    assert_eq!(
        fault(json!({"caster": exchange, "target": {"life": 1}})).cause,
        Cause::TwoHitsInOneDraw
    );
}

#[test]
fn limits_are_reached_and_not_passed() {
    let most = scenario(
        json!({"strength": 10_000}),
        json!({"life": 1_000_000}),
        json!(vec!["rifle"; 64]),
    );
    assert!(
        !Odds::new(&most, Effort::Full)
            .unwrap()
            .kill(Horizon::Now)
            .unwrap()
            .is_possible()
    );
    assert_eq!(
        fault(json!({"target": {"life": 1}, "combo": vec!["rifle"; 65]})),
        Cause::TooMany { limit: 64 }.at("combo")
    );
    assert_eq!(
        fault(json!({"target": {"life": 1_000_001}})).place,
        "target.life"
    );
    assert_eq!(
        fault(json!({"target": {"life": 1, "power": -10_001}})).place,
        "target.power"
    );
}

#[test]
fn a_figure_too_large_is_refused_alone() {
    let huge = scenario(
        json!({"strength": 10_000, "power": 10_000, "agility": 500}),
        json!({"life": 900}),
        json!(vec!["rifle"; 64]),
    );
    let mut odds = Odds::new(&huge, Effort::Full).unwrap();
    assert_eq!(
        odds.distribution(Figure::Damage(Horizon::Now)),
        Err(Refusal::TooLarge)
    );
    assert!(odds.kill(Horizon::Now).unwrap().is_certain());
}

#[test]
fn tp_count_weapon_switches_and_the_least_of_a_buff() {
    let caster = |tp: u32| json!({"tp": tp, "weapon": "pistol", "science": 300});
    let combo = json!(["pistol", "rage", "magnum", "pistol"]);
    let review = Review::new(&scenario(caster(15), json!({"life": 1}), combo.clone())).unwrap();
    assert_eq!(
        (review.cost, review.available, review.is_legal()),
        (17, Some(17), true)
    );
    assert_eq!(
        remarks(caster(14), combo),
        [(
            Some(3),
            Topic::NotEnoughTp {
                spent: 17,
                available: 16
            }
        )]
    );
    // A buff has to be paid for before it pays back.
    assert_eq!(
        remarks(json!({"tp": 0}), json!(["adrenaline"])),
        [(
            Some(0),
            Topic::NotEnoughTp {
                spent: 1,
                available: 0
            }
        )]
    );
}

#[test]
fn tp_lost_in_mid_turn_are_missed() {
    let on_self = |item: &str| json!({"item": item, "on": "self"});
    // Adrenaline's 5 TP become 3, or 2 if the Liberation can be critical.
    let combo = json!(["adrenaline", on_self("liberation"), "rock"]);
    for (agility, available) in [(0, 9), (100, 8)] {
        assert_eq!(
            remarks(json!({"tp": 6, "agility": agility}), combo.clone()),
            [(
                Some(2),
                Topic::NotEnoughTp {
                    spent: 11,
                    available
                }
            )]
        );
    }
    // Tranquilizer takes 0.5 to 0.6 TP, times 5.
    let shackled = remarks(
        json!({"tp": 10, "magic": 400}),
        json!([on_self("tranquilizer"), "rock"]),
    );
    assert!(shackled.contains(&(
        Some(1),
        Topic::NotEnoughTp {
            spent: 8,
            available: 7
        }
    )));
}

#[test]
fn an_item_above_the_casters_level_is_not_legal() {
    assert_eq!(
        remarks(json!({"level": 270}), json!(["rifle"])),
        [(Some(0), Topic::AboveLevel { level: 271 })]
    );
    assert_eq!(remarks(json!({"level": 271}), json!(["rifle"])), []);
}

#[test]
fn a_power_buff_multiplies_the_hits_and_poisons_after_it() {
    let scenario = Scenario::read(&json!({
        "caster": {"strength": 100}, "target": {"life": 1}, "combo": ["jab", "surge", "jab"],
        "custom_items": {
            "surge": {"effects": [{"kind": "power", "min": 20}]},
            "jab": {"effects": [{"kind": "damage", "min": 50}, {"kind": "poison", "min": 10, "stacks": true}]},
        },
    }))
    .unwrap();
    let mut odds = Odds::new(&scenario, Effort::Full).unwrap();
    let damage = odds
        .distribution(Figure::Damage(Horizon::NextTurn))
        .unwrap();
    assert_eq!((damage.min(), damage.max()), (100 + 10 + 120 + 12, 242));
}

#[test]
fn a_hit_on_the_caster_is_no_damage_in_the_unrounded_model() {
    let scenario = scenario(
        json!({"strength": 100}),
        json!({"life": 3_000}),
        json!(["devil_strike"]),
    );
    let mut odds = Odds::new(&scenario, Effort::Full).unwrap();
    // Five hits of 25, doubled, at an offset of 1.
    assert!((odds.unrounded(Horizon::Now).unwrap().mean() - 200.0).abs() < 1e-9);
}

#[test]
fn warnings_fall_on_the_step_that_causes_them() {
    assert_eq!(
        remarks(json!({}), json!(vec!["rifle"; 3])),
        [(Some(2), Topic::TooManyUses { limit: 2 })]
    );
    assert_eq!(
        remarks(json!({}), json!(["rock", "rock"])),
        [(Some(1), Topic::OnCooldown)]
    );
    assert_eq!(
        remarks(json!({"on_cooldown": ["rock"]}), json!(["rock"])),
        [(Some(0), Topic::OnCooldown)]
    );
    assert_eq!(
        remarks(json!({}), json!(["scythe"])),
        [(Some(0), Topic::BossItem)]
    );
    assert_eq!(
        remarks(json!({}), json!(["rhino", "rifle"])),
        [(Some(1), Topic::NeedsMove { cells: 3 })]
    );
    assert_eq!(
        remarks(json!({}), json!([{"item": "pistol", "offset": 1}])),
        [(Some(0), Topic::OutsideArea { offset: 1 })]
    );
}

#[test]
fn what_is_not_modelled_is_named() {
    assert_eq!(
        remarks(json!({}), json!(["puny_bulb"]))[0],
        (Some(0), Topic::Summon)
    );
    let carrying = |item| {
        let json = json!({
            "target": {"life": 9, "items": [item]}, "combo": [],
            "custom_items": {"relic": {"passive": true, "effects": []}},
        });
        let review = Review::new(&Scenario::read(&json).unwrap()).unwrap();
        Vec::from_iter(review.remarks.iter().map(|remark| remark.topic))
    };
    assert_eq!(carrying("relic"), [Topic::Passive { side: Side::Target }]);
    assert_eq!(carrying("mysterious_electrisor"), []);
    assert_eq!(
        remarks(json!({"criticals": {"model": "prd"}}), json!([])),
        [(None, Topic::FixedCriticalChance)]
    );
}

#[test]
fn damage_counts_overkill_poison_and_instant_kills() {
    let damage = |combo: Value, horizon| {
        let scenario = scenario(json!({}), json!({"life": 10, "poison": 7}), combo);
        let law = Odds::new(&scenario, Effort::Full)
            .unwrap()
            .distribution(Figure::Damage(horizon))
            .unwrap();
        (law.min(), law.max())
    };
    assert_eq!(
        damage(json!(["pistol", "pistol", "venom"]), Horizon::Now),
        (30, 40)
    );
    assert_eq!(
        damage(json!(["pistol", "venom"]), Horizon::NextTurn),
        (15 + 15 + 7, 20 + 20 + 7)
    );
    assert_eq!(
        damage(json!(["pistol", "venom"]), Horizon::AllTicks),
        (15 + 45 + 7, 20 + 60 + 7)
    );
    assert_eq!(damage(json!(["kill", "pistol"]), Horizon::Now), (25, 30));
}

#[test]
fn overheal_is_what_the_gap_turns_away() {
    let scenario = scenario(
        json!({"life": 60, "max_life": 100}),
        json!({"life": 1}),
        json!(["cure"]),
    );
    let mut odds = Odds::new(&scenario, Effort::Full).unwrap();
    // Cure heals 38 to 46, and passes 40 when it rolls over 40.5.
    assert_eq!(odds.distribution(Figure::Healing).unwrap().mean(), 42.0);
    assert_eq!(
        odds.distribution(Figure::Overheal)
            .unwrap()
            .at_least(1)
            .value(),
        5.5 / 8.0
    );
}

#[test]
fn thresholds_agree_with_the_kill_when_the_target_is_healed() {
    let at = |life: i64| {
        scenario(
            json!({"strength": 250, "agility": 150}),
            json!({"life": life}),
            json!(vec!["b_laser"; 3]),
        )
    };
    let kill = |life| {
        Odds::new(&at(life), Effort::Full)
            .unwrap()
            .kill(Horizon::Now)
            .unwrap()
    };
    let threshold = |confidence| {
        Odds::new(&at(400), Effort::Full)
            .unwrap()
            .threshold(Horizon::Now, confidence)
            .unwrap()
    };
    let (certain, even) = (threshold(1.0), threshold(0.5));
    assert!(kill(certain).is_certain() && !kill(certain + 1).is_certain());
    assert!(kill(even).value() >= 0.5 && kill(even + 1).value() < 0.5);
}

#[test]
fn the_breakdown_follows_buffs_and_shields() {
    let scenario = scenario(
        json!({"strength": 100}),
        json!({"life": 1, "absolute_shield": 30}),
        json!(["protein", "rifle"]),
    );
    let rifle = &scenario.fight().unwrap().breakdown()[1];
    assert_eq!(rifle.in_force[0].change, Span { min: 80, max: 100 });
    // From 73 × 2.8 - 30 to 79 × 3 - 30, and the same times 1.3 before the shield.
    assert_eq!(
        (rifle.lines[0].plain, rifle.lines[0].critical),
        (Span { min: 174, max: 207 }, Span { min: 236, max: 278 })
    );
    assert_eq!(rifle.lines[0].absorbed, Span { min: 30, max: 30 });
}

#[test]
fn a_changed_item_keeps_what_it_does_not_mention() {
    let json = json!({
        "caster": {"life": 9}, "target": {"life": 1}, "combo": [],
        "custom_items": {"rhino": {"cost": 4}},
    });
    let scenario = Scenario::read(&json).unwrap();
    let rhino = scenario.data.item("rhino").unwrap();
    assert_eq!(
        (rhino.cost, rhino.weapon, rhino.lines[0].max),
        (4, true, 60.0)
    );
    assert_eq!(scenario.to_json(), json);
}
