//! The best way to spend capital and fill component slots.
//!
//! | File | Its job |
//! |---|---|
//! | `options` | What is asked |
//! | `loadouts` | Whether some components and the capital can reach given totals |
//! | `appraisal` | What a leek with given totals is worth |
//! | `space` | The builds that meet the floors, as a box of totals |
//! | `boxes` | Branch and bound over boxes of totals |

mod appraisal;
mod boxes;
mod loadouts;
mod options;
mod space;

pub use appraisal::omissions_of_build;
use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes, Scenario};
pub use options::BuildOptions;
use serde::{Deserialize, Serialize};

use self::appraisal::Appraiser;
use self::boxes::Run;
use self::loadouts::Loadouts;
use self::space::{Found, Space};
use crate::{Goal, Omission, Proof, SearchError};

/// A way to equip a leek, and what it achieves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// The goal's value for the best combo.
    pub value: f64,
    /// That combo's items, in order.
    pub combo: Vec<String>,
    /// The capital spent on each attribute.
    pub capital: Attributes,
    /// The capital left, which would add nothing to the goal.
    pub unspent: u32,
    /// The keys of the components worn.
    pub components: Vec<String>,
    /// The totals that result.
    pub stats: Attributes,
    /// Whether no build does better: whether `proof` is complete.
    pub proven: bool,
    /// The goal's value for the caster as it is, if it has a combo.
    pub current: Option<f64>,
    /// What [`Gain::CAPITAL`] more would do in each attribute that matters, the best first.
    pub next: Vec<Gain>,
    /// The keys of the items and components that are above the level, and were left out.
    pub above_level: Vec<String>,
    /// What was shown.
    #[serde(default)]
    pub proof: Proof,
    /// What else the search did not consider.
    #[serde(default)]
    pub left_out: Vec<Omission>,
}

/// What more capital would do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gain {
    /// Where it goes.
    pub attribute: Attribute,
    /// The points that it buys.
    pub points: i32,
    /// What it adds to the goal's value.
    pub value: f64,
}

impl Gain {
    /// The capital that each gain is for.
    pub const CAPITAL: i32 = 50;
}

/// What the first answer may take.
const FIRST_SKETCH: Budget = Budget::millis(150);
/// What each figure beside the build itself may take.
const ASIDE: Budget = Budget::millis(400);

/// Searches every legal build, and tells `progress` of each better one.
///
/// # Errors
/// If the floors cannot be met or no combo deals damage; the error names the cause.
pub fn best_build(
    scenario: &Scenario,
    options: &BuildOptions,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Build),
) -> Result<Build, SearchError> {
    let (mut appraiser, mut above_level) = Appraiser::new(scenario, options)?;
    let mut owned = scenario.data.clone();
    for part in scenario.data.components() {
        owned.set_component(options.own_copy(part));
    }
    let loadouts = Loadouts::new(&owned, options, &mut above_level)?;
    let floors = loadouts.check_floors(options, appraiser.chips_carried(), &mut budget)?;
    let space = Space::new(&loadouts, floors, &mut appraiser)?;
    let mut left_out = omissions_of_build(scenario, options);
    // Those are in `above_level`, with the components.
    left_out.retain(|omission| !matches!(omission, Omission::Locked { .. }));
    let describe = |found: &Found| Build {
        value: found.play.value,
        combo: found.play.combo.clone(),
        capital: found.loadout.capital,
        unspent: loadouts.unspent(&found.loadout).unsigned_abs(),
        components: loadouts.keys(&found.loadout),
        stats: found.loadout.totals(),
        proven: false,
        current: None,
        next: Vec::new(),
        above_level: above_level.clone(),
        proof: Proof::UnderWay,
        left_out: left_out.clone(),
    };

    let mut tell = |found: &Found| progress(&describe(found));
    // A twelfth is kept back for the figures beside the build.
    let share = Budget::steps(budget.left() - budget.left() / 12);
    let (best, proof) = budget.lend(&share, |budget| {
        let sixth = Budget::steps(budget.left() / 6);
        let mut run = Run::new(&space, &mut appraiser, budget, &mut tell);
        // Among builds that are all certain to kill, or all unable to, the strongest is the one wanted.
        run.sketch(Goal::Mean, &FIRST_SKETCH);
        run.sketch(Goal::Mean, &sixth);
        run.sketch(options.goal, &sixth);
        let proof = run.prove();
        (run.best, proof)
    });
    let best = best.ok_or(match &proof {
        Proof::Complete => SearchError::NoBuildHasACombo,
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
    build.current = budget.lend(&aside, |budget| {
        appraisal::current(scenario, options.goal, budget)
    });
    if budget.lend(&aside, |it| {
        appraiser.has_risky_rival(&build.stats, build.value, it)
    }) {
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
        .best(&richer.totals(), Some(&best.play.combo), -1.0, budget)
        .play?;
    (points > 0).then_some(Gain {
        attribute,
        points,
        value: play.value - best.play.value,
    })
}
