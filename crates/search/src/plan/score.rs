//! How two plans compare, and a plan's figures.

use std::cmp::Ordering;

use leekodds_core::{Budget, Discrete};
use leekodds_game::internal::{Duel, Reading};
use leekodds_game::planning::Plan;
use leekodds_game::{Refusal, Scenario, Side};

use super::answer::with_replies;
use crate::combo::{Pool, Uses};
use crate::podium::TIE;

/// What setting a duel up takes, for each of its steps.
const SETTING_UP: usize = 2_500;

/// What ranks a plan.
#[derive(Clone, Debug)]
pub(super) struct Score {
    pub(super) dead_by: Vec<Reading>,
    pub(super) life_left: f64,
    pub(super) is_exact: bool,
}

/// A draft as steps, with the target's replies.
pub(super) fn plan_of(pool: &Pool<'_>, draft: &[Uses]) -> Plan {
    with_replies(
        &Vec::from_iter(draft.iter().map(|uses| pool.keys(uses))),
        pool.scenario,
    )
}

pub(super) fn duel_of(plan: &Plan, leeks: &Scenario, budget: &mut Budget) -> Duel {
    let steps = Side::BOTH.map(|side| plan.steps(side).count());
    // An empty budget stops whatever comes next.
    _ = budget.spend(SETTING_UP * (4 + steps[0] + steps[1]));
    Duel::new(&plan.as_duel(leeks))
        .expect("a pool's items and replies are known, and within the limits")
}

impl Score {
    pub(super) fn exact(duel: &Duel, budget: &mut Budget) -> Result<Self, Refusal> {
        let lives = duel.target_lives(budget)?;
        Ok(Self {
            dead_by: (lives.iter().map(|life| Reading::exact(life.at_most(0)))).collect(),
            life_left: lives.last().map_or(0.0, Discrete::mean),
            is_exact: true,
        })
    }

    pub(super) fn simulated(duel: &Duel, budget: &mut Budget) -> Self {
        let course = duel.simulate(budget);
        let [_, dead_by] = course.dead_by;
        let median = || {
            course.bands[Side::Target]
                .last()
                .map_or(0, |band| band.median) as f64
        };
        // Bounds may prove every chance, and a certain kill leaves no life to estimate.
        let is_exact = dead_by.iter().all(|it| !it.is_estimate())
            && dead_by.last().is_some_and(|last| last.chance.is_certain());
        Self {
            dead_by,
            life_left: course.lives[Side::Target]
                .as_ref()
                .map_or_else(median, Discrete::mean),
            is_exact,
        }
    }

    /// The same for a plan with idle turns after its kill, which must be certain.
    pub(super) fn lengthened(mut self, rounds: usize) -> Self {
        let last = self.dead_by[self.dead_by.len() - 1];
        self.dead_by.resize(rounds, last);
        self
    }

    pub(super) fn chance(&self, round: usize) -> f64 {
        self.dead_by[round - 1].value()
    }

    /// The first round, from 1, by which the kill is as good as certain.
    pub(super) fn certain_by(&self) -> Option<usize> {
        (1..=self.dead_by.len()).find(|&round| self.chance(round) >= 1.0 - TIE)
    }

    /// By the chance of a kill after so many rounds, and then after each fewer.
    pub(super) fn compare_kills(&self, other: &Self, rounds: usize) -> Ordering {
        let leads = (1..=rounds)
            .rev()
            .map(|round| self.chance(round) - other.chance(round));
        let lead = leads.into_iter().find(|lead| lead.abs() > TIE);
        lead.map_or(Ordering::Equal, |lead| lead.total_cmp(&0.0))
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        match self.compare_kills(other, self.dead_by.len()) {
            Ordering::Equal => self.life_left < other.life_left - 1e-9 * other.life_left.max(1.0),
            order => order.is_gt(),
        }
    }
}
