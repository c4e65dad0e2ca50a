//! A leek from the game's reply or another tool's file.

use leekodds_game::{Attribute, Side};
use leekodds_import::{ImportedLeek, public_reply_address, read_leeks};
use leptos::prelude::*;

use super::Dialog;
use crate::files;
use crate::leek::describe_attributes;
use crate::state::{app, library, read, try_edit, words};
use crate::widgets::{button, dynamic, message, paragraph, row, text_field};

/// What was pasted or opened, and the name of its file.
type Source = (Option<String>, Result<String, String>);

pub(super) fn content(side: Side) -> Vec<AnyView> {
    let (address, source) = (RwSignal::new(String::new()), RwSignal::new(None::<Source>));
    let reply_link = move || match public_reply_address(&address.get()) {
        Some(address) => vec![
            view! {
                <a href=address target="_blank" rel="noopener noreferrer">{t!("open_reply")}</a>
            }
            .into_any(),
        ],
        None if address.with(String::is_empty) => Vec::new(),
        None => vec![paragraph("hint", t!("not_a_leek_address"))],
    };
    let pasted = move |event| {
        source.set(
            Some(event_target_value(&event))
                .filter(|text| !text.trim().is_empty())
                .map(|text| (None, Ok(text))),
        );
    };
    let opened = move |mut files: Vec<files::Opened>| {
        _ = source.try_set(files.pop().map(|(name, text)| (Some(name), text)));
    };
    vec![
        paragraph("hint", t!("import_help")),
        text_field(
            t!("leek_address"),
            200,
            move || address.get(),
            move |typed| address.set(typed),
        ),
        row("reply-link", vec![dynamic(reply_link)]),
        view! {
            <textarea rows="4" data-first spellcheck="false" aria-label=t!("paste_here")
                placeholder=t!("paste_here") on:input=pasted></textarea>
        }
        .into_any(),
        row(
            "buttons",
            vec![files::picker(t!("open_file"), false, opened)],
        ),
        dynamic(move || {
            source
                .get()
                .map_or_else(Vec::new, |source| untrack(|| findings(source, side)))
        }),
    ]
}

fn findings((file, text): Source, side: Side) -> Vec<AnyView> {
    // Any file dropped on the page comes here, so it may be one of the page's own.
    if let Some(saved) = text
        .as_ref()
        .ok()
        .and_then(|text| library::read_file(text).ok())
    {
        let open = move || {
            app().replace(saved.clone());
            Dialog::close();
        };
        return vec![row(
            "entry",
            vec![
                paragraph("", t!("is_saved_file")),
                button("primary", t!("open"), open),
            ],
        )];
    }
    match text.and_then(|text| {
        read(|all| read_leeks(&text, &all.scenario.data)).map_err(|fault| words().fault(&fault))
    }) {
        Ok(leeks) => leeks.into_iter().map(|leek| preview(leek, side)).collect(),
        Err(reason) => {
            vec![message(
                file.map_or(reason.clone(), |file| words().at(&file, &reason)),
            )]
        }
    }
}

fn warnings(imported: &ImportedLeek) -> Vec<String> {
    let skipped = imported
        .skipped
        .iter()
        .map(|skipped| words().explain(skipped));
    let cautions = imported
        .cautions
        .iter()
        .map(|caution| words().explain(caution));
    skipped.chain(cautions).collect()
}

fn preview(imported: ImportedLeek, preferred: Side) -> AnyView {
    let name = t!(
        "name_and_level",
        name = imported.leek.name.clone().unwrap_or_else(|| t!("a_leek")),
        level = imported.leek.level.unwrap_or(1)
    );
    let mut content = vec![
        paragraph("leek-name", name),
        paragraph("hint", describe_attributes(&imported.totals)),
    ];
    content.push(paragraph(
        "hint",
        read(|all| words().combo(&imported.leek.items, &all.scenario.data)),
    ));
    content.extend(
        warnings(&imported)
            .into_iter()
            .map(|warning| paragraph("remark caveat", warning)),
    );
    let choice = |side: Side| {
        let imported = imported.clone();
        button(
            if side == preferred { "primary" } else { "" },
            t!("use_as", side = <&str>::from(side)),
            move || adopt(&imported, side),
        )
    };
    content.push(row("buttons", Side::BOTH.map(choice).into()));
    row("preview", content)
}

fn adopt(imported: &ImportedLeek, side: Side) {
    let outcome = try_edit(|all| {
        *all.scenario.leek_mut(side) = imported.leek.clone();
        if side == Side::Caster {
            imported
                .components
                .iter()
                .for_each(|part| all.scenario.data.set_component(part.clone()));
            all.change_build(|build| {
                build.level = imported.leek.level.unwrap_or(build.level);
                build.floors = [Attribute::Life, Attribute::Mp]
                    .map(|attribute| (attribute, imported.totals[attribute]))
                    .into();
                build.components = Some(
                    imported
                        .components
                        .iter()
                        .map(|part| part.key.clone())
                        .collect(),
                );
                build.locked.clear();
            });
        }
    });
    Dialog::close();
    let skipped: Vec<String> = warnings(imported);
    match outcome {
        Err(reason) => app().warn(reason),
        Ok(()) if skipped.is_empty() => app().confirm(t!("imported")),
        Ok(()) => app().inform(format!("{} {}", t!("imported"), skipped.join(" "))),
    }
}
