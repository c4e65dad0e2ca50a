//! The documents.

use std::cell::OnceCell;

use leekodds_documents::{DeckRequest, Document, LuckSheet, Page, ReviewSheet, Workspace};
use leekodds_input::Fault;
use leptos::prelude::*;

/// The page shown, and the document of every page.
#[derive(Clone, Copy, Default)]
pub(crate) struct App {
    pub(crate) page: RwSignal<Page>,
    pub(crate) workspace: RwSignal<Workspace>,
    pub(crate) review: RwSignal<ReviewSheet>,
    pub(crate) luck: RwSignal<LuckSheet>,
    pub(crate) paragon: RwSignal<DeckRequest>,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

impl App {
    /// Its signals live as long as the view that calls this.
    pub(crate) fn start() {
        APP.with(|app| _ = app.set(Self::default()));
    }
}

pub(crate) fn app() -> App {
    APP.with(|app| *app.get().expect("the shell starts the app first"))
}

/// Reads the document of the Leek Wars pages.
pub(crate) fn read<T>(part: impl FnOnce(&Workspace) -> T) -> T {
    app().workspace.with(part)
}

/// Part of that document, which only notifies when that part changes.
pub(crate) fn watch<T: PartialEq + Send + Sync + 'static>(
    part: impl Fn(&Workspace) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| read(&part))
}

/// Changes it.
pub(crate) fn edit(change: impl FnOnce(&mut Workspace)) {
    app().workspace.write().edit(change);
}

/// Changes it only if it would still open as a link.
pub(crate) fn try_edit(change: impl FnOnce(&mut Workspace)) -> Result<(), Fault> {
    let mut changed = app().workspace.get_untracked();
    changed.edit(change);
    Workspace::read(&changed.to_json())?;
    app().workspace.set(changed);
    Ok(())
}
