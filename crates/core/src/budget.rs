use serde::{Deserialize, Serialize};

/// An allowance of work, counted in steps that each take about a nanosecond.
///
/// It is counted and not timed, so an input is refused on every machine or on none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    left: u64,
}

/// A computation needed more than its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

impl Budget {
    /// An allowance of about this many milliseconds on a desktop processor.
    pub const fn millis(millis: u64) -> Self {
        Self {
            left: millis.saturating_mul(1_000_000),
        }
    }

    /// The steps not yet spent.
    pub const fn left(&self) -> u64 {
        self.left
    }

    /// Runs `work` on at most `limit` of this allowance, so that its failure leaves the rest.
    pub fn lend<T>(&mut self, limit: &Self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self {
            left: self.left.min(limit.left),
        };
        self.left -= loan.left;
        let result = work(&mut loan);
        self.left += loan.left;
        result
    }

    /// Takes `steps` from the allowance.
    ///
    /// # Errors
    /// When fewer are left. The budget is then empty.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let left = self.left.checked_sub(steps as u64);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(Exhausted)
    }
}
