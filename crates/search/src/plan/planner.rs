//! A whole search for plans of a given number of turns.

use leekodds_core::Budget;
use leekodds_game::Scenario;

use super::answer::{Planned, Plans};
use super::drafting::Drafter;
use super::proving::prove;
use super::standings::Standings;
use crate::combo::{Pool, Scope};
use crate::podium::TIE;
use crate::share::share;
use crate::{Omission, Options, Proof, SearchError};

/// The changes that each pass of drafting tries for each turn: before the proof, and after one
/// that fails.
const EARLY_TRIALS: [usize; 2] = [1_000, 4_000];
const LATE_TRIALS: [usize; 3] = [8_000, 16_000, 32_000];
/// The same for a plan around each other attack.
const ALTERNATIVE_TRIALS: usize = 600;
/// What is always allowed for a first plan, and for the plans' figures.
const LAST_WORD: Budget = Budget::millis(200);

/// Searches the plans of 1 to [`Scenario::MAX_ROUNDS`] turns, and tells `progress` of the best so
/// far. The target plays its lists in the scenario's turns. The options' goal plays no part.
///
/// # Errors
/// If no plan does better than doing nothing; the error names the cause.
pub fn best_plans(
    scenario: &Scenario,
    options: &Options,
    turns: usize,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Plans),
) -> Result<Plans, SearchError> {
    let turns = turns.clamp(1, Scenario::MAX_ROUNDS);
    let mut leeks = scenario.clone();
    leeks.turns.truncate(turns);
    let scope = Scope::of_plan(turns);
    let whole = Pool::for_plans(&leeks, options, scope)?;
    if !options.spare_life || !whole.positions().any(|it| whole.hurts_its_user(it)) {
        return search(&whole, &mut budget, progress);
    }

    let half = share(&budget, 2);
    let harmless = Pool::for_plans(&leeks, options, scope.harmless())?;
    let Ok(harmless) = budget.lend(&half, |budget| search(&harmless, budget, progress)) else {
        return search(&whole, &mut budget, progress);
    };
    let kill = |plans: &Plans| plans.plans[0].kill();
    if kill(&harmless).value() >= 1.0 - TIE {
        return Ok(harmless);
    }
    let is_better = |plans: &Plans| {
        let margin = kill(plans).margin + kill(&harmless).margin;
        kill(plans).value() > kill(&harmless).value() + margin + TIE
    };
    let mut report = |plans: &Plans| {
        if is_better(plans) {
            progress(plans);
        }
    };
    let mut all = search(&whole, &mut budget, &mut report)?;
    if is_better(&all) {
        all.include(&harmless.plans[0]);
        return Ok(all);
    }
    // That no better odds are to be had rests on the wider search.
    let is_ruled_out = all.bound.is_some_and(|bound| bound.kill <= TIE);
    let proof = if is_ruled_out {
        Proof::Complete
    } else {
        all.proof
    };
    Ok(Plans {
        bound: harmless
            .bound
            .or(all.bound.filter(|_| !proof.is_complete())),
        proof: harmless.proof.clone().and(proof),
        ..harmless
    })
}

fn search(
    pool: &Pool<'_>,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Plans),
) -> Result<Plans, SearchError> {
    let mut standings = Standings::new(pool, progress);
    let mut drafter = Drafter::new(pool);
    for trials in EARLY_TRIALS {
        budget.lend(&share(budget, 3), |it| {
            drafter.pass(&mut standings, None, trials, it);
        });
    }
    budget.lend(&share(budget, 3), |it| standings.settle_leader(it));
    let (proof, bound) = budget.lend(&share(budget, 2), |it| prove(&mut standings, it));
    for trials in LATE_TRIALS.into_iter().filter(|_| !proof.is_complete()) {
        budget.lend(&share(budget, 3), |it| {
            drafter.pass(&mut standings, None, trials, it);
        });
    }
    for idea in pool.ideas().filter(|_| pool.options.alternatives) {
        if !standings.has_idea(idea) && budget.left() > LAST_WORD.left() {
            let brief =
                |it: &mut Budget| drafter.pass(&mut standings, Some(idea), ALTERNATIVE_TRIALS, it);
            budget.lend(&share(budget, 8), brief);
        }
    }
    budget.lend(&share(budget, 2), |it| standings.settle_leader(it));
    budget.lend(&share(budget, 2), |it| standings.trim(it));

    let mut plans = standings.plans(pool.model.clone().and(proof));
    let leader = &standings.leader().score;
    let life = f64::from(pool.scenario.target.life);
    if plans.plans[0].is_idle() && leader.life_left >= life {
        return Err(why_none(pool, &plans));
    }
    // A later leader may have made that round certain.
    plans.bound = bound.filter(|bound| leader.certain_by().is_none_or(|round| round > bound.round));
    plans.describe(
        pool,
        &mut Budget::steps(budget.left().max(LAST_WORD.left())),
    );
    Ok(plans)
}

fn why_none(pool: &Pool<'_>, plans: &Plans) -> SearchError {
    match (&plans.proof, &pool.obstacle) {
        (Proof::NotModelled { item }, _) => SearchError::NoneWithoutUnknown { item: item.clone() },
        (_, Some(obstacle)) => obstacle.clone(),
        (Proof::Complete, None) if pool.options.has_limits() => SearchError::NoneWithinLimits,
        (Proof::Complete, None) if plans.left_out.contains(&Omission::RiskyCombos) => {
            SearchError::AllSuicidal
        }
        (Proof::Complete, None) => pool.lack_of_tp().unwrap_or(SearchError::NothingGetsThrough),
        _ => SearchError::GaveUp,
    }
}

impl Plans {
    /// Adds a plan that does no better than the first, in place of one of the same idea.
    fn include(&mut self, new: &Planned) {
        let rank = |it: &Planned| (-it.kill().value(), it.life_left);
        let mut others = self.plans.split_off(1);
        others.retain(|other| other.idea != new.idea && other.turns != new.turns);
        let place = others.partition_point(|other| rank(other) < rank(new));
        others.insert(place, new.clone());
        self.plans.append(&mut others);
    }
}
