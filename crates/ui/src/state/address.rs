//! The address holds the whole state of the page shown. The tab's session storage holds that of
//! the others, so that a reload loses nothing.
//!
//! A visit lasts from one opened link to the next. Within it, Back changes the page and keeps the
//! documents, since the Leek Wars pages share theirs. Back into an earlier visit shows what that
//! showed. So each entry of the browser's history keeps its visit and its state.

use js_sys::Date;
use leekodds_documents::{Document, Page};
use leekodds_input::{Cause, Fault};
use leekodds_link::{Link, LinkError};
use leptos::ev;
use leptos::prelude::*;
use serde_json::Value;

use super::app::app;
use super::dialog::Dialog;
use super::history;
use super::loaded_data;
use crate::platform::{Store, input, notices, when_settled, words};

/// One page for each document.
const DOCUMENTS: [Page; 4] = [Page::Odds, Page::Review, Page::Luck, Page::Paragon];

/// The key of an address, and of the one that was about to replace it as the page closed.
const UNSAVED: &str = "unsaved";

fn draft_key(page: Page) -> String {
    format!("draft/{}", page.key())
}

fn here() -> String {
    window().location().href().unwrap_or_default()
}

fn fragment_of(address: &str) -> &str {
    address.split_once('#').map_or("", |(_, fragment)| fragment)
}

/// The fragment that holds a page's document.
fn fragment(page: Page) -> String {
    let state = match page {
        Page::Review => app().review.read_untracked().to_json(),
        Page::Luck => app().luck.read_untracked().to_json(),
        Page::Paragon => app().paragon.read_untracked().to_json(),
        _ => app().workspace.read_untracked().to_json(),
    };
    let page = page.key().to_owned();
    Link { page, state }.fragment()
}

/// The address that shows what is shown now.
pub(crate) fn current() -> String {
    let here = here();
    let site = here.split('#').next().unwrap_or_default();
    format!("{site}#{}", fragment(app().page.get_untracked()))
}

/// Shows another page, which the browser's Back button leaves again.
pub(crate) fn go_to(page: Page) {
    if page != app().page.get_untracked() {
        _ = window().location().set_hash(page.key());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// The page that a fragment names, if it holds no state.
fn bare_page(fragment: &str) -> Option<Page> {
    Page::from_key(fragment).or(fragment.is_empty().then(Page::default))
}

/// Leaves everything as it is if the fragment cannot be opened.
fn load(fragment: &str) -> Result<Page, String> {
    if let Some(page) = bare_page(fragment) {
        return Ok(page);
    }
    let link = Link::parse(fragment).map_err(|error| words().explain(&error))?;
    let page =
        Page::from_key(&link.page).ok_or_else(|| words().explain(&LinkError::UnknownWord))?;
    set_document(page, &link.state).map_err(|fault| refusal(&fault))?;
    Ok(page)
}

fn set_document(page: Page, state: &Value) -> Result<(), Fault> {
    match page {
        Page::Review => app().review.set(Document::read(state)?),
        Page::Luck => app().luck.set(Document::read(state)?),
        Page::Paragon => app().paragon.set(Document::read(state)?),
        _ => app().workspace.set(Document::read(state)?),
    }
    Ok(())
}

/// A link's checksum has held by now, so a name that is unknown was put there on purpose.
fn refusal(fault: &Fault) -> String {
    let refusal = t!("link_refused", reason = words().fault(fault));
    match fault.cause {
        Cause::UnknownField { .. } | Cause::UnknownName { .. } => {
            format!("{refusal} {}", t!("link_from_later"))
        }
        _ => refusal,
    }
}

fn open(fragment: &str) {
    match load(fragment) {
        Ok(page) => {
            input::discard_drafts();
            app().page.set(page);
            notices::dismiss_if(|notice| notice.is_error);
            if page.is_about_leeks() && bare_page(fragment).is_none() {
                untrack(loaded_data::offer);
            }
        }
        Err(reason) => notices::warn(reason),
    }
}

fn save_drafts() {
    for page in DOCUMENTS {
        Store::Tab.set(&draft_key(page), &fragment(page));
    }
}

/// What the current entry of the browser's history keeps: its visit, and a fragment.
fn kept() -> Option<(String, String)> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    let (visit, fragment) = state.split_once(' ')?;
    Some((visit.to_owned(), fragment.to_owned()))
}

#[derive(Clone, Copy)]
struct Visit {
    id: StoredValue<String>,
    /// The last address that was written or opened.
    address: StoredValue<String>,
}

impl Visit {
    /// Gives the current entry this address, and has it keep what is shown.
    fn write(self, address: &str) {
        let state = format!(
            "{} {}",
            self.id.get_value(),
            fragment(app().page.get_untracked())
        );
        if let Ok(history) = window().history() {
            _ = history.replace_state_with_url(&state.into(), "", Some(address));
        }
        self.address.set_value(here());
    }

    fn arrive(self) {
        history::record();
        Dialog::close();
        let address = here();
        let named = fragment_of(&address);
        match kept() {
            Some((visit, kept)) if visit == self.id.get_value() => {
                open(kept.split('-').next().unwrap_or_default());
            }
            Some((visit, kept)) => {
                self.id.set_value(visit);
                open(&kept);
            }
            None => {
                if bare_page(named).is_none() {
                    self.id.set_value(Date::now().to_string());
                }
                open(named);
            }
        }
        self.write(&address);
    }

    /// The address that the page was opened with stays until something changes, even if it is damaged.
    fn keep_address_current(self) {
        let changes = StoredValue::new(0_u32);
        let written = StoredValue::new(1);
        let changed = move || {
            let app = app();
            app.page.track();
            app.workspace.track();
            app.review.track();
            app.luck.track();
            app.paragon.track();
            *changes.write_value() += 1;
        };
        let is_unsaved = move || changes.get_value() > written.get_value();
        // Browsers drop writes to the address that come as fast as a drag's.
        when_settled(changed, move |()| {
            // Another address may be there already, with its event still on the way.
            if is_unsaved() && self.address.get_value() == here() {
                written.set_value(changes.get_value());
                history::record();
                self.write(&current());
                save_drafts();
            }
        });
        // Undo may leave a page. While the address still names that one, a link to it does nothing.
        Effect::new(move || {
            let (page, address) = (app().page.get(), here());
            let names_another = bare_page(fragment_of(&address)).is_some_and(|it| it != page);
            if names_another && self.address.get_value() == address {
                self.write(&current());
            }
        });
        _ = window_event_listener_untyped("pagehide", move |_| {
            if is_unsaved() {
                save_drafts();
                Store::Tab.set(UNSAVED, &format!("{} {}", here(), current()));
            }
        });
    }
}

/// Opens what the address and the tab hold, and keeps both current from then on.
pub(crate) fn follow() {
    loaded_data::apply();
    for draft in DOCUMENTS
        .map(|page| Store::Tab.get(&draft_key(page)))
        .iter()
        .flatten()
    {
        _ = load(draft);
    }
    // A reload may have come before the last change reached the address.
    let unsaved = Store::Tab.take(UNSAVED).unwrap_or_default();
    let address = match unsaved.split_once(' ') {
        Some((older, newer)) if older == here() => newer.to_owned(),
        _ => here(),
    };
    open(fragment_of(&address));
    history::record();

    let id = kept().map_or_else(|| Date::now().to_string(), |(visit, _)| visit);
    let visit = Visit {
        id: StoredValue::new(id),
        address: StoredValue::default(),
    };
    visit.write(&address);
    _ = window_event_listener(ev::hashchange, move |_| visit.arrive());
    visit.keep_address_current();
}
