use leekodds_game::{Effort, Refusal};
use serde::{Deserialize, Serialize};

/// A figure that may still be on its way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Slot<T> {
    /// It does not apply.
    #[default]
    Absent,
    /// It needs more time.
    Pending,
    /// It will not come.
    Refused(Refusal),
    /// It is known.
    Ready(T),
}

impl<T> Slot<T> {
    /// The figure, if it is known.
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(figure) = self {
            Some(figure)
        } else {
            None
        }
    }

    /// Why the figure will not come, if it will not.
    pub fn refusal(&self) -> Option<Refusal> {
        if let Self::Refused(refusal) = self {
            Some(*refusal)
        } else {
            None
        }
    }

    /// Whether it needs more time.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    /// Whether it applies, and is not known.
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Pending | Self::Refused(_))
    }

    pub(crate) fn wanted(is_wanted: bool) -> Self {
        if is_wanted {
            Self::Pending
        } else {
            Self::Absent
        }
    }

    /// Computes a pending figure. What is too large for a frame stays pending.
    pub(crate) fn fill(&mut self, effort: Effort, compute: impl FnOnce() -> Result<T, Refusal>) {
        if self.is_pending() {
            *self = match compute() {
                Err(Refusal::TooLarge) if effort == Effort::Frame => Self::Pending,
                computed => computed.map_or_else(Self::Refused, Self::Ready),
            };
        }
    }
}
