use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

/// An allowance of work, counted in steps that each take about a nanosecond.
///
/// It is counted and not timed, so an input is refused on every machine or on none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Budget {
    left: u64,
    /// Once set, nothing more can be spent.
    #[serde(skip)]
    interrupt: Option<&'static AtomicBool>,
}

impl PartialEq for Budget {
    fn eq(&self, other: &Self) -> bool {
        self.left == other.left
    }
}

impl Eq for Budget {}

/// A computation needed more than its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

impl Budget {
    /// An allowance of about this many milliseconds on a desktop processor.
    pub const fn millis(millis: u64) -> Self {
        Self::micros(millis.saturating_mul(1_000))
    }

    /// The same in microseconds.
    #[doc(hidden)]
    pub const fn micros(micros: u64) -> Self {
        Self::steps(micros.saturating_mul(1_000))
    }

    /// An allowance of exactly this many steps.
    #[doc(hidden)]
    pub const fn steps(left: u64) -> Self {
        Self {
            left,
            interrupt: None,
        }
    }

    /// The same allowance, which it and its loans lose as soon as `flag` is set.
    #[doc(hidden)]
    #[must_use]
    pub const fn until(self, flag: &'static AtomicBool) -> Self {
        Self {
            interrupt: Some(flag),
            ..self
        }
    }

    /// Whether the flag of [`Self::until`] is set.
    #[doc(hidden)]
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.interrupt
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// The steps not yet spent.
    pub const fn left(&self) -> u64 {
        self.left
    }

    /// Runs `work` on at most `limit` of this allowance, so that its failure leaves the rest.
    pub fn lend<T>(&mut self, limit: &Self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self {
            left: self.left.min(limit.left),
            ..*self
        };
        self.left -= loan.left;
        let result = work(&mut loan);
        self.left += loan.left;
        result
    }

    /// Takes a fraction of what is left, as an allowance of its own.
    #[doc(hidden)]
    #[must_use]
    pub fn part(&mut self, numerator: u64, denominator: u64) -> Self {
        let left = self.left / denominator * numerator;
        self.left -= left;
        Self { left, ..*self }
    }

    /// Takes `steps` from the allowance.
    ///
    /// # Errors
    /// When fewer are left. The budget is then empty.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        match self.left.checked_sub(steps as u64) {
            Some(left) if !self.is_interrupted() => {
                self.left = left;
                Ok(())
            }
            _ => {
                self.left = 0;
                Err(Exhausted)
            }
        }
    }
}
