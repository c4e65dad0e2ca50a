//! A chart as plotters elements. Coordinates are in eighths of a pixel, since plotters takes whole
//! numbers and curves on whole pixels wobble.

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::{
    Circle, Color as _, DrawingArea, DrawingAreaErrorKind, DrawingBackend, IntoDrawingArea,
    IntoFont, PathElement, Polygon, RGBColor, Rectangle, SVGBackend, ShapeStyle, Text,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::caption::Caption;
use crate::simplify::simplify;
use crate::{Chart, Color, Ink, Mark, Palette, Size, Stem};

/// Units in a pixel of the device.
pub(crate) const FINE: f64 = 8.0;
const FONT: f64 = 12.0;
/// How far a line may stray from its points, in device pixels.
const UNSEEN: f64 = 0.25;
/// Each series' dash and gap.
const DASHES: [(f64, f64); 4] = [(0.0, 0.0), (8.0, 4.0), (2.0, 3.0), (14.0, 4.0)];

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;
type Point = (f64, f64);

/// What a chart is drawn on.
#[derive(Clone, Copy)]
pub(crate) struct Surface<'a> {
    pub(crate) size: Size,
    /// Device pixels in a CSS pixel.
    pub(crate) ratio: f64,
    /// What the backend divides a font's size by.
    pub(crate) font_scale: f64,
    /// Sets the dash and gap of later lines, which is far cheaper than drawing each dash.
    pub(crate) set_dash: Option<&'a dyn Fn(i32, i32)>,
}

struct Painter<'a, B: DrawingBackend> {
    area: DrawingArea<B, Shift>,
    chart: &'a Chart,
    palette: &'a Palette,
    ratio: f64,
    font_scale: f64,
    set_dash: Option<&'a dyn Fn(i32, i32)>,
    /// The data's rectangle: left, top, right and bottom, in CSS pixels.
    frame: [f64; 4],
}

impl Chart {
    /// The chart as a standalone SVG file, with its legend and a title, whose later lines are notes.
    pub fn to_svg(&self, title: &str, palette: &Palette) -> String {
        let caption = Caption::new(title);
        let size = caption.picture();
        let [width, height] = [size.width, size.height].map(|side| (side * FINE) as u32);
        let mut svg = String::new();
        // Writing to a string cannot fail.
        _ = self.paint(
            SVGBackend::with_string(&mut svg, (width, height)),
            // This backend takes a font's size to be its line's height.
            Surface {
                size,
                ratio: 1.0,
                font_scale: 1.24,
                set_dash: None,
            },
            palette,
            Some(&caption),
        );
        svg.replacen(
            &format!("width=\"{width}\" height=\"{height}\""),
            &format!("width=\"{}\" height=\"{}\"", size.width, size.height),
            1,
        )
    }

    /// With a `caption`, the chart also gets a background and its legend, to stand on its own.
    pub(crate) fn paint<B: DrawingBackend>(
        &self,
        backend: B,
        Surface {
            size,
            ratio,
            font_scale,
            set_dash,
        }: Surface<'_>,
        palette: &Palette,
        caption: Option<&Caption<'_>>,
    ) -> Drawn<B> {
        let [left, top, right, bottom] = Size::MARGINS;
        let frame = [
            left,
            top + caption.map_or(0.0, Caption::height),
            size.width - right,
            size.height - bottom,
        ];
        let painter = Painter {
            area: backend.into_drawing_area(),
            chart: self,
            palette,
            ratio,
            font_scale,
            set_dash,
            frame,
        };
        caption.map_or(Ok(()), |caption| painter.caption(caption))?;
        painter.axes()?;
        self.marks.iter().try_for_each(|mark| painter.mark(mark))?;
        painter.area.present()
    }
}

fn rgb([red, green, blue]: Color) -> RGBColor {
    RGBColor(red, green, blue)
}

/// Close enough to keep labels apart, without asking the browser to lay text out.
fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * FONT * 0.62
}

impl<B: DrawingBackend> Painter<'_, B> {
    fn x(&self, value: f64) -> f64 {
        self.frame[0] + (self.frame[2] - self.frame[0]) * self.chart.x.share(value).clamp(0.0, 1.0)
    }

    fn y(&self, value: f64) -> f64 {
        self.frame[3] + (self.frame[1] - self.frame[3]) * self.chart.y.share(value).clamp(0.0, 1.0)
    }

    fn units(&self, pixels: f64) -> i32 {
        (pixels * self.ratio * FINE).round() as i32
    }

    fn at(&self, (x, y): Point) -> (i32, i32) {
        (self.units(x), self.units(y))
    }

    /// The nearest edge between device pixels.
    fn snap(&self, pixels: f64) -> f64 {
        (pixels * self.ratio).round() / self.ratio
    }

    fn style(&self, ink: Ink, opacity: f64) -> ShapeStyle {
        let (color, strength) = match ink {
            Ink::Series(index) => (self.palette.series[index % 4], 1.0),
            Ink::Pale(index) => (self.palette.series[index % 4], 0.36),
            Ink::Highlight => (self.palette.highlight, 0.2),
            Ink::Neutral => (self.palette.text, 1.0),
        };
        rgb(color).mix(strength * opacity).filled()
    }

    /// A horizontal or vertical line on whole device pixels, which keeps it sharp.
    fn rule(&self, from: Point, to: Point, width: f64, style: ShapeStyle) -> Drawn<B> {
        let width = self.snap(width).max(self.ratio.recip());
        let (left, top) = (
            self.snap(from.0.min(to.0) - width / 2.0),
            self.snap(from.1.min(to.1) - width / 2.0),
        );
        let (right, bottom) = (
            left + self.snap((to.0 - from.0).abs()) + width,
            top + self.snap((to.1 - from.1).abs()) + width,
        );
        self.area.draw(&Rectangle::new(
            [self.at((left, top)), self.at((right, bottom))],
            style,
        ))
    }

    fn text(&self, text: &str, (x, y): Point, side: HPos, color: Color, size: f64) -> Drawn<B> {
        let font = (
            "system-ui, sans-serif",
            f64::from(self.units(size)) * self.font_scale,
        )
            .into_font();
        let style = font.color(&rgb(color)).pos(Pos::new(side, VPos::Center));
        self.area.draw(&Text::new(
            text.replace(char::is_control, " "),
            self.at((self.snap(x), self.snap(y))),
            style,
        ))
    }

    /// A label centred on `x`, or as near as fits in the chart.
    fn label(&self, text: &str, (x, y): Point) -> Drawn<B> {
        let half = text_width(text) / 2.0;
        let x = x
            .min(self.frame[2] + Size::MARGINS[2] - half)
            .max(self.frame[0] + half - 6.0);
        self.text(text, (x, y), HPos::Center, self.palette.text, FONT)
    }

    fn caption(&self, caption: &Caption<'_>) -> Drawn<B> {
        self.area.fill(&rgb(self.palette.background))?;
        for line in caption.lines() {
            let color = if line.is_title {
                self.palette.text
            } else {
                self.palette.muted
            };
            self.text(line.text, (16.0, line.y), HPos::Left, color, line.size)?;
        }
        let y = caption.legend_y();
        let mut x = 16.0;
        for (ink, name) in &self.chart.legend {
            match ink {
                Ink::Pale(_) | Ink::Highlight => {
                    self.rule((x + 5.0, y), (x + 19.0, y), 10.0, self.style(*ink, 1.0))?;
                }
                _ => self.stroke(vec![self.at((x, y)), self.at((x + 24.0, y))], *ink)?,
            }
            self.text(name, (x + 30.0, y), HPos::Left, self.palette.muted, FONT)?;
            x += 46.0 + text_width(name);
        }
        Ok(())
    }

    fn axes(&self) -> Drawn<B> {
        let ([left, top, right, bottom], Palette { grid, muted, .. }) = (self.frame, *self.palette);
        let every = |count: usize, room: f64, length: f64| {
            (count as f64 * room / length).ceil().max(1.0) as usize
        };
        for (tick, label) in self.chart.y.ticks.iter().step_by(every(
            self.chart.y.ticks.len(),
            15.0,
            bottom - top + 15.0,
        )) {
            self.rule(
                (left, self.y(*tick)),
                (right, self.y(*tick)),
                1.0,
                rgb(grid).filled(),
            )?;
            self.text(label, (left - 7.0, self.y(*tick)), HPos::Right, muted, FONT)?;
        }
        let ticks = &self.chart.x.ticks;
        let widest = ticks
            .iter()
            .map(|(_, label)| text_width(label))
            .fold(0.0, f64::max)
            + 14.0;
        for (tick, label) in ticks
            .iter()
            .step_by(every(ticks.len(), widest, right - left + widest))
        {
            self.rule(
                (self.x(*tick), bottom),
                (self.x(*tick), bottom + 4.0),
                1.0,
                rgb(muted).filled(),
            )?;
            let x = self
                .x(*tick)
                .min(right + Size::MARGINS[2] - text_width(label) / 2.0);
            self.text(label, (x, bottom + 14.0), HPos::Center, muted, FONT)?;
        }
        self.rule((left, bottom), (right, bottom), 1.0, rgb(muted).filled())
    }

    fn path(&self, points: &[Point]) -> Vec<(i32, i32)> {
        let pixels: Vec<Point> = points
            .iter()
            .map(|&(x, y)| (self.x(x), self.y(y)))
            .collect();
        simplify(&pixels, UNSEEN / self.ratio)
            .into_iter()
            .map(|point| self.at(point))
            .collect()
    }

    fn stroke(&self, path: Vec<(i32, i32)>, ink: Ink) -> Drawn<B> {
        let width = self
            .units(if ink == Ink::Neutral { 1.3 } else { 2.0 })
            .unsigned_abs();
        let style = ShapeStyle {
            filled: false,
            stroke_width: width,
            ..self.style(ink, 1.0)
        };
        let (dash, gap) = if let Ink::Series(index) = ink {
            DASHES[index % 4]
        } else {
            DASHES[0]
        };
        let (dash, gap) = (self.units(dash), self.units(gap));
        match self.set_dash {
            Some(set_dash) => set_dash(dash, gap),
            None if gap > 0 => {
                return self
                    .area
                    .draw(&DashedPathElement::new(path, dash, gap, style));
            }
            None => {}
        }
        self.area.draw(&PathElement::new(path, style))
    }

    fn dot(&self, at: Point, ink: Ink) -> Drawn<B> {
        self.area.draw(&Circle::new(
            self.at(at),
            self.units(5.5),
            rgb(self.palette.background).filled(),
        ))?;
        self.area.draw(&Circle::new(
            self.at(at),
            self.units(4.0),
            self.style(ink, 1.0),
        ))
    }

    fn mark(&self, mark: &Mark) -> Drawn<B> {
        let [_, top, _, bottom] = self.frame;
        match mark {
            Mark::Bars {
                start,
                heights,
                ink,
            } => self.area.draw(&Polygon::new(
                self.skyline(*start, heights),
                self.style(*ink, 1.0),
            )),
            Mark::Line { points, ink } => self.stroke(self.path(points), *ink),
            Mark::Area { points, floor, ink } => {
                let corners = [points.last(), points.first()]
                    .into_iter()
                    .flatten()
                    .map(|&(x, _)| (x, *floor));
                let outline: Vec<Point> = points.iter().copied().chain(corners).collect();
                self.area
                    .draw(&Polygon::new(self.path(&outline), self.style(*ink, 1.0)))
            }
            Mark::Stems(stems) => self.stems(stems),
            Mark::Shade { from, to } => {
                let corners = [(self.x(*from), top), (self.x(*to), bottom)]
                    .map(|(x, y)| self.at((self.snap(x), self.snap(y))));
                self.area
                    .draw(&Rectangle::new(corners, self.style(Ink::Highlight, 0.5)))
            }
            Mark::Rule { at, label } => match self.chart.x.share(*at) {
                ..0.0 => self.label(&format!("← {label}"), (self.x(*at), top - 11.0)),
                0.0..=1.0 => {
                    self.rule(
                        (self.x(*at), top - 2.0),
                        (self.x(*at), bottom),
                        1.5,
                        self.style(Ink::Neutral, 0.85),
                    )?;
                    self.label(label, (self.x(*at), top - 11.0))
                }
                _ => self.label(&format!("{label} →"), (self.x(*at), top - 11.0)),
            },
            Mark::Dot { at, ink } => self.dot((self.x(at.0), self.y(at.1)), *ink),
        }
    }

    /// All the bars as one outline. Bars narrower than a pixel would vanish, so each column of
    /// pixels takes its tallest.
    fn skyline(&self, start: i64, heights: &[f64]) -> Vec<(i32, i32)> {
        let (pixel, floor) = (self.ratio.recip(), self.snap(self.frame[3]));
        let per_unit = (self.frame[2] - self.frame[0]) / (self.chart.x.to - self.chart.x.from);
        let gap = if per_unit >= 5.0 {
            self.snap(1.0).max(pixel)
        } else {
            0.0
        };
        let mut columns: Vec<[f64; 3]> = Vec::new();
        for (value, &height) in (start..)
            .zip(heights)
            .filter(|&(value, _)| (self.chart.x.from..=self.chart.x.to).contains(&(value as f64)))
        {
            let [left, right] = [-0.5, 0.5].map(|side| self.snap(self.x(value as f64 + side)));
            match columns.last_mut() {
                Some(last) if left < last[1] - pixel / 2.0 => {
                    (last[1], last[2]) = (last[1].max(right), last[2].max(height));
                }
                _ => columns.push([left, (right - gap).max(left + pixel), height]),
            }
        }
        let corners = |&[left, right, height]: &[f64; 3]| {
            let roof = self.snap(self.y(height)).min(floor);
            [(left, floor), (left, roof), (right, roof), (right, floor)]
                .into_iter()
                .enumerate()
        };
        // Bars that touch need no walls down to the floor.
        let is_needed = |&(corner, _): &(usize, Point)| gap > 0.0 || corner % 3 != 0;
        let ends = [
            columns.last().map(|last| last[1]),
            columns.first().map(|first| first[0]),
        ];
        let outline = columns
            .iter()
            .flat_map(corners)
            .filter(is_needed)
            .map(|(_, point)| point);
        outline
            .chain(ends.into_iter().flatten().map(|x| (x, floor)))
            .map(|point| self.at(point))
            .collect()
    }

    fn stems(&self, stems: &[Stem]) -> Drawn<B> {
        let [_, top, _, bottom] = self.frame;
        let stems: Vec<&Stem> = stems
            .iter()
            .filter(|stem| (0.0..=1.0).contains(&self.chart.x.share(stem.at)))
            .collect();
        let heaviest = stems.iter().map(|stem| stem.weight).fold(0.0, f64::max);

        for stem in &stems {
            let tip = (
                self.x(stem.at),
                bottom - ((bottom - top - 22.0) * stem.weight / heaviest).max(5.0),
            );
            self.rule(tip, (tip.0, bottom), 1.5, self.style(Ink::Neutral, 0.85))?;
            self.dot(tip, Ink::Neutral)?;
            let is_in_the_way = |other: &&Stem| {
                let room = text_width(&stem.label).midpoint(text_width(&other.label)) + 4.0;
                (other.weight, stem.at) > (stem.weight, other.at)
                    && (self.x(other.at) - tip.0).abs() < room
            };
            if !stems.iter().any(is_in_the_way) {
                // The bar of the same value often runs on past the tip.
                self.rule(
                    (tip.0, tip.1 - 14.0),
                    (tip.0, tip.1 - 12.0),
                    12.0,
                    rgb(self.palette.background).mix(0.8).filled(),
                )?;
                self.label(&stem.label, (tip.0, tip.1 - 13.0))?;
            }
        }
        Ok(())
    }
}
