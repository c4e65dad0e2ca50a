//! What stands where, and what that stops: sight and slides.

use crate::{Cell, Cells, Offset};

/// A map and the cells that its entities hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The cells that obstacles block.
    pub obstacles: Cells,
    /// The cells on which an entity stands.
    pub occupied: Cells,
}

impl Board {
    /// Whether an entity could step on a cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.obstacles.contains(cell) && !self.occupied.contains(cell)
    }

    /// Whether there is a line of sight. An entity at either end does not block it, and it passes
    /// between two cells that it only touches at a corner.
    pub fn sees(&self, from: Cell, to: Cell) -> bool {
        let whole = to - from;
        let direction = whole.direction();
        let across = whole.x.abs();
        let down = whole.y.abs();
        let mut done = Offset::default();
        while done != Offset::new(across, down) {
            // Compares where the line leaves this cell's column with where it leaves its row.
            let lead = (2 * done.x + 1) * down - (2 * done.y + 1) * across;
            done.x += i32::from(lead <= 0);
            done.y += i32::from(lead >= 0);
            let cell = from.moved(Offset::new(done.x * direction.x, done.y * direction.y));
            let lets_through = |cell| self.is_free(cell) || cell == to;
            if !cell.is_some_and(lets_through) {
                return false;
            }
        }
        !self.obstacles.contains(to)
    }

    /// Where an entity stops that slides up to some steps in a direction.
    pub fn slide(&self, from: Cell, direction: Offset, steps: u32) -> Cell {
        let way = from.ray(direction).take(steps as usize);
        way.take_while(|&cell| self.is_free(cell))
            .last()
            .unwrap_or(from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_obstacle_blocks_the_lines_that_cross_it() {
        let from = Cell::at(17, 0).unwrap();
        let near = || Cell::all().filter(|&cell| (1..=9).contains(&cell.distance(from)));
        for (to, obstacle) in near().flat_map(|to| near().map(move |other| (to, other))) {
            let line = to - from;
            let at = obstacle - from;
            let is_between = |step: i32, whole: i32| (whole.min(0)..=whole.max(0)).contains(&step);
            let is_crossed = is_between(at.x, line.x)
                && is_between(at.y, line.y)
                && 2 * (at.y * line.x - at.x * line.y).unsigned_abs() < line.length();
            let board = Board {
                obstacles: Cells::from_iter([obstacle]),
                ..Board::default()
            };
            assert_eq!(board.sees(from, to), !is_crossed, "{line:?} past {at:?}");
        }
    }
}
