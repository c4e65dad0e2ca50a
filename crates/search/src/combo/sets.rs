//! Good sets of uses quickly, then every set whose bound is high enough.
//!
//! # Why it is sound
//!
//! Every choice of the uses that prepare others is gone through. For each, the plain uses fill the
//! TP as a knapsack, which is cut short only when even the best yield per TP of those left, bought
//! with all the TP left, cannot clear the bar.

use leekodds_core::Exhausted;
use rustc_hash::FxHashSet;

use super::branch_and_bound::Search;
use super::contest::Contest;
use super::pool::Uses;
use super::relaxation::Relaxation;
use super::yields::Yield;
use crate::Goal;

/// The sets kept for each number of TP while looking for good ones.
const BEAM: usize = 6;

/// A set being built, in ascending order.
#[derive(Clone, Default)]
pub(super) struct Partial {
    pub(super) set: Uses,
    /// The least TP that any order spends.
    pub(super) spent: i64,
    /// The most TP that its buffs give back.
    regained: i64,
}

/// A set that the beam keeps.
#[derive(Clone, Default)]
pub(super) struct GoodSet {
    pub(super) partial: Partial,
    estimate: f64,
}

/// A member that only adds to the figure, and the best yields per TP from it on.
struct Plain {
    position: u16,
    yields: Yield,
    best_rates: Yield,
}

impl<C: Contest> Search<'_, C> {
    fn with(&self, partial: &Partial, position: u16) -> Option<Partial> {
        let pool = self.pool;
        let spent = partial.spent + pool.added_cost(&partial.set, position);
        let regained = partial.regained + pool.entry(position).most_tp;
        // The buffs come first in the pool, but one may need another that is still to be added.
        let to_come = match pool.entry(position).most_tp {
            0 => 0,
            _ => pool.tp_gain_from(position),
        };
        if spent - regained - to_come > pool.tp || !pool.has_room(&partial.set, position) {
            return None;
        }
        let mut set = partial.set.clone();
        set.insert(set.partition_point(|&other| other <= position), position);
        Some(Partial {
            set,
            spent,
            regained,
        })
    }

    /// A beam search: for each number of TP, the few safe sets with the highest estimates, best first.
    pub(super) fn good_sets(&mut self) -> Result<Vec<Vec<GoodSet>>, Exhausted> {
        let pool = self.pool;
        let estimates = Relaxation::typical(pool);
        // More than this would mostly be overheal.
        let most_wanted = match pool.options.goal {
            Goal::Heal => f64::from(pool.scenario.caster.full_life() - pool.scenario.caster.life),
            _ => f64::INFINITY,
        };
        // TP buffs that pay for themselves start sets; added later, they would move a set backwards.
        let mut all_buffs = Partial::default();
        for position in pool.positions() {
            if pool.entry(position).most_tp > pool.added_cost(&[], position) {
                all_buffs = self.with(&all_buffs, position).unwrap_or(all_buffs);
            }
        }
        let mut layers = vec![Vec::new(); all_buffs.spent as usize + 1];
        layers[0].push(GoodSet::default());
        layers[all_buffs.spent as usize].push(GoodSet {
            partial: all_buffs,
            estimate: 0.0,
        });

        let mut seen = FxHashSet::default();
        let mut spent = 0;
        while spent < layers.len() {
            for index in 0..BEAM {
                let Some(GoodSet { partial, .. }) = layers[spent].get(index).cloned() else {
                    break;
                };
                for position in pool.positions() {
                    let next = self.with(&partial, position);
                    let Some(next) = next.filter(|next| seen.insert(next.set.clone())) else {
                        continue;
                    };
                    self.budget.spend(1_500 + 400 * next.set.len())?;
                    let estimate = estimates.total(&next.set, self.budget).mean;
                    let cost = next.spent as usize;
                    layers.resize(layers.len().max(cost + 1), Vec::new());
                    let place = layers[cost].partition_point(|other| other.estimate >= estimate);
                    if place < BEAM
                        && estimate <= most_wanted
                        && !estimates.may_kill_caster(&next.set)
                    {
                        layers[cost].insert(
                            place,
                            GoodSet {
                                partial: next,
                                estimate,
                            },
                        );
                        layers[cost].truncate(BEAM);
                    }
                }
            }
            spent += 1;
        }
        Ok(layers)
    }

    /// Offers every set that may clear the bar.
    pub(super) fn every_set(&mut self) -> Result<(), Exhausted> {
        self.prepare(&Partial::default(), 0)
    }

    /// Offers every set that holds `partial` and otherwise only members from `first` on.
    fn prepare(&mut self, partial: &Partial, first: usize) -> Result<(), Exhausted> {
        let pool = self.pool;
        self.step(1_500 + 75 * pool.entries.len())?;
        if partial.spent > self.contest.bar().most_tp {
            return Ok(());
        }
        let case = self.relaxation.best_case(&partial.set);
        let plain = |position| Plain {
            position,
            yields: self.relaxation.yield_of(position, &case, self.budget),
            best_rates: Yield::default(),
        };
        let mut plains: Vec<Plain> = pool.positions().skip(pool.first_plain).map(plain).collect();
        let cost = |plain: &Plain| f64::from(pool.item(plain.position).cost).max(1e-9);
        plains.sort_by(|a, b| (b.yields.mean / cost(b)).total_cmp(&(a.yields.mean / cost(a))));
        let mut best = Yield::default();
        for plain in plains.iter_mut().rev() {
            best = best.zip(plain.yields, |best, own| best.max(own / cost(plain)));
            plain.best_rates = best;
        }
        let total = self.relaxation.total(&partial.set, self.budget);
        self.fill(partial, total, &plains)?;

        for position in first..pool.first_plain {
            if let Some(next) = self.with(partial, position as u16) {
                self.prepare(&next, position)?;
            }
        }
        Ok(())
    }

    /// Offers `partial`, and all that some of `plains` can make of it, as a knapsack.
    fn fill(&mut self, partial: &Partial, total: Yield, plains: &[Plain]) -> Result<(), Exhausted> {
        self.step(350)?;
        self.offer(&partial.set, partial.spent, total)?;
        for (index, plain) in plains.iter().enumerate() {
            let most_tp = self.contest.bar().most_tp;
            let left = (self.pool.tp + partial.regained).min(most_tp) - partial.spent;
            // Free uses still fit when no TP are left.
            let left = left as f64 + 1e-6;
            let at_best = total.zip(plain.best_rates, |total, rate| total + rate * left);
            if !self.may_clear_bar(at_best, partial.spent) {
                break;
            }
            let next = self.with(partial, plain.position);
            if let Some(next) = next.filter(|next| next.spent <= most_tp) {
                self.fill(&next, total + plain.yields, &plains[index..])?;
            }
        }
        Ok(())
    }
}
