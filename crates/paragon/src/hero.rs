use leekodds_input::Fault;

use crate::card::{AFFINITIES, UNIVERSAL};
use crate::table::Table;
use crate::{Card, Points, Stat};

/// A hero's basic attack, and the affinities of the cards it can play.
#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    pub(crate) name: String,
    base_damage: f64,
    scaling: f64,
    base_attack_time: f64,
    attack_speed: f64,
    affinities: Vec<&'static str>,
}

impl Hero {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it can play a card.
    pub fn can_play(&self, card: &Card) -> bool {
        card.affinity == UNIVERSAL || self.affinities.contains(&card.affinity)
    }

    /// Damage per second with these points, against this armour.
    pub fn dps(&self, points: Points, crit_damage: bool, armor: f64) -> f64 {
        self.dps_up_to(points, crit_damage, armor, 1.0)
    }

    pub(crate) fn dps_up_to(
        &self,
        points: Points,
        crit_damage: bool,
        armor: f64,
        most_crit_chance: f64,
    ) -> f64 {
        let amount = |stat: Stat| stat.per_point() * f64::from(points[stat]);
        let hit = self.base_damage + amount(Stat::Power) * self.scaling;
        let hits_a_second =
            (self.attack_speed + amount(Stat::Speed)) / (100.0 * self.base_attack_time);
        let crits = 1.0
            + (amount(Stat::Crit) / 100.0).min(most_crit_chance)
                * if crit_damage { 1.5 } else { 0.5 };
        hit * hits_a_second * crits * 100.0 / (100.0 + (armor - amount(Stat::Pen)).max(0.0))
    }

    const COLUMNS: [&str; 5] = [
        "base_damage",
        "scaling",
        "base_attack_time",
        "attack_speed",
        "affinities",
    ];

    /// Whether a sheet is meant to hold heroes, even if it is broken. Cards may have a `hero` column.
    pub(crate) fn is_in(text: &str) -> bool {
        Table::has_any(text, &["base_damage", "base_attack_time"])
    }

    pub(crate) fn read_sheet(text: &str) -> Result<Vec<Self>, Fault> {
        Table::read(text, &["hero", "name"], &Self::COLUMNS)?.rows(|row| {
            let affinities = row.require("affinities")?;
            Ok(Self {
                name: row.name().to_owned(),
                base_damage: row.require("base_damage")?.number(0.0..=1e4)?,
                scaling: row.require("scaling")?.number(0.0..=100.0)?,
                base_attack_time: row.require("base_attack_time")?.number(0.01..=100.0)?,
                attack_speed: row.require("attack_speed")?.number(0.0..=1e4)?,
                affinities: affinities
                    .parts(&['|', ',', '/', ';'])
                    .map(|part| part.choice(AFFINITIES))
                    .collect::<Result<_, _>>()?,
            })
        })
    }
}
