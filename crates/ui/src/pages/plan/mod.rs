//! The Plan page: what to play with the items carried.

mod combo_verdict;
mod combos;
mod demands;
mod kill_table;
mod matchup;
mod options;
mod plan_verdict;
mod plans;

use leekodds_documents::Workspace;
use leptos::prelude::*;

use self::kill_table::KillTableCard;
use self::options::OptionsPanel;
use crate::jobs::Live;
use crate::leek::{CasterPanel, Inventory, KitNotes, Reach, Situation, TargetPanel};
use crate::state::{read, watch};
use crate::widgets::dynamic;

pub(super) fn page() -> AnyView {
    let (matchup, lane) = matchup::card();
    let table = Live::on(lane, || read(Workspace::table_task));
    let damage = Memo::new(move |_| kill_table::doubtful_lives(table.get()?.output.as_ref().ok()?));
    let asks_for_plans = watch(Workspace::asks_for_plans);
    let answer = move || {
        let build = if asks_for_plans.get() {
            plans::answer
        } else {
            combos::answer
        };
        let [headline, ranking] = untrack(build);
        [
            headline,
            view! { <div class="results"><KitNotes reach=Reach::Carried />{ranking}</div> }
                .into_any(),
        ]
    };
    view! {
        <div class="columns plan">
            {dynamic(answer)}
            {matchup}
            <div class="inputs"><OptionsPanel /><Situation /><TargetPanel damage /><CasterPanel /></div>
            <div class="details"><Inventory reach=Reach::Carried /><KillTableCard live=table /></div>
        </div>
    }
    .into_any()
}
