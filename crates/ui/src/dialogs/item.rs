//! The editor of an item. Each change applies at once, and undo takes it back.

use leekodds_game::{Area, Effect, GameData, Item, Leek, Line, Names, Scenario, Targets};
use leptos::prelude::*;
use strum::VariantArray;

use crate::platform::{label, labelled, notices, words};
use crate::state::{Dialog, edit, read, try_edit};
use crate::widgets::{
    Field, button, checkbox, dynamic, icon_button, paragraph, refusal, row, select, text_field,
};

/// The key of the item being edited.
#[derive(Clone, Copy)]
struct Edited(StoredValue<String>);

impl Edited {
    fn item(self) -> Item {
        let key = self.0.try_get_value().unwrap_or_default();
        read(|all| all.data.item(&key).cloned()).unwrap_or_else(|| Item::new(&key))
    }

    fn line(self, index: usize) -> Line {
        self.item()
            .lines
            .get(index)
            .copied()
            .unwrap_or_else(blank_line)
    }

    fn change(self, change: impl FnOnce(&mut Item)) -> Result<(), String> {
        let mut item = untrack(|| self.item());
        change(&mut item);
        let label_of = |field: &str| match field {
            "min" => Some(t!("minimum")),
            "max" => Some(t!("maximum")),
            "min_range" => Some(t!("min_range")),
            "max_range" => Some(t!("max_range")),
            _ => None,
        };
        try_edit(|all| all.data.set_item(item)).map_err(|fault| refusal(&fault, label_of))
    }

    fn change_line(self, index: usize, change: impl FnOnce(&mut Line)) -> Result<(), String> {
        self.change(|item| {
            if let Some(line) = item.lines.get_mut(index) {
                change(line);
            }
        })
    }

    fn field(
        self,
        name: String,
        get: fn(&Item) -> Option<f64>,
        set: fn(&mut Item, Option<f64>),
    ) -> Field {
        Field::checked(
            name,
            move || get(&self.item()),
            move |value| self.change(|item| set(item, value)),
        )
    }

    fn line_field(
        self,
        index: usize,
        name: String,
        get: fn(Line) -> f64,
        set: fn(&mut Line, f64),
    ) -> Field {
        Field::checked(
            name,
            move || Some(get(self.line(index))),
            move |value| self.change_line(index, |line| set(line, value.unwrap_or(0.0))),
        )
    }
}

fn blank_line() -> Line {
    Line::new(Effect::Damage, 10.0, 20.0)
}

/// Adds an item of the user's own, hands its key to `created`, and opens it.
pub(super) fn create(created: impl FnOnce(&str)) {
    let is_free = |number: &usize| read(|all| all.data.item(&format!("custom_{number}")).is_none());
    let number = (1..=GameData::MAX_CHANGES + 1)
        .find(is_free)
        .unwrap_or_default();
    let mut item = Item::new(&format!("custom_{number}"));
    item.names = named(&t!("new_item", number = number));
    item.cost = 4;
    item.lines = vec![blank_line()];
    let key = item.key.clone();
    match try_edit(|all| all.data.set_item(item)) {
        Ok(()) => {
            created(&key);
            Dialog::Item(key).open();
        }
        Err(fault) => {
            Dialog::close();
            notices::warn(words().fault(&fault));
        }
    }
}

fn named(name: &str) -> Names {
    Names(
        Some(name)
            .filter(|name| !name.trim().is_empty())
            .map(|name| (words().code().to_owned(), name.to_owned()))
            .into_iter()
            .collect(),
    )
}

pub(super) fn content(key: String) -> Vec<AnyView> {
    let is_built_in = GameData::built_in().item(&key).is_some();
    let edited = Edited(StoredValue::new(key.clone()));
    let name = move || {
        edited
            .item()
            .names
            .get(words().code())
            .unwrap_or_default()
            .to_owned()
    };
    let count = Memo::new(move |_| edited.item().lines.len());
    let add_line = move || _ = edited.change(|item| item.lines.push(blank_line()));
    let lines = move || {
        let add = (count.get() < Item::MAX_LINES).then(|| {
            row(
                "buttons",
                vec![button("i-plus", t!("add_effect"), add_line)],
            )
        });
        (0..count.get())
            .map(move |index| untrack(|| line(edited, index)))
            .chain(add)
    };
    let reset = move || {
        edit(|all| all.data.reset_item(&key));
        Dialog::close();
    };
    vec![
        if is_built_in {
            paragraph("leek-name", name())
        } else {
            text_field(t!("name"), Item::MAX_NAME, name, move |name| {
                _ = edited.change(|item| item.names = named(&name));
            })
        },
        row("form", numbers(edited)),
        dynamic(lines),
        row(
            "dialog-foot",
            vec![
                button(
                    "",
                    if is_built_in {
                        t!("reset")
                    } else {
                        t!("delete")
                    },
                    reset,
                ),
                button("primary", t!("done"), Dialog::close),
            ],
        ),
    ]
}

fn numbers(edited: Edited) -> Vec<AnyView> {
    fn whole(value: Option<f64>) -> u32 {
        value.unwrap_or(0.0) as u32
    }
    let fields = [
        edited
            .field(
                t!("cost_in_tp"),
                |item| Some(item.cost.into()),
                |item, cost| item.cost = whole(cost),
            )
            .limits(0, Leek::MAX_TP),
        edited
            .field(
                t!("level"),
                |item| Some(item.level.into()),
                |item, level| item.level = whole(level),
            )
            .limits(1, Leek::MAX_LEVEL),
        edited
            .field(
                t!("min_range"),
                |item| Some(item.min_range.into()),
                |item, cells| item.min_range = whole(cells),
            )
            .limits(0, Scenario::MAX_DISTANCE),
        edited
            .field(
                t!("max_range"),
                |item| Some(item.max_range.into()),
                |item, cells| item.max_range = whole(cells),
            )
            .limits(0, Scenario::MAX_DISTANCE),
        edited
            .field(
                t!("uses_per_turn"),
                |item| item.max_uses.map(f64::from),
                |item, uses| item.max_uses = uses.map(|uses| uses as u32),
            )
            .or_empty(t!("any"))
            .limits(1, Scenario::MAX_STEPS as u32),
        edited
            .field(
                t!("cooldown"),
                |item| Some(item.cooldown.into()),
                |item, turns| item.cooldown = turns.unwrap_or(0.0) as i32,
            )
            .limits(-1, 100),
    ];
    let area = select(
        t!("area"),
        labelled("area", Area::VARIANTS),
        move || edited.item().area,
        move |area| _ = edited.change(|item| item.area = area),
    );
    let weapon = checkbox(
        t!("is_weapon"),
        move || edited.item().weapon,
        move |weapon| _ = edited.change(|item| item.weapon = weapon),
    );
    fields
        .into_iter()
        .map(Field::view)
        .chain([area, weapon])
        .collect()
}

fn line(edited: Edited, index: usize) -> AnyView {
    let effect = Memo::new(move |_| edited.line(index).effect);
    let set_effect = move |effect: Effect| {
        _ = edited.change_line(index, |line| *line = Line::new(effect, line.min, line.max));
    };
    let amounts = move |effect: Effect| {
        let mut fields = Vec::new();
        if effect.has_amount() {
            let min = edited.line_field(
                index,
                t!("minimum"),
                |line| line.min,
                |line, min| line.min = min,
            );
            let max = edited.line_field(
                index,
                t!("maximum"),
                |line| line.max,
                |line, max| line.max = max,
            );
            fields.extend([min, max].map(|field| field.decimal().limits(0, Line::LIMIT).view()));
        }
        if effect.can_last() {
            fields.push(
                edited
                    .line_field(
                        index,
                        t!("turns"),
                        |line| line.turns.into(),
                        |line, turns| line.turns = turns as i16,
                    )
                    .limits(-1, 100)
                    .view(),
            );
        }
        fields
    };
    let amounts = move || {
        let effect = effect.get();
        untrack(|| amounts(effect))
    };
    let set_targets = move |targets| _ = edited.change_line(index, |line| line.targets = targets);
    let modifier = |(bit, (name, _)): (usize, (&'static str, _))| {
        let set =
            move |is_on| _ = edited.change_line(index, |line| *line.modifiers()[bit].1 = is_on);
        checkbox(
            label("modifier", name),
            move || *edited.line(index).modifiers()[bit].1,
            set,
        )
    };
    let remove = move || _ = edited.change(|item| _ = item.lines.remove(index));
    let title = || t!("effect_number", number = index + 1);
    let kind = select(
        title(),
        labelled("effect", Effect::VARIANTS),
        move || effect.get(),
        set_effect,
    );
    let targets = select(
        t!("applies_to"),
        labelled("targets", Targets::VARIANTS),
        move || edited.line(index).targets,
        set_targets,
    );
    let content = vec![
        row(
            "entry",
            vec![kind, icon_button("close", t!("remove"), remove)],
        ),
        row("form", vec![dynamic(amounts), targets]),
        row(
            "checks",
            blank_line()
                .modifiers()
                .into_iter()
                .enumerate()
                .map(modifier)
                .collect(),
        ),
    ];
    view! { <div class="preview" role="group" aria-label=title()>{content}</div> }.into_any()
}
