//! The table of effects. A new effect is a last variant of [`Effect`] and a row of [`Effect::rule`].

use serde::{Deserialize, Serialize};
use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::{Line, Stat};

/// What a line of an item does, numbered as in the game. `docs/model.md` has each one's formula.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    FromRepr,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the table below defines each")]
pub enum Effect {
    Damage = 1,
    LifeDamage = 28,
    Poison = 13,
    NovaDamage = 30,
    Heal = 2,
    FlatHeal = 57,
    TakeLife = 61,
    Vitality = 12,
    NovaVitality = 45,
    Kill = 16,
    ScaledStrength = 3,
    ScaledAgility = 4,
    ScaledResistance = 21,
    ScaledWisdom = 22,
    ScaledMp = 7,
    ScaledTp = 8,
    Strength = 38,
    Magic = 39,
    Science = 40,
    Agility = 41,
    Resistance = 42,
    Wisdom = 44,
    Mp = 31,
    Tp = 32,
    RelativeShield = 5,
    AbsoluteShield = 6,
    FlatRelativeShield = 54,
    RelativeVulnerability = 26,
    AbsoluteVulnerability = 27,
    TakeShield = 29,
    DamageReturn = 20,
    ShackleMp = 17,
    ShackleTp = 18,
    ShackleStrength = 19,
    ShackleAgility = 47,
    ShackleWisdom = 48,
    Debuff = 9,
    TotalDebuff = 60,
    Antidote = 23,
    Unshackle = 49,
    State = 59,
    Aftereffect = 25,
    Teleport = 10,
    Swap = 11,
    Pull = 46,
    Push = 51,
    Repel = 53,
    Summon = 14,
    Revive = 15,
    Spread = 43,
    /// An effect in newer game data that is not modelled.
    Unknown = 0,
    Power = 52,
    Superinfection = 64,
}

/// An amount is `B * scale * A * C * N * S(power)`, less the factors that its effect lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Formula {
    pub(crate) scale: Scale,
    pub(crate) area: bool,
    pub(crate) critical: bool,
    pub(crate) count: bool,
    pub(crate) power: bool,
    /// Whether it is 0 unless the use is critical.
    pub(crate) needs_critical: bool,
}

/// The caster's number that an amount grows with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    Flat,
    /// `S(stat)`.
    By(Stat),
    /// `S(pos(stat))`.
    ByPositive(Stat),
    /// `B` is a percentage of the caster's current life.
    Life,
    /// `B` is a percentage of something that the action knows.
    Share,
    /// The amount is `P`, the sum of the previous line's final amounts.
    Previous,
}

/// What happens with the amount.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Damage that shields reduce and damage return answers.
    Hit {
        steals: bool,
        returns_if_invincible: bool,
    },
    /// Damage past shields, repeated each turn if the line lasts.
    Hurt,
    /// A share of the recipient's poisons at once, for a turn of each.
    Superinfect,
    Kill,
    /// Now, or each turn if the line lasts.
    Heal,
    Nova,
    Vitality,
    NovaVitality,
    Last(Lasting),
    Debuff {
        total: bool,
    },
    Antidote,
    Unshackle,
    /// Nothing in a duel.
    Nothing,
    /// Whatever the game does, which the rules here leave out.
    Unknown,
}

/// What an entry does while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lasting {
    Raise(Stat),
    Lower(Stat),
    Shackle(Stat),
    Poison,
    Aftereffect,
    Heal,
    State(Status),
}

/// A state that a leek can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Status {
    Invincible,
    /// No heal or life steal reaches it.
    Unhealable,
    /// It has dropped its weapon, and can use none.
    Disarmed,
    /// One that changes nothing in a duel.
    Idle,
    /// One whose effect is not known.
    Unknown,
}

impl Status {
    /// From the game's number for it.
    pub(crate) fn new(number: i64) -> Self {
        match number {
            2 => Self::Unhealable,
            3 => Self::Invincible,
            // It cannot summon.
            12 => Self::Idle,
            13 => Self::Disarmed,
            _ => Self::Unknown,
        }
    }
}

impl Formula {
    pub(super) const BARE: Self = Self {
        scale: Scale::Flat,
        area: false,
        critical: false,
        count: false,
        power: false,
        needs_critical: false,
    };

    const fn new(scale: Scale) -> Self {
        Self {
            scale,
            area: true,
            critical: true,
            ..Self::BARE
        }
    }

    const fn count(self) -> Self {
        Self {
            count: true,
            ..self
        }
    }

    const fn power(self) -> Self {
        Self {
            power: true,
            ..self
        }
    }
}

impl Effect {
    #[rustfmt::skip]
    const fn rule(self) -> (Formula, Action) {
        use {Action::*, Lasting::{Lower, Raise, Shackle}, Stat::*};
        const fn by(stat: Stat) -> Formula { Formula::new(Scale::By(stat)) }
        const fn by_positive(stat: Stat) -> Formula { Formula::new(Scale::ByPositive(stat)) }
        let flat = Formula::new(Scale::Flat);
        let bare = Formula::BARE;
        let points = Formula { area: false, ..flat.count() };
        let share = Formula { scale: Scale::Share, critical: true, ..bare };
        let previous = Formula { scale: Scale::Previous, ..bare };

        match self {
            Self::Damage =>                (by_positive(Strength).count().power(), Hit { steals: true, returns_if_invincible: true }),
            Self::LifeDamage =>            (Formula::new(Scale::Life).power(), Hit { steals: false, returns_if_invincible: false }),
            Self::Poison =>                (by_positive(Magic).power(),   Last(Lasting::Poison)),
            Self::NovaDamage =>            (by_positive(Science).power(), Nova),
            Self::Heal =>                  (by(Wisdom).count(),  Heal),
            Self::FlatHeal =>              (flat.count(),        Heal),
            Self::TakeLife =>              (previous,            Heal),
            Self::Vitality =>              (by(Wisdom),          Vitality),
            Self::NovaVitality =>          (by(Science),         NovaVitality),
            Self::Kill =>                  (bare,                Kill),
            Self::ScaledStrength =>        (by(Science),         Last(Raise(Strength))),
            Self::ScaledAgility =>         (by(Science),         Last(Raise(Agility))),
            Self::ScaledResistance =>      (by(Science),         Last(Raise(Resistance))),
            Self::ScaledWisdom =>          (by(Science),         Last(Raise(Wisdom))),
            Self::ScaledMp =>              (by(Science),         Last(Raise(Mp))),
            Self::ScaledTp =>              (by(Science),         Last(Raise(Tp))),
            Self::Strength =>              (flat,                Last(Raise(Strength))),
            Self::Magic =>                 (flat,                Last(Raise(Magic))),
            Self::Science =>               (flat,                Last(Raise(Science))),
            Self::Agility =>               (flat,                Last(Raise(Agility))),
            Self::Resistance =>            (flat,                Last(Raise(Resistance))),
            Self::Wisdom =>                (flat,                Last(Raise(Wisdom))),
            Self::Power =>                 (flat,                Last(Raise(Power))),
            Self::Mp =>                    (points,              Last(Raise(Mp))),
            Self::Tp =>                    (points,              Last(Raise(Tp))),
            Self::RelativeShield =>        (by(Resistance),      Last(Raise(RelativeShield))),
            Self::AbsoluteShield =>        (by(Resistance),      Last(Raise(AbsoluteShield))),
            Self::FlatRelativeShield =>    (flat,                Last(Raise(RelativeShield))),
            Self::RelativeVulnerability => (flat,                Last(Lower(RelativeShield))),
            Self::AbsoluteVulnerability => (flat,                Last(Lower(AbsoluteShield))),
            Self::TakeShield =>            (previous,            Last(Raise(AbsoluteShield))),
            Self::DamageReturn =>          (by(Agility),         Last(Raise(DamageReturn))),
            Self::ShackleMp =>             (by_positive(Magic),  Last(Shackle(Mp))),
            Self::ShackleTp =>             (by_positive(Magic),  Last(Shackle(Tp))),
            Self::ShackleStrength =>       (by_positive(Magic),  Last(Shackle(Strength))),
            Self::ShackleAgility =>        (by_positive(Magic),  Last(Shackle(Agility))),
            Self::ShackleWisdom =>         (by_positive(Magic),  Last(Shackle(Wisdom))),
            Self::Debuff =>                (flat.count(),        Debuff { total: false }),
            Self::TotalDebuff =>           (flat.count(),        Debuff { total: true }),
            Self::Antidote =>              (bare,                Antidote),
            Self::Unshackle =>             (bare,                Unshackle),
            Self::State =>                 (bare,                Last(Lasting::State(Status::Unknown))),
            Self::Aftereffect =>           (by(Science),         Hurt),
            Self::Superinfection =>        (share,               Superinfect),
            Self::Teleport | Self::Swap | Self::Pull | Self::Push | Self::Repel
            | Self::Summon | Self::Revive | Self::Spread => (bare, Nothing),
            Self::Unknown =>               (bare,                Unknown),
        }
    }

    /// Whether a player would aim it at an enemy.
    pub fn harms(self) -> bool {
        match self.rule().1 {
            Action::Hit { .. }
            | Action::Superinfect
            | Action::Kill
            | Action::Nova
            | Action::Debuff { .. } => true,
            Action::Last(lasting) => {
                matches!(
                    lasting,
                    Lasting::Poison | Lasting::Lower(_) | Lasting::Shackle(_)
                )
            }
            Action::Hurt
            | Action::Heal
            | Action::Vitality
            | Action::NovaVitality
            | Action::Antidote
            | Action::Unshackle
            | Action::Nothing
            | Action::Unknown => false,
        }
    }

    /// The caster's stat that its amount grows with.
    pub fn scales_with(self) -> Option<Stat> {
        match self.rule().0.scale {
            Scale::By(stat) | Scale::ByPositive(stat) => Some(stat),
            Scale::Flat | Scale::Life | Scale::Share | Scale::Previous => None,
        }
    }

    /// The recipient's stat that it changes, and 1 if upwards or -1 if downwards.
    pub fn changes(self) -> Option<(Stat, i64)> {
        match self.rule().1 {
            Action::Last(lasting) => lasting.stat(),
            _ => None,
        }
    }

    /// Whether it does nothing unless it lasts.
    pub(crate) fn must_last(self) -> bool {
        matches!(self.rule().1, Action::Last(_))
    }

    /// Whether a number of turns means anything to it.
    pub fn can_last(self) -> bool {
        self.rule().1.lasting().is_some() || self == Self::Heal
    }

    /// Whether passives answer the erosion of the damage that it draws in return.
    pub(crate) fn counts_erosion_of_return(self) -> bool {
        self != Self::LifeDamage
    }

    /// Whether its amount comes from the line's `min` and `max`.
    pub fn has_amount(self) -> bool {
        self.rule().0.critical || self == Self::State
    }
}

impl Line {
    /// Whether a player would aim it at an enemy.
    pub(crate) fn harms(&self) -> bool {
        let hinders = matches!(
            self.rule().1,
            Action::Last(Lasting::State(Status::Unhealable | Status::Disarmed))
        );
        hinders || self.effect.harms()
    }

    /// Its effect's row of the table, with what its own numbers decide.
    pub(crate) fn rule(&self) -> (Formula, Action) {
        let (formula, action) = self.effect.rule();
        let action = match action {
            Action::Heal if self.effect.can_last() && self.turns != 0 => {
                Action::Last(Lasting::Heal)
            }
            Action::Last(Lasting::State(_)) => {
                Action::Last(Lasting::State(Status::new(self.min as i64)))
            }
            other => other,
        };
        (formula, action)
    }
}

impl Action {
    /// The entry that it makes if its line has turns.
    pub(crate) fn lasting(self) -> Option<Lasting> {
        match self {
            Self::Last(lasting) => Some(lasting),
            Self::Hurt => Some(Lasting::Aftereffect),
            Self::Hit { .. }
            | Self::Superinfect
            | Self::Kill
            | Self::Heal
            | Self::Nova
            | Self::Vitality
            | Self::NovaVitality
            | Self::Debuff { .. }
            | Self::Antidote
            | Self::Unshackle
            | Self::Nothing
            | Self::Unknown => None,
        }
    }

    pub(crate) fn cleanses(self, lasting: Lasting) -> bool {
        matches!(
            (self, lasting),
            (Self::Antidote, Lasting::Poison) | (Self::Unshackle, Lasting::Shackle(_))
        )
    }
}

impl Lasting {
    /// The stat it changes, and the sign of the change.
    pub(crate) fn stat(self) -> Option<(Stat, i64)> {
        match self {
            Self::Raise(stat) => Some((stat, 1)),
            Self::Lower(stat) | Self::Shackle(stat) => Some((stat, -1)),
            Self::Poison | Self::Aftereffect | Self::Heal | Self::State(_) => None,
        }
    }
}
