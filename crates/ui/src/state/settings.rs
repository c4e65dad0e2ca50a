//! The language and the theme, which follow the browser until the user chooses.

use leekodds_words::Words;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::storage::Store;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) words: RwSignal<Words>,
    pub(crate) is_dark: RwSignal<bool>,
}

fn mark_page(attribute: &str, value: &str) {
    _ = document()
        .document_element()
        .map(|root| root.set_attribute(attribute, value));
}

impl Settings {
    pub(super) fn load() -> Self {
        let language = Store::Browser
            .get("language")
            .or_else(|| window().navigator().language());
        let settings = Self {
            words: RwSignal::new(Words::new(&language.unwrap_or_default())),
            is_dark: RwSignal::new(false),
        };
        mark_page("lang", settings.words.get_untracked().code());

        let system = window()
            .match_media("(prefers-color-scheme: dark)")
            .ok()
            .flatten();
        let follow = {
            let system = system.clone();
            move || {
                let chosen = Store::Browser.get("theme").map(|theme| theme == "dark");
                settings.show_theme(chosen.unwrap_or_else(|| {
                    system
                        .as_ref()
                        .is_some_and(web_sys::MediaQueryList::matches)
                }));
            }
        };
        follow();
        system.inspect(|system| {
            system.set_onchange(Some(
                Closure::<dyn Fn()>::new(follow)
                    .into_js_value()
                    .unchecked_ref(),
            ));
        });
        settings
    }

    fn show_theme(self, is_dark: bool) -> &'static str {
        let theme = if is_dark { "dark" } else { "light" };
        // Charts read their colours from the page, so it changes first.
        mark_page("data-theme", theme);
        self.is_dark.set(is_dark);
        theme
    }

    pub(crate) fn switch_theme(self) {
        Store::Browser.set("theme", self.show_theme(!self.is_dark.get_untracked()));
    }

    pub(crate) fn set_words(self, words: Words) {
        Store::Browser.set("language", words.code());
        mark_page("lang", words.code());
        self.words.set(words);
    }
}
