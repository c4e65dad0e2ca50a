//! The most that the turns still to come can add, by dynamic programming over their starts.
//!
//! # Why it is sound
//!
//! A turn's start is its situation, the weapon in hand and the cooldowns, which is all that decides
//! what can follow and its ceilings. The caster is taken to survive, which only lets it do more, and
//! leaves only the orders that no other beats. Each number of a yield is the greatest of any plan.

use leekodds_core::{Budget, Exhausted};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::tree::{Node, Tree};
use crate::combo::{OrderRules, Pool, Uses, Yield};

/// Each takes about 100 bytes.
const MOST_STARTS: usize = 400_000;

#[derive(PartialEq, Eq, Hash)]
struct TurnStart<'a> {
    situation: usize,
    in_hand: Option<&'a str>,
    /// For each member that cools down, the turns until it is back.
    waits: SmallVec<[u8; 24]>,
}

pub(super) struct Potential<'a> {
    rules: OrderRules<'a>,
    known: FxHashMap<TurnStart<'a>, Yield>,
}

impl<'a> Potential<'a> {
    pub(super) fn new(pool: &'a Pool<'a>) -> Self {
        Self {
            rules: OrderRules::new(pool, false),
            known: FxHashMap::default(),
        }
    }

    /// From the start of a turn to the last round that the tree counts.
    pub(super) fn of(
        &mut self,
        start: &Node<'a>,
        tree: &mut Tree<'a>,
        budget: &mut Budget,
    ) -> Result<Yield, Exhausted> {
        from(start, tree, &self.rules, &mut self.known, budget)
    }
}

fn from<'a>(
    start: &Node<'a>,
    tree: &mut Tree<'a>,
    rules: &OrderRules<'a>,
    known: &mut FxHashMap<TurnStart<'a>, Yield>,
    budget: &mut Budget,
) -> Result<Yield, Exhausted> {
    let pool = tree.pool;
    let turns_left = tree.question.rounds.saturating_sub(start.round);
    if turns_left == 0 {
        return Ok(Yield::default());
    }
    budget.spend(120)?;
    let cooling = pool
        .positions()
        .filter(|&it| pool.item(it).cooldown != 0 || start.round == 0);
    let wait = |position| start.resources.wait(pool.item(position), turns_left) as u8;
    let key = TurnStart {
        situation: start.situation,
        in_hand: start.resources.in_hand(),
        waits: cooling.filter(|&it| rules.may_help(it)).map(wait).collect(),
    };
    if let Some(&most) = known.get(&key) {
        return Ok(most);
    }
    if known.len() >= MOST_STARTS {
        return Err(Exhausted);
    }
    let mut most = Yield::default();
    tree.each_turn(
        start,
        &mut Uses::new(),
        rules,
        budget,
        &mut |tree, node, _, budget| {
            let (next, gained) = tree.end_round(node, budget)?;
            most = most.zip(gained + from(&next, tree, rules, known, budget)?, f64::max);
            Ok(())
        },
    )?;
    known.insert(key, most);
    Ok(most)
}
