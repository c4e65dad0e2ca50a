//! What sequences and sets of a pool's items cost. The game's [`Resources`] judges every use.

use leekodds_game::internal::{Outlook, Resources, Walk};
use leekodds_game::{Aimed, Scenario};

use super::means::Means;
use super::pool::{Entry, Pool, Slots, Uses};

/// The means remembered before starting afresh.
const CACHE: usize = 100_000;

/// A legal turn in progress.
#[derive(Clone)]
pub(super) struct Turn<'a> {
    resources: Resources<'a>,
    walk: Walk,
    /// The uses so far that bear on the caster's TP or MP, and what those are sure to have gained.
    paying_uses: Uses,
    means: Means,
}

impl Turn<'_> {
    pub(super) fn spent(&self) -> i64 {
        self.resources.spent()
    }
}

impl<'a> Pool<'a> {
    pub(super) fn start_turn(&self) -> Turn<'a> {
        Turn {
            resources: Resources::new(&self.scenario.caster),
            walk: self.walk_of(0),
            paying_uses: Uses::new(),
            means: self.means_after(&Uses::new()),
        }
    }

    /// The leeks move between turns, so only the first starts at a known distance.
    pub(crate) fn walk_of(&self, round: usize) -> Walk {
        Walk::new(self.scenario.distance.filter(|_| round == 0))
    }

    /// Pays for a use if the game and the options allow it, and otherwise spends nothing.
    pub(crate) fn pay(
        &self,
        position: u16,
        resources: &mut Resources<'a>,
        walk: &mut Walk,
        mut means: Means,
    ) -> bool {
        let item = self.item(position);
        means.tp_bonus -= i64::from(self.options.keep_tp);
        means.apply_to(resources);
        if !means.allow(item, resources) {
            return false;
        }
        if let Some(mp) = self.options.mp {
            let mut further = *walk;
            let cells = further.reach(&Aimed::new(item));
            if cells > 0 && i64::from(further.cells()) > i64::from(mp) + means.mp_bonus {
                return false;
            }
            *walk = further;
        }
        resources.try_use(item, means.tp_bonus).is_ok()
    }

    /// Whether the game and the options allow every use of a plan, whatever the draws.
    pub(crate) fn is_legal(&self, draft: &[Uses]) -> bool {
        let mut outlook = Outlook::without_a_kill(self.stage());
        let mut resources = Resources::new(&self.scenario.caster);
        for (round, uses) in draft.iter().enumerate() {
            let mut walk = self.walk_of(round);
            for &position in uses {
                if !self.pay(position, &mut resources, &mut walk, Means::sure(&outlook)) {
                    return false;
                }
                outlook.play(position.into());
            }
            Means::sure(&outlook).apply_to(&mut resources);
            outlook.end_round();
            outlook.start_turn();
            resources.start_turn();
        }
        true
    }

    /// Whether the order of two uses may change the cells that must be walked.
    pub(super) fn both_need_a_range(&self, one: u16, other: u16) -> bool {
        let has_range = |position| Aimed::new(self.item(position)).distances().is_some();
        self.options.mp.is_some() && has_range(one) && has_range(other)
    }

    /// The turn after one more use, if it is allowed.
    pub(super) fn spend(&self, turn: &Turn<'a>, position: u16) -> Option<Turn<'a>> {
        let mut turn = turn.clone();
        if !self.pay(position, &mut turn.resources, &mut turn.walk, turn.means) {
            return None;
        }
        if self.entry(position).bears_on_means {
            turn.paying_uses.push(position);
            turn.means = self.means_after(&turn.paying_uses);
        }
        Some(turn)
    }

    fn means_after(&self, uses: &Uses) -> Means {
        let mut known = self.means.borrow_mut();
        if let Some(&means) = known.get(uses) {
            return means;
        }
        if known.len() > CACHE {
            known.clear();
        }
        let [tp_bonus, mp_bonus] = self.fight(uses).sure_bonuses();
        let means = Means {
            tp_bonus,
            mp_bonus,
            // The pool of a combo has no weapon of a caster that starts disarmed.
            is_disarmed: false,
        };
        known.insert(uses.clone(), means);
        means
    }

    /// The TP that a combo spends, or `None` if it is not legal.
    pub(crate) fn cost(&self, combo: &[u16]) -> Option<i64> {
        let spend = |turn, &position| self.spend(&turn, position);
        Some(combo.iter().try_fold(self.start_turn(), spend)?.spent())
    }

    /// The least TP with which a legal combo can start.
    pub(crate) fn least_tp(&self, combo: &[u16]) -> i64 {
        let needs = combo.iter().scan(self.start_turn(), |turn, &position| {
            let regained = turn.means.tp_bonus;
            *turn = self.spend(turn, position)?;
            Some(turn.spent() - regained)
        });
        needs.max().unwrap_or(0)
    }

    /// Whether the slots can hold a combo's items.
    pub(crate) fn fits_slots(&self, combo: &[u16]) -> bool {
        let mut set = Uses::from(combo);
        set.sort_unstable();
        (0..set.len()).all(|count| self.has_room(&set[..count], set[count]))
    }

    /// The least TP that a use adds to a set: a weapon is taken in hand at most once.
    pub(super) fn added_cost(&self, set: &[u16], position: u16) -> i64 {
        if set.contains(&position) {
            self.item(position).cost.into()
        } else {
            self.entry(position).first_price
        }
    }

    /// Whether the item's cap and the slots leave room for one more use in a set.
    pub(super) fn has_room(&self, set: &[u16], position: u16) -> bool {
        let item = self.item(position);
        let uses = set.iter().filter(|&&other| other == position).count();
        let fits = |slots: Slots| {
            let carried = set.chunk_by(|a, b| a == b).map(|run| self.item(run[0]));
            let mut alike = carried.filter(|other| other.weapon == item.weapon);
            let room = if item.weapon {
                slots.weapons
            } else {
                slots.chips
            };
            alike.clone().count() < room && !(item.forgotten && alike.any(|other| other.forgotten))
        };
        set.len() < Scenario::MAX_STEPS
            && uses < self.member(position).max_uses
            && (uses > 0 || self.scope.slots.is_none_or(fits))
    }

    /// The most TP that a turn can spend on anything but TP buffs.
    pub(super) fn most_tp(&self) -> i64 {
        self.tp + self.tp_gain_from(0)
    }

    /// The most that the members from a position on can give back beyond their cost.
    pub(super) fn tp_gain_from(&self, position: u16) -> i64 {
        let gain = |entry: &Entry<'_>| {
            (entry.most_tp - i64::from(entry.member.item.cost)).max(0)
                * entry.member.max_uses as i64
        };
        self.entries[usize::from(position)..].iter().map(gain).sum()
    }

    /// The TP that the cheapest use which serves the goal takes.
    pub(super) fn least_price(&self) -> Option<i64> {
        let serving = self.positions().filter(|&position| self.adds(position));
        serving
            .map(|position| self.entry(position).first_price)
            .min()
    }
}
