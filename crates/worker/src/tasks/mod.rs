//! The work that the page asks for, with typed inputs. It may change in any release.
//!
//! The page builds a [`Task`] from its documents and words the output from that same value, so
//! nothing is parsed on its thread. Only a task that goes to a worker is written out and read back.

mod advice;
mod duel;
mod estimates;
mod explain;
mod figures;
mod healing;
mod luck;
mod matchup;
mod nature;
mod odds;
mod paragon;
mod passes;
mod review;
mod search;
mod standings;
mod task;
mod toll;
mod what_if;

pub use advice::{PlanTask, RatingTask, StandoffTask, SwapTask};
pub use duel::{DuelTask, PlayOnTask, Prospect};
pub use estimates::Estimates;
pub use explain::ExplainTask;
pub use figures::{Figures, Known};
pub use healing::Healing;
pub use luck::LuckTask;
pub use matchup::Matchup;
pub use nature::Nature;
pub use odds::{OddsAnswer, OddsTask};
pub use paragon::{DeckAnswer, DeckTask, SheetTask, Sheets};
pub use review::{Grounds, HabitsTask, ReviewTask, Survey};
pub use search::{BestTask, BuildTask, TableTask};
pub use standings::Standing;
pub use task::{Progress, Task};
pub use toll::Toll;
pub(crate) use what_if::Method;
pub use what_if::{CriticalsTask, OtherCriticals, Readings, SweepAnswer, SweepTask};
