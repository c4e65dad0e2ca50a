//! One figure of a combo, from a simulation.

use leekodds_core::{Discrete, Weights};
use serde::{Deserialize, Serialize};

use super::{BATCH, Batch, Reading};
use crate::measure::Meter;
use crate::{Fight, Figure, Refusal};

/// The most values that a sampled distribution spans: 24 MB.
const WIDEST: u64 = 3 << 20;

/// The distribution of a figure among some samples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// A value that it lacks may still be possible.
    pub law: Discrete,
    /// How many combos were played.
    pub samples: u64,
}

impl Estimate {
    /// P(X ≤ `value`).
    pub fn at_most(&self, value: i64) -> Reading {
        Reading::of_independent(self.law.at_most(value).value(), self.samples)
    }

    /// P(X ≥ `value`).
    pub fn at_least(&self, value: i64) -> Reading {
        Reading::of_independent(self.law.at_least(value).value(), self.samples)
    }

    /// P(`low` ≤ X ≤ `high`).
    pub fn between(&self, low: i64, high: i64) -> Reading {
        Reading::of_independent(self.law.between(low, high).value(), self.samples)
    }

    /// The largest margin of any chance read from it.
    pub fn margin(&self) -> f64 {
        Reading::of_independent(0.5, self.samples).margin
    }
}

/// How often each value was met, unless they are too far apart.
#[derive(Default)]
pub(crate) struct Histogram {
    counts: Weights,
    is_too_wide: bool,
}

impl Histogram {
    pub(crate) fn extend(&mut self, values: impl Iterator<Item = i64>) {
        for value in values {
            let width = self.counts.cells().len() as u64 + self.counts.growth(value..value + 1);
            self.is_too_wide |= width > WIDEST;
            if !self.is_too_wide {
                self.counts.add(value, 1.0);
            }
        }
    }

    pub(crate) fn into_law(self) -> Option<Discrete> {
        Discrete::from_weights(self.counts).filter(|_| !self.is_too_wide)
    }
}

impl Fight {
    /// A figure from at least that many `samples`. Every figure has the same draws.
    ///
    /// # Errors
    /// If it is spread over millions of values.
    #[doc(hidden)]
    pub fn estimate(&self, figure: Figure, samples: u64) -> Result<Estimate, Refusal> {
        let batches = samples.div_ceil(BATCH as u64).max(1);
        let mut batch = Batch::new(self, Meter::new(self.start.lives, figure));
        let mut histogram = Histogram::default();
        for _ in 0..batches {
            batch.restart();
            for event in self.events_until(figure.horizon()) {
                batch.play(event);
            }
            histogram.extend(batch.lives().map(Meter::read));
        }
        Ok(Estimate {
            law: histogram.into_law().ok_or(Refusal::TooLarge)?,
            samples: batches * BATCH as u64,
        })
    }
}
