//! Combos that are shown beside a ranking: a riskier one that does better, and other ideas.

use leekodds_core::Budget;

use crate::Proof;
use crate::combo::{Annealer, Brief, Contest, Pool, Search, Uses};
use crate::podium::{Placing, Podium};

/// What it may take to show that a combo can kill its caster.
const DEATH_CHECK: Budget = Budget::millis(150);
/// What each alternative may take, and the changes that are tried for it.
const ALTERNATIVE: Budget = Budget::millis(60);
const ALTERNATIVE_TRIALS: usize = 2_000;

/// The best combo above a floor if it can kill the caster. A search skips such combos unseen.
pub(crate) fn riskiest(
    pool: &Pool<'_>,
    floor: Option<f64>,
    budget: &mut Budget,
) -> (Option<Placing>, Proof) {
    let mut options = pool.options;
    options.allow_death = true;
    let Ok(reckless) = Pool::new(pool.scenario, &options, pool.scope) else {
        return (None, Proof::Complete);
    };
    let mut podium = Podium::new(&reckless, 1);
    podium.floor = floor.unwrap_or(podium.floor);
    podium.breaks_ties = false;
    let mut search = Search::new(&reckless, podium, budget);
    let proof = search.run();
    let Some(mut first) = search.contest.placings.pop() else {
        return (None, proof);
    };
    // One that cannot be shown to be fatal is not named, but then nothing is shown of the risks.
    let Some(combo) = pool.uses(&reckless.keys(&first.combo)) else {
        return (None, Proof::Heuristic);
    };
    first.combo = combo;
    match pool.fight(&first.combo).caster_dies(&mut { DEATH_CHECK }) {
        Ok(death) => (death.is_possible().then_some(first), proof),
        Err(_) => (None, Proof::ComboTooLarge),
    }
}

/// A good combo around each attack that no placing is built on, the best first.
pub(crate) fn alternatives(
    pool: &Pool<'_>,
    placings: &[Placing],
    budget: &mut Budget,
) -> Vec<Placing> {
    let is_shown =
        |idea| (placings.iter()).any(|it| pool.idea(it.combo.iter().copied()) == Some(idea));
    let mut annealer = Annealer::new(pool);
    let mut found = Vec::new();
    for idea in pool
        .ideas()
        .filter(|&idea| !placings.is_empty() && !is_shown(idea))
    {
        let mut podium = Podium::new(pool, 1);
        let Some(aim) = podium.aim() else { break };
        let brief = Brief {
            aim,
            idea: Some(idea),
            trials: ALTERNATIVE_TRIALS,
        };
        budget.lend(&ALTERNATIVE, |budget| {
            let drafts = annealer.run(vec![Uses::from_slice(&[idea])], brief, budget);
            for combo in drafts.iter().flatten() {
                if let Some(tp) = pool.cost(combo) {
                    _ = podium.enter(combo, tp, budget);
                }
            }
        });
        found.append(&mut podium.placings);
    }
    found.sort_by(|a, b| b.score.value.total_cmp(&a.score.value));
    found
}
