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

    fn title_and_content(self) -> (String, Vec<AnyView>) {
        match self {
            Self::Picker(Purpose::Step) => (t!("add_steps"), picker::content(Purpose::Step)),
            Self::Picker(Purpose::Carry) => (t!("choose_items"), picker::content(Purpose::Carry)),
            Self::Step(index) => (t!("step_number", number = index + 1), step::content(index)),
            Self::Examples => (t!("examples"), examples::content()),
            Self::Import(side) => (t!("import_leek"), import::content(side)),
            Self::Presets => (t!("target_presets"), presets::content()),
            Self::Library => (t!("library"), library::content()),
            Self::GameData => (t!("game_data"), game_data::content()),
            Self::Item(key) => (t!("edit_item"), item::content(key)),
            Self::Components => (t!("components"), components::list()),
            Self::Component(key) => (t!("edit_component"), components::editor(key)),
            Self::CopyByHand(text) => {
                let area = view! { <textarea readonly rows="5" data-first aria-label=t!("copy_by_hand") prop:value=text></textarea> };
                (t!("copy_by_hand"), vec![area.into_any()])
            }
        }
    }
}

pub(crate) fn host() -> AnyView {
    let (element, shown) = (NodeRef::<html::Dialog>::new(), Memo::new(|_| app().dialog.get()));
    Effect::new(move || match (element.get(), shown.with(Option::is_some)) {
        (Some(element), true) => {
            _ = element.show_modal();
            focus_soon("dialog [data-first], dialog:not(:has([data-first])) button".into());
        }
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    let content = move || {
        let Some(dialog) = shown.get() else { return Vec::new() };
        let (title, content) = untrack(|| dialog.title_and_content());
        let head = vec![
            view! { <h2 id="dialog-title">{title}</h2> }.into_any(),
            icon_button("close", t!("close"), || true, Dialog::close),
        ];
        vec![row("dialog-head", head), row("dialog-body", content)]
    };
    // The content covers the dialog, so a press on the dialog itself is one on its backdrop.
    let on_backdrop = move |event: web_sys::PointerEvent| {
        if event.target() == element.get_untracked().map(Into::into) {
            Dialog::close();
        }
    };
    // The event comes late, when another dialog may have opened.
    let closed = move |_: web_sys::Event| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            Dialog::close();
        }
    };
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed on:pointerdown=on_backdrop>{dynamic(content)}</dialog> }.into_any()
}
