//! The Odds page: a combo, its verdict and its charts.

mod charts;
mod combos;
mod explain;
mod share;
mod verdict;
mod what_if;

use std::time::Duration;

use leekodds_worker::jobs::{ComboReport, OddsJob, OddsReport};
use leptos::prelude::*;
use strum::VariantArray;

use crate::jobs::{self, Live};
use crate::leek::{caster_panel, target_panel};
use crate::rest;
use crate::state::{Document, Panel, Workspace, edit, label, read, toggle, watch};
use crate::widgets::{disclosure, job_status, row, two_columns};

type Shown = jobs::Shown<OddsJob, Workspace>;
type Latest = jobs::Latest<OddsJob, Workspace>;

impl Shown {
    fn report(&self) -> &OddsReport {
        &self.outcome.output
    }

    fn index(&self) -> usize {
        self.outcome.job.selected
    }

    /// The figures of the combo that was selected.
    fn selected(&self) -> &ComboReport {
        &self.report().combos[self.index()]
    }
}

/// The latest report in which every combo has what one part of the page needs.
fn once_each_has(reports: Latest, is_enough: fn(&ComboReport) -> bool) -> Latest {
    reports.once(move |report| {
        if report.combos.iter().all(is_enough) {
            report.settled()
        } else {
            0
        }
    })
}

/// The scenario with every combo, as jobs take it.
fn document(all: &Workspace) -> String {
    Workspace::with_combos(&all.scenario, &all.combos).to_string()
}

pub(crate) fn page() -> AnyView {
    let live = Live::new(|| {
        read(|all| OddsJob {
            scenario: document(all),
            view: all.view,
            selected: all.selected,
            is_draft: false,
        })
    });
    let reports = Latest::new(live, |job| Workspace::of_job(&job.scenario));
    let verdicts = once_each_has(reports, |combo| !combo.kill.is_pending());
    let laws = once_each_has(reports, |combo| !combo.law.is_pending());
    // The first answer rarely needs the worker, so it loads afterwards.
    set_timeout(
        move || live.warm_up(&OddsJob::rehearsal()),
        Duration::from_millis(700),
    );

    two_columns(
        verdict::headline(verdicts),
        vec![
            job_status(live.control, false),
            combos::card(verdicts),
            charts::card(laws),
        ],
        vec![caster_panel(), target_panel()],
        vec![rest::show_later(move |rest| {
            (rest.odds_details)(Results { verdicts, laws })
        })],
    )
}

/// What the panels under the charts read.
#[derive(Clone, Copy)]
pub(crate) struct Results {
    verdicts: Latest,
    laws: Latest,
}

pub(crate) fn details(Results { verdicts, laws }: Results) -> Vec<AnyView> {
    let panel = |&panel: &Panel| {
        let is_open = watch(move |all| all.open.contains(&panel));
        let content = move || match panel {
            Panel::Against => what_if::against_stat(),
            Panel::Interval => explain::interval(laws),
            Panel::Steps => explain::steps(),
            Panel::Formulas => explain::formulas(laws),
            Panel::Criticals => what_if::criticals(),
        };
        disclosure(
            "panel",
            move || label("panel", panel),
            (is_open.into(), move |open| {
                edit(|all| toggle(&mut all.open, panel, open));
            }),
            content,
        )
    };
    vec![
        row("card panels", Panel::VARIANTS.iter().map(panel).collect()),
        share::buttons(verdicts),
    ]
}
