//! What a combo or a turn asks of the user's leek, in a line.

use leekodds_game::GameData;
use leekodds_search::internal::{Demands, TurnDemands};
use leptos::prelude::*;

use crate::platform::words;
use crate::widgets::{paragraph, row};

/// Such as "Range 1, then 6–10: walk 5 cells · Cooldowns: Steroid (5 turns)".
pub(super) fn needs(turn: &TurnDemands, data: &GameData) -> String {
    let mut parts = Vec::new();
    if !turn.ranges.is_empty() {
        let ranges = turn
            .ranges
            .iter()
            .map(|range| words().range(range.min, range.max));
        let ranges = Vec::from_iter(ranges).join(&t!("then_separator"));
        parts.push(t!("needs_ranges", ranges = ranges, cells = turn.cells));
    }
    if !turn.cooldowns.is_empty() {
        let cooldown = |(key, turns): &(String, i32)| {
            t!(
                "cooldown_of",
                item = words().item(key, data),
                turns = (*turns).max(0)
            )
        };
        let items = Vec::from_iter(turn.cooldowns.iter().map(cooldown)).join(", ");
        parts.push(t!("spends_cooldowns", items = items));
    }
    parts.join(" · ")
}

/// A combo's tiles, over its ranges and cooldowns.
pub(super) fn with_needs(tiles: AnyView, demands: Option<&Demands>, data: &GameData) -> AnyView {
    let turn = demands.and_then(|demands| demands.turns.first());
    let needs = turn.map(|turn| paragraph("needs", needs(turn, data)));
    row("play-cell", [tiles].into_iter().chain(needs).collect())
}

/// The cell for the life that something costs.
pub(super) fn life_cost(demands: Option<&Demands>) -> AnyView {
    match demands.map(|demands| demands.life) {
        None => "…".into_any(),
        Some(0) => t!("no_life_cost").into_any(),
        Some(life) => view! { <b class="life-cost">{t!("up_to", life = life)}</b> }.into_any(),
    }
}

/// The same as a sentence, if there is a cost.
pub(super) fn life_warning(demands: Option<&Demands>) -> Option<String> {
    let life = demands
        .map(|demands| demands.life)
        .filter(|&life| life > 0)?;
    Some(t!("costs_life", life = life))
}
