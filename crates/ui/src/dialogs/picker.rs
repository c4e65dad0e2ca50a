//! The list of every item. It stays open, since one pick is rarely the last.

use leekodds_game::{Item, Leek, Scenario, Step};
use leekodds_input::fold;
use leptos::prelude::*;

use super::{Dialog, item};
use crate::leek::{describe_item, glyph};
use crate::state::{edit, read, toggle, watch, words};
use crate::widgets::{Field, button, checkbox, dynamic, paragraph, row, search_box, segmented};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A pick adds a step to the selected combo.
    Step,
    /// A pick puts an item in the caster's inventory, or takes it out.
    Carry,
}

#[derive(Clone, Default)]
struct Filter {
    typed: String,
    weapons: Option<bool>,
    only_carried: bool,
    level: Option<u32>,
}

impl Filter {
    /// Those whose name starts as typed come first, and boss items last.
    fn matches<'a>(&self, scenario: &'a Scenario) -> Vec<&'a Item> {
        let typed = fold(&self.typed);
        let is_offered = |item: &&Item| {
            item.names
                .all()
                .chain([&*item.key])
                .any(|name| fold(name).contains(&typed))
                && self.weapons.is_none_or(|weapons| item.weapon == weapons)
                && self.level.is_none_or(|level| item.level <= level)
                && (!self.only_carried || scenario.caster.items.contains(&item.key))
        };
        let mut items: Vec<&Item> = scenario.data.items().filter(is_offered).collect();
        items.sort_by_cached_key(|item| {
            let name = fold(item.name(words().code()));
            (name != typed, !name.starts_with(&typed), item.boss)
        });
        items
    }
}

impl Purpose {
    fn pick(self, key: &str) {
        edit(|all| match self {
            Self::Step if all.combo().len() < Scenario::MAX_STEPS => {
                all.combo_mut().push(Step::new(key));
            }
            Self::Step => {}
            Self::Carry => {
                let items = &mut all.scenario.caster.items;
                let is_wanted =
                    items.len() < Leek::MAX_ITEMS && !items.iter().any(|other| other == key);
                toggle(items, key.to_owned(), is_wanted);
            }
        });
    }

    fn count(self, key: &str) -> usize {
        read(|all| match self {
            Self::Step => all.combo().iter().filter(|step| step.item == key).count(),
            Self::Carry => all
                .scenario
                .caster
                .items
                .iter()
                .any(|other| other == key)
                .into(),
        })
    }

    fn summary(self) -> String {
        read(|all| match self {
            Self::Step if all.combo().len() == Scenario::MAX_STEPS => {
                t!("combo_full", limit = Scenario::MAX_STEPS)
            }
            Self::Step => words().combo(
                all.combo().iter().map(|step| &step.item),
                &all.scenario.data,
            ),
            Self::Carry => t!("items_carried", count = all.scenario.caster.items.len()),
        })
    }
}

pub(super) fn content(purpose: Purpose) -> Vec<AnyView> {
    let scenario = read(|all| all.scenario.clone());
    let can_filter_carried = purpose == Purpose::Step && !scenario.caster.items.is_empty();
    let filter = RwSignal::new(Filter {
        only_carried: can_filter_carried && scenario.caster.name.is_some(),
        level: scenario.caster.level.filter(|_| purpose == Purpose::Carry),
        ..Filter::default()
    });
    let scenario = StoredValue::new(scenario);

    let pick_first = move || {
        _ = filter
            .read_untracked()
            .matches(&scenario.read_value())
            .first()
            .map(|item| purpose.pick(&item.key));
    };
    let kinds = vec![
        (None, t!("all_items")),
        (Some(true), t!("weapons")),
        (Some(false), t!("chips")),
    ];
    let set_level =
        move |level: Option<f64>| filter.write().level = level.map(|level| level as u32);
    let mut filters = vec![
        segmented(
            t!("item_kind"),
            kinds,
            move || filter.read().weapons,
            move |weapons| filter.write().weapons = weapons,
        ),
        Field::optional(
            t!("up_to_level"),
            Some(t!("any")),
            move || filter.read().level.map(f64::from),
            set_level,
        )
        .limits(1, Leek::MAX_LEVEL)
        .view(),
    ];
    if can_filter_carried {
        filters.push(checkbox(
            t!("only_carried"),
            move || filter.read().only_carried,
            move |only| filter.write().only_carried = only,
        ));
    }
    let options = move || {
        let scenario = scenario.read_value();
        match filter.read().matches(&scenario) {
            none if none.is_empty() => vec![paragraph("hint", t!("no_item_matches"))],
            items => items
                .into_iter()
                .map(|item| option(item, &scenario, purpose))
                .collect(),
        }
    };
    let summary = watch(move |_| purpose.summary());
    vec![
        search_box(
            t!("search_items"),
            move |typed| filter.write().typed = typed,
            pick_first,
        ),
        row("filters", filters),
        row("options", vec![dynamic(options)]),
        row(
            "dialog-foot",
            vec![
                view! { <p class="hint" role="status">{move || summary.get()}</p> }.into_any(),
                button("quiet", t!("create_item"), move || {
                    item::create(|key| purpose.pick(key));
                }),
                button("primary", t!("done"), Dialog::close),
            ],
        ),
    ]
}

fn option(item: &Item, scenario: &Scenario, purpose: Purpose) -> AnyView {
    let (key, counted) = (item.key.clone(), item.key.clone());
    let count = Memo::new(move |_| purpose.count(&counted));
    let badge = move || match (purpose, count.get()) {
        (_, 0) => String::new(),
        (Purpose::Step, count) => format!("×{count}"),
        (Purpose::Carry, _) => "✓".to_owned(),
    };
    view! {
        <button class="option"
            aria-pressed=move || (purpose == Purpose::Carry).then(|| (count.get() > 0).to_string())
            on:click=move |_| purpose.pick(&key)>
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
