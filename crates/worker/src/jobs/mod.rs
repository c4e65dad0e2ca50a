//! The jobs. Each takes its documents as JSON text, and gives an empty or failed output for one
//! that is not valid.

mod detail;
mod luck;
mod odds;
mod paragon;
mod report;
mod search;

pub use detail::{Kills, Sweep};
pub use luck::LuckJob;
pub use paragon::SheetJob;
pub use report::{ComboReport, Lead, OddsReport};
pub use search::{BestJob, BuildJob, TableJob};

pub use crate::messages::{
    CriticalsJob, ExplainJob, Explanation, OddsJob, ParagonJob, ParagonReport, Roster, SweepJob,
};
pub use crate::slot::Slot;
pub use crate::summary::Summary;
use crate::tasks::{Progress, Task};
pub use crate::view::View;

/// Runs the task that a job stands for.
fn run<T: Task>(
    message: &T::Message,
    progress: Progress<'_, T::Output>,
) -> Result<T::Output, leekodds_input::Fault> {
    T::from_message(message)?.run(progress)
}
