//! Cards and decks as the searches see them: amounts, and a cost.

use crate::Points;

pub(crate) const DECK_CARDS: i16 = 6;
pub(crate) const DECK_COST: i16 = 60;

/// The abilities and points of a [`Supply`], in one row.
pub(crate) type Amounts = [i16; 8];

/// What a card gives and costs, or what a deck still needs and can pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Supply {
    pub(crate) points: Points,
    /// Critical damage, ward and blink.
    pub(crate) abilities: [i16; 3],
    pub(crate) cost: i16,
}

impl Supply {
    pub(crate) fn has_crit_damage(&self) -> bool {
        self.abilities[0] > 0
    }

    /// Its points beyond its cost.
    pub(crate) fn surplus(&self) -> i16 {
        self.points.sum() - self.cost
    }

    /// Without what it gives beyond `caps`.
    pub(crate) fn capped(&self, caps: &Self) -> Self {
        self.zip(caps, i16::min)
    }

    /// The amounts of both combined, at the cost of this one.
    pub(crate) fn zip(mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for (own, &other) in self.points.0.iter_mut().zip(&other.points.0) {
            *own = combine(*own, other);
        }
        for (own, &other) in self.abilities.iter_mut().zip(&other.abilities) {
            *own = combine(*own, other);
        }
        self
    }

    /// The abilities first, since few cards have them.
    pub(crate) fn amounts(&self) -> Amounts {
        let [crit_damage, ward, blink] = self.abilities;
        let Points([power, speed, crit, pen, lifesteal]) = self.points;
        [crit_damage, ward, blink, lifesteal, pen, speed, crit, power]
    }
}

/// How a deck must meet a need.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    /// With at least its amounts, which never exceed `caps`, and at most its cost and cards.
    AtLeast { caps: Supply },
    /// With just those.
    Exact,
}
