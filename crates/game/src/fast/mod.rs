//! The speed machinery. It holds no rule: it decides what to ask the rules, and how often.
//!
//! | File | Its idea |
//! |---|---|
//! | `needs` | Walking back from the figure asked for shows which lines, stats and lives matter |
//! | `plan` | The combo with everything else cut out |
//! | `criticals` | Once agility stops changing, criticals are a shuffle bag, whatever its value |
//! | `script` | A use is played once per state of the stats, and replayed on every life |
//! | `moves` | Lives that are equally near a death or a cap move by the same amounts |
//! | `layer` | All outcomes so far, dense along one life or sum |
//! | `whole` | The game's whole-number distributions |
//! | `unrounded` | The piecewise-polynomial ones |
//!
//! `crate::plain` computes the same figures with none of this, and the tests compare the two.

mod criticals;
mod layer;
mod moves;
mod needs;
mod plan;
mod script;
mod unrounded;
mod whole;

pub(crate) use needs::Goal;
pub(crate) use plan::Plan;
