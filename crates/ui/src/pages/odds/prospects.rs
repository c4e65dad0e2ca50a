//! The task of the page when it shows duels.

use std::cmp::Reverse;

use leekodds_documents::Workspace;
use leekodds_game::Scenario;
use leekodds_game::internal::Course;
use leekodds_game::planning::Plan;
use leekodds_worker::tasks::{DuelTask, Prospect};
use leptos::prelude::*;

use crate::jobs::{Lane, Live, Outcome, Shared};
use crate::state::{read, watch};

/// The latest answer, and the plan that the verdict is about.
#[derive(Clone, Copy)]
pub(super) struct Prospects {
    pub(super) live: Live<DuelTask>,
    selected: Memo<usize>,
}

/// An answer with one of its plans in front.
#[derive(Clone)]
pub(super) struct Focus {
    pub(super) outcome: Shared<Outcome<DuelTask>>,
    pub(super) index: usize,
}

impl Prospects {
    pub(super) fn follow(lane: Lane) -> Self {
        let live = Live::on(lane, || read(Workspace::duel_task));
        live.allow_stand_ins();
        Self {
            live: live.once(|it| Some(closeness(it))),
            selected: watch(|all| all.display.selected),
        }
    }

    /// The answer about one plan, unless that was added since.
    pub(super) fn about(self, index: usize) -> Option<Focus> {
        let outcome = self.live.get().filter(|it| index < it.output.len())?;
        Some(Focus { outcome, index })
    }

    pub(super) fn selected(self) -> Option<Focus> {
        self.about(self.selected.get())
    }
}

/// More exact plans count first, and then more simulated duels.
fn closeness(prospects: &[Prospect]) -> (Reverse<usize>, u64) {
    let samples = prospects.iter().filter_map(|it| it.course.samples);
    (Reverse(samples.clone().count()), samples.sum())
}

impl Focus {
    pub(super) fn prospect(&self) -> &Prospect {
        &self.outcome.output[self.index]
    }

    pub(super) fn course(&self) -> &Course {
        &self.prospect().course
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.outcome.task.matchup.plans[self.index]
    }

    pub(super) fn leeks(&self) -> &Scenario {
        &self.outcome.task.matchup.scenario
    }
}
