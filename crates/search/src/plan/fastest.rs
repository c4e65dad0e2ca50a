//! The fewest turns in which a kill is likely.

use leekodds_core::Budget;
use leekodds_game::{Scenario, Side};
use serde::{Deserialize, Serialize};

use super::answer::{Planned, Plans};
use super::average::average_of;
use super::damage::Turns;
use super::drafting::most_damage;
use super::planner::best_plans;
use crate::combo::{Pool, Scope, Uses};
use crate::podium::TIE;
use crate::share::share;
use crate::{Options, Proof, SearchError};

/// The turns that are planned where no kill is in sight.
const WITHOUT_A_KILL: usize = 3;
/// The changes that are tried for each turn, to guess the number of turns.
const TRIALS: usize = 250;

/// The best plans of one length, and what one turn fewer would give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// Those plans.
    pub best: Plans,
    /// The best plan found that is a turn shorter, once there is one.
    pub shorter: Option<Planned>,
}

impl Campaign {
    /// The chance from which a kill is likely.
    pub const LIKELY: f64 = 0.5;
    /// The most turns that the fastest kill is looked for in.
    pub const MOST_TURNS: usize = 12;
}

/// Plans for `turns`, or else for the fewest turns in which a kill was found to be likely. If none
/// is, they are for a few turns.
///
/// # Errors
/// As [`best_plans`].
pub fn fastest_kill(
    scenario: &Scenario,
    options: &Options,
    turns: Option<usize>,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Campaign),
) -> Result<Campaign, SearchError> {
    let tenth = share(&budget, 10);
    let guess = match turns {
        Some(_) => None,
        None => budget.lend(&tenth, |budget| guess_turns(scenario, options, budget))?,
    };
    let mut turns = turns.or(guess).unwrap_or(WITHOUT_A_KILL);
    let mut search = |turns, options: &Options, progress: &mut dyn FnMut(&Plans)| {
        // A search takes its own budget, so all of its share counts as spent.
        let part = budget.part(3, 5);
        best_plans(scenario, options, turns, part, progress)
    };
    let mut report = |best: &Plans| {
        progress(&Campaign {
            best: best.clone(),
            shorter: None,
        });
    };
    let is_likely = |plans: &Plans| plans.plans[0].kill().value() >= Campaign::LIKELY - TIE;
    let only_the_first = Options {
        alternatives: false,
        ..*options
    };

    let mut best = search(turns, options, &mut report)?;
    let mut shorter = None;
    while guess.is_some() && !is_likely(&best) && turns < Campaign::MOST_TURNS && shorter.is_none()
    {
        turns += 1;
        let longer = search(turns, options, &mut report)?;
        shorter = Some(std::mem::replace(&mut best, longer));
    }
    while turns > 1 && shorter.is_none() {
        report(&Plans {
            proof: Proof::UnderWay,
            ..best.clone()
        });
        let Ok(sooner) = search(turns - 1, &only_the_first, &mut |_| {}) else {
            break;
        };
        if guess.is_some() && is_likely(&sooner) {
            turns -= 1;
            best = sooner;
        } else {
            shorter = Some(sooner);
        }
    }
    let shorter = shorter.and_then(|plans| plans.plans.into_iter().next());
    Ok(Campaign { best, shorter })
}

/// The first number of turns whose strongest draft kills on average.
fn guess_turns(
    scenario: &Scenario,
    options: &Options,
    budget: &mut Budget,
) -> Result<Option<usize>, SearchError> {
    // A pool's order depends on its turns, so a draft is carried over by its keys.
    let mut keys = Turns::new();
    for turns in 1..=Campaign::MOST_TURNS {
        let pool = Pool::for_plans(scenario, options, Scope::of_plan(turns))?;
        let carried = keys.iter().map(|keys| pool.uses(keys).unwrap_or_default());
        let start = carried.chain([Uses::new()]).collect();
        let found = budget.lend(&share(budget, 3), |budget| {
            most_damage(&pool, start, TRIALS, budget)
        });
        let draft = found.unwrap_or_else(|| vec![Uses::new(); turns]);
        if average_of(&pool, &draft).life(Side::Target) <= 0.0 {
            return Ok(Some(turns));
        }
        keys = draft.iter().map(|uses| pool.keys(uses)).collect();
    }
    Ok(None)
}
