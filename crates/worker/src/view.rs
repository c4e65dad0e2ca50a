use leekodds_game::{Figure, Horizon};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What the charts show.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum View {
    /// Damage now.
    #[default]
    Damage,
    /// With the poison of the target's next turn.
    NextTurn,
    /// With every tick of poison.
    AllTicks,
    /// Healing on the caster.
    Healing,
    /// The caster's life afterwards.
    OwnLife,
}

impl View {
    /// The poison that it counts.
    pub fn horizon(self) -> Horizon {
        match self {
            Self::NextTurn => Horizon::NextTurn,
            Self::AllTicks => Horizon::AllTicks,
            _ => Horizon::Now,
        }
    }

    /// Whether it counts damage to the target.
    #[doc(hidden)]
    pub fn is_damage(self) -> bool {
        matches!(self.figure(), Figure::Damage(_))
    }

    pub(crate) fn figure(self) -> Figure {
        match self {
            Self::Healing => Figure::Healing,
            Self::OwnLife => Figure::CasterLife,
            _ => Figure::Damage(self.horizon()),
        }
    }
}
