//! The weapons and chips that the user's leek carries.

use leekodds_documents::{Workspace, toggle};
use leekodds_game::internal::Resources;
use leekodds_game::{Item, Topic, kit};
use leptos::prelude::*;

use super::kit_notes::Reach;
use super::tiles::tile;
use crate::platform::{focus_soon, words};
use crate::state::{Dialog, Purpose, edit, watch};
use crate::widgets::{Card, button, dynamic, icon_button, paragraph};

/// More items than this fold away, all but the first few.
const MANY: usize = 9;
const FIRST: usize = 6;

#[derive(Clone, PartialEq)]
struct Carried {
    item: Item,
    /// `None` if it cannot be marked.
    is_cooling: Option<bool>,
    /// Why the leek cannot equip it.
    bar: Option<Topic>,
}

/// Attacks come first, since they are what the searches are about.
fn carried(all: &Workspace, reach: Reach) -> Vec<Carried> {
    let leek = &all.caster.leek;
    let level = match reach {
        Reach::Build => Some(all.caster.build().level),
        _ => leek.level,
    };
    let state = |item: &Item| {
        let is_cooling = leek.on_cooldown.contains(&item.key);
        let can_cool = reach != Reach::Build && (item.cooldown != 0 || is_cooling);
        Carried {
            item: item.clone(),
            is_cooling: can_cool.then_some(is_cooling),
            bar: Resources::equipment_bar(item, level),
        }
    };
    let mut items: Vec<Carried> = kit::items_of(&leek.items, &all.data).map(state).collect();
    items.sort_by_key(|it| (!it.item.weapon, !kit::attacks(&it.item)));
    items
}

#[component]
pub(crate) fn Inventory(reach: Reach) -> impl IntoView {
    let items = watch(move |all| carried(all, reach));
    let is_unfolded = RwSignal::new(false);
    let chips = move || {
        let mut items = items.get();
        let count = items.len();
        let label = if is_unfolded.get() {
            t!("show_fewer")
        } else {
            items.truncate(if count > MANY { FIRST } else { MANY });
            t!("show_more_items", count = count - items.len())
        };
        let mut content: Vec<AnyView> = items.into_iter().map(chip).collect();
        if count == 0 {
            content.push(paragraph("hint", t!("carries_nothing")));
        } else if count > MANY {
            let fold = move || is_unfolded.update(|it| *it = !*it);
            content.push(button("link", label, fold));
        }
        content
    };
    let choose = button("quiet i-plus", t!("choose_items"), || {
        Dialog::Picker(Purpose::Carry).open();
    });
    view! {
        <Card class="inventory" title=t!("your_items") tools=vec![choose]>
            <div class="chips">{dynamic(chips)}</div>
        </Card>
    }
}

fn chip(carried: Carried) -> AnyView {
    let Carried {
        item,
        is_cooling,
        bar,
    } = carried;
    let need = bar.map(|bar| match bar {
        Topic::AboveLevel { level } => t!("level_short", level = level),
        _ => t!("boss_only"),
    });
    let name = item.name(words().code());
    let clock = is_cooling.map(|is_cooling| {
        let title = t!("mark_cooldown", item = name);
        let key = item.key.clone();
        let switch =
            move |_| edit(|all| toggle(&mut all.caster.leek.on_cooldown, key.clone(), !is_cooling));
        view! {
            <button class="quiet icon i-clock" aria-label=title.clone() title=title
                aria-pressed=is_cooling.to_string() on:click=switch></button>
        }
    });
    let key = item.key.clone();
    let remove = move || {
        edit(|all| all.caster.carry(&key, false));
        focus_soon(".inventory button".into());
    };
    view! {
        <span class="chip" class:unusable=is_cooling == Some(true) || bar.is_some()>
            {tile(&item, 1)}
            {need.map(|need| view! { <small>{need}</small> })}
            {clock}
            {icon_button("close", t!("remove_item", item = name), remove)}
        </span>
    }
    .into_any()
}
