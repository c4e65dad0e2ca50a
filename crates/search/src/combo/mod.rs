//! The search over combos, which the ranking, the kill table and the build share.
//!
//! It goes through *sets* of uses first, and through the *orders* of only the promising ones.
//! Each file depends only on those above it.
//!
//! | File | Its job |
//! |---|---|
//! | `member` | An item, with where each line lands and its footprint |
//! | `flows` | Those footprints, in terms of what is good for the caster |
//! | `dominance` | When one order of two uses is no worse than the other |
//! | `whitelist` | The mechanics for which the bounds are known to hold |
//! | `pool` | The items that a search draws on |
//! | `turn` | What sequences of them cost |
//! | `relaxation` | What a set could do at best |
//! | `danger` | What it could cost the caster at worst |
//! | `selection` | Which of the caster's items make the pool |
//! | `orders` | The legal orders of a set that no other beats |
//! | `contest` | What a search is for |
//! | `branch_and_bound` | Tighter and tighter bounds, until a candidate drops out or is evaluated |
//! | `sets` | Good sets quickly, then every set whose bound is high enough |
//! | `strategy` | A whole search, and the proof that it ends with |

mod blind_spots;
mod branch_and_bound;
mod contest;
mod danger;
mod dominance;
mod flows;
mod member;
mod orders;
mod pool;
mod relaxation;
mod selection;
mod sets;
mod strategy;
mod turn;
mod whitelist;

pub(crate) use branch_and_bound::Search;
pub(crate) use contest::{Bar, Contest, UpperBound};
pub(crate) use pool::{Pool, Slots, Uses};
