//! Whether some cards can supply given totals: a depth-first search that remembers its failures.
//!
//! Each need is tested against a cut: a [`Reach`] under the weights that make that need hardest to
//! meet. Good totals leave little slack there, which rules out most supplies at once. The cuts of
//! whole decks are kept, since they also rule out the needs nearby.
//!
//! # Why it is sound
//!
//! A supply is dropped only when no deck for the need has it. Then no deck for what is left of the
//! need has it either, so a failure with the remaining supplies is a failure with all of them.

use std::collections::BTreeSet;

use leekodds_core::{Budget, Exhausted};
use rustc_hash::FxHashSet;

use crate::reach::Reach;
use crate::supply::{Amounts, DECK_CARDS, Fit, Supply};
use crate::{Points, Stat, simplex};

/// Up to this many supplies, or for the last two cards, trying each is quicker than finding a cut for them.
const FEW: usize = 32;

pub(crate) struct Cover {
    supplies: Vec<Supply>,
    /// The copies of each that are left.
    copies: Vec<u8>,
    /// Their positions, the greatest surplus of points over cost first.
    order: Vec<usize>,
    fit: Fit,
    cuts: Vec<Reach>,
    /// Needs, with the cards left, that even endless copies cannot meet.
    impossible: FxHashSet<(Supply, i16)>,
}

#[derive(PartialEq)]
enum Outcome {
    Met,
    Impossible,
    /// Not met, but perhaps only for want of copies.
    OutOfCopies,
}

impl Cover {
    /// A search among supplies, each with its copies.
    pub(crate) fn new(
        supplies: impl Iterator<Item = (Supply, u8)>,
        fit: Fit,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let (mut supplies, copies): (Vec<_>, Vec<_>) = supplies.unzip();
        let mut order: Vec<usize> = (0..supplies.len()).collect();
        order.sort_by_key(|&index| (-supplies[index].surplus(), -supplies[index].cost));
        if let Fit::AtLeast { caps } = &fit {
            supplies = supplies.iter().map(|supply| supply.capped(caps)).collect();
        }
        let mut cover = Self {
            supplies,
            copies,
            order,
            fit,
            cuts: Vec::new(),
            impossible: FxHashSet::default(),
        };
        // Every stat has a ceiling from the start.
        cover.learn([1; 8], budget)?;
        if fit == Fit::Exact {
            // The simplex method finds only where cards give too little, not too much.
            cover.learn([0, 0, 0, -1, -1, -1, -1, -1], budget)?;
        }
        Ok(cover)
    }

    /// The positions of the supplies of a deck that meets `need`, if one does.
    pub(crate) fn solve(
        &mut self,
        need: Supply,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Exhausted> {
        if self.is_within_reach(&need, DECK_CARDS) {
            let weights = simplex::weights(&self.supplies, &need, DECK_CARDS, budget)?;
            self.learn(weights, budget)?;
        }
        if !self.is_within_reach(&need, DECK_CARDS) {
            return Ok(None);
        }
        let mut chosen = Vec::new();
        let outcome = self.search(need, DECK_CARDS, &self.order.clone(), &mut chosen, budget)?;
        Ok((outcome == Outcome::Met).then_some(chosen))
    }

    /// The positions of the supplies after which the rest of `need` can be met. Those
    /// that the budget leaves undecided are among them.
    pub(crate) fn openings(&mut self, need: &Supply, budget: &mut Budget) -> BTreeSet<usize> {
        let mut usable = self
            .usable(&self.order, need, DECK_CARDS, budget)
            .unwrap_or_else(|_| self.order.clone());
        let mut openings = BTreeSet::new();
        for index in usable.clone() {
            let left = self.after(need, &self.supplies[index]);
            let Some(left) = left.filter(|_| !openings.contains(&index)) else {
                continue;
            };
            let mut rest = Vec::new();
            match self.search(left, DECK_CARDS - 1, &usable, &mut rest, budget) {
                // With no copy too many, any card of the deck could have come first.
                Ok(Outcome::Met) if !rest.contains(&index) => {
                    openings.extend(rest.into_iter().chain([index]));
                }
                Ok(Outcome::Met) | Err(Exhausted) => openings.extend([index]),
                Ok(Outcome::OutOfCopies) => {}
                Ok(Outcome::Impossible) => usable.retain(|&other| other != index),
            }
        }
        openings
    }

    /// The most of each stat, up to `high`, in a deck that meets `need`, or `None` if there surely
    /// is no such deck.
    pub(crate) fn ceiling(
        &self,
        need: &Supply,
        high: Points,
        budget: &mut Budget,
    ) -> Result<Option<Points>, Exhausted> {
        budget.spend(10 * self.cuts.len())?;
        let mut room = high.zip(need.points, |high, low| high - low);
        for cut in &self.cuts {
            let slack = cut.slack(need, DECK_CARDS);
            if slack < 0 {
                return Ok(None);
            }
            let [.., lifesteal, pen, speed, crit, power] = cut.weights.map(i32::from);
            for (&stat, weight) in Stat::ALL.iter().zip([power, speed, crit, pen, lifesteal]) {
                if i32::from(room[stat]) * weight > slack {
                    room[stat] = (slack / weight) as i16;
                }
            }
        }
        Ok(Some(need.points + room))
    }

    /// What is left of `need` after a supply, if the supply fits.
    fn after(&self, need: &Supply, supply: &Supply) -> Option<Supply> {
        let mut left = match self.fit {
            Fit::AtLeast { .. } => need.zip(supply, |needed, given| (needed - given).max(0)),
            Fit::Exact => need.zip(supply, |needed, given| needed - given),
        };
        left.cost -= supply.cost;
        // The bitwise or of some numbers is negative if any of them is.
        let signs = left
            .amounts()
            .iter()
            .fold(left.cost, |signs, amount| signs | amount);
        (signs >= 0).then_some(left)
    }

    /// Keeps the cut under these weights, unless it is known.
    fn learn(&mut self, weights: Amounts, budget: &mut Budget) -> Result<(), Exhausted> {
        if self.cuts.iter().all(|cut| cut.weights != weights) {
            let cut = Reach::new(weights, &self.supplies, DECK_CARDS, self.fit, budget)?;
            self.cuts.push(cut);
        }
        Ok(())
    }

    fn is_within_reach(&self, need: &Supply, cards: i16) -> bool {
        // The newest cut is the likeliest to bite.
        self.cuts
            .iter()
            .rev()
            .all(|cut| cut.slack(need, cards) >= 0)
    }

    /// The candidates after which the rest of `need` passes a test.
    fn sift(
        &self,
        candidates: &[usize],
        need: &Supply,
        passes: impl Fn(&Supply) -> bool,
    ) -> Vec<usize> {
        let mut kept = candidates.to_vec();
        kept.retain(|&index| {
            self.after(need, &self.supplies[index])
                .is_some_and(|left| passes(&left))
        });
        kept
    }

    /// The candidates that may be in a deck for `need`.
    fn usable(
        &self,
        candidates: &[usize],
        need: &Supply,
        cards: i16,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let usable = self.sift(candidates, need, |left| {
            self.is_within_reach(left, cards - 1)
        });
        budget.spend(15 * candidates.len() + 2 * usable.len() * self.cuts.len())?;
        if cards <= 2 || usable.len() <= FEW {
            return Ok(usable);
        }
        budget.spend(20 * usable.len())?;
        // What a supply gives beyond the need would only loosen the cut.
        let capped = |&index: &usize| self.supplies[index].capped(need);
        let supplies: Vec<_> = usable.iter().map(capped).collect();
        let weights = simplex::weights(&supplies, need, cards, budget)?;
        let cut = Reach::new(weights, &supplies, cards - 1, self.fit, budget)?;
        Ok(self.sift(&usable, need, |left| cut.slack(left, cards - 1) >= 0))
    }

    /// Branches on the supplies of the scarcest amount that is still needed, since a deck must
    /// have one of them. It adds the deck that it finds to `chosen`.
    fn search(
        &mut self,
        need: Supply,
        cards: i16,
        candidates: &[usize],
        chosen: &mut Vec<usize>,
        budget: &mut Budget,
    ) -> Result<Outcome, Exhausted> {
        let scarcest = need.amounts().iter().position(|&needed| needed > 0);
        if scarcest.is_none() && (self.fit != Fit::Exact || (cards, need.cost) == (0, 0)) {
            return Ok(Outcome::Met);
        }
        budget.spend(100 + candidates.len())?;
        if cards == 0 || self.impossible.contains(&(need, cards)) {
            return Ok(Outcome::Impossible);
        }
        let mut usable = self.usable(candidates, &need, cards, budget)?;
        let mut outcome = Outcome::Impossible;
        for index in usable.clone() {
            let supply = self.supplies[index];
            let is_source = scarcest.is_none_or(|amount| supply.amounts()[amount] > 0);
            let Some(left) = self.after(&need, &supply).filter(|_| is_source) else {
                continue;
            };
            if self.copies[index] == 0 {
                outcome = Outcome::OutOfCopies;
                continue;
            }
            self.copies[index] -= 1;
            let result = self.search(left, cards - 1, &usable, chosen, budget);
            self.copies[index] += 1;
            match result? {
                Outcome::Met => {
                    chosen.push(index);
                    return Ok(Outcome::Met);
                }
                Outcome::OutOfCopies => outcome = Outcome::OutOfCopies,
                Outcome::Impossible => usable.retain(|&other| other != index),
            }
        }
        if outcome == Outcome::Impossible {
            self.impossible.insert((need, cards));
        }
        Ok(outcome)
    }
}
