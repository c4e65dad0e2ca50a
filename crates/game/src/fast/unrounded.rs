//! The unrounded model: hits keep their fractions, while buffs and vulnerabilities keep the game's
//! whole values. A buffed combo is then a finite mixture of piecewise polynomials and atoms.

use indexmap::IndexMap;
use leekodds_core::{Budget, Exhausted, Mixed};
use rustc_hash::FxBuildHasher;

use super::Plan;
use super::criticals::Luck;
use super::plan::Method;
use super::script::Script;
use crate::Refusal;
use crate::rules::{Effects, Seat};

/// Weighted parts of the damage so far, by the state they lead to.
type Parts = IndexMap<(Effects, Luck), Vec<(f64, Mixed)>, FxBuildHasher>;

/// Stretches of the draw shorter than this are float error around a hit that just reaches zero.
const SLIVER: f64 = 1e-12;

impl Plan<'_> {
    /// The plan's figure must be damage.
    pub(crate) fn unrounded(&self, budget: &mut Budget) -> Result<Mixed, Refusal> {
        let reads_a_life = Seat::BOTH.into_iter().any(|seat| self.follows(seat));
        if reads_a_life || self.stages.iter().any(|stage| stage.method == Method::Play) {
            return Err(Refusal::LifeFeedsBack);
        }
        let start = (self.settle_entries(0, &self.effects), self.first_luck());
        let mut parts = Parts::from_iter([(start, vec![(1.0, Mixed::point(0.0))])]);
        for stage in 0..self.stages.len() {
            parts = self.advance_unrounded(stage, parts, budget)?;
        }
        let ends: Vec<_> = parts.into_values().flatten().collect();
        let law = mix(&ends, budget)?;
        // Beside a hit of a billion, floats are too coarse for the ends of a hit of ten.
        if (law.mass() - 1.0).abs() < 1e-10 {
            Ok(law)
        } else {
            Err(Refusal::Imprecise)
        }
    }

    fn advance_unrounded(
        &self,
        stage: usize,
        parts: Parts,
        budget: &mut Budget,
    ) -> Result<Parts, Exhausted> {
        let mut next = Parts::default();
        for ((effects, luck), parts) in parts {
            let mut outcomes = Parts::default();
            for roll in self.rolls(stage, &effects, luck) {
                self.scripts(
                    stage,
                    &effects,
                    roll.critical,
                    budget,
                    |script, after, budget| {
                        for roll in roll.dealt(&script.bags) {
                            budget.spend(600)?;
                            let boxes = script.boxes(self.meter.starting_life);
                            let parts = outcomes.entry((after.clone(), roll.next)).or_default();
                            parts.extend(boxes.map(|(width, law)| (width * roll.chance, law)));
                        }
                        Ok(())
                    },
                )?;
            }
            let law = mix(&parts, budget)?;
            for (state, boxes) in outcomes {
                let one_use = mix(&boxes, budget)?;
                budget.spend(law.size().saturating_mul(one_use.size() * 70))?;
                next.entry(state)
                    .or_default()
                    .push((1.0, law.convolve(&one_use)));
            }
        }
        Ok(next)
    }
}

fn mix(parts: &[(f64, Mixed)], budget: &mut Budget) -> Result<Mixed, Exhausted> {
    let size: usize = parts.iter().map(|(_, law)| law.size()).sum();
    budget.spend(200 + size * 20 * (1 + parts.len().max(1).ilog2() as usize))?;
    Ok(Mixed::mixture(
        parts.iter().map(|(weight, law)| (*weight, law)),
    ))
}

impl Script {
    /// The script's damage as uniform parts, each with its share of the draw. A new part starts
    /// wherever one of the hits rises above zero.
    fn boxes(&self, kill: i64) -> impl Iterator<Item = (f64, Mixed)> {
        let hits = self.hits(kill);
        let inside = |j: &f64| (self.draws.start + SLIVER..self.draws.end - SLIVER).contains(j);
        let mut cuts: Vec<f64> = hits
            .iter()
            .map(|hit| -hit.at_zero / hit.slope)
            .filter(inside)
            .collect();
        cuts.extend([self.draws.start, self.draws.end]);
        cuts.sort_unstable_by(f64::total_cmp);
        cuts.dedup_by(|next, kept| *next - *kept < SLIVER);
        (1..cuts.len()).map(move |index| {
            let from = cuts[index - 1];
            let to = cuts[index];
            let landing = hits.iter().filter(|hit| hit.at(from.midpoint(to)) > 0.0);
            let total = |j: f64| {
                landing
                    .clone()
                    .fold(0.0, |sum, hit| sum + hit.at(j).max(0.0))
            };
            (to - from, Mixed::uniform(total(from), total(to)))
        })
    }
}
