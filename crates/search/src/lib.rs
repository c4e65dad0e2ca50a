//! The best combo, the kill table and the best build, by branch and bound.
//!
//! Every search reports its best so far, stops when its budget runs out, and ends with a
//! [`Proof`]: complete, or the reason why not. Each bound's module says why it is sound.
//!
//! ```
//! use leekodds_core::Budget;
//! use leekodds_game::Scenario;
//! use leekodds_search::{Options, best_combos};
//!
//! let scenario = Scenario::read(&serde_json::json!({
//!     "caster": {"strength": 400, "tp": 15, "weapon": "rhino", "items": ["rhino", "rifle"]},
//!     "target": {"life": 430, "absolute_shield": 155},
//! }))?;
//! let best = best_combos(&scenario, &Options::default(), Budget::millis(100), &mut |_| {})?;
//! assert!(best.proven && best.combos[0].combo == ["rifle", "rifle"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best;
mod build;
mod combo;
mod demands;
mod error;
mod export;
mod items;
mod lethal;
mod options;
mod plan;
mod podium;
mod proof;
mod queue;
mod ranked;
mod share;
mod sidelines;
mod standoff;
mod table;
mod tiers;

pub use best::{Best, best_combos};
pub use build::{Build, BuildOptions, Gain, best_build};
pub use error::SearchError;
pub use options::{Goal, Options};
pub use proof::{Omission, Proof};
pub use ranked::Ranked;
pub use table::{Band, KillTable, kill_table};

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::best::omissions;
    pub use crate::build::{Breakpoint, Endurance, omissions_of_build};
    pub use crate::demands::{Demands, TurnDemands};
    pub use crate::items::{Rating, Swap, Swaps, best_swaps, rate_items};
    pub use crate::lethal::{Lethal, most_lethal};
    pub use crate::plan::{Bound, Campaign, Planned, Plans, best_plans, fastest_kill};
    pub use crate::standoff::Standoff;
    pub use crate::tiers::{Confidence, Tier};
}
