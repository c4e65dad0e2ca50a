//! Where outcomes end up: finished for good, or read at a checkpoint on the way.

use leekodds_core::{Budget, Chance, Discrete, Exhausted, Weights};

use super::Plan;
use super::layer::{Cells, make_room};
use crate::Figure;

/// The cells that all checkpoints together may hold: 64 MB.
const MEMORY: usize = 8 << 20;

/// A figure followed through a duel.
#[derive(Default)]
pub(crate) struct Track {
    /// Its distribution at each checkpoint.
    pub(crate) laws: Vec<Discrete>,
    /// The position of each event that was skipped in some outcome, with the chance of that.
    pub(crate) skips: Vec<(usize, Chance)>,
}

pub(super) struct Tally {
    /// The last one ends the duel.
    checkpoints: Vec<Checkpoint>,
    /// One for each stage, up to the last that may be skipped.
    reached: Vec<Reached>,
    cells: usize,
}

/// The chance that a stage is reached, by what then becomes of it.
#[derive(Clone, Copy, Default)]
struct Reached {
    skipped: f64,
    played: f64,
}

#[derive(Default)]
struct Checkpoint {
    stages_before: usize,
    /// The outcomes that ended since the one before.
    ended: Weights,
    /// Those in which the duel goes on.
    going: Weights,
}

impl Tally {
    /// Each of `checkpoints` is a number of events.
    pub(super) fn new(plan: &Plan<'_>, checkpoints: &[usize]) -> Self {
        let checkpoint = |&events: &usize| Checkpoint {
            stages_before: plan.stages.partition_point(|stage| stage.index < events),
            ..Checkpoint::default()
        };
        Self {
            checkpoints: checkpoints.iter().map(checkpoint).collect(),
            reached: Vec::new(),
            cells: 0,
        }
    }

    /// The first checkpoint after a stage.
    pub(super) fn after(&self, stage: usize) -> usize {
        let passed = self
            .checkpoints
            .partition_point(|it| it.stages_before <= stage);
        passed.min(self.checkpoints.len() - 1)
    }

    /// Adds outcomes that are final by a checkpoint.
    #[inline]
    pub(super) fn end(
        &mut self,
        checkpoint: usize,
        cells: Cells<'_>,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let ended = &mut self.checkpoints[checkpoint].ended;
        add(ended, cells, weight, &mut self.cells, budget)
    }

    /// Adds outcomes that are about to meet a stage to each checkpoint just before it.
    pub(super) fn pass(
        &mut self,
        stage: usize,
        cells: Cells<'_>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let first = self
            .checkpoints
            .partition_point(|it| it.stages_before < stage);
        let later = self.checkpoints[first..].iter_mut();
        for checkpoint in later.take_while(|it| it.stages_before == stage) {
            budget.spend(cells.mass.len() / 4)?;
            add(&mut checkpoint.going, cells, 1.0, &mut self.cells, budget)?;
        }
        Ok(())
    }

    /// Notes outcomes that reach a stage which may be skipped.
    pub(super) fn reach(&mut self, stage: usize, skips: bool, chance: f64) {
        if self.reached.len() <= stage {
            self.reached.resize(stage + 1, Reached::default());
        }
        let reached = &mut self.reached[stage];
        if skips {
            reached.skipped += chance;
        } else {
            reached.played += chance;
        }
    }

    pub(super) fn into_track(self, plan: &Plan<'_>) -> Track {
        let mut so_far = Weights::default();
        let mut laws = Vec::with_capacity(self.checkpoints.len());
        for Checkpoint {
            ended, mut going, ..
        } in self.checkpoints
        {
            so_far.add_scaled(ended.start(), ended.cells(), 1.0);
            going.add_scaled(so_far.start(), so_far.cells(), 1.0);
            laws.push(distribution(going, plan.meter.figure));
        }
        let mut skips = Vec::new();
        for (stage, Reached { skipped, played }) in plan.stages.iter().zip(self.reached) {
            if skipped > 0.0 {
                // What is missing from the two ended earlier, unless it is only float error.
                let missing = 1.0 - skipped - played;
                let ended = if missing > 1e-12 { missing } else { 0.0 };
                skips.push((stage.index, Chance::from_odds(skipped, played + ended)));
            }
        }
        Track { laws, skips }
    }
}

#[inline]
fn add(
    row: &mut Weights,
    Cells { start, mass }: Cells<'_>,
    weight: f64,
    cells: &mut usize,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    if mass != [0.0] && !mass.is_empty() {
        *cells += make_room(row, start..start + mass.len() as i64, budget)?;
        row.add_scaled(start, mass, weight);
    }
    if *cells > MEMORY {
        Err(Exhausted)
    } else {
        Ok(())
    }
}

fn distribution(weights: Weights, figure: Figure) -> Discrete {
    debug_assert!(
        (weights.cells().iter().sum::<f64>() - 1.0).abs() < 1e-9,
        "mass was lost"
    );
    let law = Discrete::from_weights(weights).expect("every outcome is recorded");
    if figure.life_of().is_some() {
        law.map(|loss| (-loss).max(0))
    } else {
        law
    }
}
