//! The best way to spend capital and fill component slots.
//!
//! | File | Its job |
//! |---|---|
//! | `options` | What is asked |
//! | `wardrobe` | Whether some components and the capital can reach given totals |
//! | `appraisal` | What a leek with given totals is worth |
//! | `boxes` | Branch and bound over boxes of totals |

mod appraisal;
mod boxes;
mod options;
mod wardrobe;

use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes, Scenario};
pub use options::BuildOptions;
use serde::{Deserialize, Serialize};

use self::appraisal::{Appraiser, Play};
use self::boxes::{Found, Space};
use self::wardrobe::Wardrobe;
use crate::{Goal, SearchError};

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
    /// Whether no build does better.
    pub proven: bool,
    /// The goal's value for the caster as it is, if it has a combo.
    pub current: Option<f64>,
    /// What [`Gain::CAPITAL`] more would do in each attribute that matters, the best first.
    pub next: Vec<Gain>,
    /// The keys of the items and components that are above the level, and were left out.
    pub above_level: Vec<String>,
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
    let wardrobe = Wardrobe::new(&scenario.data, options, &mut above_level)?;
    let floors = wardrobe.check_floors(options, appraiser.chips_carried(), &mut budget)?;
    let space = Space::new(&wardrobe, floors, &mut appraiser)?;
    let describe = |found: &Found| Build {
        value: found.play.value,
        combo: found.play.combo.clone(),
        capital: found.outfit.capital,
        unspent: wardrobe.unspent(&found.outfit).unsigned_abs(),
        components: wardrobe.keys(&found.outfit),
        stats: found.outfit.totals(),
        proven: false,
        current: None,
        next: Vec::new(),
        above_level: above_level.clone(),
    };

    let mut best = None;
    let mut tell = |found: &Found| progress(&describe(found));
    let sixth = Budget::millis(budget.left() / 6_000_000);
    // Among builds that are all certain to kill, or all unable to, the strongest is the one wanted.
    for round in [
        (Goal::Mean, Budget::millis(150)),
        (Goal::Mean, sixth.clone()),
        (options.goal, sixth),
    ] {
        space.sketch(&mut appraiser, round, &mut best, &mut budget, &mut tell);
    }
    let is_complete = space.prove(&mut appraiser, &mut best, &mut budget, &mut tell);
    let best = best.ok_or(if is_complete {
        SearchError::NoBuildHasACombo
    } else {
        SearchError::GaveUp
    })?;

    let mut build = Build {
        proven: is_complete,
        ..describe(&best)
    };
    progress(&build);
    build.current = appraisal::current(scenario, options.goal, &mut ASIDE.clone());
    build.next = space
        .attributes()
        .filter_map(|attribute| gain(&mut appraiser, &best, attribute))
        .collect();
    build.next.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(build)
}

fn gain(appraiser: &mut Appraiser, best: &Found, attribute: Attribute) -> Option<Gain> {
    let mut richer = best.outfit.clone();
    richer.capital[attribute] += Gain::CAPITAL;
    let points = richer.totals()[attribute] - best.outfit.totals()[attribute];
    let Play { value, .. } = appraiser
        .best(
            &richer.totals(),
            Some(&best.play.combo),
            -1.0,
            &mut ASIDE.clone(),
        )
        .0?;
    (points > 0).then_some(Gain {
        attribute,
        points,
        value: value - best.play.value,
    })
}
