//! Luck rules, analysed exactly: independent draws, PRD, pity, points exchanges and shuffle bags.
//!
//! A [`Rule`] is a small state machine, and each analysis is written once over all of them.
//!
//! ```
//! use leekodds_core::Budget;
//! use leekodds_luck::Question;
//!
//! let question = Question::read(&serde_json::json!({
//!     "rule": {"model": "soft_pity", "p": 0.006, "soft": 74, "step": 0.06, "hard": 90},
//! }))?;
//! let wait = question.answer(&Budget::millis(100))?.wait.expect("pity ends every wait");
//! assert_eq!((wait.mean.round(), wait.worst), (62.0, Some(90)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod cap;
mod chain;
mod counting;
mod editing;
mod elimination;
mod limits;
mod machine;
mod model;
mod moments;
pub mod prd;
mod question;
mod renewal;
mod rule;
mod sample;
mod streak;
mod wait_table;

pub use answer::{Answer, LuckError, Note, Wait};
pub use machine::{Machine, Outcome, State};
pub use model::{Model, Parameter};
pub use question::Question;
pub use rule::Rule;
pub use sample::Generator;

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cap::{CapSamples, ServerCap};
    pub use crate::machine::Featured;
    pub use crate::question::Terms;
    pub use crate::rule::Draft;
}
