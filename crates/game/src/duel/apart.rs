//! Two lives that share no draw, computed apart and joined by the first death.
//!
//! # Why it is sound
//!
//! Follow each life as if the other leek could not die. If no use matters to both, and neither
//! reads the other, the two are independent. The real duel is the same until its first death, and
//! stops there. So a life ends as it stood when the other leek died, weighted by the chance that
//! it died just then, or else as it stands at the end.

use leekodds_core::{Budget, Chance, Discrete, Weights};

use super::Duel;
use super::exact::plan;
use crate::intervals::Bounds;
use crate::measure::ENDLESS;
use crate::rules::Seat::First;
use crate::rules::{Action, Cast, Event, Scale};
use crate::{Fight, Refusal, Side};

/// A change in a chance that is this small a part of it is float error.
const NOISE: f64 = 1e-12;

impl Duel {
    /// Each leek's life after each round, unless something couples the two or one never moves.
    pub(crate) fn apart(&self, budget: &mut Budget) -> Result<Option<[Vec<Discrete>; 2]>, Refusal> {
        let events = &self.fights[Side::Target].events;
        let reads_a_life =
            |cast: &Cast| cast.formula.scale == Scale::Life || cast.action == Action::Kill;
        if !self.skippable.is_empty()
            || self.fights[Side::Target].luck.is_some()
            || events.iter().flat_map(Event::lines).any(reads_a_life)
        {
            return Ok(None);
        }
        let fights = self.fights.each_ref().map(with_first_immortal);
        let casters = plan(&fights[Side::Caster], events.len(), true, budget)?;
        if casters.is_idle() || casters.follows(First) {
            return Ok(None);
        }
        let targets = plan(&fights[Side::Target], events.len(), true, budget)?;
        let casters_uses: Vec<usize> = casters.uses().collect();
        let is_shared = |event| casters_uses.binary_search(&event).is_ok();
        if targets.is_idle() || targets.follows(First) || targets.uses().any(is_shared) {
            return Ok(None);
        }

        let checkpoints = self.checkpoints();
        let target = self
            .track(&fights[Side::Target], &checkpoints, budget)?
            .laws;
        let caster = self
            .track(&fights[Side::Caster], &checkpoints, budget)?
            .laws;
        let join = |own, other| self.join(&checkpoints, own, other);
        Ok(Some([join(&caster, &target), join(&target, &caster)]))
    }

    /// The end of each round, and of each event that may kill.
    fn checkpoints(&self) -> Vec<usize> {
        let fight = &self.fights[Side::Target];
        let mut bounds = Bounds::new(fight, fight.start.lives);
        let mut checkpoints = self.round_ends.clone();
        let mut forecasts = Vec::new();
        for (index, event) in fight.events.iter().enumerate() {
            forecasts.clear();
            bounds.advance(event, &mut forecasts);
            if forecasts
                .iter()
                .any(|forecast| forecast.may_kill.contains(&true))
            {
                checkpoints.push(index + 1);
            }
        }
        checkpoints.sort_unstable();
        checkpoints.dedup();
        checkpoints
    }

    /// One life after each round, from both lives on their own at each checkpoint.
    fn join(&self, checkpoints: &[usize], own: &[Discrete], other: &[Discrete]) -> Vec<Discrete> {
        let mut laws = Vec::new();
        let mut stopped = Weights::default();
        let mut was_dead = Chance::IMPOSSIBLE;
        for ((events, own), other) in checkpoints.iter().zip(own).zip(other) {
            let is_dead = other.at_most(0);
            stopped.add_scaled(own.min(), own.pmf(), rise(was_dead, is_dead));
            was_dead = is_dead;
            if self.round_ends.contains(events) {
                let mut all = stopped.clone();
                all.add_scaled(own.min(), own.pmf(), (!is_dead).value());
                laws.extend(Discrete::from_weights(all));
            }
        }
        laws
    }
}

fn with_first_immortal(fight: &Fight) -> Fight {
    let mut fight = fight.clone();
    let lives = &mut fight.start.lives;
    lives.max_life[First] = ENDLESS + lives.gap(First);
    lives.life[First] = ENDLESS;
    fight
}

/// How much a chance has grown, from whichever of its ends keeps more digits.
fn rise(before: Chance, after: Chance) -> f64 {
    let [less, more] = if after.value() < 0.5 {
        [before, after]
    } else {
        [!after, !before]
    }
    .map(Chance::value);
    if more - less > NOISE * more {
        more - less
    } else {
        0.0
    }
}
