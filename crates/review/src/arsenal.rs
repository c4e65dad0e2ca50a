//! The items that bear on the victim from somewhere, and the best combo of them.

use leekodds_core::Budget;
use leekodds_game::{Horizon, Item};
use leekodds_search::internal::{Lethal, most_lethal};
use leekodds_search::{Goal, Options};

use crate::approach::Approach;
use crate::encounter::Encounter;

/// What setting a search up takes, which the search itself does not count.
const SET_UP: Budget = Budget::micros(100);

/// For each of an encounter's items, the least offset at which it can land, if it can at all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arsenal(pub(crate) Vec<Option<u32>>);

/// What searches may take, and whether any was cut short.
pub(crate) struct Effort {
    pub(crate) budget: Budget,
    pub(crate) is_unfinished: bool,
}

impl Arsenal {
    /// Every item at its best, as if the board were no obstacle.
    pub(crate) fn on_paper(encounter: &Encounter<'_>) -> Self {
        Self(
            encounter
                .items
                .iter()
                .map(|item| Some(item.default_offset()))
                .collect(),
        )
    }

    /// Whether it can play each of another's uses, and as close to the centre.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let is_no_worse = |(own, others): (&Option<u32>, &Option<u32>)| {
            others.is_none_or(|others| own.is_some_and(|own| own <= others))
        };
        self.0.iter().zip(&other.0).all(is_no_worse)
    }

    /// Greater for an arsenal that covers another.
    pub(crate) fn size(&self) -> u32 {
        self.0
            .iter()
            .flatten()
            .map(|offset| 16_u32.saturating_sub(*offset))
            .sum()
    }

    /// Only its items that are at some positions.
    pub(crate) fn only(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let kept = |(index, offset): (usize, &Option<u32>)| offset.filter(|_| is_kept(index));
        Self(self.0.iter().enumerate().map(kept).collect())
    }

    /// The combo likeliest to kill after an approach, if one beats `floor`.
    pub(crate) fn most_lethal(
        &self,
        encounter: &Encounter<'_>,
        approach: &Approach,
        horizon: Horizon,
        floor: f64,
        effort: &mut Effort,
    ) -> Option<Lethal> {
        if effort.budget.spend(SET_UP.left() as usize).is_err() {
            effort.is_unfinished = true;
            return None;
        }
        let mut duel = encounter.duel.clone();
        for (item, &offset) in encounter.items.iter().zip(&self.0) {
            let is_paid_for = approach.items.contains(item);
            let mut change = |change: &dyn Fn(&mut Item)| {
                let mut own = (**item).clone();
                change(&mut own);
                duel.data.set_item(own);
            };
            match offset {
                // A leap may be a buff too.
                _ if is_paid_for => change(&|item| item.cost = 0),
                // It stays carried, for its passive.
                None => duel.caster.on_cooldown.push(item.key.clone()),
                Some(offset) if offset == item.default_offset() => {}
                Some(_) => change(&|item| item.forced_offset = offset),
            }
        }
        let mut options = Options::default();
        options.goal = if horizon == Horizon::Now {
            Goal::Kill
        } else {
            Goal::KillNextTurn
        };
        options.spare_life = true;
        options.keep_tp = approach.cost;
        // One hard search must leave something for the others, and for the figure of what it finds.
        let share = Budget::steps(effort.budget.left() / 3);
        let search = |budget: &mut Budget| most_lethal(&duel, &options, floor, budget);
        let (mut lethal, proof) = effort.budget.lend(&share, search);
        effort.is_unfinished |= !proof.is_complete();
        if let Some(lethal) = &mut lethal {
            lethal
                .combo
                .retain(|key| approach.items.iter().all(|item| item.key != *key));
        }
        lethal
    }
}
