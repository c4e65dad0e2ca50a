//! What a leek plays, and the search for its best combo.

use leekodds_core::Budget;

use crate::Proof;
use crate::combo::{Contest, Pool, Search};
use crate::plan::Turns;
use crate::podium::{Placing, Podium};

/// A combo or a plan, and its value.
#[derive(Clone)]
pub(super) struct Play {
    pub(super) turns: Turns,
    pub(super) value: f64,
}

/// What a search for the best combo came to.
pub(super) struct Appraisal {
    /// The best combo, if any beats the floor.
    pub(super) play: Option<Play>,
    pub(super) proof: Proof,
}

/// The best combo that beats `floor`. `hint` is tried first, which raises the bar early.
pub(super) fn best_combo(
    pool: &Pool<'_>,
    hint: Option<&[String]>,
    floor: f64,
    budget: &mut Budget,
) -> Appraisal {
    let mut podium = Podium::new(pool, 1);
    podium.floor = floor;
    podium.breaks_ties = false;
    let hinted = hint
        .and_then(|keys| pool.uses(keys))
        .filter(|combo| pool.fits_slots(combo));
    let tried = hinted.and_then(|combo| podium.enter(&combo, pool.cost(&combo)?, budget).ok());
    // This pays for the pool. A budget that cannot is empty, and stops the search at once.
    _ = budget.spend(4_000 * pool.scenario.caster.items.len());
    let mut search = Search::new(pool, podium, budget);
    let needs_seeds = tried.is_none() && floor <= 0.0;
    let proof = if needs_seeds && search.seed().is_err() {
        Proof::OutOfTime
    } else {
        search.finish()
    };
    let play = |first: &Placing| Play {
        turns: vec![pool.keys(&first.combo)],
        value: first.score.value,
    };
    Appraisal {
        play: search.contest.placings.first().map(play),
        proof: pool.bounds.clone().and(proof),
    }
}
