//! Forgetting what is no longer live, so that states which cannot be told apart become equal.

use super::Plan;
use super::liveness::Liveness;
use crate::measure::{ENDLESS, Score};
use crate::rules::Quantity::{Gap, Life, Purse};
use crate::rules::{Effects, Entry, Lasting, Seat, Turns};

impl Plan<'_> {
    /// Drops the entries that no longer matter at a point, and adds up those that matter only
    /// as a sum.
    pub(super) fn settle_entries(&self, point: usize, effects: &Effects) -> Effects {
        let liveness = &self.points[point].liveness;
        let turn_starts = &self.turn_starts[self.turn_starts.len() - liveness.turn_starts..];
        let mut settled = Effects::default();
        for entry in effects
            .entries()
            .iter()
            .filter(|entry| liveness.matters(entry))
        {
            let entry = Entry {
                critical: entry.critical && liveness.ticks_are_ordered[entry.bearer],
                ..*entry
            };
            let Some(term) = liveness.as_term(&entry, turn_starts) else {
                settled.push(entry);
                continue;
            };
            settled.add_to(term, |sum| {
                term == Entry {
                    amount: term.amount,
                    ..*sum
                }
            });
        }
        settled.ledger.critical = effects.ledger.critical;
        for seat in Seat::BOTH
            .into_iter()
            .filter(|&seat| liveness.has(seat, Purse))
        {
            settled.ledger.purses[seat] = effects.ledger.purses[seat];
        }
        settled
    }
}

impl Liveness {
    /// An entry as one term of a sum, unless it must keep its identity.
    fn as_term(&self, entry: &Entry, turn_starts: &[Seat]) -> Option<Entry> {
        if self.singles_out(entry) {
            return None;
        }
        let term = |lasting, amount| Entry {
            cast_by: entry.cast_by,
            left: time_left(entry, turn_starts),
            ..Entry::unnamed(entry.bearer, lasting, amount)
        };
        match entry.lasting.stat() {
            Some((stat, sign)) => Some(term(Lasting::Raise(stat), sign * entry.amount)),
            None if entry.lasting.tick().is_none() || self.ticks_are_ordered[entry.bearer] => None,
            None if self.ticks_are_disturbed => Some(term(entry.lasting, entry.amount)),
            // Its bearer counts this one down, just after the one tick that stands for them all.
            None => Some(Entry {
                left: Turns::ONE,
                amount: entry.amount * ticks(entry, turn_starts) as i64,
                ..Entry::unnamed(entry.bearer, entry.lasting, 0)
            }),
        }
    }

    /// Replaces the lives and gaps that no longer matter by ones that never run out.
    #[inline]
    pub(super) fn forget(&self, mut score: Score) -> Score {
        let vitals = &mut score.vitals;
        for seat in Seat::BOTH {
            let gap = vitals.gap(seat);
            if !self.has(seat, Life) {
                vitals.life[seat] = ENDLESS;
            }
            vitals.max_life[seat] = if self.has(seat, Gap) {
                vitals.life[seat] + gap
            } else {
                2 * ENDLESS
            };
        }
        score
    }
}

/// An entry that outlasts these turn starts might as well last for ever.
fn time_left(entry: &Entry, turn_starts: &[Seat]) -> Turns {
    let countdowns = turn_starts.iter().filter(|&&seat| seat == entry.cast_by);
    if entry.left.outlasts(countdowns.count()) {
        Turns::FOREVER
    } else {
        entry.left
    }
}

/// How many of these turn starts an entry ticks at, if nothing removes it early.
pub(super) fn ticks(entry: &Entry, turn_starts: &[Seat]) -> usize {
    let mut left = entry.left;
    let mut ticks = 0;
    for &seat in turn_starts {
        ticks += usize::from(seat == entry.bearer);
        if seat == entry.cast_by {
            left = left.counted_down();
        }
        if left == Turns::NONE {
            break;
        }
    }
    ticks
}
