//! The panels that look inside a result: an interval, and the steps.

use leekodds_game::{Bonus, LineSummary, Scenario, Span, StepSummary};
use leekodds_plot::{self as plot, Ink, Mark, shapes};
use leekodds_worker::jobs::Explanation;
use leekodds_worker::tasks::ExplainTask;
use leptos::prelude::*;

use super::results::{Latest, Shown};
use crate::jobs::{Lane, Live};
use crate::leek::owned_stat;
use crate::platform::{label, words};
use crate::state::{edit, read, watch};
use crate::widgets::{
    Chart, Column, Fading, Field, JobStatus, Plot, Rows, Table, chance_axis, dynamic, paragraph,
    plotted, series_name, texts, whole_axis,
};

pub(super) fn interval(laws: Latest) -> AnyView {
    let ends = watch(|all| all.display.interval);
    let field = |end: usize, name| {
        let get = move || ends.get()[end].map(f64::from);
        let set =
            move |at: Option<f64>| edit(|all| all.display.interval[end] = at.map(|it| it as i32));
        Field::optional(name, Some(t!("any")), get, set)
            .limits(0, i32::MAX)
            .view()
    };
    view! {
        <div class="form">{field(0, t!("from"))}{field(1, t!("to"))}</div>
        <Fading control=laws.control>{dynamic(move || laws.map(|it| chances(it, ends.get())))}</Fading>
    }
    .into_any()
}

fn chances(shown: &Shown, ends: [Option<i32>; 2]) -> Vec<AnyView> {
    let (from, to, range) = match ends.map(|end| end.map(i64::from)) {
        [None, None] => return vec![paragraph("hint", t!("interval_help"))],
        [Some(from), None] => (from, i64::MAX, t!("interval_from", from = from)),
        [None, Some(to)] => (i64::MIN, to, t!("interval_to", to = to)),
        [Some(a), Some(b)] => (
            a.min(b),
            a.max(b),
            t!("interval", from = a.min(b), to = a.max(b)),
        ),
    };
    let mut lines = Vec::new();
    for (index, combo) in shown.output.combos.iter().enumerate() {
        let Some(reading) = combo.chance_between(from, to) else {
            continue;
        };
        let chance = words().reading(reading);
        let mut text = words().at(&format!("{} {range}", shown.quantity()), &chance);
        if shown.is_comparison() {
            text = words().at(&series_name(index), &text);
        }
        lines.push(paragraph("result", text));
    }
    lines
}

pub(super) fn steps(lane: Lane) -> AnyView {
    let live = Live::on(lane, || {
        read(|all| {
            let mut scenario = all.scenario();
            scenario.combo.clone_from(all.combo());
            let horizon = all.display.view.horizon();
            ExplainTask { scenario, horizon }
        })
    });
    let breakdown = move || {
        live.get()
            .map(|it| breakdown(&it.task.scenario, &it.output.steps))
    };
    let known = Memo::new(move |_| live.map(|shown| shown.output.growth.len() as u32));
    let chosen = RwSignal::new(u32::MAX);
    let step = move || chosen.get().min(known.get());
    let slider = move || {
        let last = known.get();
        let field = Field::new(
            t!("after_step"),
            move || step().into(),
            move |it| chosen.set(it as u32),
        );
        (last > 1).then(|| untrack(|| field.limits(1, last).slider(1, last, 1.0).local().view()))
    };
    let plot = plotted(move || growth(&live.get()?.output, step() as usize));
    view! {
        <JobStatus control=live.control />
        <Fading control=live.control>{dynamic(breakdown)}</Fading>
        {dynamic(slider)}
        <Chart name="steps" plot control=live.control />
    }
    .into_any()
}

/// A row for each line of each step, without the columns that no row fills.
fn breakdown(scenario: &Scenario, steps: &[StepSummary]) -> AnyView {
    let mut rows = Vec::new();
    for (index, (step, summary)) in scenario.combo.iter().zip(steps).enumerate() {
        let name = format!(
            "{}. {}",
            index + 1,
            words().item(&step.item, &scenario.data)
        );
        for (number, line) in summary.lines.iter().enumerate() {
            let mut row = cells(&name, summary, line);
            // What is in force holds for the whole step, and is said once.
            if let [.., in_force] = &mut row
                && number > 0
            {
                in_force.clear();
            }
            rows.push(row);
        }
    }
    let headings = [
        t!("step"),
        t!("effect"),
        t!("normal"),
        t!("critical"),
        t!("critical_chance"),
        t!("shields_took"),
        t!("returned"),
        t!("stolen"),
        t!("in_force"),
    ];
    let is_used = |&column: &usize| column == 0 || rows.iter().any(|row| !row[column].is_empty());
    let used: Vec<usize> = (0..headings.len()).filter(is_used).collect();
    let keep = |cells: &[String; 9]| Vec::from_iter(used.iter().map(|&it| cells[it].clone()));
    let rows = rows.iter().map(|row| texts(keep(row))).collect();
    let headings = keep(&headings);
    view! { <Table class="prose stacked" label=t!("panel_steps") headings rows /> }.into_any()
}

fn cells(name: &str, step: &StepSummary, line: &LineSummary) -> [String; 9] {
    let range = |span: Span| words().range(span.min, span.max);
    let unless_nil = |span| {
        if span == Span::default() {
            String::new()
        } else {
            range(span)
        }
    };
    let critical_chance = match step.critical_chance {
        None => t!("by_rule"),
        Some([least, most]) if least == most => words().share(least),
        Some([least, most]) => format!("{} – {}", words().share(least), words().share(most)),
    };
    let bonus = |bonus: &Bonus| {
        let sign = if bonus.change.min >= 0 { "+" } else { "" };
        format!(
            "{} {sign}{}",
            owned_stat(bonus.side, Some(bonus.stat)),
            range(bonus.change)
        )
    };
    [
        name.to_owned(),
        t!(
            "owned_stat",
            side = <&str>::from(line.to),
            stat = label("effect", line.effect)
        ),
        range(line.plain),
        range(line.critical),
        critical_chance,
        unless_nil(line.absorbed),
        unless_nil(line.returned),
        unless_nil(line.stolen),
        Vec::from_iter(step.in_force.iter().map(bonus)).join(", "),
    ]
}

/// The damage after a step, beside the outline of that before it, on the axis of the whole combo.
fn growth(explanation: &Explanation, step: usize) -> Option<Plot> {
    let laws = &explanation.growth;
    let law = laws.get(step.checked_sub(1)?)?;
    let mut marks = vec![
        Mark::Bars {
            start: law.min(),
            heights: law.pmf().to_vec(),
            ink: Ink::Pale(0),
        },
        Mark::Line {
            points: shapes::outline(law.min(), law.pmf()),
            ink: Ink::Series(0),
        },
    ];
    let mut legend = vec![(Ink::Series(0), t!("step_number", number = step))];
    let mut top = shapes::ceiling(law.pmf());
    if let Some(before) = step.checked_sub(2).map(|index| &laws[index]) {
        marks.push(Mark::Line {
            points: shapes::outline(before.min(), before.pmf()),
            ink: Ink::Series(1),
        });
        legend.push((Ink::Series(1), t!("step_number", number = step - 1)));
        top = top.max(shapes::ceiling(before.pmf()).min(3.0 * top));
    }
    Some(Plot {
        title: t!("damage_after_step", number = step),
        chart: plot::Chart {
            x: whole_axis(laws[0].min(), laws[laws.len() - 1].max()),
            y: chance_axis(1.08 * top),
            marks,
            legend,
        },
        x_name: t!("quantity_damage"),
        rows: Rows::all(law.min(), law.max()),
        columns: vec![Column::of_chances(
            t!("exactly"),
            law.min(),
            law.pmf().to_vec(),
        )],
        curve: None,
    })
}
