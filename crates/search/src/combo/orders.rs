//! The legal orders of a set of uses that no other order beats.
//!
//! # Why it is sound
//!
//! An order is dropped when swapping two neighbours is no worse and either saves TP or brings it
//! nearer to the pool's own order. Such swaps cannot go on for ever, so a best order always stays.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::internal::Quantity;
use leekodds_game::{Fight, Item, Stat};
use rustc_hash::FxHashMap;

use super::dominance::Dominance;
use super::flows::Mask;
use super::member::Boost;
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
}

impl<'a> Orders<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, set: &[u16], caster_may_die: bool) -> Self {
        let runs = set.chunk_by(|a, b| a == b);
        let flows = runs
            .clone()
            .map(|run| (&pool.entry(run[0]).flows[..], run.len()));
        Self {
            pool,
            members: runs.clone().map(|run| run[0]).collect(),
            counts: runs.map(<[u16]>::len).collect(),
            dominance: Dominance::new(flows, pool.stakes(caster_may_die)),
            found: FxHashMap::default(),
        }
    }

    /// One good legal order of a set, found quickly and with no claim to be the best.
    pub(super) fn any(pool: &'a Pool<'a>, set: &[u16], budget: &mut Budget) -> Option<Uses> {
        let listed = budget.lend(&Budget::millis(1), |budget| {
            Self::new(pool, set, false).list(budget)
        });
        let order = match listed {
            Ok(orders) => orders.into_iter().next()?.0,
            Err(Exhausted) => pool.cost(set).map(|_| set.into())?,
        };
        (!order.is_empty()).then_some(order)
    }

    /// Each order with its TP. There is none if some use is idle, since the set does as well without.
    pub(super) fn list(&mut self, budget: &mut Budget) -> Result<Vec<(Uses, i64)>, Exhausted> {
        if self.pool.has_luck_rule()
            || (0..self.members.len()).all(|index| self.dominance.may_help(index))
        {
            self.extend(&mut Uses::new(), &self.pool.start_turn(), budget)?;
        }
        let mut orders: Vec<_> = self.found.drain().map(|(_, order)| order).collect();
        orders.sort_unstable();
        Ok(orders)
    }

    fn is_weapon(&self, index: u16) -> bool {
        self.pool.item(self.members[usize::from(index)]).weapon
    }

    fn gives_tp(&self, index: u16) -> bool {
        self.dominance
            .raises(index.into())
            .meets(Mask::stat(Stat::Tp))
    }

    fn only_gives_tp(&self, index: u16) -> bool {
        !self.pool.has_luck_rule()
            && self.dominance.raises(index.into()) == Mask::stat(Stat::Tp)
            && self.dominance.lowers_nothing(index.into())
    }

    /// Whether, after `before`, playing `second` and then `first` is no worse than the reverse.
    fn may_overtake(&self, before: &[u16], first: u16, second: u16) -> bool {
        let stripping_costs = before
            .iter()
            .any(|&earlier| self.dominance.can_be_stripped(earlier.into()));
        !self.pool.has_luck_rule()
            && !self.gives_tp(first)
            && self
                .dominance
                .may_overtake(first.into(), second.into(), stripping_costs)
    }

    fn extend(
        &mut self,
        order: &mut Uses,
        turn: &Turn<'a>,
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
            if let Some(turn) = self.pool.spend(turn, self.members[usize::from(next)]) {
                self.counts[usize::from(next)] -= 1;
                order.push(next);
                let outcome = self.extend(order, &turn, budget);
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
            if self.only_gives_tp(index) && cost_after(&|combo| _ = combo.remove(at)).is_some() {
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

        let mut outcome: Uses = order
            .iter()
            .copied()
            .filter(|&index| !self.only_gives_tp(index))
            .collect();
        let commute = |a: u16, b: u16| {
            !self.pool.has_luck_rule()
                && !self.dominance.affects(a.into(), b.into())
                && !self.dominance.affects(b.into(), a.into())
        };
        for start in 1..outcome.len() {
            let mut at = start;
            while at > 0 && outcome[at] < outcome[at - 1] && commute(outcome[at], outcome[at - 1]) {
                outcome.swap(at, at - 1);
                at -= 1;
            }
        }
        let kept = self
            .found
            .entry(outcome)
            .or_insert_with(|| (combo.clone(), spent));
        if spent < kept.1 {
            *kept = (combo, spent);
        }
    }

    /// The set's items with each welcome buff always at its best roll, if that changes any.
    pub(super) fn lucky_items(&self) -> Option<Lucky> {
        let mut changed = false;
        let lucky = |&position: &u16| {
            let member = self.pool.member(position);
            let mut item = member.item.clone();
            if member.any(|landing| landing.reads(Quantity::PreviousAmount)) {
                return (position, item);
            }
            for &(index, boost) in &member.boosts {
                let line = member.landings[index].line;
                let is_welcome = match boost {
                    Boost::Raise(Stat::Tp | Stat::Mp)
                    | Boost::Weaken(_)
                    | Boost::Strip
                    | Boost::Grow => false,
                    Boost::Raise(stat) => self.dominance.is_benign(Mask::stat(stat)),
                };
                let lands_on_both = member
                    .landings
                    .iter()
                    .filter(|other| other.line == line)
                    .count()
                    > 1;
                let line = &mut item.lines[line];
                if is_welcome && !lands_on_both && line.min < line.max {
                    line.min = line.max;
                    changed = true;
                }
            }
            (position, item)
        };
        let items = self.members.iter().map(lucky).collect();
        changed.then_some(Lucky(items))
    }

    /// Whether the least of every amount can come together, to give the least damage.
    pub(super) fn is_monotone(&self) -> bool {
        !self.pool.has_luck_rule() && self.dominance.welcomes_more(self.dominance.needed)
    }
}

/// Items whose buffs have no spread, so that a combo of them has few states and is never worse.
pub(super) struct Lucky(Vec<(u16, Item)>);

impl Lucky {
    pub(super) fn fight(&self, pool: &Pool<'_>, combo: &[u16]) -> Fight {
        let item = |member: &u16| &self.0[self.0.partition_point(|(other, _)| other < member)].1;
        pool.fight_with(combo.iter().map(item))
    }
}
