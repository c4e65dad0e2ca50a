//! The Paragon (March 2017) deck with the most damage per second.
//!
//! It gives the true optimum, proven, and beside it the two-stage method of Steve Shogren's
//! optimiser, whose model of DPS and whose card list these are. `docs/paragon.md` has the rules.
//!
//! ```
//! use leekodds_paragon::Request;
//!
//! let request = Request::read(&serde_json::json!({"hero": "murdock", "enemy_armor": 31.5}))?;
//! assert_eq!(request.optimum()?.dps.round(), 615.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod card_sheet;
mod cover;
mod deck;
mod hero;
mod optimum;
mod reach;
mod request;
mod settings;
mod simplex;
mod supply;
mod table;
mod two_stage;

pub use card::{Card, Points, Stat};
pub use deck::{Deck, DeckCard, Upgrade};
pub use hero::Hero;
pub use optimum::ParagonError;
pub use request::{Request, Sheet};
pub use two_stage::{Solver, Target, TwoStage};

/// What the other leekodds crates need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::settings::{Settings, SheetKind};
}
