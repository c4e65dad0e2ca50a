//! Good plans quickly: runs of annealing, each for what now decides the ranking.

use leekodds_core::Budget;
use leekodds_game::Side;

use super::average::average_of;
use super::standings::Standings;
use crate::combo::{Aim, Annealer, Brief, Draft, Pool, Uses};
use crate::share::share;

/// The drafts of each run that are evaluated.
const EVALUATED: usize = 3;
/// A kill is worth annealing for when the average is within so many deviations of it.
const WITHIN_REACH: f64 = 5.0;

pub(super) struct Drafter<'a> {
    pool: &'a Pool<'a>,
    annealer: Annealer<'a>,
}

impl<'a> Drafter<'a> {
    pub(super) fn new(pool: &'a Pool<'a>) -> Self {
        Self {
            pool,
            annealer: Annealer::new(pool),
        }
    }

    /// One pass: the most damage, then a kill if one is near, then a sooner one if it is certain.
    pub(super) fn pass(
        &mut self,
        standings: &mut Standings<'_>,
        idea: Option<u16>,
        trials: usize,
        budget: &mut Budget,
    ) {
        let brief = |aim| Brief { aim, idea, trials };
        let mut rounds = standings
            .leader()
            .score
            .certain_by()
            .unwrap_or(standings.rounds());
        let mut start = vec![Uses::new(); rounds];
        start[0].extend(idea);
        let mut drafts = self.run(start, brief(Aim::Damage), budget);
        // More turns than the kill takes would only spread the buffs thin.
        while let Some(needed) = drafts.first().and_then(|it| self.rounds_to_overkill(it))
            && needed < rounds
        {
            standings.consider(drafts[0].clone(), budget);
            rounds = needed;
            drafts = self.run(drafts[0][..rounds].to_vec(), brief(Aim::Damage), budget);
        }
        let Some(strongest) = drafts.first().cloned() else {
            return;
        };
        if self.shortfall(&strongest) < WITHIN_REACH {
            standings.consider(strongest.clone(), budget);
            drafts = self.run(strongest, brief(Aim::Kill), budget);
        }
        enter(standings, drafts, budget);

        let mut tried = usize::MAX;
        while let Some(certain_by) = standings.leader().score.certain_by()
            && (2..tried).contains(&certain_by)
            && idea.is_none()
        {
            tried = certain_by;
            let start = standings.leader().draft[..certain_by].to_vec();
            let drafts = self.run(start, brief(Aim::KillSooner), budget);
            enter(standings, drafts, budget);
        }
    }

    /// No run takes more than a third of what is left, so that the next has some.
    fn run(&mut self, start: Draft, brief: Brief, budget: &mut Budget) -> Vec<Draft> {
        budget.lend(&share(budget, 3), |budget| {
            self.annealer.run(start, brief, budget)
        })
    }

    /// The first number of a draft's turns that leaves hardly a chance of survival.
    fn rounds_to_overkill(&self, draft: &Draft) -> Option<usize> {
        (1..=draft.len()).find(|&rounds| self.shortfall(&draft[..rounds]) < -2.0 * WITHIN_REACH)
    }

    /// The life that a draft leaves on average, in deviations.
    fn shortfall(&self, draft: &[Uses]) -> f64 {
        let end = average_of(self.pool, draft);
        end.life(Side::Target) / end.deviation().max(0.1)
    }
}

fn enter(standings: &mut Standings<'_>, drafts: Vec<Draft>, budget: &mut Budget) {
    for draft in drafts.into_iter().take(EVALUATED) {
        standings.consider(draft, budget);
    }
}

/// The legal draft that was found to deal the most over as many turns as `start` has.
pub(super) fn most_damage(
    pool: &Pool<'_>,
    start: Draft,
    trials: usize,
    budget: &mut Budget,
) -> Option<Draft> {
    let brief = Brief {
        aim: Aim::Damage,
        idea: None,
        trials,
    };
    let mut drafts = Annealer::new(pool).run(start, brief, budget).into_iter();
    drafts.find(|draft| pool.is_legal(draft))
}
