//! The weapons and chips that the caster carries.

use leekodds_game::Item;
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
    is_unlocked: bool,
}

pub(crate) fn is_unlocked(item: &Item, level: Option<u32>) -> bool {
    level.is_none_or(|level| item.level <= level)
}

/// With `cooldowns`, a chip can be marked as not ready. Items above `level` are struck out.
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
            is_unlocked: is_unlocked(item, level(all)),
        };
        items.map(state).collect::<Vec<_>>()
    });
    let chips = move || match carried.get() {
        none if none.is_empty() => vec![paragraph("hint", t!("carries_nothing"))],
        items => items.into_iter().map(chip).collect(),
    };
    let choose = button("i-plus", t!("choose_items"), || {
        Dialog::Picker(Purpose::Carry).open()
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
        is_unlocked,
    }: Carried,
) -> AnyView {
    let (name, key) = (item.name(words().code()), item.key.clone());
    let cooldown = is_cooling.map(|is_cooling| {
        let (title, key) = (t!("mark_cooldown", item = name), key.clone());
        let switch = move |_| {
            edit(|all| {
                toggle(
                    &mut all.scenario.caster.on_cooldown,
                    key.clone(),
                    !is_cooling,
                )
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
        <span class="chip" class:unusable=is_cooling == Some(true) || !is_unlocked>
            {item_tag(&item)}
            {(!is_unlocked).then(|| view! { <small>{t!("level_short", level = item.level)}</small> })}
            {cooldown}
            {icon_button("close", t!("remove_item", item = name), || true, remove)}
        </span>
    }
    .into_any()
}
