//! A duel over every outcome, one life at a time.

use leekodds_core::Budget;

use super::{Band, Course, Duel, Skipped};
use crate::fast::{Goal, Plan, Track};
use crate::rules::Event;
use crate::simulation::Reading;
use crate::{Fight, Figure, Horizon, Refusal, Side};

impl Duel {
    /// The exact answer.
    ///
    /// # Errors
    /// If it needs more than the budget, or more than about 150 MB.
    pub fn exact(&self, budget: &mut Budget) -> Result<Course, Refusal> {
        // The target's life is the likelier to be refused.
        let target = self.track(&self.fights[Side::Target], budget)?;
        let caster = self.track(&self.fights[Side::Caster], budget)?;
        let skipped = |&(event, place): &(usize, _)| {
            let &(_, chance) = target.skips.iter().find(|(skipped, _)| *skipped == event)?;
            let chance = Reading::exact(chance);
            Some(Skipped { place, chance })
        };
        let skipped = self.skippable.iter().filter_map(skipped).collect();
        let laws = [caster.laws, target.laws];
        Ok(Course {
            dead_by: (laws.each_ref()).map(|laws| {
                laws.iter()
                    .map(|law| Reading::exact(law.at_most(0)))
                    .collect()
            }),
            bands: (laws.each_ref()).map(|laws| {
                laws.iter()
                    .map(|law| Band::new(|p| law.quantile(p)))
                    .collect()
            }),
            lives: laws.map(|mut laws| laws.pop()),
            skipped,
            samples: None,
        })
    }

    /// The second leek's life after each round.
    fn track(&self, fight: &Fight, budget: &mut Budget) -> Result<Track, Refusal> {
        // A poison counts for more at each round, so prepaying it takes a run for each.
        if self.skippable.is_empty() && plan(fight, fight.events.len(), false, budget)?.is_prepaid {
            let mut track = Track::default();
            for &end in &self.round_ends {
                let law = match track.laws.last() {
                    Some(dead) if dead.max() == 0 => dead.clone(),
                    _ => plan(fight, end, false, budget)?.whole(budget)?,
                };
                track.laws.push(law);
            }
            return Ok(track);
        }
        Ok(plan(fight, fight.events.len(), true, budget)?.track(&self.round_ends, budget)?)
    }
}

/// For the second leek's life after some events.
fn plan<'a>(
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
