//! Tighter and tighter bounds on the most promising candidate, until it drops out or is evaluated.
//!
//! # Why it is sound
//!
//! A candidate's promise is never below the value of any combo that it stands for: a set is bounded
//! by its relaxation, and an order by itself with every welcome buff at its best roll. A candidate
//! is dropped only when its promise cannot place. One that cannot be evaluated is set aside, and
//! stands in the way of a proof for as long as its promise could win.

use std::collections::BinaryHeap;
use std::rc::Rc;

use leekodds_core::{Budget, Exhausted};
use leekodds_game::Refusal;
use rustc_hash::FxHashSet;

use super::contest::{Bar, Contest, UpperBound};
use super::orders::{Lucky, Orders};
use super::pool::{Pool, Uses};
use super::relaxation::{Relaxation, Yield};
use crate::queue::Scored;

/// The candidates held before they are dealt with, which bounds memory and raises the bar.
const QUEUE: usize = 50_000;
/// The work between two reports of progress, and the first allowance of a candidate.
const SLICE: Budget = Budget::millis(40);
/// A candidate that needs more than this waits until all the others have had their turn.
const MOST_PATIENCE: Budget = Budget::millis(1_500);
/// What the places after the first may take, once the first is proven.
const RUNNERS_UP: Budget = Budget::millis(400);

#[derive(Clone)]
pub(super) struct Candidate {
    promise: f64,
    /// Decides between equal promises, such as all those of a certain kill.
    merit: f64,
    tp: i64,
    uses: Uses,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Set,
    BoundedSet,
    Order { lucky: Rc<Lucky>, is_monotone: bool },
    BoundedOrder,
}

pub(crate) struct Search<'a, C> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) relaxation: Relaxation<'a>,
    pub(super) budget: &'a mut Budget,
    pub(crate) contest: C,
    queue: BinaryHeap<Scored<Candidate>>,
    /// The candidates that need more than their share of the budget.
    postponed: BinaryHeap<Scored<Candidate>>,
    /// The greatest promise of those that no budget would do for, and the least TP of any.
    too_large: Option<(f64, i64)>,
    /// The sets that the beam has already offered.
    pub(super) seeded: FxHashSet<Uses>,
    /// Likely sets to try in their usual order while the search drags on, the cheapest last.
    pub(super) sketches: Vec<Uses>,
    /// The steps of the budget at the start, and those spent on sketches.
    allowance: u64,
    spent_on_sketches: u64,
    /// The steps spent when first place was proven.
    pub(super) proven_at: Option<u64>,
    candidates: u64,
    next_report: u64,
}

impl<'a, C: Contest> Search<'a, C> {
    pub(crate) fn new(pool: &'a Pool<'a>, contest: C, budget: &'a mut Budget) -> Self {
        Self {
            pool,
            relaxation: Relaxation::new(pool, 0.0),
            allowance: budget.left(),
            budget,
            contest,
            queue: BinaryHeap::new(),
            postponed: BinaryHeap::new(),
            too_large: None,
            seeded: FxHashSet::default(),
            sketches: Vec::new(),
            spent_on_sketches: 0,
            proven_at: None,
            candidates: 0,
            next_report: SLICE.left(),
        }
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.candidates
    }

    fn spent(&self) -> u64 {
        self.allowance - self.budget.left()
    }

    /// The steps that the search may still spend.
    pub(super) fn available(&self) -> u64 {
        self.budget.left().saturating_sub(self.contest.reserve())
    }

    /// What one candidate may take. It grows with the work done, so that cheap answers come first
    /// and a dear one costs at most twice its price.
    pub(super) fn patience(&self) -> u64 {
        self.spent().max(SLICE.left()).min(self.most_patience())
    }

    fn most_patience(&self) -> u64 {
        (self.allowance / 4).clamp(SLICE.left(), MOST_PATIENCE.left())
    }

    /// Pays for a step of the search, and now and then reports and tries some sketches.
    pub(super) fn step(&mut self, cost: usize) -> Result<(), Exhausted> {
        self.budget.spend(cost)?;
        if self.spent() >= self.next_report {
            self.try_sketches();
            self.next_report = self.spent() + SLICE.left();
            self.report();
        }
        if self.available() == 0 {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }

    fn report(&mut self) {
        let is_sound = self.pool.model.is_complete() && self.pool.bounds.is_complete();
        self.contest
            .progress(self.candidates, is_sound && self.proven_at.is_some());
    }

    /// The most promising sets can be too dear to evaluate or to order. These make sure of a good
    /// answer meanwhile, for at most half of the work.
    fn try_sketches(&mut self) {
        while self.proven_at.is_none()
            && self.spent_on_sketches < self.spent() / 2
            && let Some(set) = self.sketches.pop()
        {
            let before = self.spent();
            let total = self.relaxation.total(&set, self.budget);
            if let Some(combo) = Orders::any(self.pool, &set, self.budget)
                && let Some(tp) = self.pool.cost(&combo)
                && self.may_clear_bar(total, tp)
            {
                // The set is a candidate too, so a failure here leaves nothing out.
                let loan = Budget::steps(self.patience().min(self.available()));
                _ = self
                    .budget
                    .lend(&loan, |budget| self.contest.enter(&combo, tp, budget));
            }
            self.spent_on_sketches += self.spent() - before;
        }
    }

    /// Whether a set with this total yield may reach the bar.
    pub(super) fn may_clear_bar(&self, total: Yield, tp: i64) -> bool {
        let Bar { chance, amount, .. } = self.contest.bar_at(tp);
        let amount = amount - 1e-6;
        let tilt = self.relaxation.tilt;
        match chance {
            None => total.mean >= amount,
            Some(_) if total.max < amount => false,
            // Chernoff's inequality.
            Some(chance) if tilt > 0.0 => tilt * (total.tilted - amount) >= chance.ln(),
            // Markov's.
            Some(chance) => total.mean >= amount * chance,
        }
    }

    /// Queues a set that spends at least `tp`, unless its total yield rules it out.
    pub(super) fn offer(&mut self, set: &Uses, tp: i64, total: Yield) -> Result<(), Exhausted> {
        self.candidates += 1;
        if !set.is_empty() && self.may_clear_bar(total, tp) && !self.seeded.contains(set) {
            let promise = match self.contest.bar().chance {
                None => total.mean,
                Some(_) => f64::INFINITY,
            };
            let candidate = Candidate {
                promise,
                merit: total.mean,
                tp,
                uses: set.clone(),
                stage: Stage::Set,
            };
            self.queue.push(candidate.into());
        }
        if self.queue.len() >= QUEUE {
            self.drain()
        } else {
            Ok(())
        }
    }

    /// Deals with the candidates offered so far, bar those that must wait.
    pub(super) fn drain(&mut self) -> Result<(), Exhausted> {
        while let Some(Scored { value, .. }) = self.queue.pop() {
            self.work_on(value, self.patience())?;
        }
        Ok(())
    }

    /// Deals with every candidate left, once every set has been offered.
    pub(super) fn conclude(&mut self) -> Result<(), Exhausted> {
        loop {
            self.look_for_a_proof();
            if self
                .proven_at
                .is_some_and(|at| self.spent() - at > RUNNERS_UP.left())
            {
                return Ok(());
            }
            if let Some(Scored { value, .. }) = self.queue.pop() {
                self.work_on(value, self.patience())?;
            } else if let Some(Scored { value, .. }) = self.postponed.pop() {
                if self.contest.may_win(value.promise, value.tp) {
                    self.work_on(value, u64::MAX)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    fn look_for_a_proof(&mut self) {
        // A candidate further down may tie in fewer TP, so the top is taken at no cost.
        let may_win = |queue: &BinaryHeap<Scored<Candidate>>| {
            queue
                .peek()
                .is_some_and(|top| self.contest.may_win(top.value.promise, 0))
        };
        if self.proven_at.is_none()
            && !may_win(&self.queue)
            && !may_win(&self.postponed)
            && !self.has_left_out_a_rival()
        {
            self.proven_at = Some(self.spent());
            self.report();
        }
    }

    /// Whether a candidate too large to evaluate might be the best.
    pub(super) fn has_left_out_a_rival(&self) -> bool {
        self.too_large
            .is_some_and(|(promise, tp)| self.contest.may_win(promise, tp))
    }

    /// Takes a candidate one stage further, for at most `patience` steps.
    fn work_on(&mut self, candidate: Candidate, patience: u64) -> Result<(), Exhausted> {
        self.step(300)?;
        if !self
            .contest
            .is_open(candidate.promise, candidate.tp, &candidate.uses)
        {
            return Ok(());
        }
        let available = self.available();
        let mut budget = self.budget.clone();
        let (outcome, ran_out) = budget.lend(&Budget::steps(patience.min(available)), |loan| {
            (self.refine(&candidate, loan), loan.left() == 0)
        });
        *self.budget = budget;
        match (outcome, candidate.stage.without_a_bound()) {
            (Ok(()), _) => {}
            _ if ran_out && (patience >= available || self.budget.is_interrupted()) => {
                return Err(Exhausted);
            }
            _ if ran_out && patience < self.most_patience() => self.queue.push(candidate.into()),
            // A bound too large to evaluate rules nothing out.
            (_, Some(stage)) => self.queue.push(Candidate { stage, ..candidate }.into()),
            _ if ran_out => self.postponed.push(candidate.into()),
            _ => {
                let (promise, tp) = self.too_large.unwrap_or((candidate.promise, candidate.tp));
                self.too_large = Some((promise.max(candidate.promise), tp.min(candidate.tp)));
            }
        }
        Ok(())
    }

    fn refine(&mut self, candidate: &Candidate, budget: &mut Budget) -> Result<(), Refusal> {
        let Candidate { tp, ref uses, .. } = *candidate;
        let bound = match &candidate.stage {
            Stage::Set => UpperBound {
                fight: self.relaxation.fight(uses),
                is_of_a_set: true,
                monotone: None,
            },
            Stage::BoundedSet => return Ok(self.branch(candidate, budget)?),
            Stage::Order { lucky, is_monotone } => UpperBound {
                fight: lucky.fight(self.pool, uses),
                is_of_a_set: false,
                monotone: is_monotone.then_some(uses),
            },
            Stage::BoundedOrder => return self.contest.enter(uses, tp, budget),
        };
        budget.spend(300 * uses.len())?;
        if let Some(promise) = self.contest.promise(bound, tp, budget)?
            && let Some(stage) = candidate.stage.without_a_bound()
        {
            let promise = promise.min(candidate.promise);
            self.queue.push(
                Candidate {
                    promise,
                    stage,
                    ..candidate.clone()
                }
                .into(),
            );
        }
        Ok(())
    }

    /// Queues each order of a set that no other beats.
    fn branch(&mut self, set: &Candidate, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(5_000)?;
        let caster_may_die = self.relaxation.may_kill_caster(&set.uses);
        let mut orders = Orders::new(self.pool, &set.uses, caster_may_die);
        let listed = orders.list(budget)?;
        let stage = match listed.first().and_then(|_| orders.lucky_items()) {
            Some(lucky) => Stage::Order {
                lucky: Rc::new(lucky),
                is_monotone: orders.is_monotone(),
            },
            None => Stage::BoundedOrder,
        };
        for (uses, tp) in listed {
            let order = Candidate {
                tp,
                uses,
                stage: stage.clone(),
                ..*set
            };
            self.queue.push(order.into());
        }
        Ok(())
    }
}

impl Stage {
    /// The next stage, if all that this one does is to tighten the bound.
    fn without_a_bound(&self) -> Option<Self> {
        match self {
            Self::Set => Some(Self::BoundedSet),
            Self::Order { .. } => Some(Self::BoundedOrder),
            Self::BoundedSet | Self::BoundedOrder => None,
        }
    }
}

impl From<Candidate> for Scored<Candidate> {
    fn from(candidate: Candidate) -> Self {
        // Of equal promises, the one nearest to its evaluation goes first, since that raises the bar.
        let depth = match candidate.stage {
            Stage::Set => 0.0,
            Stage::BoundedSet => 1.0,
            Stage::Order { .. } => 2.0,
            Stage::BoundedOrder => 3.0,
        };
        Self {
            score: [candidate.promise, depth, candidate.merit],
            value: candidate,
        }
    }
}
