//! Sets of things that lines read and change, each named so that more of it is good for the caster.

use std::ops::{BitOr, BitOrAssign};

use leekodds_game::Stat;
use strum::EnumCount;

use crate::Goal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mask(u64);

impl Mask {
    pub(super) const NONE: Self = Self(0);
    /// The life that the target has lost.
    pub(super) const HARM: Self = Self::named(0);
    pub(super) const HEALING: Self = Self::named(1);
    pub(super) const LIFE: Self = Self::named(2);
    /// The lack of shields on the target.
    pub(super) const EXPOSURE: Self = Self::named(3);
    /// Its lack of damage return.
    pub(super) const SAFETY: Self = Self::named(4);
    /// The debuffs on the target being over, so that what is put on it now stays whole.
    pub(super) const STRIPPED: Self = Self::named(5);
    /// The room that the target has for heals.
    pub(super) const TARGET_GAP: Self = Self::named(6);
    /// The room that the caster has.
    pub(super) const OWN_GAP: Self = Self::named(7);
    /// The target's poisons, whether or not they will tick in time.
    pub(super) const POISON: Self = Self::named(8);
    /// The target being unhealable.
    pub(super) const UNHEALED: Self = Self::named(9);
    /// The target being disarmed.
    pub(super) const DISARMED: Self = Self::named(10);

    /// One of the caster's stats.
    pub(super) const fn stat(stat: Stat) -> Self {
        Self(1 << stat as usize)
    }

    /// The target's lack of a stat.
    pub(super) const fn weakness(stat: Stat) -> Self {
        Self(1 << (Stat::COUNT + stat as usize))
    }

    const fn named(index: usize) -> Self {
        Self(1 << (2 * Stat::COUNT + index))
    }

    /// What a goal wants more of.
    pub(super) fn of_goal(goal: Goal) -> Self {
        if goal == Goal::Heal {
            Self::HEALING
        } else {
            Self::HARM
        }
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Mask {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
