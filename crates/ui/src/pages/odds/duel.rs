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

pub(crate) fn page() -> AnyView {
    let prospects = Prospects::follow();
    let extensions = Extensions::default();
    extensions.serve();
    let lane = Lane::of::<DuelTask>();
    view! {
        <div class="columns duel">
            <DuelAnswer prospects extensions />
            <div class="results">
                <Plans prospects extensions />
                <DuelCharts prospects />
            </div>
            <div class="inputs"><CasterPanel /><TargetPanel /><Situation /></div>
            <div class="details">
                <div class="card panels">
                    {disclosure(Panel::Against, move || what_if::against_stat(lane))}
                    {disclosure(Panel::Criticals, move || what_if::criticals(lane))}
                </div>
                {duel_share::buttons(prospects)}
            </div>
        </div>
    }
    .into_any()
}
