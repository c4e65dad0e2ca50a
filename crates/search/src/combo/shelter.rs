//! Bounds for a set whose order may decide whether its caster survives.
//!
//! # Why it is sound
//!
//! Take away the target's damage return. A caster that does not hit itself then plays every use,
//! and none does less. The order matters only as it does for a safe set, so few orders are left.
//! That fails where the return feeds a passive or makes room for a heal, and nothing is bounded there.

use leekodds_core::Budget;
use leekodds_game::Side::Caster;
use leekodds_game::internal::Trigger;
use leekodds_game::{Aimed, Effect, Fight, Item, Leek, Refusal, Stat};
use rustc_hash::FxHashMap;

use super::contest::{Contest, UpperBound};
use super::orders::Orders;
use super::pool::{Pool, Uses};
use super::start::Grant;
use crate::Goal;

pub(super) struct Shelter<'a> {
    pool: &'a Pool<'a>,
    /// The target, with no damage return.
    target: Leek,
    /// The promises worked out so far, of sets and of orders. `None` cannot place.
    of_sets: FxHashMap<Uses, Option<f64>>,
    of_orders: FxHashMap<Uses, Option<f64>>,
}

impl<'a> Shelter<'a> {
    pub(super) fn new(pool: &'a Pool<'a>) -> Self {
        let mut target = pool.scenario.target.clone();
        target.stats[Stat::DamageReturn] = 0;
        (target.effects).retain(|it| it.effect != Effect::DamageReturn);
        Self {
            pool,
            target,
            of_sets: FxHashMap::default(),
            of_orders: FxHashMap::default(),
        }
    }

    /// Whether the bounds here hold for some uses.
    pub(super) fn covers(&self, uses: &[u16]) -> bool {
        let pool = self.pool;
        let feeds_on_return = |grant: &Grant<'_>| {
            (grant.bearer, grant.trigger) == (Caster, Trigger::Erosion)
                && pool.depends_on(Some(grant.stat))
        };
        !uses
            .iter()
            .any(|&it| pool.hurts_its_user(it) || pool.member(it).reads_life())
            && pool.knows_orders()
            && pool.options.goal != Goal::Heal
            && !pool.start.grants.iter().any(feeds_on_return)
    }

    fn fight<'i>(&self, items: impl IntoIterator<Item = &'i Item>) -> Fight {
        let combo = Vec::from_iter(items.into_iter().map(Aimed::new));
        let leeks = [&self.pool.caster, &self.target];
        Fight::with_data(leeks, &combo, &self.pool.scenario.data)
    }

    /// The most that any order of a set can be worth, or `None` if none can place.
    pub(super) fn promise_of_set(
        &mut self,
        set: &[u16],
        contest: &impl Contest,
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal> {
        budget.spend(3_000)?;
        let core = Orders::new(self.pool, set, false).helpers(set);
        if let Some(&known) = self.of_sets.get(&core) {
            return Ok(known);
        }
        let mut most = None::<f64>;
        for (order, _) in Orders::new(self.pool, &core, false).list_with_idle_uses(budget)? {
            let promise = self.promise_of_order(&order, contest, budget)?;
            most = most.into_iter().chain(promise).reduce(f64::max);
        }
        self.of_sets.insert(core, most);
        Ok(most)
    }

    /// The same for one order.
    pub(super) fn promise_of_order(
        &mut self,
        order: &[u16],
        contest: &impl Contest,
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal> {
        budget.spend(3_000)?;
        let mut set = Uses::from(order);
        set.sort_unstable();
        let orders = Orders::new(self.pool, &set, false);
        let outcome = orders.outcome_of(order);
        if let Some(&known) = self.of_orders.get(&outcome) {
            return Ok(known);
        }
        budget.spend(500 * outcome.len())?;
        let lucky = orders.lucky_items();
        let item = |&position: &u16| match &lucky {
            Some(lucky) => lucky.item(position),
            None => self.pool.item(position),
        };
        let bound = UpperBound {
            fight: self.fight(outcome.iter().map(item)),
            uses: &[],
            tp: 0,
            is_of_a_set: false,
            monotone: None,
        };
        let promise = contest.promise(bound, budget)?;
        self.of_orders.insert(outcome, promise);
        Ok(promise)
    }
}
