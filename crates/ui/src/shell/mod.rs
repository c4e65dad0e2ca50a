//! What surrounds every page: navigation, sharing, settings, notices and dialogs.

mod dialog_host;
mod gestures;
mod header;

use std::time::Duration;

use leptos::prelude::*;

use self::dialog_host::DialogHost;
use self::header::Header;
use crate::platform::notices::{self, Notice};
use crate::platform::{label, language, theme, words};
use crate::rest;
use crate::state::{App, Dialog, address, app, watch};
use crate::widgets::{NumbersView, button, dynamic, icon_button};

#[component]
pub(crate) fn Shell() -> impl IntoView {
    App::start();
    address::follow();
    theme::follow_system();
    gestures::listen();
    provide_context(NumbersView(rest::chart_numbers));
    set_timeout(rest::ask, Duration::from_millis(400));
    dynamic(|| {
        language::track();
        let everything = view! {
            <Header />
            <Notices />
            <main id="main"><CurrentPage /></main>
            <Footer />
            <DialogHost />
            <div class="visually-hidden" role="status" aria-live="polite" id="announcer">
                {notices::announcement}
            </div>
        };
        [everything.into_any()]
    })
}

#[component]
fn CurrentPage() -> impl IntoView {
    let page = Memo::new(|_| app().page.get());
    move || {
        let page = page.get();
        let title = label("page", page);
        document().set_title(&format!("{title} · leekodds"));
        view! {
            <h1 class="visually-hidden">{title}</h1>
            {untrack(|| rest::page(page))}
        }
    }
}

#[component]
fn Notices() -> impl IntoView {
    let notice = |notice: Notice| {
        let action = notice.action.map(|(label, act)| {
            button("", label, move || {
                notices::dismiss();
                act();
            })
        });
        let role = if notice.is_error { "alert" } else { "status" };
        view! {
            <div class="notice" class:error=notice.is_error role=role>
                <p>{notice.text}</p>
                {action}
                {icon_button("close", t!("dismiss"), notices::dismiss)}
            </div>
        }
        .into_any()
    };
    let update =
        || _ = web_sys::Event::new("leekodds-update").map(|event| window().dispatch_event(&event));
    view! {
        <section class="notices" aria-label=t!("notices")>
            <div class="notice update">
                <p>{t!("update_ready")}</p>{button("", t!("reload"), update)}
            </div>
            {dynamic(move || notices::current().map(notice))}
        </section>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let changes = watch(|all| all.data.changed_items().len() + all.data.changed_components().len());
    view! {
        <footer>
            <p>{t!("unofficial")}</p>
            <button class="link" on:click=|_| Dialog::GameData.open()>
                {move || t!("data_of", date = words().data_date(), changes = changes.get())}
            </button>
        </footer>
    }
}
