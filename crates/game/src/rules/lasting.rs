//! Lasting effects, and the start of the target's next turn.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::{Blow, Change, Draw, Effect, Lasting, Linear, Lives, round};
use crate::{Side, Stat};

/// The amount of a state entry that makes its bearer invincible.
pub(crate) const INVINCIBLE: i64 = 3;
/// The turns in a fight, and so the ticks of an effect that lasts for ever.
const FIGHT_TURNS: i16 = 64;

/// An effect on a leek. Its amount is a magnitude, so a vulnerability rounds like a shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) bearer: Side,
    pub(crate) cast_by: Side,
    pub(crate) lasting: Lasting,
    /// `None` for what a leek starts with, which never merges and is never replaced.
    pub(crate) origin: Option<Origin>,
    pub(crate) turns: i16,
    pub(crate) irreducible: bool,
    pub(crate) critical: bool,
    pub(crate) amount: i64,
}

/// The item, by its number in the combo, and the effect that made an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin {
    pub(crate) item: u8,
    pub(crate) effect: Effect,
}

/// The states of one combo differ almost only in their amounts.
impl Hash for Entry {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.amount.hash(hasher);
    }
}

impl Entry {
    pub(crate) fn is_from(&self, item: u8) -> bool {
        self.origin.is_some_and(|origin| origin.item == item)
    }

    pub(crate) fn merges_with(&self, other: &Self) -> bool {
        let identity = |entry: &Self| (entry.bearer, entry.origin, entry.turns, entry.irreducible);
        identity(self) == identity(other)
    }

    /// The turns at whose start it acts.
    pub(crate) fn ticks(&self) -> i16 {
        if self.turns < 0 {
            FIGHT_TURNS
        } else {
            self.turns
        }
    }
}

/// An entry's amount after a debuff. A state has no size, so it stays whole or goes.
pub(crate) fn reduced(lasting: Lasting, amount: i64, percent: i64) -> i64 {
    let kept = (1.0 - percent as f64 / 100.0).max(0.0);
    if lasting == Lasting::State && kept > 0.0 {
        amount
    } else {
        round(amount as f64 * kept)
    }
}

/// The entries on both leeks, oldest first.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Effects(pub(crate) SmallVec<[Entry; 4]>);

/// One copy of the bytes, where the derived clone would go entry by entry.
impl Clone for Effects {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Effects {
    pub(crate) fn on(&self, side: Side) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| entry.bearer == side)
    }

    /// What the entries add to a stat.
    pub(crate) fn bonus(&self, side: Side, stat: Stat) -> i64 {
        let change = |entry: &Entry| match entry.lasting.stat() {
            Some((changed, sign)) if changed == stat => sign * entry.amount,
            _ => 0,
        };
        self.on(side).map(change).sum()
    }

    pub(crate) fn invincible(&self, side: Side) -> bool {
        self.on(side)
            .any(|entry| entry.lasting == Lasting::State && entry.amount == INVINCIBLE)
    }

    pub(crate) fn add(&mut self, new: Entry) {
        match self
            .0
            .iter_mut()
            .find(|entry| new.origin.is_some() && entry.merges_with(&new))
        {
            Some(entry) => entry.amount += new.amount,
            None if new.amount > 0 => self.0.push(new),
            None => {}
        }
    }

    pub(crate) fn remove(&mut self, side: Side, goes: impl Fn(&Entry) -> bool) {
        self.0
            .retain(|entry| !(entry.bearer == side && goes(entry)));
    }

    /// A debuff works entry by entry, on good and bad alike.
    pub(crate) fn debuff(&mut self, side: Side, percent: i64, total: bool) {
        self.0.retain(|entry| {
            if entry.bearer == side && (total || !entry.irreducible) {
                entry.amount = reduced(entry.lasting, entry.amount, percent);
            }
            entry.amount != 0
        });
    }

    /// Death deletes whatever the dead leek bears or cast.
    pub(crate) fn bury(&mut self, dead: Side) {
        self.0
            .retain(|entry| entry.bearer != dead && entry.cast_by != dead);
    }

    /// The starts of the target's next `turns` turns, at each of which its entries act in order.
    pub(crate) fn tick(&self, turns: i16, lives: &mut impl Lives) {
        let to = Side::Target;
        let longest = self
            .on(to)
            .filter(|entry| entry.lasting.ticks())
            .map(Entry::ticks)
            .max();
        for turn in 0..turns.min(longest.unwrap_or(0)) {
            for entry in self.on(to).filter(|entry| entry.ticks() > turn) {
                let change = match entry.lasting {
                    Lasting::Heal => Change::Heal,
                    Lasting::Poison if !self.invincible(to) => Change::Poison,
                    Lasting::Aftereffect if !self.invincible(to) => Change::HURT,
                    _ => continue,
                };
                if lives.life(to) > 0 {
                    let blow = Blow {
                        to,
                        change,
                        amount: Linear::fixed(entry.amount),
                        critical: entry.critical,
                    };
                    lives.undergo(blow, &mut Draw::over(0.0..1.0));
                }
            }
        }
    }
}
