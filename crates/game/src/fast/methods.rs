//! The three ways to carry a row of outcomes past a stage.

use leekodds_core::{Exhausted, Kernel};
use smallvec::SmallVec;

use super::criticals::{Bags, Roll};
use super::layer::{Axis, Cells, Key};
use super::moves::MoveBook;
use super::plan::Method;
use super::script::Script;
use super::whole::{Pass, Run};
use crate::measure::Score;
use crate::rules::{Draw, Effects, Linear, State, sweep};

/// A script, with the entries that it leaves and what its stage's method makes of it.
pub(super) struct Branch {
    script: Script,
    effects: u32,
    kernel: Kernel,
    book: Option<Box<MoveBook>>,
}

pub(super) type Branches = SmallVec<[Branch; 1]>;

/// The most scripts that one list of entries may lead to.
const MOST_BRANCHES: usize = 1 << 16;

impl Run<'_> {
    /// Fills `branches` with the scripts of a stage, for one list of entries and one critical.
    pub(super) fn branch(
        &mut self,
        pass: &mut Pass,
        effects: &Effects,
        critical: bool,
        branches: &mut Branches,
    ) -> Result<(), Exhausted> {
        let plan = self.plan;
        let stage = &plan.stages[pass.stage];
        let kill = if plan.meter.figure.is_damage() {
            plan.meter.starting_life
        } else {
            stage.target_life.min(Linear::MOST)
        };
        plan.scripts(
            pass.stage,
            effects,
            critical,
            self.budget,
            |script, after, budget| {
                let kernel = match stage.method {
                    Method::Convolve if !script.blows.is_empty() => {
                        script.kernel(stage.target_life, kill, budget)?
                    }
                    _ => Kernel::default(),
                };
                branches.push(Branch {
                    script,
                    effects: pass.next.number(after),
                    kernel,
                    book: None,
                });
                if branches.len() < MOST_BRANCHES {
                    Ok(())
                } else {
                    Err(Exhausted)
                }
            },
        )
    }

    /// Moves a whole row at once, since the amounts are the same for each of its cells.
    pub(super) fn convolve(
        &mut self,
        pass: &mut Pass,
        branch: &Branch,
        key: &Key,
        cells: Cells<'_>,
        roll: Roll,
    ) -> Result<(), Exhausted> {
        let after = &self.plan.points[pass.stage + 1];
        // Forgetting keeps a gap, which is only right with a real value on the axis.
        let first_cell = after.axis.with(key.score, cells.start);
        let score = after.axis.with(after.liveness.forget(first_cell), 0);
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
    pub(super) fn replay(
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
        let [near_cap, clear, near_death] = cells.split(book.clear_of_edges(axis, &key.score));
        let mut carry = |cells: Cells<'_>| {
            let from = axis.with(key.score, cells.start);
            let total = cells.total();
            let moves = book.moves(script, plan.meter.at(from), self.budget)?;
            self.budget
                .spend(40 + moves.going.len() * (45 + cells.mass.len() / 2))?;
            let ended = |change: i64| measured.with(from, measured.read(&from) + change);
            // Where the figure runs along the row, each cell ends on a value of its own.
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
        for (start, mass) in near_cap.iter().chain(near_death.iter()) {
            carry(Cells {
                start,
                mass: &[mass],
            })?;
        }
        Ok(())
    }

    /// Plays the rules on each cell, over every stretch of the draw.
    pub(super) fn play(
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
}
