//! Leek Wars: its items, scenarios, and exactly what a combo does.
//!
//! A [`Scenario`] is two leeks and a combo. [`Odds`] gives its figures as the official engine would
//! over every possible draw, and [`Review`] says what the game would refuse in it.
//!
//! ```
//! use leekodds_game::{Effort, Horizon, Odds, Scenario};
//!
//! let scenario = Scenario::read(&serde_json::json!({
//!     "caster": {"strength": 400},
//!     "target": {"life": 430, "absolute_shield": 155},
//!     "combo": ["rifle", "rifle"],
//! }))?;
//! let kill = Odds::new(&scenario, Effort::Full)?.kill(Horizon::Now)?;
//! assert_eq!(format!("{:.4}", kill.value()), "0.9497");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aimed;
mod archetype;
mod breakdown;
pub mod capital;
mod component;
mod data;
mod duel;
#[doc(hidden)]
pub mod evidence;
mod fast;
mod fight;
mod format;
mod intervals;
mod item;
#[doc(hidden)]
pub mod kit;
mod life_cost;
mod measure;
mod odds;
mod passive;
#[doc(hidden)]
pub mod planning;
mod presets;
mod review;
mod rules;
mod scenario;
mod setup;
mod simulation;
mod span;
mod stage;
mod stat;
#[cfg(test)]
mod tests;
mod walk;

pub use aimed::Aimed;
pub use breakdown::{Bonus, LineSummary, StepSummary};
pub use component::{Attribute, Attributes, Component};
pub use data::{GameData, Source};
pub use fight::{Fight, Refusal};
pub use item::{Area, Item, Line, Names, Targets};
pub use measure::{Figure, Horizon};
pub use odds::{Effort, Odds};
use passive::{Passive, PassiveKind};
pub use review::{Remark, Review, Severity, Topic};
pub use rules::Effect;
pub use scenario::{Leek, Ongoing, Round, Scenario, Step};
pub use span::Span;
pub use stat::{Side, Stat, Stats};

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::archetype::{Archetype, Specimen};
    pub use crate::data::Origin;
    pub use crate::duel::{Band, Course, Duel, Place, Skipped, Spending};
    pub use crate::fight::Fighter;
    pub use crate::passive::{Passive, PassiveKind};
    pub use crate::presets::SHIELDS;
    pub use crate::rules::{Breaches, Flow, Footprint, Quantities, Quantity, Resources, Trigger};
    pub use crate::simulation::{Estimate, Reading};
    pub use crate::stage::{Average, Ceiling, Harm, Outlook, Playout, Roll, Situation, Stage};
    pub use crate::walk::Walk;
}
