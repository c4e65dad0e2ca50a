//! Rounding, and the draw `j` that all lines of a use share.

use std::ops::{Div, Mul, Range, RangeInclusive};

/// Stretches of the draw shorter than this are float error around a tie, not outcomes.
const SLIVER: f64 = 1e-11;

/// The nearest whole number, halves going up.
#[inline]
pub(crate) fn round(x: f64) -> i64 {
    let whole = x as i64;
    let fraction = x - whole as f64;
    whole.saturating_add(i64::from(fraction >= 0.5) - i64::from(fraction < -0.5))
}

/// An amount before rounding: `at_zero + j * slope`. Where the draw plays no part the slope is 0,
/// and `at_zero` goes through the same float operations as in the official engine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Linear {
    pub(crate) at_zero: f64,
    pub(crate) slope: f64,
}

impl Linear {
    /// No amount is rounded to more, which keeps sums of them far from overflow.
    pub(crate) const MOST: i64 = 1 << 43;

    pub(crate) const fn fixed(amount: i64) -> Self {
        Self {
            at_zero: amount as f64,
            slope: 0.0,
        }
    }

    pub(crate) fn at(self, j: f64) -> f64 {
        self.at_zero + j * self.slope
    }

    /// Nothing if it is `stopped`.
    pub(crate) fn unless(self, stopped: bool) -> Self {
        if stopped { Self::fixed(0) } else { self }
    }

    /// The same amounts, met from the highest draw down.
    pub(crate) fn mirrored(self) -> Self {
        Self {
            at_zero: self.at(1.0),
            slope: -self.slope,
        }
    }

    /// An amount whose rounding is this one's truncation.
    pub(crate) fn truncated(self) -> Self {
        if self.slope == 0.0 {
            Self::fixed(self.at_zero as i64)
        } else {
            Self {
                at_zero: self.at_zero - 0.5,
                ..self
            }
        }
    }

    /// The least and the greatest of its roundings that are not negative.
    pub(crate) fn extremes(self) -> RangeInclusive<i64> {
        let [first, last] = [self, self.mirrored()].map(|x| Draw::over(0.0..1.0).round(x));
        first.min(last)..=first.max(last)
    }
}

impl Mul<f64> for Linear {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            at_zero: self.at_zero * factor,
            slope: self.slope * factor,
        }
    }
}

impl Div<f64> for Linear {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self {
            at_zero: self.at_zero / divisor,
            slope: self.slope / divisor,
        }
    }
}

/// A stretch of the draw over which every rounding made so far is constant.
///
/// The rules run as if `j` were at its start. Each rounding cuts it short where that amount would
/// next change, so one run gives an outcome and its exact probability.
#[derive(Clone, Debug)]
pub(crate) struct Draw {
    from: f64,
    until: f64,
}

impl Draw {
    pub(crate) fn over(stretch: Range<f64>) -> Self {
        Self {
            from: stretch.start,
            until: stretch.end,
        }
    }

    /// One value of the draw, as a simulation or a replay has.
    pub(crate) fn at(j: f64) -> Self {
        Self::over(j..j)
    }

    pub(crate) fn width(&self) -> f64 {
        self.until - self.from
    }

    /// The nearest whole number, or 0 if that is negative.
    #[inline]
    pub(crate) fn round(&mut self, x: Linear) -> i64 {
        self.round_up_to(x, Linear::MOST)
    }

    /// As [`Self::round`], and no more than `cap`.
    #[inline(always)]
    pub(crate) fn round_up_to(&mut self, x: Linear, cap: i64) -> i64 {
        let cap = cap.min(Linear::MOST);
        if x.slope == 0.0 {
            return round(x.at_zero).clamp(0, cap);
        }
        // A tie has probability zero here, so the quickest rounding will do: adding 1.5 * 2^52
        // pushes the fraction out of a float.
        const SHIFT: f64 = 6_755_399_441_055_744.0;
        let j = self.from + SLIVER;
        let cap = cap as f64;
        let step = 1_f64.copysign(x.slope);
        let mut value = (x.at(j) + SHIFT) - SHIFT;
        let last = if x.slope > 0.0 { cap } else { 0.0 };
        if !(0.0..=cap).contains(&value) {
            value = if value > cap { cap } else { 0.0 };
        }
        while value != last && self.from < self.until {
            let next = (value + (0.5 * step - x.at_zero)) * x.slope.recip();
            if next > j {
                self.until = if next < self.until { next } else { self.until };
                break;
            }
            value += step;
        }
        value as i64
    }
}

/// Runs `play` once for each stretch of `draws` that has an outcome of its own, and hands that
/// outcome and stretch to `keep`.
#[inline]
pub(crate) fn sweep<T, E>(
    draws: Range<f64>,
    mut play: impl FnMut(&mut Draw) -> T,
    mut keep: impl FnMut(T, Range<f64>) -> Result<(), E>,
) -> Result<(), E> {
    let mut from = draws.start;
    while from < draws.end {
        let mut draw = Draw::over(from..draws.end);
        let outcome = play(&mut draw);
        let until = if draw.until < draws.end - SLIVER {
            draw.until
        } else {
            draws.end
        };
        keep(outcome, from..until)?;
        from = until;
    }
    Ok(())
}
