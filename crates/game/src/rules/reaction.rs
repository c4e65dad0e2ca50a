//! What a weapon's passive does when its bearer suffers or lands a critical.

use smallvec::smallvec;

use super::{
    Action, Cast, Draw, Effect, Effects, Entry, Formula, ItemId, Lasting, Linear, Seat, Source,
    Terms, Turns, Use,
};
use crate::{Line, Passive, PassiveKind};

/// Keeps the sum of a whole duel's grants far from overflow.
const MOST_GRANTED: i64 = 1 << 32;

/// What sets a passive off, with an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The life lost to a hit.
    Hit,
    /// The life lost to one poison.
    Poison,
    /// The max life lost to a nova or to erosion.
    Erosion,
}

/// A passive that turns a share of what its bearer suffers into a stat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reaction {
    pub(crate) trigger: Trigger,
    share: f64,
    pub(crate) stacks: bool,
    /// What it grants, but for the amount.
    pub(crate) entry: Entry,
}

impl PassiveKind {
    /// The effect of the entry that it grants, if it grants one.
    pub fn grants(self) -> Option<Effect> {
        match self {
            Self::PoisonToScience => Some(Effect::Science),
            Self::DamageToAbsoluteShield => Some(Effect::AbsoluteShield),
            Self::DamageToStrength => Some(Effect::Strength),
            Self::DamageToResistance => Some(Effect::Resistance),
            Self::NovaDamageToMagic => Some(Effect::Magic),
            Self::MovedToMp => Some(Effect::Mp),
            Self::AllyKilledToAgility => Some(Effect::Agility),
            Self::KillToTp => Some(Effect::Tp),
            Self::CriticalToHeal | Self::Unknown => None,
        }
    }

    /// Whether anything in a duel sets it off.
    pub(crate) fn acts_in_a_duel(self) -> bool {
        self.trigger().is_some() || self == Self::CriticalToHeal
    }

    /// What sets it off, if it grants an entry in a duel.
    pub fn trigger(self) -> Option<Trigger> {
        match self {
            Self::PoisonToScience => Some(Trigger::Poison),
            Self::DamageToAbsoluteShield | Self::DamageToStrength | Self::DamageToResistance => {
                Some(Trigger::Hit)
            }
            Self::NovaDamageToMagic => Some(Trigger::Erosion),
            // MP, an ally's death and a kill change nothing before a duel ends.
            Self::MovedToMp | Self::AllyKilledToAgility | Self::KillToTp => None,
            Self::CriticalToHeal | Self::Unknown => None,
        }
    }
}

impl Passive {
    pub(crate) fn reaction(&self, bearer: Seat, weapon: ItemId) -> Option<Reaction> {
        let trigger = self.kind.trigger().filter(|_| self.turns != 0)?;
        let effect = self.kind.grants()?;
        let (stat, _) = effect.changes()?;
        Some(Reaction {
            trigger,
            share: self.min / 100.0,
            stacks: self.stacks,
            entry: Entry {
                source: Source::Line {
                    item: weapon,
                    effect,
                },
                left: Turns::new(self.turns.into()),
                irreducible: self.irreducible,
                ..Entry::unnamed(bearer, Lasting::Raise(stat), 0)
            },
        })
    }

    /// The heal that comes before each of its bearer's uses, and is 0 unless that use is critical.
    pub(crate) fn prelude(&self, bearer: Seat, weapon: ItemId) -> Option<Use> {
        let heal = || Cast {
            by: bearer,
            item: weapon,
            line: Line::new(Effect::FlatHeal, self.min, self.max),
            formula: Formula {
                needs_critical: true,
                ..Formula::BARE
            },
            action: Action::Heal,
            reached: smallvec![(bearer, 1.0)],
        };
        (self.kind == PassiveKind::CriticalToHeal).then(|| Use {
            by: bearer,
            lines: smallvec![heal()],
            terms: Terms::default(),
        })
    }
}

impl Reaction {
    pub(crate) fn answers(&self, seat: Seat, trigger: Trigger) -> bool {
        self.trigger == trigger && self.entry.bearer == seat
    }

    /// What it grants for one line or one tick.
    pub(crate) fn grant(&self, suffered: i64) -> i64 {
        Draw::at(0.0).round_up_to(Linear::fixed(suffered) * self.share, MOST_GRANTED)
    }

    pub(super) fn apply(&self, suffered: i64, effects: &mut Effects) {
        if !self.stacks {
            effects.remove(self.entry.bearer, |entry| entry.source == self.entry.source);
        }
        effects.add(Entry {
            amount: self.grant(suffered),
            ..self.entry
        });
    }
}
