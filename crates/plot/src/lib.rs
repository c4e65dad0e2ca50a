//! Charts on any plotters backend: a canvas that is crisp at every pixel ratio, and SVG.
//!
//! A [`Chart`] is plain data, in the units of what it shows. [`shapes`] turns distributions into it.
//!
//! ```
//! use leekodds_plot::{Axis, Chart, Ink, Mark, Palette};
//!
//! let axis = Axis::around(0.0, 1.0, 4, |x| x.to_string());
//! let line = Mark::Line { points: vec![(0.0, 0.0), (1.0, 1.0)], ink: Ink::Series(0) };
//! let chart = Chart { x: axis.clone(), y: axis, marks: vec![line], legend: Vec::new() };
//! assert!(chart.to_svg("a < b", &Palette::default()).contains("a &lt; b"));
//! ```

mod canvas;
mod caption;
mod chart;
mod draw;
pub mod shapes;
mod simplify;
mod svg;

pub use chart::{Axis, Chart, Color, Ink, Mark, Palette, Size, Stem};
