//! The combat rules, stated once and plainly. `docs/model.md` gives them in prose.
//!
//! A duel is a [`State`] and a list of [`Event`]s, and [`State::apply`] is the one way forward.
//!
//! | File | Rules |
//! |---|---|
//! | `state` | What an event does: a use of an item, or the start of a turn |
//! | `seat` | Who a leek is |
//! | `effect` | The table of effects: each one's formula and action |
//! | `footprint` | What each effect reads, raises and lowers |
//! | `cast` | Whom a line reaches, and its amount |
//! | `lives` | A hit, a heal, and whatever else changes a life |
//! | `entries` | Lasting effects: how they merge, shrink and expire |
//! | `resources` | Whether the game allows a use |
//! | `arithmetic` | Rounding, and the draw that all lines of a use share |
//!
//! Nothing here knows about probability beyond the draw, or about speed. The order of the
//! operations in each formula is the official engine's, since it decides ties.

mod arithmetic;
mod cast;
mod effect;
mod entries;
mod footprint;
mod lives;
mod resources;
mod seat;
mod state;

pub(crate) use arithmetic::{Draw, Linear, round, sweep};
pub(crate) use cast::{Cast, Factors, Use, critical_chance};
pub use effect::Effect;
pub(crate) use effect::{Action, Formula, Lasting, Scale, Status};
pub(crate) use entries::{Effects, Entry, ItemId, Source, Turns, reduced};
pub use footprint::{Flow, Footprint, Quantities, Quantity};
pub(crate) use lives::{Blow, Change, Lives, Vitals, eroded, returned, shielded, stolen};
pub use resources::{Breaches, Resources};
pub(crate) use seat::Seat;
pub(crate) use state::{Event, State};
