//! Where an attack can be aimed, and what it then covers.

use std::ops::RangeInclusive;

use crate::{Board, Cell, Shape};

/// How an attack is aimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The distances to the aimed cell.
    pub range: RangeInclusive<u32>,
    /// The game's mask of directions: 1 straight, 2 diagonal, 4 any other.
    pub directions: u8,
    /// Whether it needs a line of sight.
    pub needs_sight: bool,
    /// What it covers.
    pub shape: Shape,
}

impl Reach {
    fn allows(&self, from: Cell, to: Cell) -> bool {
        let offset = to - from;
        let direction = match offset {
            _ if offset.is_straight() => 1,
            _ if offset.x.abs() == offset.y.abs() => 2,
            _ => 4,
        };
        self.range.contains(&offset.length()) && (from == to || self.directions & direction != 0)
    }

    /// The cells of its range on the way from one cell through another.
    pub fn line(&self, from: Cell, through: Cell) -> impl Iterator<Item = Cell> {
        let ray = from.ray((through - from).direction());
        ray.take(*self.range.end() as usize)
            .skip(self.range.start().saturating_sub(1) as usize)
    }
}

impl Board {
    /// Whether an attack can be aimed from one cell at another.
    pub fn can_aim(&self, reach: &Reach, from: Cell, to: Cell) -> bool {
        if !reach.allows(from, to) || self.obstacles.contains(to) {
            return false;
        }
        match reach.shape {
            _ if !reach.needs_sight => true,
            Shape::FirstInLine => {
                let mut past_it = *self;
                if let Some(first) = self.first_in_line(reach, from, to) {
                    past_it.occupied.remove(first);
                }
                past_it.sees(from, to)
            }
            _ => self.sees(from, to),
        }
    }

    /// The cells that an attack covers, in the game's order.
    pub fn area(&self, reach: &Reach, from: Cell, to: Cell) -> Vec<Cell> {
        let is_open = |cell: &Cell| !self.obstacles.contains(*cell);
        match reach.shape {
            Shape::Laser if !(to - from).is_straight() => Vec::new(),
            Shape::Laser => reach.line(from, to).take_while(is_open).collect(),
            Shape::FirstInLine => Vec::from_iter(self.first_in_line(reach, from, to)),
            // An area goes through walls.
            shape => (shape.offsets().into_iter())
                .filter_map(|offset| to.moved(offset))
                .filter(is_open)
                .collect(),
        }
    }

    fn first_in_line(&self, reach: &Reach, from: Cell, to: Cell) -> Option<Cell> {
        let ray = from.ray((to - from).direction());
        let open = ray.take_while(|&cell| !self.obstacles.contains(cell));
        (1..)
            .zip(open)
            .find(|(steps, cell)| reach.range.contains(steps) && self.occupied.contains(*cell))
            .map(|(_, cell)| cell)
    }
}
