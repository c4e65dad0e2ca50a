//! The panels under the charts, and the ways to share a result.

use leekodds_documents::{Panel, toggle};
use leekodds_worker::tasks::OddsTask;
use leptos::prelude::*;
use strum::VariantArray;

use super::explain;
use super::fate;
use super::formulas;
use super::rehearsal;
use super::results::Results;
use super::share;
use super::what_if;
use crate::jobs::Lane;
use crate::platform::label;
use crate::state::{edit, watch};
use crate::widgets::Disclosure;

pub(crate) fn details(results: Results) -> AnyView {
    rehearsal::schedule(results.laws.control.lane);

    // However many are open, they take one worker, and never hold the verdict up.
    let lane = Lane::of::<OddsTask>();
    fate::follow(results, lane);
    results.extensions.serve();
    results.verdicts.allow_stand_ins();
    let panel = |&panel: &Panel| {
        disclosure(panel, move || match panel {
            Panel::Against => what_if::against_stat(lane),
            Panel::Interval => explain::interval(results.laws),
            Panel::Steps => explain::steps(lane),
            Panel::Formulas => formulas::panel(results.laws),
            Panel::Criticals => what_if::criticals(lane),
        })
    };
    view! {
        <div class="card panels">{Vec::from_iter(Panel::VARIANTS.iter().map(panel))}</div>
        {share::buttons(results)}
    }
    .into_any()
}

/// A panel that the document keeps open or shut.
pub(super) fn disclosure(
    panel: Panel,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let open = watch(move |all| all.display.open.contains(&panel));
    let on_toggle = Callback::new(move |is_open| {
        edit(|all| toggle(&mut all.display.open, panel, is_open));
    });
    view! {
        <Disclosure class="panel" title=label("panel", panel) open on_toggle>{content()}</Disclosure>
    }
    .into_any()
}
