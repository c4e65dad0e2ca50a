//! Giving up early on a run that would not finish, when there is an estimate to fall back on.

use leekodds_core::{Budget, Exhausted};

/// The budget steps that a stage takes before its pace means anything.
const WARM_UP: u64 = 2_000_000;

/// How long a run goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patience {
    /// Until its budget is empty.
    ToTheEnd,
    /// Until the stages left, each at the cost of the one at hand, would empty it.
    WhileLikely,
}

/// The progress of one stage.
pub(super) struct Pace {
    patience: Patience,
    rows: u64,
    /// This one included.
    stages_left: u64,
    budget_at_start: u64,
}

impl Pace {
    pub(super) fn new(
        patience: Patience,
        rows: usize,
        stages_left: usize,
        budget: &Budget,
    ) -> Self {
        Self {
            patience,
            rows: rows as u64,
            stages_left: stages_left as u64,
            budget_at_start: budget.left(),
        }
    }

    /// Notes that the rows so far have been carried to the end, so their cost is whole.
    pub(super) fn has_finished_a_part(&mut self) {
        self.stages_left = 1;
    }

    #[inline]
    pub(super) fn check(&self, rows_done: usize, budget: &Budget) -> Result<(), Exhausted> {
        let spent = self.budget_at_start - budget.left();
        if self.patience == Patience::ToTheEnd || spent < WARM_UP {
            return Ok(());
        }
        let whole_run = (spent / rows_done as u64).saturating_mul(self.rows * self.stages_left);
        if whole_run > self.budget_at_start {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }
}
