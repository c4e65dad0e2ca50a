//! The panels that look inside a result: an interval, the steps, and the formulas.

use leekodds_core::{Chance, Piece};
use leekodds_game::{Span, StepSummary};
use leekodds_plot::{Chart, Ink, Mark, shapes};
use leekodds_worker::jobs::{ExplainJob, Explanation, Slot};
use leptos::prelude::*;

use super::{Latest, Shown};
use crate::jobs::Live;
use crate::leek::owned_stat;
use crate::state::{Document, Workspace, edit, label, read, watch, words};
use crate::widgets::{
    ChartOptions, Column, Field, Plot, chance_axis, chart, dynamic, fading, job_status, paragraph,
    row, series_name, text_table, whole_axis,
};

/// The most pieces, and the most atoms, that are listed. The JSON export has them all.
const LISTED: usize = 40;

pub(super) fn interval(latest: Latest) -> Vec<AnyView> {
    let ends = watch(|all| all.interval);
    let field = |(end, name): (usize, String)| {
        let set = move |value: Option<f64>| {
            edit(|all| all.interval[end] = value.map(|value| value as i32));
        };
        Field::optional(
            name,
            Some(t!("any")),
            move || ends.get()[end].map(f64::from),
            set,
        )
        .limits(0, i32::MAX)
        .view()
    };
    let answers = move || {
        let Some(shown) = latest.get() else {
            return Vec::new();
        };
        let [from, to] = match ends.get() {
            [Some(from), Some(to)] if from > to => [Some(to), Some(from)],
            ends => ends,
        };
        let line = |(index, combo): (usize, &leekodds_worker::jobs::ComboReport)| {
            let law = combo.law.ready()?;
            let (from, to) = (
                from.map_or(law.min(), i64::from),
                to.map_or(law.max(), i64::from),
            );
            let text = t!(
                "interval_chance",
                quantity = shown.quantity(),
                from = from,
                to = to,
                chance = words().percent(law.between(from, to))
            );
            Some(paragraph(
                "result",
                if shown.report().combos.len() > 1 {
                    words().at(&series_name(index), &text)
                } else {
                    text
                },
            ))
        };
        shown
            .report()
            .combos
            .iter()
            .enumerate()
            .filter_map(line)
            .collect()
    };
    vec![
        row(
            "form",
            [t!("from"), t!("to")]
                .into_iter()
                .enumerate()
                .map(field)
                .collect(),
        ),
        fading(move || latest.is_stale(), answers),
    ]
}

pub(super) fn steps() -> Vec<AnyView> {
    let live = Live::new(|| {
        read(|all| ExplainJob {
            scenario: Workspace::with_combos(&all.scenario, std::slice::from_ref(all.combo()))
                .to_string(),
            horizon: all.view.horizon(),
        })
    });
    let breakdown = move || {
        live.latest
            .get()
            .and_then(|latest| {
                Some(breakdown(
                    &Workspace::of_job(&latest.job.scenario)?,
                    &latest.output,
                ))
            })
            .into_iter()
            .collect()
    };
    let known = Memo::new(move |_| {
        live.latest
            .get()
            .map_or(0, |latest| latest.output.growth.len() as u32)
    });
    let chosen = RwSignal::new(u32::MAX);
    let step = move || chosen.get().min(known.get());
    let slider = move || {
        let field = Field::new(
            t!("after_step"),
            move || step().into(),
            move |step| chosen.set(step as u32),
        );
        (known.get() > 1)
            .then(|| {
                field
                    .limits(1, known.get())
                    .slider(1, known.get(), 1.0)
                    .view()
            })
            .into_iter()
            .collect()
    };
    vec![
        job_status(live.control, false),
        fading(move || live.latest_is_stale(), breakdown),
        dynamic(slider),
        chart(
            "steps",
            move || growth(&live.latest.get()?.output, step() as usize),
            move || live.latest_is_stale(),
            ChartOptions::default(),
        ),
    ]
}

fn breakdown(inputs: &Workspace, explanation: &Explanation) -> AnyView {
    let range = |span: Span| words().range(span.min, span.max);
    let unless_nil = |span: Span| {
        if (span.min, span.max) == (0, 0) {
            String::new()
        } else {
            range(span)
        }
    };
    let rows = |(index, (step, summary)): (usize, (&leekodds_game::Step, &StepSummary))| {
        let critical = summary.critical_chance.map_or_else(
            || t!("by_rule"),
            |[least, most]| {
                if least == most {
                    words().share(least)
                } else {
                    format!("{} – {}", words().share(least), words().share(most))
                }
            },
        );
        let bonuses: Vec<String> = summary
            .in_force
            .iter()
            .map(|bonus| {
                format!(
                    "{} {}{}",
                    owned_stat(bonus.side, Some(bonus.stat)),
                    if bonus.change.min >= 0 { "+" } else { "" },
                    range(bonus.change)
                )
            })
            .collect();
        let (name, bonuses) = (
            format!(
                "{}. {}",
                index + 1,
                words().item(&step.item, &inputs.scenario.data)
            ),
            bonuses.join(", "),
        );
        let line = |line: &leekodds_game::LineSummary| {
            let effect = t!(
                "owned_stat",
                side = <&str>::from(line.to),
                stat = label("effect", line.effect)
            );
            let [absorbed, returned, stolen] =
                [line.absorbed, line.returned, line.stolen].map(unless_nil);
            vec![
                name.clone(),
                effect,
                range(line.plain),
                range(line.critical),
                critical.clone(),
                absorbed,
                returned,
                stolen,
                bonuses.clone(),
            ]
        };
        summary.lines.iter().map(line).collect::<Vec<_>>()
    };
    let headings = vec![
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
    let rows: Vec<Vec<String>> = inputs.combos[0]
        .iter()
        .zip(&explanation.steps)
        .enumerate()
        .flat_map(rows)
        .collect();
    let used: Vec<usize> = (0..headings.len())
        .filter(|&column| column == 0 || rows.iter().any(|row| !row[column].is_empty()))
        .collect();
    let keep = |cells: &Vec<String>| used.iter().map(|&column| cells[column].clone()).collect();
    row(
        "prose",
        vec![text_table(
            t!("panel_steps"),
            keep(&headings),
            rows.iter().map(keep),
        )],
    )
}

/// The damage after a step, beside the outline of that before it, on the axis of the whole combo.
fn growth(explanation: &Explanation, step: usize) -> Option<Plot> {
    let (laws, law) = (
        &explanation.growth,
        explanation.growth.get(step.checked_sub(1)?)?,
    );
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
        chart: Chart {
            x: whole_axis(laws[0].min(), laws[laws.len() - 1].max()),
            y: chance_axis(1.08 * top),
            marks,
            legend,
        },
        x_name: t!("quantity_damage"),
        rows: (law.min(), law.max(), 1),
        columns: vec![Column::of_chances(
            t!("exactly"),
            law.min(),
            law.pmf().to_vec(),
        )],
    })
}

pub(super) fn formulas(latest: Latest) -> Vec<AnyView> {
    vec![
        paragraph("hint", t!("formulas_help")),
        fading(
            move || latest.is_stale(),
            move || latest.get().as_ref().map_or_else(Vec::new, formula_tables),
        ),
    ]
}

fn formula_tables(shown: &Shown) -> Vec<AnyView> {
    let curve = match &shown.selected().curve {
        Slot::Ready(curve) => curve,
        Slot::Refused(refusal) => return vec![paragraph("remark", words().explain(refusal))],
        Slot::Pending => return vec![paragraph("hint", t!("working"))],
        Slot::Absent => return vec![paragraph("remark", t!("formulas_need_damage"))],
    };
    let (atoms, pieces) = (curve.atoms().len(), curve.density().pieces().count());
    let mut content = vec![paragraph(
        "result",
        t!("formula_counts", pieces = pieces, atoms = atoms),
    )];
    if atoms > 0 {
        let rows = curve.atoms().iter().take(LISTED).map(|atom| {
            vec![
                significant(atom.at),
                significant(atom.p),
                words().percent(Chance::new(atom.p)),
            ]
        });
        content.push(text_table(
            t!("atoms"),
            vec![t!("atom_at"), t!("probability"), t!("chance")],
            rows,
        ));
    }
    if pieces > 0 {
        let rows = curve.density().pieces().take(LISTED).map(|piece| {
            vec![
                format!(
                    "{} ≤ x < {}",
                    significant(piece.from),
                    significant(piece.to)
                ),
                polynomial(&piece),
            ]
        });
        content.push(row(
            "formulas",
            vec![text_table(
                t!("density"),
                vec![t!("piece"), t!("density")],
                rows,
            )],
        ));
    }
    content.extend(
        (atoms.max(pieces) > LISTED).then(|| paragraph("hint", t!("formulas_cut", limit = LISTED))),
    );
    content
}

fn significant(number: f64) -> String {
    words().exact(format!("{number:.6e}").parse().unwrap_or(number))
}

/// Such as `0.002 + 0.0001 (x − 420)²`, without the terms that are only float error.
fn polynomial(piece: &Piece<'_>) -> String {
    let coefficients = piece.coefficients();
    let weight =
        |power: usize| coefficients[power].abs() * (piece.to - piece.from).powi(power as i32);
    let largest = (0..coefficients.len()).map(weight).fold(0.0, f64::max);
    let variable = if piece.from == 0.0 {
        "x".to_owned()
    } else {
        format!("(x − {})", significant(piece.from))
    };
    let mut text = String::new();
    for power in (0..coefficients.len()).filter(|&power| weight(power) > 1e-11 * largest) {
        let raised = power
            .to_string()
            .bytes()
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into()))
            .collect::<String>();
        let sign = [["", "−"], [" + ", " − "]][usize::from(!text.is_empty())]
            [usize::from(coefficients[power] < 0.0)];
        text += &format!("{sign}{}", significant(coefficients[power].abs()));
        text += &match power {
            0 => String::new(),
            1 => format!(" {variable}"),
            _ => format!(" {variable}{raised}"),
        };
    }
    if text.is_empty() {
        "0".to_owned()
    } else {
        text
    }
}
