//! What a script does to the lives, worked out once for all lives that it cannot tell apart.

use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;

use leekodds_core::{Budget, Exhausted, Weights};
use rustc_hash::FxHashMap;

use super::layer::{Axis, LONGEST_ROW, make_room};
use super::script::{Margins, Script};
use crate::Figure;
use crate::measure::{ENDLESS, Meter, Score};
use crate::rules::Seat::{self, Second};
use crate::rules::{Blow, Change, stolen, sweep};

/// Every outcome of a script, as changes to the score.
#[derive(Default)]
pub(super) struct Moves {
    /// Those after which the duel goes on.
    pub(super) going: Vec<(Score, f64)>,
    /// Those that end it, as changes to the figure alone.
    pub(super) ending: Weights,
}

/// Each leek's life and gap, cut off where more would make no difference.
type Situation = [(i64, i64); 2];

/// The memory, in cells, past which a book starts afresh.
const MEMORY: usize = 1 << 19;

/// A hit that kills any life up to `sure`. The caster then meets that life only as what it steals.
#[derive(Clone, Copy)]
struct LoneHit {
    sure: i64,
    wisdom: i64,
}

impl LoneHit {
    fn of(script: &Script) -> Option<Self> {
        match script.blows[..] {
            [
                Blow {
                    to: Second,
                    change: Change::Hit { wisdom, .. },
                    amount,
                    ..
                },
            ] => Some(Self {
                sure: *amount.extremes().start(),
                wisdom,
            }),
            _ => None,
        }
    }
}

pub(super) struct MoveBook {
    margins: [Margins; 2],
    /// The script, if it is one hit on the target and the figure is the caster's.
    lone_hit: Option<LoneHit>,
    is_last: bool,
    known: FxHashMap<Situation, Moves>,
    size: usize,
    /// The endings of one sweep, held until their range is known, so that their row grows once.
    endings: Vec<(i64, f64)>,
}

impl MoveBook {
    /// `is_last` if the script ends the duel whatever happens.
    pub(super) fn new(script: &Script, figure: Figure, is_last: bool) -> Self {
        Self {
            margins: Seat::BOTH.map(|seat| script.margins(seat)),
            lone_hit: LoneHit::of(script).filter(|_| !figure.is_about_target()),
            is_last,
            known: FxHashMap::default(),
            size: 0,
            endings: Vec::new(),
        }
    }

    /// The values on the axis of a row that all make the same moves.
    pub(super) fn clear_of_edges(&self, axis: Axis, row: &Score) -> RangeInclusive<i64> {
        let Axis::Loss(seat) = axis else {
            return 0..=ENDLESS;
        };
        let Margins { life, gap } = self.margins[seat];
        gap - row.vitals.max_life[seat]..=-life - 1
    }

    pub(super) fn moves(
        &mut self,
        script: &Script,
        from: Meter,
        budget: &mut Budget,
    ) -> Result<&Moves, Exhausted> {
        if self.size > MEMORY {
            self.known = FxHashMap::default();
            self.size = 0;
        }
        let vitals = from.score.vitals;
        let mut situation = Seat::BOTH.map(|seat| {
            let Margins { life, gap } = self.margins[seat];
            (vitals.life[seat].min(life + 1), vitals.gap(seat).min(gap))
        });
        if let Some(hit) = self.lone_hit.filter(|hit| vitals.life[Second] <= hit.sure) {
            // Below any life, so that it stands for no other situation.
            situation[Second] = (-stolen(vitals.life[Second], hit.wisdom), 0);
        }
        let unknown = match self.known.entry(situation) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(unknown) => unknown,
        };
        let mut moves = Moves::default();
        let measured = Axis::of(from.figure);
        budget.spend(250)?;
        let endings = &mut self.endings;
        endings.clear();
        sweep(
            script.draws.clone(),
            |draw| script.replay(from, draw).score,
            |score, draws| {
                budget.spend(12 + 22 * script.blows.len())?;
                let change = score.zip(from.score, |a, b| a - b);
                let p = draws.end - draws.start;
                if self.is_last || score.vitals.life.contains(&0) {
                    let change = measured.read(&change);
                    match endings.last_mut() {
                        Some((last, sum)) if *last == change => *sum += p,
                        _ => endings.push((change, p)),
                    }
                } else {
                    moves.going.push((change, p));
                }
                if moves.going.len() > MEMORY || endings.len() as u64 > LONGEST_ROW {
                    return Err(Exhausted);
                }
                Ok(())
            },
        )?;
        let changes = endings.iter().map(|&(change, _)| change);
        if let Some((least, most)) = changes.clone().min().zip(changes.max()) {
            make_room(&moves.ending, least..most + 1, budget)?;
            moves.ending.add(least, 0.0);
            moves.ending.add(most, 0.0);
            for &(change, p) in &*endings {
                moves.ending.add(change, p);
            }
        }
        self.size += 16 + 6 * moves.going.len() + moves.ending.cells().len();
        Ok(unknown.insert(moves))
    }
}
