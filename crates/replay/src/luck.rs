//! What the draws gave an entity, against what they give on average.
//!
//! Each use is graded alone. A whole turn would not be fair, since an AI stops once its enemy dies.

use std::iter::Sum;
use std::ops::{AddAssign, Mul};

use serde::{Deserialize, Serialize};

/// The luck of some uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// The uses whose amounts showed their roll.
    pub rolls: u32,
    /// The sum of those rolls' places in their ranges, each from 0 to 1.
    pub sum_of_rolls: f64,
    /// The critical uses.
    pub criticals: u32,
    /// The sum of every use's chance to be one.
    pub expected_criticals: f64,
    /// The life that its team gained or its enemies lost because its rolls were above the average.
    pub life_by_rolls: f64,
    /// The same because of its criticals.
    pub life_by_criticals: f64,
}

impl Luck {
    /// The life that luck was worth.
    pub fn life(&self) -> f64 {
        self.life_by_rolls + self.life_by_criticals
    }

    /// The average place of a roll in its range, from 0 to 1, if any roll showed.
    pub fn mean_roll(&self) -> Option<f64> {
        (self.rolls > 0).then(|| self.sum_of_rolls / f64::from(self.rolls))
    }
}

/// The part of one amount that is due to luck.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Swing {
    by_roll: f64,
    by_critical: f64,
}

impl Swing {
    /// `means` are the amount's averages when plain and when critical.
    pub(crate) fn new(amount: i64, means: [f64; 2], critical: bool, critical_chance: f64) -> Self {
        let [plain, boosted] = means;
        let given_the_critical = means[usize::from(critical)];
        Self {
            by_roll: amount as f64 - given_the_critical,
            by_critical: given_the_critical - (plain + (boosted - plain) * critical_chance),
        }
    }
}

impl Mul<f64> for Swing {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            by_roll: self.by_roll * factor,
            by_critical: self.by_critical * factor,
        }
    }
}

impl AddAssign for Swing {
    fn add_assign(&mut self, other: Self) {
        self.by_roll += other.by_roll;
        self.by_critical += other.by_critical;
    }
}

impl AddAssign<Swing> for Luck {
    fn add_assign(&mut self, swing: Swing) {
        self.life_by_rolls += swing.by_roll;
        self.life_by_criticals += swing.by_critical;
    }
}

impl AddAssign for Luck {
    fn add_assign(&mut self, other: Self) {
        self.rolls += other.rolls;
        self.sum_of_rolls += other.sum_of_rolls;
        self.criticals += other.criticals;
        self.expected_criticals += other.expected_criticals;
        self.life_by_rolls += other.life_by_rolls;
        self.life_by_criticals += other.life_by_criticals;
    }
}

impl Sum for Luck {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            total += part;
        }
        total
    }
}
