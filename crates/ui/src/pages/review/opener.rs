//! Taking a turn to the other pages.

use leekodds_documents::{Page, Workspace};
use leekodds_game::{Horizon, Step};
use leekodds_replay::Who;
use leptos::prelude::*;

use super::fight::{Fight, Shown};
use crate::platform::{input, notices};
use crate::state::{address, app, history};
use crate::widgets::button;

/// The button that opens the turn in another page, in a step that undo takes back.
pub(super) fn opener(
    fight: Fight,
    shown: &Shown<'_>,
    page: Page,
    victim: Who,
    play: (Vec<Step>, Horizon),
) -> AnyView {
    let index = shown.index;
    let notice = t!(
        "turn_opened",
        name = shown.narrator.name(shown.turn.actor),
        turn = shown.turn.start.round
    );
    let (class, label) = match page {
        Page::Odds => ("link", t!("open_in_odds")),
        _ => ("", t!("open_in_plan")),
    };
    button(class, label, move || {
        let Some(replay) = untrack(|| fight.replay()) else {
            return;
        };
        fight.select(index);
        history::record();
        input::discard_drafts();
        let grounds = fight.grounds.get_untracked();
        app().workspace.set(Workspace::of_turn(
            &replay,
            &grounds,
            index,
            victim,
            play.clone(),
        ));
        address::go_to(page);
        notices::confirm(notice.clone());
    })
}
