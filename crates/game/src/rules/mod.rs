//! The combat rules, stated once and plainly. `docs/model.md` gives them in prose.
//!
//! | File | Rules |
//! |---|---|
//! | `arithmetic` | Rounding, and the draw that all lines of a use share |
//! | `step` | One use of an item |
//! | `effect` | The table of effects: each one's formula and action |
//! | `lives` | A hit, a heal, and whatever else changes a life |
//! | `lasting` | Lasting effects, and the start of the target's next turn |
//!
//! Nothing here knows about probability beyond the draw, or about speed. The order of the
//! operations in each formula is the official engine's, since it decides ties.

mod arithmetic;
mod effect;
mod lasting;
mod lives;
mod step;

pub(crate) use arithmetic::{Draw, Linear, round, sweep};
pub use effect::Effect;
pub(crate) use effect::{Action, Formula, Lasting, Scale};
pub(crate) use lasting::{Effects, Entry, INVINCIBLE, Origin, reduced};
pub(crate) use lives::{Blow, Change, Lives, Vitals, eroded, returned, shielded, stolen};
pub(crate) use step::{Cast, Duel, Factors, Use, critical_chance};
