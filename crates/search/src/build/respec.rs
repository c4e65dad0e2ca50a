//! A whole search for the best build, with all the capital of a level.

use leekodds_core::Budget;
use leekodds_game::{Attribute, Leek, Scenario};

use super::answer::{ASIDE, Build, Gain, why_none};
use super::appraisal::Appraiser;
use super::boxes::Run;
use super::loadouts::{Loadout, Loadouts};
use super::options::BuildOptions;
use super::play::{Appraisal, best_combo};
use super::roster::omissions_of_build;
use super::space::{Found, Space};
use crate::combo::{Pool, Scope};
use crate::share::share;
use crate::{Goal, Omission, Options, Proof, SearchError};

/// What the first answer may take.
const FIRST_SKETCH: Budget = Budget::millis(150);
/// What a search over several turns may take, since it has no proof to finish.
const OVER_TURNS: Budget = Budget::millis(4_000);

/// `own` is a loadout for the leek as it is, if the search is to set out from that.
pub(super) fn respec(
    scenario: &Scenario,
    options: &BuildOptions,
    loadouts: &Loadouts<'_>,
    own: Option<Loadout>,
    components_above_level: &[String],
    mut budget: Budget,
    progress: &mut dyn FnMut(&Build),
) -> Result<Build, SearchError> {
    let (mut appraiser, mut above_level) = Appraiser::new(scenario, options)?;
    above_level.extend_from_slice(components_above_level);
    let floors = loadouts.check_floors(options, appraiser.chips_carried(), &mut budget)?;
    let space = Space::new(loadouts, floors, &mut appraiser)?;
    let mut left_out = omissions_of_build(scenario, options);
    // Those are in `above_level`, with the components.
    left_out.retain(|omission| !matches!(omission, Omission::Locked { .. }));
    let describe = |found: &Found| Build {
        unspent: loadouts.unspent(&found.loadout).unsigned_abs(),
        components: loadouts.keys(&found.loadout),
        above_level: above_level.clone(),
        left_out: left_out.clone(),
        ..Build::new(&found.play, found.loadout.capital, found.loadout.totals())
    };

    let mut tell = |found: &Found| progress(&describe(found));
    // A twelfth is kept back for the figures beside the build.
    let limit = Budget::steps(budget.left() - budget.left() / 12);
    let (best, proof) = budget.lend(&limit, |budget| {
        let third = share(budget, 3);
        let with_own_items = |it: &mut Budget| {
            with_own_items(scenario, options, loadouts, own.clone(), it, &mut tell)
        };
        let start = budget
            .lend(&third, with_own_items)
            .or_else(|| as_it_is(own, &space, &mut appraiser, budget));
        search(&space, &mut appraiser, start, budget, &mut tell)
    });
    let best = best.ok_or(match &proof {
        Proof::Complete | Proof::Heuristic => why_none(scenario, options),
        Proof::NotModelled { item } => SearchError::NoneWithoutUnknown { item: item.clone() },
        Proof::ComboTooLarge => SearchError::AllTooLarge,
        _ => SearchError::GaveUp,
    })?;

    let mut build = Build {
        proven: proof.is_complete(),
        proof,
        ..describe(&best)
    };
    progress(&build);
    let figures = 2 + space.attributes().count() as u64;
    let aside = Budget::steps((budget.left() / figures).min(ASIDE.left()));
    build.current = budget.lend(&aside, |budget| current(scenario, options, budget));
    if options.turns.is_none()
        && budget.lend(&aside, |it| {
            appraiser.has_risky_rival(&build.stats, build.value, it)
        })
    {
        build.left_out.push(Omission::RiskyCombos);
    }
    for attribute in space.attributes() {
        build.next.extend(budget.lend(&aside, |budget| {
            gain(&mut appraiser, &best, attribute, budget)
        }));
    }
    build.next.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(build)
}

/// Where the items are picked too, the best build for those already carried, to set out from.
fn with_own_items(
    scenario: &Scenario,
    options: &BuildOptions,
    loadouts: &Loadouts<'_>,
    own: Option<Loadout>,
    budget: &mut Budget,
    tell: &mut dyn FnMut(&Found),
) -> Option<Found> {
    if !options.pick_items {
        return None;
    }
    let mut options = options.clone();
    options.pick_items = false;
    let (mut appraiser, _) = Appraiser::new(scenario, &options).ok()?;
    let floors = loadouts
        .check_floors(&options, appraiser.chips_carried(), budget)
        .ok()?;
    let space = Space::new(loadouts, floors, &mut appraiser).ok()?;
    let start = as_it_is(own, &space, &mut appraiser, budget);
    search(&space, &mut appraiser, start, budget, tell).0
}

/// The leek's own build with its best play, if that meets the floors.
fn as_it_is(
    own: Option<Loadout>,
    space: &Space<'_>,
    appraiser: &mut Appraiser,
    budget: &mut Budget,
) -> Option<Found> {
    let meets_the_floors = |loadout: &Loadout| {
        (Attribute::ALL.iter()).all(|&it| loadout.totals()[it] >= space.whole.low[it])
    };
    let loadout = own.filter(meets_the_floors)?;
    let play = budget.lend(&ASIDE, |it| {
        appraiser.best_of_two_looks(&loadout.totals(), it)
    })?;
    Some(Found { loadout, play })
}

fn search(
    space: &Space<'_>,
    appraiser: &mut Appraiser,
    start: Option<Found>,
    budget: &mut Budget,
    tell: &mut dyn FnMut(&Found),
) -> (Option<Found>, Proof) {
    let goal = appraiser.goal;
    let limit = if appraiser.turns.is_some() {
        OVER_TURNS
    } else {
        budget.clone()
    };
    budget.lend(&limit, |budget| {
        let sixth = share(budget, 6);
        let mut run = Run::new(space, appraiser, budget, tell);
        run.best = start;
        // Among builds that are all certain to kill, or all unable to, the strongest is the one wanted.
        run.sketch(Goal::Mean, &FIRST_SKETCH);
        run.sketch(Goal::Mean, &sixth);
        run.sketch(goal, &sixth);
        let proof = run.prove();
        (run.best, proof)
    })
}

fn gain(
    appraiser: &mut Appraiser,
    best: &Found,
    attribute: Attribute,
    budget: &mut Budget,
) -> Option<Gain> {
    let mut richer = best.loadout.clone();
    richer.capital[attribute] += Gain::CAPITAL;
    let points = richer.totals()[attribute] - best.loadout.totals()[attribute];
    let play = appraiser
        .best(&richer.totals(), Some(&best.play.turns), -1.0, budget)
        .play?;
    (points > 0).then_some(Gain {
        attribute,
        points,
        value: play.value - best.play.value,
    })
}

/// The goal's value for the caster as the scenario gives it, if it has a combo and that is known.
fn current(scenario: &Scenario, options: &BuildOptions, budget: &mut Budget) -> Option<f64> {
    if options.turns.is_some() {
        let mut own = options.clone();
        own.pick_items = false;
        own.level = scenario.caster.level.unwrap_or(Leek::MAX_LEVEL);
        let (mut appraiser, _) = Appraiser::new(scenario, &own).ok()?;
        let totals = options.totals_of(&scenario.caster);
        return Some(appraiser.best_of_two_looks(&totals, budget)?.value);
    }
    let for_the_goal = Options::default().aiming_at(options.goal);
    let pool = Pool::new(scenario, &for_the_goal, Scope::default()).ok()?;
    if pool
        .obstacle
        .as_ref()
        .is_some_and(|obstacle| !matches!(obstacle, SearchError::TooFewTp { .. }))
    {
        return None;
    }
    let Appraisal { play, proof } = best_combo(&pool, None, 0.0, budget);
    play.map(|play| play.value)
        .or(proof.is_complete().then_some(0.0))
}
