//! The ranking of combos for one goal, and what may be said of it.

use leekodds_core::Budget;
use leekodds_game::Scenario;
use serde::{Deserialize, Serialize};

use crate::combo::{Pool, Search};
use crate::podium::{Placing, Podium};
use crate::{Goal, Omission, Options, Proof, Ranked, SearchError};

/// The best combos found, no two of them made of the same uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Best {
    /// Best first. A combo that only pads a better one is left out.
    pub combos: Vec<Ranked>,
    /// Whether nothing can beat the first: whether `proof` is complete.
    pub proven: bool,
    /// Whether it was shown that no legal combo can kill, not even one that risks the caster.
    pub cannot_kill: bool,
    /// The combo with the highest average damage, if it is less lethal than the first.
    pub highest_average: Option<Ranked>,
    /// The sets of uses looked at so far.
    pub candidates: u64,
    /// What was shown about first place.
    pub proof: Proof,
    /// Whether the combos are ranked by average damage, because none was found that can kill.
    pub by_average: bool,
    /// The best combo that was left out because it can kill the caster, if it beats the first.
    pub risky: Option<Ranked>,
    /// What the search did not consider.
    pub left_out: Vec<Omission>,
}

const PLACES: usize = 10;
/// What the search for the highest average may take, beside one for a kill.
const STRONGEST: Budget = Budget::millis(1_000);
/// What is always allowed for an answer and for its figures, even after an interruption.
const LAST_WORD: Budget = Budget::millis(150);

/// Searches every legal sequence of the caster's items, and tells `progress` of the best so far.
///
/// # Errors
/// If no combo serves the goal; the error names the cause.
pub fn best_combos(
    scenario: &Scenario,
    options: &Options,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, SearchError> {
    // An eighth is kept back for the figures.
    let share = Budget::steps(budget.left() - budget.left() / 8);
    let mut best = budget.lend(&share, |budget| {
        rank_or_fall_back(scenario, options, budget, progress)
    })?;

    if budget.is_interrupted() || budget.left() < LAST_WORD.left() {
        budget = LAST_WORD;
    }
    let (first, others) = best.combos.split_at_mut(1);
    for ranked in first.iter_mut().chain(&mut best.risky).chain(others) {
        ranked.describe(scenario, options, &mut budget);
    }
    if best.by_average {
        best.promote_kills(options.goal);
    } else if options.goal.is_chance() && best.proven {
        progress(&best);
        best.highest_average = budget.lend(&STRONGEST, |budget| {
            highest_average(scenario, options, &best.combos[0], budget)
        });
    }
    Ok(best)
}

/// What a search leaves out of a scenario, whether or not it finds a combo.
pub fn omissions(scenario: &Scenario, options: &Options) -> Vec<Omission> {
    Pool::new(scenario, options.goal, None).map_or(Vec::new(), |pool| pool.omissions)
}

/// A ranking with at least one combo: by the goal, or by average damage if none can kill.
fn rank_or_fall_back(
    scenario: &Scenario,
    options: &Options,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, SearchError> {
    let pool = Pool::new(scenario, options.goal, None)?;
    let asked = rank(&pool, options, PLACES, budget, progress);
    let Some(why_none) = asked.why_none else {
        return Ok(asked.best);
    };
    // Nothing may be said of every healing combo before those that attack have been tried.
    if pool.has_left_out_attacks()
        && matches!(pool.obstacle, None | Some(SearchError::TooFewTp { .. }))
    {
        let wider = rank(
            &Pool::with_attacks(scenario)?,
            options,
            PLACES,
            budget,
            progress,
        );
        return wider.why_none.map_or(Ok(wider.best), Err);
    }
    if !options.goal.is_chance() || pool.obstacle.is_some() {
        return Err(why_none);
    }

    let lethal = asked.best;
    let cannot_kill = lethal.proven && !lethal.left_out.iter().any(Omission::may_hide_a_kill);
    let merge = |mut best: Best| {
        best.by_average = true;
        best.cannot_kill = cannot_kill;
        best.set_proof(lethal.proof.clone().and(best.proof.clone()));
        best.left_out.clone_from(&lethal.left_out);
        best.set_risky(lethal.risky.clone().or(best.risky.clone()));
        best
    };
    let by_mean = Options {
        goal: Goal::Mean,
        ..*options
    };
    let mut last_word = LAST_WORD;
    let budget = if budget.is_interrupted() {
        &mut last_word
    } else {
        budget
    };
    let pool = Pool::new(scenario, by_mean.goal, None)?;
    let fallback = rank(&pool, &by_mean, PLACES, budget, &mut |best| {
        progress(&merge(best.clone()));
    });
    match fallback.why_none {
        None => Ok(merge(fallback.best)),
        // Poison is all that the items deal, and the average leaves it out.
        Some(_) if pool.obstacle.is_some() && cannot_kill => Err(SearchError::OnlyPoison),
        Some(_) if pool.obstacle.is_some() || !lethal.proven => Err(why_none),
        Some(why_none) => Err(why_none),
    }
}

/// What one search for one goal came to.
struct Ranking {
    best: Best,
    /// Why it has no combo, if it has none.
    why_none: Option<SearchError>,
}

fn rank(
    pool: &Pool<'_>,
    options: &Options,
    places: usize,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Best),
) -> Ranking {
    let ranked = |placing: &Placing| Ranked::new(pool, placing, options.goal);
    let best = |placings: &[Placing], candidates, proof| {
        let mut best = Best {
            combos: placings.iter().map(ranked).collect(),
            candidates,
            left_out: pool.omissions.clone(),
            ..Best::default()
        };
        best.set_proof(proof);
        best
    };
    let mut listener = |placings: &[Placing], candidates, is_proven| {
        let proof = if is_proven {
            Proof::Complete
        } else {
            Proof::UnderWay
        };
        progress(&best(placings, candidates, proof));
    };
    let mut podium = Podium::new(pool, options, places);
    podium.listener = Some(&mut listener);
    if options.goal.is_chance() || pool.has_left_out_attacks() {
        // If nothing turns up, the search that comes next needs time too.
        podium.reserve = budget.left() / 4;
    }
    let mut search = Search::new(pool, podium, budget);
    let proof = search.run();

    let podium = &search.contest;
    let why_none = podium
        .placings
        .is_empty()
        .then(|| why_none(pool, podium, &proof));
    let mut best = best(&podium.placings, search.candidates(), proof);
    best.set_risky(podium.risky().map(ranked));
    Ranking { best, why_none }
}

/// A claim about every combo is made only if the search has shown it.
fn why_none(pool: &Pool<'_>, podium: &Podium<'_>, proof: &Proof) -> SearchError {
    if let Proof::NotModelled { item } = proof {
        return SearchError::NoneWithoutUnknown { item: item.clone() };
    }
    if let Some(obstacle) = &pool.obstacle {
        return obstacle.clone();
    }
    match (proof, podium.risky().is_some(), podium.refused_overheal) {
        (Proof::Complete, true, true) => SearchError::AllOverhealOrSuicidal,
        (Proof::Complete, true, false) => SearchError::AllSuicidal,
        (Proof::Complete, false, true) => SearchError::AllOverheal,
        (Proof::Complete, false, false) => pool.lack_of_tp().unwrap_or(pool.nothing_serves()),
        (Proof::ComboTooLarge, ..) => SearchError::AllTooLarge,
        _ => SearchError::GaveUp,
    }
}

/// The combo that is proven to deal the most on average, if it is less lethal than `first`.
fn highest_average(
    scenario: &Scenario,
    options: &Options,
    first: &Ranked,
    budget: &mut Budget,
) -> Option<Ranked> {
    let by_mean = Options {
        goal: Goal::Mean,
        ..*options
    };
    let pool = Pool::new(scenario, by_mean.goal, None).ok()?;
    let best = rank(&pool, &by_mean, 1, budget, &mut |_| {}).best;
    let mut strongest = best.combos.into_iter().next().filter(|_| best.proven)?;
    strongest.describe(scenario, options, budget);
    strongest.value = strongest.chance(options.goal)?.value();
    (strongest.value < first.value - 1e-9).then_some(strongest)
}

impl Best {
    fn set_proof(&mut self, proof: Proof) {
        self.proven = proof.is_complete();
        self.proof = proof;
    }

    fn set_risky(&mut self, risky: Option<Ranked>) {
        if risky.is_some() && !self.left_out.contains(&Omission::RiskyCombos) {
            self.left_out.push(Omission::RiskyCombos);
        }
        self.risky = risky;
    }

    /// An unfinished search for a kill can miss one that the ranking by average then finds.
    fn promote_kills(&mut self, goal: Goal) {
        let kill = |ranked: &Ranked| ranked.chance(goal).map_or(0.0, |chance| chance.value());
        if self.combos.iter().all(|ranked| kill(ranked) == 0.0) {
            return;
        }
        self.combos.retain(|ranked| kill(ranked) > 0.0);
        for ranked in self.combos.iter_mut().chain(&mut self.risky) {
            ranked.value = kill(ranked);
        }
        self.combos
            .sort_by(|a, b| b.value.total_cmp(&a.value).then(a.tp.cmp(&b.tp)));
        self.risky
            .take_if(|risky| risky.value <= self.combos[0].value);
        self.by_average = false;
    }
}
