//! The unrounded model, as its atoms and its polynomial pieces.

use leekodds_core::{Chance, Piece};
use leekodds_worker::jobs::Slot;
use leptos::prelude::*;

use super::results::{Latest, Shown};
use crate::platform::words;
use crate::widgets::{Fading, Table, dynamic, paragraph, texts};

/// The most pieces, and the most atoms, that are listed. The JSON export has them all.
const LISTED: usize = 40;

pub(super) fn panel(laws: Latest) -> AnyView {
    view! {
        <p class="hint">{t!("formulas_help")}</p>
        <Fading control=laws.control>{dynamic(move || laws.map(tables))}</Fading>
    }
    .into_any()
}

fn tables(shown: &Shown) -> Vec<AnyView> {
    let curve = match &shown.selected().curve {
        Slot::Ready(curve) => curve,
        Slot::Refused(refusal) => return vec![paragraph("remark", words().explain(refusal))],
        Slot::Pending => return vec![paragraph("hint", t!("working"))],
        Slot::Absent => return vec![paragraph("remark", t!("formulas_need_damage"))],
    };
    let atoms = curve.atoms().len();
    let pieces = curve.density().pieces().count();
    let mut content = vec![paragraph(
        "result",
        t!("formula_counts", pieces = pieces, atoms = atoms),
    )];
    if atoms > 0 {
        let rows = Vec::from_iter(curve.atoms().iter().take(LISTED).map(|atom| {
            texts([
                significant(atom.at),
                significant(atom.p),
                words().percent(Chance::new(atom.p)),
            ])
        }));
        let headings = vec![t!("atom_at"), t!("probability"), t!("chance")];
        content.push(view! { <Table label=t!("atoms") headings rows /> }.into_any());
    }
    if pieces > 0 {
        let rows = Vec::from_iter(curve.density().pieces().take(LISTED).map(|piece| {
            let [from, to] = [piece.from, piece.to].map(significant);
            texts([format!("{from} ≤ x < {to}"), polynomial(&piece)])
        }));
        let headings = vec![t!("piece"), t!("density")];
        let table = view! { <Table class="prose formulas" label=t!("density") headings rows /> };
        content.push(table.into_any());
    }
    if atoms.max(pieces) > LISTED {
        content.push(paragraph("hint", t!("formulas_cut", limit = LISTED)));
    }
    content
}

fn significant(number: f64) -> String {
    words().exact(format!("{number:.6e}").parse().unwrap_or(number))
}

/// Such as `0.002 + 0.0001 (x − 420)²`, without the terms that are only float error.
fn polynomial(piece: &Piece<'_>) -> String {
    let coefficients = piece.coefficients();
    let weight =
        |power: usize| coefficients[power].abs() * (piece.to - piece.from).powi(power as i32);
    let largest = (0..coefficients.len()).map(weight).fold(0.0, f64::max);
    let variable = if piece.from == 0.0 {
        "x".to_owned()
    } else {
        format!("(x − {})", significant(piece.from))
    };
    let mut text = String::new();
    for power in (0..coefficients.len()).filter(|&power| weight(power) > 1e-11 * largest) {
        let raised = power
            .to_string()
            .bytes()
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into()))
            .collect::<String>();
        let sign = [["", "−"], [" + ", " − "]][usize::from(!text.is_empty())]
            [usize::from(coefficients[power] < 0.0)];
        text += &format!("{sign}{}", significant(coefficients[power].abs()));
        text += &match power {
            0 => String::new(),
            1 => format!(" {variable}"),
            _ => format!(" {variable}{raised}"),
        };
    }
    if text.is_empty() {
        "0".to_owned()
    } else {
        text
    }
}
