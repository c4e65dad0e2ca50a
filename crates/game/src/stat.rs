use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// One of the two leeks of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The leek that plays the combo.
    #[strum(serialize = "self")]
    Caster,
    /// Its enemy.
    #[strum(serialize = "target")]
    Target,
}

impl Side {
    /// Both, the caster first.
    pub const BOTH: [Self; 2] = [Self::Caster, Self::Target];

    /// Its enemy.
    #[doc(hidden)]
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Caster => Self::Target,
            Self::Target => Self::Caster,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A number that formulas read or lasting effects change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    EnumCount,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "these are the game's own names")]
pub enum Stat {
    Strength,
    Agility,
    Magic,
    Science,
    Wisdom,
    Resistance,
    Power,
    AbsoluteShield,
    RelativeShield,
    DamageReturn,
    Tp,
    Mp,
}

impl Stat {
    /// The stats that a scenario sets. TP is set apart, and MP plays no part.
    pub const SETTABLE: &[Self] = Self::VARIANTS.split_at(Self::Tp as usize).0;
    /// The largest size of a stat in a scenario, above or below zero.
    pub const LIMIT: i32 = 10_000;
}

/// A value for each [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stats([i32; Stat::COUNT]);

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}
