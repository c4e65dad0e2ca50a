//! A deck's legality and DPS, worked out from the sheets with none of the solvers' code.

use std::collections::{BTreeSet, HashMap};

use leekodds_paragon::Deck;
use serde_json::Value;

pub(crate) const STATS: [&str; 5] = ["power", "speed", "crit", "pen", "lifesteal"];
pub(crate) const HEROES: &str = include_str!("../../data/heroes.csv");

pub(crate) type Row = HashMap<String, String>;

pub(crate) fn rows(sheet: &str) -> Vec<Row> {
    csv::Reader::from_reader(sheet.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

pub(crate) fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

/// A hero's figures.
pub(crate) struct Attack {
    damage: f64,
    scaling: f64,
    speed: f64,
    time: f64,
}

impl Attack {
    pub(crate) fn of(hero: &Row) -> Self {
        Self {
            damage: number(hero, "base_damage"),
            scaling: number(hero, "scaling"),
            speed: number(hero, "attack_speed"),
            time: number(hero, "base_attack_time"),
        }
    }

    pub(crate) fn dps(
        &self,
        [power, speed, crit, pen, _]: [f64; 5],
        crit_damage: bool,
        armor: f64,
    ) -> f64 {
        (self.damage + 6.0 * power * self.scaling) * (self.speed + 5.5 * speed)
            / (100.0 * self.time)
            * (1.0 + (0.04 * crit).min(1.0) * if crit_damage { 1.5 } else { 0.5 })
            * 100.0
            / (100.0 + (armor - 4.0 * pen).max(0.0))
    }
}

/// Panics unless the deck is legal and has the DPS it states.
pub(crate) fn check(deck: &Deck, setting: &Value, cards: &[Row]) {
    let hero = rows(HEROES)
        .into_iter()
        .find(|hero| setting["hero"] == hero["hero"])
        .unwrap();
    let (mut totals, mut cost, mut has) = ([0.0; 5], 0.0, BTreeSet::new());
    for played in &deck.cards {
        let card = cards
            .iter()
            .find(|card| card["name"] == played.card)
            .unwrap();
        assert!(card["affinity"] == "Universal" || hero["affinities"].contains(&card["affinity"]));
        assert!(played.upgrades.len() as f64 <= number(card, "slots"));
        assert!(played.upgrades.iter().all(|up| (1..=3).contains(&up.points)
            && card["accepts"].split('|').any(|stat| stat == up.stat)));
        let (added, is_full) = (
            played
                .upgrades
                .iter()
                .map(|up| f64::from(up.points))
                .sum::<f64>(),
            played.upgrades.len() == 3,
        );
        assert!(
            setting["cheap_crit"] != true
                || card["bonus_crit_damage"] == "0"
                || is_full && added == 3.0
        );
        assert_eq!(f64::from(played.cost), number(card, "cost") + added);
        cost += f64::from(played.cost);
        for (total, stat) in totals.iter_mut().zip(STATS) {
            let upgraded: f64 = played
                .upgrades
                .iter()
                .filter(|up| up.stat == stat)
                .map(|up| f64::from(up.points))
                .sum();
            *total += number(card, stat)
                + upgraded
                + if is_full {
                    number(card, &format!("bonus_{stat}"))
                } else {
                    0.0
                };
        }
        has.extend(
            ["ward", "blink"]
                .into_iter()
                .chain(is_full.then_some("bonus_crit_damage"))
                .filter(|flag| card[*flag] == "1"),
        );
    }
    assert!(
        deck.cards.len() <= 6
            && cost <= 60.0
            && totals[4] >= setting["lifesteal"].as_f64().unwrap(),
        "{setting}"
    );
    assert!(
        ["ward", "blink"]
            .iter()
            .all(|flag| setting[flag] != true || has.contains(flag)),
        "{setting}"
    );
    let expected = Attack::of(&hero).dps(
        totals,
        has.contains("bonus_crit_damage"),
        setting["enemy_armor"].as_f64().unwrap(),
    );
    assert!((deck.dps - expected).abs() < 1e-9, "{setting}");
}
