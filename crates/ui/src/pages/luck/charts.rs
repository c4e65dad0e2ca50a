//! The charts of the Luck page, each with a line for every rule.

use leekodds_luck::Answer;
use leekodds_plot::{Chart, Ink, Mark, shapes};
use leptos::prelude::*;

use super::{Latest, LuckSheet};
use crate::widgets::{
    ChartOptions, Column, Plot, chance_axis, chart, row, series_name, whole_axis,
};

/// A rule's position, and its chances for the whole numbers from a start.
type Series = (usize, i64, Vec<f64>);

enum Style {
    Bars,
    Line,
}

/// How much of the wait the axis covers. The rest is a tail too thin to see.
const COVERED: f64 = 0.999;

fn plot(title: String, x_name: String, style: Style, series: Vec<Series>) -> Option<Plot> {
    let first = series.iter().map(|&(_, start, _)| start).min()?;
    let last = series
        .iter()
        .map(|(_, start, chances)| start + chances.len() as i64 - 1)
        .max()?;
    let top = series
        .iter()
        .flat_map(|(_, _, chances)| chances)
        .copied()
        .fold(0.0, f64::max);
    let mut marks = Vec::new();
    for (index, start, chances) in &series {
        let points = match style {
            Style::Bars => shapes::outline(*start, chances),
            Style::Line => shapes::line(*start, chances.iter().copied()),
        };
        marks.extend(
            (*index == 0 && matches!(style, Style::Bars)).then(|| Mark::Bars {
                start: *start,
                heights: chances.clone(),
                ink: Ink::Pale(0),
            }),
        );
        marks.extend((points.len() == 1).then(|| Mark::Dot {
            at: points[0],
            ink: Ink::Series(*index),
        }));
        marks.push(Mark::Line {
            points,
            ink: Ink::Series(*index),
        });
    }
    let legend = series
        .iter()
        .filter(|_| series.len() > 1)
        .map(|&(index, ..)| (Ink::Series(index), series_name(index)))
        .collect();
    let column =
        |(index, start, chances): Series| Column::of_chances(series_name(index), start, chances);
    let chart = Chart {
        x: whole_axis(first, last),
        y: chance_axis((1.08 * top).min(1.0)),
        marks,
        legend,
    };
    Some(Plot {
        title,
        chart,
        x_name,
        rows: (first, last, 1),
        columns: series.into_iter().map(column).collect(),
    })
}

type Answers<'a> = [(usize, &'a Answer)];

fn draws_shown(answers: &Answers<'_>) -> usize {
    let covering = |(_, answer): &(usize, &Answer)| {
        let wait = answer.wait.as_ref()?;
        let covered = wait
            .over_by
            .iter()
            .take_while(|over| over.value() < COVERED)
            .count();
        // A guarantee just past that is worth seeing.
        Some(
            wait.worst
                .map(|worst| worst as usize)
                .filter(|&worst| 2 * worst <= 3 * covered)
                .unwrap_or(covered),
        )
    };
    answers
        .iter()
        .filter_map(covering)
        .max()
        .unwrap_or(0)
        .max(2)
}

fn per_draw(_: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    let series = answers.iter().map(|&(index, answer)| {
        (
            index,
            1,
            answer
                .chance_per_draw
                .iter()
                .copied()
                .take(draws_shown(answers))
                .collect(),
        )
    });
    plot(
        t!("chance_per_draw"),
        t!("draw"),
        Style::Line,
        series.collect(),
    )
}

fn wait(sheet: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    let series = answers.iter().filter_map(|&(index, answer)| {
        Some((
            index,
            1,
            answer
                .wait
                .as_ref()?
                .ends_on
                .iter()
                .copied()
                .take(draws_shown(answers))
                .collect(),
        ))
    });
    plot(
        t!("wait_chart", successes = sheet.successes),
        t!("draw"),
        Style::Bars,
        series.collect(),
    )
}

fn cumulative(sheet: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    let over_by = |&(index, answer): &(usize, &Answer)| {
        let known = &answer.wait.as_ref()?.over_by;
        let after = known
            .last()
            .copied()
            .filter(|last| last.is_certain())
            .into_iter()
            .cycle();
        Some((
            index,
            0,
            known
                .iter()
                .copied()
                .chain(after)
                .take(draws_shown(answers) + 1)
                .map(|over| over.value())
                .collect(),
        ))
    };
    plot(
        t!("cumulative_chart", successes = sheet.successes),
        t!("draw"),
        Style::Line,
        answers.iter().filter_map(over_by).collect(),
    )
}

/// The part of a distribution that can be seen.
fn visible(index: usize, law: &leekodds_core::Discrete) -> Series {
    let (from, to) = (law.quantile(1e-5), law.quantile(1.0 - 1e-5));
    (
        index,
        from,
        law.pmf()[(from - law.min()) as usize..=(to - law.min()) as usize].to_vec(),
    )
}

fn count(sheet: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    let series = answers
        .iter()
        .filter_map(|&(index, answer)| Some(visible(index, answer.count.as_ref()?)));
    plot(
        t!("count_chart", draws = sheet.draws),
        t!("successes"),
        Style::Bars,
        series.collect(),
    )
}

pub(super) fn dry_streak(sheet: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    let series = answers
        .iter()
        .filter_map(|&(index, answer)| Some(visible(index, answer.dry_streak.as_ref()?)));
    plot(
        t!("streak_chart", draws = sheet.draws),
        t!("draws"),
        Style::Bars,
        series.collect(),
    )
}

pub(super) fn capped(_: &LuckSheet, answers: &Answers<'_>) -> Option<Plot> {
    plot(
        t!("cap_chart"),
        t!("place_in_period"),
        Style::Line,
        vec![(0, 1, answers.first()?.1.capped.clone()?)],
    )
}

pub(super) fn live_chart(
    name: &'static str,
    live: Latest,
    draw: fn(&LuckSheet, &Answers<'_>) -> Option<Plot>,
) -> AnyView {
    let plot = move || live.with(|shown| draw(&shown.inputs, &shown.answers()));
    chart(name, plot, move || live.is_stale(), ChartOptions::default())
}

pub(super) fn grid(live: Latest) -> AnyView {
    row(
        "card charts grid",
        vec![
            live_chart("per-draw", live, per_draw),
            live_chart("wait", live, wait),
            live_chart("over-by", live, cumulative),
            live_chart("count", live, count),
        ],
    )
}
