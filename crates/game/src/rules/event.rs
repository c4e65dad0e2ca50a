//! What can happen in a duel.

use super::{Cast, Seat, Use};

/// Something that happens in a duel. A combo, a wait for poison and a whole fight are all lists
/// of these.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Use(Use),
    /// The entries that a leek bears tick, and then those that it cast lose a turn.
    TurnStart(Seat),
}

impl Event {
    /// The leek that acts.
    pub(crate) fn by(&self) -> Seat {
        match self {
            Self::Use(step) => step.by,
            Self::TurnStart(seat) => *seat,
        }
    }

    pub(crate) fn as_use(&self) -> Option<&Use> {
        match self {
            Self::Use(step) => Some(step),
            Self::TurnStart(_) => None,
        }
    }

    pub(crate) fn is_use_by(&self, seat: Seat) -> bool {
        self.as_use().is_some_and(|step| step.by == seat)
    }

    pub(crate) fn is_prelude(&self) -> bool {
        self.as_use().is_some_and(|step| step.terms.is_prelude)
    }

    /// The lines of a use. A turn's start has none.
    pub(crate) fn lines(&self) -> &[Cast] {
        self.as_use().map_or(&[], |step| &step.lines)
    }
}
