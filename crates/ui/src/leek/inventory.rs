//! The weapons and chips that the caster carries.

use leekodds_game::internal::Resources;
use leekodds_game::{Item, Topic};
use leptos::prelude::*;

use super::item_tag;
use crate::dialogs::{Dialog, Purpose};
use crate::state::{Workspace, edit, toggle, watch, words};
use crate::widgets::{button, card, dynamic, focus_soon, icon_button, paragraph, row};

#[derive(Clone, PartialEq)]
struct Carried {
    item: Item,
    /// `None` if it cannot be marked.
    is_cooling: Option<bool>,
    /// Why the leek cannot equip it.
    bar: Option<Topic>,
}

/// With `cooldowns`, a chip can be marked as not ready. Items that `level` cannot equip are struck out.
pub(crate) fn inventory(cooldowns: bool, level: fn(&Workspace) -> Option<u32>) -> AnyView {
    let carried = watch(move |all| {
        let caster = &all.scenario.caster;
        let items = caster
            .items
            .iter()
            .filter_map(|key| all.scenario.data.item(key));
        let state = |item: &Item| Carried {
            item: item.clone(),
            is_cooling: (cooldowns && !item.weapon).then(|| caster.on_cooldown.contains(&item.key)),
            bar: Resources::equipment_bar(item, level(all)),
        };
        items.map(state).collect::<Vec<_>>()
    });
    let chips = move || match carried.get() {
        none if none.is_empty() => vec![paragraph("hint", t!("carries_nothing"))],
        items => items.into_iter().map(chip).collect(),
    };
    let choose = button("i-plus", t!("choose_items"), || {
        Dialog::Picker(Purpose::Carry).open();
    });
    card(
        "inventory",
        t!("your_items"),
        vec![choose],
        vec![row("chips", vec![dynamic(chips)])],
    )
}

fn chip(
    Carried {
        item,
        is_cooling,
        bar,
    }: Carried,
) -> AnyView {
    let need = bar.map(|bar| match bar {
        Topic::AboveLevel { level } => t!("level_short", level = level),
        _ => t!("boss_only"),
    });
    let (name, key) = (item.name(words().code()), item.key.clone());
    let cooldown = is_cooling.map(|is_cooling| {
        let (title, key) = (t!("mark_cooldown", item = name), key.clone());
        let switch = move |_| {
            edit(|all| {
                toggle(
                    &mut all.scenario.caster.on_cooldown,
                    key.clone(),
                    !is_cooling,
                );
            });
        };
        view! {
            <button class="quiet icon i-clock" aria-label=title.clone() title=title
                aria-pressed=is_cooling.to_string() on:click=switch></button>
        }
    });
    let remove = move || {
        edit(|all| toggle(&mut all.scenario.caster.items, key.clone(), false));
        focus_soon(".inventory button".into());
    };
    view! {
        <span class="chip" class:unusable=is_cooling == Some(true) || bar.is_some()>
            {item_tag(&item)}
            {need.map(|need| view! { <small>{need}</small> })}
            {cooldown}
            {icon_button("close", t!("remove_item", item = name), || true, remove)}
        </span>
    }
    .into_any()
}
