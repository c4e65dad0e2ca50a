//! The best plan of several turns, fixed in advance, against a target whose replies are given.
//!
//! | File | Its job |
//! |---|---|
//! | `answer` | What a search gives |
//! | `average` | The average outcome of a plan |
//! | `score` | How two plans compare, and a plan's figures |
//! | `standings` | The best plans so far |
//! | `drafting` | Good plans quickly |
//! | `tree` | Every legal turn from a situation, with a bound on its damage |
//! | `potential` | The most that the turns still to come can add |
//! | `ceiling` | The most that one plan can do |
//! | `proving` | Every plan that the bounds let through |
//! | `planner` | A whole search for a number of turns |
//! | `damage` | Plans that deal the most, for comparing kits and builds |
//! | `fastest` | The fewest turns in which a kill is likely |

mod answer;
mod average;
mod ceiling;
mod damage;
mod drafting;
mod fastest;
mod planner;
mod potential;
mod proving;
mod score;
mod standings;
mod tree;

pub use self::answer::{Bound, Planned, Plans};
pub(crate) use self::damage::{Strongest, Turns, may_help, mean_damage, rough_damage, strongest};
pub use self::fastest::{Campaign, fastest_kill};
pub use self::planner::best_plans;
