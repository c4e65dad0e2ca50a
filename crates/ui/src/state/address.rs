//! The address holds the whole state of the page shown. The tab's session storage holds that of
//! the others, so that a reload loses nothing.

use js_sys::Date;
use leekodds_input::{Cause, Fault};
use leekodds_link::{Link, LinkError};
use leptos::ev;
use leptos::prelude::*;
use serde_json::Value;
use strum::VariantArray;

use super::storage::Store;
use super::{App, Document, when_settled, words};
use crate::pages::Page;

/// One page for each document.
const DOCUMENTS: [Page; 3] = [Page::Odds, Page::Luck, Page::Paragon];

/// The key of an address, and of the one that was about to replace it as the page closed.
const UNSAVED: &str = "unsaved";

fn draft(page: Page) -> String {
    format!("draft/{}", page.key())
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

fn here() -> String {
    window().location().href().unwrap_or_default()
}

/// The time from one opened link to the next. Within it, Back changes the page and keeps the
/// documents, since the Leek Wars pages share theirs.
#[derive(Clone, Copy)]
struct Visit {
    /// Kept with each entry that it makes in the browser's history.
    id: StoredValue<f64>,
    /// The last address that was written or opened.
    address: StoredValue<String>,
}

impl Visit {
    fn set_address(self, address: String) {
        _ = window().history().map(|history| {
            history.replace_state_with_url(&self.id.get_value().into(), "", Some(&address))
        });
        self.address.set_value(here());
    }

    fn made_this_entry(self) -> bool {
        window().history().and_then(|history| history.state()) == Ok(self.id.get_value().into())
    }
}

impl App {
    fn state(self, page: Page) -> Value {
        match page {
            Page::Odds | Page::Best | Page::Build => {
                self.workspace.with_untracked(Document::to_json)
            }
            Page::Luck => self.luck.with_untracked(Document::to_json),
            Page::Paragon => self.paragon.with_untracked(Document::to_json),
        }
    }

    fn load(self, page: Page, state: &Value) -> Result<(), Fault> {
        match page {
            Page::Odds | Page::Best | Page::Build => self.workspace.set(Document::read(state)?),
            Page::Luck => self.luck.set(Document::read(state)?),
            Page::Paragon => self.paragon.set(Document::read(state)?),
        }
        Ok(())
    }

    fn fragment(self, page: Page) -> String {
        Link {
            page: page.key().to_owned(),
            state: self.state(page),
        }
        .fragment()
    }

    /// The address that shows what is shown now.
    pub(crate) fn address(self) -> String {
        format!(
            "{}#{}",
            here().split('#').next().unwrap_or_default(),
            self.fragment(self.page.get_untracked())
        )
    }

    /// Shows another page, which the browser's Back button leaves again.
    pub(crate) fn go_to(self, page: Page) {
        _ = window().location().set_hash(page.key());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Leaves everything as it is if the fragment cannot be opened.
    fn open(self, fragment: &str) -> Result<Page, String> {
        let page = |key: &str| {
            Page::VARIANTS
                .iter()
                .copied()
                .find(|page| page.key() == key)
        };
        if let Some(bare) = if fragment.is_empty() {
            Some(Page::Odds)
        } else {
            page(fragment)
        } {
            return Ok(bare);
        }
        let link = Link::parse(fragment).map_err(|error| words().explain(&error))?;
        let page = page(&link.page).ok_or_else(|| words().explain(&LinkError::UnknownWord))?;
        self.load(page, &link.state)
            .map_err(|fault| refusal(&fault))?;
        Ok(page)
    }

    fn open_address(self, address: &str) {
        match self.open(address.split_once('#').map_or("", |(_, fragment)| fragment)) {
            Ok(page) => {
                self.notice
                    .update(|notice| _ = notice.take_if(|notice| notice.is_error));
                self.page.set(page);
            }
            Err(reason) => self.warn(reason),
        }
    }

    fn save_drafts(self) {
        DOCUMENTS
            .into_iter()
            .for_each(|page| _ = Store::Tab.set(&draft(page), &self.fragment(page)));
    }

    pub(super) fn follow_address(self) {
        let drafts = DOCUMENTS
            .into_iter()
            .filter_map(|page| Store::Tab.get(&draft(page)));
        drafts.for_each(|fragment| _ = self.open(&fragment));
        // A reload may have come before the last change reached the address.
        let address = match Store::Tab
            .take(UNSAVED)
            .as_deref()
            .and_then(|both| both.split_once(' '))
        {
            Some((older, newer)) if older == here() => newer.to_owned(),
            _ => here(),
        };
        self.open_address(&address);
        self.history.record();

        let visit = Visit {
            id: StoredValue::new(Date::now()),
            address: StoredValue::default(),
        };
        visit.set_address(address);
        _ = window_event_listener(ev::hashchange, move |event| {
            self.arrive(event.new_url(), visit);
        });
        self.keep_address_current(visit);
    }

    fn arrive(self, address: String, visit: Visit) {
        self.history.record();
        self.dialog.set(None);
        let (site, fragment) = address.split_once('#').unwrap_or((&address, ""));
        match fragment.split_once('-') {
            Some((page, _)) if visit.made_this_entry() => {
                self.open_address(&format!("{site}#{page}"));
            }
            Some(_) => {
                visit.id.set_value(Date::now());
                self.open_address(&address);
            }
            None => self.open_address(&address),
        }
        visit.address.set_value(address);
    }

    /// The address that the page was opened with stays until something changes, even if it is damaged.
    fn keep_address_current(self, visit: Visit) {
        let is_unsaved = StoredValue::new(None);
        let changed = move || {
            self.page.track();
            self.workspace.track();
            self.luck.track();
            self.paragon.track();
            is_unsaved.update_value(|state| *state = Some(state.is_some()));
        };
        // Browsers drop writes to the address that come as fast as a drag's.
        when_settled(changed, move |()| {
            // Another address may be there already, with its event still on the way.
            if is_unsaved.get_value() == Some(true) && visit.address.get_value() == here() {
                is_unsaved.set_value(Some(false));
                self.history.record();
                visit.set_address(self.address());
                self.save_drafts();
            }
        });
        _ = window_event_listener_untyped("pagehide", move |_| {
            if is_unsaved.get_value() == Some(true) {
                self.save_drafts();
                Store::Tab.set(UNSAVED, &format!("{} {}", here(), self.address()));
            }
        });
    }
}
