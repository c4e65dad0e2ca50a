//! The exact evaluator. Every outcome comes from [`State::apply`](crate::rules::State::apply) and
//! [`Vitals::apply`](crate::rules::Vitals::apply); this decides what to ask them, and how often.
//!
//! | File | Its idea |
//! |---|---|
//! | `liveness` | Walking back from the figure asked for shows which lines, stats and lives matter |
//! | `stakes` | A change to a life matters if the figure reads it, or if it may end the duel early |
//! | `survey` | Interval bounds forwards, then liveness backwards |
//! | `prepay` | A tick that is sure to come is counted at once, and needs no state |
//! | `plan` | The events with everything else cut out |
//! | `settle` | States that differ only in what is dead become equal |
//! | `criticals` | Once agility stops changing, criticals are a shuffle bag, whatever its value |
//! | `script` | An event is played once per state of the stats, and replayed on every life |
//! | `moves` | Lives that are equally near a death or a cap move by the same amounts |
//! | `layer` | All outcomes so far, dense along one life or sum |
//! | `methods` | A row is convolved, replayed or played, whichever is the quickest that is right |
//! | `tally` | The finished outcomes, and the life at each checkpoint |
//! | `pace` | A run that would not finish gives up early |
//! | `whole` | The game's whole-number distributions |
//! | `unrounded` | The piecewise-polynomial ones |
//! | `volley` | Hits that depend on nothing need no plan: their sum decides the kill |
//!
//! `crate::tests` computes the same figures with none of this, and compares the two.

mod criticals;
mod layer;
mod liveness;
mod methods;
mod moves;
mod pace;
mod plan;
mod prepay;
mod script;
mod settle;
mod stakes;
mod survey;
mod tally;
mod unrounded;
mod volley;
mod whole;

pub(crate) use liveness::Goal;
pub(crate) use pace::Patience;
pub(crate) use plan::Plan;
pub(crate) use tally::Track;
pub(crate) use volley::Volley;
