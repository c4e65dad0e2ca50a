//! The fight that is shown: its replay, which the page makes at once, and its verdicts as they come.

use std::sync::Arc;

use leekodds_documents::ReviewSheet;
use leekodds_game::GameData;
use leekodds_replay::{Replay, Turn};
use leekodds_review::{Kill, Moment, Verdict};
use leekodds_words::internal::Narrator;
use leekodds_worker::tasks::{Grounds, ReviewTask};
use leptos::prelude::*;

use crate::jobs::{Live, Shared};
use crate::platform::words;
use crate::state::{Dialog, app, loaded_data};

#[derive(Clone, Copy)]
pub(super) struct Fight {
    pub(super) live: Live<ReviewTask>,
    pub(super) grounds: Memo<Grounds>,
    pub(super) report: Memo<Arc<str>>,
    replay: Memo<Option<Shared<Replay>>>,
    /// The position of the turn that is shown.
    selected: Memo<usize>,
}

/// One turn, as the cards about it need it.
pub(super) struct Shown<'a> {
    pub(super) narrator: Narrator<'a>,
    pub(super) index: usize,
    pub(super) turn: &'a Turn,
    pub(super) verdict: Option<&'a Verdict>,
}

impl Shown<'_> {
    /// The kill that the board shows.
    pub(super) fn kill(&self) -> Option<&Kill> {
        self.verdict?.kill_at_stake()
    }
}

/// Items that were edited on the other pages are no part of the game, so only its files count.
pub(super) fn grounds(sheet: &ReviewSheet) -> Grounds {
    Grounds {
        kits: sheet.kits.clone(),
        data: loaded_data::get().0,
    }
}

pub(super) fn narrator<'a>(
    replay: &'a Replay,
    verdicts: &'a [Verdict],
    data: &'a GameData,
) -> Narrator<'a> {
    Narrator {
        words: words(),
        replay,
        verdicts,
        data,
    }
}

pub(super) fn title_of_the_one_shown() -> Option<String> {
    let sheet = app().review.get_untracked();
    let grounds = grounds(&sheet);
    let replay = grounds.replay(&sheet.report()).ok()?;
    Some(narrator(&replay, &[], &grounds.data).title())
}

impl Fight {
    pub(super) fn follow() -> Self {
        let grounds = Memo::new(|_| {
            // The game's files are loaded in a dialog.
            Dialog::current();
            grounds(&app().review.read())
        });
        let report = Memo::new(|_| app().review.read().report());
        let replay =
            Memo::new(move |_| grounds.read().replay(&report.read()).ok().map(Shared::from));
        let live = Live::new(move || ReviewTask {
            fight: report.get(),
            grounds: grounds.get(),
        });
        let fight = Self {
            live,
            grounds,
            report,
            replay,
            selected: Memo::new(|_| 0),
        };
        let selected = Memo::new(move |_| {
            let last = fight.replay().map_or(0, |replay| replay.turns.len() - 1);
            let chosen = app().review.read().turn;
            chosen
                .or_else(|| fight.opening_turn())
                .unwrap_or(0)
                .min(last)
        });
        Self { selected, ..fight }
    }

    pub(super) fn replay(self) -> Option<Shared<Replay>> {
        self.replay.get()
    }

    /// What is made from the fight and its verdicts so far, unless the report cannot be read.
    pub(super) fn tell<T>(self, read: impl FnOnce(Narrator<'_>) -> T) -> Option<T> {
        let replay = self.replay()?;
        let grounds = self.grounds.get();
        let report = self.report.get();
        let outcome = self
            .live
            .get()
            .filter(|it| it.task.fight == report && it.task.grounds == grounds);
        let verdicts = outcome.as_ref().map_or(&[][..], |it| &it.output);
        Some(read(narrator(&replay, verdicts, &grounds.data)))
    }

    /// The same for the turn that is shown.
    pub(super) fn tell_turn<T>(self, read: impl FnOnce(&Shown<'_>) -> T) -> Option<T> {
        let index = self.selected.get();
        self.tell(|narrator| {
            let turn = narrator.replay.turns.get(index)?;
            let verdict = narrator.verdicts.get(index);
            Some(read(&Shown {
                narrator,
                index,
                turn,
                verdict,
            }))
        })?
    }

    /// Not before the last verdict, or the board would jump about.
    fn opening_turn(self) -> Option<usize> {
        self.tell(
            |Narrator {
                 replay, verdicts, ..
             }| {
                let decisive = || Moment::decisive(replay, verdicts).map(|moment| moment.turn);
                let last_death = || {
                    Moment::all(replay, verdicts)
                        .last()
                        .map(|moment| moment.turn)
                };
                (verdicts.len() == replay.turns.len()).then(|| decisive().or_else(last_death))?
            },
        )?
    }

    pub(super) fn selected(self) -> usize {
        self.selected.get()
    }

    pub(super) fn select(self, turn: usize) {
        app().review.write().turn = Some(turn);
    }

    /// The position of the turn that is some turns from the one shown, if there is one.
    pub(super) fn beside(self, by: isize) -> Option<usize> {
        let turns = self.replay()?.turns.len();
        self.selected()
            .checked_add_signed(by)
            .filter(|&turn| turn < turns)
    }
}
