//! A leek from the game's reply or another tool's file.

use leekodds_documents::{Profile, Saved};
use leekodds_game::{GameData, Side};
use leekodds_import::{ImportedLeek, public_reply_address, read_leeks};
use leekodds_input::Fault;
use leptos::prelude::*;

use super::opening;
use super::preview;
use crate::platform::files::Opened;
use crate::platform::words;
use crate::state::{loaded_data, read};
use crate::widgets::{dynamic, file_picker, message, paragraph, row, text_field};

/// What was pasted or opened, and the name of its file.
type Source = (Option<String>, Result<String, String>);

pub(super) fn content(side: Side) -> AnyView {
    let address = RwSignal::new(String::new());
    let source = RwSignal::new(None::<Source>);
    let reply_link = move || {
        match public_reply_address(&address.get()) {
        Some(address) => Some(
            view! { <a href=address target="_blank" rel="noopener noreferrer">{t!("open_reply")}</a> }
                .into_any(),
        ),
        None if address.read().is_empty() => None,
        None => Some(paragraph("hint", t!("not_a_leek_address"))),
    }
    };
    let pasted = move |event| {
        let text = event_target_value(&event);
        source.set((!text.trim().is_empty()).then_some((None, Ok(text))));
    };
    let opened = move |mut files: Vec<Opened>| {
        source.try_set(files.pop().map(|(name, text)| (Some(name), text)));
    };
    let findings = move || {
        let Some((file, text)) = source.get() else {
            return Vec::new();
        };
        let found =
            text.and_then(|it| untrack(|| findings(&it, side)).map_err(|it| words().fault(&it)));
        found.unwrap_or_else(|reason| match file {
            Some(file) => vec![message(words().at(&file, &reason))],
            None => vec![message(reason)],
        })
    };
    view! {
        <p class="hint">{t!("import_help")}</p>
        {text_field(t!("leek_address"), 200, move || address.get(), move |it| address.set(it))}
        <div class="reply-link">{dynamic(reply_link)}</div>
        <textarea rows="4" data-first spellcheck="false" aria-label=t!("paste_here")
            placeholder=t!("paste_here") on:input=pasted></textarea>
        <div class="buttons">{file_picker(t!("open_file"), false, opened)}</div>
        {dynamic(findings)}
    }
    .into_any()
}

fn findings(text: &str, side: Side) -> Result<Vec<AnyView>, Fault> {
    // Any file dropped on the page comes here, so it may be one of the page's own.
    if let Ok(saved) = Saved::read(text) {
        return Ok(vec![opening::offer(saved, Some(side))]);
    }
    let data = read(|all| loaded_data::get().unaltered(&all.data));
    let leeks = read_leeks(text, &data)?.into_iter();
    Ok(leeks.map(|leek| offer(leek, side, &data)).collect())
}

fn warnings(imported: &ImportedLeek) -> Vec<String> {
    let skipped = imported.skipped.iter().map(|it| words().explain(it));
    let cautions = imported.cautions.iter().map(|it| words().explain(it));
    skipped.chain(cautions).collect()
}

fn offer(imported: ImportedLeek, preferred: Side, data: &GameData) -> AnyView {
    let mut content = preview::summary(&imported.leek, data);
    content.extend(
        warnings(&imported)
            .into_iter()
            .map(|it| paragraph("remark caveat", it)),
    );
    let take = move |side| {
        opening::seat(|all| {
            all.seat(side, Profile::imported(&imported, &all.data));
            warnings(&imported)
        });
    };
    content.push(row("buttons", preview::sides(Some(preferred), take)));
    row("preview", content)
}
