//! The data itself: one way to draw each kind of [`Mark`].

use plotters::prelude::{Color as _, DrawingBackend, Polygon, Rectangle};

use super::{Drawn, Frame, Painter, Point, rgb, text_width};
use crate::simplify::simplify;
use crate::{Ink, Mark, Stem};

/// How far a line may stray from its points, in device pixels.
const UNSEEN: f64 = 0.25;

/// One bar, or several that share a pixel.
struct Column {
    /// Its sides, in CSS pixels.
    left: f64,
    right: f64,
    /// The tallest value in it.
    height: f64,
}

impl<B: DrawingBackend> Painter<'_, B> {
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

    pub(super) fn mark(&self, mark: &Mark) -> Drawn<B> {
        let Frame { top, bottom, .. } = self.frame;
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
        let pixel = self.ratio.recip();
        let floor = self.snap(self.frame.bottom);
        let per_unit = (self.frame.right - self.frame.left) / (self.chart.x.to - self.chart.x.from);
        let gap = if per_unit >= 5.0 {
            self.snap(1.0).max(pixel)
        } else {
            0.0
        };
        let mut columns: Vec<Column> = Vec::new();
        for (value, &height) in (start..)
            .zip(heights)
            .filter(|&(value, _)| (self.chart.x.from..=self.chart.x.to).contains(&(value as f64)))
        {
            let [left, right] = [-0.5, 0.5].map(|side| self.snap(self.x(value as f64 + side)));
            match columns.last_mut() {
                Some(last) if left < last.right - pixel / 2.0 => {
                    last.right = last.right.max(right);
                    last.height = last.height.max(height);
                }
                _ => columns.push(Column {
                    left,
                    right: (right - gap).max(left + pixel),
                    height,
                }),
            }
        }
        let corners = |&Column {
                           left,
                           right,
                           height,
                       }: &Column| {
            let roof = self.snap(self.y(height)).min(floor);
            [(left, floor), (left, roof), (right, roof), (right, floor)]
                .into_iter()
                .enumerate()
        };
        // Bars that touch need no walls down to the floor.
        let is_needed = |&(corner, _): &(usize, Point)| gap > 0.0 || corner % 3 != 0;
        let ends = [
            columns.last().map(|last| last.right),
            columns.first().map(|first| first.left),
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
        let Frame { top, bottom, .. } = self.frame;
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
