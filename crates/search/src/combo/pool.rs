//! The items that a search draws on.

use std::cell::RefCell;
use std::rc::Rc;

use leekodds_game::internal::Fighter;
use leekodds_game::{Aimed, Fight, Item, Scenario, Side, Stat, Stats, StepSummary};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dominance::{Dominance, Stakes};
use super::flows::{Flow, Mask};
use super::member::Member;
use crate::{Goal, Omission, Proof, SearchError};

/// Uses of a pool's items, by position: in the order played for a combo, and ascending for a set.
pub(crate) type Uses = SmallVec<[u16; 12]>;

/// How many different weapons and chips a combo may use.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    pub(crate) weapons: usize,
    pub(crate) chips: usize,
}

/// A member, with what it means for the goal.
pub(super) struct Entry<'a> {
    pub(super) member: Member<'a>,
    pub(super) flows: Vec<Flow>,
    /// What it raises, of what matters.
    pub(super) raises: Mask,
    /// The TP that its first use of a turn takes at least.
    pub(super) first_price: i64,
    /// The most TP that a use can give back.
    pub(super) most_tp: i64,
    /// Whether it can change the TP that the caster has, now or through a later use.
    pub(super) bears_on_tp: bool,
}

/// A member, and the values of the stats that its boosts grow with.
type SummaryKey = (u16, SmallVec<[i32; 2]>);

pub(crate) struct Pool<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(super) goal: Goal,
    pub(super) tp: i64,
    pub(super) slots: Option<Slots>,
    /// Whether the goal is healing, and items that only attack are in all the same.
    pub(crate) attacks_to_heal: bool,
    /// Those that prepare others come first, which is mostly the best order to play them in.
    pub(super) entries: Vec<Entry<'a>>,
    /// The first that only adds to the goal's figure.
    pub(super) first_plain: usize,
    /// Why nothing in the pool can serve the goal, if nothing can.
    pub(crate) obstacle: Option<SearchError>,
    pub(crate) omissions: Vec<Omission>,
    /// Complete if the rules model every item, and otherwise why not.
    pub(crate) model: Proof,
    /// Complete if the bounds are known to hold, and otherwise why not.
    pub(crate) bounds: Proof,
    pub(super) dominance: Dominance,
    pub(super) summaries: RefCell<FxHashMap<SummaryKey, Rc<StepSummary>>>,
    /// What some uses are sure to add to the caster's TP.
    pub(super) tp_bonuses: RefCell<FxHashMap<Uses, i64>>,
}

impl<'a> Pool<'a> {
    pub(super) fn entry(&self, position: u16) -> &Entry<'a> {
        &self.entries[usize::from(position)]
    }

    pub(crate) fn member(&self, position: u16) -> &Member<'a> {
        &self.entry(position).member
    }

    pub(super) fn item(&self, position: u16) -> &'a Item {
        self.member(position).item
    }

    pub(super) fn positions(&self) -> std::ops::Range<u16> {
        0..self.entries.len() as u16
    }

    /// Whether a member adds to the goal's figure itself.
    pub(super) fn adds(&self, position: u16) -> bool {
        self.entry(position).raises.meets(Mask::of_goal(self.goal))
    }

    pub(crate) fn keys(&self, uses: &[u16]) -> Vec<String> {
        uses.iter()
            .map(|&position| self.item(position).key.clone())
            .collect()
    }

    /// The uses with these keys, if all are in the pool.
    pub(crate) fn uses(&self, keys: &[String]) -> Option<Uses> {
        let position = |key: &String| {
            self.positions()
                .find(|&position| self.item(position).key == *key)
        };
        keys.iter().map(position).collect()
    }

    pub(super) fn stakes(&self, caster_may_die: bool) -> Stakes {
        Stakes {
            goal: Mask::of_goal(self.goal),
            more_is_better: self.goal != Goal::Heal,
            caster_may_die,
        }
    }

    pub(crate) fn has_left_out_attacks(&self) -> bool {
        self.omissions
            .iter()
            .any(|omission| matches!(omission, Omission::Attacks { .. }))
    }

    /// The error for a pool in which no legal combo adds to the goal's figure.
    pub(crate) fn nothing_serves(&self) -> SearchError {
        if self.goal == Goal::Heal {
            SearchError::NothingHeals
        } else {
            SearchError::NothingHarms
        }
    }

    pub(super) fn has_luck_rule(&self) -> bool {
        self.scenario.caster.criticals.is_some()
    }

    /// Whether the goal depends on one of the caster's stats, or on its life for `None`.
    pub(crate) fn depends_on(&self, stat: Option<Stat>) -> bool {
        self.dominance
            .needed
            .meets(stat.map_or(Mask::LIFE, Mask::stat))
    }

    /// Whether more of such a stat is sure to be no worse for the best combo.
    pub(crate) fn likes_more(&self, stat: Option<Stat>) -> bool {
        !self.has_luck_rule()
            && self
                .dominance
                .welcomes_more(stat.map_or(Mask::LIFE, Mask::stat))
    }

    /// The caster and the target.
    pub(super) fn fighters(&self) -> [Fighter; 2] {
        Side::BOTH.map(|side| self.scenario.leek(side).into())
    }

    /// What the boosts of one use of a member come to, for a caster with these stats.
    pub(super) fn summary(&self, position: u16, stats: &Stats) -> Rc<StepSummary> {
        let member = self.member(position);
        let read = &member.boosts_grow_with;
        let key = (position, read.iter().map(|&stat| stats[stat]).collect());
        let mut summaries = self.summaries.borrow_mut();
        let known = summaries.entry(key).or_insert_with(|| {
            let mut fighters = self.fighters();
            for &stat in read {
                fighters[Side::Caster].stats[stat] = stats[stat];
            }
            Rc::new(summary(member.item, fighters))
        });
        Rc::clone(known)
    }

    pub(crate) fn fight(&self, combo: &[u16]) -> Fight {
        self.fight_with(combo.iter().map(|&position| self.item(position)))
    }

    /// A combo of any items between the scenario's leeks.
    pub(super) fn fight_with<'i>(&self, items: impl Iterator<Item = &'i Item>) -> Fight {
        let combo: SmallVec<[Aimed<'_>; 12]> = items.map(Aimed::new).collect();
        Fight::between(self.fighters(), &combo).with_luck_of(&self.scenario.caster)
    }
}

/// What one use of an item can do.
pub(super) fn summary(item: &Item, fighters: [Fighter; 2]) -> StepSummary {
    Fight::between(fighters, &[Aimed::new(item)])
        .breakdown()
        .swap_remove(0)
}
