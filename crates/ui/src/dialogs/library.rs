//! Named leeks, combos, luck rules and decks, and the same as files.

use leekodds_documents::{Document, Page, Saved};
use leekodds_game::Side;
use leptos::prelude::*;

use super::opening;
use crate::leek::summarise_plan;
use crate::platform::files::{self, Opened};
use crate::platform::{label, words};
use crate::state::library::{Entry, Kind};
use crate::state::{app, read};
use crate::widgets::{
    button, dynamic, file_picker, icon_button, message, paragraph, row, rule_name, text_field,
};

#[derive(Clone)]
enum Feedback {
    Saved(String),
    /// Another entry has its name.
    Clashes(Entry),
    /// Storage is blocked or full, so the entry is offered as a file.
    NotSaved(Entry),
    /// A file holds a leek, which may take either side.
    Offered(Saved),
    Refused(String),
}

#[derive(Clone, Copy)]
struct Library {
    feedback: RwSignal<Option<Feedback>>,
    /// They keep their place in the list, and can be restored, while the dialog is open.
    deleted: RwSignal<Vec<Entry>>,
}

pub(super) fn content() -> AnyView {
    let name = RwSignal::new(String::new());
    let library = Library {
        feedback: RwSignal::new(None),
        deleted: RwSignal::new(Vec::new()),
    };
    let other_tab = window_event_listener(leptos::ev::storage, move |_| library.feedback.notify());
    on_cleanup(move || other_tab.remove());

    let page = app().page.get_untracked();
    let typed = move || Some(name.read_untracked().trim().to_owned()).filter(|it| !it.is_empty());
    let label = match page {
        Page::Luck => t!("save_rules"),
        Page::Paragon => t!("save_deck"),
        _ => t!("save_combo"),
    };
    let mut saves = vec![button("primary", label, move || {
        library.offer(of_page(page, typed()));
    })];
    if page.is_about_leeks() {
        for (side, label) in [
            (Side::Caster, t!("save_caster")),
            (Side::Target, t!("save_target")),
        ] {
            saves.push(button("", label, move || {
                library.offer(of_leek(side, typed()));
            }));
        }
    }
    let download = move || {
        let entry = of_page(page, None);
        files::download(
            &format!("leekodds-{}.json", <&str>::from(entry.kind)),
            &entry.text,
        );
    };
    let feedback = move || {
        library
            .feedback
            .get()
            .map_or_else(Vec::new, |it| library.say(it))
    };
    view! {
        {text_field(t!("name"), 60, move || name.get(), move |typed| name.set(typed))}
        <div class="buttons">{saves}</div>
        <div class="feedback" role="status">{dynamic(feedback)}</div>
        <div class="entries">{dynamic(move || library.list())}</div>
        <div class="buttons">
            {file_picker(t!("open_file"), false, move |files| library.open_file(files))}
            {button("i-download", t!("save_file"), download)}
        </div>
    }
    .into_any()
}

/// The whole document of a page.
fn of_page(page: Page, name: Option<String>) -> Entry {
    let (kind, usual, text) = match page {
        Page::Luck => app().luck.with(|sheet| {
            let names = Vec::from_iter(sheet.question.rules.iter().map(rule_name));
            (Kind::Luck, names.join(" / "), sheet.to_file())
        }),
        Page::Paragon => app()
            .paragon
            .with(|it| (Kind::Paragon, it.settings.hero.clone(), it.to_file())),
        _ => read(|all| {
            let name = match summarise_plan(all.plan(), &all.data) {
                name if name.is_empty() => t!("combo"),
                name => name,
            };
            (Kind::Combo, name, all.to_file())
        }),
    };
    let name = name.unwrap_or(usual);
    Entry { kind, name, text }
}

fn of_leek(side: Side, name: Option<String>) -> Entry {
    let mut alone = read(|all| all.of_leek(side));
    let own = &mut alone.caster.leek.name;
    let name = name.or(own.take()).unwrap_or_else(|| t!("a_leek"));
    *own = Some(name.clone());
    Entry {
        kind: Kind::Leek,
        name,
        text: alone.to_file(),
    }
}

fn download(entry: &Entry) {
    files::download(&format!("{}.json", entry.name), &entry.text);
}

impl Library {
    fn offer(self, entry: Entry) {
        if entry.clashes() {
            self.feedback.set(Some(Feedback::Clashes(entry)));
        } else {
            self.store(entry);
        }
    }

    fn store(self, entry: Entry) {
        self.feedback.set(Some(match entry.save() {
            Some(()) => Feedback::Saved(entry.name),
            None => Feedback::NotSaved(entry),
        }));
    }

    fn open_file(self, mut files: Vec<Opened>) {
        let Some((name, text)) = files.pop() else {
            return;
        };
        let feedback = match text.and_then(|it| Saved::read(&it).map_err(|it| words().fault(&it))) {
            Ok(Saved::Workspace(leek)) if leek.is_one_leek() => {
                Feedback::Offered(Saved::Workspace(leek))
            }
            Ok(saved) => return opening::open(saved),
            Err(reason) => Feedback::Refused(words().at(&name, &reason)),
        };
        self.feedback.try_set(Some(feedback));
    }

    fn say(self, feedback: Feedback) -> Vec<AnyView> {
        match feedback {
            Feedback::Saved(name) => vec![paragraph("hint", t!("saved_as", name = name))],
            Feedback::Clashes(entry) => {
                let text = t!("name_is_taken", name = entry.name.as_str());
                let other = entry.clone();
                vec![
                    paragraph("", text),
                    button("", t!("replace"), move || self.store(entry.clone())),
                    button("", t!("keep_both"), move || self.store(other.renamed())),
                ]
            }
            Feedback::NotSaved(entry) => vec![
                message(t!("storage_refused")),
                button("i-download", t!("save_file"), move || download(&entry)),
            ],
            Feedback::Offered(saved) => vec![opening::offer(saved, None)],
            Feedback::Refused(reason) => vec![message(reason)],
        }
    }

    fn list(self) -> Vec<AnyView> {
        self.feedback.track();
        let kept = Entry::all().into_iter().map(|entry| (entry, false));
        let deleted = self.deleted.get().into_iter().map(|entry| (entry, true));
        let mut entries: Vec<(Entry, bool)> = kept.chain(deleted).collect();
        entries.sort_unstable();
        if entries.is_empty() {
            return vec![paragraph("hint", t!("library_empty"))];
        }
        let line = |(entry, is_deleted)| {
            row(
                "entry",
                if is_deleted {
                    self.deleted_line(entry)
                } else {
                    self.line(entry)
                },
            )
        };
        entries.into_iter().map(line).collect()
    }

    fn deleted_line(self, entry: Entry) -> Vec<AnyView> {
        let text = t!("deleted", name = entry.name.as_str());
        let restore = move || {
            self.deleted.write().retain(|other| *other != entry);
            self.store(entry.renamed());
        };
        vec![paragraph("hint", text), button("", t!("restore"), restore)]
    }

    fn line(self, entry: Entry) -> Vec<AnyView> {
        let name = entry.name.clone();
        let mut content = vec![
            view! { <small class="kind">{label("entry", entry.kind)}</small> }.into_any(),
            paragraph("entry-name", name.clone()),
        ];
        match (Saved::read(&entry.text), entry.kind) {
            (Err(fault), _) => {
                let text = t!("entry_unreadable", reason = words().fault(&fault));
                content.push(paragraph("remark illegal", text));
            }
            (Ok(Saved::Workspace(leek)), Kind::Leek) => content.extend(opening::sides(leek, None)),
            (Ok(saved), _) => {
                content.push(button("", t!("open"), move || opening::open(saved.clone())));
            }
        }
        let kept = entry.clone();
        let delete = move || {
            entry.delete();
            self.deleted.write().push(entry.clone());
        };
        content.extend([
            icon_button(
                "download",
                t!("download_entry", name = name.as_str()),
                move || download(&kept),
            ),
            icon_button("close", t!("delete_entry", name = name), delete),
        ]);
        content
    }
}
