//! What a search for plans gives.

use leekodds_game::Scenario;
use leekodds_game::internal::Reading;
use leekodds_game::planning::Plan;
use serde::{Deserialize, Serialize};

use crate::demands::Demands;
use crate::{Omission, Proof};

/// The best plans found for one number of turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    /// Best first: by the chance that the target is dead after the last round, then after each
    /// earlier one, then by the life that it has left. There is at least one.
    pub plans: Vec<Planned>,
    /// What was shown about first place.
    pub proof: Proof,
    /// What no plan can beat, where first place is not proven.
    pub bound: Option<Bound>,
    /// What the search did not consider.
    pub left_out: Vec<Omission>,
}

/// A plan and its figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    /// The keys of the items of each turn, in order, each with its default aim.
    pub turns: Vec<Vec<String>>,
    /// The chance that the target is dead at the end of each round.
    pub target_dead_by: Vec<Reading>,
    /// The same for the caster at the end of the last, once it is worked out.
    pub caster_dies: Option<Reading>,
    /// The target's average life at the end.
    pub life_left: f64,
    /// Whether those figures cover every outcome.
    pub is_exact: bool,
    /// What it asks of the caster, once it is worked out.
    pub demands: Option<Demands>,
    /// The key of the attack that it is built around.
    pub idea: Option<String>,
}

/// What no plan can beat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    /// The round that is still in question, from 1. The best plan is certain to kill in any later.
    pub round: usize,
    /// The greatest chance that the target is dead by then.
    pub kill: f64,
    /// The least life that it can have left by then, on average.
    pub life_left: f64,
}

impl Planned {
    /// The chance that the target is dead after the last round.
    pub fn kill(&self) -> Reading {
        self.target_dead_by[self.target_dead_by.len() - 1]
    }

    /// The turn that it is judged on, from 1: the first of a certain kill, or else its last.
    pub fn judged_turn(&self) -> usize {
        let is_certain = |reading: &Reading| reading.chance.is_certain();
        let round = self.target_dead_by.iter().position(is_certain);
        round.map_or(self.turns.len(), |round| round + 1)
    }

    /// Whether the caster plays nothing in it.
    pub fn is_idle(&self) -> bool {
        self.turns.iter().all(Vec::is_empty)
    }

    /// Its turns, with the replies of a scenario's target.
    pub fn plan(&self, leeks: &Scenario) -> Plan {
        with_replies(&self.turns, leeks)
    }
}

pub(super) fn with_replies(turns: &[Vec<String>], leeks: &Scenario) -> Plan {
    let mut plan = Plan::of_keys(turns);
    for (round, written) in plan.turns.iter_mut().zip(&leeks.turns) {
        round.target.clone_from(&written.target);
    }
    plan
}
