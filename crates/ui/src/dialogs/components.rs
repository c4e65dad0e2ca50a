//! The components that a build may use, and the editor of one.

use leekodds_game::{Attribute, Component, Stat};
use leekodds_input::fold;
use leptos::prelude::*;

use super::Dialog;
use crate::leek::describe_attributes;
use crate::state::{edit, read, toggle, try_edit, words};
use crate::widgets::{Field, button, dynamic, icon_button, paragraph, row, search_box, segmented};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding {
    Lacked,
    Owned,
    Locked,
}

fn holding(key: &String) -> Holding {
    match read(|all| all.build()) {
        build if build.locked.contains(key) => Holding::Locked,
        build
            if build
                .components
                .as_ref()
                .is_none_or(|owned| owned.contains(key)) =>
        {
            Holding::Owned
        }
        _ => Holding::Lacked,
    }
}

fn hold(key: &str, holding: Holding) {
    edit(|all| {
        let every: Vec<String> = all
            .scenario
            .data
            .components()
            .map(|part| part.key.clone())
            .collect();
        all.change_build(|build| {
            toggle(
                &mut build.locked,
                key.to_owned(),
                holding == Holding::Locked,
            );
            if build.components.is_some() || holding == Holding::Lacked {
                toggle(
                    build.components.get_or_insert(every),
                    key.to_owned(),
                    holding != Holding::Lacked,
                );
            }
        });
    });
}

pub(super) fn list() -> Vec<AnyView> {
    let (data, typed) = (
        read(|all| all.scenario.data.clone()),
        RwSignal::new(String::new()),
    );
    let lines = move || {
        let typed = fold(&typed.get());
        data.components()
            .filter(|part| {
                part.names
                    .all()
                    .chain([&*part.key])
                    .any(|name| fold(name).contains(&typed))
            })
            .map(line)
            .collect()
    };
    let own_all = || edit(|all| all.change_build(|build| build.components = None));
    let own_none = || {
        edit(|all| {
            all.change_build(|build| {
                (build.components, build.locked) = (Some(Vec::new()), Vec::new());
            });
        });
    };
    vec![
        search_box(t!("search_components"), move |text| typed.set(text), || {}),
        row("options", vec![dynamic(lines)]),
        row(
            "dialog-foot",
            vec![
                button("", t!("own_all"), own_all),
                button("", t!("own_none"), own_none),
                button("primary", t!("done"), Dialog::close),
            ],
        ),
    ]
}

fn line(part: &Component) -> AnyView {
    let (name, [read_key, held_key, edited_key]) = (
        part.name(words().code()),
        [(); 3].map(|()| part.key.clone()),
    );
    let choices = vec![
        (Holding::Lacked, t!("lacked")),
        (Holding::Owned, t!("owned")),
        (Holding::Locked, t!("locked")),
    ];
    let open_editor = move || Dialog::Component(edited_key.clone()).open();
    view! {
        <div class="entry">
            <span class="option-text">
                <b>{name.to_owned()}</b>" "<small>{t!("level_short", level = part.level)}</small>
                <span>{describe_attributes(&part.stats)}</span>
            </span>
            {segmented(name.to_owned(), choices, move || holding(&read_key), move |holding| hold(&held_key, holding))}
            {icon_button("edit", t!("edit_named", name = name), || true, open_editor)}
        </div>
    }
    .into_any()
}

pub(super) fn editor(key: String) -> Vec<AnyView> {
    let part = {
        let key = key.clone();
        Memo::new(move |_| {
            read(|all| all.scenario.data.component(&key).cloned())
                .unwrap_or_else(|| Component::new(&key))
        })
    };
    let field = |&attribute: &Attribute| {
        let set = move |value: Option<f64>| {
            let mut part = part.get_untracked();
            part.stats[attribute] = value.unwrap_or(0.0) as i32;
            try_edit(|all| all.scenario.data.set_component(part))
        };
        Field::checked(
            words().term(attribute.into()),
            move || Some(part.read().stats[attribute].into()),
            set,
        )
        .limits(-Stat::LIMIT, Stat::LIMIT)
        .view()
    };
    let reset = move || edit(|all| all.reset_component(&key));
    vec![
        paragraph("leek-name", part.read().name(words().code()).to_owned()),
        row("form", Attribute::ALL.iter().map(field).collect()),
        row(
            "dialog-foot",
            vec![
                button("", t!("reset"), reset),
                button("primary", t!("done"), || Dialog::Components.open()),
            ],
        ),
    ]
}
