//! Likely combos, to try out of turn.
//!
//! The most promising sets can be too dear to evaluate or to order. These make sure of a good
//! answer meanwhile. Each one's set is a candidate too, so a failure here leaves nothing out.

use leekodds_core::Budget;
use rustc_hash::FxHashSet;

use super::annealing::{Annealer, Brief};
use super::estimate::Aim;
use super::pool::{Pool, Uses};

/// The changes that the first run of annealing tries. Each later one tries twice as many.
const FIRST_TRIALS: usize = 2_000;
const MOST_TRIALS: usize = 64_000;

pub(super) struct Leads<'a> {
    /// Likely sets to try in their usual order, the cheapest last.
    pub(super) sketches: Vec<Uses>,
    annealer: Annealer<'a>,
    trials: usize,
    /// The annealed combos that have been tried.
    pub(super) tried: FxHashSet<Uses>,
    /// The steps spent on all of this.
    pub(super) spent: u64,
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

    /// The best combos of one more run of annealing, unless the longest has been made.
    pub(super) fn anneal(&mut self, aim: Aim, budget: &mut Budget) -> Vec<Uses> {
        if self.trials > MOST_TRIALS {
            return Vec::new();
        }
        let brief = Brief {
            aim,
            idea: None,
            trials: self.trials,
        };
        self.trials *= 2;
        let drafts = self.annealer.run(vec![Uses::new()], brief, budget);
        drafts.into_iter().flatten().collect()
    }
}
