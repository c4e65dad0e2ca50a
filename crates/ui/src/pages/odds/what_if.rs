//! The panels that change one input and show what the odds become.

use leekodds_documents::Track;
use leekodds_game::{Side, Stat};
use leekodds_luck::{Parameter, Rule};
use leekodds_plot::{self as plot, Axis, Ink, Mark};
use leekodds_worker::jobs::Kills;
use leekodds_worker::tasks::{CriticalsTask, OtherCriticals, SweepTask};
use leptos::prelude::*;

use super::results::moment;
use crate::jobs::{Lane, Live, Outcome, Shared};
use crate::leek::owned_stat;
use crate::platform::words;
use crate::state::{edit, read, watch};
use crate::widgets::{
    Cell, Chart, Column, Fading, JobStatus, Plot, RuleForm, Table, button, chance_axis, dynamic,
    plotted, rule_name, select, series_name, texts,
};

/// What a column of odds is called.
fn odds_name(index: usize, combos: usize, moment: &str) -> String {
    if combos > 1 {
        series_name(index)
    } else {
        t!("kill_odds_by", moment = moment)
    }
}

pub(super) fn against_stat(lane: Lane) -> AnyView {
    let live = Live::on(lane, || {
        read(|all| {
            let Track { min, max } = Track::usual(all.display.against.1);
            SweepTask {
                matchup: all.matchup(),
                horizon: all.display.view.horizon(),
                stat: all.display.against,
                range: (min, max),
            }
        })
    });
    let mut options = Vec::new();
    for side in Side::BOTH {
        let stats = [None]
            .into_iter()
            .chain(Stat::SETTABLE.iter().copied().map(Some));
        options.extend(stats.map(|stat| ((side, stat), owned_stat(side, stat))));
    }
    let get = || read(|all| all.display.against);
    let set = |stat| edit(|all| all.display.against = stat);
    view! {
        <div class="form">{select(t!("stat"), options, get, set)}</div>
        <JobStatus control=live.control />
        <Chart name="against" plot=plotted(move || live.get().map(sweep_plot)) control=live.control />
    }
    .into_any()
}

fn sweep_plot(outcome: Shared<Outcome<SweepTask>>) -> Plot {
    let sweep = &outcome.output;
    let name = owned_stat(outcome.task.stat.0, outcome.task.stat.1);
    let moment = moment(outcome.task.horizon);
    let combos = outcome.task.matchup.combos.len();
    let [first, step] = [sweep.first, sweep.step].map(i64::from);
    let last = first + step * (sweep.odds.len() as i64 - 1);
    let mut marks = vec![Mark::Rule {
        at: sweep.current.into(),
        label: t!("now_at", value = sweep.current),
    }];
    for index in 0..combos {
        let ink = Ink::Series(index);
        let point = |(x, kills): (i64, &Kills)| Some((x as f64, kills[index]?.value()));
        let values = (first..).step_by(step as usize);
        let points: Vec<_> = values.zip(&sweep.odds).filter_map(point).collect();
        let now = points
            .iter()
            .copied()
            .find(|(x, _)| *x == f64::from(sweep.current));
        marks.push(Mark::Line { points, ink });
        marks.extend(now.map(|at| Mark::Dot { at, ink }));
    }
    let column = |index: usize| {
        let outcome = outcome.clone();
        Column::new(odds_name(index, combos, moment), move |x| {
            outcome.output.odds.get(((x - first) / step) as usize)?[index].map(Cell::Chance)
        })
    };
    let series = (0..combos).filter(|_| combos > 1);
    Plot {
        title: t!(
            "odds_against",
            odds = t!("kill_odds_by", moment = moment),
            stat = name.as_str()
        ),
        chart: plot::Chart {
            x: Axis::exactly(first as f64, last as f64, 10, |x| words().exact(x))
                .whole_from(f64::MIN),
            y: chance_axis(1.0),
            marks,
            legend: series
                .map(|it| (Ink::Series(it), series_name(it)))
                .collect(),
        },
        x_name: name,
        rows: (first, last, step),
        columns: (0..combos).map(column).collect(),
        curve: None,
    }
}

fn set_criticals(rule: Option<Rule>) {
    edit(|all| all.caster.leek.criticals = rule);
}

/// Such as "Hard pity (on use 3)".
fn describe_rule(rule: Option<&Rule>) -> String {
    let Some(rule) = rule else {
        return t!("game_criticals");
    };
    let [hard, hits, size] =
        [Parameter::Hard, Parameter::Hits, Parameter::Size].map(|it| rule.draft().get(it));
    let numbers = match (hard, hits.zip(size)) {
        (Some(count), _) => t!("pity_on", count = count),
        (_, Some((count, size))) => t!("bag_of", count = count, size = size),
        _ => return rule_name(rule),
    };
    format!("{} ({numbers})", rule_name(rule))
}

pub(super) fn criticals(lane: Lane) -> AnyView {
    let live = Live::on(lane, || {
        read(|all| CriticalsTask {
            matchup: all.matchup(),
            horizon: all.display.view.horizon(),
        })
    });
    let current = watch(|all| all.caster.leek.criticals.clone());
    let line = move |other: &OtherCriticals| {
        let rule = other.rule();
        let kills = other
            .kills
            .iter()
            .map(|kill| kill.map_or("–".to_owned(), |it| words().odds(it)));
        let mut cells = texts([describe_rule(rule.as_ref())].into_iter().chain(kills));
        cells.push(if *current.read() == rule {
            t!("in_use").into_any()
        } else {
            button("link", t!("use_rule"), move || set_criticals(rule.clone()))
        });
        cells
    };
    let comparison = move || {
        let shown = live.get()?;
        let combos = shown.task.matchup.combos.len();
        let mut headings = vec![t!("rule")];
        headings.extend((0..combos).map(|it| odds_name(it, combos, moment(shown.task.horizon))));
        headings.push(t!("choice"));
        let rows = shown.output.iter().map(line).collect();
        Some(
            view! { <Table class="stacked" label=t!("panel_criticals") headings rows /> }
                .into_any(),
        )
    };
    let has_rule = Memo::new(move |_| current.read().is_some());
    let form = move || {
        let on_change = Callback::new(|rule| set_criticals(Some(rule)));
        view! { <div class="narrow"><RuleForm rule=current.into() on_change for_criticals=true /></div> }
            .into_any()
    };
    view! {
        <p class="hint">{t!("criticals_help")}</p>
        <JobStatus control=live.control />
        <Fading control=live.control>{dynamic(comparison)}</Fading>
        {dynamic(move || has_rule.get().then(form))}
    }
    .into_any()
}
