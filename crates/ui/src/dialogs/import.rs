//! A leek from the game's reply or another tool's file.

use leekodds_documents::{Profile, ReviewSheet, Saved};
use leekodds_game::{GameData, Side};
use leekodds_import::{ImportedLeek, public_reply_address, read_leeks};
use leekodds_input::{Fault, document};
use leekodds_worker::tasks::Grounds;
use leptos::prelude::*;

use super::opening;
use super::preview;
use crate::leek::reply_link;
use crate::platform::files::Opened;
use crate::platform::words;
use crate::state::{loaded_data, read};
use crate::widgets::{button, dynamic, file_picker, message, paragraph, row};

/// What was pasted or opened, and the name of its file.
type Source = (Option<String>, Result<String, String>);

pub(super) fn content(side: Side) -> AnyView {
    let source = RwSignal::new(None::<Source>);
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
        {reply_link(t!("leek_address"), t!("not_a_leek_address"), public_reply_address)}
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
    let leeks = leeks.map(|leek| offer(leek, side, &data));
    Ok(offer_review(text).into_iter().chain(leeks).collect())
}

fn offer_review(text: &str) -> Option<AnyView> {
    let report = ReviewSheet::admit(&document(text).ok()?, &Grounds::default()).ok()?;
    let open = move || opening::review(report.clone());
    Some(row(
        "buttons",
        vec![button("", t!("review_this_fight"), open)],
    ))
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
