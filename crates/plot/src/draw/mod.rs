//! A chart as plotters elements. Coordinates are in eighths of a pixel, since plotters takes whole
//! numbers and curves on whole pixels wobble.

mod guides;
mod marks;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::{
    Circle, Color as _, DrawingArea, DrawingAreaErrorKind, DrawingBackend, IntoDrawingArea,
    IntoFont, PathElement, RGBColor, Rectangle, ShapeStyle, Text,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::caption::Caption;
use crate::{Chart, Color, Ink, Palette, Size};

/// Units in a pixel of the device.
pub(crate) const FINE: f64 = 8.0;
const FONT: f64 = 12.0;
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
    frame: Frame,
}

/// The edges of the data's rectangle, in CSS pixels.
#[derive(Clone, Copy)]
struct Frame {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Chart {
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
        let frame = Frame {
            left,
            top: top + caption.map_or(0.0, Caption::height),
            right: size.width - right,
            bottom: size.height - bottom,
        };
        let painter = Painter {
            area: backend.into_drawing_area(),
            chart: self,
            palette,
            ratio,
            font_scale,
            set_dash,
            frame,
        };
        if let Some(caption) = caption {
            painter.caption(caption)?;
        }
        painter.axes()?;
        for mark in &self.marks {
            painter.mark(mark)?;
        }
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
        self.frame.left
            + (self.frame.right - self.frame.left) * self.chart.x.share(value).clamp(0.0, 1.0)
    }

    fn y(&self, value: f64) -> f64 {
        self.frame.bottom
            + (self.frame.top - self.frame.bottom) * self.chart.y.share(value).clamp(0.0, 1.0)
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
        let left = self.snap(from.0.min(to.0) - width / 2.0);
        let top = self.snap(from.1.min(to.1) - width / 2.0);
        let right = left + self.snap((to.0 - from.0).abs()) + width;
        let bottom = top + self.snap((to.1 - from.1).abs()) + width;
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
            .min(self.frame.right + Size::MARGINS[2] - half)
            .max(self.frame.left + half - 6.0);
        self.text(text, (x, y), HPos::Center, self.palette.text, FONT)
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
        let dash = self.units(dash);
        let gap = self.units(gap);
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
}
