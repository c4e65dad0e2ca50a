//! The panels that change one input and show what the odds become.

use leekodds_documents::Workspace;
use leekodds_game::{Horizon, Side, Stat};
use leekodds_luck::{Parameter, Rule};
use leekodds_plot::{self as plot, Axis, Ink, Mark};
use leekodds_worker::tasks::{CriticalsTask, Matchup, OtherCriticals, Readings, SweepTask};
use leptos::prelude::*;

use super::results::moment;
use crate::jobs::{Lane, Live, Outcome, Shared};
use crate::leek::owned_stat;
use crate::platform::words;
use crate::state::{edit, read, watch};
use crate::widgets::{
    Cell, Chart, Column, Fading, JobStatus, Plot, Rows, RuleForm, Table, button, chance_axis,
    dynamic, estimated, plotted, rule_name, select, series_name, texts,
};

/// What some plans' odds are the odds of.
fn question(matchup: &Matchup, horizon: Horizon, is_duel: bool) -> String {
    let mut lengths = Vec::from_iter(matchup.plans.iter().map(|plan| plan.turns.len()));
    lengths.dedup();
    match lengths[..] {
        _ if !is_duel => t!("kill_odds_by", moment = moment(horizon)),
        [turn] => t!("kill_odds_by_turn", turn = turn),
        _ => t!("kill_odds_by_last_turn"),
    }
}

/// What each column of odds is called.
fn odds_names(question: &str, plans: usize) -> Vec<String> {
    match plans {
        1 => vec![question.to_owned()],
        _ => (0..plans).map(series_name).collect(),
    }
}

/// The turn by which a duel's kill is counted.
fn turn_choice() -> AnyView {
    let longest = watch(|all| all.caster.plans.iter().map(|it| it.turns.len()).max());
    dynamic(move || {
        let mut options = vec![(None, t!("last_turn"))];
        let last = longest.get().unwrap_or(1) as u32;
        options.extend((1..last).map(|turn| (Some(turn), t!("turn_number", turn = turn))));
        let get = move || read(|all| all.display.by_turn).filter(|&turn| turn < last);
        let set = |turn| edit(|all| all.display.by_turn = turn);
        [select(t!("dead_by_choice"), options, get, set)]
    })
}

pub(super) fn against_stat(lane: Lane) -> AnyView {
    let live = Live::on(lane, || read(Workspace::sweep_task));
    let is_duel = untrack(|| read(Workspace::is_duel));
    let plot = plotted(move || Some(sweep_plot(live.get()?, is_duel)));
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
        <div class="form">{select(t!("stat"), options, get, set)}{is_duel.then(turn_choice)}</div>
        <JobStatus control=live.control />
        <Chart name="against" plot control=live.control />
    }
    .into_any()
}

fn sweep_plot(outcome: Shared<Outcome<SweepTask>>, is_duel: bool) -> Plot {
    let sweep = &outcome.output;
    let name = owned_stat(outcome.task.stat.0, outcome.task.stat.1);
    let question = question(&outcome.task.matchup, outcome.task.horizon, is_duel);
    let combos = outcome.task.matchup.plans.len();
    let [first, step] = [sweep.first, sweep.step].map(i64::from);
    let last = first + step * (sweep.odds.len() as i64 - 1);
    let mut marks = vec![Mark::Rule {
        at: sweep.current.into(),
        label: t!("now_at", value = sweep.current),
    }];
    for index in 0..combos {
        let ink = Ink::Series(index);
        let point = |(x, kills): (i64, &Readings)| Some((x as f64, kills[index]?.chance.value()));
        let values = (first..).step_by(step as usize);
        let points: Vec<_> = values.zip(&sweep.odds).filter_map(point).collect();
        let now = points
            .iter()
            .copied()
            .find(|(x, _)| *x == f64::from(sweep.current));
        marks.push(Mark::Line { points, ink });
        marks.extend(now.map(|at| Mark::Dot { at, ink }));
    }
    let column = |(index, name): (usize, String)| {
        let outcome = outcome.clone();
        Column::new(name, move |x| {
            outcome.output.odds.get(((x - first) / step) as usize)?[index].map(Cell::Reading)
        })
    };
    let series = (0..combos).filter(|_| combos > 1);
    let names = odds_names(&question, combos);
    let title = t!("odds_against", odds = question, stat = name.as_str());
    Plot {
        title: estimated(title, sweep.margin()),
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
        rows: Rows { first, last, step },
        columns: names.into_iter().enumerate().map(column).collect(),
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
            horizon: all.horizon(),
        })
    });
    let current = watch(|all| all.caster.leek.criticals.clone());
    let line = move |other: &OtherCriticals| {
        let rule = other.rule();
        let kills = other
            .kills
            .iter()
            .map(|kill| kill.map_or("–".to_owned(), |it| words().reading(it)));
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
        let matchup = &shown.task.matchup;
        let question = question(matchup, shown.task.horizon, matchup.is_duel());
        let mut headings = vec![t!("rule")];
        headings.extend(odds_names(&question, matchup.plans.len()));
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
