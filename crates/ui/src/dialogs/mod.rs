//! What opens over a page.

mod components;
mod examples;
mod game_data;
mod import;
mod item;
mod library;
mod opening;
mod picker;
mod preview;
mod quick_start;
mod step;

use leptos::prelude::*;

use crate::platform::focus_soon;
use crate::state::{Dialog, Purpose};

pub(crate) fn title(dialog: &Dialog) -> String {
    match dialog {
        Dialog::Picker(Purpose::Step) => t!("add_steps"),
        Dialog::Picker(Purpose::Carry) => t!("choose_items"),
        Dialog::Picker(Purpose::Shield) => t!("target_shield_chips"),
        Dialog::Step(index) => t!("step_number", number = index + 1),
        Dialog::Examples => t!("examples"),
        Dialog::Import(_) => t!("import_leek"),
        Dialog::QuickStart => t!("quick_start"),
        Dialog::Library => t!("library"),
        Dialog::GameData => t!("game_data"),
        Dialog::Item(_) => t!("edit_item"),
        Dialog::Components => t!("components"),
        Dialog::Component(_) => t!("edit_component"),
        Dialog::CopyByHand(_) => t!("copy_by_hand"),
    }
}

pub(crate) fn content(dialog: Dialog) -> AnyView {
    focus_soon("dialog [data-first], dialog:not(:has([data-first])) button".into());
    match dialog {
        Dialog::Picker(purpose) => picker::content(purpose),
        Dialog::Step(index) => step::content(index).into_any(),
        Dialog::Examples => examples::content(),
        Dialog::Import(side) => import::content(side),
        Dialog::QuickStart => quick_start::content(),
        Dialog::Library => library::content(),
        Dialog::GameData => game_data::content(),
        Dialog::Item(key) => item::content(key).into_any(),
        Dialog::Components => components::list(),
        Dialog::Component(key) => components::editor(key),
        Dialog::CopyByHand(text) => view! {
            <textarea readonly rows="5" data-first aria-label=t!("copy_by_hand") prop:value=text></textarea>
        }
        .into_any(),
    }
}
