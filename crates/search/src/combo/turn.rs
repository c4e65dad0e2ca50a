//! What sequences and sets of a pool's items cost. The game's [`Resources`] judges every use.

use leekodds_game::Scenario;
use leekodds_game::internal::Resources;

use super::pool::{Entry, Pool, Slots, Uses};

/// The TP bonuses remembered before starting afresh.
const CACHE: usize = 100_000;

/// A legal turn in progress.
#[derive(Clone)]
pub(super) struct Turn<'a> {
    resources: Resources<'a>,
    /// The uses so far that bear on the caster's TP, and what they are sure to add to them.
    tp_uses: Uses,
    tp_bonus: i64,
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
            tp_uses: Uses::new(),
            tp_bonus: 0,
        }
    }

    /// The turn after one more use, if the game allows it.
    pub(super) fn spend(&self, turn: &Turn<'a>, position: u16) -> Option<Turn<'a>> {
        let mut turn = turn.clone();
        turn.resources
            .try_use(self.item(position), turn.tp_bonus)
            .ok()?;
        if self.entry(position).bears_on_tp {
            turn.tp_uses.push(position);
            turn.tp_bonus = self.tp_bonus(&turn.tp_uses);
        }
        Some(turn)
    }

    fn tp_bonus(&self, uses: &Uses) -> i64 {
        let mut known = self.tp_bonuses.borrow_mut();
        if let Some(&bonus) = known.get(uses) {
            return bonus;
        }
        if known.len() > CACHE {
            known.clear();
        }
        let bonus = self.fight(uses).tp_bonuses()[uses.len()];
        known.insert(uses.clone(), bonus);
        bonus
    }

    /// The TP that a combo spends, or `None` if it is not legal.
    pub(crate) fn cost(&self, combo: &[u16]) -> Option<i64> {
        let spend = |turn, &position| self.spend(&turn, position);
        Some(combo.iter().try_fold(self.start_turn(), spend)?.spent())
    }

    /// The least TP with which a legal combo can start.
    pub(crate) fn least_tp(&self, combo: &[u16]) -> i64 {
        let needs = combo.iter().scan(self.start_turn(), |turn, &position| {
            let regained = turn.tp_bonus;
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
            && (uses > 0 || self.slots.is_none_or(fits))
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
