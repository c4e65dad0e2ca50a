//! A chart as an SVG file.

use plotters::prelude::SVGBackend;

use crate::caption::Caption;
use crate::draw::{FINE, Surface};
use crate::{Chart, Palette};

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
}
