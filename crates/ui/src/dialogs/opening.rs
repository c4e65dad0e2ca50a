//! Opening what the page has saved, from the library or from a file.

use std::sync::Arc;

use leekodds_documents::{Page, Saved, Workspace};
use leekodds_game::Side;
use leptos::prelude::*;

use super::preview;
use crate::leek::item_names;
use crate::platform::{input, notices, words};
use crate::state::{Dialog, address, app, history, loaded_data, try_edit};
use crate::widgets::{button, paragraph, row};

/// Puts it in the place of its page's document, in a step that undo takes back.
pub(super) fn open(saved: Saved) {
    history::record();
    Dialog::close();
    input::discard_drafts();
    show(saved.page());
    match saved {
        Saved::Workspace(workspace) => {
            app().workspace.set(*workspace);
            loaded_data::apply();
        }
        Saved::Luck(sheet) => app().luck.set(sheet),
        Saved::Deck(request) => app().paragon.set(request),
    }
}

/// Shows a fight on the Review page, in a step that undo takes back.
pub(super) fn review(report: Arc<str>) {
    history::record();
    Dialog::close();
    app().review.write().show(report);
    show(Page::Review);
}

/// Goes to a page, unless the one shown has the same document.
fn show(page: Page) {
    if !(page.is_about_leeks() && app().page.get_untracked().is_about_leeks()) {
        address::go_to(page);
    }
}

/// Seats a leek, in a step that undo takes back. `change` gives what there is to say of it.
pub(super) fn seat(change: impl FnOnce(&mut Workspace) -> Vec<String>) {
    history::record();
    Dialog::close();
    input::discard_drafts();
    show(Page::Odds);
    let mut remarks = Vec::new();
    match try_edit(|all| remarks = change(all)) {
        Err(fault) => notices::warn(words().fault(&fault)),
        Ok(()) if remarks.is_empty() => notices::dismiss(),
        Ok(()) => notices::inform(remarks.join(" ")),
    }
}

/// The buttons that seat a saved leek.
pub(super) fn sides(saved: Box<Workspace>, preferred: Option<Side>) -> Vec<AnyView> {
    preview::sides(preferred, move |side| {
        seat(|all| match all.take_leek(&saved, side) {
            keys if keys.is_empty() => Vec::new(),
            keys => vec![t!(
                "saved_with_other_values",
                items = item_names(&keys, &all.data)
            )],
        });
    })
}

/// What a file of the page's own offers.
pub(super) fn offer(saved: Saved, preferred: Option<Side>) -> AnyView {
    if let Saved::Workspace(leek) = &saved
        && leek.is_one_leek()
    {
        let mut content = preview::summary(&leek.caster.leek, &leek.data);
        content.push(row("buttons", sides(leek.clone(), preferred)));
        return row("preview", content);
    }
    let button = button("primary", t!("open"), move || open(saved.clone()));
    row("entry", vec![paragraph("", t!("is_saved_file")), button])
}
