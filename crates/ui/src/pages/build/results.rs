//! The best build, part by part.

use leekodds_documents::Page;
use leekodds_game::Component;
use leekodds_game::planning::Plan;
use leekodds_search::internal::Breakpoint;
use leekodds_search::{Build, Gain};
use leekodds_worker::tasks::BuildTask;
use leptos::prelude::*;

use super::comparison;
use super::verdict::difference;
use crate::jobs::Outcome;
use crate::leek::{combo_tiles, describe_attributes, item_names, omissions};
use crate::platform::{notices, words};
use crate::state::{address, edit, history};
use crate::widgets::{Card, Table, button, meter, paragraph, row};

pub(super) fn cards(shown: &Outcome<BuildTask>) -> Vec<AnyView> {
    let Ok(build) = &shown.output else {
        return Vec::new();
    };
    let task = &*shown.task;
    let data = &task.scenario.data;
    let mut right = vec![equipment(build, task)];
    if !build.breakpoints.is_empty() {
        right.push(breakpoints(build, task));
    }
    if build.next.iter().any(|gain| gain.value > 0.0) {
        right.push(next_capital(&build.next, task));
    }
    let mut cards = vec![row(
        "side-by-side",
        vec![
            row("column", vec![comparison::card(build, task)]),
            row("column", right),
        ],
    )];
    if !build.above_level.is_empty() {
        let name = |key: &String| match data.component(key) {
            Some(part) if data.item(key).is_none() => part.name(words().code()).to_owned(),
            _ => words().item(key, data).to_owned(),
        };
        let names = Vec::from_iter(build.above_level.iter().map(name)).join(", ");
        let text = t!("above_level", level = task.options.level, names = names);
        cards.push(paragraph("remark caveat", text));
    }
    cards.extend(omissions(&build.left_out, data));
    cards
}

fn breakpoints(build: &Build, task: &BuildTask) -> AnyView {
    let most = build
        .breakpoints
        .iter()
        .map(|it| it.gain)
        .fold(f64::MIN_POSITIVE, f64::max);
    let line = |breakpoint: &Breakpoint| {
        let gain = breakpoint.gain.max(0.0);
        vec![
            t!("tp_cost", tp = breakpoint.tp).into_any(),
            words().whole(breakpoint.capital.into()).into_any(),
            meter("plain wide", gain / most, difference(gain, &task.options)),
        ]
    };
    let headings = vec![words().term("tp"), t!("capital"), t!("effect_on_goal")];
    let rows = build.breakpoints.iter().map(line).collect();
    view! { <Card class="next" title=t!("tp_breakpoints")><Table label=t!("tp_breakpoints") headings rows /></Card> }
        .into_any()
}

fn next_capital(gains: &[Gain], task: &BuildTask) -> AnyView {
    let most = gains
        .iter()
        .map(|gain| gain.value)
        .fold(f64::MIN_POSITIVE, f64::max);
    let line = |gain: &Gain| {
        vec![
            words().term(gain.attribute.into()).into_any(),
            format!("+{}", words().whole(gain.points.into())).into_any(),
            meter(
                "plain wide",
                gain.value / most,
                difference(gain.value, &task.options),
            ),
        ]
    };
    let title = match task.options.extra_capital {
        Some(capital) => t!("all_capital_in_one", capital = capital),
        None => t!("next_capital", capital = Gain::CAPITAL),
    };
    let headings = vec![t!("stat"), t!("points"), t!("effect_on_goal")];
    let rows = gains.iter().map(line).collect();
    let label = title.clone();
    view! { <Card class="next" title><Table label headings rows /></Card> }.into_any()
}

fn equipment(build: &Build, task: &BuildTask) -> AnyView {
    let data = &task.scenario.data;
    let part = |usual: &Component| {
        let own = task.options.own_copy(usual);
        let mut notes = Vec::from_iter(words().doubtful_level(usual));
        if own != *usual {
            notes.push(t!("altered"));
        }
        let note = notes.join(" · ");
        view! {
            <li>
                <p class="part-name">{own.name(words().code()).to_owned()}" "<small>{note}</small></p>
                <span>{describe_attributes(&own.stats)}</span>
            </li>
        }
        .into_any()
    };
    let worn: Vec<AnyView> = build
        .components
        .iter()
        .filter_map(|it| data.component(it))
        .map(part)
        .collect();
    let components = if task.options.extra_capital.is_some() {
        paragraph("hint", t!("components_stay"))
    } else if task.options.components == Some(Vec::new()) {
        paragraph("remark caveat", t!("no_components_owned"))
    } else if worn.is_empty() {
        paragraph("hint", t!("no_components_worn"))
    } else {
        view! { <ul class="parts" aria-label=t!("components")>{worn}</ul> }.into_any()
    };
    let turn = |(keys, turn): (&Vec<String>, usize)| {
        let name = view! { <b>{t!("turn_number", turn = turn)}</b> }.into_any();
        row("plan-turn", vec![name, combo_tiles(keys, data)])
    };
    let combo = match task.options.turns {
        Some(_) => row(
            "plan-turns",
            build.turns.iter().zip(1..).map(turn).collect(),
        ),
        None => combo_tiles(&build.combo, data),
    };
    let level = task.options.level;
    let build = build.clone();
    let take = button("primary use", t!("use_build"), move || take(&build, level));
    view! {
        <Card class="equipment" title=t!("combo_and_components") tools=vec![take]>
            {combo}{components}
        </Card>
    }
    .into_any()
}

fn take(build: &Build, level: u32) {
    history::record();
    let mut text = t!("build_taken");
    edit(|all| {
        all.take_plan(Plan::of_keys(&build.turns));
        let dropped = all.caster.take_build(build, level, &all.data);
        if !dropped.is_empty() {
            text = format!(
                "{text} {}",
                t!("made_room", items = item_names(&dropped, &all.data))
            );
        }
    });
    address::go_to(Page::Odds);
    notices::inform(text);
}
