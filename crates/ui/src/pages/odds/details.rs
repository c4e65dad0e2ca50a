//! The panels under the charts, and the ways to share a result.

use std::time::Duration;

use leekodds_documents::{Panel, toggle};
use leekodds_worker::jobs::OddsJob;
use leekodds_worker::tasks::{OddsTask, Task};
use leptos::prelude::*;
use strum::VariantArray;

use super::explain;
use super::formulas;
use super::results::Results;
use super::share;
use super::what_if;
use crate::jobs::Lane;
use crate::platform::label;
use crate::state::{edit, watch};
use crate::widgets::Disclosure;

pub(crate) fn details(results: Results) -> AnyView {
    // The first answer rarely needs the worker, so it loads afterwards.
    let warm_up = move || {
        if let Ok(rehearsal) = OddsTask::from_message(&OddsJob::rehearsal()) {
            results.laws.warm_up(&rehearsal);
        }
    };
    set_timeout(warm_up, Duration::from_millis(200));

    // However many are open, they take one worker, and never hold the verdict up.
    let lane = Lane::of::<OddsTask>();
    let panel = |&panel: &Panel| {
        let open = watch(move |all| all.display.open.contains(&panel));
        let on_toggle = Callback::new(move |is_open| {
            edit(|all| toggle(&mut all.display.open, panel, is_open));
        });
        view! {
            <Disclosure class="panel" title=label("panel", panel) open on_toggle>
                {match panel {
                    Panel::Against => what_if::against_stat(lane),
                    Panel::Interval => explain::interval(results.laws),
                    Panel::Steps => explain::steps(lane),
                    Panel::Formulas => formulas::panel(results.laws),
                    Panel::Criticals => what_if::criticals(lane),
                }}
            </Disclosure>
        }
        .into_any()
    };
    view! {
        <div class="card panels">{Vec::from_iter(Panel::VARIANTS.iter().map(panel))}</div>
        {share::buttons(results.verdicts)}
    }
    .into_any()
}
