//! The verdict on each turn of a fight: the kill that was there, and the danger of where it ended.
//!
//! This crate is internal: it may change in any release.
//!
//! | File | Its job |
//! |---|---|
//! | `verdict` | What is said of a turn |
//! | `aims` | How an item is best aimed from a cell |
//! | `encounter` | One leek about to play against another |
//! | `approach` | The ways to get to a cell: on foot, with boots, or by a leap |
//! | `arsenal` | The items that bear on the victim from a cell, and the best combo of them |
//! | `opening` | The best kill over all cells |
//! | `exposure` | The cells on which a leek could be killed |
//! | `reviewer` | A replay, and what each leek carries |
//! | `danger` | Where a leek could have gone |
//! | `blame` | What it played against what was there |
//! | `judge` | All of that for each turn |
//! | `moment` | The turns that mattered |
//! | `habits` | What a leek does over many fights |

#![doc(hidden)]

mod aims;
mod approach;
mod arsenal;
mod blame;
mod danger;
mod encounter;
mod exposure;
mod habits;
mod judge;
mod moment;
mod opening;
mod reviewer;
mod verdict;

pub use habits::{Habits, Record};
pub use moment::{Happening, Moment};
pub use reviewer::{Kit, Reviewer};
pub use verdict::{Danger, Grade, Kill, Move, Played, Refuge, Verdict};
