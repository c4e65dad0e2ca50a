//! Every outcome of the steps so far, as rows of probabilities that are dense along one axis.

use std::ops::{Range, RangeInclusive};

use indexmap::{IndexMap, IndexSet};
use leekodds_core::{Budget, Exhausted, Weights};
use rustc_hash::FxBuildHasher;

use super::criticals::Luck;
use crate::Figure;
use crate::measure::Score;
use crate::rules::Effects;
use crate::rules::Seat;

/// The part of a [`Score`] that runs along a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    /// A life, negated so that damage moves every axis the same way.
    Loss(Seat),
    Tally,
}

impl Axis {
    pub(super) fn of(figure: Figure) -> Self {
        figure.life_of().map_or(Self::Tally, Self::Loss)
    }

    #[inline]
    pub(super) fn read(self, score: &Score) -> i64 {
        match self {
            Self::Loss(seat) => -score.vitals.life[seat],
            Self::Tally => score.tally,
        }
    }

    #[inline]
    pub(super) fn with(self, mut score: Score, value: i64) -> Score {
        match self {
            Self::Loss(seat) => score.vitals.life[seat] = -value,
            Self::Tally => score.tally = value,
        }
        score
    }
}

/// All that the outcomes of a row share. Its score has 0 on the axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) effects: u32,
    pub(super) luck: Luck,
    pub(super) score: Score,
}

/// Part of a row.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub(super) start: i64,
    pub(super) mass: &'a [f64],
}

impl<'a> Cells<'a> {
    pub(super) fn of(row: &'a Weights) -> Self {
        Self {
            start: row.start(),
            mass: row.cells(),
        }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = (i64, f64)> + 'a {
        (self.start..)
            .zip(self.mass.iter().copied())
            .filter(|&(_, mass)| mass > 0.0)
    }

    pub(super) fn total(self) -> f64 {
        // Four sums side by side do not wait for each other.
        let (fours, rest) = self.mass.as_chunks::<4>();
        let sums = fours.iter().fold([0.0; 4], |sums, four| {
            std::array::from_fn(|lane| sums[lane] + four[lane])
        });
        sums.iter().chain(rest).sum()
    }

    /// The cells before `values`, those within, and those after.
    pub(super) fn split(self, values: RangeInclusive<i64>) -> [Self; 3] {
        let index = |value: i64| (value - self.start).clamp(0, self.mass.len() as i64) as usize;
        let from = index(*values.start());
        let to = index(values.end() + 1).max(from);
        let part = |part: Range<usize>| Self {
            start: self.start + part.start as i64,
            mass: &self.mass[part],
        };
        [0..from, from..to, to..self.mass.len()].map(part)
    }
}

/// The most cells in one row.
pub(super) const LONGEST_ROW: u64 = 3 << 20;
/// The memory of a row's key, in cells.
const OVERHEAD: usize = 24;
/// The same for a list of entries.
const LIST: usize = size_of::<Effects>() / size_of::<f64>() + 8;

pub(super) struct Layer {
    /// The distinct lists of entries, which keys refer to by position.
    pub(super) effects: IndexSet<Effects, FxBuildHasher>,
    pub(super) rows: IndexMap<Key, Weights, FxBuildHasher>,
    /// The memory that the rows hold, in cells.
    cells: usize,
    limit: usize,
    last_row: usize,
}

impl Layer {
    /// An empty layer, which refuses to grow past `limit` cells.
    pub(super) fn new(limit: usize) -> Self {
        Self {
            effects: IndexSet::default(),
            rows: IndexMap::default(),
            cells: 0,
            limit,
            last_row: 0,
        }
    }

    pub(super) fn number(&mut self, effects: Effects) -> u32 {
        self.effects.insert_full(effects).0 as u32
    }

    /// The memory held, in cells.
    pub(super) fn size(&self) -> usize {
        self.cells + LIST * self.effects.len()
    }

    /// The row for `key`, to which `values` are about to be added.
    #[inline]
    pub(super) fn row(
        &mut self,
        key: Key,
        values: Range<i64>,
        budget: &mut Budget,
    ) -> Result<&mut Weights, Exhausted> {
        // Neighbouring outcomes mostly share a row, and a comparison is cheaper than a lookup.
        if self
            .rows
            .get_index(self.last_row)
            .is_none_or(|(last, _)| *last != key)
        {
            let entry = self.rows.entry(key);
            self.last_row = entry.index();
            let is_new = entry.or_default().cells().is_empty();
            self.cells += usize::from(is_new) * OVERHEAD;
            budget.spend(if is_new { 320 } else { 35 })?;
        }
        self.cells += make_room(&self.rows[self.last_row], values, budget)?;
        if self.size() > self.limit {
            Err(Exhausted)
        } else {
            Ok(&mut self.rows[self.last_row])
        }
    }

    /// Takes the rows out, those of each list of entries together.
    pub(super) fn take_rows(&mut self) -> Vec<(Key, Weights)> {
        self.cells = 0;
        let mut rows: Vec<_> = std::mem::take(&mut self.rows).into_iter().collect();
        rows.sort_by_key(|(key, _)| key.effects);
        rows
    }
}

/// Pays for the cells that `row` lacks to hold `values`, and gives their number.
#[inline]
pub(super) fn make_room(
    row: &Weights,
    values: Range<i64>,
    budget: &mut Budget,
) -> Result<usize, Exhausted> {
    match row.growth(values) {
        0 => Ok(0),
        growth if growth + row.cells().len() as u64 > LONGEST_ROW => Err(Exhausted),
        growth => budget.spend(5 * growth as usize).map(|()| growth as usize),
    }
}
