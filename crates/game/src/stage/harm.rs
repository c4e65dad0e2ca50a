//! The most that one use can take from the target, draw for draw.
//!
//! # Why it is sound
//!
//! Whatever came before, a line's amount is at most the greatest of its formula at the corners of
//! its inputs. That is convex in the draw, so it lies under its chord, and rounding adds at most a
//! half. A use's own draw and critical are independent of the past, so the ceilings of a plan's
//! uses are independent, and their sum is never below the life that the target loses.

use smallvec::SmallVec;

/// What one use may take from the target, at once and in later rounds.
#[derive(Clone, Debug, Default)]
pub struct Harm {
    /// From 0.
    pub(super) round: usize,
    pub(super) critical_chance: f64,
    pub(super) parts: SmallVec<[Part; 2]>,
}

/// One line's share of that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// The rounds in which it is taken, from that of the use on.
    pub(super) rounds: usize,
    /// Plain then critical, each at the lowest draw and the highest.
    pub(super) amounts: [[f64; 2]; 2],
}

impl Part {
    pub(super) fn fixed(amount: i64, rounds: usize) -> Self {
        Self {
            rounds,
            amounts: [[amount as f64; 2]; 2],
        }
    }
}

/// An amount that is uniform between two ends, which a critical moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ceiling {
    critical_chance: f64,
    amounts: [[f64; 2]; 2],
}

impl Harm {
    /// What it has taken once so many rounds are over.
    pub fn after(&self, rounds: usize) -> Ceiling {
        let mut amounts = [[0.0_f64; 2]; 2];
        for part in &self.parts {
            let times = part.rounds.min(rounds.saturating_sub(self.round)) as f64;
            let ends = amounts.as_flattened_mut().iter_mut();
            for (sum, amount) in ends.zip(part.amounts.as_flattened()) {
                *sum += amount * times;
            }
        }
        // The chance is only known at its greatest, so a critical must be no worse.
        amounts[1] = [0, 1].map(|end| amounts[1][end].max(amounts[0][end]));
        if self.critical_chance == 0.0 {
            amounts[1] = amounts[0];
        }
        Ceiling {
            critical_chance: self.critical_chance,
            amounts,
        }
    }
}

impl Ceiling {
    /// Each case's chance, with its least and greatest amount.
    pub fn cases(&self) -> [(f64, [f64; 2]); 2] {
        let [plain, critical] = self.amounts.map(|[a, b]| [a.min(b), a.max(b)]);
        [
            (1.0 - self.critical_chance, plain),
            (self.critical_chance, critical),
        ]
    }

    /// Its average.
    pub fn mean(&self) -> f64 {
        let cases = self.cases().into_iter();
        cases
            .map(|(chance, [low, high])| chance * low.midpoint(high))
            .sum()
    }

    /// Its greatest value.
    pub fn max(&self) -> f64 {
        self.amounts[1][0].max(self.amounts[1][1])
    }

    /// `ln E[exp(tilt × X)] / tilt`, which adds up over uses and bounds their upper tail.
    pub fn tilted(&self, tilt: f64) -> f64 {
        let max = self.max();
        // Taken from the greatest value down, so that no exponential overflows.
        let weigh = |(chance, [low, high]): (f64, [f64; 2])| {
            let width = (tilt * (high - low)).max(1e-12);
            chance * (tilt * (high - max)).exp() * -(-width).exp_m1() / width
        };
        if tilt > 0.0 {
            max + self.cases().into_iter().map(weigh).sum::<f64>().ln() / tilt
        } else {
            self.mean()
        }
    }
}
