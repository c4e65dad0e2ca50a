//! Every figure of every rule, as a table.

use leekodds_luck::{Answer, Wait};
use leptos::prelude::*;

use super::results::{Latest, Shown, awaits_streak};
use crate::platform::words;
use crate::widgets::{Card, Fading, LiveTable, dynamic, paragraph, rule_name, series_name};

#[component]
pub(super) fn Figures(live: Latest) -> impl IntoView {
    let rows = Memo::new(move |_| live.map(rows));
    let notes = Memo::new(move |_| live.map(notes));
    view! {
        <Card class="figures" title=t!("figures")>
            <Fading control=live.control>
                <LiveTable label=t!("figures") rows />
                {dynamic(move || notes.get().into_iter().map(|it| paragraph("remark caveat", it)))}
            </Fading>
        </Card>
    }
}

/// A row for each figure that some rule has, and a column for each rule.
fn rows(shown: &Shown) -> Vec<Vec<String>> {
    let rules = &shown.task.rules;
    let terms = &shown.task.terms;
    let name = |(index, _)| format!("{} · {}", series_name(index), rule_name(&rules[index]));
    let mut rows = vec![Vec::from_iter(
        [t!("figure")].into_iter().chain(shown.answers().map(name)),
    )];
    let mut add = |name: String, cell: &dyn Fn(usize, &Answer) -> Option<String>| {
        let cells: Vec<_> = shown
            .answers()
            .map(|(index, answer)| cell(index, answer))
            .collect();
        if cells.iter().any(Option::is_some) {
            let cells = cells.into_iter().map(|cell| cell.unwrap_or("–".to_owned()));
            rows.push([name].into_iter().chain(cells).collect());
        }
    };
    let decimals = |number: f64| words().number(number, 2);
    let draws = terms.draws;

    add(
        t!("chance_within", successes = terms.successes, draws = draws),
        &|_, it| Some(words().odds(shown.chance_within(it)?)),
    );
    add(t!("long_run_rate"), &|_, it| {
        Some(t!(
            "percent",
            number = words().number(100.0 * it.long_run_rate, 4)
        ))
    });
    add(t!("prd_constant"), &|_, it| {
        Some(words().exact(format!("{:.5e}", it.constant?).parse().ok()?))
    });
    add(t!("mean_wait"), &|_, it| {
        Some(decimals(it.wait.as_ref()?.mean))
    });
    add(t!("deviation"), &|_, it| {
        Some(decimals(it.wait.as_ref()?.sd))
    });
    add(t!("longest_wait"), &|_, it| {
        let worst = it.wait.as_ref()?.worst;
        Some(worst.map_or_else(|| t!("unbounded"), |worst| words().exact(worst as f64)))
    });
    add(t!("longest_gap"), &|index, _| {
        Some(words().exact(rules[index].draft().longest_gap()?))
    });
    for (index, level) in Wait::LEVELS.into_iter().enumerate() {
        let level = words().share(level);
        add(t!("draws_for", chance = level.as_str()), &|_, it| {
            Some(words().whole(it.wait.as_ref()?.quantiles[index]?.into()))
        });
        add(t!("budget_for", chance = level), &|_, it| {
            Some(decimals(it.wait.as_ref()?.budgets[index]?))
        });
    }
    add(t!("mean_successes", draws = draws), &|_, it| {
        Some(decimals(it.count.as_ref()?.mean()))
    });
    add(
        t!("mean_dry_streak", draws = draws),
        &|_, it| match &it.dry_streak {
            Some(streak) => Some(decimals(streak.mean())),
            None => awaits_streak(it).then(|| "…".to_owned()),
        },
    );
    add(t!("empty_handed", draws = draws), &|_, it| {
        Some(words().percent(it.empty_handed?))
    });
    if let Some(players) = terms.players {
        add(t!("empty_handed_players", players = players), &|_, it| {
            Some(words().number(it.empty_handed_players?, 1))
        });
    }
    rows
}

fn notes(shown: &Shown) -> Vec<String> {
    let mut notes = Vec::new();
    for (index, answer) in shown.output.iter().enumerate() {
        let reasons = match answer {
            Ok(answer) => answer
                .notes
                .iter()
                .map(|note| words().explain(note))
                .collect(),
            Err(error) => vec![words().explain(error)],
        };
        notes.extend(
            reasons
                .iter()
                .map(|reason| words().at(&series_name(index), reason)),
        );
    }
    notes
}
