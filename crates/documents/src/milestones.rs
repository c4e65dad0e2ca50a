//! The few turns that sum up when a leek dies.

use leekodds_game::Side;
use leekodds_game::internal::{Course, Reading};
use leekodds_search::internal::Campaign;

/// The least share of all the deaths that makes an early turn worth naming.
const WORTH_NAMING: f64 = 0.01;
/// Two chances this close differ by float error alone.
const ROUNDING: f64 = 1e-12;
/// A duel that ends this often needs no more turns.
const OVER: f64 = 0.999;

/// Three rounds of a duel, from 0 and in order. Any of them may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestones {
    /// The first by which the death is worth naming.
    pub first: usize,
    /// The one that a verdict leads with: the first by which it is likely, or else `last`.
    pub key: usize,
    /// The one after which its chance no longer grows.
    pub last: usize,
}

impl Milestones {
    /// From a leek's chance of being dead by each round, unless no death is in sight.
    pub fn of(dead_by: &[Reading]) -> Option<Self> {
        let reaching = |least: f64| {
            let reaches = |it: &Reading| it.value() > 0.0 && it.value() >= least - ROUNDING;
            dead_by.iter().position(reaches)
        };
        let in_all = dead_by.last()?.value();
        let certain = dead_by.iter().position(|it| it.chance.is_certain());
        let last = certain.or_else(|| reaching(in_all))?;
        Some(Self {
            first: reaching(WORTH_NAMING * in_all)?,
            key: reaching(Campaign::LIKELY).unwrap_or(last),
            last,
        })
    }
}

/// Whether both leeks are still standing often enough for more turns to matter. A duel stops at
/// the first death, so the chances of the two deaths add up.
pub fn is_undecided(course: &Course) -> bool {
    let death = |side: Side| course.dead_by[side].last().map_or(0.0, |it| it.value());
    death(Side::Caster) + death(Side::Target) < OVER
}
