use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A stat that the model counts, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    /// 6 power a point.
    Power,
    /// 5.5 attack speed a point.
    Speed,
    /// 4% critical chance a point.
    Crit,
    /// 4 basic penetration a point.
    Pen,
    /// 2.5% lifesteal a point.
    Lifesteal,
}

impl Stat {
    /// All five.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What some points are, in the game's units.
    pub fn amount(self, points: i16) -> f64 {
        f64::from(points) * self.per_point()
    }

    pub(crate) fn per_point(self) -> f64 {
        match self {
            Self::Power => 6.0,
            Self::Speed => 5.5,
            Self::Crit | Self::Pen => 4.0,
            Self::Lifesteal => 2.5,
        }
    }
}

/// Points in each [`Stat`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Points(pub(crate) [i16; 5]);

impl Points {
    pub(crate) fn sum(self) -> i16 {
        self.0.iter().sum()
    }

    pub(crate) fn zip(self, other: Self, f: impl Fn(i16, i16) -> i16) -> Self {
        Self(std::array::from_fn(|index| {
            f(self.0[index], other.0[index])
        }))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Index<Stat> for Points {
    type Output = i16;

    fn index(&self, stat: Stat) -> &i16 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Points {
    fn index_mut(&mut self, stat: Stat) -> &mut i16 {
        &mut self.0[stat as usize]
    }
}

pub(crate) const UNIVERSAL: &str = "Universal";
pub(crate) const AFFINITIES: &[&str] = &[
    UNIVERSAL,
    "Corruption",
    "Fury",
    "Growth",
    "Intellect",
    "Order",
];

/// A card, before upgrades.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub(crate) name: String,
    pub(crate) cost: i16,
    pub(crate) affinity: &'static str,
    pub(crate) slots: usize,
    pub(crate) base: Points,
    /// What three upgrades add, with the critical bonus.
    pub(crate) bonus: Points,
    pub(crate) crit_damage: bool,
    pub(crate) ward: bool,
    pub(crate) blink: bool,
    /// The stats that it can be upgraded in, and one outside the model if it has any.
    pub(crate) accepts: Vec<Stat>,
    pub(crate) accepts_other: Option<&'static str>,
    /// Its power in the two-stage method, if that considers it.
    pub(crate) original_power: Option<i16>,
}

impl Card {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it can do anything for a deck.
    pub fn is_useful(&self) -> bool {
        (self.base + self.bonus).sum() > 0
            || !self.accepts.is_empty()
            || self.crit_damage
            || self.ward
            || self.blink
    }
}
