//! The jobs. Each takes documents that the page has already read, so they are known to be valid.

mod detail;
mod luck;
mod odds;
mod paragon;
mod report;
mod search;

pub use detail::{CriticalsJob, ExplainJob, Explanation, Kills, Sweep, SweepJob};
use leekodds_game::{Scenario, Step};
use leekodds_input::Node;
pub use luck::LuckJob;
pub use odds::{OddsJob, View};
pub use paragon::{ParagonJob, ParagonReport, Roster, SheetJob};
pub use report::{ComboReport, Lead, OddsReport, Slot, Summary};
pub use search::{BestJob, BuildJob, TableJob};
use serde_json::Value;

fn parse(document: &str) -> Value {
    serde_json::from_str(document).unwrap_or_default()
}

/// A scenario for each of a document's combos.
fn scenarios(document: &str) -> Vec<Scenario> {
    let json = parse(document);
    let Ok(first) = Scenario::read(&json) else {
        return Vec::new();
    };
    let with_combo = |combo: Vec<Step>| {
        let mut other = first.clone();
        other.combo = combo;
        other
    };
    let others: Vec<_> = Step::read_compared(Node::root(&json), &first.data)
        .into_iter()
        .flatten()
        .map(with_combo)
        .collect();
    [first].into_iter().chain(others).collect()
}
