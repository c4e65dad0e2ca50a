//! What a combo or a plan asks of its caster: life, ranges, moves and cooldowns.

use leekodds_core::Budget;
use leekodds_game::internal::{Duel, Walk};
use leekodds_game::planning::Plan;
use leekodds_game::{Aimed, Review, Scenario, Side, Span, Step};
use serde::{Deserialize, Serialize};

/// What the exact cost in life may take. Past it, a bound stands in.
const LIFE_COST: Budget = Budget::millis(100);

/// What playing something takes, beside its odds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demands {
    /// The most that the caster's life can fall by through its own uses, damage return included.
    pub life: i64,
    /// One for each turn.
    pub turns: Vec<TurnDemands>,
}

/// What one turn takes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnDemands {
    /// With the changes of weapon.
    pub tp: i64,
    /// The distances at which to stand, one after the other.
    pub ranges: Vec<Span>,
    /// The fewest cells to walk, on open ground.
    pub cells: u32,
    /// The chips that will not be back on the next turn, with their cooldowns; -1 is for good.
    pub cooldowns: Vec<(String, i32)>,
}

impl Demands {
    /// Those of a plan between two leeks.
    pub fn of(plan: &Plan, leeks: &Scenario, budget: &mut Budget) -> Self {
        let spending = Review::new(&plan.as_duel(leeks)).map_or(Vec::new(), |it| it.turns);
        let turn = |(round, spending): (usize, &[leekodds_game::internal::Spending; 2])| {
            let distance = leeks.distance.filter(|_| round == 0);
            TurnDemands {
                tp: spending[Side::Caster].cost,
                ..TurnDemands::of(&plan.turns[round].caster, distance, leeks)
            }
        };
        Self {
            life: budget.lend(&LIFE_COST, |budget| life_cost(plan, leeks, 0, budget)),
            turns: spending.iter().enumerate().map(turn).collect(),
        }
    }

    /// Those of some items, each with its default aim.
    pub(crate) fn of_combo(keys: &[String], leeks: &Scenario, budget: &mut Budget) -> Self {
        let steps = Vec::from_iter(keys.iter().map(|key| Step::new(key)));
        Self::of(&steps.into(), leeks, budget)
    }
}

/// A plan's cost in life, or `at_least` if that is more. The target's attacks are not counted.
pub(crate) fn life_cost(plan: &Plan, leeks: &Scenario, at_least: i64, budget: &mut Budget) -> i64 {
    let mut scenario = plan.as_duel(leeks);
    let stays_home = |step: &Step| {
        let aim = leeks.data.item(&step.item).map(|item| item.default_aim());
        step.on.or(aim) == Some(Side::Caster)
    };
    for turn in &mut scenario.turns {
        turn.target.retain(stays_home);
    }
    Duel::new(&scenario).map_or(at_least, |duel| duel.life_cost(at_least, budget))
}

impl TurnDemands {
    fn of(steps: &[Step], distance: Option<u32>, leeks: &Scenario) -> Self {
        let mut demands = Self::default();
        let mut walk = Walk::new(distance);
        for aimed in steps.iter().filter_map(|step| Aimed::of(step, &leeks.data)) {
            demands.cells += walk.reach(&aimed);
            if let Some(range) = aimed.distances() {
                demands.stand_at(range);
            }
            let item = aimed.item();
            if !(0..=1).contains(&item.cooldown) {
                demands.cooldowns.push((item.key.clone(), item.cooldown));
            }
        }
        demands
    }

    /// Narrows the last place to stand at, or else adds one.
    fn stand_at(&mut self, range: Span) {
        match self.ranges.last_mut() {
            Some(last) if last.min <= range.max && range.min <= last.max => {
                last.min = last.min.max(range.min);
                last.max = last.max.min(range.max);
            }
            _ => self.ranges.push(range),
        }
    }
}
