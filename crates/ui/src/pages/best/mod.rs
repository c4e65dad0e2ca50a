//! The Best combo page: what to play with the items carried.

mod kill_table;

use leekodds_core::Chance;
use leekodds_game::{Leek, Scenario};
use leekodds_search::{Best, Goal, Ranked};
use leekodds_worker::jobs::BestJob;
use leptos::prelude::*;

use crate::jobs::{Live, Outcome};
use crate::leek::{caster_panel, combo_link, describe_target, inventory, target_panel};
use crate::pages::{explain, omissions};
use crate::state::{Document, Workspace, edit, labelled, read, watch, words};
use crate::widgets::{
    Field, card, checkbox, dynamic, fading, headline, job_status, paragraph, select, table,
    two_columns,
};

/// A scenario with the workspace's search options, as jobs take it.
fn document(scenario: &Scenario, all: &Workspace) -> String {
    let mut json = scenario.to_json();
    json["search"] = all.search.to_json();
    json.to_string()
}

pub(super) fn page() -> AnyView {
    let live = Live::new(|| read(|all| BestJob(document(&all.scenario, all))));
    let is_stale = move || live.latest_is_stale();
    let proof = move || {
        let latest = live.latest.get();
        let best = latest
            .as_ref()
            .and_then(|latest| latest.output.as_ref().ok());
        best.map(|best| super::proof(live, &best.proof, &best.left_out))
            .unwrap_or_default()
    };
    let beside = vec![
        view! { <p class="facts">{proof}</p> }.into_any(),
        job_status(live.control, true),
    ];
    let ranking = fading(is_stale, move || {
        live.latest
            .get()
            .and_then(|latest| ranking(&latest))
            .unwrap_or_default()
    });
    two_columns(
        headline(is_stale, move || verdict(&*live.latest.get()?), beside),
        vec![
            inventory(true, |all| all.scenario.caster.level),
            card("ranking", t!("best_combos"), Vec::new(), vec![ranking]),
        ],
        vec![goal_panel(), caster_panel(), target_panel()],
        vec![kill_table::card()],
    )
}

fn goal_panel() -> AnyView {
    let goal = watch(|all| all.search.goal);
    let chance = |name: String, place: fn(&mut leekodds_search::Options) -> &mut f64| {
        let field = Field::new(
            name,
            move || *place(&mut read(|all| all.search)),
            move |chance| edit(|all| *place(&mut all.search) = chance),
        );
        vec![field.percent().slider(0, 100, 1.0).view()]
    };
    let bound = move || match goal.get() {
        Goal::Guaranteed => chance(t!("confidence"), |search| &mut search.confidence),
        Goal::Heal => chance(t!("max_overheal"), |search| &mut search.max_overheal),
        _ => Vec::new(),
    };
    let set_distance =
        |cells: Option<f64>| edit(|all| all.scenario.distance = cells.map(|cells| cells as u32));
    let set_level = |level: Option<f64>| {
        edit(|all| all.scenario.caster.level = level.map(|level| level as u32));
    };
    let content = vec![
        select(
            t!("goal"),
            labelled("goal", Goal::ALL),
            move || goal.get(),
            |goal| edit(|all| all.search.goal = goal),
        ),
        dynamic(bound),
        Field::optional(
            t!("your_level"),
            Some(t!("any")),
            || read(|all| all.scenario.caster.level).map(f64::from),
            set_level,
        )
        .limits(1, Leek::MAX_LEVEL)
        .view(),
        Field::optional(
            t!("distance"),
            Some(t!("any")),
            || read(|all| all.scenario.distance).map(f64::from),
            set_distance,
        )
        .limits(0, Scenario::MAX_DISTANCE)
        .view(),
        checkbox(
            t!("allow_death"),
            || read(|all| all.search.allow_death),
            |allow| edit(|all| all.search.allow_death = allow),
        ),
    ];
    card("search", t!("search"), Vec::new(), content)
}

/// The goal that the combos are ranked by, which is not the one asked for if none can kill.
fn ranked_by(best: &Best, inputs: &Workspace) -> Goal {
    if best.by_average {
        Goal::Mean
    } else {
        inputs.search.goal
    }
}

fn value(ranked: &Ranked, goal: Goal) -> String {
    match goal {
        Goal::Kill => words().percent(ranked.kill.unwrap_or(Chance::new(ranked.value))),
        Goal::KillNextTurn => {
            words().percent(ranked.kill_next_turn.unwrap_or(Chance::new(ranked.value)))
        }
        _ => words().number(ranked.value, (goal != Goal::Guaranteed).into()),
    }
}

fn verdict(outcome: &Outcome<BestJob>) -> Option<(String, String)> {
    let best = match &outcome.output {
        Ok(best) => best,
        Err(error) => return Some(("–".to_owned(), explain(error))),
    };
    let inputs = Workspace::of_job(&outcome.job.0)?;
    let first = best.combos.first()?;
    let combo = words().combo(&first.combo, &inputs.scenario.data);
    let target = describe_target(&inputs.scenario.target);
    if best.by_average {
        let mean = value(first, Goal::Mean);
        let risky_kills = best
            .risky
            .as_ref()
            .and_then(|risky| risky.chance(inputs.search.goal))
            .is_some_and(Chance::is_possible);
        // "0%" is a claim, which an unfinished search cannot make.
        let odds = if best.cannot_kill || best.proven && risky_kills {
            words().percent(Chance::IMPOSSIBLE)
        } else {
            "?".to_owned()
        };
        let text = match best {
            Best {
                cannot_kill: true, ..
            } => t!(
                "best_cannot_kill",
                combo = combo,
                target = target,
                mean = mean
            ),
            _ if risky_kills => t!(
                "best_no_safe_kill",
                combo = combo,
                target = target,
                mean = mean
            ),
            _ => t!(
                "best_no_kill_found",
                combo = combo,
                target = target,
                mean = mean
            ),
        };
        return Some((odds, text));
    }
    let goal = inputs.search.goal;
    if first.combo.is_empty() {
        return Some((value(first, goal), t!("best_poison_kills", target = target)));
    }
    let confidence = words().share(inputs.search.confidence);
    Some((
        value(first, goal),
        t!(
            "best_verdict",
            goal = <&str>::from(goal),
            combo = combo,
            target = target,
            tp = first.tp,
            confidence = confidence
        ),
    ))
}

fn ranking(outcome: &Outcome<BestJob>) -> Option<Vec<AnyView>> {
    let Ok(best) = &outcome.output else {
        return Some(vec![paragraph("hint", t!("nothing_to_rank"))]);
    };
    let inputs = Workspace::of_job(&outcome.job.0)?;
    let goal = ranked_by(best, &inputs);
    let percent =
        |chance: Option<Chance>| chance.map_or("–".to_owned(), |chance| words().percent(chance));
    let any = |has: fn(&Ranked) -> bool| best.combos.iter().any(has);
    type Figure<'a> = (bool, String, &'a dyn Fn(&Ranked) -> String);
    let figures: [Figure<'_>; 7] = [
        (
            matches!(goal, Goal::Guaranteed | Goal::Heal),
            t!("value_of", goal = <&str>::from(goal)),
            &|ranked| value(ranked, goal),
        ),
        (goal != Goal::Heal, t!("kill_odds"), &|ranked| {
            percent(ranked.kill)
        }),
        (
            any(|ranked| {
                ranked
                    .kill_next_turn
                    .is_some_and(|later| Some(later) != ranked.kill)
            }),
            t!("by_next_turn"),
            &|ranked| percent(ranked.kill_next_turn),
        ),
        (
            goal != Goal::Heal,
            t!("value_of", goal = "mean"),
            &|ranked| {
                ranked
                    .mean
                    .map_or("–".to_owned(), |mean| words().number(mean, 1))
            },
        ),
        (goal == Goal::Heal, t!("overheal_chance"), &|ranked| {
            percent(ranked.overheal)
        }),
        (
            any(|ranked| ranked.caster_dies.is_some_and(Chance::is_possible)),
            t!("you_die"),
            &|ranked| percent(ranked.caster_dies),
        ),
        (true, words().term("tp"), &|ranked| words().whole(ranked.tp)),
    ];
    let figures: Vec<_> = figures
        .into_iter()
        .filter(|(is_shown, ..)| *is_shown)
        .collect();
    let line = |ranked: &Ranked| {
        [open(ranked, goal)]
            .into_iter()
            .chain(figures.iter().map(|(_, _, cell)| cell(ranked).into_any()))
            .collect()
    };
    let headings = [t!("combo")]
        .into_iter()
        .chain(figures.iter().map(|(_, heading, _)| heading.clone()));
    let mut content = vec![table(
        t!("best_combos"),
        headings.collect(),
        best.combos.iter().map(line).collect(),
    )];
    content.extend(best.highest_average.as_ref().map(|strongest| {
        let combo = words().combo(&strongest.combo, &inputs.scenario.data);
        paragraph(
            "remark",
            t!(
                "highest_average",
                combo = combo,
                mean = words().number(strongest.mean.unwrap_or(0.0), 1),
                odds = value(strongest, goal)
            ),
        )
    }));
    content.extend(omissions(&best.left_out));
    content.extend(best.risky.as_ref().map(|risky| {
        let kill = risky.chance(inputs.search.goal);
        paragraph(
            "remark caveat",
            words().risky(&risky.combo, kill, risky.caster_dies, &inputs.scenario.data),
        )
    }));
    Some(content)
}

fn open(ranked: &Ranked, goal: Goal) -> AnyView {
    use leekodds_worker::jobs::View;
    let view = match goal {
        Goal::Heal => View::Healing,
        Goal::KillNextTurn => View::NextTurn,
        _ => View::Damage,
    };
    combo_link(&ranked.combo, move |all| all.view = view)
}
