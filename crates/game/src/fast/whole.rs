//! The game's whole-number distributions, carried through a plan one stage at a time.

use leekodds_core::{Budget, Discrete, Exhausted, Kernel, Weights};
use smallvec::SmallVec;

use super::Plan;
use super::criticals::{Bags, Roll};
use super::layer::{Axis, Cells, Key, Layer};
use super::moves::MoveBook;
use super::pace::{Pace, Patience};
use super::plan::Method;
use super::script::Script;
use super::tally::{Tally, Track};
use crate::measure::Score;
use crate::rules::Seat::Second;
use crate::rules::{Draw, Effects, Event, Linear, State, sweep};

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

struct Run<'a> {
    plan: &'a Plan<'a>,
    budget: &'a mut Budget,
    patience: Patience,
    tally: Tally,
    /// The first checkpoint after the stage at hand.
    checkpoint: usize,
}

/// A script, with the entries that it leaves and what its stage's method makes of it.
struct Branch {
    script: Script,
    effects: u32,
    kernel: Kernel,
    book: Option<Box<MoveBook>>,
}

type Branches = SmallVec<[Branch; 1]>;

/// A stage being applied.
struct Pass {
    stage: usize,
    next: Layer,
    /// Whether its outcomes are final.
    is_last: bool,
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

    fn branch(
        &mut self,
        pass: &mut Pass,
        effects: &Effects,
        critical: bool,
        branches: &mut Branches,
    ) -> Result<(), Exhausted> {
        let plan = self.plan;
        let stage = &plan.stages[pass.stage];
        let cap = stage.target_life.min(Linear::MOST);
        let kill = if plan.meter.figure.is_damage() {
            plan.meter.starting_life
        } else {
            cap
        };
        plan.scripts(
            pass.stage,
            effects,
            critical,
            self.budget,
            |script, after, budget| {
                let kernel = match stage.method {
                    Method::Convolve if !script.blows.is_empty() => {
                        script.kernel(cap, kill, budget)?
                    }
                    _ => Kernel::default(),
                };
                branches.push(Branch {
                    script,
                    effects: pass.next.number(after),
                    kernel,
                    book: None,
                });
                if branches.len() < 1 << 16 {
                    Ok(())
                } else {
                    Err(Exhausted)
                }
            },
        )
    }

    fn convolve(
        &mut self,
        pass: &mut Pass,
        branch: &Branch,
        key: &Key,
        cells: Cells<'_>,
        roll: Roll,
    ) -> Result<(), Exhausted> {
        let after = &self.plan.points[pass.stage + 1];
        let score = after.axis.with(
            after
                .liveness
                .forget(after.axis.with(key.score, cells.start)),
            0,
        );
        let Cells { start, mass } = cells;
        for roll in roll.dealt(&branch.script.bags) {
            self.budget
                .spend(20 + mass.len() / 4 + branch.kernel.cost(mass.len()))?;
            let key = Key {
                effects: branch.effects,
                luck: roll.next,
                score,
            };
            let row = pass
                .next
                .row(key, branch.kernel.reach(start, mass.len()), self.budget)?;
            if branch.script.blows.is_empty() {
                row.add_scaled(start, mass, roll.chance * branch.script.width());
            } else {
                branch.kernel.convolve_into(row, start, mass, roll.chance);
            }
        }
        Ok(())
    }

    /// Moves as one the cells that meet no death and no cap, and the others one by one.
    fn replay(
        &mut self,
        pass: &mut Pass,
        branch: &mut Branch,
        key: &Key,
        cells: Cells<'_>,
        roll: Roll,
    ) -> Result<(), Exhausted> {
        let plan = self.plan;
        let script = &branch.script;
        let axis = plan.points[pass.stage].axis;
        let measured = Axis::of(plan.meter.figure);
        let book = branch.book.get_or_insert_with(|| {
            Box::new(MoveBook::new(script, plan.meter.figure, pass.is_last))
        });
        let [full, clear, frail] = cells.split(book.clear_of_edges(axis, &key.score));
        let mut carry = |cells: Cells<'_>| {
            let from = axis.with(key.score, cells.start);
            let total = cells.total();
            let moves = book.moves(script, plan.meter.at(from), self.budget)?;
            self.budget
                .spend(40 + moves.going.len() * (45 + cells.mass.len() / 2))?;
            let ended = |change: i64| measured.with(from, measured.read(&from) + change);
            if measured == axis && cells.mass.len() > 1 {
                self.budget
                    .spend(moves.ending.cells().len() * (5 + cells.mass.len() / 4))?;
                moves.ending.iter().try_for_each(|(change, p)| {
                    self.record(ended(change), cells.mass, p * roll.chance)
                })?;
            } else {
                self.budget.spend(moves.ending.cells().len() / 4)?;
                self.record(
                    ended(moves.ending.start()),
                    moves.ending.cells(),
                    total * roll.chance,
                )?;
            }
            moves.going.iter().try_for_each(|&(change, p)| {
                let score = from.zip(change, |a, b| a + b);
                let roll = Roll {
                    chance: roll.chance * p,
                    ..roll
                };
                self.file(
                    pass,
                    (branch.effects, &script.bags),
                    score,
                    (cells.mass, total),
                    roll,
                )
            })
        };
        if !clear.mass.is_empty() {
            carry(clear)?;
        }
        full.iter()
            .chain(frail.iter())
            .try_for_each(|(start, mass)| {
                carry(Cells {
                    start,
                    mass: &[mass],
                })
            })
    }

    fn play(
        &mut self,
        pass: &mut Pass,
        effects: &Effects,
        key: &Key,
        cells: Cells<'_>,
        roll: Roll,
    ) -> Result<(), Exhausted> {
        let plan = self.plan;
        let stage = pass.stage;
        // The entries that the last outcome left, which most outcomes share, and what they came to.
        let mut last: Option<(Effects, u32, Bags)> = None;
        cells.iter().try_for_each(|(value, mass)| {
            let lives = plan
                .meter
                .at(plan.points[stage].axis.with(key.score, value));
            let play = |draw: &mut Draw| {
                let mut state = State {
                    lives,
                    effects: effects.clone(),
                };
                state.apply(&plan.base, &plan.stages[stage].event, roll.critical, draw);
                state
            };
            sweep(0.0..1.0, play, |state, draws| {
                // Filing the outcome takes a quarter as long again.
                self.budget.spend(plan.play_cost(stage, effects) * 5 / 4)?;
                let score = state.lives.score;
                let chance = roll.chance * (draws.end - draws.start);
                if pass.is_last || state.is_over() {
                    return self.record(score, &[mass], chance);
                }
                last.take_if(|(effects, ..)| *effects != state.effects);
                let (_, number, bags) = last.get_or_insert_with(|| {
                    let (settled, bags) = plan.settle(stage, &state.effects);
                    (state.effects, pass.next.number(settled), bags)
                });
                self.file(
                    pass,
                    (*number, bags),
                    score,
                    (&[mass], mass),
                    Roll { chance, ..roll },
                )
            })
        })
    }

    /// Files in the next layer cells along the stage's axis, of which the first has reached `score`.
    #[inline]
    fn file(
        &mut self,
        pass: &mut Pass,
        (effects, bags): (u32, &Bags),
        score: Score,
        (mass, total): (&[f64], f64),
        roll: Roll,
    ) -> Result<(), Exhausted> {
        let before = &self.plan.points[pass.stage];
        let after = &self.plan.points[pass.stage + 1];
        // An axis gives way to another only when it no longer matters.
        let mass = if after.axis == before.axis {
            mass
        } else {
            &[total]
        };
        let score = after.liveness.forget(score);
        let start = after.axis.read(&score);
        roll.dealt(bags).try_for_each(|roll| {
            let key = Key {
                effects,
                luck: roll.next,
                score: after.axis.with(score, 0),
            };
            let row = pass
                .next
                .row(key, start..start + mass.len() as i64, self.budget)?;
            row.add_scaled(start, mass, roll.chance);
            Ok(())
        })
    }

    /// Adds finished outcomes along the figure's axis, of which the first has `score`.
    #[inline]
    fn record(&mut self, score: Score, mass: &[f64], weight: f64) -> Result<(), Exhausted> {
        let start = Axis::of(self.plan.meter.figure).read(&score);
        (self.tally).end(self.checkpoint, Cells { start, mass }, weight, self.budget)
    }
}
