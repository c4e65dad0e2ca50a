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
use crate::leek::{CasterPanel, Situation, TargetPanel};
use crate::widgets::deferred;

pub(crate) fn page(lane: Lane) -> AnyView {
    let prospects = Prospects::follow(lane);
    let extensions = Extensions::default();
    extensions.serve();
    view! {
        <div class="columns duel">
            <DuelAnswer prospects extensions />
            <div class="results">
                <Plans prospects extensions />
                {deferred(move || view! { <DuelCharts prospects /> }.into_any())}
            </div>
            <div class="inputs"><CasterPanel /><TargetPanel /><Situation /></div>
            <div class="details">{deferred(move || details(prospects))}</div>
        </div>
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
