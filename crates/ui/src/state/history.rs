//! Undo and redo, over every document at once.

use leptos::prelude::*;

use super::{Workspace, app};
use crate::pages::{DeckRequest, LuckSheet, Page};

const DEPTH: usize = 200;

type Documents = (Workspace, LuckSheet, DeckRequest);

#[derive(Default)]
struct Timeline {
    /// Each state, with the page on which it was made.
    states: Vec<(Documents, Page)>,
    position: usize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct History(RwSignal<Timeline>);

fn current() -> Documents {
    (
        app().workspace.get_untracked(),
        app().luck.get_untracked(),
        app().paragon.get_untracked(),
    )
}

impl History {
    /// Makes the current state a step of its own, if it is new.
    pub(crate) fn record(self) {
        let now = current();
        self.0.update(|Timeline { states, position }| {
            if states.get(*position).is_none_or(|(known, _)| *known != now) {
                states.truncate(*position + 1);
                states.drain(..states.len().saturating_sub(DEPTH));
                states.push((now, app().page.get_untracked()));
                *position = states.len() - 1;
            }
        });
    }

    pub(crate) fn can_undo(self) -> bool {
        self.0.with(|timeline| timeline.position > 0)
    }

    pub(crate) fn can_redo(self) -> bool {
        self.0
            .with(|timeline| timeline.position + 1 < timeline.states.len())
    }

    pub(crate) fn undo(self) {
        self.step(-1);
    }

    pub(crate) fn redo(self) {
        self.step(1);
    }

    /// Also shows the page on which the change was made.
    fn step(self, by: isize) {
        self.record();
        let arrival = self.0.try_update(|Timeline { states, position }| {
            let next = position
                .checked_add_signed(by)
                .filter(|&next| next < states.len())?;
            let page = states[next.max(std::mem::replace(position, next))].1;
            Some((states[next].0.clone(), page))
        });
        if let Some(((workspace, luck, paragon), page)) = arrival.flatten() {
            let app = app();
            app.dialog.set(None);
            app.workspace.set(workspace);
            app.luck.set(luck);
            app.paragon.set(paragon);
            app.page.set(page);
        }
    }
}
