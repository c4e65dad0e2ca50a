//! A cell, by the game's number and by its coordinates.

use std::ops::{Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// The cells from the centre to each corner of the map, which is a diamond.
const RADIUS: i32 = 17;
/// What a step along x adds to a cell's number. One along y adds one less.
const STRIDE: i32 = RADIUS + 1;

/// One cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u16);

/// The steps from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// Along x.
    pub x: i32,
    /// Along y.
    pub y: i32,
}

impl Cell {
    /// The cells of a map.
    pub const COUNT: usize = 613;
    /// The columns of a map as the game draws it, and its rows.
    pub const SPAN: i32 = 2 * RADIUS + 1;

    /// The cell that the game gives this number, if there is one.
    pub fn new(number: usize) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number as u16))
    }

    /// The cell at some coordinates, if the map reaches there.
    pub fn at(x: i32, y: i32) -> Option<Self> {
        ((x - RADIUS).abs() + y.abs() <= RADIUS).then(|| Self((STRIDE * x + RADIUS * y) as u16))
    }

    /// Every cell, by number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The game's number for it.
    pub fn number(self) -> usize {
        self.0.into()
    }

    fn coordinates(self) -> Offset {
        let number = i32::from(self.0);
        let y = number / Self::SPAN - number % Self::SPAN % STRIDE;
        let x = (number - RADIUS * y) / STRIDE;
        Offset { x, y }
    }

    /// Its column and row as the game draws it, each below [`Self::SPAN`].
    pub fn on_screen(self) -> [i32; 2] {
        let Offset { x, y } = self.coordinates();
        [x - y, x + y]
    }

    /// The cell at an offset from it, if the map reaches there.
    pub fn moved(self, by: Offset) -> Option<Self> {
        let Offset { x, y } = self.coordinates();
        Self::at(x + by.x, y + by.y)
    }

    /// The steps to another cell on open ground.
    pub fn distance(self, other: Self) -> u32 {
        (other - self).length()
    }

    /// The cells one step away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let steps = Offset::new(1, 0).rotations().into_iter();
        steps.filter_map(move |step| self.moved(step))
    }

    /// The cells that follow it in a direction, up to the edge.
    pub(crate) fn ray(self, direction: Offset) -> impl Iterator<Item = Self> {
        let first = self.moved(direction).filter(|&next| next != self);
        std::iter::successors(first, move |cell| cell.moved(direction))
    }
}

impl Sub for Cell {
    type Output = Offset;

    fn sub(self, from: Self) -> Offset {
        let to = self.coordinates();
        let from = from.coordinates();
        Offset::new(to.x - from.x, to.y - from.y)
    }
}

impl Offset {
    /// From its two parts.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The steps that it takes on open ground.
    pub fn length(self) -> u32 {
        self.x.unsigned_abs() + self.y.unsigned_abs()
    }

    /// At most one step along each axis, the same way.
    #[must_use]
    pub fn direction(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Whether it lies along an axis.
    pub fn is_straight(self) -> bool {
        self.x == 0 || self.y == 0
    }

    /// Itself and its quarter turns, in the order that the game goes round.
    pub(crate) fn rotations(self) -> [Self; 4] {
        let turned = Self::new(self.y, -self.x);
        [self, turned, -self, -turned]
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}
