//! What keys, drops and clicks do anywhere on the page.

use std::cell::RefCell;
use std::time::Duration;

use leekodds_documents::Page;
use leekodds_game::Side;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DragEvent, Element, FocusOptions, HtmlElement, KeyboardEvent, MouseEvent};

use crate::platform::{files, input};
use crate::state::{Dialog, app, history};

pub(super) fn listen() {
    _ = window_event_listener(ev::keydown, undo_or_redo);
    // Left alone, a browser leaves the page to show a file that is dropped on it.
    _ = window_event_listener(ev::dragover, |event| event.prevent_default());
    _ = window_event_listener(ev::drop, open_dropped);
    _ = window_event_listener(ev::click, keep_focus_near);
    _ = window_event_listener(ev::pointerup, |_| input::release_slider());
    _ = window_event_listener(ev::pointercancel, |_| input::release_slider());
    guard_double_clicks();
}

fn undo_or_redo(event: KeyboardEvent) {
    // A text field has an undo of its own.
    let is_typing = document().active_element().is_some_and(|field| {
        field.matches("textarea, input[type=text], input[type=search]") == Ok(true)
    });
    if (event.ctrl_key() || event.meta_key()) && !is_typing {
        match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
            ("z", false) => history::undo(),
            ("z", true) | ("y", _) => history::redo(),
            _ => return,
        }
        event.prevent_default();
    }
}

fn open_dropped(event: DragEvent) {
    let dropped = event.data_transfer().and_then(|data| data.files());
    let Some(dropped) = dropped.filter(|files| files.length() > 0) else {
        return;
    };
    event.prevent_default();
    match app().page.get_untracked() {
        _ if Dialog::current().is_some() => {}
        Page::Review | Page::Paragon => {}
        Page::Luck => Dialog::Library.open(),
        _ => Dialog::Import(Side::Caster).open(),
    }
    files::hand_to_picker(dropped, Dialog::current().is_some());
}

/// When a button removes itself, the focus goes to what held it, and not back to the page's top.
fn keep_focus_near(event: MouseEvent) {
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
            .find(|it| it.is_connected())
            .filter(|_| is_lost && is_gone)
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            holder.set_tab_index(holder.tab_index());
            _ = holder.focus_with_options(&options);
        }
    };
    set_timeout(rescue, Duration::from_millis(100));
}

/// The first click of a double click may put something else under the pointer: the next entry of a
/// list, or a dialog. The second was not meant for that, and goes nowhere.
fn guard_double_clicks() {
    let first = RefCell::new(None);
    let guard = move |event: MouseEvent| {
        let control = event_target::<Element>(&event).closest("button, a, label");
        // Lists reuse their elements, so a control is also told by its name.
        let control = control
            .ok()
            .flatten()
            .map(|it| (it.get_attribute("aria-label"), it));
        if event.detail() < 2 {
            first.replace(control);
        } else if *first.borrow() != control {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let guard = Closure::<dyn Fn(_)>::new(guard).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool("click", guard.unchecked_ref(), true);
}
