//! The documents, and their life in the address, in undo and in storage.

mod address;
mod history;
pub(crate) mod library;
mod settings;
mod storage;
mod workspace;

use std::cell::OnceCell;
use std::time::Duration;

use leekodds_input::{Cause, Fault};
use leekodds_words::Words;
use leptos::prelude::*;
use serde_json::Value;

pub(crate) use workspace::{Panel, Workspace};

use self::history::History;
use self::settings::Settings;
use crate::dialogs::Dialog;
use crate::pages::{DeckRequest, LuckSheet, Page};
use crate::rest::Loading;

/// What a page shows, as the JSON of its link.
pub(crate) trait Document: Clone + PartialEq + Default + Send + Sync + 'static {
    fn read(json: &Value) -> Result<Self, Fault>;
    fn to_json(&self) -> Value;

    /// What a job was given, read back to word its output.
    fn of_job(text: &str) -> Option<Self> {
        Self::read(&serde_json::from_str(text).ok()?).ok()
    }
}

/// A message above the page.
#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_error: bool,
}

/// Everything that outlives a page.
#[derive(Clone, Copy)]
pub(crate) struct App {
    pub(crate) page: RwSignal<Page>,
    pub(crate) workspace: RwSignal<Workspace>,
    pub(crate) luck: RwSignal<LuckSheet>,
    pub(crate) paragon: RwSignal<DeckRequest>,
    pub(crate) dialog: RwSignal<Option<Dialog>>,
    pub(crate) notice: RwSignal<Option<Notice>>,
    /// What a screen reader says next.
    pub(crate) announcement: RwSignal<String>,
    pub(crate) rest: RwSignal<Loading>,
    pub(crate) settings: Settings,
    pub(crate) history: History,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

pub(crate) fn app() -> App {
    APP.with(|app| {
        *app.get()
            .expect("the shell starts the app before anything else")
    })
}

pub(crate) fn words() -> Words {
    app().settings.words.get_untracked()
}

/// The name of an enum's variant, which is the message `family_variant`.
pub(crate) fn label(family: &str, variant: impl Into<&'static str>) -> String {
    words().say(&format!("{family}_{}", variant.into()), &[])
}

/// Variants with their names, as a control takes them.
pub(crate) fn labelled<T: Copy + Into<&'static str>>(
    family: &str,
    variants: &[T],
) -> Vec<(T, String)> {
    variants
        .iter()
        .map(|&variant| (variant, label(family, variant)))
        .collect()
}

/// Changes the document of the Leek Wars pages.
pub(crate) fn edit(change: impl FnOnce(&mut Workspace)) {
    app().workspace.update(change);
}

/// Changes it only if it would still open as a link, and otherwise says why not.
pub(crate) fn try_edit(change: impl FnOnce(&mut Workspace)) -> Result<(), String> {
    let mut changed = app().workspace.get_untracked();
    change(&mut changed);
    Workspace::read(&changed.to_json()).map_err(|fault| match fault.cause {
        // Editors raise a maximum with its minimum, so it is the maximum that was typed.
        Cause::Exceeds { .. } => t!("below_minimum"),
        cause => words().explain(&cause),
    })?;
    app().workspace.set(changed);
    Ok(())
}

pub(crate) fn read<T>(part: impl FnOnce(&Workspace) -> T) -> T {
    app().workspace.with(part)
}

/// Puts a value in a list, once, or takes it out.
pub(crate) fn toggle<T: PartialEq>(list: &mut Vec<T>, value: T, is_wanted: bool) {
    list.retain(|other| *other != value);
    list.extend(is_wanted.then_some(value));
}

/// Part of that document, which only notifies when that part changes.
pub(crate) fn watch<T: PartialEq + Send + Sync + 'static>(
    part: impl Fn(&Workspace) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| app().workspace.with(&part))
}

/// Runs `settled` once what `changed` reads has been still for a moment, as at the end of a drag.
pub(crate) fn when_settled<T: Clone + 'static>(
    changed: impl Fn() -> T + 'static,
    settled: impl Fn(T) + Copy + 'static,
) {
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        let value = changed();
        timer.flatten().inspect(|timer| timer.clear());
        set_timeout_with_handle(move || settled(value), Duration::from_millis(250)).ok()
    });
}

impl App {
    pub(crate) fn start() -> Self {
        let app = Self {
            page: RwSignal::default(),
            workspace: RwSignal::default(),
            luck: RwSignal::default(),
            paragon: RwSignal::default(),
            dialog: RwSignal::default(),
            notice: RwSignal::default(),
            announcement: RwSignal::default(),
            rest: RwSignal::default(),
            settings: Settings::load(),
            history: History::default(),
        };
        APP.with(|cell| _ = cell.set(app));
        app.follow_address();
        app
    }

    /// Opens another workspace, in a step that undo takes back.
    pub(crate) fn replace(self, workspace: Workspace) {
        self.history.record();
        self.workspace.set(workspace);
    }

    pub(crate) fn warn(self, text: String) {
        self.notice.set(Some(Notice {
            text,
            is_error: true,
        }));
    }

    /// A notice that stays until it is dismissed.
    pub(crate) fn inform(self, text: String) {
        self.notice.set(Some(Notice {
            text,
            is_error: false,
        }));
    }

    /// A notice that goes by itself.
    pub(crate) fn confirm(self, text: String) {
        self.inform(text.clone());
        set_timeout(
            move || {
                self.notice
                    .update(|notice| _ = notice.take_if(|notice| notice.text == text));
            },
            Duration::from_secs(3),
        );
    }

    /// Has a screen reader say a page's answer whenever it settles.
    pub(crate) fn announce(self, answer: impl Fn() -> Option<String> + 'static) {
        when_settled(answer, move |text| {
            text.into_iter()
                .for_each(|text| self.announcement.set(text));
        });
    }
}
