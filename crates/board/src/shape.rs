//! The shapes of areas.

use crate::Offset;

/// The cells that an attack covers. A number is a radius.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Those within a distance of the aimed cell.
    Diamond(i32),
    /// Those in line with it.
    Plus(i32),
    /// Those on its diagonals.
    Cross(i32),
    /// Those within a distance of it along both axes.
    Square(i32),
    /// The whole range in the aimed direction, up to an obstacle.
    Laser,
    /// The first entity in that direction.
    FirstInLine,
}

impl Shape {
    /// The aimed cell alone.
    pub const CELL: Self = Self::Diamond(0);

    /// The steps from the aimed cell to each that is covered, in the game's order, which is ring by
    /// ring. A line has none, since it starts from its user.
    pub fn offsets(self) -> Vec<Offset> {
        let quarters: Vec<Vec<Offset>> = match self {
            Self::Laser | Self::FirstInLine => return Vec::new(),
            Self::Plus(radius) => (1..=radius).map(|far| vec![Offset::new(far, 0)]).collect(),
            Self::Cross(radius) => (1..=radius)
                .map(|far| vec![Offset::new(far, -far)])
                .collect(),
            Self::Diamond(radius) => (1..=radius).map(|far| quarter_ring(far, radius)).collect(),
            Self::Square(radius) => (1..=2 * radius)
                .map(|far| quarter_ring(far, radius))
                .collect(),
        };
        let mut offsets = vec![Offset::default()];
        for quarter in &quarters {
            for turns in 0..4 {
                offsets.extend(quarter.iter().map(|offset| offset.rotations()[turns]));
            }
        }
        offsets
    }
}

/// A quarter of the cells at a distance, but for those further than `radius` along an axis.
fn quarter_ring(distance: i32, radius: i32) -> Vec<Offset> {
    let ring = (0..distance).map(|step| Offset::new(distance - step, -step));
    ring.filter(|it| it.x.max(-it.y) <= radius).collect()
}
