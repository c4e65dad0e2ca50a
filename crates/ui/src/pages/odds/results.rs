//! The page's one task, as each part of the page needs it.

use std::cmp::Reverse;

use leekodds_documents::Workspace;
use leekodds_game::planning::Plan;
use leekodds_game::{Figure, Horizon, Scenario};
use leekodds_worker::tasks::{Figures, OddsAnswer, OddsTask};
use leptos::prelude::*;

use super::extensions::Extensions;
use crate::jobs::{Lane, Live, Outcome};
use crate::platform::label;
use crate::state::read;

pub(super) type Shown = Outcome<OddsTask>;
pub(super) type Latest = Live<OddsTask>;

/// Each follows the latest answer in which every combo has what it is named for.
#[derive(Clone, Copy)]
pub(crate) struct Results {
    pub(super) verdicts: Latest,
    pub(super) laws: Latest,
    pub(super) tolls: Latest,
    pub(super) fate: RwSignal<Fate>,
    pub(super) extensions: Extensions,
}

/// The turn on which the poison kills, in words, or nothing if it does not.
#[derive(Clone, Default)]
pub(super) struct Fate {
    pub(super) text: String,
    pub(super) is_stale: bool,
}

fn progress(answer: &OddsAnswer, has_it: fn(&Figures) -> bool) -> Option<(Reverse<usize>, u64)> {
    answer.combos.iter().all(has_it).then(|| answer.progress())
}

fn has_toll(combo: &Figures) -> bool {
    !combo.toll.is_pending() || combo.known_toll().is_some()
}

impl Results {
    pub(super) fn follow(lane: Lane) -> Self {
        let live = Live::on(lane, || read(Workspace::odds_task));
        Self {
            verdicts: live.once(|it| progress(it, Figures::has_verdict)),
            laws: live.once(|it| progress(it, Figures::has_chart)),
            tolls: live.once(|it| progress(it, has_toll)),
            fate: RwSignal::default(),
            extensions: Extensions::default(),
        }
    }
}

impl Shown {
    pub(super) fn scenario(&self) -> &Scenario {
        &self.task.matchup.scenario
    }

    /// The combo that was selected.
    pub(super) fn plan(&self) -> &Plan {
        &self.task.matchup.plans[self.task.selected]
    }

    /// Its figures.
    pub(super) fn selected(&self) -> &Figures {
        &self.output.combos[self.task.selected]
    }

    pub(super) fn is_comparison(&self) -> bool {
        self.output.combos.len() > 1
    }

    /// The moment that every figure counts.
    pub(super) fn horizon(&self) -> Horizon {
        self.output.view.horizon()
    }

    /// The least and the greatest value charted.
    pub(super) fn support(&self) -> Option<(i64, i64)> {
        let laws = self.output.combos.iter().filter_map(Figures::charted);
        let spans = laws.map(|law| (law.min(), law.max()));
        spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The same, if damage is what is charted.
    pub(super) fn damage_span(&self) -> Option<(i64, i64)> {
        self.support()
            .filter(|_| matches!(self.output.figure, Figure::Damage(_)))
    }

    /// What is charted, as it reads in a sentence.
    pub(super) fn quantity(&self) -> String {
        match self.output.figure {
            Figure::TargetLife(_) => t!("target_life_left"),
            _ => label("quantity", self.output.view),
        }
    }
}

/// What messages call a moment.
pub(super) fn moment(horizon: Horizon) -> &'static str {
    match horizon {
        Horizon::Now => "now",
        Horizon::NextTurn => "next_turn",
        Horizon::AllTicks => "all_ticks",
    }
}
