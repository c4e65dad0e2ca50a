//! Items and combos as tiles.

use leekodds_documents::Page;
use leekodds_game::{GameData, Item};
use leekodds_worker::jobs::View;
use leptos::prelude::*;

use super::glyphs;
use crate::platform::words;
use crate::state::{address, edit, history};
use crate::widgets::row;

/// An item's picture, on the colour of its kind.
pub(crate) fn glyph(item: &Item) -> AnyView {
    view! {
        <svg class=format!("glyph {}", glyphs::kind(item)) viewBox="-4 -4 32 32" aria-hidden="true">
            <path d=glyphs::strokes(item)></path>
        </svg>
    }
    .into_any()
}

/// An item's picture, name and cost, for some uses in a row.
pub(crate) fn tile(item: &Item, uses: usize) -> AnyView {
    let is_edited = GameData::built_in()
        .item(&item.key)
        .is_some_and(|usual| usual != item);
    view! {
        <span class="tile" class:edited=is_edited>
            {glyph(item)}
            <span class="tag">{item.name(words().code()).to_owned()}</span>
            {(uses > 1).then(|| view! { <b class="uses">{format!("×{uses}")}</b> })}
            <span class="cost" aria-hidden="true">{t!("tp_cost", tp = item.cost)}</span>
        </span>
    }
    .into_any()
}

fn tiles(keys: &[String], data: &GameData) -> Vec<AnyView> {
    let runs = keys.chunk_by(|a, b| a == b);
    runs.filter_map(|run| Some(tile(data.item(&run[0])?, run.len())))
        .collect()
}

/// Some items, with repeated uses as one tile.
pub(crate) fn combo_tiles(keys: &[String], data: &GameData) -> AnyView {
    row("tiles", tiles(keys, data))
}

/// A combo's tiles, as a button that opens it in Odds, in a step that undo takes back.
pub(crate) fn combo_link(keys: &[String], data: &GameData, view: View) -> AnyView {
    let name = words().play(keys, data);
    let content = match keys {
        [] => vec![name.clone().into_any()],
        _ => tiles(keys, data),
    };
    let keys = keys.to_vec();
    let open = move |_| {
        history::record();
        edit(|all| all.take_combo(&keys, view));
        address::go_to(Page::Odds);
    };
    view! {
        <button class="tiles play" aria-label=name title=t!("open_in_odds") on:click=open>
            {content}
        </button>
    }
    .into_any()
}
