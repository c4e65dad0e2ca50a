//! The links to the pages, and the tools that every page has.

use leekodds_documents::Page;
use leekodds_words::Words;
use leptos::ev;
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::{Element, KeyboardEvent};

use crate::platform::{focus_soon, label, language, notices, theme, words};
use crate::state::{Dialog, address, app, copy, history};
use crate::widgets::{button, icon_button, icon_button_while};

#[component]
pub(super) fn Header() -> impl IntoView {
    let mut languages = Words::all().cycle().skip_while(|other| *other != words());
    let next_language = languages.nth(1).unwrap_or(Words::ENGLISH);
    let switch_language = move |_| {
        notices::dismiss();
        language::choose(next_language);
        focus_soon("#language".into());
    };
    let copy_link = || copy(address::current(), t!("link_copied"));
    view! {
        <header class="top">
            <p class="brand">
                <span class="logo" aria-hidden="true"></span>
                <b>"leekodds"</b>" "<span>{t!("tagline")}</span>
            </p>
            <nav aria-label=t!("pages")>{links(true)}<More /></nav>
            <div class="tools">
                {icon_button_while("undo", t!("undo"), history::can_undo, history::undo)}
                {icon_button_while("redo", t!("redo"), history::can_redo, history::redo)}
                {icon_button("bookmark", t!("library"), || Dialog::Library.open())}
                <button id="language" class="quiet" lang=next_language.code()
                    title=next_language.say("language_name", &[]) on:click=switch_language>
                    {next_language.code().to_ascii_uppercase()}
                </button>
                {icon_button("theme", t!("switch_theme"), theme::switch)}
                {button("primary compact i-link", t!("copy_link"), copy_link)}
            </div>
        </header>
    }
}

/// To the pages that are about Leek Wars, or to the others.
fn links(about_leek_wars: bool) -> Vec<AnyView> {
    let link = |&page: &Page| {
        let current = move || (app().page.get() == page).then_some("page");
        view! { <a href=format!("#{}", page.key()) aria-current=current>{label("page", page)}</a> }
            .into_any()
    };
    let pages = Page::VARIANTS.iter();
    pages
        .filter(|it| it.is_about_leek_wars() == about_leek_wars)
        .map(link)
        .collect()
}

/// The pages that are not about Leek Wars.
#[component]
fn More() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let any_click = window_event_listener(ev::click, move |event| {
        let is_on_button = event_target::<Element>(&event).id() == "more";
        is_open.set(is_on_button && !is_open.get_untracked());
    });
    on_cleanup(move || any_click.remove());
    let title = || match app().page.get() {
        page if page.is_about_leek_wars() => t!("more_pages"),
        page => label("page", page),
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            is_open.set(false);
            focus_soon("#more".into());
        }
    };
    view! {
        <div class="menu" on:keydown=escape>
            <button id="more" class="i-chevron" aria-expanded=move || is_open.get().to_string()>
                {title}
            </button>
            <div hidden=move || !is_open.get()>{links(false)}</div>
        </div>
    }
}
