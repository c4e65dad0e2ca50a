//! The legal orders of a set of uses that no other order beats.
//!
//! # Why it is sound
//!
//! An order is dropped when swapping two neighbours is no worse and either saves TP or brings it
//! nearer to the pool's own order. Such swaps cannot go on for ever, so a best order always stays.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::internal::Playout;
use rustc_hash::FxHashMap;

use super::dominance::Dominance;
use super::lucky::Lucky;
use super::pool::{Pool, Uses};
use super::turn::Turn;

/// The most orders that are kept for one set.
const MOST_ORDERS: usize = 50_000;

pub(super) struct Orders<'a> {
    pool: &'a Pool<'a>,
    /// The set's members. Elsewhere in this file a use is an index into these.
    members: Uses,
    counts: Vec<usize>,
    dominance: Dominance,
    /// The cheapest order found among each group that must have the same outcome.
    found: FxHashMap<Uses, (Uses, i64)>,
    /// Whether an order was dropped for being seen to cost the caster too much life.
    pub(super) has_met_a_risk: bool,
    keeps_idle_uses: bool,
}

impl<'a> Orders<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, set: &[u16], caster_may_die: bool) -> Self {
        let runs = set.chunk_by(|a, b| a == b);
        let flows = runs
            .clone()
            .map(|run| (&pool.entry(run[0]).flows[..], run.len()))
            .chain([(&pool.background[..], 1)]);
        Self {
            pool,
            members: runs.clone().map(|run| run[0]).collect(),
            counts: runs.map(<[u16]>::len).collect(),
            dominance: Dominance::new(flows, pool.stakes(caster_may_die)),
            found: FxHashMap::default(),
            has_met_a_risk: false,
            keeps_idle_uses: false,
        }
    }

    /// One good legal order of a set, found quickly and with no claim to be the best.
    pub(super) fn any(pool: &'a Pool<'a>, set: &[u16], budget: &mut Budget) -> Option<Uses> {
        let listed = budget.lend(&Budget::millis(1), |budget| {
            Self::new(pool, set, false).list(None, budget)
        });
        let order = match listed {
            Ok(orders) => orders.into_iter().next()?.0,
            Err(Exhausted) => pool.cost(set).map(|_| set.into())?,
        };
        (!order.is_empty()).then_some(order)
    }

    /// Each order with its TP. There is none if some use is idle, since the set does as well without.
    /// Those in which a `witness` falls are dropped.
    pub(super) fn list(
        &mut self,
        witness: Option<Playout<'_>>,
        budget: &mut Budget,
    ) -> Result<Vec<(Uses, i64)>, Exhausted> {
        if self.pool.has_luck_rule()
            || (0..self.members.len()).all(|index| self.dominance.may_help(index))
        {
            self.extend(
                &mut Uses::new(),
                &self.pool.start_turn(),
                witness.as_ref(),
                budget,
            )?;
        }
        Ok(self.take_found())
    }

    /// The same for a bound, which must stand for the orders that need all their TP buffs too.
    pub(super) fn list_with_idle_uses(
        mut self,
        budget: &mut Budget,
    ) -> Result<Vec<(Uses, i64)>, Exhausted> {
        self.keeps_idle_uses = true;
        self.extend(&mut Uses::new(), &self.pool.start_turn(), None, budget)?;
        Ok(self.take_found())
    }

    fn take_found(&mut self) -> Vec<(Uses, i64)> {
        let mut orders: Vec<_> = self.found.drain().map(|(_, order)| order).collect();
        orders.sort_unstable();
        orders
    }

    /// Those of some uses that bear on the goal or pay for others.
    pub(super) fn helpers(&self, uses: &[u16]) -> Uses {
        let helps = |&position: &u16| {
            self.dominance
                .bears_on_anything(self.index_of(position).into())
        };
        uses.iter().copied().filter(helps).collect()
    }

    /// One order for all those of the set that must come to the same as this one.
    pub(super) fn outcome_of(&self, combo: &[u16]) -> Uses {
        let order = Uses::from_iter(self.helpers(combo).iter().map(|&it| self.index_of(it)));
        self.outcome(&order)
            .iter()
            .map(|&it| self.member(it))
            .collect()
    }

    fn index_of(&self, position: u16) -> u16 {
        self.members.partition_point(|&other| other < position) as u16
    }

    fn member(&self, index: u16) -> u16 {
        self.members[usize::from(index)]
    }

    fn is_weapon(&self, index: u16) -> bool {
        self.pool.item(self.member(index)).weapon
    }

    fn only_gives_means(&self, index: u16) -> bool {
        !self.pool.has_luck_rule() && self.dominance.only_gives_means(index.into())
    }

    /// Whether, after `before`, playing `second` and then `first` is no worse than the reverse.
    fn may_overtake(&self, before: &[u16], first: u16, second: u16) -> bool {
        let stripping_costs = before
            .iter()
            .any(|&earlier| self.dominance.can_be_stripped(earlier.into()));
        !self.pool.has_luck_rule()
            && !(self.pool).both_need_a_range(self.member(first), self.member(second))
            && self
                .dominance
                .may_overtake(first.into(), second.into(), stripping_costs)
    }

    fn extend(
        &mut self,
        order: &mut Uses,
        turn: &Turn<'a>,
        witness: Option<&Playout<'_>>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        budget.spend(30 * self.members.len())?;
        if self.counts.iter().all(|&left| left == 0) {
            budget.spend(50 * order.len())?;
            self.keep(order, turn.spent());
            return if self.found.len() > MOST_ORDERS {
                Err(Exhausted)
            } else {
                Ok(())
            };
        }
        for next in 0..self.members.len() as u16 {
            let is_beaten = |(&last, before): (&u16, &[u16])| {
                // Only a swap of two weapons can change the cost, which takes the whole order to see.
                next < last
                    && !(self.is_weapon(last) && self.is_weapon(next))
                    && self.may_overtake(before, last, next)
            };
            if self.counts[usize::from(next)] == 0 || order.split_last().is_some_and(is_beaten) {
                continue;
            }
            if let Some(turn) = self.pool.spend(turn, self.member(next)) {
                let mut witness = witness.cloned();
                budget.spend(150 * usize::from(witness.is_some()))?;
                if (witness.as_mut()).is_some_and(|it| self.pool.falls(it, self.member(next))) {
                    self.has_met_a_risk = true;
                    continue;
                }
                self.counts[usize::from(next)] -= 1;
                order.push(next);
                let outcome = self.extend(order, &turn, witness.as_ref(), budget);
                order.pop();
                self.counts[usize::from(next)] += 1;
                outcome?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, order: &Uses, spent: i64) {
        let combo: Uses = order
            .iter()
            .map(|&index| self.members[usize::from(index)])
            .collect();
        let cost_after = |edit: &dyn Fn(&mut Uses)| {
            let mut edited = combo.clone();
            edit(&mut edited);
            self.pool.cost(&edited)
        };
        for (at, &index) in order.iter().enumerate() {
            if !self.keeps_idle_uses
                && self.only_gives_means(index)
                && cost_after(&|combo| _ = combo.remove(at)).is_some()
            {
                return;
            }
            let Some(&next) = order
                .get(at + 1)
                .filter(|&&next| next != index && self.is_weapon(next))
            else {
                continue;
            };
            if self.is_weapon(index)
                && self.may_overtake(&order[..at], index, next)
                && cost_after(&|combo| combo.swap(at, at + 1))
                    .is_some_and(|cost| (cost, next) < (spent, index))
            {
                return;
            }
        }

        let kept =
            (self.found.entry(self.outcome(order))).or_insert_with(|| (combo.clone(), spent));
        if spent < kept.1 {
            *kept = (combo, spent);
        }
    }

    fn outcome(&self, order: &[u16]) -> Uses {
        let mut outcome: Uses = order
            .iter()
            .copied()
            .filter(|&index| !self.only_gives_means(index))
            .collect();
        if !self.pool.has_luck_rule() {
            self.dominance.sort_commuting(&mut outcome);
        }
        outcome
    }

    /// The set's items with each welcome buff always at its best roll, if that changes any.
    pub(super) fn lucky_items(&self) -> Option<Lucky> {
        Lucky::new(self.pool, &self.members, &self.dominance)
    }

    /// Whether the least of every amount can come together, to give the least damage.
    pub(super) fn is_monotone(&self) -> bool {
        !self.pool.has_luck_rule() && self.dominance.welcomes_more(self.dominance.needed)
    }
}
