//! What a weapon does for its bearer without being used. `rules::reaction` gives each its rule.

use strum::{FromRepr, IntoStaticStr, VariantArray};

/// A passive effect of a weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Passive {
    /// What sets it off, and what it grants.
    pub kind: PassiveKind,
    /// What it grants at the lowest draw: an amount, or a percentage of what set it off.
    pub min: f64,
    /// The same at the highest draw.
    pub max: f64,
    /// How long the grant lasts; 0 is not at all, and -1 for ever.
    pub turns: i16,
    /// Whether a grant adds to the earlier ones.
    pub stacks: bool,
    /// Whether an ordinary debuff leaves the grant whole.
    pub irreducible: bool,
}

/// A trigger and what it grants, numbered as in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[repr(u8)]
#[expect(missing_docs, reason = "each name is its trigger, then its grant")]
pub enum PassiveKind {
    PoisonToScience = 33,
    DamageToAbsoluteShield = 34,
    DamageToStrength = 35,
    NovaDamageToMagic = 36,
    MovedToMp = 50,
    AllyKilledToAgility = 55,
    KillToTp = 56,
    CriticalToHeal = 58,
    DamageToResistance = 63,
    #[default]
    Unknown = 0,
}
