//! Several rounds in which both leeks act.
//!
//! | File | Its job |
//! |---|---|
//! | `schedule` | A scenario's rounds as one list of events |
//! | `audit` | What each step costs, whether the game allows it, and whether the draws decide that |
//! | `course` | The answer |
//! | `exact` | The answer over every outcome |
//! | `apart` | Two lives that share no draw, joined by the first death |
//! | `sampled` | The answer from a seeded simulation |

mod apart;
mod audit;
mod course;
mod exact;
mod sampled;
mod schedule;

use leekodds_core::Budget;
use leekodds_input::Fault;

pub(crate) use self::audit::Audit;
pub use self::audit::Spending;
pub use self::course::{Band, Course, Skipped};
pub use self::schedule::Place;
pub(crate) use self::schedule::Schedule;
use crate::rules::Seat::{First, Second};
use crate::{Fight, Scenario, Side};

/// What [`Duel::solve`] gives the exact evaluator, which gives up early on most that it cannot do.
const EXACT: Budget = Budget::millis(2_000);
/// Enough to reach the margin for any duel that two players could play.
const SAMPLED: Budget = Budget::millis(15_000);

/// A scenario's rounds, ready to be evaluated.
#[derive(Clone, Debug)]
pub struct Duel {
    /// For each side, the fight in which it sits second, since that is the life that the evaluator
    /// follows quickest. Both have the same events.
    pub(crate) fights: [Fight; 2],
    /// The number of events up to the end of each round.
    pub(crate) round_ends: Vec<usize>,
    /// The steps that may be skipped, each with the position of its event.
    skippable: Vec<(usize, Place)>,
}

impl Duel {
    /// A scenario with no `turns` gives its combo, then idle rounds for as long as a poison ticks.
    ///
    /// # Errors
    /// If it names an unknown item or is past a limit, which no scenario that was read is.
    pub fn new(scenario: &Scenario) -> Result<Self, Fault> {
        let mut schedule = Schedule::new(scenario, First)?;
        let mut mirrored = Schedule::new(scenario, Second)?;
        Audit::new(scenario, &mut schedule);
        if scenario.turns.is_empty() {
            schedule.wait_for_ticks();
            mirrored.wait_for_ticks();
        }
        mirrored.take_terms_of(&schedule);
        Ok(Self {
            skippable: schedule.skippable(),
            round_ends: schedule.round_ends,
            fights: [mirrored.fight, schedule.fight],
        })
    }

    /// The most life that the caster's own uses can cost it, as [`Fight::life_cost`].
    pub fn life_cost(&self, at_least: i64, budget: &mut Budget) -> i64 {
        self.fights[Side::Target].life_cost(at_least, budget)
    }

    /// The exact answer if it takes no more than a few seconds, and otherwise an estimate.
    pub fn solve(&self) -> Course {
        let exact = self.exact(&mut { EXACT });
        exact.unwrap_or_else(|_| self.simulate(&mut { SAMPLED }))
    }
}
