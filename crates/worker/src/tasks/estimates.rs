//! A combo's figures from simulated turns, for as long as the exact ones are missing.

use leekodds_game::internal::{Estimate, Reading};
use leekodds_game::{Fight, Figure, Horizon, Refusal};
use serde::{Deserialize, Serialize};

use super::toll::Toll;
use crate::summary::Summary;

/// How much simulation to do for all the combos together, in steps played for each figure.
#[derive(Clone, Copy)]
pub(super) struct Sampling(usize);

impl Sampling {
    /// What the page does itself, between two frames.
    pub(super) const ROUGH: Self = Self(12_000);
    /// What a worker does while the input is moving.
    pub(super) const DRAFT: Self = Self(160_000);
    /// What stays when an exact figure is refused.
    pub(super) const FINE: Self = Self(12_000_000);

    /// These many give a margin of 0.2 points at worst.
    const MOST_SAMPLES: usize = 425_000;
    const FEWEST_SAMPLES: usize = 250;

    pub(super) fn samples(self, steps: usize) -> u64 {
        (self.0 / steps.max(1)).clamp(Self::FEWEST_SAMPLES, Self::MOST_SAMPLES) as u64
    }
}

/// Estimates of one combo's figures. One that is missing was not asked for, or was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimates {
    /// The turns simulated.
    pub samples: u64,
    /// The chance to kill at each moment.
    pub kills: Vec<(Horizon, Reading)>,
    /// The chance that the caster dies.
    pub caster_dies: Option<Reading>,
    /// The distribution charted.
    pub law: Option<Estimate>,
    /// The view's figure in four numbers. Its ends are only those that were seen.
    pub summary: Option<Summary>,
    /// What becomes of the target's life.
    pub toll: Option<Toll>,
}

/// Simulates each figure of a combo at most once.
pub(super) struct Sampler<'a> {
    fight: &'a Fight,
    samples: u64,
    known: Vec<(Figure, Result<Estimate, Refusal>)>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(fight: &'a Fight, samples: u64) -> Self {
        Self {
            fight,
            samples,
            known: Vec::new(),
        }
    }

    pub(super) fn estimate(&mut self, figure: Figure) -> Result<Estimate, Refusal> {
        // Without poison, waiting changes nothing.
        let figure = match figure {
            _ if self.fight.has_ticks() => figure,
            Figure::Damage(_) => Figure::Damage(Horizon::Now),
            Figure::TargetLife(_) => Figure::TargetLife(Horizon::Now),
            _ => figure,
        };
        if let Some((_, estimate)) = self.known.iter().find(|(it, _)| *it == figure) {
            return estimate.clone();
        }
        let estimate = self.fight.estimate(figure, self.samples);
        self.known.push((figure, estimate.clone()));
        estimate
    }

    /// The turns that each figure was simulated on, unless none was.
    pub(super) fn samples(&self) -> Option<u64> {
        let mut estimates = self.known.iter().flat_map(|(_, estimate)| estimate);
        estimates.next().map(|estimate| estimate.samples)
    }

    /// The chance that a life is gone.
    pub(super) fn death(&mut self, life: Figure) -> Option<Reading> {
        Some(self.estimate(life).ok()?.at_most(0))
    }
}
