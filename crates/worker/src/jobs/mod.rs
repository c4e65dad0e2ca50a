//! The jobs. Each takes its documents as JSON text, and gives an empty or failed output for one
//! that is not valid.

mod detail;
mod luck;
mod odds;
mod paragon;
mod report;
mod search;

pub use detail::{CriticalsJob, ExplainJob, Explanation, Kills, Sweep, SweepJob};
pub use luck::LuckJob;
pub use odds::{OddsJob, View};
pub use paragon::{ParagonJob, ParagonReport, Roster, SheetJob};
pub use report::{ComboReport, Lead, OddsReport, Slot, Summary};
pub use search::{BestJob, BuildJob, TableJob};

use crate::tasks::{Progress, Task};

/// Runs the task that a job stands for.
fn run<T: Task>(
    message: &T::Message,
    progress: Progress<'_, T::Output>,
) -> Result<T::Output, leekodds_input::Fault> {
    T::from_message(message)?.run(progress)
}
