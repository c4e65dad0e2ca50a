//! The sheets of cards and heroes, built in or the user's own. A file takes effect once the worker
//! has read it.

use leekodds_paragon::internal::SheetKind;
use leekodds_worker::jobs::Roster;
use leekodds_worker::tasks::SheetTask;
use leptos::prelude::*;

use crate::jobs::{Lane, Live};
use crate::platform::files::{self, Opened};
use crate::platform::{label, words};
use crate::state::app;
use crate::widgets::{button, dynamic, file_picker, message, paragraph};

/// A change of sheets that the worker is trying.
#[derive(Clone)]
enum Trial {
    File { name: String, text: String },
    BuiltIn,
}

#[derive(Clone, Copy)]
pub(super) struct Sheets {
    live: Live<SheetTask>,
    pub(super) roster: Memo<Roster>,
    trial: RwSignal<Option<Trial>>,
    /// What came of the last trial.
    feedback: RwSignal<Option<Result<String, String>>>,
}

impl Sheets {
    pub(super) fn follow(lane: Lane) -> Self {
        let trial = RwSignal::new(None);
        let live = Live::on(lane, move || {
            let settings = &app().paragon.read().settings;
            let offered = match trial.get() {
                Some(Trial::BuiltIn) => return SheetTask::default(),
                Some(Trial::File { text, .. }) => Some(text),
                None => None,
            };
            SheetTask {
                cards: settings.cards.clone(),
                heroes: settings.heroes.clone(),
                offered,
            }
        });
        let roster = Memo::new(move |known: Option<&Roster>| {
            let read = live.map(|shown| Some(shown.output.as_ref().ok()?.roster.clone()));
            read.or(known.cloned()).unwrap_or_default()
        });
        let sheets = Self {
            live,
            roster,
            trial,
            feedback: RwSignal::new(None),
        };
        Effect::new(move || sheets.conclude());
        sheets
    }

    /// Takes or refuses the change on trial, once it has been read.
    fn conclude(self) {
        let shown = self.live.get().filter(|_| !self.live.control.is_stale());
        let Some((trial, shown)) = self.trial.get().zip(shown) else {
            return;
        };
        self.trial.set(None);
        let read = match (&shown.output, &trial) {
            (Ok(read), _) => read,
            (Err(fault), Trial::File { name, .. }) => {
                return self
                    .feedback
                    .set(Some(Err(words().at(name, &words().fault(fault)))));
            }
            (Err(fault), Trial::BuiltIn) => {
                return self.feedback.set(Some(Err(words().fault(fault))));
            }
        };
        let request = app().paragon;
        let mut request = request.write();
        if let (Trial::File { name, text }, Some((kind, count))) = (trial, read.offered) {
            request.settings.set_sheet(kind, Some(text));
            let kind = <&str>::from(kind);
            self.feedback.set(Some(Ok(t!(
                "sheet_read",
                name = name,
                kind = kind,
                count = count
            ))));
        } else {
            for kind in SheetKind::BOTH {
                request.settings.set_sheet(kind, None);
            }
            self.feedback.set(None);
        }
        request.fit(&read.roster);
    }
}

#[component]
pub(super) fn OwnSheets(sheets: Sheets) -> impl IntoView {
    let opened = move |mut files: Vec<Opened>| match files.pop() {
        Some((name, Ok(text))) => _ = sheets.trial.try_set(Some(Trial::File { name, text })),
        Some((name, Err(why))) => _ = sheets.feedback.try_set(Some(Err(words().at(&name, &why)))),
        None => {}
    };
    let templates = Memo::new(move |known: Option<&Vec<(SheetKind, String)>>| {
        let read = sheets
            .live
            .map(|shown| Some(shown.output.as_ref().ok()?.templates.to_vec()));
        read.or(known.cloned()).unwrap_or_default()
    });
    let template = |(kind, text): (SheetKind, String)| {
        let name = format!("{}.csv", <&str>::from(kind));
        // Spreadsheets need the mark to read accents.
        let download = move || files::download(&name, &format!("\u{FEFF}{text}"));
        button("quiet i-download", label("template", kind), download)
    };
    let has_own = Memo::new(|_| {
        let settings = &app().paragon.read().settings;
        SheetKind::BOTH
            .iter()
            .any(|&kind| settings.sheet(kind).is_some())
    });
    let reset = move || sheets.trial.set(Some(Trial::BuiltIn));
    let feedback = move || {
        Some(
            sheets
                .feedback
                .get()?
                .map_or_else(message, |it| paragraph("hint", it)),
        )
    };
    view! {
        <p class="hint">{t!("sheets_help")}</p>
        <div class="buttons">{dynamic(move || templates.get().into_iter().map(template))}</div>
        <div class="buttons">
            {file_picker(t!("load_sheet"), false, opened)}
            {dynamic(move || has_own.get().then(|| button("", t!("built_in_sheets"), reset)))}
        </div>
        <div class="feedback" role="status">{dynamic(feedback)}</div>
    }
}
