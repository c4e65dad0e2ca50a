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

use leekodds_documents::Workspace;
use leekodds_worker::tasks::OddsTask;
use leptos::prelude::*;

use self::charts::Charts;
use self::combos::Combos;
pub(crate) use self::details::details;
pub(crate) use self::duel::answer as duel;
pub(crate) use self::results::Results;
use self::verdict::Answer;
use crate::jobs::Lane;
use crate::leek::{CasterPanel, Situation, TargetPanel};
use crate::state::watch;
use crate::widgets::dynamic;

/// The least and the most damage of the combos shown.
type DamageSpan = RwSignal<Option<(i64, i64)>>;

/// `duel` and `details` show a duel and what is under a combo's charts, once their code has loaded.
/// A combo that becomes a duel keeps the leeks' panels as they are, and its warm worker.
pub(crate) fn page(duel: fn(Lane) -> AnyView, details: fn(Results) -> AnyView) -> AnyView {
    let is_duel = watch(Workspace::is_duel);
    let lane = Lane::of::<OddsTask>();
    let damage = DamageSpan::default();
    let answer = move || {
        if is_duel.get() {
            damage.set(None);
            [untrack(|| duel(lane))]
        } else {
            [untrack(|| combo(lane, damage, details))]
        }
    };
    view! {
        <div class="columns" class:duel=move || is_duel.get()>
            {dynamic(answer)}
            <div class="inputs"><CasterPanel /><TargetPanel damage /><Situation /></div>
        </div>
    }
    .into_any()
}

fn combo(lane: Lane, damage: DamageSpan, details: fn(Results) -> AnyView) -> AnyView {
    let results = Results::follow(lane);
    let span = Memo::new(move |_| results.laws.get()?.damage_span());
    Effect::new(move || damage.set(span.get()));
    view! {
        <Answer results />
        <div class="results">
            <Combos results />
            <Charts laws=results.laws />
        </div>
        <div class="details">{details(results)}</div>
    }
    .into_any()
}
