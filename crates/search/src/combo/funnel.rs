//! Tighter and tighter bounds on the most promising candidate, until it drops out or is evaluated.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::rc::Rc;

use leekodds_core::{Budget, Exhausted};
use leekodds_game::{Fight, Refusal};
use rustc_hash::FxHashSet;

use super::ceiling::{Ceilings, Yield};
use super::orders::{Lucky, Orders};
use super::sets::Partial;
use super::{Pool, Uses};

/// What a combo must be able to do to be worth a look.
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    /// Its figure must reach `amount`: with at least this chance, or on average for `None`.
    pub(crate) chance: Option<f64>,
    pub(crate) amount: f64,
    pub(crate) most_tp: i64,
}

/// A fight that does at least as well as a candidate.
pub(crate) struct Ceiling<'a> {
    pub(crate) fight: Fight,
    pub(crate) is_of_a_set: bool,
    /// The candidate itself, if it is one combo whose least damage its breakdown gives.
    pub(crate) monotone: Option<&'a [u16]>,
}

/// What a search is for.
pub(crate) trait Contest {
    /// The bar for a combo that spends at least `tp`.
    fn bar_at(&self, tp: i64) -> Bar;

    fn bar(&self) -> Bar {
        self.bar_at(0)
    }

    /// The most that a candidate under `ceiling` can be worth, or `None` if it cannot place.
    fn promise(
        &self,
        ceiling: Ceiling<'_>,
        tp: i64,
        budget: &mut Budget,
    ) -> Result<Option<f64>, Refusal>;

    /// Whether a candidate of these `uses`, in any order, can still place with this promise.
    fn is_open(&self, promise: f64, tp: i64, uses: &[u16]) -> bool;

    /// Evaluates a legal combo exactly.
    fn enter(&mut self, combo: &[u16], tp: i64, budget: &mut Budget) -> Result<(), Refusal>;

    /// Tells that every set has been offered, and no candidate left promises more than this.
    /// The answer is whether to go on.
    fn narrowed(&mut self, _promise: f64, _budget: &Budget) -> bool {
        true
    }

    /// Tells of work done, every few milliseconds' worth.
    fn progress(&mut self, _candidates: u64) {}
}

struct Candidate {
    promise: f64,
    /// Decides between equal promises, such as all those of a certain kill.
    merit: f64,
    tp: i64,
    uses: Uses,
    stage: Stage,
}

enum Stage {
    Set,
    BoundedSet,
    Order(Rc<Lucky>, bool),
    BoundedOrder,
}

/// The candidates held before they are dealt with, which bounds memory and raises the bar.
const QUEUE: usize = 50_000;
/// One combo that needs more than this is left out, and the search is then not complete.
const ONE_COMBO: Budget = Budget::millis(1_500);

pub(crate) struct Search<'a, C> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) ceilings: Ceilings<'a>,
    pub(super) budget: &'a mut Budget,
    pub(crate) contest: C,
    queue: BinaryHeap<Scored<Candidate>>,
    /// The sets that the beam has already offered.
    seeded: FxHashSet<Uses>,
    is_complete: bool,
    candidates: u64,
    next_report: u64,
}

impl<'a, C: Contest> Search<'a, C> {
    pub(crate) fn new(pool: &'a Pool<'a>, contest: C, budget: &'a mut Budget) -> Self {
        Self {
            pool,
            ceilings: Ceilings::new(pool, 0.0),
            next_report: budget.left(),
            budget,
            contest,
            queue: BinaryHeap::new(),
            seeded: FxHashSet::default(),
            is_complete: pool.has_sound_bounds,
            candidates: 0,
        }
    }

    /// For each number of TP, a promising legal combo, without evaluating any.
    pub(crate) fn sketches(&mut self) -> Vec<Uses> {
        let layers = self.good_sets().unwrap_or_default();
        let mut sketch = |(partial, _): &(Partial, Yield)| {
            let orders = self.budget.lend(&Budget::millis(1), |budget| {
                Orders::new(self.pool, &partial.set, false).list(budget)
            });
            orders
                .ok()?
                .into_iter()
                .map(|(combo, _)| combo)
                .find(|combo| !combo.is_empty())
        };
        layers
            .iter()
            .flat_map(|layer| {
                layer
                    .iter()
                    .filter_map(&mut sketch)
                    .take(2)
                    .collect::<Vec<_>>()
            })
            .collect()
    }

    /// Looks at the sets that are most likely to be good, to raise the bar early.
    pub(crate) fn seed(&mut self) {
        let mut seed = || {
            for (partial, _) in self.good_sets()?.into_iter().flatten() {
                let total = self.ceilings.total(&partial.set, self.budget);
                self.offer(&partial, total)?;
                self.seeded.insert(partial.set);
            }
            self.drain(false)
        };
        self.is_complete &= seed().is_ok();
    }

    /// Looks at everything else, and says whether nothing was left out.
    pub(crate) fn finish(&mut self) -> bool {
        // Chernoff's bound is best at about this tilt, for a spread of some 6% of the damage.
        let Bar { chance, amount, .. } = self.contest.bar();
        let tilt = chance.map_or(0.0, |chance| {
            (-2.0 * chance.clamp(1e-12, 1.0).ln()).sqrt() / (0.06 * amount).max(1.0)
        });
        if tilt > 1e-6 {
            self.ceilings = Ceilings::new(self.pool, tilt);
        }
        let finished = self
            .every_set(&Partial::default(), 0)
            .and_then(|()| self.drain(true));
        finished.is_ok() && self.is_complete
    }

    pub(super) fn may_clear_bar(&self, total: Yield, tp: i64) -> bool {
        let Bar { chance, amount, .. } = self.contest.bar_at(tp);
        let (amount, tilt) = (amount - 1e-6, self.ceilings.tilt);
        match chance {
            None => total.mean >= amount,
            Some(chance) if tilt > 0.0 => {
                total.max >= amount && tilt * (total.tilted - amount) >= chance.ln()
            }
            // Markov's inequality.
            Some(chance) => total.max >= amount && total.mean >= amount * chance,
        }
    }

    pub(super) fn offer(&mut self, partial: &Partial, total: Yield) -> Result<(), Exhausted> {
        self.candidates += 1;
        self.report();
        if !partial.set.is_empty()
            && self.may_clear_bar(total, partial.spent)
            && !self.seeded.contains(&partial.set)
        {
            let promise = if self.contest.bar().chance.is_none() {
                total.mean
            } else {
                f64::INFINITY
            };
            self.queue.push(
                Candidate {
                    promise,
                    merit: total.mean,
                    tp: partial.spent,
                    uses: partial.set.clone(),
                    stage: Stage::Set,
                }
                .into(),
            );
        }
        if self.queue.len() >= QUEUE {
            self.drain(false)
        } else {
            Ok(())
        }
    }

    fn report(&mut self) {
        if self.budget.left() <= self.next_report {
            self.next_report = self.budget.left().saturating_sub(Budget::millis(40).left());
            self.contest.progress(self.candidates);
        }
    }

    /// `is_last` if no more sets will be offered.
    fn drain(&mut self, is_last: bool) -> Result<(), Exhausted> {
        while let Some(Scored(_, candidate)) = self.queue.pop() {
            self.budget.spend(200)?;
            self.report();
            if is_last && self.is_complete && !self.contest.narrowed(candidate.promise, self.budget)
            {
                self.queue.clear();
            } else if self
                .contest
                .is_open(candidate.promise, candidate.tp, &candidate.uses)
            {
                let mut budget = std::mem::replace(self.budget, Budget::millis(0));
                self.is_complete &= budget
                    .lend(&ONE_COMBO, |budget| self.refine(candidate, budget))
                    .is_ok();
                *self.budget = budget;
            }
        }
        Ok(())
    }

    fn refine(&mut self, candidate: Candidate, budget: &mut Budget) -> Result<(), Refusal> {
        let Candidate {
            promise,
            merit,
            tp,
            ref uses,
            ..
        } = candidate;
        let (ceiling, stage) = match &candidate.stage {
            Stage::Set => (
                Ceiling {
                    fight: self.ceilings.fight(uses),
                    is_of_a_set: true,
                    monotone: None,
                },
                Stage::BoundedSet,
            ),
            Stage::Order(lucky, is_monotone) => (
                Ceiling {
                    fight: lucky.fight(self.pool, uses),
                    is_of_a_set: false,
                    monotone: is_monotone.then_some(uses),
                },
                Stage::BoundedOrder,
            ),
            Stage::BoundedOrder => return self.contest.enter(uses, tp, budget),
            Stage::BoundedSet => {
                budget.spend(5_000)?;
                let mut orders = Orders::new(self.pool, uses, self.ceilings.may_kill_caster(uses));
                let listed = orders.list(budget)?;
                let lucky = listed
                    .first()
                    .and_then(|_| orders.lucky_items())
                    .map(Rc::new);
                for (uses, tp) in listed {
                    let stage = lucky.clone().map_or(Stage::BoundedOrder, |lucky| {
                        Stage::Order(lucky, orders.is_monotone())
                    });
                    self.queue.push(
                        Candidate {
                            promise,
                            merit,
                            tp,
                            uses,
                            stage,
                        }
                        .into(),
                    );
                }
                return Ok(());
            }
        };
        // A ceiling too large to evaluate rules nothing out.
        if let Some(bound) = self
            .contest
            .promise(ceiling, tp, budget)
            .unwrap_or(Some(promise))
        {
            self.queue.push(
                Candidate {
                    promise: promise.min(bound),
                    stage,
                    ..candidate
                }
                .into(),
            );
        }
        Ok(())
    }
}

/// A value in a queue, ranked by some numbers in turn.
pub(crate) struct Scored<T>(pub(crate) [f64; 3], pub(crate) T);

impl From<Candidate> for Scored<Candidate> {
    fn from(candidate: Candidate) -> Self {
        // Of equal promises, the one nearest to its evaluation goes first, since that raises the bar.
        let depth = match candidate.stage {
            Stage::Set => 0.0,
            Stage::BoundedSet => 1.0,
            Stage::Order(..) => 2.0,
            Stage::BoundedOrder => 3.0,
        };
        Self([candidate.promise, depth, candidate.merit], candidate)
    }
}

impl<T> Ord for Scored<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl<T> PartialOrd for Scored<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Scored<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Scored<T> {}
