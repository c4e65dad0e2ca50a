//! A hit, a heal, and whatever else changes a life.

use super::{Draw, Linear, Seat};

/// A change to one leek's life, with the stats already counted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blow {
    pub(crate) to: Seat,
    pub(crate) change: Change,
    /// What the recipient loses or gains, before its life or its gap caps it.
    pub(crate) amount: Linear,
    pub(crate) critical: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    /// Damage. The other leek takes `back` as its return, and steals life by its `wisdom`.
    Hit {
        back: Linear,
        wisdom: i64,
        /// Whether only the recipient's death would let the other leek be healed.
        steal_needs_kill: bool,
    },
    Poison,
    Kill,
    Heal,
    /// A heal by the previous line's final amount.
    TakeLife,
    Nova,
    Vitality,
    NovaVitality,
}

impl Change {
    /// Damage that neither steals life nor draws a return.
    pub(crate) const HURT: Self = Self::Hit {
        back: Linear::fixed(0),
        wisdom: 0,
        steal_needs_kill: false,
    };

    pub(crate) fn harms(self) -> bool {
        matches!(self, Self::Hit { .. } | Self::Poison | Self::Kill)
    }
}

/// What the rules act on: the lives themselves, or something that takes notes on the way.
pub(crate) trait Lives {
    fn life(&self, seat: Seat) -> i64;

    fn undergo(&mut self, blow: Blow, draw: &mut Draw) -> Outcome;
}

impl Lives for Vitals {
    fn life(&self, seat: Seat) -> i64 {
        self.life[seat]
    }

    #[inline(always)]
    fn undergo(&mut self, blow: Blow, draw: &mut Draw) -> Outcome {
        self.apply(blow, draw)
    }
}

/// Both leeks' lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Vitals {
    pub(crate) life: [i64; 2],
    pub(crate) max_life: [i64; 2],
}

/// What a blow came to.
#[derive(Default)]
pub(crate) struct Outcome {
    /// What the next line may read.
    pub(crate) amount: i64,
    /// The life that each leek lost, and the max life.
    pub(crate) lost: [i64; 2],
    pub(crate) eroded: [i64; 2],
    /// For each leek, the healing offered to it and the part that its max life turned away.
    pub(crate) healing: [i64; 2],
    pub(crate) overheal: [i64; 2],
}

/// Damage after the recipient's shields, which are neither clamped nor used up.
pub(crate) fn shielded(damage: Linear, relative: i64, absolute: i64) -> Linear {
    let taken = damage * (relative as f64 / 100.0);
    Linear {
        at_zero: damage.at_zero - (taken.at_zero + absolute as f64),
        slope: damage.slope - taken.slope,
    }
}

/// Damage return, which comes from the damage before shields.
pub(crate) fn returned(damage: Linear, percent: i64) -> Linear {
    damage * percent as f64 / 100.0
}

/// Life steal.
#[inline]
pub(crate) fn stolen(damage: i64, wisdom: i64) -> i64 {
    // In whole numbers, which round as the engine's floats do and are quicker.
    let thousandths = damage.saturating_mul(wisdom).clamp(0, 1000 * Linear::MOST);
    ((thousandths.unsigned_abs() + 500) / 1000) as i64
}

/// The max life that goes with lost life.
#[inline]
pub(crate) fn eroded(lost: i64, change: Change, critical: bool) -> i64 {
    // In whole numbers too: each of the engine's rates is a float just above its percentage.
    let base = if matches!(change, Change::Poison) {
        10
    } else {
        5
    };
    let percent = if critical { base + 10 } else { base };
    ((lost.unsigned_abs() * percent + 50) / 100) as i64
}

impl Vitals {
    #[inline(always)]
    pub(crate) fn apply(&mut self, blow: Blow, draw: &mut Draw) -> Outcome {
        let Blow {
            to, change, amount, ..
        } = blow;
        let mut outcome = Outcome::default();
        outcome.amount = match change {
            Change::Hit {
                back,
                wisdom,
                steal_needs_kill,
            } => {
                let lost = self.lose(to, amount, blow, draw, &mut outcome);
                let attacker = to.other();
                if self.life[attacker] > 0 {
                    if !steal_needs_kill || self.life[to] == 0 {
                        self.heal(attacker, stolen(lost, wisdom), &mut outcome);
                    }
                    if back != Linear::fixed(0) {
                        self.lose(attacker, back, blow, draw, &mut outcome);
                    }
                }
                lost
            }
            Change::Poison => self.lose(to, amount, blow, draw, &mut outcome),
            Change::Kill => std::mem::take(&mut self.life[to]),
            Change::Heal | Change::TakeLife => self.heal(to, draw.round(amount), &mut outcome),
            Change::Nova => {
                let lost = draw.round_up_to(amount, self.gap(to));
                self.max_life[to] -= lost;
                outcome.eroded[to] = lost;
                lost
            }
            Change::Vitality | Change::NovaVitality => {
                let gained = draw.round(amount);
                self.max_life[to] += gained;
                if change == Change::Vitality {
                    self.life[to] += gained;
                }
                gained
            }
        };
        outcome
    }

    pub(crate) fn gap(&self, seat: Seat) -> i64 {
        self.max_life[seat] - self.life[seat]
    }

    #[inline(always)]
    fn lose(
        &mut self,
        seat: Seat,
        amount: Linear,
        blow: Blow,
        draw: &mut Draw,
        outcome: &mut Outcome,
    ) -> i64 {
        let lost = draw.round_up_to(amount, self.life[seat]);
        self.life[seat] -= lost;
        // Erosion never exceeds the life lost, so a living leek's max life stays at least 1.
        let eroded = eroded(lost, blow.change, blow.critical);
        self.max_life[seat] -= eroded;
        outcome.lost[seat] = lost;
        outcome.eroded[seat] = eroded;
        lost
    }

    #[inline]
    fn heal(&mut self, seat: Seat, offered: i64, outcome: &mut Outcome) -> i64 {
        let healed = offered.min(self.gap(seat));
        self.life[seat] += healed;
        outcome.healing[seat] = offered;
        outcome.overheal[seat] = offered - healed;
        healed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::round;

    #[test]
    fn erosion_rounds_as_the_engines_floats_do() {
        for lost in (0..20_000).chain(Linear::MOST - 200..=Linear::MOST) {
            for (change, rate) in [(Change::HURT, 0.05), (Change::Poison, 0.10)] {
                assert_eq!(eroded(lost, change, false), round(lost as f64 * rate));
                let critical = round(lost as f64 * (rate + 0.10));
                assert_eq!(eroded(lost, change, true), critical);
            }
        }
    }
}
