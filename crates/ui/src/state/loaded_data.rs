//! The game's files that the player has loaded, which the browser keeps.

use leekodds_documents::{Document, LoadedData};
use leekodds_game::GameData;

use super::app::{edit, read};
use crate::platform::{Store, notices};

const KEY: &str = "data";

/// Nothing, if what is kept cannot be read.
pub(crate) fn get() -> LoadedData {
    let json = Store::Browser
        .get(KEY)
        .and_then(|it| serde_json::from_str(&it).ok());
    json.and_then(|json| LoadedData::read(&json).ok())
        .unwrap_or_default()
}

/// `None` if storage is blocked or full.
pub(crate) fn change(change: impl FnOnce(&mut GameData)) -> Option<()> {
    let mut loaded = get();
    change(&mut loaded.0);
    Store::Browser.set(KEY, &loaded.to_json().to_string())
}

/// The workspace keeps what it has taken from them.
pub(crate) fn forget() {
    Store::Browser.remove(KEY);
}

/// Brings it into the workspace, wherever that has no change of its own.
pub(crate) fn apply() {
    edit(|all| all.data = get().under(&all.data));
}

/// Whether applying it would change anything.
pub(crate) fn has_more() -> bool {
    read(|all| get().under(&all.data) != all.data)
}

/// A link shows what its author saw, so the player's own data is only offered.
pub(super) fn offer() {
    if has_more() {
        notices::offer(t!("link_lacks_your_data"), t!("use_my_data"), apply);
    }
}
