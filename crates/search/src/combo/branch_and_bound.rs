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

use super::candidate::{Candidate, Stage};
use super::contest::{Bar, Contest, UpperBound};
use super::leads::Leads;
use super::orders::Orders;
use super::pool::{Pool, Uses};
use super::relaxation::Relaxation;
use super::shelter::Shelter;
use super::yields::Yield;
use crate::queue::Scored;

/// The candidates held before they are dealt with, which bounds memory and raises the bar.
const QUEUE: usize = 50_000;
/// The work between two reports of progress, and the first allowance of a candidate.
const SLICE: Budget = Budget::millis(40);
/// A candidate that needs more than this waits until all the others have had their turn.
const MOST_PATIENCE: Budget = Budget::millis(1_500);
/// What the places after the first may take, once the first is proven.
const RUNNERS_UP: Budget = Budget::millis(400);
/// What an annealed combo may take before the others have had their turn.
const GLANCE: Budget = Budget::millis(8);

/// The best that the candidates which no budget would do for might be.
#[derive(Clone, Copy)]
struct TooLarge {
    greatest_promise: f64,
    least_tp: i64,
}

pub(crate) struct Search<'a, C> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) relaxation: Relaxation<'a>,
    pub(super) budget: &'a mut Budget,
    pub(crate) contest: C,
    queue: BinaryHeap<Scored<Candidate>>,
    /// The candidates that need more than their share of the budget.
    postponed: BinaryHeap<Scored<Candidate>>,
    /// Those that are dear and cannot win, which wait for the proof.
    runners_up: Vec<Candidate>,
    too_large: Option<TooLarge>,
    /// The sets that the beam has already offered.
    pub(super) seeded: FxHashSet<Uses>,
    pub(super) leads: Leads<'a>,
    shelter: Shelter<'a>,
    /// Whether a combo was dropped for being seen to cost the caster too much life.
    pub(crate) has_met_a_risk: bool,
    /// The steps of the budget at the start.
    allowance: u64,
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
            runners_up: Vec::new(),
            too_large: None,
            seeded: FxHashSet::default(),
            leads: Leads::new(pool),
            shelter: Shelter::new(pool),
            has_met_a_risk: false,
            proven_at: None,
            candidates: 0,
            next_report: SLICE.left(),
        }
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.candidates
    }

    pub(super) fn spent(&self) -> u64 {
        self.allowance - self.budget.left()
    }

    /// The steps that the search may still spend.
    pub(super) fn available(&self) -> u64 {
        self.budget.left().saturating_sub(self.contest.reserve())
    }

    /// What one candidate may take. It grows with the work done, so that cheap answers come first
    /// and a dear one costs at most twice its price.
    fn patience(&self) -> u64 {
        self.spent().max(SLICE.left()).min(self.most_patience())
    }

    fn most_patience(&self) -> u64 {
        (self.allowance / 4).clamp(SLICE.left(), MOST_PATIENCE.left())
    }

    /// Pays for a step of the search, and now and then reports and follows some leads.
    pub(super) fn step(&mut self, cost: usize) -> Result<(), Exhausted> {
        self.budget.spend(cost)?;
        if self.spent() >= self.next_report {
            self.follow_leads();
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

    fn is_seen_to_fall(&mut self, combo: &[u16]) -> bool {
        let falls = self.contest.aim().is_some() && self.pool.is_seen_to_fall(combo);
        self.has_met_a_risk |= falls;
        falls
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
                None => total.mean + f64::from(self.pool.harm_due()),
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
            self.queue
                .extend(self.runners_up.drain(..).map(Scored::from));
            self.report();
        }
    }

    /// Whether a candidate too large to evaluate might be the best.
    fn has_left_out_a_rival(&self) -> bool {
        self.too_large
            .is_some_and(|it| self.contest.may_win(it.greatest_promise, it.least_tp))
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
        let is_dear = match candidate.stage {
            Stage::ShelteredSet | Stage::DangerousOrder => true,
            // Where only fewer TP can win, the other places are what keeps the sets few.
            Stage::BoundedOrder => {
                self.spent() > 3 * SLICE.left() && self.contest.may_win(f64::INFINITY, i64::MAX)
            }
            _ => false,
        };
        if is_dear
            && self.proven_at.is_none()
            && !self.contest.may_win(candidate.promise, candidate.tp)
        {
            self.runners_up.push(candidate);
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
            // It comes round again, once the search has more patience.
            _ if ran_out && patience < self.most_patience() => self.queue.push(candidate.into()),
            // A bound too large to evaluate rules nothing out.
            (_, Some(stage)) => self.queue.push(Candidate { stage, ..candidate }.into()),
            _ if ran_out => self.postponed.push(candidate.into()),
            _ => {
                let known = self.too_large.get_or_insert(TooLarge {
                    greatest_promise: candidate.promise,
                    least_tp: candidate.tp,
                });
                known.greatest_promise = known.greatest_promise.max(candidate.promise);
                known.least_tp = known.least_tp.min(candidate.tp);
            }
        }
        Ok(())
    }

    fn refine(&mut self, candidate: &Candidate, budget: &mut Budget) -> Result<(), Refusal> {
        let Candidate { tp, ref uses, .. } = *candidate;
        let mut promise = |fight, is_of_a_set, monotone| {
            budget.spend(300 * uses.len())?;
            let bound = UpperBound {
                fight,
                uses,
                tp,
                is_of_a_set,
                monotone,
            };
            self.contest.promise(bound, budget)
        };
        let promise = match &candidate.stage {
            Stage::Set => match self.relaxation.fight(uses) {
                Some(fight) => promise(fight, true, None)?,
                None => Some(candidate.promise),
            },
            Stage::Order { lucky, is_monotone } => {
                let monotone = is_monotone.then_some(&uses[..]);
                promise(lucky.fight(self.pool, uses), false, monotone)?
            }
            Stage::DangerousSet => self.shelter.promise_of_set(uses, &self.contest, budget)?,
            Stage::DangerousOrder => self.shelter.promise_of_order(uses, &self.contest, budget)?,
            Stage::OrderReadingLife => self
                .contest
                .promise_of_ceilings(&self.pool.ceilings(uses, budget)?, budget)?,
            Stage::BoundedSet => return Ok(self.branch(candidate, budget)?),
            Stage::ShelteredSet => return Ok(self.queue_orders(candidate, true, budget)?),
            Stage::BoundedOrder => return self.contest.enter(uses, tp, budget),
        };
        if let Some((promise, stage)) = promise.zip(candidate.stage.without_a_bound()) {
            let next = Candidate {
                promise: promise.min(candidate.promise),
                stage,
                ..candidate.clone()
            };
            self.queue.push(next.into());
        }
        Ok(())
    }

    /// Queues the orders of a set, unless it is dangerous and can be bounded further first.
    fn branch(&mut self, set: &Candidate, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(2_000)?;
        let is_dangerous = self.relaxation.may_end_early(&set.uses);
        if !(is_dangerous && self.can_shelter(&set.uses)) {
            return self.queue_orders(set, is_dangerous, budget);
        }
        let dangerous = Candidate {
            stage: Stage::DangerousSet,
            ..set.clone()
        };
        self.queue.push(dangerous.into());
        Ok(())
    }

    fn can_shelter(&self, uses: &[u16]) -> bool {
        self.contest.aim().is_some() && self.shelter.covers(uses)
    }

    /// Queues each order of a set that no other beats.
    fn queue_orders(
        &mut self,
        set: &Candidate,
        is_dangerous: bool,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        budget.spend(3_000)?;
        let mut orders = Orders::new(self.pool, &set.uses, is_dangerous);
        let witness =
            (self.pool.witness()).filter(|_| is_dangerous && self.contest.aim().is_some());
        let mut listed = orders.list(witness, budget)?;
        self.has_met_a_risk |= orders.has_met_a_risk;
        if is_dangerous {
            budget.spend(400 * set.uses.len() * listed.len())?;
            listed.retain(|(uses, _)| !self.is_seen_to_fall(uses));
        }
        let reads_life = set.uses.iter().any(|&it| self.pool.member(it).reads_life());
        let stage = match listed.first().and_then(|_| orders.lucky_items()) {
            _ if reads_life && self.contest.aim().is_some() => Stage::OrderReadingLife,
            _ if is_dangerous && self.can_shelter(&set.uses) => Stage::DangerousOrder,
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

    /// Follows leads, for at most half of the work so far.
    fn follow_leads(&mut self) {
        if self.proven_at.is_none() && self.leads.spent < self.spent() / 4 {
            self.anneal();
        }
        while self.proven_at.is_none()
            && self.leads.spent < self.spent() / 2
            && let Some(set) = self.leads.sketches.pop()
        {
            let before = self.spent();
            let total = self.relaxation.total(&set, self.budget);
            if let Some(combo) = Orders::any(self.pool, &set, self.budget)
                && let Some(tp) = self.pool.cost(&combo)
                && self.may_clear_bar(total, tp)
            {
                self.try_combo(&combo, self.patience());
            }
            self.leads.spent += self.spent() - before;
        }
    }

    /// Enters the best of one more run of annealing, which knows about orders and about danger.
    pub(super) fn anneal(&mut self) {
        let Some(aim) = self.contest.aim() else {
            return;
        };
        let before = self.spent();
        let loan = Budget::steps(self.available() / 8);
        let combos = self.budget.lend(&loan, |it| self.leads.anneal(aim, it));
        let glance = GLANCE.left().min(self.available() / 64);
        let mut dear = None;
        for (rank, combo) in combos.into_iter().enumerate() {
            let is_new = self.leads.tried.insert(combo.clone());
            if is_new && !self.try_combo(&combo, glance) && rank == 0 {
                dear = Some(combo);
            }
        }
        // The one that looks best is worth a long evaluation, but a short search has no time for it.
        if let Some(combo) = dear.filter(|_| glance == GLANCE.left()) {
            self.try_combo(&combo, self.available() / 3);
        }
        self.leads.spent += self.spent() - before;
    }

    /// Says whether the steps allowed were enough.
    fn try_combo(&mut self, combo: &[u16], steps: u64) -> bool {
        let is_wanted =
            !combo.is_empty() && self.pool.fits_slots(combo) && !self.is_seen_to_fall(combo);
        let Some(tp) = self.pool.cost(combo).filter(|_| is_wanted) else {
            return true;
        };
        let loan = Budget::steps(steps.min(self.available()));
        let entered = (self.budget).lend(&loan, |budget| self.contest.enter(combo, tp, budget));
        entered.is_ok()
    }
}
