//! The combat rules, stated once and plainly. `docs/model.md` gives them in prose.
//!
//! A duel is a [`State`] and a list of [`Event`]s, and [`State::apply`] is the one way forward.
//!
//! | File | Rules |
//! |---|---|
//! | `event` | A use of an item, or the start of a turn |
//! | `state` | What an event does |
//! | `landing` | What one line of a use does to the leeks that it reaches |
//! | `seat` | Who a leek is |
//! | `effect` | The table of effects: each one's formula and action |
//! | `footprint` | What each effect reads, raises and lowers |
//! | `cast` | Whom a line reaches, and its amount |
//! | `lives` | A hit, a heal, and whatever else changes a life |
//! | `entry` | One lasting effect |
//! | `effects` | How lasting effects merge, shrink and expire |
//! | `reaction` | What a weapon's passive does |
//! | `resources` | Whether the game allows a use |
//! | `ledger` | Whether a use is played, where the draws decide that |
//! | `arithmetic` | Rounding, and the draw that all lines of a use share |
//!
//! Nothing here knows about probability beyond the draw, or about speed. The order of the
//! operations in each formula is the official engine's, since it decides ties.

mod arithmetic;
mod cast;
mod effect;
mod effects;
mod entry;
mod event;
mod footprint;
mod landing;
mod ledger;
mod lives;
mod reaction;
mod resources;
mod seat;
mod state;

pub(crate) use arithmetic::{Draw, Linear, round, sweep};
pub(crate) use cast::{CRITICAL_FACTOR, Cast, Factors, Use, critical_chance};
pub use effect::Effect;
pub(crate) use effect::{Action, Formula, Lasting, Scale, Status};
pub(crate) use effects::Effects;
pub(crate) use entry::{Entry, ItemId, Source, Turns, reduced};
pub(crate) use event::Event;
pub use footprint::{Flow, Footprint, Quantities, Quantity};
pub(crate) use landing::Landing;
pub(crate) use ledger::{Ledger, Terms, Toll};
pub(crate) use lives::{Blow, Change, Lives, Outcome, Vitals, eroded, returned, shielded, stolen};
pub(crate) use reaction::Reaction;
pub use reaction::Trigger;
pub use resources::{Breaches, Resources};
pub(crate) use seat::Seat;
pub(crate) use state::{Base, State};
