//! A duel over every outcome, one life at a time.

use leekodds_core::{Budget, Chance, Discrete};

use super::{Band, Course, Duel, Skipped};
use crate::fast::{Goal, Patience, Plan, Track};
use crate::rules::Event;
use crate::simulation::Reading;
use crate::{Fight, Figure, Horizon, Refusal, Side};

/// The cells that the distributions of one life may hold together: 64 MB.
const MEMORY: usize = 8 << 20;

impl Duel {
    /// The exact answer.
    ///
    /// # Errors
    /// As soon as it looks likely to need more than the budget, or more than about 150 MB.
    pub fn exact(&self, budget: &mut Budget) -> Result<Course, Refusal> {
        if let Some(laws) = self.apart(budget)? {
            return Ok(Course::exact(laws, Vec::new()));
        }
        // The target's life is the likelier to be refused.
        let target = self.track(&self.fights[Side::Target], &self.round_ends, budget)?;
        let caster = self.track(&self.fights[Side::Caster], &self.round_ends, budget)?;
        let skipped = |&(event, place): &(usize, _)| {
            let &(_, chance) = target.skips.iter().find(|(skipped, _)| *skipped == event)?;
            let chance = Reading::exact(chance);
            Some(Skipped { place, chance })
        };
        let skipped = self.skippable.iter().filter_map(skipped).collect();
        Ok(Course::exact([caster.laws, target.laws], skipped))
    }

    /// The target's life after each round, which is all that ranks a plan.
    ///
    /// # Errors
    /// As [`Self::exact`].
    pub fn target_lives(&self, budget: &mut Budget) -> Result<Vec<Discrete>, Refusal> {
        let fight = &self.fights[Side::Target];
        Ok(self.track(fight, &self.round_ends, budget)?.laws)
    }

    /// The chance that the caster is dead at the end.
    ///
    /// # Errors
    /// As [`Self::exact`], unless bounds already rule the death out.
    pub fn caster_dies(&self, budget: &mut Budget) -> Result<Reading, Refusal> {
        if !self.fights[Side::Target].caster_may_die() {
            return Ok(Reading::exact(Chance::IMPOSSIBLE));
        }
        let end = &self.round_ends[self.round_ends.len() - 1..];
        let lives = self.track(&self.fights[Side::Caster], end, budget)?.laws;
        Ok(Reading::exact(lives[0].at_most(0)))
    }

    /// The second leek's life after each of some numbers of events, of which the last is all.
    pub(super) fn track(
        &self,
        fight: &Fight,
        checkpoints: &[usize],
        budget: &mut Budget,
    ) -> Result<Track, Refusal> {
        let all = fight.events.len();
        if !self.skippable.is_empty() || !plan(fight, all, false, budget)?.is_prepaid {
            let plan = plan(fight, all, true, budget)?;
            return Ok(plan.track(checkpoints, Patience::WhileLikely, budget)?);
        }
        // A poison counts for more at each checkpoint, so prepaying it takes a run for each.
        let mut track = Track::default();
        let mut cells = 0;
        for &events in checkpoints {
            if track.laws.last().is_some_and(|life| life.max() == 0) {
                track.laws.push(Discrete::point(0));
                continue;
            }
            let plan = plan(fight, events, false, budget)?;
            let laws = plan.track(&[events], Patience::WhileLikely, budget)?.laws;
            cells += laws[0].pmf().len();
            if cells > MEMORY {
                return Err(Refusal::TooLarge);
            }
            track.laws.extend(laws);
        }
        Ok(track)
    }
}

/// For the second leek's life after some events.
pub(super) fn plan<'a>(
    fight: &'a Fight,
    events: usize,
    is_followed: bool,
    budget: &mut Budget,
) -> Result<Plan<'a>, Refusal> {
    let events: Vec<&Event> = fight.events[..events].iter().collect();
    let goal = Goal {
        figure: Figure::TargetLife(Horizon::Now),
        kill_only: false,
        is_followed,
    };
    Plan::new(fight, &events, goal, budget)
}

impl Course {
    /// From each leek's life after each round.
    fn exact(laws: [Vec<Discrete>; 2], skipped: Vec<Skipped>) -> Self {
        let death = |life: &Discrete| Reading::exact(life.at_most(0));
        let band = |life: &Discrete| Band::new(|share| life.quantile(share));
        Self {
            dead_by: laws.each_ref().map(|laws| laws.iter().map(death).collect()),
            bands: laws.each_ref().map(|laws| laws.iter().map(band).collect()),
            lives: laws.map(|mut laws| laws.pop()),
            skipped,
            samples: None,
        }
    }
}
