//! The one `<dialog>`, which shows each in turn.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use crate::dialogs;
use crate::rest;
use crate::state::Dialog;
use crate::widgets::{dynamic, icon_button};

#[component]
pub(super) fn DialogHost() -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let shown = Memo::new(|_| Dialog::current());
    Effect::new(move || match element.get() {
        Some(element) if shown.read().is_some() => _ = element.show_modal(),
        Some(element) => element.close(),
        None => {}
    });
    let content = |dialog: Dialog| {
        view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{dialogs::title(&dialog)}</h2>
                {icon_button("close", t!("close"), Dialog::close)}
            </div>
            <div class="dialog-body">{rest::dialog(dialog)}</div>
        }
        .into_any()
    };
    // The content covers the dialog, so a press on the dialog itself is one on its backdrop.
    // The second press of a double click was aimed at the button that opened it.
    let on_backdrop = move |event: MouseEvent| {
        if event.target() == element.get_untracked().map(Into::into) && event.detail() < 2 {
            Dialog::close();
        }
    };
    // The event comes late, when another dialog may have opened.
    let closed = move |_: Event| {
        if element.get_untracked().is_some_and(|it| !it.open()) {
            Dialog::close();
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed
            on:mousedown=on_backdrop>
            {dynamic(move || shown.get().map(content))}
        </dialog>
    }
}
