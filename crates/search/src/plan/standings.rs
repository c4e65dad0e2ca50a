//! The best plans so far, one for each idea.

use leekodds_core::Budget;
use leekodds_game::internal::Reading;
use leekodds_game::{Refusal, Side};
use rustc_hash::FxHashSet;

use super::answer::{Planned, Plans};
use super::average::average_of;
use super::score::{Score, duel_of, plan_of};
use crate::combo::{Draft, OrderRules, Pool, Uses};
use crate::demands::{Demands, life_cost};
use crate::{Omission, Proof};

/// What a drafted plan may take to evaluate exactly, and then to simulate.
const EXACTLY: Budget = Budget::millis(25);
const ROUGHLY: Budget = Budget::millis(12);
/// The same for each plan that is shown, and for the first.
const SHOWN: Budget = Budget::millis(60);
const FIRST: Budget = Budget::millis(500);

pub(super) struct Standing {
    pub(super) draft: Draft,
    pub(super) score: Score,
}

pub(super) struct Standings<'a> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) rules: OrderRules<'a>,
    /// Best first. The idle plan is there until another is, so it is never empty.
    all: Vec<Standing>,
    /// The outcomes that have been drafted.
    drafted: FxHashSet<Draft>,
    /// Whether a plan that would have led costs the caster too much life.
    has_refused_a_leader: bool,
    progress: &'a mut dyn FnMut(&Plans),
}

impl<'a> Standings<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, progress: &'a mut dyn FnMut(&Plans)) -> Self {
        let draft = vec![Uses::new(); pool.scope.rounds.unwrap_or(1)];
        let score = score(pool, &draft, &mut { SHOWN });
        Self {
            pool,
            rules: OrderRules::new(pool, pool.is_dangerous),
            all: vec![Standing { draft, score }],
            drafted: FxHashSet::default(),
            has_refused_a_leader: false,
            progress,
        }
    }

    pub(super) fn leader(&self) -> &Standing {
        &self.all[0]
    }

    pub(super) fn rounds(&self) -> usize {
        self.leader().draft.len()
    }

    fn idea(&self, draft: &Draft) -> Option<u16> {
        self.pool.idea(draft.iter().flatten().copied())
    }

    pub(super) fn has_idea(&self, idea: u16) -> bool {
        self.all.iter().any(|it| self.idea(&it.draft) == Some(idea))
    }

    /// Enters a draft that may not be legal, with as many idle turns after it as are lacking.
    pub(super) fn consider(&mut self, mut draft: Draft, budget: &mut Budget) {
        draft.resize(self.rounds(), Uses::new());
        if self.pool.is_legal(&draft) && self.drafted.insert(self.rules.outcome(&draft)) {
            let score = score(self.pool, &draft, budget);
            let standing = self.without_spare_turns(Standing { draft, score }, budget);
            _ = self.enter(standing, budget);
        }
    }

    /// Empties the turns after a certain kill. Without them, an estimate may also become exact.
    fn without_spare_turns(&self, mut standing: Standing, budget: &mut Budget) -> Standing {
        let Some(needed) = (standing.score.certain_by()).filter(|&it| it < self.rounds()) else {
            return standing;
        };
        if !standing.score.is_exact {
            let shorter = score(self.pool, &standing.draft[..needed], budget);
            if shorter.is_exact && shorter.certain_by().is_some() {
                standing.score = shorter.lengthened(self.rounds());
            }
        }
        let is_certain = |reading: &Reading| reading.chance.is_certain();
        if let Some(last) = standing.score.dead_by.iter().position(is_certain) {
            standing.draft[last + 1..].fill(Uses::new());
        }
        standing
    }

    /// Enters a legal plan, unless it costs too much life. Says whether it takes the lead.
    pub(super) fn enter(&mut self, new: Standing, budget: &mut Budget) -> Result<bool, Refusal> {
        let idea = self.idea(&new.draft);
        let rival = self.all.iter().position(|it| self.idea(&it.draft) == idea);
        if rival.is_some_and(|rival| !new.score.beats(&self.all[rival].score)) {
            return Ok(false);
        }
        let leads = new.score.beats(&self.leader().score);
        if !self.is_affordable(&new.draft, budget)? {
            self.has_refused_a_leader |= leads;
            return Ok(false);
        }
        if let Some(rival) = rival {
            self.all.remove(rival);
        }
        let place = self.all.iter().position(|it| new.score.beats(&it.score));
        self.all.insert(place.unwrap_or(self.all.len()), new);
        if leads {
            let plans = self.plans(Proof::UnderWay);
            (self.progress)(&plans);
        }
        Ok(leads)
    }

    fn is_affordable(&self, draft: &Draft, budget: &mut Budget) -> Result<bool, Refusal> {
        let pool = self.pool;
        if !pool.is_dangerous || pool.least_life <= 0 {
            return Ok(true);
        }
        let most = i64::from(pool.scenario.caster.life) - pool.least_life;
        budget.lend(&FIRST, |budget| {
            let cost = life_cost(&plan_of(pool, draft), pool.scenario, most, budget);
            // With an empty budget, that was only a bound.
            if cost > most {
                budget.spend(1)?;
            }
            Ok(cost <= most)
        })
    }

    /// Tries again, and for longer, to evaluate the leader exactly.
    pub(super) fn settle_leader(&mut self, budget: &mut Budget) {
        for _ in 0..self.all.len() {
            let leader = &mut self.all[0];
            if leader.score.is_exact {
                return;
            }
            let duel = duel_of(
                &plan_of(self.pool, &leader.draft),
                self.pool.scenario,
                budget,
            );
            let Ok(score) = budget.lend(&FIRST, |budget| Score::exact(&duel, budget)) else {
                return;
            };
            leader.score = score;
            self.sink_leader();
        }
    }

    fn sink_leader(&mut self) {
        let leader = &self.all[0].score;
        let better = self.all[1..]
            .iter()
            .take_while(|it| it.score.beats(leader))
            .count();
        self.all[..=better].rotate_left(1);
    }

    /// Drops the uses that a plan does as well without, the last first.
    pub(super) fn trim(&mut self, budget: &mut Budget) {
        for index in 0..self.all.len() {
            for round in (0..self.rounds()).rev() {
                for step in (0..self.all[index].draft[round].len()).rev() {
                    let mut draft = self.all[index].draft.clone();
                    draft[round].remove(step);
                    if let Some(score) = self.does_as_well(&draft, &self.all[index], budget) {
                        self.all[index] = Standing { draft, score };
                    }
                }
            }
        }
        self.put_the_cheapest_first();
    }

    /// Among the plans that tie with the leader.
    fn put_the_cheapest_first(&mut self) {
        let leader = self.leader().score.clone();
        let ties =
            |it: &&Standing| it.score.is_exact == leader.is_exact && !leader.beats(&it.score);
        let count = self.all.iter().take_while(ties).count();
        let pool = self.pool;
        self.all[..count].sort_by_key(|it| {
            let uses = it.draft.iter().flatten();
            let tp: u32 = uses.map(|&position| pool.item(position).cost).sum();
            (
                !it.score.dead_by.iter().any(|it| it.chance.is_certain()),
                tp,
            )
        });
    }

    fn does_as_well(
        &self,
        shorter: &Draft,
        whole: &Standing,
        budget: &mut Budget,
    ) -> Option<Score> {
        let pool = self.pool;
        if budget.spend(20_000).is_err() || !pool.is_legal(shorter) {
            return None;
        }
        if self.rules.outcome(shorter) == self.rules.outcome(&whole.draft) {
            return Some(whole.score.clone());
        }
        // Only the turn of a certain kill has damage to spare.
        let certain_by = whole.score.certain_by().filter(|_| whole.score.is_exact)?;
        let starts_the_same = shorter[..certain_by - 1] == whole.draft[..certain_by - 1];
        if !starts_the_same || average_of(pool, shorter).life(Side::Target) >= 0.0 {
            return None;
        }
        let score = Some(score(pool, shorter, budget)).filter(|it| it.is_exact)?;
        let is_as_sure =
            |(new, old): (&Reading, &Reading)| new.chance.is_certain() || !old.chance.is_certain();
        let is_as_good = !whole.score.beats(&score)
            && score
                .dead_by
                .iter()
                .zip(&whole.score.dead_by)
                .all(is_as_sure);
        (is_as_good && self.is_affordable(shorter, budget) == Ok(true)).then_some(score)
    }

    /// The plans that do better than doing nothing, with the figures that rank them.
    pub(super) fn plans(&self, proof: Proof) -> Plans {
        let pool = self.pool;
        let is_idle = |standing: &&Standing| standing.draft.iter().all(Uses::is_empty);
        let others = self.all[1..].iter().take_while(|it| !is_idle(it));
        let shown = [self.leader()]
            .into_iter()
            .chain(others.filter(|_| !is_idle(&self.leader())));
        let planned = |Standing { draft, score }: &Standing| Planned {
            turns: draft.iter().map(|uses| pool.keys(uses)).collect(),
            target_dead_by: score.dead_by.clone(),
            caster_dies: None,
            life_left: score.life_left,
            is_exact: score.is_exact,
            demands: None,
            idea: self.idea(draft).map(|it| pool.item(it).key.clone()),
        };
        // Plans around two attacks may differ only after the kill, or be trimmed to the same.
        let mut seen = FxHashSet::default();
        let is_new = |it: &Planned| seen.insert(it.turns[..it.judged_turn()].to_vec());
        let mut left_out = pool.omissions.clone();
        let is_only_death = pool.options.max_life_cost.is_none();
        if self.has_refused_a_leader && is_only_death {
            left_out.push(Omission::RiskyCombos);
        }
        Plans {
            plans: shown.map(planned).filter(is_new).collect(),
            proof,
            bound: None,
            left_out,
        }
    }
}

/// Exact if that is quick, and otherwise an estimate.
fn score(pool: &Pool<'_>, draft: &[Uses], budget: &mut Budget) -> Score {
    let duel = duel_of(&plan_of(pool, draft), pool.scenario, budget);
    let exact = budget.lend(&EXACTLY, |budget| Score::exact(&duel, budget));
    exact.unwrap_or_else(|_| budget.lend(&ROUGHLY, |budget| Score::simulated(&duel, budget)))
}

impl Plans {
    /// Adds what each plan costs its caster.
    pub(super) fn describe(&mut self, pool: &Pool<'_>, budget: &mut Budget) {
        let leeks = pool.scenario;
        for planned in &mut self.plans {
            let plan = planned.plan(leeks);
            planned.demands = Some(Demands::of(&plan, leeks, budget));
            let duel = duel_of(&plan, leeks, budget);
            let exact = budget.lend(&SHOWN, |budget| duel.caster_dies(budget));
            let simulated = |budget: &mut Budget| duel.simulate(budget).dead_by[Side::Caster].pop();
            planned.caster_dies = exact.ok().or_else(|| budget.lend(&ROUGHLY, simulated));
        }
    }
}
