//! What each weapon and chip is worth to a leek.
//!
//! | File | Its job |
//! |---|---|
//! | `ratings` | Its damage by itself, exactly |
//! | `swaps` | What it would add to the leek's kit, as an estimate |

mod ratings;
mod swaps;

pub use ratings::{Rating, rate_items};
pub use swaps::{Swap, Swaps, best_swaps};
