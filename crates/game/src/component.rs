use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::{Names, Stat};

/// One of the twelve numbers on a leek's sheet, which capital and components raise.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumCount,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "these are the game's own names")]
pub enum Attribute {
    Life,
    Strength,
    Wisdom,
    Agility,
    Resistance,
    Science,
    Magic,
    Frequency,
    Cores,
    Ram,
    Tp,
    Mp,
}

impl Attribute {
    /// All twelve, in the game's order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its value on a leek of `level` with no capital spent and no component.
    pub fn base(self, level: u32) -> i32 {
        match self {
            Self::Life => 100 + 3 * (level as i32 - 1),
            Self::Frequency => 100,
            Self::Tp => 10,
            Self::Ram => 6,
            Self::Mp => 3,
            Self::Cores => 1,
            _ => 0,
        }
    }

    /// The stat that formulas read it as.
    pub fn stat(self) -> Option<Stat> {
        Some(match self {
            Self::Strength => Stat::Strength,
            Self::Wisdom => Stat::Wisdom,
            Self::Agility => Stat::Agility,
            Self::Resistance => Stat::Resistance,
            Self::Science => Stat::Science,
            Self::Magic => Stat::Magic,
            _ => return None,
        })
    }
}

/// A value for each [`Attribute`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attributes([i32; Attribute::COUNT]);

impl Attributes {
    /// The value that `value` gives for each attribute.
    pub fn from_fn(mut value: impl FnMut(Attribute) -> i32) -> Self {
        Self(std::array::from_fn(|index| value(Attribute::ALL[index])))
    }

    /// Each attribute that is not 0, with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Attribute, i32)> + use<> {
        Attribute::ALL
            .iter()
            .copied()
            .zip(self.0)
            .filter(|&(_, value)| value != 0)
    }
}

impl Index<Attribute> for Attributes {
    type Output = i32;

    fn index(&self, attribute: Attribute) -> &i32 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        &mut self.0[attribute as usize]
    }
}

impl Add for Attributes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

/// A part that a leek wears for its attributes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Component {
    /// What scenarios call it, such as `iron_plate`.
    pub key: String,
    /// What players call it.
    pub names: Names,
    /// The number by which the game's API knows it.
    pub id: Option<u32>,
    /// Its number among components alone, by which some tools know it.
    pub number: Option<u32>,
    /// The level that unlocks it.
    pub level: u32,
    /// If `level` is the top of an estimated range, the bottom of that range.
    #[doc(hidden)]
    pub level_estimated_from: Option<u32>,
    /// Whether nothing says what unlocks it, so that it is worn only where it is asked for by name.
    #[doc(hidden)]
    pub level_unknown: bool,
    /// The component slots that wearing it takes, its own included.
    pub slots: u32,
    /// What it adds.
    pub stats: Attributes,
}

impl Component {
    /// A component that adds nothing, from level 1.
    pub fn new(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            names: Names::default(),
            id: None,
            number: None,
            level: 1,
            level_estimated_from: None,
            level_unknown: false,
            slots: 1,
            stats: Attributes::default(),
        }
    }

    /// Its name in a language, or else its key.
    pub fn name(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.key)
    }

    /// Gives it a level that is known, in place of any estimate.
    #[doc(hidden)]
    pub fn state_level(&mut self, level: u32) {
        self.level = level;
        self.level_estimated_from = None;
        self.level_unknown = false;
    }
}
