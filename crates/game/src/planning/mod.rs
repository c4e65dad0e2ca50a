//! Writing a duel down: its turns, the target's replies, and the effects that it starts with.
//!
//! Nothing here is advice. These are the edits that a player would otherwise make step by step,
//! and what they add is always legal.

mod conduct;
mod effects;
mod plan;
mod play_on;
mod repeat;
mod replies;

pub use conduct::Conduct;
pub use effects::{Valued, effects_of, passive_weapons};
pub use plan::Plan;
pub use replies::Habit;
