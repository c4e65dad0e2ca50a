use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

/// What to draw, from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// The data.
    pub marks: Vec<Mark>,
    /// What each ink stands for.
    pub legend: Vec<(Ink, String)>,
}

/// A range, and the labelled values in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    /// The value at the left or the bottom.
    pub from: f64,
    /// The value at the other end, which is greater.
    pub to: f64,
    /// Each tick and its label. Those that would overlap are thinned out.
    pub ticks: Vec<(f64, String)>,
}

/// A colour by its role. Each series also has a dash of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// One of four compared things.
    Series(usize),
    /// A pale version of a series, for its bars.
    Pale(usize),
    /// The side of a threshold that counts.
    Highlight,
    /// What belongs to no series.
    Neutral,
}

/// One kind of data. What lies outside the axes is cut off.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Mark {
    /// A bar from 0 for each whole number from `start` on.
    Bars {
        start: i64,
        heights: Vec<f64>,
        ink: Ink,
    },
    /// A line through `points`, which go from left to right.
    Line { points: Vec<(f64, f64)>, ink: Ink },
    /// The area between such a line and the height `floor`.
    Area {
        points: Vec<(f64, f64)>,
        floor: f64,
        ink: Ink,
    },
    /// Lollipops on a scale of their own.
    Stems(Vec<Stem>),
    /// A tint over the values `from` one `to` another.
    Shade { from: f64, to: f64 },
    /// A vertical line with a `label` on top. One outside the axis shows as an arrow at its edge.
    Rule { at: f64, label: String },
    /// A marked point.
    Dot { at: (f64, f64), ink: Ink },
}

/// A single value with a weight of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Stem {
    /// The value.
    pub at: f64,
    /// Its weight.
    pub weight: f64,
    /// Shown where it overlaps no heavier stem's.
    pub label: String,
}

/// Red, green and blue.
pub type Color = [u8; 3];

/// A theme's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the roles")]
pub struct Palette {
    pub background: Color,
    pub text: Color,
    pub muted: Color,
    pub grid: Color,
    pub highlight: Color,
    pub series: [Color; 4],
}

/// A size in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// Across.
    pub width: f64,
    /// Down.
    pub height: f64,
}

impl Size {
    /// The room left of the data, above it, right of it and below it.
    pub const MARGINS: [f64; 4] = [50.0, 22.0, 18.0, 24.0];
}

impl Axis {
    /// Exactly this range, with at most about `ticks` ticks.
    pub fn exactly(from: f64, to: f64, ticks: usize, label: impl Fn(f64) -> String) -> Self {
        let to = if to > from { to } else { from + 1.0 };
        let ticks = RangedCoordf64::from(from..to).key_points(ticks).into_iter();
        Self {
            from,
            to,
            ticks: ticks.map(|tick| (tick, label(tick))).collect(),
        }
    }

    /// This range widened to round numbers. It moves in jumps, so data that changes is seen to move.
    pub fn around(low: f64, high: f64, ticks: usize, label: impl Fn(f64) -> String) -> Self {
        let rough = if high > low { (high - low) / 6.0 } else { 1.0 };
        let magnitude = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|digit| digit * magnitude)
            .rfind(|&step| step <= rough)
            .unwrap_or(magnitude);
        Self::exactly(
            (low / step + 1e-9).floor() * step,
            (high / step - 1e-9).ceil() * step,
            ticks,
            label,
        )
    }

    /// Without the ticks between whole numbers, and those below `least`.
    #[must_use]
    pub fn whole_from(mut self, least: f64) -> Self {
        self.ticks
            .retain(|(tick, _)| (tick - tick.round()).abs() < 1e-9 && *tick >= least);
        self
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }

    /// The value at a distance from the left of a chart that is `width` wide.
    pub fn value_at(&self, left: f64, width: f64) -> f64 {
        let [before, _, after, _] = Size::MARGINS;
        self.from
            + (self.to - self.from) * ((left - before) / (width - before - after)).clamp(0.0, 1.0)
    }
}
