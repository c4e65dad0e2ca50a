//! Whether a use is played at all, where the draws decide that.
//!
//! [`Resources`](super::Resources) settle almost every use before any draw. A use that a rolled TP
//! buff or shackle may leave unpaid has a [`Toll`] instead, and what its leek spends is then part
//! of the duel's state.

use super::{Effects, ItemId, Seat, Status, Use};
use crate::Stat;

/// What a use needs and takes, apart from its lines.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terms {
    /// The item, if it must be in hand.
    pub(crate) weapon: Option<ItemId>,
    pub(crate) toll: Option<Toll>,
    /// Whether a duel's plan has found that it may go unpaid, or unarmed.
    pub(crate) may_be_skipped: bool,
    /// It stands for a passive that comes before the next use's lines. The two share their
    /// critical, but not their draw, and are played or skipped together.
    pub(crate) is_prelude: bool,
}

/// The TP that a use takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Toll {
    /// Without the change of weapon.
    pub(crate) cost: i32,
    /// Its user's TP before any effect, if it is skipped when they fall short.
    pub(crate) out_of: Option<i64>,
}

/// What uses leave for later ones to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub(crate) purses: [Purse; 2],
    /// What a prelude drew for its use.
    pub(crate) critical: Option<bool>,
}

/// What the uses with a toll have done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Purse {
    /// This turn.
    pub(crate) spent: i32,
    pub(crate) in_hand: Option<ItemId>,
}

/// The TP that a use takes. A change of weapon costs one.
pub(super) fn price<W: PartialEq>(cost: i64, weapon: Option<W>, in_hand: Option<W>) -> i64 {
    cost + i64::from(weapon.is_some() && weapon != in_hand)
}

impl Purse {
    fn price(&self, terms: &Terms, toll: Toll) -> i64 {
        price(toll.cost.into(), terms.weapon, self.in_hand)
    }
}

impl Effects {
    /// Whether a use's leek has no weapon for it, or too few TP.
    #[inline]
    pub(crate) fn skips(&self, step: &Use) -> bool {
        let Use { by, terms, .. } = step;
        let is_unpaid = |toll: Toll| {
            let purse = &self.ledger.purses[*by];
            let needed = i64::from(purse.spent) + purse.price(terms, toll);
            (toll.out_of).is_some_and(|tp| needed > tp + self.bonus(*by, Stat::Tp))
        };
        terms.weapon.is_some() && self.is(*by, Status::Disarmed)
            || terms.toll.is_some_and(is_unpaid)
    }

    /// Whether a use makes its own draw for a critical.
    #[inline]
    pub(crate) fn draws_critical(&self, step: &Use) -> bool {
        self.ledger.critical.is_none() && !self.skips(step)
    }
}

impl Ledger {
    /// Enters a use that is played, and says whether it is critical.
    #[inline]
    pub(super) fn enter(&mut self, by: Seat, terms: &Terms, drew_critical: bool) -> bool {
        let critical = self.critical.take().unwrap_or(drew_critical);
        if terms.is_prelude {
            self.critical = Some(critical);
        } else if let Some(toll) = terms.toll {
            let purse = &mut self.purses[by];
            purse.spent += purse.price(terms, toll) as i32;
            purse.in_hand = terms.weapon.or(purse.in_hand);
        }
        critical
    }
}
