//! Who a leek is, as against the role that it has in one use.

use std::ops::{Index, IndexMut};

use crate::Side;

/// One of the two leeks, whichever is acting. A scenario's caster sits first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[inline]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The leek that has `role` while this one acts.
    pub(crate) const fn seat_of(self, role: Side) -> Self {
        match role {
            Side::Caster => self,
            Side::Target => self.other(),
        }
    }

    /// The role that `seat` has while this leek acts.
    pub(crate) fn role_of(self, seat: Self) -> Side {
        if seat == self {
            Side::Caster
        } else {
            Side::Target
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}
