//! Taking fights in: pasted, opened or dropped. What cannot be read replaces nothing.

use std::collections::VecDeque;

use leekodds_documents::ReviewSheet;
use leekodds_import::{public_fight_address, read_leeks};
use leekodds_input::internal::tidy;
use leekodds_input::{Cause, Fault, MAX_BYTES, check_size};
use leekodds_replay::Report;
use leekodds_review::Kit;
use leekodds_worker::tasks::Grounds;
use leptos::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::batch::{self, MOST_FIGHTS, Member};
use super::fight::Fight;
use super::kits;
use crate::leek::reply_link;
use crate::platform::files::Opened;
use crate::platform::{after_the_frame, notices, words};
use crate::state::{app, history};
use crate::widgets::{Card, Disclosure, dynamic, file_picker, message};

/// The files that are read between two frames.
const FILES_AT_ONCE: usize = 10;
const MOST_REFUSALS: usize = 3;

/// Files on their way in.
struct Intake {
    grounds: Grounds,
    waiting: VecDeque<Opened>,
    fights: Vec<Member>,
    kits: Vec<Kit>,
    refusals: Vec<String>,
    shown: RwSignal<Vec<String>>,
}

pub(super) fn card(fight: Fight) -> AnyView {
    let refusals = RwSignal::new(Vec::new());
    let intake = move |files: Vec<Opened>| Intake {
        grounds: fight.grounds.get_untracked(),
        waiting: files.into(),
        fights: Vec::new(),
        kits: Vec::new(),
        refusals: Vec::new(),
        shown: refusals,
    };
    let pasted = move |event| {
        let field: HtmlTextAreaElement = event_target(&event);
        let text = field.value();
        if text.trim().is_empty() {
            return refusals.set(Vec::new());
        }
        let text = check_size(text.len(), MAX_BYTES).and_then(|()| tidy(&text));
        intake(vec![(
            String::new(),
            text.map_err(|fault| words().fault(&fault)),
        )])
        .go_on();
        // The box is then ready for the next fight.
        if refusals.read_untracked().is_empty() {
            field.set_value("");
        }
    };
    let opened = move |files| {
        if !refusals.is_disposed() {
            intake(files).go_on();
        }
    };
    view! {
        <Card class="intake" title=t!("your_fights") tools=vec![file_picker(t!("open_fights"), true, opened)]>
            <textarea rows="1" spellcheck="false" aria-label=t!("paste_fight") placeholder=t!("paste_fight")
                on:input=pasted></textarea>
            {dynamic(move || refusals.get().into_iter().map(message))}
            <div class="folded">
                <Disclosure class="" title=t!("how_to_get_a_fight")>
                    <p class="hint">{t!("review_help")}</p>
                    {reply_link(t!("fight_address"), t!("not_a_fight_address"), public_fight_address)}
                </Disclosure>
                {kits::choices(fight)}
            </div>
        </Card>
    }
    .into_any()
}

impl Intake {
    fn go_on(mut self) {
        for _ in 0..FILES_AT_ONCE {
            match self.waiting.pop_front() {
                Some((name, Ok(text))) => self.read(&name, &text),
                Some((name, Err(reason))) => self.refuse(&name, reason),
                None => break,
            }
        }
        if self.waiting.is_empty() || self.fights.len() > MOST_FIGHTS {
            self.finish();
        } else {
            after_the_frame(move || self.go_on());
        }
    }

    fn refuse(&mut self, name: &str, reason: String) {
        self.refusals.push(if name.is_empty() {
            reason
        } else {
            words().at(name, &reason)
        });
    }

    fn read(&mut self, name: &str, text: &str) {
        for document in Report::documents(text).take(MOST_FIGHTS + 1) {
            match document.and_then(|(_, json)| ReviewSheet::admit(&json, &self.grounds)) {
                Ok(report) => self.fights.push(Member {
                    report,
                    source: name.to_owned(),
                }),
                Err(Fault {
                    cause: Cause::NotAFight,
                    ..
                }) if self.take_kits(text) => {}
                Err(fault) => self.refuse(name, words().fault(&fault)),
            }
        }
    }

    /// A leek's own file supplies its other items.
    fn take_kits(&mut self, text: &str) -> bool {
        let leeks = read_leeks(text, &self.grounds.data).unwrap_or_default();
        let before = self.kits.len();
        self.kits
            .extend(leeks.iter().filter_map(|it| Kit::of(&it.leek)));
        self.kits.len() > before
    }

    fn finish(mut self) {
        if self.fights.len() > MOST_FIGHTS {
            self.fights.truncate(MOST_FIGHTS);
            self.refusals
                .insert(0, t!("too_many_fights", limit = MOST_FIGHTS));
        }
        if self.refusals.len() > MOST_REFUSALS + 1 {
            let count = self.refusals.drain(MOST_REFUSALS..).count();
            self.refusals.push(t!("more_refusals", count = count));
        }
        self.shown.try_set(self.refusals);
        history::record();
        for kit in self.kits {
            notices::confirm(t!("kit_taken", name = kit.name.as_str()));
            app().review.write().equip(&kit.name, Some(kit.items));
        }
        if let Some(first) = self.fights.first() {
            app().review.write().show(first.report.clone());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if self.fights.len() > 1 {
            batch::set(self.fights);
        }
    }
}
