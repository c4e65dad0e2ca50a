//! The best combo, the kill table and the best build, by branch and bound.
//!
//! Every search reports its best so far, stops when its budget runs out, and says whether it was
//! complete. `docs/architecture.md` explains the bounds.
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
mod export;
mod options;
mod table;

pub use best::{Best, Ranked, best_combos};
pub use build::{Build, BuildOptions, Gain, best_build};
pub use options::{Goal, Options, SearchError};
pub use table::{Band, KillTable, kill_table};
