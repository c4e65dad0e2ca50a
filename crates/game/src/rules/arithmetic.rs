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
        let cap = cap.min(Linear::MOST) as f64;
        if x.slope == 0.0 {
            let amount = within(x.at_zero, cap);
            let is_half_down = amount - nearest_even(amount) == 0.5;
            return whole(amount) + i64::from(is_half_down);
        }
        // A tie has probability zero here, so it may go either way.
        let j = self.from + SLIVER;
        let mut value = nearest_even(within(x.at(j), cap));
        if self.from < self.until {
            let step = 1_f64.copysign(x.slope);
            let last = if x.slope > 0.0 { cap } else { 0.0 };
            while value != last {
                let next = (value + (0.5 * step - x.at_zero)) * x.slope.recip();
                if next > j {
                    self.until = if next < self.until { next } else { self.until };
                    break;
                }
                value += step;
            }
        }
        whole(value)
    }
}

/// Adding 1.5 * 2^52 pushes the fraction out of a float, and leaves the whole part in its low bits.
/// That is several times quicker than `round` and `as`, which mind cases that cannot occur here.
const SHIFT: f64 = 6_755_399_441_055_744.0;

#[inline(always)]
fn nearest_even(x: f64) -> f64 {
    (x + SHIFT) - SHIFT
}

/// [`nearest_even`] as an integer.
#[inline(always)]
fn whole(x: f64) -> i64 {
    (x + SHIFT).to_bits() as i64 - SHIFT.to_bits() as i64
}

/// `x`, brought between 0 and `cap`.
#[inline(always)]
fn within(x: f64, cap: f64) -> f64 {
    let x = if x > 0.0 { x } else { 0.0 };
    if x < cap { x } else { cap }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fixed_amount_rounds_its_halves_up() {
        let near_a_half = [0.499_999_999_999_999_94, 34.499_999_999_999_99];
        let quarters = (-8..4_000).map(|quarters| f64::from(quarters) / 4.0);
        for x in quarters.chain(near_a_half) {
            let amount = Linear {
                at_zero: x,
                slope: 0.0,
            };
            let expected = (x.round() as i64).clamp(0, 900);
            assert_eq!(Draw::at(0.0).round_up_to(amount, 900), expected, "{x}");
        }
    }
}
