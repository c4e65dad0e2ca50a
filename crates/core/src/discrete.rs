use serde::{Deserialize, Serialize};

use crate::{Chance, Weights};

/// A distribution over whole numbers. It serialises as `{"min": k, "pmf": [P(k), P(k + 1), …]}`.
///
/// A probability is zero exactly when its value is impossible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discrete {
    min: i64,
    pmf: Vec<f64>,
}

/// Sums of probabilities this close to a quantile's level count as reaching it.
const TIE: f64 = 1e-12;

impl Discrete {
    /// Always `value`.
    pub fn point(value: i64) -> Self {
        Self {
            min: value,
            pmf: vec![1.0],
        }
    }

    /// The distribution in proportion to `weights`, or `None` if they are all zero.
    pub fn from_weights(mut weights: Weights) -> Option<Self> {
        weights.tidy();
        let total: f64 = weights.cells().iter().sum();
        let pmf = weights
            .cells()
            .iter()
            .map(|weight| weight / total)
            .collect();
        (total > 0.0).then_some(Self {
            min: weights.start(),
            pmf,
        })
    }

    /// The distribution of the sum of independent draws from `self` and `other`.
    #[must_use]
    pub fn convolve(&self, other: &Self) -> Self {
        let mut sum = Weights::default();
        for (value, p) in other.iter() {
            sum.add_scaled(self.min + value, &self.pmf, p);
        }
        Self::from_weights(sum).expect("both terms have mass")
    }

    /// The distribution of `f(X)`. It takes memory in proportion to the spread of the results.
    #[must_use]
    pub fn map(&self, f: impl Fn(i64) -> i64) -> Self {
        let mut mapped = Weights::default();
        for (value, p) in self.iter() {
            mapped.add(f(value), p);
        }
        Self::from_weights(mapped).expect("mapping keeps the mass")
    }

    /// The least possible value.
    pub fn min(&self) -> i64 {
        self.min
    }

    /// The greatest possible value.
    pub fn max(&self) -> i64 {
        self.min + self.pmf.len() as i64 - 1
    }

    /// The probability of each value from [`Self::min`] to [`Self::max`].
    pub fn pmf(&self) -> &[f64] {
        &self.pmf
    }

    /// Each possible value with its probability, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> {
        (self.min..)
            .zip(self.pmf.iter().copied())
            .filter(|&(_, p)| p > 0.0)
    }

    /// P(`low` ≤ X ≤ `high`).
    pub fn between(&self, low: i64, high: i64) -> Chance {
        let index = |value: i64| (value.clamp(self.min, self.max() + 1) - self.min) as usize;
        let from = index(low);
        let to = index(high.saturating_add(1)).max(from);
        let sum = |cells: &[f64]| cells.iter().sum::<f64>();
        Chance::from_odds(
            sum(&self.pmf[from..to]),
            sum(&self.pmf[..from]) + sum(&self.pmf[to..]),
        )
    }

    /// P(X ≤ `value`).
    pub fn at_most(&self, value: i64) -> Chance {
        self.between(i64::MIN, value)
    }

    /// P(X ≥ `value`).
    pub fn at_least(&self, value: i64) -> Chance {
        self.between(value, i64::MAX)
    }

    /// [`Self::at_least`] for each value from [`Self::min`] to [`Self::max`], in one pass.
    pub fn upper_tails(&self) -> Vec<Chance> {
        let mut above = self.pmf.clone();
        for index in (1..above.len()).rev() {
            above[index - 1] += above[index];
        }
        let mut below = 0.0;
        let tail = |(above, p): (f64, &f64)| {
            let chance = Chance::from_odds(above, below);
            below += p;
            chance
        };
        above.into_iter().zip(&self.pmf).map(tail).collect()
    }

    /// The least value with P(X ≤ value) ≥ `p`.
    pub fn quantile(&self, p: f64) -> i64 {
        self.min + cells_before(self.pmf.iter(), p)
    }

    /// The greatest value with P(X ≥ value) ≥ `confidence`.
    pub fn guaranteed(&self, confidence: f64) -> i64 {
        self.max() - cells_before(self.pmf.iter().rev(), confidence)
    }

    /// The average.
    pub fn mean(&self) -> f64 {
        self.min as f64
            + self
                .iter()
                .map(|(value, p)| (value - self.min) as f64 * p)
                .sum::<f64>()
    }

    /// The standard deviation.
    pub fn sd(&self) -> f64 {
        let mean = self.mean();
        self.iter()
            .map(|(value, p)| (value as f64 - mean).powi(2) * p)
            .sum::<f64>()
            .sqrt()
    }
}

/// How many cells come before the one that brings their sum to `level`.
fn cells_before<'a>(mut cells: impl ExactSizeIterator<Item = &'a f64>, level: f64) -> i64 {
    let last = cells.len() - 1;
    let mut sum = 0.0;
    // Certainty is a matter of the support, which no sum of floats can settle.
    let reached = cells.position(|p| {
        sum += p;
        level < 1.0 && sum >= level * (1.0 - TIE)
    });
    reached.unwrap_or(last) as i64
}
