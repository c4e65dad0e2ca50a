//! The Review page: the kill that was missed in a fight, and the habits of many.

mod batch;
mod board;
mod board_table;
mod fight;
mod habits;
mod intake;
mod kits;
mod layer;
mod lives;
mod luck;
mod moments;
mod opener;
mod stepper;
mod turn;
mod verdict;

use leptos::prelude::*;

use self::fight::Fight;
use crate::widgets::{Headline, dynamic, row};

pub(super) fn page() -> AnyView {
    let fight = Fight::follow();
    let verdict = Signal::derive(move || verdict::verdict(fight));
    let is_readable = Memo::new(move |_| fight.replay().is_some());
    let if_readable = move |content: fn(Fight) -> Vec<AnyView>| {
        dynamic(move || {
            if is_readable.get() {
                untrack(|| content(fight))
            } else {
                Vec::new()
            }
        })
    };
    let details = |fight| {
        vec![
            row("fight-board", vec![board::card(fight), turn::card(fight)]),
            row("details", vec![luck::card(fight), luck::doubts(fight)]),
        ]
    };
    view! {
        {habits::card(fight)}
        <div class="columns review">
            <Headline control=fight.live.control verdict>
                <p class="facts">{move || verdict::facts(fight)}</p>
            </Headline>
            <div class="fight-story">
                {intake::card(fight)}
                {if_readable(|fight| vec![lives::card(fight), moments::card(fight)])}
            </div>
            {if_readable(details)}
        </div>
    }
    .into_any()
}

/// Who fought, for a chart that leaves the page.
pub(super) fn subject() -> String {
    fight::title_of_the_one_shown().unwrap_or_default()
}
