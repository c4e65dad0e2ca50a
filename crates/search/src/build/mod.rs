//! The best way to spend capital and fill component slots.
//!
//! | File | Its job |
//! |---|---|
//! | `options` | What is asked |
//! | `sheet` | The leek as it is, its opponent, and what a build must keep |
//! | `loadouts` | Whether some components and the capital can reach given totals |
//! | `roster` | The items that a build may play |
//! | `appraisal` | What a leek with given totals is worth |
//! | `space` | The builds that meet the floors, as a box of totals |
//! | `boxes` | Branch and bound over boxes of totals |
//! | `respec` | A whole search for the best build |
//! | `improvement` | Where more capital does most |
//! | `endurance` | What a leek can survive |

mod appraisal;
mod boxes;
mod endurance;
mod improvement;
mod loadouts;
mod options;
mod respec;
mod roster;
mod sheet;
mod space;

use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes, Scenario};
pub use options::BuildOptions;
pub use roster::omissions_of_build;
use serde::{Deserialize, Serialize};

use self::appraisal::Play;
pub use self::endurance::Endurance;
pub use self::improvement::Breakpoint;
use self::loadouts::Loadouts;
use crate::{Omission, Proof, SearchError};

/// A way to equip a leek, and what it achieves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// The goal's value for the best combo.
    pub value: f64,
    /// That combo's items, in order.
    pub combo: Vec<String>,
    /// The capital spent on each attribute. For a leek that is improved, it is the extra capital.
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
    /// For a leek that is improved, it is what all the extra capital would.
    pub next: Vec<Gain>,
    /// The keys of the items and components that are above the level, and were left out.
    pub above_level: Vec<String>,
    /// What was shown.
    #[serde(default)]
    pub proof: Proof,
    /// What else the search did not consider.
    #[serde(default)]
    pub left_out: Vec<Omission>,
    /// The items of each turn that the value is for. `combo` is the first.
    #[serde(default)]
    pub turns: Vec<Vec<String>>,
    /// For a leek that is improved, what each further TP costs and adds.
    #[doc(hidden)]
    #[serde(default)]
    pub breakpoints: Vec<Breakpoint>,
    /// What the leek survives as it is, and with this build.
    #[doc(hidden)]
    #[serde(default)]
    pub endurance: Option<[Endurance; 2]>,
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
    let leeks = options.leeks(scenario);
    let mut options = options.clone();
    options.floors.extend(options.kept_floors(&leeks));
    let mut owned = leeks.data.clone();
    for part in leeks.data.components() {
        owned.set_component(options.own_copy(part));
    }
    let mut above_level = Vec::new();
    let mut loadouts = Loadouts::new(&owned, &options, &mut above_level)?;

    let before = options.totals_of(&leeks.caster);
    let mut kept_back = budget.part(1, 24);
    let mut build = match options.extra_capital {
        Some(extra) => {
            options.pick_items = false;
            let known =
                (loadouts.invested_beside_all(&before)).filter(|_| options.components.is_some());
            let guess = || {
                budget
                    .lend(&ASIDE, |it| loadouts.explain(&before, it))
                    .0
                    .capital
            };
            let invested = known.unwrap_or_else(guess);
            let mut build =
                improvement::improve(&leeks, &options, invested, extra as i32, budget, progress)?;
            build
                .left_out
                .extend(known.is_none().then_some(Omission::GuessedPrices));
            build
        }
        None => {
            let keeps_its_own =
                options.keep && leeks.caster.level.is_some_and(|it| it <= options.level);
            let own =
                keeps_its_own.then(|| budget.lend(&ASIDE, |it| loadouts.explain(&before, it)));
            let (own, capital) = own.unzip();
            let mut build = respec::respec(
                &leeks,
                &options,
                &loadouts,
                own,
                &above_level,
                budget,
                progress,
            )?;
            let unexplained = capital.filter(|&capital| capital > 0);
            build
                .left_out
                .extend(unexplained.map(|capital| Omission::Unexplained { capital }));
            build
        }
    };
    let totals = [&before, &build.stats];
    build.endurance = Endurance::compared(totals, options.level, &leeks, &mut kept_back);
    Ok(build)
}

impl Build {
    /// With nothing said yet beyond a play and the totals that it is for.
    fn new(play: &Play, capital: Attributes, stats: Attributes) -> Self {
        Self {
            value: play.value,
            combo: play.turns[0].clone(),
            capital,
            unspent: 0,
            components: Vec::new(),
            stats,
            proven: false,
            current: None,
            next: Vec::new(),
            above_level: Vec::new(),
            proof: Proof::UnderWay,
            left_out: Vec::new(),
            turns: play.turns.clone(),
            breakpoints: Vec::new(),
            endurance: None,
        }
    }
}
