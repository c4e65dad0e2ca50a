//! The panels that change one input and show what the odds become.

use leekodds_game::{Side, Stat};
use leekodds_input::Node;
use leekodds_luck::Rule;
use leekodds_plot::{Axis, Chart, Ink, Mark};
use leekodds_worker::jobs::{CriticalsJob, Kills, SweepJob};
use leptos::prelude::*;
use serde_json::Value;

use super::document;
use crate::jobs::{Live, Outcome, Shared};
use crate::leek::{owned_stat, usual_range};
use crate::state::{edit, read, watch, words};
use crate::widgets::{
    Cell, ChartOptions, Column, Plot, button, chance_axis, chart, dynamic, fading, job_status,
    paragraph, row, rule_form, rule_name, select, series_name, table,
};

fn odds_name(index: usize, combos: usize) -> String {
    if combos > 1 {
        series_name(index)
    } else {
        t!("kill_odds")
    }
}

pub(super) fn against_stat() -> Vec<AnyView> {
    let live = Live::new(|| {
        read(|all| SweepJob {
            scenario: document(all),
            horizon: all.view.horizon(),
            stat: all.against,
            range: usual_range(all.against.1).into_inner(),
        })
    });
    let stats = || {
        [None]
            .into_iter()
            .chain(Stat::SETTABLE.iter().copied().map(Some))
    };
    let options = Side::BOTH
        .into_iter()
        .flat_map(|side| stats().map(move |stat| ((side, stat), owned_stat(side, stat))));
    vec![
        row(
            "form",
            vec![select(
                t!("stat"),
                options.collect(),
                || read(|all| all.against),
                |stat| edit(|all| all.against = stat),
            )],
        ),
        job_status(live.control, false),
        chart(
            "against",
            move || live.latest.get().map(sweep_plot),
            move || live.latest_is_stale(),
            ChartOptions::default(),
        ),
    ]
}

fn sweep_plot(outcome: Shared<Outcome<SweepJob>>) -> Plot {
    let (sweep, name) = (
        &outcome.output,
        owned_stat(outcome.job.stat.0, outcome.job.stat.1),
    );
    let (first, step, combos) = (
        i64::from(sweep.first),
        i64::from(sweep.step),
        sweep.odds.first().map_or(0, Vec::len),
    );
    let last = first + step * (sweep.odds.len() as i64 - 1);
    let mut marks = vec![Mark::Rule {
        at: sweep.current.into(),
        label: t!("now_at", value = sweep.current),
    }];
    for index in 0..combos {
        let point = |(x, kills): (i64, &Kills)| Some((x as f64, kills[index]?.value()));
        let points: Vec<_> = (first..)
            .step_by(step as usize)
            .zip(&sweep.odds)
            .filter_map(point)
            .collect();
        let now = points
            .iter()
            .find(|(x, _)| *x == f64::from(sweep.current))
            .map(|&at| Mark::Dot {
                at,
                ink: Ink::Series(index),
            });
        marks.extend(
            [Mark::Line {
                points,
                ink: Ink::Series(index),
            }]
            .into_iter()
            .chain(now),
        );
    }
    let column = |index: usize| {
        let outcome = outcome.clone();
        Column::new(odds_name(index, combos), move |x| {
            outcome.output.odds.get(((x - first) / step) as usize)?[index].map(Cell::Chance)
        })
    };
    let x = Axis::exactly(first as f64, last as f64, 10, |x| words().exact(x)).whole_from(f64::MIN);
    let legend = (0..combos)
        .filter(|_| combos > 1)
        .map(|index| (Ink::Series(index), series_name(index)))
        .collect();
    Plot {
        title: t!("odds_against", stat = name.as_str()),
        chart: Chart {
            x,
            y: chance_axis(1.0),
            marks,
            legend,
        },
        x_name: name,
        rows: (first, last, step),
        columns: (0..combos).map(column).collect(),
    }
}

fn set_criticals(json: &Value) -> Result<(), String> {
    let rule = (!json.is_null())
        .then(|| Rule::read_for_criticals(Node::root(json)))
        .transpose()
        .map_err(|fault| words().fault(&fault))?;
    edit(|all| all.scenario.caster.criticals = rule);
    Ok(())
}

pub(super) fn criticals() -> Vec<AnyView> {
    let live = Live::new(|| {
        read(|all| CriticalsJob {
            scenario: document(all),
            horizon: all.view.horizon(),
        })
    });
    let current = watch(|all| {
        all.scenario
            .caster
            .criticals
            .as_ref()
            .map_or(Value::Null, Rule::to_json)
    });
    let line = move |(rule, kills): &(String, Kills)| {
        let rule: Value = serde_json::from_str(rule).unwrap_or_default();
        let numbers = [("hard", "pity_on"), ("hits", "bag_of")]
            .into_iter()
            .find_map(|(field, id)| {
                Some(t!(
                    id,
                    count = rule[field].as_f64()?,
                    size = rule["size"].as_f64().unwrap_or(0.0)
                ))
            });
        let mut cells = vec![
            numbers
                .map_or_else(
                    || rule_name(&rule),
                    |numbers| format!("{} ({numbers})", rule_name(&rule)),
                )
                .into_any(),
        ];
        cells.extend(kills.iter().map(|kill| {
            kill.map_or("–".to_owned(), |kill| words().percent(kill))
                .into_any()
        }));
        cells.push(if *current.read() == rule {
            t!("in_use").into_any()
        } else {
            button("link", t!("use_rule"), move || _ = set_criticals(&rule))
        });
        cells
    };
    let comparison = move || {
        let Some(latest) = live.latest.get() else {
            return Vec::new();
        };
        let combos = latest.output.first().map_or(0, |(_, kills)| kills.len());
        let headings = [t!("rule")]
            .into_iter()
            .chain((0..combos).map(|index| odds_name(index, combos)))
            .chain([t!("choice")]);
        vec![table(
            t!("panel_criticals"),
            headings.collect(),
            latest.output.iter().map(line).collect(),
        )]
    };
    let has_rule = Memo::new(move |_| !current.read().is_null());
    let form = move || {
        if has_rule.get() {
            vec![row(
                "narrow",
                untrack(|| rule_form(current, Callback::new(|rule| set_criticals(&rule)), true)),
            )]
        } else {
            Vec::new()
        }
    };
    vec![
        paragraph("hint", t!("criticals_help")),
        job_status(live.control, false),
        fading(move || live.latest_is_stale(), comparison),
        dynamic(form),
    ]
}
