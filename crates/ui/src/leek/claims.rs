//! What a search has shown, and what it left out.

use leekodds_game::GameData;
use leekodds_search::{Omission, Proof};
use leptos::prelude::*;

use crate::jobs::{Control, Status};
use crate::platform::words;
use crate::widgets::paragraph;

/// A search's error, proof or omission, with the names of its items.
pub(crate) fn explain(reason: &impl serde::Serialize, data: &GameData) -> String {
    words().explain_about(reason, data)
}

pub(crate) fn proof(
    search: Control,
    proof: &Proof,
    left_out: &[Omission],
    data: &GameData,
) -> String {
    match proof {
        _ if search.is_stale() => t!("for_earlier_inputs"),
        Proof::Complete if !left_out.is_empty() => t!("proven_but_for_omissions"),
        Proof::UnderWay if search.status() != Status::Working => t!("not_proven"),
        _ => explain(proof, data),
    }
}

pub(crate) fn omissions(left_out: &[Omission], data: &GameData) -> Vec<AnyView> {
    let remark = |omission| paragraph("remark caveat", explain(omission, data));
    left_out.iter().map(remark).collect()
}
