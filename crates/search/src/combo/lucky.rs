//! Items whose welcome buffs always roll their best.
//!
//! # Why it is sound
//!
//! More of a benign stat is never worse, so a sequence of these does at least as well as the real
//! one. Their buffs have no spread, which leaves it few states to evaluate.

use leekodds_game::internal::Quantity;
use leekodds_game::{Fight, Item, Scenario, Stat};

use super::dominance::Dominance;
use super::mask::Mask;
use super::member::{Boost, Member};
use super::pool::Pool;

/// Each item beside its position, in ascending order.
pub(super) struct Lucky(Vec<(u16, Item)>);

impl Lucky {
    /// It is `None` if no buff of these members would change.
    pub(super) fn new(pool: &Pool<'_>, members: &[u16], dominance: &Dominance) -> Option<Self> {
        let lucky = |&position: &u16| (position, at_best(pool.member(position), dominance));
        let items: Vec<_> = members.iter().map(lucky).collect();
        let has_changed = |(position, item): &(u16, Item)| item.lines != pool.item(*position).lines;
        items.iter().any(has_changed).then_some(Self(items))
    }

    pub(super) fn item(&self, position: u16) -> &Item {
        &self.0[self.0.partition_point(|(other, _)| *other < position)].1
    }

    pub(super) fn fight(&self, pool: &Pool<'_>, combo: &[u16]) -> Fight {
        pool.fight_with(combo.iter().map(|&position| self.item(position)))
    }
}

impl Pool<'_> {
    /// Its scenario with every member lucky, if that changes any.
    pub(crate) fn lucky_scenario(&self) -> Option<Scenario> {
        let members = Vec::from_iter(self.positions().filter(|_| self.knows_orders()));
        let Lucky(items) = Lucky::new(self, &members, &self.dominance)?;
        let mut scenario = self.scenario.clone();
        // The target's own uses of an item must stay as they are.
        let replies = Vec::from_iter(self.scenario.turns.iter().flat_map(|round| &round.target));
        for (_, item) in items {
            if replies.iter().all(|step| step.item != item.key) {
                scenario.data.set_item(item);
            }
        }
        Some(scenario)
    }
}

fn at_best(member: &Member<'_>, dominance: &Dominance) -> Item {
    let mut item = member.item.clone();
    if member.any(|landing| landing.reads(Quantity::PreviousAmount)) {
        return item;
    }
    for &(index, boost) in &member.boosts {
        let line = member.landings[index].line;
        let is_welcome = match boost {
            Boost::Raise(Stat::Tp | Stat::Mp) => false,
            Boost::Raise(stat) => dominance.is_benign(Mask::stat(stat)),
            Boost::Weaken(_) | Boost::Strip | Boost::Grow | Boost::Free => false,
        };
        let landings = member.landings.iter().filter(|other| other.line == line);
        if is_welcome && landings.count() == 1 {
            item.lines[line].min = item.lines[line].max;
        }
    }
    item
}
