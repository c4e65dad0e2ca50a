//! The search over combos, which the ranking, the kill table and the build share.
//!
//! It goes through *sets* of uses first, and through the *orders* of only the promising ones.
//!
//! | File | Its job |
//! |---|---|
//! | `pool` | The items that can serve, and what sequences of them cost |
//! | `influence` | What each item reads and changes, and so when one order is no worse than another |
//! | `ceiling` | What a set could do at best |
//! | `sets` | Good sets quickly, then every set whose ceiling is high enough |
//! | `orders` | The legal orders of a set that no other beats |
//! | `funnel` | Tighter and tighter bounds, until a candidate drops out or is evaluated exactly |

mod ceiling;
mod funnel;
mod influence;
mod orders;
mod pool;
mod sets;

pub(crate) use funnel::{Bar, Ceiling, Contest, Scored, Search};
pub(crate) use pool::{Pool, Slots, Uses};
