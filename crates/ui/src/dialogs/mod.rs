//! What opens over a page. One `<dialog>` shows each in turn.

mod components;
mod examples;
mod game_data;
mod import;
mod item;
mod library;
mod picker;
mod presets;
mod step;

use leekodds_game::Side;
use leptos::html;
use leptos::prelude::*;
pub(crate) use picker::Purpose;

use crate::rest;
use crate::state::app;
use crate::widgets::{dynamic, focus_soon, icon_button, row};

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Picker(Purpose),
    /// A step of the selected combo.
    Step(usize),
    Examples,
    Import(Side),
    Presets,
    Library,
    GameData,
    /// The editor of the item with this key.
    Item(String),
    Components,
    /// The editor of the component with this key.
    Component(String),
    CopyByHand(String),
}

impl Dialog {
    pub(crate) fn open(self) {
        app().dialog.set(Some(self));
    }

    pub(crate) fn close() {
        app().dialog.set(None);
    }

    fn title(&self) -> String {
        match self {
            Self::Picker(Purpose::Step) => t!("add_steps"),
            Self::Picker(Purpose::Carry) => t!("choose_items"),
            Self::Step(index) => t!("step_number", number = index + 1),
            Self::Examples => t!("examples"),
            Self::Import(_) => t!("import_leek"),
            Self::Presets => t!("target_presets"),
            Self::Library => t!("library"),
            Self::GameData => t!("game_data"),
            Self::Item(_) => t!("edit_item"),
            Self::Components => t!("components"),
            Self::Component(_) => t!("edit_component"),
            Self::CopyByHand(_) => t!("copy_by_hand"),
        }
    }

    pub(crate) fn content(self) -> Vec<AnyView> {
        focus_soon("dialog [data-first], dialog:not(:has([data-first])) button".into());
        match self {
            Self::Picker(purpose) => picker::content(purpose),
            Self::Step(index) => step::content(index),
            Self::Examples => examples::content(),
            Self::Import(side) => import::content(side),
            Self::Presets => presets::content(),
            Self::Library => library::content(),
            Self::GameData => game_data::content(),
            Self::Item(key) => item::content(key),
            Self::Components => components::list(),
            Self::Component(key) => components::editor(key),
            Self::CopyByHand(text) => {
                vec![
                    view! {
                        <textarea readonly rows="5" data-first aria-label=t!("copy_by_hand")
                            prop:value=text></textarea>
                    }
                    .into_any(),
                ]
            }
        }
    }
}

pub(crate) fn host() -> AnyView {
    let (element, shown) = (
        NodeRef::<html::Dialog>::new(),
        Memo::new(|_| app().dialog.get()),
    );
    Effect::new(move || match (element.get(), shown.with(Option::is_some)) {
        (Some(element), true) => _ = element.show_modal(),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    let content = move || {
        let Some(dialog) = shown.get() else {
            return Vec::new();
        };
        let (title, content) = (
            dialog.title(),
            rest::show(move |rest| (rest.dialog)(dialog.clone())),
        );
        let head = vec![
            view! { <h2 id="dialog-title">{title}</h2> }.into_any(),
            icon_button("close", t!("close"), || true, Dialog::close),
        ];
        vec![row("dialog-head", head), row("dialog-body", vec![content])]
    };
    // The content covers the dialog, so a press on the dialog itself is one on its backdrop.
    let on_backdrop = move |event: web_sys::PointerEvent| {
        if event.target() == element.get_untracked().map(Into::into) {
            Dialog::close();
        }
    };
    // The event comes late, when another dialog may have opened.
    let closed = move |_: web_sys::Event| {
        if element
            .get_untracked()
            .is_some_and(|element| !element.open())
        {
            Dialog::close();
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed
            on:pointerdown=on_backdrop>
            {dynamic(content)}
        </dialog>
    }
    .into_any()
}
