//! Newer game files, and what differs from the built-in data.

use leekodds_game::{GameData, Item};
use leekodds_import::GameFiles;
use leptos::prelude::*;

use super::item;
use crate::platform::files::Opened;
use crate::platform::words;
use crate::state::{Dialog, edit, loaded_data, read, try_edit, watch};
use crate::widgets::{button, dynamic, file_picker, icon_button, message, paragraph, row, select};

/// Loads all the files or none, and says what came of it.
fn load(opened: Vec<Opened>) -> Result<String, String> {
    let mut files = GameFiles::default();
    for (name, text) in opened {
        text.and_then(|text| files.add(&text).map_err(|fault| words().fault(&fault)))
            .map_err(|reason| words().at(&name, &reason))?;
    }
    let mut data = untrack(|| read(|all| all.data.clone()));
    files
        .apply(&mut data)
        .and_then(|()| try_edit(|all| all.data = data))
        .map_err(|fault| words().fault(&fault))?;
    let mut fits = true;
    let is_kept = loaded_data::change(|kept| fits = files.apply(kept).is_ok()).is_some();
    Ok(if is_kept && fits {
        t!("files_loaded", count = files.len())
    } else {
        t!("files_not_kept", count = files.len())
    })
}

/// An item or a component that differs from the built-in data.
fn change(
    name: &str,
    editor: Option<Dialog>,
    reset: impl Fn(&mut GameData) + Send + Sync + 'static,
) -> AnyView {
    let mut content = vec![paragraph("entry-name", name.to_owned())];
    content.extend(editor.map(|editor| button("", t!("edit"), move || editor.clone().open())));
    let label = t!("reset_named", name = name);
    content.push(icon_button("undo", label, move || {
        edit(|all| reset(&mut all.data));
    }));
    row("entry", content)
}

fn changes(data: &GameData) -> Vec<AnyView> {
    let mut lines = Vec::new();
    for item in data.changed_items() {
        let key = item.key.clone();
        let editor = Some(Dialog::Item(key.clone()));
        lines.push(change(item.name(words().code()), editor, move |it| {
            it.reset_item(&key);
        }));
    }
    for part in data.changed_components() {
        let key = part.key.clone();
        lines.push(change(part.name(words().code()), None, move |it| {
            it.reset_component(&key);
        }));
    }
    lines.push(if lines.is_empty() {
        paragraph("hint", t!("no_changes"))
    } else {
        let reset = || edit(|all| all.data = GameData::default());
        row("buttons", vec![button("", t!("reset_all"), reset)])
    });
    lines
}

/// What the browser keeps of loaded files. Undo does not reach that, so no reset touches it.
fn kept(on_forget: impl Fn() + Send + Sync + 'static) -> Option<AnyView> {
    let data = loaded_data::get().0;
    let count = data.changed_items().len() + data.changed_components().len();
    let forget = move || {
        loaded_data::forget();
        on_forget();
    };
    let mut content = vec![paragraph("entry-name", t!("files_kept", count = count))];
    if loaded_data::has_more() {
        content.push(button("", t!("use_my_data"), loaded_data::apply));
    }
    content.push(button("", t!("forget_files"), forget));
    (count > 0).then(|| row("entry", content))
}

pub(super) fn content() -> AnyView {
    let data = watch(|all| all.data.clone());
    let loaded = RwSignal::new(None);
    let opened = move |files| _ = loaded.try_set(Some(load(files)));
    let feedback = move || {
        let outcome: Result<String, String> = loaded.get()?;
        Some(outcome.map_or_else(message, |text| paragraph("hint", text)))
    };
    let kept = move || {
        loaded.track();
        kept(move || loaded.set(None))
    };
    let named = |item: &Item| (item.key.clone(), item.name(words().code()).to_owned());
    let items: Vec<_> = data.read().items().map(named).collect();
    let chosen = RwSignal::new(items.first().cloned().unwrap_or_default().0);
    view! {
        <p class="hint">{words().data_source()}</p>
        <p class="hint">{t!("game_data_help")}</p>
        <div class="buttons">
            {file_picker(t!("load_game_files"), true, opened)}
            {button("i-plus", t!("create_item"), || item::create(|_| {}))}
        </div>
        <div class="entry">
            {select(t!("edit_an_item"), items, move || chosen.get(), move |key| chosen.set(key))}
            {button("", t!("edit"), move || Dialog::Item(chosen.get()).open())}
        </div>
        <div class="feedback" role="status">{dynamic(feedback)}</div>
        {dynamic(kept)}
        <h3>{t!("your_changes")}</h3>
        <div class="entries">{dynamic(move || changes(&data.read()))}</div>
    }
    .into_any()
}
