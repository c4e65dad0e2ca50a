//! What opens over a page.

mod components;
mod effect;
mod examples;
mod game_data;
mod import;
mod item;
mod library;
mod opening;
mod picker;
mod preview;
mod quick_start;
mod replies;
mod step;
mod turn;

use leekodds_game::Side;
use leptos::prelude::*;

use crate::platform::focus_soon;
use crate::state::{Dialog, Purpose, read};

pub(crate) fn title(dialog: &Dialog) -> String {
    match dialog {
        Dialog::Picker(Purpose::Step(_)) if !untrack(|| read(|all| all.is_duel())) => {
            t!("add_steps")
        }
        Dialog::Picker(Purpose::Step(turn)) => match turn.by {
            Side::Caster => t!("add_to_turn", turn = turn.round + 1),
            Side::Target => t!("add_reply_to_turn", turn = turn.round + 1),
        },
        Dialog::Picker(Purpose::Effect(side)) => t!("effects_on", side = <&str>::from(*side)),
        Dialog::Picker(Purpose::Carry) => t!("choose_items"),
        Dialog::Picker(Purpose::Shield) => t!("target_shield_chips"),
        Dialog::Step(_, index) => t!("step_number", number = index + 1),
        Dialog::Turn(round) => t!("turn_number", turn = round + 1),
        Dialog::Replies => t!("target_replies"),
        Dialog::Effect(..) => t!("effect"),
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
        Dialog::Step(turn, index) => step::content(turn, index).into_any(),
        Dialog::Turn(round) => turn::content(round).into_any(),
        Dialog::Replies => replies::content(),
        Dialog::Effect(side, first) => effect::content(side, first).into_any(),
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
