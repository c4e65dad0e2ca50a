//! Undo and redo, over every document at once.

use leekodds_documents::{DeckRequest, LuckSheet, Page, ReviewSheet, Workspace};
use leptos::prelude::*;

use super::app::app;
use super::dialog::Dialog;
use crate::platform::input;

const DEPTH: usize = 200;

#[derive(Clone, PartialEq)]
struct Documents {
    workspace: Workspace,
    review: ReviewSheet,
    luck: LuckSheet,
    paragon: DeckRequest,
}

#[derive(Default)]
struct Timeline {
    /// Each state, with the page on which it was made.
    states: Vec<(Documents, Page)>,
    position: usize,
}

thread_local! {
    static TIMELINE: ArcRwSignal<Timeline> = ArcRwSignal::default();
}

/// Makes the current state a step of its own, if it is new.
pub(crate) fn record() {
    let now = Documents {
        workspace: app().workspace.get_untracked(),
        review: app().review.get_untracked(),
        luck: app().luck.get_untracked(),
        paragon: app().paragon.get_untracked(),
    };
    TIMELINE.with(|timeline| {
        let Timeline { states, position } = &mut *timeline.write();
        if states.get(*position).is_none_or(|(known, _)| *known != now) {
            states.truncate(*position + 1);
            states.drain(..states.len().saturating_sub(DEPTH));
            states.push((now, app().page.get_untracked()));
            *position = states.len() - 1;
        }
    });
}

pub(crate) fn can_undo() -> bool {
    TIMELINE.with(|timeline| timeline.read().position > 0)
}

pub(crate) fn can_redo() -> bool {
    TIMELINE.with(|timeline| timeline.with(|it| it.position + 1 < it.states.len()))
}

pub(crate) fn undo() {
    step(-1);
}

pub(crate) fn redo() {
    step(1);
}

/// Also shows the page on which the change was made.
fn step(by: isize) {
    record();
    let arrival = TIMELINE.with(|timeline| {
        let Timeline { states, position } = &mut *timeline.write();
        let next = position.checked_add_signed(by)?;
        let (documents, _) = states.get(next)?;
        let (_, page) = states[next.max(*position)];
        *position = next;
        Some((documents.clone(), page))
    });
    if let Some((documents, page)) = arrival {
        Dialog::close();
        input::discard_drafts();
        app().workspace.set(documents.workspace);
        app().review.set(documents.review);
        app().luck.set(documents.luck);
        app().paragon.set(documents.paragon);
        app().page.set(page);
    }
}
