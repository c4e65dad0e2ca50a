//! Browser storage, which may be blocked or full at any moment.

use leptos::prelude::window;

/// The 1 is the version of the keys and of what they hold.
const PREFIX: &str = "leekodds/1/";

#[derive(Clone, Copy)]
pub(crate) enum Store {
    Browser,
    Tab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Browser => window().local_storage(),
            Self::Tab => window().session_storage(),
        }
        .ok()?
    }

    pub(crate) fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    /// `None` if storage is blocked or full.
    pub(crate) fn set(self, key: &str, value: &str) -> Option<()> {
        self.open()?.set_item(&[PREFIX, key].concat(), value).ok()
    }

    pub(crate) fn remove(self, key: &str) {
        if let Some(storage) = self.open() {
            _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    pub(crate) fn take(self, key: &str) -> Option<String> {
        self.get(key).inspect(|_| self.remove(key))
    }

    pub(crate) fn keys(self) -> Vec<String> {
        let Some(storage) = self.open() else {
            return Vec::new();
        };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}
