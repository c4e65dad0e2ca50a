//! The charts of the Luck page, each with a line for every rule.

use leekodds_core::{Chance, Discrete};
use leekodds_luck::Answer;
use leekodds_luck::internal::CapSamples;
use leekodds_plot::{self as plot, Ink, Mark, shapes};
use leptos::prelude::*;

use super::results::{Latest, Shown};
use crate::widgets::{
    Cell, Chart, Column, Plot, Rows, chance_axis, plotted, series_name, whole_axis,
};

/// One rule's chances for some whole numbers in a row.
struct Series {
    /// The rule's position.
    index: usize,
    /// The first of those numbers.
    start: i64,
    chances: Vec<f64>,
}

enum Style {
    Bars,
    Line,
}

/// How much of the wait the axis covers. The rest is a tail too thin to see.
const COVERED: f64 = 0.999;
/// What is left out at each end of any other distribution.
const UNSEEN: f64 = 1e-5;

fn plot(title: String, x_name: String, style: Style, series: Vec<Series>) -> Option<Plot> {
    let first = series.iter().map(|it| it.start).min()?;
    let ends = series
        .iter()
        .map(|it| it.start + it.chances.len() as i64 - 1);
    let last = ends.max()?;
    let chances = series.iter().flat_map(|it| &it.chances);
    let top = chances.copied().fold(0.0, f64::max);
    let is_alone = series.len() == 1;
    let mut marks = Vec::new();
    let mut legend = Vec::new();
    let mut columns = Vec::new();
    for Series {
        index,
        start,
        chances,
    } in series
    {
        let ink = Ink::Series(index);
        let points = match style {
            Style::Bars => shapes::outline(start, &chances),
            Style::Line => shapes::line(start, chances.iter().copied()),
        };
        if index == 0 && matches!(style, Style::Bars) {
            marks.push(Mark::Bars {
                start,
                heights: chances.clone(),
                ink: Ink::Pale(0),
            });
        }
        if let [at] = points[..] {
            marks.push(Mark::Dot { at, ink });
        }
        marks.push(Mark::Line { points, ink });
        if !is_alone || index > 0 {
            legend.push((ink, series_name(index)));
        }
        columns.push(Column::of_chances(series_name(index), start, chances));
    }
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
        rows: Rows::all(first, last),
        columns,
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
        let chances = chances(answer)?.iter().copied().take(draws).collect();
        Some(Series {
            index,
            start: 1,
            chances,
        })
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
        let chances = all.take(draws + 1).map(|over| over.value()).collect();
        Some(Series {
            index,
            start: 0,
            chances,
        })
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

/// The part of each rule's distribution that can be seen, as bars.
fn distribution(
    shown: &Shown,
    title: String,
    x_name: String,
    law: fn(&Answer) -> Option<&Discrete>,
) -> Option<Plot> {
    let visible = |(index, answer)| {
        let law = law(answer)?;
        let [from, to] =
            [UNSEEN, 1.0 - UNSEEN].map(|level| (law.quantile(level) - law.min()) as usize);
        Some(Series {
            index,
            start: law.min() + from as i64,
            chances: law.pmf()[from..=to].to_vec(),
        })
    };
    let series = shown.answers().filter_map(visible).collect();
    plot(title, x_name, Style::Bars, series)
}

fn count(shown: &Shown) -> Option<Plot> {
    let title = t!("count_chart", draws = shown.task.terms.draws);
    distribution(shown, title, t!("successes"), |it| it.count.as_ref())
}

pub(super) fn dry_streak(shown: &Shown) -> Option<Plot> {
    let title = t!("streak_chart", draws = shown.task.terms.draws);
    distribution(shown, title, t!("draws"), |it| it.dry_streak.as_ref())
}

pub(super) fn capped(shown: &Shown) -> Option<Plot> {
    let (_, answer) = shown.answers().next()?;
    if let Some(samples) = &answer.capped_samples {
        return Some(capped_at_some_draws(samples));
    }
    let series = vec![Series {
        index: 0,
        start: 1,
        chances: answer.capped.clone()?,
    }];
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
        rows: Rows {
            first: 1,
            last,
            step: every,
        },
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
