//! The language, which follows the browser until the user chooses.

use leekodds_words::Words;
use leptos::prelude::*;

use super::root::mark_page;
use super::storage::Store;

const KEY: &str = "language";

thread_local! {
    static WORDS: ArcRwSignal<Words> = {
        let tag = Store::Browser.get(KEY).or_else(|| window().navigator().language());
        let words = Words::new(&tag.unwrap_or_default());
        mark_page("lang", words.code());
        ArcRwSignal::new(words)
    };
}

/// The current language. Reading it subscribes to nothing, since a change rebuilds the page.
pub(crate) fn words() -> Words {
    WORDS.with(GetUntracked::get_untracked)
}

pub(crate) fn track() {
    WORDS.with(Track::track);
}

pub(crate) fn choose(words: Words) {
    Store::Browser.set(KEY, words.code());
    mark_page("lang", words.code());
    WORDS.with(|current| current.set(words));
}

/// The name of an enum's variant, which is the message `family_variant`.
pub(crate) fn label(family: &str, variant: impl Into<&'static str>) -> String {
    words().say(&format!("{family}_{}", variant.into()), &[])
}

/// Variants with their names, as a control takes them.
pub(crate) fn labelled<T: Copy + Into<&'static str>>(
    family: &str,
    variants: &[T],
) -> Vec<(T, String)> {
    variants.iter().map(|&it| (it, label(family, it))).collect()
}
