//! The best build, part by part.

use leekodds_game::{Attribute, Component};
use leekodds_search::{Build, Gain};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::BuildTask;
use leptos::prelude::*;

use super::verdict::difference;
use crate::jobs::Outcome;
use crate::leek::{combo_tiles, describe_attributes, item_names, omissions, play};
use crate::platform::{notices, words};
use crate::state::history;
use crate::widgets::{Card, Table, button, meter, paragraph, row};

pub(super) fn cards(shown: &Outcome<BuildTask>) -> Vec<AnyView> {
    let Ok(build) = &shown.output else {
        return Vec::new();
    };
    let task = &*shown.task;
    let data = &task.scenario.data;
    let mut left = vec![capital(build)];
    if build.next.iter().any(|gain| gain.value > 0.0) {
        left.push(next_capital(&build.next, task));
    }
    let mut cards = vec![row(
        "side-by-side",
        vec![row("column", left), equipment(build, task)],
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

fn capital(build: &Build) -> AnyView {
    let most = build
        .capital
        .iter()
        .map(|(_, spent)| spent)
        .max()
        .unwrap_or(1);
    let line = |(attribute, total): (Attribute, i32)| {
        let spent = build.capital[attribute];
        vec![
            words().term(attribute.into()).into_any(),
            match spent {
                0 => "–".into_any(),
                _ => meter(
                    "plain",
                    f64::from(spent) / f64::from(most),
                    words().whole(spent.into()),
                ),
            },
            words().whole(total.into()).into_any(),
        ]
    };
    let headings = vec![t!("stat"), t!("capital"), t!("total")];
    let mut totals: Vec<(Attribute, i32)> = build.stats.iter().collect();
    totals.sort_by_key(|&(attribute, _)| -build.capital[attribute]);
    let rows = totals.into_iter().map(line).collect();
    let unspent =
        (build.unspent > 0).then(|| paragraph("hint", t!("unspent", capital = build.unspent)));
    view! {
        <Card class="capital" title=t!("capital")>
            <Table label=t!("capital") headings rows />{unspent}
        </Card>
    }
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
                difference(gain.value, task.options.goal),
            ),
        ]
    };
    let title = || t!("next_capital", capital = Gain::CAPITAL);
    let headings = vec![t!("stat"), t!("points"), t!("effect_on_goal")];
    let rows = gains.iter().map(line).collect();
    view! { <Card class="next" title=title()><Table label=title() headings rows /></Card> }
        .into_any()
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
    let components = if task.options.components == Some(Vec::new()) {
        paragraph("remark caveat", t!("no_components_owned"))
    } else if worn.is_empty() {
        paragraph("hint", t!("no_components_worn"))
    } else {
        view! { <ul class="parts" aria-label=t!("components")>{worn}</ul> }.into_any()
    };
    let combo = combo_tiles(&build.combo, data);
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
    play(&build.combo, |all| {
        all.display.view = View::Damage;
        let dropped = all.caster.take_build(build, level, &all.data);
        if !dropped.is_empty() {
            text = format!(
                "{text} {}",
                t!("made_room", items = item_names(&dropped, &all.data))
            );
        }
    });
    notices::inform(text);
}
