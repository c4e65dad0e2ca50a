//! The law of a sum of ceilings, which bounds the damage of one combo or plan from above.
//!
//! # Why it is sound
//!
//! The ceilings are independent, and each is rounded up to a grid before they are added.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::Horizon;
use leekodds_game::internal::{Ceiling, Outlook};

use super::pool::Pool;

/// The cells that the whole spread of a sum is cut into.
const CELLS: f64 = 512.0;

impl Pool<'_> {
    /// Those of a combo, as if the target's life could not run out. They count a tick of poison
    /// whatever the goal, which only raises them.
    pub(super) fn ceilings(
        &self,
        combo: &[u16],
        budget: &mut Budget,
    ) -> Result<Vec<Ceiling>, Exhausted> {
        budget.spend(700 * combo.len())?;
        let mut outlook = Outlook::without_a_kill(self.stage());
        let due =
            (self.options.goal.horizon() != Horizon::Now).then(|| Outlook::harm_due(self.stage()));
        let harms = combo.iter().map(|&position| outlook.play(position.into()));
        Ok(harms.chain(due).map(|harm| harm.after(1)).collect())
    }
}

pub(crate) struct CeilingSum {
    least: f64,
    cell: f64,
    /// The chance of `least`, and of each further cell.
    chances: Vec<f64>,
}

impl CeilingSum {
    pub(crate) fn new(ceilings: &[Ceiling], budget: &mut Budget) -> Result<Self, Exhausted> {
        let lowest = |ceiling: &Ceiling| ceiling.cases()[0].1[0];
        let spread: f64 = ceilings.iter().map(|it| it.max() - lowest(it)).sum();
        let mut sum = Self {
            least: ceilings.iter().map(lowest).sum(),
            cell: (spread / CELLS).max(0.25),
            chances: vec![1.0],
        };
        for ceiling in ceilings.iter().filter(|it| it.max() > lowest(it)) {
            budget.spend(200 + 6 * sum.chances.len())?;
            sum.add(ceiling, lowest(ceiling));
        }
        Ok(sum)
    }

    fn add(&mut self, ceiling: &Ceiling, lowest: f64) {
        let cells = |amount: f64| ((amount - lowest) / self.cell).ceil() as usize;
        let mut next = vec![0.0; self.chances.len() + cells(ceiling.max()) + 1];
        for (chance, [low, high]) in ceiling.cases() {
            // Spreading it evenly over these cells moves no outcome down.
            let width = (((high - low) / self.cell).ceil() as usize).max(1);
            let first = cells(low) + usize::from(high > low);
            let mut window = 0.0;
            for index in 0..self.chances.len() + width - 1 {
                window += self.chances.get(index).unwrap_or(&0.0);
                window -= index
                    .checked_sub(width)
                    .map_or(0.0, |gone| self.chances[gone]);
                if next.len() <= first + index {
                    next.resize(first + index + 1, 0.0);
                }
                next[first + index] += window.max(0.0) * chance / width as f64;
            }
        }
        self.chances = next;
    }

    /// The greatest chance of at least an amount.
    pub(crate) fn at_least(&self, amount: f64) -> f64 {
        let first = ((amount - 1e-6 - self.least) / self.cell).ceil().max(0.0) as usize;
        let tail: f64 = self.chances.iter().skip(first).sum();
        // The running window leaves errors of about this size in a tail.
        (tail * (1.0 + 1e-9) + 1e-13).min(1.0)
    }

    /// The most that can be reached with a chance.
    pub(crate) fn reached_with(&self, chance: f64) -> f64 {
        let mut tail = 1e-9;
        let is_reached = |cell: &f64| {
            tail += cell;
            tail >= chance
        };
        let cell = self.chances.iter().rposition(is_reached).unwrap_or(0);
        self.least + self.cell * cell as f64
    }
}
