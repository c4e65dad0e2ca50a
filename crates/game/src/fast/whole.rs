//! The game's whole-number distributions, carried through a plan one stage at a time.

use leekodds_core::{Budget, Discrete, Exhausted, Weights};

use super::Plan;
use super::layer::{Axis, Cells, Key, Layer};
use super::methods::Branches;
use super::pace::{Pace, Patience};
use super::plan::Method;
use super::tally::{Tally, Track};
use crate::measure::Score;
use crate::rules::Event;
use crate::rules::Seat::Second;

/// The cells that all layers together may hold: 64 MB.
const MEMORY: usize = 8 << 20;

impl Plan<'_> {
    /// The distribution of the figure at the end.
    pub(crate) fn whole(&self, budget: &mut Budget) -> Result<Discrete, Exhausted> {
        let mut track = self.track(&[usize::MAX], Patience::ToTheEnd, budget)?;
        Ok(track.laws.swap_remove(0))
    }

    /// The same after each of some numbers of events, of which the last is all of them.
    pub(crate) fn track(
        &self,
        checkpoints: &[usize],
        patience: Patience,
        budget: &mut Budget,
    ) -> Result<Track, Exhausted> {
        let mut run = Run {
            plan: self,
            budget,
            patience,
            tally: Tally::new(self, checkpoints),
            checkpoint: 0,
        };
        let point = &self.points[0];
        let mut layer = Layer::new(MEMORY);
        let score = point.liveness.forget(self.meter.score);
        let effects = layer.number(self.settle_entries(0, &self.effects));
        let key = Key {
            effects,
            luck: self.first_luck(),
            score: point.axis.with(score, 0),
        };
        layer
            .rows
            .insert(key, Weights::point(point.axis.read(&score), 1.0));
        run.finish(0, layer, MEMORY)?;
        Ok(run.tally.into_track(self))
    }
}

pub(super) struct Run<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) budget: &'a mut Budget,
    patience: Patience,
    tally: Tally,
    /// The first checkpoint after the stage at hand.
    checkpoint: usize,
}

/// A stage being applied.
pub(super) struct Pass {
    pub(super) stage: usize,
    pub(super) next: Layer,
    /// Whether its outcomes are final.
    pub(super) is_last: bool,
}

impl Run<'_> {
    /// Carries a layer from before `stage` to the end, holding at most about `memory` cells.
    fn finish(&mut self, stage: usize, mut layer: Layer, memory: usize) -> Result<(), Exhausted> {
        let end = self.plan.stages.len();
        for stage in stage..end {
            layer = self.advance(stage, layer, memory)?;
        }
        self.checkpoint = self.tally.after(end.saturating_sub(1));
        for (key, mut row) in layer.take_rows() {
            let cells = self.undecided(end, &key, &mut row)?;
            self.tally.pass(end, cells, self.budget)?;
        }
        Ok(())
    }

    fn advance(
        &mut self,
        stage: usize,
        mut layer: Layer,
        memory: usize,
    ) -> Result<Layer, Exhausted> {
        let plan = self.plan;
        let method = plan.stages[stage].method;
        let spare = memory.checked_sub(layer.size()).ok_or(Exhausted)?;
        let is_last = stage + 1 == plan.stages.len();
        let mut pass = Pass {
            stage,
            next: Layer::new(spare),
            is_last,
        };
        // The branches of the current list of entries, when not critical and when critical.
        let mut branches = [Branches::new(), Branches::new()];
        let mut current = None;
        let rows = layer.take_rows();
        let mut pace = Pace::new(
            self.patience,
            rows.len(),
            plan.stages.len() - stage,
            self.budget,
        );
        for (done, (key, mut row)) in rows.into_iter().enumerate() {
            pace.check(done, self.budget)?;
            // Outcomes add up, so a layer that grows too large can be finished in parts. That
            // loses some merging, and no exactness.
            let is_full = pass.next.size() > spare / 4;
            if is_full {
                self.finish(
                    stage + 1,
                    std::mem::replace(&mut pass.next, Layer::new(spare)),
                    spare,
                )?;
                pace.has_finished_a_part();
            }
            if current.replace(key.effects) != Some(key.effects) || is_full {
                branches.iter_mut().for_each(Branches::clear);
            }
            self.checkpoint = self.tally.after(stage);
            self.tally.pass(stage, Cells::of(&row), self.budget)?;
            let cells = self.undecided(stage, &key, &mut row)?;
            if cells.mass.is_empty() {
                continue;
            }
            let effects = &layer.effects[key.effects as usize];
            if let Event::Use(step) = &plan.stages[stage].event
                && step.terms.may_be_skipped
            {
                self.tally.reach(stage, effects.skips(step), cells.total());
            }
            for roll in plan.rolls(stage, effects, key.luck) {
                if method == Method::Play {
                    self.play(&mut pass, effects, &key, cells, roll)?;
                    continue;
                }
                let branches = &mut branches[usize::from(roll.critical)];
                if branches.is_empty() {
                    self.branch(&mut pass, effects, roll.critical, branches)?;
                }
                branches.iter_mut().try_for_each(|branch| match method {
                    Method::Convolve => self.convolve(&mut pass, branch, &key, cells, roll),
                    _ => self.replay(&mut pass, branch, &key, cells, roll),
                })?;
            }
        }
        Ok(pass.next)
    }

    /// Records the cells of a row whose fate is already known, and gives the others.
    fn undecided<'r>(
        &mut self,
        stage: usize,
        key: &Key,
        row: &'r mut Weights,
    ) -> Result<Cells<'r>, Exhausted> {
        self.budget.spend(40 + row.cells().len() / 2)?;
        row.tidy();
        let point = &self.plan.points[stage];
        let all = Cells::of(row);
        if point.axis != Axis::Loss(Second) {
            return Ok(all);
        }
        let [survivors, undecided, dead] = all.split(-point.in_reach..=-point.doomed - 1);
        for (life, cells) in [(1, survivors), (0, dead)] {
            self.record(point.axis.with(key.score, -life), &[cells.total()], 1.0)?;
        }
        Ok(undecided)
    }

    /// Adds finished outcomes along the figure's axis, of which the first has `score`.
    #[inline]
    pub(super) fn record(
        &mut self,
        score: Score,
        mass: &[f64],
        weight: f64,
    ) -> Result<(), Exhausted> {
        let start = Axis::of(self.plan.meter.figure).read(&score);
        (self.tally).end(self.checkpoint, Cells { start, mass }, weight, self.budget)
    }
}
