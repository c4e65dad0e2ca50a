//! A fight report, replayed and checked against the rules.
//!
//! This crate is internal: it may change in any release.
//!
//! | File | Its job |
//! |---|---|
//! | `report` | Reading the game's JSON |
//! | `doubt` | Why a part of a replay may be wrong |
//! | `scene` | Every entity's state at one moment |
//! | `aiming` | Items on the board: whom they reach, and whom they move |
//! | `duel` | Two leeks of a scene as a scenario |
//! | `luck` | What the draws gave each entity |
//! | `audit` | Each logged amount against the rules |
//! | `turn` | What an entity did in one turn |
//! | `replay` | All the turns of a fight |
//! | `player` | From one action to the next |

#![doc(hidden)]

mod aiming;
mod audit;
mod doubt;
mod duel;
mod luck;
mod player;
mod replay;
mod report;
mod scene;
mod turn;

pub use aiming::{Reached, moves_entities, reach};
pub use doubt::Doubt;
pub use duel::step;
pub use luck::Luck;
pub use replay::Replay;
pub use report::{Entity, Kind, Report, Who};
pub use scene::{Borne, Condition, Scene};
pub use turn::{Deed, Turn, Use};
