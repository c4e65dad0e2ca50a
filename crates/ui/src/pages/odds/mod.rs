//! The Odds page: a combo or a duel, its verdict and its charts.

mod chart_columns;
mod charts;
mod combos;
mod details;
mod duel;
mod duel_charts;
mod duel_share;
mod duel_verdict;
mod explain;
mod extensions;
mod fate;
mod formulas;
mod life_bar;
mod milestones;
mod notes;
mod prospects;
mod rehearsal;
mod results;
mod share;
mod steps;
mod turns;
mod verdict;
mod what_if;

use leptos::prelude::*;

use self::charts::Charts;
use self::combos::Combos;
pub(crate) use self::details::details;
pub(crate) use self::duel::page as duel;
pub(crate) use self::results::Results;
use self::verdict::Answer;
use crate::jobs::Lane;
use crate::leek::{CasterPanel, Situation, TargetPanel};

/// `details` shows what is under the charts, once its code has loaded.
pub(crate) fn page(lane: Lane, details: fn(Results) -> AnyView) -> AnyView {
    let results = Results::follow(lane);
    let damage = Memo::new(move |_| results.laws.get()?.damage_span());
    view! {
        <div class="columns">
            <Answer results />
            <div class="results">
                <Combos results />
                <Charts laws=results.laws />
            </div>
            <div class="inputs"><CasterPanel /><TargetPanel damage /><Situation /></div>
            <div class="details">{details(results)}</div>
        </div>
    }
    .into_any()
}
