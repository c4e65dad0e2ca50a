//! Likely combos, tried out of turn.
//!
//! The most promising sets can be too dear to evaluate or to order. These make sure of a good
//! answer meanwhile. Each one's set is a candidate too, so a failure here leaves nothing out.

use leekodds_core::Budget;
use rustc_hash::FxHashSet;

use super::annealing::{Annealer, Brief};
use super::branch_and_bound::Search;
use super::contest::Contest;
use super::orders::Orders;
use super::pool::{Pool, Uses};

/// The changes that the first run of annealing tries. Each later one tries twice as many.
const FIRST_TRIALS: usize = 2_000;
const MOST_TRIALS: usize = 64_000;
/// What an annealed combo may take before the others have had their turn.
const GLANCE: Budget = Budget::millis(8);

pub(super) struct Leads<'a> {
    /// Likely sets to try in their usual order, the cheapest last.
    pub(super) sketches: Vec<Uses>,
    annealer: Annealer<'a>,
    trials: usize,
    tried: FxHashSet<Uses>,
    /// The steps spent on all of this.
    spent: u64,
}

impl<'a> Leads<'a> {
    pub(super) fn new(pool: &'a Pool<'a>) -> Self {
        Self {
            sketches: Vec::new(),
            annealer: Annealer::new(pool),
            trials: FIRST_TRIALS,
            tried: FxHashSet::default(),
            spent: 0,
        }
    }
}

impl<C: Contest> Search<'_, C> {
    /// Follows leads, for at most half of the work so far.
    pub(super) fn follow_leads(&mut self) {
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
        let Some(aim) = (self.contest.aim()).filter(|_| self.leads.trials <= MOST_TRIALS) else {
            return;
        };
        let before = self.spent();
        let brief = Brief {
            aim,
            idea: None,
            trials: self.leads.trials,
        };
        self.leads.trials *= 2;
        let loan = Budget::steps(self.available() / 8);
        let annealer = &mut self.leads.annealer;
        let drafts = (self.budget).lend(&loan, |it| annealer.run(vec![Uses::new()], brief, it));
        let glance = GLANCE.left().min(self.available() / 64);
        let mut dear = None;
        for (rank, combo) in drafts.into_iter().flatten().enumerate() {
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
