//! The Best combo page: what to play with the items carried.

mod kill_table;
mod ranking;
mod verdict;

use leekodds_documents::Workspace;
use leekodds_game::Leek;
use leekodds_search::{Goal, Options};
use leptos::prelude::*;

use self::kill_table::KillTableCard;
use crate::jobs::Live;
use crate::leek::{CasterPanel, Inventory, KitNotes, Reach, Situation, TargetPanel, proof};
use crate::platform::labelled;
use crate::state::{edit, read, watch};
use crate::widgets::{Card, Fading, Field, Headline, checkbox, dynamic, select};

pub(super) fn page() -> AnyView {
    let live = Live::new(|| read(Workspace::best_task));
    let table = Live::new(|| read(Workspace::table_task));
    let verdict = Signal::derive(move || verdict::verdict(&*live.get()?));
    let proof = move || {
        let shown = live.get()?;
        let best = shown.output.as_ref().ok()?;
        Some(proof(
            live.control,
            &best.proof,
            &best.left_out,
            &shown.task.scenario.data,
        ))
    };
    let damage = Memo::new(move |_| kill_table::doubtful_lives(table.get()?.output.as_ref().ok()?));
    view! {
        <div class="columns">
            <Headline control=live.control verdict can_cancel=true>
                <p class="facts">{proof}</p>
            </Headline>
            <div class="results">
                <KitNotes reach=Reach::Carried />
                <Inventory reach=Reach::Carried />
                <Card class="ranking" title=t!("best_combos")>
                    <Fading control=live.control>{dynamic(move || live.map(ranking::content))}</Fading>
                </Card>
            </div>
            <div class="inputs"><GoalPanel /><Situation /><TargetPanel damage /><CasterPanel /></div>
            <div class="details"><KillTableCard live=table /></div>
        </div>
    }
    .into_any()
}

#[component]
fn GoalPanel() -> impl IntoView {
    let goal = watch(|all| all.search.goal);
    let chance = |name: String, place: fn(&mut Options) -> &mut f64| {
        let get = move || *place(&mut read(|all| all.search));
        let set = move |chance| edit(|all| *place(&mut all.search) = chance);
        Some(untrack(|| {
            Field::new(name, get, set)
                .percent()
                .slider(0, 100, 1.0)
                .view()
        }))
    };
    let bound = move || match goal.get() {
        Goal::Guaranteed => chance(t!("confidence"), |search| &mut search.confidence),
        Goal::Heal => chance(t!("max_overheal"), |search| &mut search.max_overheal),
        _ => None,
    };
    let level = Field::optional(
        t!("your_level"),
        Some(t!("any")),
        || read(|all| all.caster.leek.level).map(f64::from),
        |level| edit(|all| all.caster.set_level(level.map(|level| level as u32))),
    );
    let set_goal = |goal| edit(|all| all.search.goal = goal);
    let allows_death = || read(|all| all.search.allow_death);
    let allow_death = |allow| edit(|all| all.search.allow_death = allow);
    view! {
        <Card class="search" title=t!("search")>
            {select(t!("goal"), labelled("goal", Goal::ALL), move || goal.get(), set_goal)}
            {dynamic(bound)}
            {level.limits(1, Leek::MAX_LEVEL).view()}
            {checkbox(t!("allow_death"), allows_death, allow_death)}
        </Card>
    }
}
