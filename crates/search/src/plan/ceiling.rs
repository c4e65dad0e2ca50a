//! A bound on one plan, from the ceilings of its uses and the heals that the target is sure of.
//!
//! # Why it is sound
//!
//! No use deals more than its ceiling, and the ceilings are independent. A target that dies in some
//! round has by then lost its life and every heal so far, so the chance of a kill is at most the sum
//! over the rounds of the chance that the ceilings reach that much (the union bound). A round after
//! which no heal is sure is left out, since the next one's event contains its own.

use leekodds_core::{Budget, Exhausted};
use leekodds_game::internal::{Harm, Outlook};

use super::answer::Bound;
use crate::combo::{CeilingSum, Draft, Pool};

pub(super) fn bound_of(
    pool: &Pool<'_>,
    draft: &Draft,
    budget: &mut Budget,
) -> Result<Bound, Exhausted> {
    let life = f64::from(pool.scenario.target.life);
    let stage = pool.stage();
    let mut outlook = Outlook::new(stage);
    let mut harms = vec![Outlook::harm_due(stage)];
    // What the target has been healed by, as each round starts.
    let mut heals = Vec::new();
    for (round, uses) in draft.iter().enumerate() {
        budget.spend(700 * (2 + uses.len() + pool.replies_in(round)))?;
        if round > 0 {
            outlook.start_turn();
        }
        heals.push(outlook.least_healing() as f64);
        harms.extend(uses.iter().map(|&position| outlook.play(position.into())));
        harms.extend(outlook.end_round());
    }
    let after = |rounds| Vec::from_iter(harms.iter().map(|harm: &Harm| harm.after(rounds)));

    // It dies in one of the rounds, by no less than its life and its heals up to there.
    let mut chance = 0.0;
    for (rounds, &healed) in (1..).zip(&heals) {
        let is_covered = heals.get(rounds) == Some(&healed);
        let ceilings = after(rounds);
        let most: f64 = ceilings.iter().map(|it| it.max()).sum();
        if !is_covered && most >= life + healed {
            chance += CeilingSum::new(&ceilings, budget)?.at_least(life + healed);
        }
    }
    let harm: f64 = after(draft.len()).iter().map(|it| it.mean()).sum();
    let goes_on = chance == 0.0 && outlook.least_life() > 0;
    let healed = if goes_on {
        outlook.least_healing() as f64
    } else {
        0.0
    };
    Ok(Bound {
        round: draft.len(),
        kill: chance,
        life_left: life + healed - harm,
    })
}
