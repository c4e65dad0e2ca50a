//! Numbers that add up over independent uses, and bound their sum.

/// What one use adds to the goal's figure at best. All three add up over uses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Yield {
    pub(crate) mean: f64,
    /// `ln E[exp(tilt × X)] / tilt`, which bounds the upper tail by Chernoff's inequality.
    pub(crate) tilted: f64,
    pub(crate) max: f64,
}

impl Yield {
    /// For a use too large to evaluate: more than any bar, and still safe to add and scale.
    pub(super) const UNBOUNDED: Self = Self {
        mean: 1e30,
        tilted: 1e30,
        max: 1e30,
    };

    /// Combines two yields number by number.
    pub(crate) fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            mean: f(self.mean, other.mean),
            tilted: f(self.tilted, other.tilted),
            max: f(self.max, other.max),
        }
    }
}

impl std::ops::Add for Yield {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl std::iter::Sum for Yield {
    fn sum<I: Iterator<Item = Self>>(yields: I) -> Self {
        yields.fold(Self::default(), |sum, one| sum + one)
    }
}

/// The tilt at which Chernoff's bound best tells whether an amount is reached with a chance, for a
/// spread of some 6% of that amount.
pub(crate) fn tilt_for(chance: f64, amount: f64) -> f64 {
    (-2.0 * chance.clamp(1e-12, 1.0).ln()).sqrt() / (0.06 * amount).max(1.0)
}
