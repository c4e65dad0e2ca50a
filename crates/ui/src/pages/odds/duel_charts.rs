//! The chance that each leek is dead by each turn, and each life as a band.

use leekodds_game::Side;
use leekodds_game::internal::{Band, Reading};
use leekodds_plot::{self as plot, Axis, Ink, Mark, shapes};
use leptos::prelude::*;

use super::prospects::{Focus, Prospects};
use crate::platform::words;
use crate::widgets::{Cell, Chart, Column, Plot, Rows, chance_axis, estimated, lettered, plotted};

/// More points than this would run into one another.
const MOST_DOTS: usize = 24;

#[component]
pub(super) fn DuelCharts(prospects: Prospects) -> impl IntoView {
    let control = prospects.live.control;
    let cursor = RwSignal::new(None);
    let deaths = plotted(move || Some(prospects.selected()?.deaths()));
    let lives = plotted(move || Some(prospects.selected()?.lives()));
    view! {
        <div class="card charts grid">
            <Chart name="deaths" plot=deaths control cursor />
            <Chart name="lives" plot=lives control cursor />
        </div>
    }
}

/// One height for the start, which is turn 0, and one for the end of each turn.
fn over_turns(start: f64, heights: impl Iterator<Item = f64>) -> Vec<(f64, f64)> {
    let heights = [start].into_iter().chain(heights);
    (0..).map(f64::from).zip(heights).collect()
}

fn dotted_line(points: Vec<(f64, f64)>, ink: Ink) -> Vec<Mark> {
    let dots = points.iter().skip(1).filter(|_| points.len() <= MOST_DOTS);
    let dots = Vec::from_iter(dots.map(|&at| Mark::Dot { at, ink }));
    [vec![Mark::Line { points, ink }], dots].concat()
}

/// A leek, as both charts draw it.
struct Curve {
    name: String,
    line: Ink,
    band: Ink,
}

impl Focus {
    fn curve(&self, side: Side, index: usize) -> Curve {
        let name = match side {
            Side::Caster => t!("you"),
            Side::Target => t!("target"),
        };
        let (line, band) = match side {
            Side::Caster => (Ink::Neutral, Ink::Highlight),
            Side::Target => (Ink::Series(index), Ink::Pale(index)),
        };
        let name = lettered(index, self.outcome.output.len(), name);
        Curve { name, line, band }
    }

    /// The target in every plan, and the user in the one selected.
    fn deaths(&self) -> Plot {
        let prospects = &self.outcome.output;
        let targets = (0..prospects.len()).map(|index| (Side::Target, index));
        let mut chart = self.frame(chance_axis(1.0));
        let mut columns = Vec::new();
        for (side, index) in targets.chain([(Side::Caster, self.index)]) {
            let Curve { name, line, band } = self.curve(side, index);
            let dead_by = prospects[index].course.dead_by[side].clone();
            let shifted = |margins: f64| {
                let height = |it: &Reading| it.value() + margins * it.margin;
                over_turns(0.0, dead_by.iter().map(height))
            };
            // Each leek goes behind those before it, since the target is the question.
            let mut marks = Vec::new();
            if !prospects[index].course.is_exact() {
                marks.push(shapes::band(&shifted(-1.0), &shifted(1.0), band));
            }
            marks.extend(dotted_line(shifted(0.0), line));
            chart.marks.splice(..0, marks);
            chart.legend.push((line, name.clone()));
            columns.push(Column::new(name, move |turn| {
                let round = usize::try_from(turn - 1).ok()?;
                dead_by.get(round).copied().map(Cell::Reading)
            }));
        }
        let margins = prospects.iter().map(|it| it.course.margin());
        let title = estimated(t!("dead_by_turn"), margins.fold(0.0, f64::max));
        self.plot(title, chart, columns)
    }

    fn lives(&self) -> Plot {
        let course = self.course();
        let start = |side| f64::from(self.leeks().leek(side).life);
        let highs = course.bands.iter().flatten().map(|band| band.high as f64);
        let top = highs.chain(Side::BOTH.map(start)).fold(1.0, f64::max);
        let life_axis = Axis::exactly(0.0, 1.04 * top, 5, |life| words().exact(life));
        let mut chart = self.frame(life_axis.whole_from(0.0));
        let mut columns = Vec::new();
        for side in [Side::Target, Side::Caster] {
            let Curve { name, line, band } = self.curve(side, self.index);
            let bands = &course.bands[side];
            let points = |part: fn(&Band) -> i64| {
                over_turns(start(side), bands.iter().map(|it| part(it) as f64))
            };
            let spread = shapes::band(&points(|it| it.low), &points(|it| it.high), band);
            chart.marks.insert(0, spread);
            chart
                .marks
                .extend(dotted_line(points(|it| it.median), line));
            let column = |title: String, part: fn(&Band) -> i64| {
                let lives = Vec::from_iter(bands.iter().map(part));
                let title = estimated(format!("{name} · {title}"), course.margin());
                Column::new(title, move |turn| {
                    let round = usize::try_from(turn - 1).ok()?;
                    lives.get(round).copied().map(Cell::Whole)
                })
            };
            columns.extend([
                column(t!("band_low"), |it| it.low),
                column(t!("band_median"), |it| it.median),
                column(t!("band_high"), |it| it.high),
            ]);
            chart.legend.push((line, name));
        }
        chart.legend.push((Ink::Pale(self.index), t!("band")));
        self.plot(
            estimated(t!("life_by_turn"), course.margin()),
            chart,
            columns,
        )
    }

    /// The length of the longest plan.
    fn turns(&self) -> usize {
        let plans = self.outcome.task.matchup.plans.iter();
        plans.map(|plan| plan.turns.len()).max().unwrap_or(1)
    }

    fn frame(&self, y: Axis) -> plot::Chart {
        let turns = self.turns();
        let label = |turn: f64| match turn.round() as i64 {
            0 => t!("start"),
            turn => words().whole(turn),
        };
        plot::Chart {
            x: Axis::exactly(0.0, turns as f64, turns.min(16) + 1, label).whole_from(0.0),
            y,
            ..plot::Chart::default()
        }
    }

    fn plot(&self, title: String, chart: plot::Chart, columns: Vec<Column>) -> Plot {
        Plot {
            title,
            chart,
            x_name: t!("turn"),
            rows: Rows::all(1, self.turns() as i64),
            columns,
            curve: None,
        }
    }
}
