//! A chance with its margin, and the counts that it comes from.

use leekodds_core::Chance;
use serde::{Deserialize, Serialize};

use super::BATCH;

/// The normal deviate of a 99% interval.
const Z: f64 = 2.575_829_303_548_9;
/// The most by which the even spread of the draws is trusted to cut a variance. It may cut it far
/// more, but only through rare batches that a sample can miss.
const MOST_GAIN: f64 = 4.0;
/// The weight that keeps an estimate from being certain or impossible.
const UNSEEN: f64 = 1e-100;

/// A chance, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// It is certain or impossible only if that is proven.
    pub chance: Chance,
    /// Half the width of its 99% interval, or 0 if it is exact.
    pub margin: f64,
}

impl Reading {
    /// A chance that is known exactly.
    pub fn exact(chance: Chance) -> Self {
        Self {
            chance,
            margin: 0.0,
        }
    }

    /// A `share` of some `samples`, which lies within `spread` of its mean 99 times in 100.
    fn sampled(share: f64, spread: f64, samples: f64) -> Self {
        Self {
            chance: Chance::from_odds(share.max(UNSEEN), (1.0 - share).max(UNSEEN)),
            // As in Wilson's interval, which so covers an event that was seldom or never seen.
            margin: spread + Z * Z / samples,
        }
    }

    /// With the margin of independent samples, which evenly spread ones never much exceed.
    pub(super) fn of_independent(share: f64, samples: u64) -> Self {
        let samples = samples as f64;
        Self::sampled(share, Z * (share * (1.0 - share) / samples).sqrt(), samples)
    }

    /// Half the width of the 99% interval of an average, from the spread of its samples.
    pub fn margin_of_mean(sd: f64, samples: u64) -> f64 {
        Z * sd / (samples as f64).sqrt()
    }

    /// Whether it is an estimate.
    pub fn is_estimate(self) -> bool {
        self.margin > 0.0
    }

    /// The probability, or the share of the samples.
    pub fn value(self) -> f64 {
        match self.chance.value() {
            share if self.is_estimate() && share <= UNSEEN => 0.0,
            share => share,
        }
    }
}

/// How often something happened, batch by batch. Batches are independent, and their duels are not.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    batches: u64,
    sum: u64,
    sum_of_squares: u64,
}

impl Count {
    /// Takes in the number of duels in one batch where it happened.
    pub(crate) fn add(&mut self, duels: usize) {
        self.batches += 1;
        self.sum += duels as u64;
        self.sum_of_squares += (duels * duels) as u64;
    }

    pub(crate) fn was_seen(&self) -> bool {
        self.sum > 0
    }

    /// It needs at least two batches.
    pub(crate) fn reading(&self) -> Reading {
        let batches = self.batches as f64;
        let samples = batches * BATCH as f64;
        let sum = self.sum as f64;
        let share = sum / samples;
        let between_batches = (self.sum_of_squares as f64 - sum * sum / batches) / (batches - 1.0);
        let measured = between_batches * batches / (samples * samples);
        let least = share * (1.0 - share) / samples / MOST_GAIN;
        let spread = student(batches - 1.0) * measured.max(least).sqrt();
        Reading::sampled(share, spread, samples)
    }
}

/// Student's deviate of a 99% interval, by Fisher's series (Abramowitz and Stegun, 26.7.5).
fn student(degrees: f64) -> f64 {
    let terms = [Z, 4.917, 8.835, 12.144, 12.057];
    terms
        .iter()
        .rev()
        .fold(0.0, |sum, term| sum / degrees + term)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_deviates_match_the_published_table() {
        for (degrees, published) in [(7.0, 3.499), (15.0, 2.947), (120.0, 2.617)] {
            assert!((student(degrees) - published).abs() < 1e-3);
        }
    }

    #[test]
    fn what_was_never_seen_is_not_called_impossible() {
        let mut count = Count::default();
        (0..8).for_each(|_| count.add(0));
        let reading = count.reading();
        assert_eq!(reading.value(), 0.0);
        assert!(reading.chance.is_possible());
        // Any more likely event would have shown 99 times in 100.
        assert!((1.0 - reading.margin).powi(8 * BATCH as i32) < 0.01);
    }
}
