//! The list of every item. It stays open, since one pick is rarely the last.

use leekodds_documents::Workspace;
use leekodds_game::planning::effects_of;
use leekodds_game::{Item, Leek, Scenario, Side, Step};
use leekodds_input::fold;
use leptos::prelude::*;

use super::item;
use crate::leek::{describe_effects, describe_item, glyph};
use crate::platform::words;
use crate::state::{Dialog, Purpose, edit, read, watch};
use crate::widgets::{Field, button, checkbox, dynamic, paragraph, search_box, segmented};

#[derive(Clone, Copy)]
struct Filter {
    purpose: Purpose,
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
                && (!self.only_carried || self.is_carried(item, scenario))
                && match self.purpose {
                    Purpose::Shield => item.is_own_shield(),
                    Purpose::Effect(side) => !effects_of(item, side, scenario).is_empty(),
                    Purpose::Step(_) | Purpose::Carry => true,
                }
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

    /// An effect may come from either leek's items.
    fn is_carried(self, item: &Item, scenario: &Scenario) -> bool {
        let Purpose::Effect(side) = self.purpose else {
            return scenario.caster.items.contains(&item.key);
        };
        let valued = effects_of(item, side, scenario);
        let mut casters = valued.iter().map(|it| scenario.leek(it.ongoing.by));
        casters.any(|leek| leek.items.contains(&item.key))
    }
}

/// How many times an item has been picked.
fn count(purpose: Purpose, key: &str, all: &Workspace) -> usize {
    let carries = |leek: &Leek| leek.items.iter().any(|it| it == key).into();
    match purpose {
        Purpose::Step(turn) => {
            let steps = all.steps(turn).unwrap_or_default();
            steps.iter().filter(|step| step.item == key).count()
        }
        Purpose::Effect(side) => {
            let effects = &all.profile(side).leek.effects;
            effects.iter().any(|effect| effect.item == key).into()
        }
        Purpose::Carry => carries(&all.caster.leek),
        Purpose::Shield => carries(&all.target.leek),
    }
}

fn pick(purpose: Purpose, key: &str) {
    edit(|all| match (purpose, count(purpose, key, all)) {
        (Purpose::Step(turn), _) => all.change_steps(turn, |steps| {
            if steps.len() < Scenario::MAX_STEPS {
                steps.push(Step::new(key));
            }
        }),
        (Purpose::Effect(side), count) => all.bear(side, key, count == 0),
        (Purpose::Carry, count) => all.caster.carry(key, count == 0),
        (Purpose::Shield, 0) => all.target.raise_shield(key, true),
        (Purpose::Shield, _) => all.target.carry(key, false),
    });
}

fn summary(purpose: Purpose, all: &Workspace) -> String {
    match purpose {
        Purpose::Step(turn) => match all.steps(turn).unwrap_or_default() {
            full if full.len() == Scenario::MAX_STEPS => t!("combo_full", limit = full.len()),
            steps => words().combo(steps.iter().map(|step| &step.item), &all.data),
        },
        Purpose::Effect(_) => t!("effects_help"),
        Purpose::Carry => t!("items_carried", count = all.caster.leek.items.len()),
        Purpose::Shield => t!("shields_help"),
    }
}

pub(super) fn content(purpose: Purpose) -> AnyView {
    let user = match purpose {
        Purpose::Step(turn) => turn.by,
        Purpose::Shield => Side::Target,
        Purpose::Carry | Purpose::Effect(_) => Side::Caster,
    };
    let scenario = read(|all| all.seen_by(user));
    let is_for_a_kit = matches!(purpose, Purpose::Carry | Purpose::Shield);
    let can_filter_carried = !is_for_a_kit && !scenario.caster.items.is_empty();
    let filter = RwSignal::new(Filter {
        purpose,
        weapons: None,
        only_carried: can_filter_carried && scenario.caster.name.is_some(),
        level: scenario.caster.level.filter(|_| is_for_a_kit),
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
    let can_create = matches!(purpose, Purpose::Step(_) | Purpose::Carry);
    view! {
        {search_box(t!("search_items"), typed, pick_first)}
        <div class="filters">{filters(filter, can_filter_carried)}</div>
        <div class="options">{dynamic(options)}</div>
        <div class="dialog-foot">
            <p class="hint" role="status">{move || summary.get()}</p>
            {can_create.then(|| button("quiet", t!("create_item"), create))}
            {button("primary", t!("done"), Dialog::close)}
        </div>
    }
    .into_any()
}

fn filters(filter: RwSignal<Filter>, can_filter_carried: bool) -> Vec<AnyView> {
    let mut controls = Vec::new();
    let purpose = filter.get_untracked().purpose;
    if purpose != Purpose::Shield {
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
        let label = match purpose {
            Purpose::Step(turn) if turn.by == Side::Target => t!("only_the_targets"),
            Purpose::Effect(_) => t!("only_either_leeks"),
            _ => t!("only_carried"),
        };
        controls.push(checkbox(
            label,
            move || filter.get().only_carried,
            move |only| filter.write().only_carried = only,
        ));
    }
    controls
}

/// What an item would leave on a leek, and who would have cast it.
fn describe_borne(item: &Item, side: Side, scenario: &Scenario) -> String {
    let valued = effects_of(item, side, scenario).into_iter();
    let effects = Vec::from_iter(valued.map(|it| it.ongoing));
    let Some(first) = effects.first() else {
        return String::new();
    };
    let text = t!(
        "effect_tag",
        item = describe_effects(&effects),
        turns = first.turns.max(0)
    );
    t!("effect_from", effect = text, side = <&str>::from(first.by))
}

fn option(item: &Item, scenario: &Scenario, purpose: Purpose) -> AnyView {
    let key = StoredValue::new(item.key.clone());
    let count = watch(move |all| count(purpose, &key.read_value(), all));
    let badge = move || match (purpose, count.get()) {
        (_, 0) => String::new(),
        (Purpose::Step(_), count) => format!("×{count}"),
        _ => "✓".to_owned(),
    };
    let description = match purpose {
        Purpose::Effect(side) => describe_borne(item, side, scenario),
        _ => describe_item(item, scenario),
    };
    let is_toggle = !matches!(purpose, Purpose::Step(_));
    view! {
        <button class="option"
            aria-pressed=move || is_toggle.then(|| (count.get() > 0).to_string())
            on:click=move |_| pick(purpose, &key.read_value())>
            {glyph(item)}
            <span class="option-text">
                <b>{item.name(words().code()).to_owned()}</b>
                " "
                <small>
                    {if item.boss { t!("boss_only") } else { t!("level_short", level = item.level) }}
                </small>
                " "
                <span>{description}</span>
            </span>
            <span class="badge" aria-hidden="true">{badge}</span>
            <span class="cost">{t!("tp_cost", tp = item.cost)}</span>
        </button>
    }
    .into_any()
}
