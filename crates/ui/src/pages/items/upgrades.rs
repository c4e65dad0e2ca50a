//! What the items that the leek lacks would add: those that it can equip, and those that come next.

use leekodds_documents::{Shelf, Workspace, still_locked};
use leekodds_game::Item;
use leekodds_search::internal::{Swap, Swaps};
use leekodds_worker::tasks::SwapTask;
use leptos::prelude::*;

use crate::jobs::{Live, Outcome};
use crate::leek::{explain, tile};
use crate::platform::{notices, words};
use crate::state::{edit, history, read};
use crate::widgets::{Card, Fading, JobStatus, button, dynamic, icon_button, paragraph, row};

/// The rows of each card, until all are asked for.
const FIRST_FEW: usize = 5;

pub(super) fn cards() -> AnyView {
    let live = Live::new(|| SwapTask(read(Workspace::scenario)));
    let shows_all = RwSignal::new(false);
    let status = view! { <JobStatus control=live.control can_cancel=true /> }.into_any();
    let has_locked = Memo::new(move |_| live.map(|it| !still_locked(&it.task.0).is_empty()));
    let unlocks = move || {
        let content = dynamic(move || live.map(next_unlocks));
        view! {
            <Card class="unlocks" title=t!("unlocks_next")><Fading control=live.control>{content}</Fading></Card>
        }
        .into_any()
    };
    view! {
        <div class="column">
            <Card class="swaps" title=t!("worth_swapping") tools=vec![status]>
                <Fading control=live.control>{dynamic(move || live.map(|it| swaps(it, shows_all)))}</Fading>
            </Card>
            {dynamic(move || has_locked.get().then(unlocks))}
        </div>
    }
    .into_any()
}

fn swaps(shown: &Outcome<SwapTask>, shows_all: RwSignal<bool>) -> Vec<AnyView> {
    let scenario = &shown.task.0;
    let found = match &shown.output {
        Ok(found) => found,
        Err(error) => return vec![paragraph("hint", explain(error, &scenario.data))],
    };
    let is_unlocked = |item: &&Item| Shelf::Unlocked.holds(item, &scenario.caster);
    let offer = |swap: &Swap| {
        let item = scenario.data.item(&swap.item).filter(is_unlocked)?;
        let replaced = (swap.replaces.as_ref()).map(|key| words().item(key, &scenario.data));
        let note = replaced.map_or(String::new(), |item| t!("in_place_of", item = item));
        let label = t!("swap_in", item = item.name(words().code()));
        let chosen = swap.clone();
        let take = icon_button("plus", label, move || take(&chosen));
        Some(row(
            "upgrade",
            vec![
                tile(item, 1),
                paragraph("hint", note),
                gain(swap, found),
                take,
            ],
        ))
    };
    let mut rows = Vec::from_iter(found.swaps.iter().filter_map(offer));
    if rows.is_empty() && found.is_complete {
        rows.push(paragraph("", t!("no_swap_helps")));
    } else if rows.len() > FIRST_FEW && !shows_all.get() {
        let label = t!("show_more_items", count = rows.len() - FIRST_FEW);
        rows.truncate(FIRST_FEW);
        rows.push(button("link", label, move || shows_all.set(true)));
    }
    let damage = words().number(found.own, 0);
    rows.push(paragraph(
        "hint",
        t!("swaps_help", turns = Swaps::TURNS, damage = damage),
    ));
    rows
}

fn next_unlocks(shown: &Outcome<SwapTask>) -> Vec<AnyView> {
    let line = |item: &Item| {
        let level = paragraph("hint", t!("level_short", level = item.level));
        let mut content = vec![tile(item, 1), level];
        if let Ok(found) = &shown.output {
            match found.swaps.iter().find(|it| it.item == item.key) {
                Some(swap) => content.push(gain(swap, found)),
                None if found.is_complete => content.push(paragraph("hint gain", t!("no_gain"))),
                None => {}
            }
        }
        row("upgrade", content)
    };
    let locked = still_locked(&shown.task.0);
    locked.into_iter().take(FIRST_FEW).map(line).collect()
}

fn gain(swap: &Swap, found: &Swaps) -> AnyView {
    let mut text = format!("≈+{}", words().number(swap.gain, 0));
    if found.own >= 1.0 {
        let percent = words().number(100.0 * swap.gain / found.own, 0);
        text = format!("{text} ({})", t!("percent", number = percent));
    }
    view! { <b class="gain">{text}</b> }.into_any()
}

fn take(swap: &Swap) {
    history::record();
    edit(|all| {
        if let Some(replaced) = &swap.replaces {
            all.caster.carry(replaced, false);
        }
        all.caster.carry(&swap.item, true);
        let taken = t!("item_taken", item = words().item(&swap.item, &all.data));
        match all.caster.chips_beyond_ram(&all.data) {
            Some(caution) => notices::warn(format!("{taken} {}", words().explain(&caution))),
            None => notices::inform(taken),
        }
    });
}
