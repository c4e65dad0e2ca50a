use std::fmt::Debug;

use leekodds_core::{Discrete, Mixed};
use leekodds_plot::shapes::{ceiling, cumulative, density, line, outline, staircase};
use leekodds_plot::{Axis, Chart, Color, Ink, Mark, Palette, Size, Stem};
use web_sys::HtmlCanvasElement;

use crate::Plain;

fn call_outline(start: i64, heights: &[f64]) -> Vec<(f64, f64)> {
    outline(start, heights)
}

fn call_line(start: i64, values: impl ExactSizeIterator<Item = f64>) -> Vec<(f64, f64)> {
    line(start, values)
}

fn call_staircase(law: &Discrete, axis: &Axis, at_least: bool) -> Vec<(f64, f64)> {
    staircase(law, axis, at_least)
}

fn call_density(law: &Mixed) -> Vec<(f64, f64)> {
    density(law)
}

fn call_cumulative(law: &Mixed, axis: &Axis, at_least: bool) -> Vec<(f64, f64)> {
    cumulative(law, axis, at_least)
}

fn call_ceiling(heights: &[f64]) -> f64 {
    ceiling(heights)
}

fields!(Axis, Axis { from: f64, to: f64, ticks: Vec<(f64, String)> });
implements!(Axis: Clone, Debug, Default, PartialEq, Plain);
fn axis_exactly(from: f64, to: f64, ticks: usize, label: impl Fn(f64) -> String) -> Axis {
    Axis::exactly(from, to, ticks, label)
}
fn axis_around(low: f64, high: f64, ticks: usize, label: impl Fn(f64) -> String) -> Axis {
    Axis::around(low, high, ticks, label)
}
fn axis_whole_from(this: Axis, least: f64) -> Axis {
    Axis::whole_from(this, least)
}
fn axis_share(this: &Axis, value: f64) -> f64 {
    Axis::share(this, value)
}
fn axis_value_at(this: &Axis, left: f64, width: f64) -> f64 {
    Axis::value_at(this, left, width)
}

fields!(Chart, Chart { x: Axis, y: Axis, marks: Vec<Mark>, legend: Vec<(Ink, String)> });
implements!(Chart: Clone, Debug, Default, PartialEq, Plain);
fn chart_to_canvas(
    this: &Chart,
    canvas: &HtmlCanvasElement,
    size: Size,
    ratio: f64,
    palette: &Palette,
) -> Option<()> {
    Chart::to_canvas(this, canvas, size, ratio, palette)
}
fn chart_to_image(
    this: &Chart,
    canvas: &HtmlCanvasElement,
    title: &str,
    palette: &Palette,
) -> Option<()> {
    Chart::to_image(this, canvas, title, palette)
}
fn chart_to_svg(this: &Chart, title: &str, palette: &Palette) -> String {
    Chart::to_svg(this, title, palette)
}

variants! { Ink, Ink:
    Series { 0: usize },
    Pale { 0: usize },
    Highlight {},
    Neutral {},
}
implements!(Ink: Clone, Copy, Debug, PartialEq, Eq, Plain);

variants! { Mark, Mark:
    Bars { start: i64, heights: Vec<f64>, ink: Ink },
    Line { points: Vec<(f64, f64)>, ink: Ink },
    Area { points: Vec<(f64, f64)>, floor: f64, ink: Ink },
    Stems { 0: Vec<Stem> },
    Shade { from: f64, to: f64 },
    Rule { at: f64, label: String },
    Dot { at: (f64, f64), ink: Ink },
}
implements!(Mark: Clone, Debug, PartialEq, Plain);

fields!(
    Palette,
    Palette {
        background: Color,
        text: Color,
        muted: Color,
        grid: Color,
        highlight: Color,
        series: [Color; 4]
    }
);
implements!(Palette: Clone, Copy, Debug, Default, PartialEq, Eq, Plain);

fields!(
    Size,
    Size {
        width: f64,
        height: f64
    }
);
implements!(Size: Clone, Copy, Debug, PartialEq, Plain);
const _: [f64; 4] = Size::MARGINS;

fields!(
    Stem,
    Stem {
        at: f64,
        weight: f64,
        label: String
    }
);
implements!(Stem: Clone, Debug, PartialEq, Plain);

const _: Color = [0_u8; 3];
