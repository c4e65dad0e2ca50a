use std::ops::{Add, RangeInclusive, Sub};

use serde::{Deserialize, Serialize};

/// The whole numbers from `min` to `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The least.
    pub min: i64,
    /// The greatest.
    pub max: i64,
}

impl Span {
    /// Nothing, as the start of a hull.
    pub(crate) const EMPTY: Self = Self {
        min: i64::MAX,
        max: i64::MIN,
    };

    pub(crate) const ZERO: Self = Self::point(0);

    pub(crate) const fn point(value: i64) -> Self {
        Self {
            min: value,
            max: value,
        }
    }

    /// Its one value, if it has no more.
    pub(crate) fn value(self) -> Option<i64> {
        (self.min == self.max).then_some(self.min)
    }

    /// The least span that holds both.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// Widened to hold 0 if `doubt`.
    pub(crate) fn or_zero_if(self, doubt: bool) -> Self {
        if doubt { self.hull(Self::ZERO) } else { self }
    }

    /// The lesser of a value from each.
    pub(crate) fn capped(self, cap: Self) -> Self {
        Self {
            min: self.min.min(cap.min),
            max: self.max.min(cap.max),
        }
    }

    /// The image under a function that never falls.
    pub(crate) fn map(self, f: impl Fn(i64) -> i64) -> Self {
        Self {
            min: f(self.min),
            max: f(self.max),
        }
    }

    /// Both ends, or the one value.
    pub(crate) fn ends(self) -> impl Iterator<Item = i64> {
        [self.min, self.max]
            .into_iter()
            .take(if self.min == self.max { 1 } else { 2 })
    }

    /// Each pair of an end of this span and an end of another.
    pub(crate) fn corners(self, other: Self) -> impl Iterator<Item = (i64, i64)> {
        self.ends()
            .flat_map(move |own| other.ends().map(move |others| (own, others)))
    }
}

impl From<RangeInclusive<i64>> for Span {
    fn from(range: RangeInclusive<i64>) -> Self {
        Self {
            min: *range.start(),
            max: *range.end(),
        }
    }
}

// A bound can outgrow every real value, as when an instant kill may take the same life thousands of
// times. It is still a bound at the end of the type's range.
impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            min: self.min.saturating_add(other.min),
            max: self.max.saturating_add(other.max),
        }
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            min: self.min.saturating_sub(other.max),
            max: self.max.saturating_sub(other.min),
        }
    }
}
