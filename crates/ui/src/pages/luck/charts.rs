//! The charts of the Luck page, each with a line for every rule.

use leekodds_core::{Chance, Discrete};
use leekodds_luck::Answer;
use leekodds_luck::internal::CapSamples;
use leekodds_plot::{self as plot, Ink, Mark, shapes};
use leptos::prelude::*;

use super::results::{Latest, Shown};
use crate::widgets::{Cell, Chart, Column, Plot, chance_axis, plotted, series_name, whole_axis};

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
        .filter(|(index, ..)| series.len() > 1 || *index > 0)
        .map(|&(index, ..)| (Ink::Series(index), series_name(index)))
        .collect();
    let column =
        |(index, start, chances): Series| Column::of_chances(series_name(index), start, chances);
    let chart = plot::Chart {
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
        curve: None,
    })
}

fn draws_shown(shown: &Shown) -> usize {
    let covering = |(_, answer): (usize, &Answer)| {
        let wait = answer.wait.as_ref()?;
        let covered = wait.over_by.partition_point(|over| over.value() < COVERED);
        // A guarantee just past that is worth seeing.
        let worst = wait.worst.map(|worst| worst as usize);
        Some(
            worst
                .filter(|&worst| 2 * worst <= 3 * covered)
                .unwrap_or(covered),
        )
    };
    shown
        .answers()
        .filter_map(covering)
        .max()
        .unwrap_or(0)
        .max(2)
}

/// Each rule's chances for the draws from the first, as far as the axis goes.
fn by_draw(shown: &Shown, chances: fn(&Answer) -> Option<&[f64]>) -> Vec<Series> {
    let draws = draws_shown(shown);
    let series = |(index, answer)| {
        Some((
            index,
            1,
            chances(answer)?.iter().copied().take(draws).collect(),
        ))
    };
    shown.answers().filter_map(series).collect()
}

fn per_draw(shown: &Shown) -> Option<Plot> {
    let series = by_draw(shown, |answer| Some(&answer.chance_per_draw));
    plot(t!("chance_per_draw"), t!("draw"), Style::Line, series)
}

fn wait(shown: &Shown) -> Option<Plot> {
    let series = by_draw(shown, |answer| Some(&answer.wait.as_ref()?.ends_on));
    let title = t!("wait_chart", successes = shown.task.terms.successes);
    plot(title, t!("draw"), Style::Bars, series)
}

fn cumulative(shown: &Shown) -> Option<Plot> {
    let draws = draws_shown(shown);
    let over_by = |(index, answer): (usize, &Answer)| {
        let known = &answer.wait.as_ref()?.over_by;
        let after = known.last().filter(|last| last.is_certain());
        let all = known.iter().chain(after.into_iter().cycle());
        Some((
            index,
            0,
            all.take(draws + 1).map(|over| over.value()).collect(),
        ))
    };
    let terms = &shown.task.terms;
    let title = t!("cumulative_chart", successes = terms.successes);
    let mut plot = plot(
        title,
        t!("draw"),
        Style::Line,
        shown.answers().filter_map(over_by).collect(),
    )?;
    plot.chart.marks.push(Mark::Rule {
        at: terms.draws.into(),
        label: t!("draws_line", draws = terms.draws),
    });
    Some(plot)
}

/// The part of each rule's distribution that can be seen.
fn visible(shown: &Shown, law: fn(&Answer) -> Option<&Discrete>) -> Vec<Series> {
    let series = |(index, answer)| {
        let law = law(answer)?;
        let [from, to] = [1e-5, 1.0 - 1e-5].map(|level| (law.quantile(level) - law.min()) as usize);
        Some((
            index,
            law.min() + from as i64,
            law.pmf()[from..=to].to_vec(),
        ))
    };
    shown.answers().filter_map(series).collect()
}

fn count(shown: &Shown) -> Option<Plot> {
    let title = t!("count_chart", draws = shown.task.terms.draws);
    plot(
        title,
        t!("successes"),
        Style::Bars,
        visible(shown, |it| it.count.as_ref()),
    )
}

pub(super) fn dry_streak(shown: &Shown) -> Option<Plot> {
    let title = t!("streak_chart", draws = shown.task.terms.draws);
    plot(
        title,
        t!("draws"),
        Style::Bars,
        visible(shown, |it| it.dry_streak.as_ref()),
    )
}

pub(super) fn capped(shown: &Shown) -> Option<Plot> {
    let (_, answer) = shown.answers().next()?;
    if let Some(samples) = &answer.capped_samples {
        return Some(capped_at_some_draws(samples));
    }
    let series = vec![(0, 1, answer.capped.clone()?)];
    plot(t!("cap_chart"), t!("place_in_period"), Style::Line, series)
}

fn capped_at_some_draws(samples: &CapSamples) -> Plot {
    let every = i64::from(samples.every);
    let last = 1 + every * (samples.chances.len() as i64 - 1);
    let places = (1..).step_by(every as usize).map(|place: i64| place as f64);
    let line = Mark::Line {
        points: places.zip(samples.chances.iter().copied()).collect(),
        ink: Ink::Series(0),
    };
    let chances = samples.chances.clone();
    let cell = move |place: i64| {
        let chance = chances.get(((place - 1) / every) as usize)?;
        Some(Cell::Chance(Chance::new(*chance)))
    };
    Plot {
        title: t!("cap_chart"),
        chart: plot::Chart {
            x: whole_axis(1, last),
            y: chance_axis((1.08 * samples.chances[0]).min(1.0)),
            marks: vec![line],
            legend: Vec::new(),
        },
        x_name: t!("place_in_period"),
        rows: (1, last, every),
        columns: vec![Column::new(t!("chance"), cell)],
        curve: None,
    }
}

pub(super) fn chart(name: &'static str, live: Latest, draw: fn(&Shown) -> Option<Plot>) -> AnyView {
    view! { <Chart name plot=plotted(move || live.map(draw)) control=live.control /> }.into_any()
}

#[component]
pub(super) fn Grid(live: Latest) -> impl IntoView {
    view! {
        <div class="card charts grid">
            {chart("over-by", live, cumulative)}
            {chart("count", live, count)}
            {chart("wait", live, wait)}
            {chart("per-draw", live, per_draw)}
        </div>
    }
}
