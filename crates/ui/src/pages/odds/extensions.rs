//! The ways to make a plan longer.
//!
//! A button only asks for one. The code that does it loads after the first answer.

use leekodds_documents::Workspace;
use leekodds_game::Round;
use leekodds_worker::tasks::PlayOnTask;
use leptos::prelude::*;

use crate::jobs::{Live, Status};
use crate::leek::repeat_turn;
use crate::platform::{focus_soon, notices};
use crate::state::{edit, history, read};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extension {
    /// A turn on which only the target's habits are played.
    EmptyTurn,
    /// This round again.
    Repeat(usize),
    /// As many turns as it takes for a leek to die.
    PlayOn,
    /// The target cures its poison on its first turn.
    Antidote,
}

/// The extension of the selected plan that has been asked for, until it is done.
#[derive(Clone, Copy, Default)]
pub(super) struct Extensions(RwSignal<Option<Extension>>);

impl Extensions {
    /// What a button for one does.
    pub(super) fn asking(self, extension: Extension) -> impl Fn() + Copy + Send + Sync {
        move || self.0.set(Some(extension))
    }

    pub(super) fn play_on_button(self) -> AnyView {
        let ask = self.asking(Extension::PlayOn);
        view! {
            <button class="primary play-on" class:working=move || self.0.read().is_some()
                on:click=move |_| ask()>
                {t!("play_on")}
            </button>
        }
        .into_any()
    }

    /// Does what has been asked, now and from now on.
    pub(super) fn serve(self) {
        Effect::new(move || {
            let Some(extension) = self.0.get() else {
                return;
            };
            untrack(|| match extension {
                Extension::EmptyTurn => self.finish(add_empty_turn),
                Extension::Repeat(round) => self.finish(|| repeat_turn(round)),
                Extension::PlayOn => self.play_on(),
                Extension::Antidote => self.finish(reply_with_antidote),
            });
        });
    }

    /// Each is a step of its own for undo.
    fn finish(self, change: impl FnOnce()) {
        self.0.set(None);
        history::record();
        change();
    }

    /// The task follows the inputs until a worker has done it.
    fn play_on(self) {
        let task = |all: &Workspace| PlayOnTask(all.matchup_of_selected());
        let live = Live::new(move || read(task));
        Effect::new(move || {
            let outcome = live.get().filter(|it| *it.task == untrack(|| read(task)));
            match (outcome, live.control.status()) {
                (Some(it), _) => self.finish(|| match it.task.plan(&it.output) {
                    Some(plan) => edit(|all| *all.plan_mut() = plan),
                    None => notices::inform(t!("nobody_dies")),
                }),
                (None, Status::Working | Status::Done) => {}
                (None, _) => self.finish(|| notices::warn(t!("worker_failed"))),
            }
        });
    }
}

fn add_empty_turn() {
    edit(|all| {
        let leeks = all.scenario();
        all.plan_mut().add_turn(Round::default(), &leeks);
    });
    focus_soon(".turn:last-child .add".into());
}

fn reply_with_antidote() {
    edit(|all| all.change_replies(|plan, leeks| plan.set_antidote_round(Some(0), leeks)));
}
