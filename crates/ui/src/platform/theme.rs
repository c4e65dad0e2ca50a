//! Light or dark. `www/theme.js` marks the page before its first paint, and follows the system.

use leptos::prelude::*;

use super::root::{find, mark_page};
use super::storage::Store;

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Has whatever reads the style sheet's colours run again when they change.
pub(crate) fn track() {
    CHANGED.with(Track::track);
}

pub(crate) fn follow_system() {
    _ = window_event_listener_untyped("leekodds-theme", |_| CHANGED.with(Notify::notify));
}

pub(crate) fn switch() {
    let is_dark = find(":root[data-theme=dark]").is_some();
    let theme = if is_dark { "light" } else { "dark" };
    Store::Browser.set("theme", theme);
    mark_page("data-theme", theme);
    CHANGED.with(Notify::notify);
}
