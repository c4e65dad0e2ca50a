//! The best way to spend capital and fill component slots.
//!
//! | File | Its job |
//! |---|---|
//! | `options` | What is asked |
//! | `sheet` | The leek as it is, its opponent, and what a build must keep |
//! | `loadouts` | Whether some components and the capital can reach given totals |
//! | `roster` | The items that a build may play |
//! | `play` | What a leek plays, and the search for its best combo |
//! | `dimensions` | The attributes that a goal depends on |
//! | `answer` | What is given |
//! | `appraisal` | What a leek with given totals is worth |
//! | `space` | The builds that meet the floors, as a box of totals |
//! | `boxes` | Branch and bound over boxes of totals |
//! | `respec` | A whole search for the best build |
//! | `improvement` | Where more capital does most |
//! | `endurance` | What a leek can survive |

mod answer;
mod appraisal;
mod boxes;
mod dimensions;
mod endurance;
mod improvement;
mod loadouts;
mod options;
mod play;
mod respec;
mod roster;
mod sheet;
mod space;

use leekodds_core::Budget;
use leekodds_game::Scenario;

use self::answer::ASIDE;
pub use self::answer::{Breakpoint, Build, Gain};
pub use self::endurance::Endurance;
use self::loadouts::Loadouts;
pub use self::options::BuildOptions;
pub use self::roster::omissions_of_build;
use crate::{Omission, SearchError};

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
            if known.is_none() {
                build.left_out.push(Omission::GuessedPrices);
            }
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
            if let Some(capital @ 1..) = capital {
                build.left_out.push(Omission::Unexplained { capital });
            }
            build
        }
    };
    let totals = [&before, &build.stats];
    build.endurance = Endurance::compared(totals, options.level, &leeks, &mut kept_back);
    Ok(build)
}
