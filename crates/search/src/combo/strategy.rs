//! A whole search, and the proof that it ends with.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::Scenario;

use super::branch_and_bound::Search;
use super::contest::{Bar, Contest};
use super::orders::Orders;
use super::pool::Uses;
use super::relaxation::Relaxation;
use super::turn::Turn;
use super::yields::tilt_for;
use crate::Proof;

/// The sets of each cost that serve as sketches.
const SKETCHES: usize = 2;

impl<'a, C: Contest> Search<'a, C> {
    /// Looks at every legal combo: by bounds where they hold, and otherwise one by one.
    pub(crate) fn run(&mut self) -> Proof {
        // Poison that is already due can kill with no use at all.
        let is_poisoned = self.pool.harm_due() > 0;
        if is_poisoned && self.contest.enter(&[], 0, self.budget).is_err() {
            return Proof::cut_short(self.budget);
        }
        let proof = if self.seed().is_err() {
            Proof::cut_short(self.budget)
        } else if self.pool.bounds.is_complete() {
            self.finish()
        } else {
            self.try_everything()
        };
        self.pool.model.clone().and(proof)
    }

    /// For each number of TP, some promising legal combos, without evaluating any.
    pub(crate) fn sketches(&mut self) -> Vec<Uses> {
        let mut combos = Vec::new();
        for layer in self.good_sets().unwrap_or_default() {
            let ordered = layer
                .iter()
                .filter_map(|good| Orders::any(self.pool, &good.partial.set, self.budget));
            combos.extend(ordered.take(SKETCHES));
        }
        combos
    }

    /// Looks at the sets that are most likely to be good, to raise the bar early.
    pub(crate) fn seed(&mut self) -> Result<(), Exhausted> {
        // The beam knows no order, and so shuns every set that has a dangerous one.
        if self.pool.is_dangerous {
            self.anneal();
        }
        let layers = self.good_sets()?;
        let likeliest = layers
            .iter()
            .rev()
            .flat_map(|layer| layer.iter().take(SKETCHES));
        self.leads.sketches = likeliest.map(|good| good.partial.set.clone()).collect();
        for good in layers.into_iter().flatten() {
            let set = good.partial.set;
            let total = self.relaxation.total(&set, self.budget);
            self.offer(&set, good.partial.spent, total)?;
            self.seeded.insert(set);
        }
        self.drain()
    }

    /// Looks at every other set that the bounds let through. The proof holds if they are sound.
    pub(crate) fn finish(&mut self) -> Proof {
        let Bar { chance, amount, .. } = self.contest.bar();
        let tilt = chance.map_or(0.0, |chance| tilt_for(chance, amount));
        if tilt > 1e-6 {
            self.relaxation = Relaxation::new(self.pool, tilt);
        }
        let outcome = self.every_set().and_then(|()| self.conclude());
        match outcome {
            _ if self.proven_at.is_some() => Proof::Complete,
            Err(Exhausted) => Proof::cut_short(self.budget),
            Ok(()) => Proof::ComboTooLarge,
        }
    }

    /// Evaluates every legal sequence, the shortest first. It relies on nothing but the rules.
    fn try_everything(&mut self) -> Proof {
        let mut left_out = false;
        for length in 1..=Scenario::MAX_STEPS {
            match self.try_each(
                &mut Uses::new(),
                &self.pool.start_turn(),
                length,
                &mut left_out,
            ) {
                Ok(true) => {}
                Ok(false) => break,
                Err(Exhausted) if self.budget.is_interrupted() => return Proof::Interrupted,
                Err(Exhausted) => return self.pool.bounds.clone(),
            }
        }
        if left_out {
            Proof::ComboTooLarge
        } else {
            Proof::Complete
        }
    }

    /// Evaluates each legal way to bring a combo to `length`, and says whether there was any.
    fn try_each(
        &mut self,
        combo: &mut Uses,
        turn: &Turn<'a>,
        length: usize,
        left_out: &mut bool,
    ) -> Result<bool, Exhausted> {
        if combo.len() == length {
            self.step(500 * length)?;
            if self.contest.is_open(f64::INFINITY, turn.spent(), combo) {
                let loan = Budget::steps(self.available() / 2);
                let entered = self.budget.lend(&loan, |budget| {
                    self.contest.enter(combo, turn.spent(), budget)
                });
                *left_out |= entered.is_err();
            }
            return Ok(true);
        }
        let mut found = false;
        for position in self.pool.positions() {
            self.step(1_000)?;
            if let Some(turn) = self.pool.spend(turn, position) {
                combo.push(position);
                found |= self.try_each(combo, &turn, length, left_out)?;
                combo.pop();
            }
        }
        Ok(found)
    }
}
