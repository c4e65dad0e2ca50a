//! The leek before and after, side by side.

use leekodds_game::Attribute;
use leekodds_search::Build;
use leekodds_search::internal::Endurance;
use leekodds_worker::tasks::BuildTask;
use leptos::prelude::*;

use super::verdict::{value, value_name};
use crate::platform::words;
use crate::widgets::{Card, Table, paragraph};

pub(super) fn card(build: &Build, task: &BuildTask) -> AnyView {
    let before = task.options.totals_of(&task.scenario.caster);
    let worth = |it| value(it, &task.options);
    let current = build.current.map_or("…".to_owned(), worth);
    let gain = build.current.map_or(0.0, |current| build.value - current);
    let mut rows = vec![line(
        value_name(&task.options),
        current,
        worth(build.value),
        gain,
        String::new(),
    )];
    if let Some([before, after]) = build.endurance {
        let turns = |it: Endurance| {
            it.turns
                .map_or(t!("any_fight"), |it| format!("≈{}", words().number(it, 1)))
        };
        let loss = |it: Endurance| format!("≈{}", words().number(it.loss_per_turn, 0));
        let spared = before.loss_per_turn - after.loss_per_turn;
        let lasts = |it: Endurance| it.turns.unwrap_or(f64::MAX);
        rows.push(line(
            t!("life_lost_in_a_turn"),
            loss(before),
            loss(after),
            spared,
            String::new(),
        ));
        rows.push(line(
            t!("turns_survived"),
            turns(before),
            turns(after),
            lasts(after) - lasts(before),
            String::new(),
        ));
    }

    let mut attributes = Attribute::ALL.to_vec();
    attributes.retain(|&it| before[it] != 0 || build.stats[it] != 0);
    attributes.sort_by_key(|&it| build.stats[it] == before[it]);
    for attribute in attributes {
        let [from, to] =
            [before, build.stats].map(|totals| words().whole(totals[attribute].into()));
        let capital = match build.capital[attribute] {
            0 => "–".to_owned(),
            spent => words().whole(spent.into()),
        };
        let gain = build.stats[attribute] - before[attribute];
        rows.push(line(
            words().term(attribute.into()),
            from,
            to,
            gain.into(),
            capital,
        ));
    }
    let headings = vec![t!("stat"), t!("before"), t!("after"), t!("capital")];
    let unspent =
        (build.unspent > 0).then(|| paragraph("hint", t!("unspent", capital = build.unspent)));
    let help = build
        .endurance
        .map(|_| paragraph("hint", t!("endurance_help", turns = Endurance::TURNS)));
    view! {
        <Card class="capital" title=t!("before_and_after")>
            <Table label=t!("before_and_after") headings rows />{unspent}{help}
        </Card>
    }
    .into_any()
}

/// `gain` is above 0 if the change is for the better.
fn line(name: String, before: String, after: String, gain: f64, capital: String) -> Vec<AnyView> {
    let class = match gain {
        _ if before == after || gain == 0.0 => "same",
        0.0.. => "better",
        _ => "worse",
    };
    let after = view! { <span class=class>{after}</span> }.into_any();
    vec![
        name.into_any(),
        before.into_any(),
        after,
        capital.into_any(),
    ]
}
