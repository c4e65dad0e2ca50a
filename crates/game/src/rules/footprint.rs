//! What each effect reads, raises and lowers.
//!
//! The evaluator's liveness, the interval bounds and the searches' dominance all start from here.
//! A footprint follows from a row of the effect table, by matches with no wildcard: a new effect
//! made of known parts has one already, and a new part does not compile until it is given one.

use std::ops::{BitOr, BitOrAssign};

use strum::{EnumCount, VariantArray};

use super::{Action, Formula, Lasting, Scale, Status};
use crate::{Line, Stat};

/// Something about one leek that a line can read or change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A stat, with what entries add to it.
    Stat(Stat),
    /// Its current life.
    Life,
    /// Its max life less its life, which caps heals.
    Gap,
    /// Whether it is invincible.
    Invincibility,
    /// Whether heals and life steal pass it by.
    Unhealability,
    /// Whether it can use no weapon.
    Disarmament,
    /// The life that its entries will take at its turns.
    HarmDue,
    /// The life that they will give back.
    HealDue,
    /// Its entries one by one, and not just what they add up to.
    Entries,
    /// What the previous line of its use came to.
    PreviousAmount,
    /// The TP that it has spent this turn, and the weapon in its hand.
    Purse,
}

impl Quantity {
    /// In the order of their positions.
    const BESIDE_STATS: [Self; 10] = [
        Self::Invincibility,
        Self::Unhealability,
        Self::Disarmament,
        Self::Life,
        Self::Gap,
        Self::HarmDue,
        Self::HealDue,
        Self::Entries,
        Self::PreviousAmount,
        Self::Purse,
    ];
    /// The stats and the states, which come first.
    pub(crate) const BORNE: usize = Self::Life.position();

    #[inline]
    pub(crate) const fn position(self) -> usize {
        match self {
            Self::Stat(stat) => stat as usize,
            Self::Invincibility => Stat::COUNT,
            Self::Unhealability => Stat::COUNT + 1,
            Self::Disarmament => Stat::COUNT + 2,
            Self::Life => Stat::COUNT + 3,
            Self::Gap => Stat::COUNT + 4,
            Self::HarmDue => Stat::COUNT + 5,
            Self::HealDue => Stat::COUNT + 6,
            Self::Entries => Stat::COUNT + 7,
            Self::PreviousAmount => Stat::COUNT + 8,
            Self::Purse => Stat::COUNT + 9,
        }
    }

    const fn bit(self) -> u32 {
        1 << self.position()
    }
}

/// A set of [`Quantity`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Quantities(u32);

impl Quantities {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Every stat.
    pub const STATS: Self = Self((1 << Stat::COUNT) - 1);

    /// Every state that is modelled.
    pub const STATES: Self = Self(((1 << Quantity::BORNE) - 1) & !Self::STATS.0);

    /// Whether the set holds a quantity.
    #[inline]
    pub fn has(self, quantity: Quantity) -> bool {
        self.0 & quantity.bit() != 0
    }

    /// Whether two sets share one.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// What two sets share.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The set less another.
    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    /// Each quantity in the set.
    pub fn iter(self) -> impl Iterator<Item = Quantity> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let position = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(match position.checked_sub(Stat::COUNT) {
                None => Quantity::Stat(Stat::VARIANTS[position]),
                Some(index) => Quantity::BESIDE_STATS[index],
            })
        })
    }
}

impl From<Quantity> for Quantities {
    fn from(quantity: Quantity) -> Self {
        Self(quantity.bit())
    }
}

impl From<Stat> for Quantities {
    fn from(stat: Stat) -> Self {
        Quantity::Stat(stat).into()
    }
}

impl From<Option<Quantity>> for Quantities {
    fn from(quantity: Option<Quantity>) -> Self {
        quantity.map_or(Self::NONE, Self::from)
    }
}

impl<T: Into<Self>> BitOr<T> for Quantities {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Quantities {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

/// The set of the quantities and stats listed.
macro_rules! set {
    ($($quantity:expr),*) => { Quantities::NONE $(| $quantity)* };
}

/// One way in which a line changes one leek.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    /// What it reads of the leek that uses the item.
    pub from_user: Quantities,
    /// What it reads of the leek that the line lands on.
    pub from_recipient: Quantities,
    /// What it may raise.
    pub raises: Quantities,
    /// What it may lower.
    pub lowers: Quantities,
}

impl Flow {
    /// What it may change either way.
    pub fn changes(&self) -> Quantities {
        self.raises | self.lowers
    }
}

/// All that a line reads and changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    /// What its amount grows with, of the user's. Agility, which decides criticals, is not counted.
    pub grows_with: Quantities,
    /// What it does to its recipient.
    pub direct: Flow,
    /// What life steal does to its user, when the recipient is the other leek.
    pub steal: Flow,
    /// What damage return does to its user, in the same case.
    pub backlash: Flow,
    /// Whether it leaves an entry on its recipient.
    pub lasts: bool,
    /// Whether the game gives it an effect that is not modelled, which the flows then leave out.
    pub is_unknown: bool,
}

impl Formula {
    /// What its scale and its power factor read of the user. The rules and the bounds both get
    /// an amount's inputs from here, so neither can read what the footprint lacks.
    #[inline]
    pub(crate) fn inputs(self) -> [Option<Quantity>; 2] {
        let scale = match self.scale {
            Scale::Flat | Scale::Share => None,
            Scale::By(stat) | Scale::ByPositive(stat) => Some(Quantity::Stat(stat)),
            Scale::Life => Some(Quantity::Life),
            Scale::Previous => Some(Quantity::PreviousAmount),
        };
        [scale, self.power.then_some(Quantity::Stat(Stat::Power))]
    }
}

impl Lasting {
    /// What an entry of this kind moves. A state that is not modelled moves nothing.
    pub(crate) fn quantity(self) -> Option<Quantity> {
        match self {
            Self::Raise(stat) | Self::Lower(stat) | Self::Shackle(stat) => {
                Some(Quantity::Stat(stat))
            }
            Self::Poison | Self::Aftereffect => Some(Quantity::HarmDue),
            Self::Heal => Some(Quantity::HealDue),
            Self::State(status) => status.quantity(),
        }
    }
}

impl Status {
    #[inline]
    pub(crate) fn quantity(self) -> Option<Quantity> {
        match self {
            Self::Invincible => Some(Quantity::Invincibility),
            Self::Unhealable => Some(Quantity::Unhealability),
            Self::Disarmed => Some(Quantity::Disarmament),
            Self::Idle | Self::Unknown => None,
        }
    }
}

impl Footprint {
    /// The footprint of a line of an item.
    pub fn of(line: &Line) -> Self {
        let (formula, action) = line.rule();
        Self::new(formula, action, line.turns != 0)
    }

    pub(crate) fn new(formula: Formula, action: Action, has_turns: bool) -> Self {
        use Quantity::{Entries, Gap, HarmDue, HealDue, Invincibility, Life, Unhealability};

        let [scale, power] = formula.inputs();
        let chance =
            (formula.critical || formula.needs_critical).then_some(Quantity::Stat(Stat::Agility));
        let amount = set![scale, power, chance];
        let flow = |from_recipient, raises, lowers| Flow {
            from_user: amount,
            from_recipient,
            raises,
            lowers,
        };
        let defences = set![Stat::RelativeShield, Stat::AbsoluteShield, Invincibility];
        let lasting = action.lasting().filter(|_| has_turns);
        let mut footprint = Self {
            grows_with: set![scale, power],
            lasts: lasting.is_some(),
            is_unknown: matches!(
                action,
                Action::Unknown | Action::Last(Lasting::State(Status::Unknown))
            ),
            ..Self::default()
        };

        footprint.direct = match action {
            Action::Hit { steals, .. } => {
                if steals {
                    footprint.steal = Flow {
                        from_user: set![amount, Stat::Wisdom, Gap, Unhealability],
                        ..flow(defences, set![Life], set![Gap])
                    };
                }
                footprint.backlash = Flow {
                    from_user: set![amount, Invincibility],
                    ..flow(
                        set![Stat::DamageReturn, Invincibility],
                        set![Gap],
                        set![Life],
                    )
                };
                flow(defences, set![Gap], set![Life])
            }
            Action::Hurt => flow(set![Invincibility], set![Gap], set![Life]),
            Action::Superinfect => flow(
                set![Invincibility, HarmDue, Entries],
                set![Gap],
                set![Life, HarmDue],
            ),
            Action::Kill => flow(set![], set![], set![Life]),
            Action::Heal => flow(set![Gap, Unhealability], set![Life], set![Gap]),
            Action::Nova => flow(set![Gap, Invincibility], set![], set![Gap]),
            Action::Vitality => flow(set![], set![Life], set![]),
            Action::NovaVitality => flow(set![], set![Gap], set![]),
            Action::Debuff { .. } => {
                let borne = set![Quantities::STATS, Quantities::STATES, HarmDue, HealDue];
                flow(set![Entries], Quantities::STATS, borne)
            }
            Action::Antidote => flow(set![Entries], set![], set![HarmDue]),
            Action::Unshackle => flow(set![Entries], Quantities::STATS, set![]),
            // The entry, which is all that `Last` makes, comes next.
            Action::Last(_) | Action::Nothing | Action::Unknown => flow(set![], set![], set![]),
        };
        match lasting {
            Some(entry @ (Lasting::Lower(_) | Lasting::Shackle(_))) => {
                footprint.direct.lowers |= entry.quantity();
            }
            Some(entry) => footprint.direct.raises |= entry.quantity(),
            None => {}
        }
        footprint
    }
}
