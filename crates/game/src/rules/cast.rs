//! An item once it is aimed: whom each line reaches, and its amount.

use smallvec::SmallVec;

use super::{
    Action, Entry, Footprint, Formula, ItemId, Lasting, Linear, Scale, Seat, Source, Terms, Turns,
};
use crate::{Aimed, Effect, Line, Side};

pub(crate) const CRITICAL_FACTOR: f64 = 1.3;

/// The chance that a use is critical, from its user's agility before it.
pub(crate) fn critical_chance(agility: i64) -> f64 {
    (agility as f64 / 1000.0).clamp(0.0, 1.0)
}

/// The leeks in an area, centre first, each with its area factor.
pub(super) type Reached = SmallVec<[(Seat, f64); 2]>;

/// One use of an item.
#[derive(Clone, Debug)]
pub(crate) struct Use {
    pub(crate) by: Seat,
    pub(crate) lines: SmallVec<[Cast; 1]>,
    pub(crate) terms: Terms,
}

/// One line of a use.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub(crate) by: Seat,
    pub(crate) item: ItemId,
    pub(crate) line: Line,
    pub(crate) formula: Formula,
    pub(crate) action: Action,
    /// The leeks in the area that its mask lets through.
    pub(crate) reached: Reached,
}

/// The numbers that go into an amount.
#[derive(Clone, Copy)]
pub(crate) struct Factors {
    /// The value of each of [`Formula::inputs`].
    pub(crate) inputs: [i64; 2],
    pub(crate) area: f64,
    pub(crate) critical: bool,
    /// The leeks that the line lists.
    pub(crate) listed: usize,
}

impl Use {
    pub(crate) fn new(by: Seat, step: &Aimed<'_>, id: ItemId) -> Self {
        let item = step.item;
        let in_area = step.in_area();
        let cast = |line: &Line| {
            let passes = |&(role, _): &(Side, f64)| line.reaches(role);
            let reached = in_area.clone().filter(passes);
            let (formula, action) = line.rule();
            let mut line = *line;
            if !line.effect.can_last() {
                line.turns = 0;
            }
            Cast {
                by,
                item: id,
                line,
                formula,
                action,
                reached: reached
                    .map(|(role, area)| (by.seat_of(role), area))
                    .collect(),
            }
        };
        Self {
            by,
            lines: item.lines.iter().map(cast).collect(),
            terms: Terms {
                weapon: item.weapon.then_some(id),
                ..Terms::default()
            },
        }
    }
}

impl Cast {
    /// The leeks it is applied to, if all of them are listed.
    pub(crate) fn recipients(&self) -> &[(Seat, f64)] {
        match self.by {
            _ if !self.line.on_caster => &self.reached,
            Seat::First => &[(Seat::First, 1.0)],
            Seat::Second => &[(Seat::Second, 1.0)],
        }
    }

    pub(crate) fn reaches(&self, seat: Seat) -> bool {
        self.recipients().iter().any(|&(to, _)| to == seat)
    }

    pub(crate) fn source(&self) -> Source {
        Source::Line {
            item: self.item,
            effect: self.line.effect,
        }
    }

    pub(crate) fn footprint(&self) -> Footprint {
        Footprint::new(self.formula, self.action, self.line.turns != 0)
    }

    /// What its entry does, if it makes one.
    pub(crate) fn lasting(&self) -> Option<Lasting> {
        self.action.lasting().filter(|_| self.line.turns != 0)
    }

    /// Whether it first deletes the recipient's entry of the same item and effect.
    pub(crate) fn replaces(&self) -> bool {
        self.lasting()
            .is_some_and(|lasting| !self.line.stacks || matches!(lasting, Lasting::State(_)))
    }

    pub(crate) fn entry(&self, bearer: Seat, critical: bool, amount: i64) -> Option<Entry> {
        Some(Entry {
            bearer,
            cast_by: self.by,
            source: self.source(),
            lasting: self.lasting()?,
            left: Turns::new(self.line.turns.into()),
            amount,
            irreducible: self.line.irreducible,
            critical,
        })
    }

    /// Its amount before shields, caps and rounding.
    #[inline]
    pub(crate) fn amount(&self, factors: Factors) -> Linear {
        let Self { line, formula, .. } = self;
        let [scale, power] = factors.inputs;
        let s = |stat: i64| 1.0 + stat as f64 / 100.0;
        let base = Linear {
            at_zero: line.min,
            slope: line.max - line.min,
        };
        let scaled = match formula.scale {
            Scale::Flat if line.effect == Effect::State => Linear::fixed(line.min as i64),
            Scale::Flat => base,
            Scale::By(_) => base * s(scale),
            Scale::ByPositive(_) => base * s(scale.max(0)),
            Scale::Life => base / 100.0 * scale as f64,
            Scale::Share => base / 100.0,
            Scale::Previous => Linear::fixed(scale),
        };
        // A factor of 1 changes no bit, so it is left out rather than worked out.
        let mut amount = scaled.unless(formula.needs_critical && !factors.critical);
        if formula.area {
            amount = amount * factors.area;
        }
        if formula.critical {
            amount = amount * [1.0, CRITICAL_FACTOR][usize::from(factors.critical)];
        }
        if formula.count && line.per_target {
            amount = amount * factors.listed as f64;
        }
        if formula.power && power != 0 {
            amount = amount * s(power);
        }
        amount
    }
}
