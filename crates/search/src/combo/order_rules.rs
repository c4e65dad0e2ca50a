//! Dominance over a whole pool: which orders are worth a look, and which plans come to the same.

use super::dominance::Dominance;
use super::mask::Mask;
use super::pool::{Draft, Pool, Uses};

pub(crate) struct OrderRules<'a> {
    pool: &'a Pool<'a>,
    dominance: Dominance,
    /// What the outcome of a plan is judged on.
    judged: Mask,
}

impl<'a> OrderRules<'a> {
    /// Where the caster may die, the rules that assume it cannot still bound the damage.
    pub(crate) fn new(pool: &'a Pool<'a>, caster_may_die: bool) -> Self {
        Self {
            pool,
            dominance: pool.dominance_of_all(caster_may_die),
            judged: Mask::of_goal(pool.options.goal) | Mask::LIFE.when(caster_may_die),
        }
    }

    /// Whether a member can bear on the goal.
    pub(crate) fn may_help(&self, position: u16) -> bool {
        !self.pool.knows_orders() || self.dominance.may_help(position.into())
    }

    /// Whether a use belongs ahead of the last of some others: it comes first in the pool, and the
    /// swap is no worse, at the same cost.
    pub(crate) fn should_overtake(&self, uses: &[u16], next: u16) -> bool {
        let Self {
            pool, dominance, ..
        } = self;
        let Some((&last, before)) = uses.split_last() else {
            return false;
        };
        let can_be_stripped = |&earlier: &u16| dominance.can_be_stripped(earlier.into());
        next < last
            && pool.knows_orders()
            && !(pool.item(last).weapon && pool.item(next).weapon)
            && !pool.both_need_a_range(last, next)
            && dominance.may_overtake(last.into(), next.into(), before.iter().any(can_be_stripped))
    }

    /// Puts uses in the pool's order, where that is known to be no worse.
    pub(super) fn tidy(&self, uses: &mut Uses) {
        for start in 1..uses.len() {
            let mut at = start;
            while self.should_overtake(&uses[..at], uses[at]) {
                uses.swap(at - 1, at);
                at -= 1;
            }
        }
    }

    /// One draft for all those that must have the same outcome. It need not be legal, since it
    /// lacks the uses that only pay for others, and those that nothing reads.
    pub(crate) fn outcome(&self, draft: &[Uses]) -> Draft {
        let mut outcome = draft.to_vec();
        if !self.pool.knows_orders() {
            return outcome;
        }
        let background = self.pool.positions().len();
        let mut wanted = self.judged;
        for uses in outcome.iter_mut().rev() {
            wanted = (self.dominance.wanted_before(background, wanted)).unwrap_or(wanted);
            uses.reverse();
            uses.retain(|&mut position| {
                let before = self.dominance.wanted_before(position.into(), wanted);
                wanted = before.unwrap_or(wanted);
                before.is_some()
            });
            uses.reverse();
            self.dominance.sort_commuting(uses);
        }
        outcome
    }
}
