//! What effects leave a caster to play with. [`Resources`] has the rest, which no draw changes.

use leekodds_game::internal::{Average, Outlook, Resources};
use leekodds_game::{Item, Stat};

/// What the caster's effects do to the legality of its next use.
#[derive(Clone, Copy)]
pub(crate) struct Means {
    pub(super) tp_bonus: i64,
    pub(super) mp_bonus: i64,
    pub(super) is_disarmed: bool,
}

impl Means {
    /// Those that it has whatever the draws.
    pub(crate) fn sure(outlook: &Outlook<'_>) -> Self {
        Self {
            tp_bonus: outlook.bonus(Stat::Tp),
            mp_bonus: outlook.bonus(Stat::Mp),
            is_disarmed: outlook.may_be_disarmed(),
        }
    }

    /// Those of the average outcome.
    pub(super) fn typical(average: &Average<'_>) -> Self {
        Self {
            tp_bonus: average.bonus(Stat::Tp),
            mp_bonus: average.bonus(Stat::Mp),
            is_disarmed: average.is_disarmed(),
        }
    }

    /// A disarmed caster has no weapon in hand.
    pub(crate) fn apply_to(self, resources: &mut Resources<'_>) {
        if self.is_disarmed {
            resources.drop_weapon();
        }
    }

    /// Whether the game allows a use.
    pub(crate) fn allow(self, item: &Item, resources: &Resources<'_>) -> bool {
        !(self.is_disarmed && item.weapon) && resources.allows(item, self.tp_bonus)
    }
}
