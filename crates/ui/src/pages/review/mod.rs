//! The Review page: the kill that was missed in a fight, and the habits of many.

mod batch;
mod board;
mod board_table;
mod fight;
mod habits;
mod intake;
mod kits;
mod lives;
mod luck;
mod moments;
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
    let content = move || {
        let board = row("fight-board", vec![board::card(fight), turn::card(fight)]);
        let past = row("fight-past", vec![lives::card(fight), moments::card(fight)]);
        let details = row("details", vec![luck::card(fight), luck::doubts(fight)]);
        [past, board, details]
    };
    view! {
        {habits::card(fight)}
        <div class="review">
            <Headline control=fight.live.control verdict>
                <p class="facts">{move || verdict::facts(fight)}</p>
            </Headline>
            {dynamic(move || is_readable.get().then(|| untrack(content)).into_iter().flatten())}
            {intake::card(fight)}
        </div>
    }
    .into_any()
}

/// Who fought, for a chart that leaves the page.
pub(super) fn subject() -> String {
    fight::title_of_the_one_shown().unwrap_or_default()
}
