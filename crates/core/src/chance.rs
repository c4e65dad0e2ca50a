use serde::{Deserialize, Serialize};

/// The probability of an event, kept beside that of its opposite.
///
/// One float cannot tell "certain" from "all but 1e-20", and two can.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    yes: f64,
    no: f64,
}

impl Chance {
    /// An event that cannot happen.
    pub const IMPOSSIBLE: Self = Self { yes: 0.0, no: 1.0 };
    /// An event that always happens.
    pub const CERTAIN: Self = Self { yes: 1.0, no: 0.0 };

    /// From the weights for and against the event: neither negative, and not both zero.
    pub fn from_odds(yes: f64, no: f64) -> Self {
        let total = yes + no;
        // An empty float sum is -0.0, which would print with its sign.
        Self {
            yes: (yes / total).abs(),
            no: (no / total).abs(),
        }
    }

    /// From a probability, trusting 0 and 1 to mean impossible and certain.
    pub fn new(probability: f64) -> Self {
        let yes = probability.clamp(0.0, 1.0);
        Self::from_odds(yes, 1.0 - yes)
    }

    /// The probability, from 0 to 1. It can round to 1 for an event that is not certain.
    pub fn value(self) -> f64 {
        self.yes
    }

    /// Whether no outcome avoids the event.
    pub fn is_certain(self) -> bool {
        self.no == 0.0
    }

    /// Whether any outcome brings the event.
    pub fn is_possible(self) -> bool {
        self.yes > 0.0
    }
}

impl std::ops::Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            yes: self.no,
            no: self.yes,
        }
    }
}
