//! What a figure measures, as a running record beside the two lives.

use serde::{Deserialize, Serialize};

use crate::rules::Seat::{self, First, Second};
use crate::rules::{Blow, Change, Draw, Lives, Outcome, Vitals};

/// A number whose distribution can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// Damage to the target, as if its life could not run out. It stops when the caster dies, and
    /// an instant kill counts as the target's starting life.
    Damage(Horizon),
    /// The target's life.
    TargetLife(Horizon),
    /// The caster's life when the combo ends.
    CasterLife,
    /// Heals and life steal on the caster, before its max life caps them.
    Healing,
    /// The part of that healing that the cap turns away.
    Overheal,
}

/// How much poison a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Horizon {
    /// None: the end of the combo.
    Now,
    /// One tick: the start of the target's next turn.
    NextTurn,
    /// Every tick, if nothing cures it.
    AllTicks,
}

/// A life that never runs out, and half of a max life that never caps a heal.
pub(crate) const ENDLESS: i64 = 1 << 58;

impl Figure {
    /// The moment at which it is read.
    pub(crate) fn horizon(self) -> Horizon {
        match self {
            Self::Damage(horizon) | Self::TargetLife(horizon) => horizon,
            Self::CasterLife | Self::Healing | Self::Overheal => Horizon::Now,
        }
    }

    /// The leek whose life it is.
    pub(crate) fn life_of(self) -> Option<Seat> {
        match self {
            Self::TargetLife(_) => Some(Second),
            Self::CasterLife => Some(First),
            _ => None,
        }
    }

    pub(crate) fn is_about_target(self) -> bool {
        matches!(self, Self::Damage(_) | Self::TargetLife(_))
    }

    pub(crate) fn is_damage(self) -> bool {
        matches!(self, Self::Damage(_))
    }
}

/// Both lives, and the sum so far of a figure that is not a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    pub(crate) vitals: Vitals,
    pub(crate) tally: i64,
}

impl Score {
    /// Combines two scores number by number.
    #[inline]
    pub(crate) fn zip(self, other: Self, f: impl Fn(i64, i64) -> i64) -> Self {
        let both = |a: [i64; 2], b: [i64; 2]| [f(a[0], b[0]), f(a[1], b[1])];

        let vitals = Vitals {
            life: both(self.vitals.life, other.vitals.life),
            max_life: both(self.vitals.max_life, other.vitals.max_life),
        };
        Self {
            vitals,
            tally: f(self.tally, other.tally),
        }
    }
}

/// A [`Score`] that keeps itself for one figure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    pub(crate) score: Score,
    pub(crate) figure: Figure,
    /// What an instant kill counts as.
    pub(crate) starting_life: i64,
}

impl Meter {
    pub(crate) fn new(mut vitals: Vitals, figure: Figure) -> Self {
        let starting_life = vitals.life[Second];
        if figure.is_damage() {
            vitals.max_life[Second] = ENDLESS + vitals.gap(Second);
            vitals.life[Second] = ENDLESS;
        }
        Self {
            score: Score { vitals, tally: 0 },
            figure,
            starting_life,
        }
    }

    /// The figure so far.
    pub(crate) fn read(&self) -> i64 {
        let Score { vitals, tally } = self.score;
        self.figure
            .life_of()
            .map_or(tally, |seat| vitals.life[seat])
    }

    pub(crate) fn at(self, score: Score) -> Self {
        Self { score, ..self }
    }
}

impl Lives for Meter {
    fn life(&self, seat: Seat) -> i64 {
        self.score.vitals.life[seat]
    }

    #[inline(always)]
    fn undergo(&mut self, blow: Blow, draw: &mut Draw) -> Outcome {
        let is_damage = self.figure.is_damage() && blow.to == Second && blow.change.harms();
        if is_damage && blow.change == Change::Kill {
            self.score.tally += self.starting_life;
            return Outcome {
                amount: self.starting_life,
                ..Outcome::default()
            };
        }
        let outcome = self.score.vitals.apply(blow, draw);
        self.score.tally += match self.figure {
            Figure::Healing => outcome.healing[First],
            Figure::Overheal => outcome.overheal[First],
            _ if is_damage => outcome.amount,
            _ => 0,
        };
        outcome
    }
}
