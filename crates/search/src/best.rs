//! The ranking of combos for one goal, and what may be said of it.

use leekodds_core::Budget;
use leekodds_game::Scenario;
use serde::{Deserialize, Serialize};

use crate::combo::{Pool, Scope, Search};
use crate::podium::{Placing, Podium};
use crate::sidelines::{alternatives, riskiest};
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
    /// If the options ask for them, the best found around each attack that no combo is built on.
    #[doc(hidden)]
    pub alternatives: Vec<Ranked>,
}

const PLACES: usize = 10;
/// What the search for the highest average may take, beside one for a kill.
const STRONGEST: Budget = Budget::millis(1_000);
/// What the search for a better combo that can kill the caster may take.
const RISKIEST: Budget = Budget::millis(300);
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
    let others = others.iter_mut().chain(&mut best.alternatives);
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
    Pool::new(scenario, options, Scope::default()).map_or(Vec::new(), |pool| pool.omissions)
}

/// A ranking with at least one combo: by the goal, or by average damage if none can kill.
fn rank_or_fall_back(
    scenario: &Scenario,
    options: &Options,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Best),
) -> Result<Best, SearchError> {
    let pool = Pool::new(scenario, options, Scope::default())?;
    let asked = rank(&pool, PLACES, budget, progress);
    let Some(why_none) = asked.why_none else {
        return Ok(asked.best);
    };
    // Nothing may be said of every healing combo before those that attack have been tried.
    if pool.has_left_out_attacks()
        && matches!(pool.obstacle, None | Some(SearchError::TooFewTp { .. }))
    {
        let scope = Scope {
            attacks_to_heal: true,
            ..Scope::default()
        };
        let wider = rank(
            &Pool::new(scenario, options, scope)?,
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
    let may_hide_a_kill = |omission: &Omission| omission.may_hide_a_kill(&scenario.data);
    let cannot_kill =
        lethal.proven && asked.knows_the_risks && !lethal.left_out.iter().any(may_hide_a_kill);
    let merge = |mut best: Best| {
        best.by_average = true;
        best.cannot_kill = cannot_kill;
        best.set_proof(lethal.proof.clone().and(best.proof.clone()));
        best.left_out
            .retain(|it| matches!(it, Omission::SelfHarm { .. }));
        best.left_out.splice(..0, lethal.left_out.iter().cloned());
        best.set_risky(lethal.risky.clone().or(best.risky.clone()));
        best
    };
    let mut last_word = LAST_WORD;
    let budget = if budget.is_interrupted() {
        &mut last_word
    } else {
        budget
    };
    let pool = pool_for_average(scenario, options)?;
    let fallback = rank(&pool, PLACES, budget, &mut |best| {
        progress(&merge(best.clone()));
    });
    match fallback.why_none {
        None => Ok(merge(fallback.best)),
        Some(_) if pool.obstacle.is_some() || !lethal.proven => Err(why_none),
        Some(why_no_damage) => Err(why_no_damage),
    }
}

/// With no kill to be had, a caster that spares its life has no reason to hurt itself.
fn pool_for_average<'a>(
    scenario: &'a Scenario,
    options: &Options,
) -> Result<Pool<'a>, SearchError> {
    let by_mean = options.aiming_at(options.goal.average());
    let scope = Scope {
        is_harmless: options.spare_life,
        ..Scope::default()
    };
    let pool = Pool::new(scenario, &by_mean, scope)?;
    if pool.obstacle.is_some() && scope.is_harmless {
        return Pool::new(scenario, &by_mean, Scope::default());
    }
    Ok(pool)
}

/// What one search for one goal came to.
struct Ranking {
    best: Best,
    /// Why it has no combo, if it has none.
    why_none: Option<SearchError>,
    /// Whether no better combo that can kill the caster has gone unseen.
    knows_the_risks: bool,
}

fn rank(
    pool: &Pool<'_>,
    places: usize,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Best),
) -> Ranking {
    let options = &pool.options;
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
    let mut podium = Podium::new(pool, places);
    podium.listener = Some(&mut listener);
    if options.goal.is_chance() || pool.has_left_out_attacks() {
        // If nothing turns up, the search that comes next needs time too.
        podium.reserve = budget.left() / 4;
    }
    let mut search = Search::new(pool, podium, budget);
    let proof = search.run();

    let candidates = search.candidates();
    let has_met_a_risk = search.has_met_a_risk;
    let mut podium = search.contest;
    let mut knows_the_risks = true;
    if has_met_a_risk && places > 1 {
        let floor = podium.placings.first().map(|first| first.score.value);
        let (risky, proof) = budget.lend(&RISKIEST, |budget| riskiest(pool, floor, budget));
        podium.risky = risky.or(podium.risky);
        knows_the_risks = proof.is_complete();
    }
    let why_none =
        (podium.placings.is_empty()).then(|| why_none(pool, &podium, &proof, has_met_a_risk));
    let mut best = best(&podium.placings, candidates, proof);
    best.set_risky(podium.risky().map(ranked));
    if options.alternatives && places > 1 && options.goal != Goal::Heal {
        let placings = alternatives(pool, &podium.placings, budget);
        best.alternatives = placings.iter().map(ranked).collect();
    }
    Ranking {
        best,
        why_none,
        knows_the_risks,
    }
}

/// A claim about every combo is made only if the search has shown it.
fn why_none(
    pool: &Pool<'_>,
    podium: &Podium<'_>,
    proof: &Proof,
    has_met_a_risk: bool,
) -> SearchError {
    if let Proof::NotModelled { item } = proof {
        return SearchError::NoneWithoutUnknown { item: item.clone() };
    }
    if let Some(obstacle) = &pool.obstacle {
        return obstacle.clone();
    }
    let is_risky = podium.risky().is_some() || has_met_a_risk && !pool.options.goal.is_chance();
    match (proof, is_risky, podium.refused_overheal) {
        (Proof::Complete, _, false) if pool.options.has_limits() => SearchError::NoneWithinLimits,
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
    let pool = Pool::new(scenario, &options.aiming_at(Goal::Mean), Scope::default()).ok()?;
    let best = rank(&pool, 1, budget, &mut |_| {}).best;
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
        self.alternatives.clear();
        self.by_average = false;
    }
}
