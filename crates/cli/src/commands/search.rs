//! What the searching commands share: their time, and the words for what they have shown.

use leekodds_core::Budget;
use leekodds_game::GameData;
use leekodds_search::{Omission, Proof, SearchError};
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::output::Output;
use crate::progress;

/// What searches get through, as `docs/performance.md` measures it.
const STEPS_PER_SECOND: u64 = 1_400_000_000;
const USUAL_SECONDS: u64 = 20;

#[derive(clap::Args)]
pub(super) struct Patience {
    /// Stop with the best so far after about this much work, as Ctrl-C does; the same input always stops at the same point [default: 20, or 4 for plans]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    seconds: Option<u64>,
}

impl Patience {
    pub(super) fn budget(&self) -> Budget {
        self.budget_or(USUAL_SECONDS)
    }

    pub(super) fn budget_or(&self, usual_seconds: u64) -> Budget {
        let seconds = self.seconds.unwrap_or(usual_seconds);
        progress::until_interrupted(Budget::steps(STEPS_PER_SECOND * seconds))
    }

    /// Shows a search's best so far on the terminal.
    pub(super) fn show(&self, best: impl FnOnce() -> String) {
        let limit =
            (self.seconds).map_or(String::new(), |seconds| format!("of up to {seconds}s, "));
        progress::say(|| format!("{limit}Ctrl-C stops. So far: {}", best()));
    }
}

pub(super) fn proof_line(proof: &Proof, left_out: &[Omission], data: &GameData) -> String {
    match proof {
        Proof::Complete if left_out.is_empty() => "Proven: nothing does better.".to_owned(),
        Proof::Complete => "Proven: nothing does better, apart from what was left out.".to_owned(),
        _ => WORDS.explain_about(proof, data),
    }
}

/// A proof or an omission as one object: its `kind`, its fields, and its `text` in words.
pub(super) fn described(reason: &impl Serialize, data: &GameData) -> Value {
    let mut described = match json!(reason) {
        Value::Object(one) => {
            let (kind, mut fields) = one.into_iter().next().unwrap_or_default();
            fields["kind"] = kind.into();
            fields
        }
        kind => json!({"kind": kind}),
    };
    described["text"] = WORDS.explain_about(reason, data).into();
    described
}

pub(super) fn all_described(left_out: &[Omission], data: &GameData) -> Value {
    left_out
        .iter()
        .map(|omission| described(omission, data))
        .collect()
}

pub(super) fn explain_all(left_out: &[Omission], data: &GameData) -> Vec<String> {
    left_out
        .iter()
        .map(|omission| WORDS.explain_about(omission, data))
        .collect()
}

/// Answers with a search's error. Only a scenario without TP counts as bad input.
pub(super) fn no_answer(
    error: &SearchError,
    mut empty: Value,
    left_out: &[Omission],
    data: &GameData,
    output: &mut Output,
) -> Result<(), Failure> {
    let reason = WORDS.explain_about(error, data);
    let reason = match error {
        SearchError::NoTp => return Err(Failure::Message(reason).at("caster.tp")),
        SearchError::NoItems => WORDS.at("caster.items", &reason),
        _ => reason,
    };
    let warnings = explain_all(left_out, data);
    empty["proven"] = false.into();
    empty["left_out"] = all_described(left_out, data);
    empty["warnings"] = warnings.clone().into();
    output.no_answer(empty, [vec![reason], warnings].concat().join(" "));
    Ok(())
}
