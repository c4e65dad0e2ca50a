//! Named leeks and combos, and the same as files.

use leekodds_game::Side;
use leptos::prelude::*;

use super::Dialog;
use crate::files;
use crate::pages::Page;
use crate::state::library::{Entry, Kind, file_text, read_file};
use crate::state::{Workspace, app, read, try_edit, words};
use crate::widgets::{button, dynamic, icon_button, message, paragraph, row, text_field};

#[derive(Clone)]
enum Feedback {
    Saved(String),
    /// Storage is blocked or full, so the entry is offered as a file.
    NotSaved(Entry),
    Deleted(Entry),
    Refused(String),
}

type Report = RwSignal<Option<Feedback>>;

pub(super) fn content() -> Vec<AnyView> {
    let (name, report): (_, Report) = (RwSignal::new(String::new()), RwSignal::new(None));
    let other_tab = window_event_listener(leptos::ev::storage, move |_| report.notify());
    on_cleanup(move || other_tab.remove());

    let save = move |side: Option<Side>| {
        store(
            read(|all| entry_of(all, side, name.get_untracked().trim())),
            report,
        );
    };
    let opened = move |files: Vec<files::Opened>| {
        for (name, text) in files {
            match text.and_then(|text| read_file(&text).map_err(|fault| words().fault(&fault))) {
                Ok(saved) => open(saved),
                Err(reason) => {
                    _ = report.try_set(Some(Feedback::Refused(words().at(&name, &reason))));
                }
            }
        }
    };
    let entries = move || {
        report.track();
        let all: Vec<AnyView> = Entry::all()
            .into_iter()
            .map(|entry| line(entry, report))
            .collect();
        if all.is_empty() {
            vec![paragraph("hint", t!("library_empty"))]
        } else {
            all
        }
    };
    vec![
        text_field(
            t!("name"),
            60,
            move || name.get(),
            move |typed| name.set(typed),
        ),
        row(
            "buttons",
            vec![
                button("primary", t!("save_combo"), move || save(None)),
                button("", t!("save_caster"), move || save(Some(Side::Caster))),
                button("", t!("save_target"), move || save(Some(Side::Target))),
            ],
        ),
        view! {
            <div class="feedback" role="status">
                {dynamic(move || report.get().map_or_else(Vec::new, |said| feedback(said, report)))}
            </div>
        }
        .into_any(),
        row("entries", vec![dynamic(entries)]),
        row(
            "buttons",
            vec![
                files::picker(t!("open_file"), false, opened),
                button("i-download", t!("save_file"), || {
                    files::download("leekodds-combo.json", &read(file_text));
                }),
            ],
        ),
    ]
}

/// The whole workspace, or one of its leeks.
fn entry_of(all: &Workspace, side: Option<Side>, typed: &str) -> Entry {
    let typed = Some(typed.to_owned()).filter(|name| !name.is_empty());
    let Some(side) = side else {
        let usual = || {
            words().combo(
                all.combo().iter().map(|step| &step.item),
                &all.scenario.data,
            )
        };
        return Entry {
            kind: Kind::Combo,
            name: typed.unwrap_or_else(usual),
            text: file_text(all),
        };
    };
    let mut leek = all.scenario.leek(side).clone();
    let name = typed.or(leek.name.clone()).unwrap_or_else(|| t!("a_leek"));
    leek.name = Some(name.clone());
    Entry {
        kind: Kind::Leek,
        name,
        text: file_text(&Workspace::of_leek(leek, &all.scenario.data)),
    }
}

fn store(entry: Entry, report: Report) {
    report.set(Some(
        entry
            .save()
            .map_or(Feedback::NotSaved(entry), Feedback::Saved),
    ));
}

fn open(saved: Workspace) {
    app().replace(saved);
    Dialog::close();
    if !app().page.get_untracked().is_about_leeks() {
        app().go_to(Page::Odds);
    }
}

fn download(entry: &Entry) {
    files::download(&format!("{}.json", entry.name), &entry.text);
}

fn feedback(said: Feedback, report: Report) -> Vec<AnyView> {
    match said {
        Feedback::Saved(name) => vec![paragraph("hint", t!("saved_as", name = name))],
        Feedback::NotSaved(entry) => vec![
            message(t!("storage_refused")),
            button("i-download", t!("save_file"), move || download(&entry)),
        ],
        Feedback::Deleted(entry) => {
            vec![
                paragraph("hint", t!("deleted", name = entry.name.as_str())),
                button("", t!("restore"), move || store(entry.clone(), report)),
            ]
        }
        Feedback::Refused(reason) => vec![message(reason)],
    }
}

fn line(entry: Entry, report: Report) -> AnyView {
    let name = entry.name.as_str();
    let mut content = vec![paragraph("entry-name", entry.name.clone())];
    match (read_file(&entry.text), entry.kind) {
        (Err(fault), _) => content.push(paragraph(
            "remark illegal",
            t!("entry_unreadable", reason = words().fault(&fault)),
        )),
        (Ok(saved), Kind::Combo) => {
            content.push(button("", t!("open"), move || open(saved.clone())));
        }
        (Ok(saved), Kind::Leek) => content.extend(Side::BOTH.map(|side| {
            let saved = saved.clone();
            button(
                "",
                t!("use_as", side = <&str>::from(side)),
                move || match try_edit(|all| all.take_leek(&saved, side)) {
                    Ok(()) => Dialog::close(),
                    Err(reason) => report.set(Some(Feedback::Refused(reason))),
                },
            )
        })),
    }
    let (kept, deleted) = (entry.clone(), entry.clone());
    let delete = move || {
        deleted.delete();
        report.set(Some(Feedback::Deleted(deleted.clone())));
    };
    content.push(icon_button(
        "download",
        t!("download_entry", name = name),
        || true,
        move || download(&kept),
    ));
    content.push(icon_button(
        "close",
        t!("delete_entry", name = name),
        || true,
        delete,
    ));
    row("entry", content)
}
