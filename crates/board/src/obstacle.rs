//! The cells that one obstacle blocks.

use crate::{Cell, Offset};

/// An obstacle, as the steps from its own cell to each that it blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle(&'static [[i32; 2]]);

impl Obstacle {
    const SMALL: Self = Self(&[[0, 0]]);
    const LARGE: Self = Self(&[[0, 0], [0, 1], [1, 0], [1, 1]]);

    /// On an ordinary map, which gives each obstacle's size.
    pub fn of_size(size: i32) -> Self {
        if size == 2 { Self::LARGE } else { Self::SMALL }
    }

    /// In a boss's arena, which gives only each obstacle's look.
    #[rustfmt::skip]
    pub fn of_look(look: i32) -> Self {
        match look {
            2 | 4 | 10..=12 | 14 | 15 | 17..=19 | 23 | 25 | 31 | 33 | 34 | 37 | 43..=47 | 49 | 52
            | 54 | 56 | 58 | 61 | 64 | 65 => Self::LARGE,
            39 => Self(&[[0, 0], [-3, 0]]),
            51 => Self(&[[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 0], [0, 1], [1, -1], [1, 0], [1, 1]]),
            60 => Self(&[[0, 0], [0, -1], [0, 3], [2, -1], [2, 0], [2, 3]]),
            _ => Self::SMALL,
        }
    }

    /// What it blocks from a cell.
    pub fn cells(self, at: Cell) -> impl Iterator<Item = Cell> {
        (self.0.iter()).filter_map(move |&[x, y]| at.moved(Offset::new(x, y)))
    }
}
