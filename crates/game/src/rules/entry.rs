//! One lasting effect: what made it, how long it has left, and what it merges with.

use std::hash::{Hash, Hasher};

use super::{Effect, Lasting, Seat, round};

/// An effect on a leek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) bearer: Seat,
    pub(crate) cast_by: Seat,
    pub(crate) source: Source,
    pub(crate) lasting: Lasting,
    /// Counted down at the start of each turn of `cast_by`.
    pub(crate) left: Turns,
    /// A magnitude, so that a vulnerability rounds like a shield.
    pub(crate) amount: i64,
    pub(crate) irreducible: bool,
    /// Whether it began as a critical, which sets how much its ticks erode.
    pub(crate) critical: bool,
}

/// What made an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// No item in particular, as for a starting shield. It never merges and is never replaced.
    Unnamed,
    Line {
        item: ItemId,
        effect: Effect,
    },
}

/// Stands for one item throughout a duel, whichever leek uses it and however often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemId(pub(crate) u16);

/// A number of turns, or for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turns(u16);

impl Turns {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const FOREVER: Self = Self(u16::MAX);

    /// From the game's count, in which -1 is for ever.
    pub(crate) fn new(count: i32) -> Self {
        u16::try_from(count).map_or(Self::FOREVER, Self)
    }

    /// What is left a turn later.
    #[must_use]
    pub(crate) fn counted_down(self) -> Self {
        match self {
            Self::FOREVER => self,
            Self(count) => Self(count.saturating_sub(1)),
        }
    }

    /// How many of the next `turns` it covers.
    pub(crate) fn within(self, turns: usize) -> usize {
        turns.min(self.0.into())
    }

    /// Whether some is left after that many countdowns.
    pub(crate) fn outlasts(self, countdowns: usize) -> bool {
        self == Self::FOREVER || usize::from(self.0) > countdowns
    }
}

/// The states of one duel differ almost only in their amounts.
impl Hash for Entry {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.amount.hash(hasher);
    }
}

impl Entry {
    /// An entry that its bearer has for good, and that no item made.
    pub(crate) fn unnamed(bearer: Seat, lasting: Lasting, amount: i64) -> Self {
        Self {
            bearer,
            cast_by: bearer,
            source: Source::Unnamed,
            lasting,
            left: Turns::FOREVER,
            amount,
            irreducible: false,
            critical: false,
        }
    }

    /// The item that made it.
    pub(crate) fn item(&self) -> Option<ItemId> {
        match self.source {
            Source::Unnamed => None,
            Source::Line { item, .. } => Some(item),
        }
    }

    #[inline]
    pub(crate) fn merges_with(&self, other: &Self) -> bool {
        // The older entry keeps its own `critical`.
        let alike = Self {
            amount: self.amount,
            critical: self.critical,
            ..*other
        };
        self.source == other.source && self.source != Source::Unnamed && *self == alike
    }

    /// Whether a superinfection draws on it.
    pub(crate) fn can_fester(&self) -> bool {
        self.lasting == Lasting::Poison && self.left != Turns::FOREVER
    }
}

/// An entry's amount after a debuff. A state has no size, so it stays whole or goes.
pub(crate) fn reduced(lasting: Lasting, amount: i64, percent: i64) -> i64 {
    let kept = (1.0 - percent as f64 / 100.0).max(0.0);
    if matches!(lasting, Lasting::State(_)) && kept > 0.0 {
        amount
    } else {
        round(amount as f64 * kept)
    }
}
