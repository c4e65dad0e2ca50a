//! The components that the user's leek owns, and the editor of its own copy of one.

use leekodds_documents::toggle;
use leekodds_game::{Attribute, Component, Stat};
use leekodds_input::fold;
use leptos::prelude::*;

use crate::leek::describe_attributes;
use crate::platform::words;
use crate::state::{Dialog, edit, read};
use crate::widgets::{Field, button, dynamic, icon_button, search_box, segmented};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding {
    Lacked,
    Owned,
    Locked,
}

fn holding(part: &Component) -> Holding {
    let build = read(|all| all.caster.build());
    if build.locked.contains(&part.key) {
        Holding::Locked
    } else if build.owns(part) {
        Holding::Owned
    } else {
        Holding::Lacked
    }
}

fn hold(part: &Component, holding: Holding) {
    edit(|all| {
        let build = all.caster.build_mut();
        let is_locked = holding == Holding::Locked;
        let is_owned = holding != Holding::Lacked;
        toggle(&mut build.locked, part.key.clone(), is_locked);
        // "All" stays as long as it says the same as a list would.
        if build.components.is_none() && build.owns(part) != is_owned {
            let owned = all.data.components().filter(|it| build.owns(it));
            build.components = Some(owned.map(|it| it.key.clone()).collect());
        }
        if let Some(owned) = &mut build.components {
            toggle(owned, part.key.clone(), is_owned);
        }
    });
}

pub(super) fn list() -> AnyView {
    let (data, build) = read(|all| (all.data.clone(), all.caster.build()));
    let typed = RwSignal::new(String::new());
    let lines = move || {
        let typed = fold(&typed.get());
        let matches = |part: &&Component| {
            part.names
                .all()
                .chain([&*part.key])
                .any(|name| fold(name).contains(&typed))
        };
        let mut parts: Vec<&Component> = data.components().filter(matches).collect();
        parts.sort_by_key(|part| {
            build
                .components
                .as_ref()
                .is_some_and(|it| !it.contains(&part.key))
        });
        Vec::from_iter(
            parts
                .into_iter()
                .map(|usual| line(usual, &build.own_copy(usual))),
        )
    };
    let own_all = || edit(|all| all.caster.build_mut().components = None);
    let own_none = || {
        edit(|all| {
            let build = all.caster.build_mut();
            build.components = Some(Vec::new());
            build.locked.clear();
        });
    };
    view! {
        {search_box(t!("search_components"), typed, || {})}
        <div class="options">{dynamic(lines)}</div>
        <div class="dialog-foot">
            {button("", t!("own_all"), own_all)}
            {button("", t!("own_none"), own_none)}
            {button("primary", t!("done"), Dialog::close)}
        </div>
    }
    .into_any()
}

fn line(usual: &Component, own: &Component) -> AnyView {
    let name = own.name(words().code());
    let part = StoredValue::new(usual.clone());
    let choices = vec![
        (Holding::Lacked, t!("lacked")),
        (Holding::Owned, t!("owned")),
        (Holding::Locked, t!("locked")),
    ];
    let get = move || holding(&part.read_value());
    let set = move |holding| hold(&part.read_value(), holding);
    let open_editor = move || Dialog::Component(part.get_value().key).open();
    let mut note = words()
        .doubtful_level(own)
        .unwrap_or_else(|| t!("level_short", level = own.level));
    if own != usual {
        note = format!("{note} · {}", t!("altered"));
    }
    view! {
        <div class="entry">
            <span class="option-text">
                <b>{name.to_owned()}</b>" "<small>{note}</small>
                <span>{describe_attributes(&own.stats)}</span>
            </span>
            {segmented(name.to_owned(), choices, get, set)}
            {icon_button("edit", t!("edit_named", name = name), open_editor)}
        </div>
    }
    .into_any()
}

pub(super) fn editor(key: String) -> AnyView {
    let usual = read(|all| all.data.component(&key).cloned());
    let usual = StoredValue::new(usual.unwrap_or_else(|| Component::new(&key)));
    let own =
        Memo::new(move |_| read(|all| all.caster.build().own_copy(&usual.read_value()).stats));
    let alter = move |stats| edit(|all| all.caster.build_mut().alter(&usual.read_value(), &stats));
    let field = |&attribute: &Attribute| {
        let set = move |value: f64| {
            let mut stats = own.get_untracked();
            stats[attribute] = value as i32;
            alter(stats);
        };
        Field::new(
            words().term(attribute.into()),
            move || own.read()[attribute].into(),
            set,
        )
        .limits(-Stat::LIMIT, Stat::LIMIT)
        .view()
    };
    let reset = move || alter(usual.get_value().stats);
    view! {
        <p class="leek-name">{usual.read_value().name(words().code()).to_owned()}</p>
        <p class="hint">{t!("alteration_help")}</p>
        <div class="form">{Vec::from_iter(Attribute::ALL.iter().map(field))}</div>
        <div class="dialog-foot">
            {button("", t!("reset"), reset)}
            {button("primary", t!("done"), || Dialog::Components.open())}
        </div>
    }
    .into_any()
}
