//! The weapons and chips that the caster carries.

use leekodds_game::Item;
use leptos::prelude::*;

use super::item_tag;
use crate::dialogs::{Dialog, Purpose};
use crate::state::{edit, toggle, watch, words};
use crate::widgets::{button, card, dynamic, focus_soon, icon_button, paragraph, row};

/// With `cooldowns`, a chip can be marked as not ready.
pub(crate) fn inventory(cooldowns: bool) -> AnyView {
    let carried = watch(|all| {
        let caster = &all.scenario.caster;
        let items = caster.items.iter().filter_map(|key| all.scenario.data.item(key));
        items.map(|item| (item.clone(), caster.on_cooldown.contains(&item.key))).collect::<Vec<_>>()
    });
    let chips = move || match carried.get() {
        none if none.is_empty() => vec![paragraph("hint", t!("carries_nothing"))],
        items => items
            .into_iter()
            .map(|(item, is_cooling)| {
                chip(&item, (cooldowns && !item.weapon).then_some(is_cooling))
            })
            .collect(),
    };
    let choose = button("i-plus", t!("choose_items"), || Dialog::Picker(Purpose::Carry).open());
    card("inventory", t!("your_items"), vec![choose], vec![row("chips", vec![dynamic(chips)])])
}

fn chip(item: &Item, is_cooling: Option<bool>) -> AnyView {
    let (name, key) = (item.name(words().code()), item.key.clone());
    let cooldown = is_cooling.map(|is_cooling| {
        let (title, key) = (t!("mark_cooldown", item = name), key.clone());
        let switch = move |_| edit(|all| toggle(&mut all.scenario.caster.on_cooldown, key.clone(), !is_cooling));
        view! { <button class="quiet icon i-clock" aria-label=title.clone() title=title aria-pressed=is_cooling.to_string() on:click=switch></button> }
    });
    let remove = move || {
        edit(|all| toggle(&mut all.scenario.caster.items, key.clone(), false));
        focus_soon(".inventory button".into());
    };
    view! {
        <span class="chip" class:cooling=is_cooling == Some(true)>
            {item_tag(item)}
            {cooldown}
            {icon_button("close", t!("remove_item", item = name), || true, remove)}
        </span>
    }
    .into_any()
}
