//! The items that a search draws on.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use leekodds_game::internal::{Fighter, Roll, Stage};
use leekodds_game::{Aimed, Fight, Horizon, Item, Leek, Scenario, Side, Stat, Stats, StepSummary};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dominance::{Dominance, Stakes};
use super::flows::Flow;
use super::mask::Mask;
use super::means::Means;
use super::member::Member;
use super::start::Start;
use crate::{Goal, Omission, Options, Proof, SearchError};

/// Uses of a pool's items, by position: in the order played for a combo, and ascending for a set.
pub(crate) type Uses = SmallVec<[u16; 12]>;

/// The uses of each turn.
pub(crate) type Draft = Vec<Uses>;

/// How many different weapons and chips a combo may use.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    pub(crate) weapons: usize,
    pub(crate) chips: usize,
}

/// What a search ranges over, beside its options.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope {
    /// Under slots, the caster's items are those to choose from.
    pub(crate) slots: Option<Slots>,
    /// The rounds of a plan, in which the target replies. A combo has none.
    pub(crate) rounds: Option<usize>,
    /// Whether a search for healing has the items that only attack too.
    pub(crate) attacks_to_heal: bool,
    /// Whether to leave out the items that hurt their user.
    pub(crate) is_harmless: bool,
}

impl Scope {
    /// That of a plan, with every item that the caster carries.
    pub(crate) fn of_plan(rounds: usize) -> Self {
        Self {
            rounds: Some(rounds),
            ..Self::default()
        }
    }

    /// The same without the items that hurt their user.
    pub(crate) fn harmless(self) -> Self {
        Self {
            is_harmless: true,
            ..self
        }
    }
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
    /// Whether it can change the caster's TP or MP, now or through a later use.
    pub(super) bears_on_means: bool,
    pub(super) reckless_roll: Roll,
}

/// A member, and the values of the stats that its boosts grow with.
type SummaryKey = (u16, SmallVec<[i32; 2]>);

pub(crate) struct Pool<'a> {
    pub(crate) scenario: &'a Scenario,
    /// The scenario's caster, less the items that it has only to choose from.
    pub(super) caster: Leek,
    pub(crate) options: Options,
    pub(crate) scope: Scope,
    pub(super) start: Start<'a>,
    /// The TP that the first turn may spend, before any buff of its own.
    pub(super) tp: i64,
    /// The life that the caster must keep through its own uses. At 0, it may die.
    pub(crate) least_life: i64,
    /// Whether some uses may leave it less than that, or kill it.
    pub(crate) is_dangerous: bool,
    /// Whether the target's replies reach it.
    pub(super) is_attacked: bool,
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
    /// What happens between the caster's turns.
    pub(super) background: Vec<Flow>,
    /// Of the members, in their order, and then the background.
    pub(super) dominance: Dominance,
    pub(super) stage: OnceCell<Stage>,
    pub(super) summaries: RefCell<FxHashMap<SummaryKey, Rc<StepSummary>>>,
    /// What some uses are sure to leave added to the caster's TP and MP.
    pub(super) means: RefCell<FxHashMap<Uses, Means>>,
}

impl<'a> Pool<'a> {
    pub(super) fn entry(&self, position: u16) -> &Entry<'a> {
        &self.entries[usize::from(position)]
    }

    pub(crate) fn member(&self, position: u16) -> &Member<'a> {
        &self.entry(position).member
    }

    pub(crate) fn item(&self, position: u16) -> &'a Item {
        self.member(position).item
    }

    pub(crate) fn positions(&self) -> std::ops::Range<u16> {
        0..self.entries.len() as u16
    }

    /// Whether a member adds to the goal's figure itself.
    pub(super) fn adds(&self, position: u16) -> bool {
        self.entry(position)
            .raises
            .meets(Mask::of_goal(self.options.goal))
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
            goal: Mask::of_goal(self.options.goal),
            means: Mask::stat(Stat::Tp) | Mask::stat(Stat::Mp).when(self.options.mp.is_some()),
            more_is_better: self.options.goal != Goal::Heal,
            caster_may_die,
        }
    }

    /// Whether the flows tell all that an order changes.
    pub(super) fn knows_orders(&self) -> bool {
        self.bounds.is_complete() && !self.has_luck_rule()
    }

    pub(crate) fn has_left_out_attacks(&self) -> bool {
        self.omissions
            .iter()
            .any(|omission| matches!(omission, Omission::Attacks { .. }))
    }

    /// The error for a pool in which no legal combo adds to the goal's figure.
    pub(crate) fn nothing_serves(&self) -> SearchError {
        if self.options.goal == Goal::Heal {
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
        self.start.fighters
    }

    /// The damage that the goal counts with no use at all.
    pub(crate) fn harm_due(&self) -> i32 {
        match self.options.goal.horizon() {
            Horizon::Now => 0,
            _ => self.start.fighters[Side::Target].poison,
        }
    }

    pub(crate) fn stage(&self) -> &Stage {
        self.stage.get_or_init(|| {
            let items = Vec::from_iter(self.positions().map(|position| self.item(position)));
            Stage::new(&self.caster, &items, self.scenario).expect("the replies were checked")
        })
    }

    pub(crate) fn replies_in(&self, round: usize) -> usize {
        (self.scenario.turns.get(round)).map_or(0, |round| round.target.len())
    }

    pub(crate) fn hurts_its_user(&self, position: u16) -> bool {
        self.member(position).hurts_its_user()
    }

    /// What some uses are built around: an item that hurts its user, or else the attack that takes
    /// the most TP. Combos with the same are one idea to a player.
    pub(crate) fn idea(&self, uses: impl Iterator<Item = u16> + Clone) -> Option<u16> {
        let weight = |&position: &u16| {
            let count = uses.clone().filter(|&other| other == position).count() as u32;
            let tp = count * self.item(position).cost;
            (self.hurts_its_user(position), tp, position)
        };
        let attacks = uses
            .clone()
            .filter(|&position| self.member(position).attacks());
        attacks.max_by_key(weight)
    }

    /// Every member that can be an idea.
    pub(crate) fn ideas(&self) -> impl Iterator<Item = u16> {
        self.positions()
            .filter(|&position| self.member(position).attacks())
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
        Fight::with_data(
            [&self.caster, &self.scenario.target],
            &combo,
            &self.scenario.data,
        )
    }
}

/// What one use of an item can do.
pub(super) fn summary(item: &Item, fighters: [Fighter; 2]) -> StepSummary {
    Fight::between(fighters, &[Aimed::new(item)])
        .breakdown()
        .swap_remove(0)
}
