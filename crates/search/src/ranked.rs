//! A combo of a ranking, with its figures.

use leekodds_core::{Budget, Chance};
use leekodds_game::{Figure, Horizon, Scenario, Step};
use serde::{Deserialize, Serialize};

use crate::combo::Pool;
use crate::demands::Demands;
use crate::podium::Placing;
use crate::{Goal, Options};

/// What each figure beside the goal's own may take.
const ONE_FIGURE: Budget = Budget::millis(1_000);

/// A combo and its figures. Those too large to compute, or not yet computed, are `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The items' keys, in order, each with its default aim.
    pub combo: Vec<String>,
    /// The goal's value.
    pub value: f64,
    /// The TP spent.
    pub tp: i64,
    /// The chance to kill now.
    pub kill: Option<Chance>,
    /// The chance that the target is dead at its next turn.
    pub kill_next_turn: Option<Chance>,
    /// The average damage.
    pub mean: Option<f64>,
    /// The chance that the caster dies.
    pub caster_dies: Option<Chance>,
    /// The chance of overheal, when healing is the goal.
    pub overheal: Option<Chance>,
    /// What it asks of the caster.
    #[doc(hidden)]
    #[serde(default)]
    pub demands: Option<Demands>,
    /// The key of the attack that it is built around. Combos with the same are one idea.
    #[doc(hidden)]
    #[serde(default)]
    pub idea: Option<String>,
}

impl Ranked {
    /// With only the figure that the search for `goal` has computed.
    pub(crate) fn new(pool: &Pool<'_>, placing: &Placing, goal: Goal) -> Self {
        let Placing { score, tp, .. } = *placing;
        Self {
            combo: pool.keys(&placing.combo),
            value: score.value,
            tp,
            kill: score.chance.filter(|_| goal == Goal::Kill),
            kill_next_turn: score.chance.filter(|_| goal == Goal::KillNextTurn),
            mean: (goal == Goal::Mean).then_some(score.value),
            caster_dies: None,
            overheal: None,
            demands: None,
            idea: (pool.idea(placing.combo.iter().copied())).map(|it| pool.item(it).key.clone()),
        }
    }

    /// Its chance for a goal that is a chance.
    #[doc(hidden)]
    pub fn chance(&self, goal: Goal) -> Option<Chance> {
        if goal == Goal::KillNextTurn {
            self.kill_next_turn
        } else {
            self.kill
        }
    }

    /// Fills in as many of the other figures as the budget pays for.
    pub(crate) fn describe(&mut self, scenario: &Scenario, options: &Options, budget: &mut Budget) {
        self.demands = Some(Demands::of_combo(&self.combo, scenario, budget));
        let mut scenario = scenario.clone();
        scenario.combo = self.combo.iter().map(|key| Step::new(key)).collect();
        let Ok(fight) = scenario.fight() else {
            return;
        };
        let law = |figure, budget: &mut Budget| {
            budget.lend(&ONE_FIGURE, |budget| {
                fight.distribution(figure, budget).ok()
            })
        };
        let kill = |horizon, budget: &mut Budget| {
            budget.lend(&ONE_FIGURE, |budget| fight.kill(horizon, budget).ok())
        };

        self.kill = self.kill.or_else(|| kill(Horizon::Now, budget));
        self.kill_next_turn = match self.kill_next_turn {
            None if fight.has_ticks() => kill(Horizon::NextTurn, budget),
            known => known.or(self.kill),
        };
        self.mean = self
            .mean
            .or_else(|| Some(law(Figure::Damage(Horizon::Now), budget)?.mean()));
        self.caster_dies = budget.lend(&ONE_FIGURE, |budget| fight.caster_dies(budget).ok());
        if options.goal == Goal::Heal {
            self.overheal = law(Figure::Overheal, budget).map(|lost| lost.at_least(1));
        }
    }
}
