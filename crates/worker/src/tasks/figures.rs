//! One combo's figures, each of which may still be on its way.

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::internal::{Estimate, Reading};
use leekodds_game::{Horizon, Review};
use serde::{Deserialize, Serialize};

use super::estimates::Estimates;
use super::healing::Healing;
use super::nature::Nature;
use super::toll::Toll;
use crate::slot::Slot;
use crate::summary::Summary;

/// One combo's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// Its cost and legality.
    pub review: Review,
    /// What it does, in the large.
    pub nature: Nature,
    /// The chance to kill at the moment that the view counts.
    pub kill: Slot<Chance>,
    /// The chance at each other moment, where poison can make it differ.
    pub other_kills: Vec<(Horizon, Slot<Chance>)>,
    /// The chance that the caster dies, if it may.
    pub caster_dies: Slot<Chance>,
    /// The distribution charted.
    pub law: Slot<Discrete>,
    /// The view's figure in four numbers.
    pub summary: Slot<Summary>,
    /// The chance and the average of overheal, in the healing view.
    pub overheal: Slot<(Chance, f64)>,
    /// What becomes of the target's life.
    pub toll: Slot<Toll>,
    /// What it heals, where that is the question.
    pub healing: Slot<Healing>,
    /// The greatest life killed for certain, at 95% and at 50%.
    pub thresholds: Slot<[i64; 3]>,
    /// The unrounded model of the distribution charted.
    pub curve: Slot<Mixed>,
    /// What stands in for the figures above that are pending or refused.
    pub estimates: Option<Estimates>,
}

/// A figure, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known<T> {
    /// The figure.
    pub value: T,
    /// The turns that were simulated for it, unless it is exact.
    pub samples: Option<u64>,
}

impl<T> Known<T> {
    /// The half-width of the 99% interval of an average of values with this standard deviation.
    pub fn margin_of_mean(&self, sd: f64) -> Option<f64> {
        Some(Reading::margin_of_mean(sd, self.samples?))
    }
}

impl Figures {
    /// The chances of the kill that `thresholds` are for.
    pub(crate) const CONFIDENCES: [f64; 3] = [1.0, 0.95, 0.5];

    /// The chance to kill at any moment.
    pub fn kill_at(&self, horizon: Horizon) -> &Slot<Chance> {
        let other = self.other_kills.iter().find(|(it, _)| *it == horizon);
        other.map_or(&self.kill, |(_, kill)| kill)
    }

    /// The same, or else its estimate.
    pub fn kill_reading(&self, horizon: Horizon) -> Slot<Reading> {
        let mut estimates = self.estimates.iter().flat_map(|it| &it.kills);
        let estimate = estimates.find(|(it, _)| *it == horizon);
        reading(self.kill_at(horizon), estimate.map(|&(_, kill)| kill))
    }

    /// The chance that the caster dies, or else its estimate.
    pub fn death_reading(&self) -> Slot<Reading> {
        let estimate = self.estimates.as_ref().and_then(|it| it.caster_dies);
        reading(&self.caster_dies, estimate)
    }

    /// The estimate that is charted, if the exact distribution is not.
    pub fn estimated_law(&self) -> Option<&Estimate> {
        let estimate = self.estimates.as_ref()?.law.as_ref();
        estimate.filter(|_| self.law.ready().is_none())
    }

    /// The distribution to chart, exact or not.
    pub fn charted(&self) -> Option<&Discrete> {
        self.law.ready().or(self.estimated_law().map(|it| &it.law))
    }

    /// The chance that what is charted is from one value to another, exact or not.
    pub fn chance_between(&self, low: i64, high: i64) -> Option<Reading> {
        match self.law.ready() {
            Some(law) => Some(Reading::exact(law.between(low, high))),
            None => Some(self.estimated_law()?.between(low, high)),
        }
    }

    /// The view's figure in four numbers, exact or not.
    pub fn known_summary(&self) -> Option<Known<Summary>> {
        self.known(&self.summary, |estimates| estimates.summary)
    }

    /// What becomes of the target's life, exact or not.
    pub fn known_toll(&self) -> Option<Known<Toll>> {
        self.known(&self.toll, |estimates| estimates.toll)
    }

    fn known<T: Copy>(
        &self,
        exact: &Slot<T>,
        estimate: fn(&Estimates) -> Option<T>,
    ) -> Option<Known<T>> {
        let (value, samples) = match (exact, &self.estimates) {
            (Slot::Ready(value), _) => (*value, None),
            (_, Some(estimates)) => (estimate(estimates)?, Some(estimates.samples)),
            (_, None) => return None,
        };
        Some(Known { value, samples })
    }

    /// Whether there is a verdict to give, exact or not.
    pub fn has_verdict(&self) -> bool {
        self.estimates.is_some() || !self.kill.is_pending() && !self.healing.is_pending()
    }

    /// Whether the charts have nothing more to wait for before they are drawn.
    pub fn has_chart(&self) -> bool {
        !self.law.is_pending() || self.charted().is_some()
    }

    /// How many of its figures need more time, which only falls as a task goes on.
    pub fn pending(&self) -> usize {
        let slots = [
            self.kill.is_pending(),
            self.caster_dies.is_pending(),
            self.law.is_pending(),
            self.summary.is_pending(),
            self.overheal.is_pending(),
            self.toll.is_pending(),
            self.healing.is_pending(),
            self.thresholds.is_pending(),
            self.curve.is_pending(),
        ];
        let kills = self.other_kills.iter().map(|(_, kill)| kill.is_pending());
        kills.chain(slots).filter(|&is_pending| is_pending).count()
    }
}

fn reading(exact: &Slot<Chance>, estimate: Option<Reading>) -> Slot<Reading> {
    match (exact, estimate) {
        (Slot::Ready(chance), _) => Slot::Ready(Reading::exact(*chance)),
        (Slot::Absent, _) => Slot::Absent,
        (_, Some(estimate)) => Slot::Ready(estimate),
        (Slot::Pending, None) => Slot::Pending,
        (Slot::Refused(refusal), None) => Slot::Refused(*refusal),
    }
}
