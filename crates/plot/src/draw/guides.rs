//! What is drawn around the data: the caption, the legend and the axes.

use plotters::prelude::{Color as _, DrawingBackend};
use plotters::style::text_anchor::HPos;

use super::{Drawn, FONT, Frame, Painter, rgb, text_width};
use crate::caption::Caption;
use crate::{Ink, Palette, Size};

impl<B: DrawingBackend> Painter<'_, B> {
    pub(super) fn caption(&self, caption: &Caption<'_>) -> Drawn<B> {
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

    pub(super) fn axes(&self) -> Drawn<B> {
        let Frame {
            left,
            top,
            right,
            bottom,
        } = self.frame;
        let Palette { grid, muted, .. } = *self.palette;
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
}
