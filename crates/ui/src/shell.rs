//! What surrounds every page: navigation, sharing, settings and notices.

use std::time::Duration;

use leekodds_game::{GameData, Side};
use leekodds_words::Words;
use leptos::ev;
use leptos::prelude::*;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use crate::dialogs::{self, Dialog};
use crate::pages::{self, Page};
use crate::state::{App, Notice, app, words};
use crate::widgets::{button, focus_soon, icon_button};
use crate::{files, rest};

pub(crate) fn shell() -> impl IntoView {
    let app = App::start();
    set_timeout(rest::ask, Duration::from_millis(400));
    listen_for_shortcuts_and_drops();
    keep_focus_near();
    move || {
        app.settings.words.track();
        untrack(|| {
            view! {
                {header()}
                {notices()}
                <main id="main">{page()}</main>
                {footer()}
                {dialogs::host()}
                <div class="visually-hidden" role="status" aria-live="polite" id="announcer">
                    {move || app.announcement.get()}
                </div>
            }
        })
    }
}

fn page() -> impl IntoView {
    let page = Memo::new(|_| app().page.get());
    move || {
        let page = page.get();
        document().set_title(&format!("{} · leekodds", page.title()));
        view! {
            <h1 class="visually-hidden">{page.title()}</h1>
            {match page {
                Page::Odds => untrack(pages::odds::page),
                other => rest::show(move |rest| vec![(rest.page)(other)]),
            }}
        }
    }
}

fn header() -> AnyView {
    let App {
        settings, history, ..
    } = app();
    let link = |&page: &Page| {
        let current = move || (app().page.get() == page).then_some("page");
        view! { <a href=format!("#{}", page.key()) aria-current=current>{page.title()}</a> }
    };
    let next_language = Words::all()
        .cycle()
        .skip_while(|other| *other != words())
        .nth(1)
        .unwrap_or(Words::ENGLISH);
    let switch_language = move |_| {
        app().notice.set(None);
        settings.set_words(next_language);
        focus_soon("#language".into());
    };
    let copy_link = || files::copy(app().address(), t!("link_copied"));
    view! {
        <header class="top">
            <span class="brand"><span class="logo" aria-hidden="true"></span>"leekodds"</span>
            <nav aria-label=t!("pages")>{Page::VARIANTS.iter().map(link).collect_view()}</nav>
            <div class="tools">
                {icon_button("undo", t!("undo"), move || history.can_undo(), move || history.undo())}
                {icon_button("redo", t!("redo"), move || history.can_redo(), move || history.redo())}
                {icon_button("bookmark", t!("library"), || true, || Dialog::Library.open())}
                <button id="language" class="quiet" lang=next_language.code()
                    title=next_language.say("language_name", &[]) on:click=switch_language>
                    {next_language.code().to_ascii_uppercase()}
                </button>
                {icon_button("theme", t!("switch_theme"), || true, move || settings.switch_theme())}
                {button("primary compact i-link", t!("copy_link"), copy_link)}
            </div>
        </header>
    }
    .into_any()
}

fn notices() -> AnyView {
    let notice = |Notice { text, is_error }: Notice| {
        view! {
            <div class="notice" class:error=is_error role=if is_error { "alert" } else { "status" }>
                <p>{text}</p>
                {icon_button("close", t!("dismiss"), || true, || app().notice.set(None))}
            </div>
        }
    };
    let update =
        || _ = web_sys::Event::new("leekodds-update").map(|event| window().dispatch_event(&event));
    view! {
        <section class="notices" aria-label=t!("notices")>
            <div class="notice update">
                <p>{t!("update_ready")}</p>{button("", t!("reload"), update)}
            </div>
            {move || app().notice.get().map(notice)}
        </section>
    }
    .into_any()
}

fn footer() -> AnyView {
    let changes = Memo::new(|_| {
        app().workspace.with(|all| {
            all.scenario.data.changed_items().len() + all.scenario.data.changed_components().len()
        })
    });
    view! {
        <footer>
            <p>{t!("unofficial")}</p>
            <button class="link" on:click=|_| Dialog::GameData.open()>
                {move || t!("data_of", date = GameData::source().date.as_str(), changes = changes.get())}
            </button>
        </footer>
    }
    .into_any()
}

fn listen_for_shortcuts_and_drops() {
    _ = window_event_listener(ev::keydown, |event| {
        // A text field has an undo of its own.
        let is_typing = document().active_element().is_some_and(|field| {
            field.matches("textarea, input[type=text], input[type=search]") == Ok(true)
        });
        if (event.ctrl_key() || event.meta_key()) && !is_typing {
            match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
                ("z", false) => app().history.undo(),
                ("z", true) | ("y", _) => app().history.redo(),
                _ => return,
            }
            event.prevent_default();
        }
    });
    // Left alone, a browser leaves the page to show a file that is dropped on it.
    _ = window_event_listener(ev::dragover, |event| event.prevent_default());
    _ = window_event_listener(ev::drop, |event| {
        let Some(dropped) = event
            .data_transfer()
            .and_then(|data| data.files())
            .filter(|files| files.length() > 0)
        else {
            return;
        };
        event.prevent_default();
        if app().dialog.with_untracked(Option::is_none)
            && app().page.get_untracked().is_about_leeks()
        {
            Dialog::Import(Side::Caster).open();
        }
        files::hand_to_picker(dropped);
    });
}

/// When a button removes itself, the focus goes to what held it, and not back to the page's top.
fn keep_focus_near() {
    _ = window_event_listener(ev::click, |event| {
        let path = event.composed_path();
        let rescue = move || {
            let is_lost = document().active_element() == document().body().map(Into::into);
            let mut holders = path
                .iter()
                .filter_map(|node| node.dyn_into::<HtmlElement>().ok());
            let is_gone = holders
                .next()
                .is_some_and(|pressed| !pressed.is_connected());
            if let Some(holder) = holders
                .find(|holder| holder.is_connected())
                .filter(|_| is_lost && is_gone)
            {
                let options = FocusOptions::new();
                options.set_prevent_scroll(true);
                holder.set_tab_index(holder.tab_index());
                _ = holder.focus_with_options(&options);
            }
        };
        set_timeout(rescue, Duration::from_millis(100));
    });
}
