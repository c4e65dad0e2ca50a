//! The Odds page when a plan has several turns, or replies.

use leekodds_documents::Panel;
use leekodds_worker::tasks::DuelTask;
use leptos::prelude::*;

use super::details::disclosure;
use super::duel_charts::DuelCharts;
use super::duel_share;
use super::duel_verdict::DuelAnswer;
use super::extensions::Extensions;
use super::prospects::Prospects;
use super::turns::Plans;
use super::what_if;
use crate::jobs::Lane;
use crate::widgets::{deferred, dynamic};

pub(crate) fn answer(lane: Lane) -> AnyView {
    let prospects = Prospects::follow(lane);
    let extensions = Extensions::default();
    extensions.serve();
    // Nothing that can wait holds the first figure up.
    let has_figure = Memo::new(move |_| prospects.live.get().is_some());
    let afterwards = move |part: fn(Prospects) -> AnyView| {
        dynamic(move || has_figure.get().then(|| deferred(move || part(prospects))))
    };
    view! {
        <DuelAnswer prospects extensions />
        <div class="results">
            <Plans prospects extensions />
            {afterwards(|prospects| view! { <DuelCharts prospects /> }.into_any())}
        </div>
        <div class="details">{afterwards(details)}</div>
    }
    .into_any()
}

fn details(prospects: Prospects) -> AnyView {
    let lane = Lane::of::<DuelTask>();
    view! {
        <div class="card panels">
            {disclosure(Panel::Against, move || what_if::against_stat(lane))}
            {disclosure(Panel::Criticals, move || what_if::criticals(lane))}
        </div>
        {duel_share::buttons(prospects)}
    }
    .into_any()
}
