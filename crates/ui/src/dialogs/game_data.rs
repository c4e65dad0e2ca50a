//! Newer game files, and what differs from the built-in data.

use leekodds_game::GameData;
use leekodds_import::GameFiles;
use leptos::prelude::*;

use super::{Dialog, item};
use crate::files;
use crate::state::{Workspace, edit, read, try_edit, watch, words};
use crate::widgets::{button, dynamic, icon_button, message, paragraph, row, select};

/// Loads all the files or none, and gives the number of entries in them.
fn load(opened: Vec<files::Opened>) -> Result<usize, String> {
    let mut files = GameFiles::default();
    for (name, text) in opened {
        text.and_then(|text| files.add(&text).map_err(|fault| words().fault(&fault)))
            .map_err(|reason| words().at(&name, &reason))?;
    }
    let mut data = untrack(|| read(|all| all.scenario.data.clone()));
    files
        .apply(&mut data)
        .map_err(|fault| words().fault(&fault))?;
    try_edit(|all| all.scenario.data = data)?;
    Ok(files.len())
}

/// An item or a component that differs from the built-in data.
fn change(
    name: &str,
    editor: Dialog,
    reset: impl Fn(&mut Workspace) + Send + Sync + 'static,
) -> AnyView {
    let reset = icon_button(
        "undo",
        t!("reset_named", name = name),
        || true,
        move || edit(&reset),
    );
    row(
        "entry",
        vec![
            paragraph("entry-name", name.to_owned()),
            button("", t!("edit"), move || editor.clone().open()),
            reset,
        ],
    )
}

fn changes(data: &GameData) -> Vec<AnyView> {
    let items = data.changed_items().iter().map(|item| {
        let key = item.key.clone();
        change(
            item.name(words().code()),
            Dialog::Item(key.clone()),
            move |all| {
                all.reset_item(&key);
            },
        )
    });
    let components = data.changed_components().iter().map(|part| {
        let key = part.key.clone();
        change(
            part.name(words().code()),
            Dialog::Component(key.clone()),
            move |all| {
                all.reset_component(&key);
            },
        )
    });
    let mut lines: Vec<AnyView> = items.chain(components).collect();
    lines.push(if lines.is_empty() {
        paragraph("hint", t!("no_changes"))
    } else {
        row(
            "buttons",
            vec![button("", t!("reset_all"), || edit(Workspace::reset_data))],
        )
    });
    lines
}

pub(super) fn content() -> Vec<AnyView> {
    let (data, loaded) = (watch(|all| all.scenario.data.clone()), RwSignal::new(None));
    let chosen = RwSignal::new(
        data.read()
            .items()
            .next()
            .map(|item| item.key.clone())
            .unwrap_or_default(),
    );
    let feedback = move || match loaded.get() {
        Some(Ok(count)) => {
            vec![paragraph(
                "hint",
                t!("files_loaded", count = usize::clone(&count)),
            )]
        }
        Some(Err(reason)) => vec![message(reason)],
        None => Vec::new(),
    };
    let items = data
        .read()
        .items()
        .map(|item| (item.key.clone(), item.name(words().code()).to_owned()))
        .collect();
    vec![
        paragraph(
            "hint",
            t!("game_data_help", date = GameData::source().date.as_str()),
        ),
        row(
            "buttons",
            vec![
                files::picker(t!("load_game_files"), true, move |opened| {
                    _ = loaded.try_set(Some(load(opened)));
                }),
                button("i-plus", t!("create_item"), || item::create(|_| {})),
            ],
        ),
        row(
            "entry",
            vec![
                select(
                    t!("edit_an_item"),
                    items,
                    move || chosen.get(),
                    move |key| chosen.set(key),
                ),
                button("", t!("edit"), move || Dialog::Item(chosen.get()).open()),
            ],
        ),
        view! { <div class="feedback" role="status">{dynamic(feedback)}</div> }.into_any(),
        view! { <h3>{t!("your_changes")}</h3> }.into_any(),
        row("entries", vec![dynamic(move || changes(&data.read()))]),
    ]
}
