//! The lasting effects on both leeks: how they merge, shrink and expire.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::{Entry, Lasting, Ledger, Quantity, Seat, Status, Turns, reduced};
use crate::Stat;

/// All of a duel's state but the lives.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// Oldest first.
    entries: SmallVec<[Entry; 4]>,
    /// What they add up to for each leek, since a hit alone reads seven such sums.
    totals: [[i64; Quantity::BORNE]; 2],
    pub(crate) ledger: Ledger,
}

/// One copy of the bytes, where the derived clone would go entry by entry.
impl Clone for Effects {
    fn clone(&self) -> Self {
        Self {
            entries: SmallVec::from_slice(&self.entries),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.entries.clear();
        self.entries.extend_from_slice(&source.entries);
        self.totals = source.totals;
        self.ledger = source.ledger;
    }
}

/// The totals follow from the entries.
impl PartialEq for Effects {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries && self.ledger == other.ledger
    }
}

impl Eq for Effects {}

impl Hash for Effects {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.entries.hash(hasher);
    }
}

/// Counts more of an entry, or less, in the totals.
#[inline]
fn count(totals: &mut [[i64; Quantity::BORNE]; 2], entry: &Entry, amount: i64) {
    let (quantity, sign) = match entry.lasting {
        Lasting::Raise(stat) => (Quantity::Stat(stat), 1),
        Lasting::Lower(stat) | Lasting::Shackle(stat) => (Quantity::Stat(stat), -1),
        Lasting::State(status) => match status.quantity() {
            Some(quantity) => (quantity, 1),
            None => return,
        },
        Lasting::Poison | Lasting::Aftereffect | Lasting::Heal => return,
    };
    totals[entry.bearer][quantity.position()] += sign * amount;
}

impl Effects {
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn on(&self, seat: Seat) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.bearer == seat)
    }

    /// What the entries add to a stat.
    #[inline]
    pub(crate) fn bonus(&self, seat: Seat, stat: Stat) -> i64 {
        self.totals[seat][Quantity::Stat(stat).position()]
    }

    #[inline]
    pub(crate) fn is(&self, seat: Seat, status: Status) -> bool {
        let is_borne = |quantity: Quantity| self.totals[seat][quantity.position()] > 0;
        status.quantity().is_some_and(is_borne)
    }

    /// Adds an entry as the game does: into an older one that is like it, or at the end.
    #[inline(always)]
    pub(crate) fn add(&mut self, new: Entry) {
        if new.amount > 0 {
            self.add_to(new, |entry| entry.merges_with(&new));
        }
    }

    /// Adds an entry into the first that `takes_it`, or else at the end.
    #[inline(always)]
    pub(crate) fn add_to(&mut self, new: Entry, takes_it: impl Fn(&Entry) -> bool) {
        count(&mut self.totals, &new, new.amount);
        match self.entries.iter_mut().find(|entry| takes_it(entry)) {
            Some(entry) => entry.amount += new.amount,
            None => self.entries.push(new),
        }
    }

    /// Adds an entry at the end, whatever is there.
    pub(crate) fn push(&mut self, new: Entry) {
        self.add_to(new, |_| false);
    }

    /// Lets `stays` look at each entry and change its turns, and deletes those that it refuses.
    #[inline]
    fn retain(&mut self, mut stays: impl FnMut(&mut Entry) -> bool) {
        let entries = self.entries.as_mut_slice();
        let mut kept = 0;
        for index in 0..entries.len() {
            if !stays(&mut entries[index]) {
                count(&mut self.totals, &entries[index], -entries[index].amount);
                continue;
            }
            if kept < index {
                entries[kept] = entries[index];
            }
            kept += 1;
        }
        self.entries.truncate(kept);
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: Seat, goes: impl Fn(&Entry) -> bool) {
        self.retain(|entry| !(goes(entry) && entry.bearer == seat));
    }

    /// Gives each entry a new amount, oldest first.
    #[inline]
    pub(crate) fn revalue(&mut self, mut amount: impl FnMut(&Entry) -> i64) {
        for entry in &mut self.entries {
            let new = amount(entry);
            count(&mut self.totals, entry, new - entry.amount);
            entry.amount = new;
        }
    }

    /// A debuff works entry by entry, on good and bad alike.
    pub(crate) fn debuff(&mut self, seat: Seat, percent: i64, total: bool) {
        self.revalue(|entry| {
            if entry.bearer == seat && (total || !entry.irreducible) {
                reduced(entry.lasting, entry.amount, percent)
            } else {
                entry.amount
            }
        });
        self.retain(|entry| entry.amount != 0);
    }

    /// Takes a turn from some entries, and deletes those that had no more.
    #[inline]
    pub(crate) fn count_down(&mut self, loses_a_turn: impl Fn(&Entry) -> bool) {
        self.retain(|entry| {
            if loses_a_turn(entry) {
                entry.left = entry.left.counted_down();
            }
            entry.left != Turns::NONE
        });
    }

    /// Death deletes whatever the dead leek bears or cast.
    #[cold]
    pub(crate) fn bury(&mut self, dead: Seat) {
        self.retain(|entry| entry.bearer != dead && entry.cast_by != dead);
    }
}
