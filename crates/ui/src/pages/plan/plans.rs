//! The best plans, as a table.

use leekodds_documents::{Page, Workspace};
use leekodds_game::planning::{Conduct, Plan};
use leekodds_game::{Round, Scenario};
use leekodds_search::internal::Planned;
use leekodds_worker::tasks::PlanTask;
use leptos::prelude::*;
use strum::VariantArray;

use super::demands::{life_cost, needs};
use super::plan_verdict;
use crate::jobs::{Live, Outcome};
use crate::leek::{combo_tiles, describe_plan, omissions};
use crate::platform::{labelled, words};
use crate::state::{address, edit, history, read, watch};
use crate::widgets::{
    Card, Fading, Headline, Table, Tone, button, dynamic, meter, paragraph, row, select,
};

/// The plans that show before the others are asked for.
const FIRST_FEW: usize = 3;
/// From these odds up, the life that is left on average tells nothing.
const NEARLY_CERTAIN: f64 = 0.9;

/// The verdict, and the ranking that it comes from.
pub(super) fn answer() -> [AnyView; 2] {
    let live = Live::new(|| read(Workspace::plan_task));
    let verdict = Signal::derive(move || live.get().map(|shown| plan_verdict::verdict(&shown)));
    let facts = move || live.map(|shown| plan_verdict::facts(shown, live.control));
    let conduct = select(
        t!("the_target"),
        labelled("conduct", Conduct::VARIANTS),
        || read(|all| all.advice.conduct),
        |conduct| edit(|all| all.advice.conduct = conduct),
    );
    let lacks_a_routine = watch(Workspace::lacks_a_routine);
    let hint = move || {
        lacks_a_routine
            .get()
            .then(|| paragraph("remark caveat", t!("no_routine")))
    };
    let shows_all = RwSignal::new(false);
    let headline = view! {
        <Headline control=live.control verdict can_cancel=true><p class="facts">{facts}</p></Headline>
    };
    let ranking = view! {
        <Card class="ranking" title=t!("best_plans") tools=vec![conduct]>
            {dynamic(hint)}
            <Fading control=live.control>{dynamic(move || live.map(|it| content(it, shows_all)))}</Fading>
        </Card>
    };
    [headline.into_any(), ranking.into_any()]
}

fn content(shown: &Outcome<PlanTask>, shows_all: RwSignal<bool>) -> Vec<AnyView> {
    let Ok(campaign) = &shown.output else {
        return vec![paragraph("hint", t!("nothing_to_rank"))];
    };
    let leeks = shown.task.leeks();
    let best = &campaign.best;
    let turn = best.plans[0].judged_turn();
    let count = if shows_all.get() {
        usize::MAX
    } else {
        FIRST_FEW
    };
    let plans = || best.plans.iter().take(count);
    let has_life_left = plans().any(|it| it.target_dead_by[turn - 1].value() < NEARLY_CERTAIN);
    let is_risky = plans().any(|it| it.caster_dies.is_some_and(|death| death.value() > 0.0));

    let mut headings = vec![t!("plan"), t!("dead_by_turn_number", turn = turn)];
    if has_life_left {
        headings.push(t!("life_left"));
    }
    headings.push(t!("life_cost"));
    if is_risky {
        headings.push(t!("you_die"));
    }
    let line = |planned: &Planned| {
        let kill = planned.target_dead_by[turn - 1];
        let odds = meter(
            Tone::of_reading(kill).key(),
            kill.value(),
            words().reading(kill),
        );
        let mut cells = vec![link(planned, &leeks), odds];
        if has_life_left {
            cells.push(plan_verdict::life_left(planned).into_any());
        }
        cells.push(life_cost(planned.demands.as_ref()));
        if is_risky {
            let death = planned.caster_dies.map(|it| words().reading(it));
            cells.push(death.unwrap_or("…".to_owned()).into_any());
        }
        cells
    };
    let rows = plans().map(line).collect();
    let mut content =
        vec![view! { <Table class="stacked" label=t!("best_plans") headings rows /> }.into_any()];
    if best.plans.len() > count {
        let label = t!("more_plans", count = best.plans.len() - count);
        content.push(button("link", label, move || shows_all.set(true)));
    }
    content.extend(against_antidote(&best.plans[0], &leeks));
    content.push(paragraph("hint", t!("plan_is_fixed")));
    content.extend(omissions(&best.left_out, &leeks.data));
    content
}

/// A plan as far as the turn that it is judged on.
fn shown_part(planned: &Planned, leeks: &Scenario) -> Plan {
    let mut plan = planned.plan(leeks);
    plan.turns.truncate(planned.judged_turn());
    plan
}

fn open_in_odds(plan: &Plan) {
    history::record();
    edit(|all| all.take_plan(plan.clone()));
    address::go_to(Page::Odds);
}

/// No conduct cures poison: a search would learn the turn of the cure, and poison just after it.
fn against_antidote(planned: &Planned, leeks: &Scenario) -> Vec<AnyView> {
    let mut plan = shown_part(planned, leeks);
    let Some(round) = plan.uncured_poison_round(leeks) else {
        return Vec::new();
    };
    let warning = plan.overlooks_antidote(leeks);
    let warning = warning.then(|| paragraph("remark caveat", t!("antidote_overlooked")));
    plan.set_antidote_round(Some(round), leeks);
    let open = button("link", t!("try_against_antidote"), move || {
        open_in_odds(&plan);
    });
    warning.into_iter().chain([open]).collect()
}

/// A plan's turns, as a button that opens it in Odds.
fn link(planned: &Planned, leeks: &Scenario) -> AnyView {
    let data = &leeks.data;
    let plan = shown_part(planned, leeks);
    let turn = |(round, turn): (usize, &Round)| {
        let keys = &planned.turns[round];
        let demands = planned.demands.as_ref().and_then(|it| it.turns.get(round));
        let mut notes = Vec::from_iter(
            demands
                .filter(|_| !keys.is_empty())
                .map(|it| t!("tp_cost", tp = it.tp)),
        );
        notes.extend(
            demands
                .map(|it| needs(it, data))
                .filter(|it| !it.is_empty()),
        );
        if !turn.target.is_empty() {
            let replies = words().combo(turn.target.iter().map(|step| &step.item), data);
            notes.push(t!("it_replies", replies = replies));
        }
        let tiles = if keys.is_empty() {
            paragraph("hint", t!("nothing"))
        } else {
            combo_tiles(keys, data)
        };
        let name = view! { <b>{t!("turn_number", turn = round + 1)}</b> }.into_any();
        row(
            "plan-turn",
            vec![name, tiles, paragraph("needs", notes.join(" · "))],
        )
    };
    let turns = Vec::from_iter(plan.turns.iter().enumerate().map(turn));
    let name = describe_plan(&plan, data);
    let open = move |_| open_in_odds(&plan);
    view! { <button class="play plan-turns" aria-label=name title=t!("open_in_odds") on:click=open>{turns}</button> }
        .into_any()
}
