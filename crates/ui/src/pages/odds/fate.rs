//! The turn on which a combo's poison kills.

use leekodds_game::{Horizon, Side};
use leekodds_worker::tasks::DuelTask;
use leptos::prelude::*;

use super::milestones;
use super::results::{Fate, Results, Shown};
use crate::jobs::{Lane, Live};
use crate::state::read;

/// Keeps the verdict's line about it current. The first answer does without the code of duels.
pub(super) fn follow(results: Results, lane: Lane) {
    let is_wanted = Memo::new(move |_| results.verdicts.map(poison_may_kill));
    Effect::new(move || {
        if !is_wanted.get() {
            return results.fate.set(Fate::default());
        }
        let live = Live::on(lane, || DuelTask {
            matchup: read(|all| all.matchup_of_selected()),
            is_draft: false,
        });
        live.allow_stand_ins();
        Effect::new(move || {
            let text =
                live.map(|it| milestones::describe(&it.output[0].course.dead_by[Side::Target]));
            results.fate.set(Fate {
                text: text.unwrap_or_default(),
                is_stale: live.control.is_stale(),
            });
        });
    });
}

fn poison_may_kill(shown: &Shown) -> bool {
    let figures = shown.selected();
    let [now, in_the_end] = [Horizon::Now, Horizon::AllTicks].map(|it| figures.kill_reading(it));
    !figures.other_kills.is_empty()
        && now.ready().is_none_or(|it| !it.chance.is_certain())
        && in_the_end.ready().is_none_or(|it| it.value() > 0.0)
}
