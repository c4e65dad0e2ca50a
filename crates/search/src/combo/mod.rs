//! The search over combos, which the ranking, the kill table and the build share.
//!
//! It goes through *sets* of uses first, and through the *orders* of only the promising ones.
//! Each file depends only on those above it.
//!
//! | File | Its job |
//! |---|---|
//! | `member` | An item, with where each line lands and its footprint |
//! | `start`, `opposition` | The leeks' effects and passives, and the target's replies |
//! | `mask`, `flows`, `reactions` | All their footprints, in terms of what is good for the caster |
//! | `dominance` | When one order of two uses is no worse than the other |
//! | `whitelist` | The mechanics for which the bounds are known to hold |
//! | `means` | What effects leave the caster to play with |
//! | `pool` | The items that a search draws on |
//! | `turn` | What sequences of them cost |
//! | `yields` | Numbers that add up over uses |
//! | `relaxation` | What a set could do at best |
//! | `lucky`, `ceilings` | What an order could |
//! | `danger` | What a set could cost the caster at worst |
//! | `witness` | Outcomes in which an order does cost too much |
//! | `exclusion`, `selection` | Which of the caster's items make the pool |
//! | `order_rules` | Dominance over the whole pool |
//! | `estimate`, `annealing` | Good combos and plans quickly, with no claim |
//! | `orders` | The legal orders of a set that no other beats |
//! | `contest` | What a search is for |
//! | `shelter` | What a dangerous set could do if it were safe |
//! | `candidate` | A set or an order, and how far it has been looked into |
//! | `leads` | Likely combos, to try out of turn |
//! | `branch_and_bound` | Tighter and tighter bounds, until a candidate drops out or is evaluated |
//! | `sets` | Good sets quickly, then every set whose bound is high enough |
//! | `strategy` | A whole search, and the proof that it ends with |

mod annealing;
mod branch_and_bound;
mod candidate;
mod ceilings;
mod contest;
mod danger;
mod dominance;
mod estimate;
mod exclusion;
mod flows;
mod leads;
mod lucky;
mod mask;
mod means;
mod member;
mod opposition;
mod order_rules;
mod orders;
mod pool;
mod reactions;
mod relaxation;
mod selection;
mod sets;
mod shelter;
mod start;
mod strategy;
mod turn;
mod whitelist;
mod witness;
mod yields;

pub(crate) use annealing::{Annealer, Brief};
pub(crate) use branch_and_bound::Search;
pub(crate) use ceilings::CeilingSum;
pub(crate) use contest::{Bar, Contest, UpperBound};
pub(crate) use estimate::Aim;
pub(crate) use means::Means;
pub(crate) use order_rules::OrderRules;
pub(crate) use pool::{Draft, Pool, Scope, Slots, Uses};
pub(crate) use yields::{Yield, tilt_for};
