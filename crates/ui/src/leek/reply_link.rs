//! From an id or a page's address to the game's public reply. The page itself never calls the game.

use leptos::prelude::*;

use crate::widgets::{dynamic, paragraph, row, text_field};

/// A field, and under it the link that `address_of` makes from what is typed, or else `hint`.
pub(crate) fn reply_link(
    label: String,
    hint: String,
    address_of: fn(&str) -> Option<String>,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let link = move || match address_of(&typed.get()) {
        Some(address) => {
            let link = view! { <a href=address target="_blank" rel="noopener noreferrer">{t!("open_reply")}</a> };
            Some(link.into_any())
        }
        None if typed.read().is_empty() => None,
        None => Some(paragraph("hint", hint.clone())),
    };
    let field = text_field(label, 200, move || typed.get(), move |it| typed.set(it));
    vec![field, row("reply-link", vec![dynamic(link)])].into_any()
}
