//! One module for each command: its flags, and its answer as JSON and in words.

pub(crate) mod ai;
pub(crate) mod best;
pub(crate) mod build;
pub(crate) mod data;
pub(crate) mod density;
pub(crate) mod import;
pub(crate) mod items;
pub(crate) mod link;
pub(crate) mod luck;
pub(crate) mod odds;
pub(crate) mod paragon;
mod plans;
pub(crate) mod review;
mod search;
mod table;

use leekodds_game::{Review, Scenario, Severity};
use leekodds_input::Node;
use serde_json::Value;

use crate::failure::{Failure, WORDS};

/// What there is to say beside a combo's figures.
struct Remarks {
    review: Review,
    warnings: Vec<String>,
    notes: Vec<String>,
}

impl Remarks {
    fn new(scenario: &Scenario) -> Result<Self, Failure> {
        let review = Review::new(scenario)?;
        let worded = |notes: bool| {
            let chosen = review
                .remarks
                .iter()
                .filter(|remark| (remark.topic.severity() == Severity::Note) == notes);
            chosen
                .map(|remark| WORDS.remark(remark, &scenario.data))
                .collect()
        };
        Ok(Self {
            warnings: worded(false),
            notes: worded(true),
            review,
        })
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let warnings = self
            .warnings
            .iter()
            .map(|warning| format!("Warning: {warning}"));
        warnings.chain(self.notes.iter().map(|note| format!("Note: {note}")))
    }
}

/// A scenario meant for a search has no combo, and odds of 0% for it would mislead.
fn require_combo(json: &Value) -> Result<(), Failure> {
    Ok(Node::root(json)
        .require("combo")?
        .list(usize::MAX, |_| Ok(()))
        .map(drop)?)
}
