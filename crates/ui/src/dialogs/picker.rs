//! The list of every item. It stays open, since one pick is rarely the last.

use leekodds_documents::Workspace;
use leekodds_game::{Item, Leek, Scenario, Step};
use leekodds_input::fold;
use leptos::prelude::*;

use super::item;
use crate::leek::{describe_item, glyph};
use crate::platform::words;
use crate::state::{Dialog, Purpose, edit, read, watch};
use crate::widgets::{Field, button, checkbox, dynamic, paragraph, search_box, segmented};

#[derive(Clone, Copy)]
struct Filter {
    only_shields: bool,
    weapons: Option<bool>,
    only_carried: bool,
    level: Option<u32>,
}

impl Filter {
    /// Those whose name starts as typed come first, and boss items last. A name that the leek has
    /// no item for is looked up among the others.
    fn matches<'a>(self, typed: &str, scenario: &'a Scenario) -> Vec<&'a Item> {
        let typed = fold(typed);
        let is_offered = |item: &&Item| {
            item.names
                .all()
                .chain([&*item.key])
                .any(|name| fold(name).contains(&typed))
                && self.weapons.is_none_or(|weapons| item.weapon == weapons)
                && self.level.is_none_or(|level| item.level <= level)
                && (!self.only_carried || scenario.caster.items.contains(&item.key))
                && (!self.only_shields || item.is_own_shield())
        };
        let mut items: Vec<&Item> = scenario.data.items().filter(is_offered).collect();
        if items.is_empty() && self.only_carried && !typed.is_empty() {
            let wider = Self {
                only_carried: false,
                ..self
            };
            return wider.matches(&typed, scenario);
        }
        items.sort_by_cached_key(|item| {
            let name = fold(item.name(words().code()));
            (name != typed, !name.starts_with(&typed), item.boss)
        });
        items
    }
}

/// How many times an item has been picked.
fn count(purpose: Purpose, key: &str, all: &Workspace) -> usize {
    let carries = |leek: &Leek| leek.items.iter().any(|it| it == key).into();
    match purpose {
        Purpose::Step => all.combo().iter().filter(|step| step.item == key).count(),
        Purpose::Carry => carries(&all.caster.leek),
        Purpose::Shield => carries(&all.target.leek),
    }
}

fn pick(purpose: Purpose, key: &str) {
    edit(|all| match (purpose, count(purpose, key, all)) {
        (Purpose::Step, _) if all.combo().len() == Scenario::MAX_STEPS => {}
        (Purpose::Step, _) => all.combo_mut().push(Step::new(key)),
        (Purpose::Carry, count) => all.caster.carry(key, count == 0),
        (Purpose::Shield, 0) => all.target.raise_shield(key, true),
        (Purpose::Shield, _) => all.target.carry(key, false),
    });
}

fn summary(purpose: Purpose, all: &Workspace) -> String {
    match purpose {
        Purpose::Step if all.combo().len() == Scenario::MAX_STEPS => {
            t!("combo_full", limit = Scenario::MAX_STEPS)
        }
        Purpose::Step => words().combo(all.combo().iter().map(|step| &step.item), &all.data),
        Purpose::Carry => t!("items_carried", count = all.caster.leek.items.len()),
        Purpose::Shield => t!("shields_help"),
    }
}

pub(super) fn content(purpose: Purpose) -> AnyView {
    let mut scenario = read(Workspace::scenario);
    if purpose == Purpose::Shield {
        std::mem::swap(&mut scenario.caster, &mut scenario.target);
    }
    let can_filter_carried = purpose == Purpose::Step && !scenario.caster.items.is_empty();
    let filter = RwSignal::new(Filter {
        only_shields: purpose == Purpose::Shield,
        weapons: None,
        only_carried: can_filter_carried && scenario.caster.name.is_some(),
        level: scenario.caster.level.filter(|_| purpose != Purpose::Step),
    });
    let typed = RwSignal::new(String::new());
    let scenario = StoredValue::new(scenario);

    let pick_first = move || {
        let scenario = scenario.read_value();
        let matches = filter
            .get_untracked()
            .matches(&typed.get_untracked(), &scenario);
        if let Some(item) = matches.first() {
            pick(purpose, &item.key);
            typed.set(String::new());
        }
    };
    let options = move || {
        let scenario = scenario.read_value();
        match filter.get().matches(&typed.get(), &scenario) {
            none if none.is_empty() => vec![paragraph("hint", t!("no_item_matches"))],
            items => items
                .into_iter()
                .map(|it| option(it, &scenario, purpose))
                .collect(),
        }
    };
    let summary = watch(move |all| summary(purpose, all));
    let create = move || item::create(|key| pick(purpose, key));
    view! {
        {search_box(t!("search_items"), typed, pick_first)}
        <div class="filters">{filters(filter, can_filter_carried)}</div>
        <div class="options">{dynamic(options)}</div>
        <div class="dialog-foot">
            <p class="hint" role="status">{move || summary.get()}</p>
            {(purpose != Purpose::Shield).then(|| button("quiet", t!("create_item"), create))}
            {button("primary", t!("done"), Dialog::close)}
        </div>
    }
    .into_any()
}

fn filters(filter: RwSignal<Filter>, can_filter_carried: bool) -> Vec<AnyView> {
    let mut controls = Vec::new();
    if !filter.get_untracked().only_shields {
        controls.push(segmented(
            t!("item_kind"),
            vec![
                (None, t!("all_items")),
                (Some(true), t!("weapons")),
                (Some(false), t!("chips")),
            ],
            move || filter.get().weapons,
            move |weapons| filter.write().weapons = weapons,
        ));
    }
    let level = Field::optional(
        t!("up_to_level"),
        Some(t!("any")),
        move || filter.get().level.map(f64::from),
        move |level| filter.write().level = level.map(|level| level as u32),
    );
    controls.push(level.limits(1, Leek::MAX_LEVEL).local().view());
    if can_filter_carried {
        controls.push(checkbox(
            t!("only_carried"),
            move || filter.get().only_carried,
            move |only| filter.write().only_carried = only,
        ));
    }
    controls
}

fn option(item: &Item, scenario: &Scenario, purpose: Purpose) -> AnyView {
    let key = StoredValue::new(item.key.clone());
    let count = watch(move |all| count(purpose, &key.read_value(), all));
    let badge = move || match (purpose, count.get()) {
        (_, 0) => String::new(),
        (Purpose::Step, count) => format!("×{count}"),
        _ => "✓".to_owned(),
    };
    view! {
        <button class="option"
            aria-pressed=move || (purpose != Purpose::Step).then(|| (count.get() > 0).to_string())
            on:click=move |_| pick(purpose, &key.read_value())>
            {glyph(item)}
            <span class="option-text">
                <b>{item.name(words().code()).to_owned()}</b>
                " "
                <small>
                    {if item.boss { t!("boss_only") } else { t!("level_short", level = item.level) }}
                </small>
                " "
                <span>{describe_item(item, scenario)}</span>
            </span>
            <span class="badge" aria-hidden="true">{badge}</span>
            <span class="cost">{t!("tp_cost", tp = item.cost)}</span>
        </button>
    }
    .into_any()
}
