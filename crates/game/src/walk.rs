//! The moves that a turn's ranges call for, on open ground.

use crate::{Aimed, Area, Side, Span};

/// The distances at which the leeks may stand, after the fewest cells walked.
///
/// Walking only when a range calls for it, and no further, is never beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    nearest: u32,
    farthest: u32,
    cells: u32,
}

impl Walk {
    /// From a distance, or from whichever suits the first ranges.
    pub fn new(distance: Option<u32>) -> Self {
        Self {
            nearest: distance.unwrap_or(1),
            farthest: distance.unwrap_or(u32::MAX),
            cells: 0,
        }
    }

    /// The cells walked so far.
    pub fn cells(&self) -> u32 {
        self.cells
    }

    /// Goes to where a step can be played, and gives the cells that this takes.
    pub fn reach(&mut self, step: &Aimed<'_>) -> u32 {
        let Some(Span { min, max }) = step.distances() else {
            return 0;
        };
        let [nearest, farthest] = [min, max].map(|distance| distance as u32);
        let away = nearest.saturating_sub(self.farthest);
        let cells = away.max(self.nearest.saturating_sub(farthest));
        self.nearest = self.nearest.clamp(nearest, farthest);
        self.farthest = self.farthest.clamp(nearest, farthest);
        self.cells += cells;
        cells
    }
}

impl Aimed<'_> {
    /// The distances between the leeks at which it can be played, unless any will do.
    #[doc(hidden)]
    pub fn distances(&self) -> Option<Span> {
        let Self {
            item, offset, on, ..
        } = *self;
        let is_on_self = if item.max_range == 0 {
            offset == 0
        } else {
            on == Side::Caster
        };
        if is_on_self || matches!(item.area, Area::Enemies | Area::Allies) {
            return None;
        }
        let spread = if item.area.offsets().is_empty() {
            0
        } else {
            offset
        };
        let nearest = (item.min_range.saturating_sub(spread))
            .max(spread.saturating_sub(item.max_range))
            .max(1);
        Some(Span {
            min: nearest.into(),
            max: (item.max_range + spread).max(nearest).into(),
        })
    }
}
