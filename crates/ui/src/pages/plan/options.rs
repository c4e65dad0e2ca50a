//! What to look for, and within which limits.

use leekodds_documents::Workspace;
use leekodds_game::{Leek, Scenario};
use leekodds_search::internal::Campaign;
use leekodds_search::{Goal, Options};
use leptos::prelude::*;

use crate::leek::level_field;
use crate::platform::labelled;
use crate::state::{edit, read, watch};
use crate::widgets::{Card, Disclosure, Field, checkbox, dynamic, select};

#[component]
pub(super) fn OptionsPanel() -> impl IntoView {
    let goal = watch(Workspace::combo_goal);
    let mut goals = vec![(None, t!("goal_plan"))];
    goals.extend(
        labelled("goal", Goal::ALL)
            .into_iter()
            .map(|(goal, name)| (Some(goal), name)),
    );
    let set_goal = |goal| edit(|all| all.set_combo_goal(goal));
    let detail = move || match goal.get() {
        None => Some(untrack(turns)),
        Some(Goal::Guaranteed) => Some(untrack(|| {
            chance(t!("confidence"), |it| &mut it.confidence)
        })),
        Some(Goal::Heal) => Some(untrack(|| {
            chance(t!("max_overheal"), |it| &mut it.max_overheal)
        })),
        Some(_) => None,
    };

    let set = watch(|Workspace { search, advice, .. }| {
        let limits = [
            search.max_life_cost.is_some(),
            search.keep_tp > 0,
            search.mp.is_some(),
        ];
        let switches = [search.allow_death, advice.spends_life];
        limits
            .into_iter()
            .chain(switches)
            .filter(|&is_set| is_set)
            .count()
    });
    view! {
        <Card class="search" title=t!("search")>
            {select(t!("goal"), goals, move || goal.get(), set_goal)}
            {dynamic(detail)}
            {level_field()}
            <Disclosure class="more" title=move || t!("limits", count = set.get())>{limits()}</Disclosure>
        </Card>
    }
}

fn turns() -> AnyView {
    let mut options = vec![(None, t!("fewest_turns"))];
    let counts = 1..=Campaign::MOST_TURNS as u32;
    options.extend(counts.map(|turns| (Some(turns), t!("count_of_turns", turns = turns))));
    let get = || read(|all| all.advice.plan_turns);
    select(t!("turns"), options, get, |turns| {
        edit(|all| all.advice.plan_turns = turns);
    })
}

fn chance(name: String, place: fn(&mut Options) -> &mut f64) -> AnyView {
    let get = move || *place(&mut read(|all| all.search));
    let set = move |chance| edit(|all| *place(&mut all.search) = chance);
    Field::new(name, get, set)
        .percent()
        .slider(0, 100, 1.0)
        .view()
}

fn limits() -> Vec<AnyView> {
    let limit = |name, most: u32, place: fn(&mut Options) -> &mut Option<u32>| {
        let get = move || place(&mut read(|all| all.search)).map(f64::from);
        let set = move |limit: Option<f64>| {
            edit(|all| *place(&mut all.search) = limit.map(|it| it as u32));
        };
        Field::optional(name, Some(t!("any")), get, set)
            .limits(0, most)
            .view()
    };
    let keep_tp = Field::new(
        t!("keep_tp"),
        || read(|all| all.search.keep_tp).into(),
        |tp| edit(|all| all.search.keep_tp = tp as u32),
    );
    let spare_life = |spares: bool| edit(|all| all.advice.spends_life = !spares);
    let allow_death = |allow| edit(|all| all.search.allow_death = allow);
    vec![
        limit(t!("max_life_cost"), Leek::MAX_LIFE.unsigned_abs(), |it| {
            &mut it.max_life_cost
        }),
        keep_tp.limits(0, Leek::MAX_TP).view(),
        limit(t!("mp_to_walk"), Scenario::MAX_DISTANCE, |it| &mut it.mp),
        checkbox(
            t!("spare_life"),
            || read(|all| !all.advice.spends_life),
            spare_life,
        ),
        checkbox(
            t!("allow_death"),
            || read(|all| all.search.allow_death),
            allow_death,
        ),
    ]
}
