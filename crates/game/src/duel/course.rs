//! How a duel goes.

use leekodds_core::Discrete;
use serde::{Deserialize, Serialize};

use super::Place;
use crate::simulation::Reading;

/// How a duel goes. Each pair is indexed by [`Side`](crate::Side).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// The chance that a leek is dead at the end of each round, whether or not the other is.
    pub dead_by: [Vec<Reading>; 2],
    /// Its life at the end of each round, or when the duel stopped.
    pub bands: [Vec<Band>; 2],
    /// The same after the last round, unless it is spread over millions of values.
    pub lives: [Option<Discrete>; 2],
    /// The steps that are reached and not played in some outcomes.
    pub skipped: Vec<Skipped>,
    /// How many duels were simulated, if it is not exact.
    pub samples: Option<u64>,
}

/// Where a life lies. In an estimate, the ends are those that the simulation met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    /// The least.
    pub min: i64,
    /// The 5% point.
    pub low: i64,
    /// The 50% point.
    pub median: i64,
    /// The 95% point.
    pub high: i64,
    /// The greatest.
    pub max: i64,
}

/// A step that its leek may lack the TP or the weapon for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    /// Which.
    pub place: Place,
    /// The chance that the duel gets that far, and that the step is not played.
    pub chance: Reading,
}

impl Band {
    /// From the life at each share of the outcomes.
    pub(super) fn new(mut quantile: impl FnMut(f64) -> i64) -> Self {
        let [min, low, median, high, max] = [0.0, 0.05, 0.5, 0.95, 1.0].map(&mut quantile);
        Self {
            min,
            low,
            median,
            high,
            max,
        }
    }
}

impl Course {
    /// Whether it covers every outcome.
    pub fn is_exact(&self) -> bool {
        self.samples.is_none()
    }

    /// The largest margin of its chances.
    pub fn margin(&self) -> f64 {
        let skips = self.skipped.iter().map(|skipped| &skipped.chance);
        let readings = self.dead_by.iter().flatten().chain(skips);
        readings.map(|reading| reading.margin).fold(0.0, f64::max)
    }
}
