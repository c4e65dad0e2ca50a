//! What a set of uses could cost the caster at worst.
//!
//! # Why it is sound
//!
//! A hit on the caster, and the return of one on the target, grow with the same boosts as damage
//! does, so the relaxation's best case is their worst. Heals and new shields are left out. A caster
//! whose life exceeds the sum of these worst harms cannot die.

use leekodds_game::Side::{Caster, Target};
use leekodds_game::{LineSummary, Stat};

use super::member::Landing;
use super::pool::summary;
use super::relaxation::{BestCase, Relaxation};
use crate::Goal;

impl Relaxation<'_> {
    /// The most life that one use can cost the caster, however the others of its set go.
    fn danger(&self, position: u16, case: &BestCase) -> i64 {
        let member = self.pool.member(position);
        let may_return = case.stats[Target][Stat::DamageReturn] > 0;
        if !member.any(|landing| landing.hurts(Caster) || may_return && landing.hurts(Target)) {
            return 0;
        }
        let harm_at = |life: i32| {
            let mut fighters = self.fighters(case);
            fighters[Caster].life = life;
            // The target's death lifts its shackles, and the rest of that use still lands.
            for &stat in Stat::SETTABLE {
                fighters[Caster].stats[stat] += self.pool.start.shackles[stat];
            }
            let harm = |(landing, line): (&Landing, &LineSummary)| {
                if landing.hurts(Caster) {
                    self.most(line)
                } else {
                    line.returned.max
                }
            };
            let lines = summary(member.item, fighters).lines;
            member.landings.iter().zip(&lines).map(harm).sum::<i64>()
        };
        let life = self.pool.scenario.caster.life;
        if !member.reads_life() {
            return harm_at(life);
        }
        // What a share of the life leaves is least at one end of the lives that the caster can
        // have, and rounding can take one more.
        harm_at(life).max(harm_at(case.life) - i64::from(case.life - life)) + 1
    }

    /// Whether either death may cut a set short, to the loss of its goal. The target's only costs
    /// the heals that were still to come.
    pub(super) fn may_end_early(&self, set: &[u16]) -> bool {
        self.may_kill_caster(set)
            || self.pool.options.goal == Goal::Heal && self.may_kill_target(set)
    }

    fn may_kill_target(&self, set: &[u16]) -> bool {
        let fighters = self.fighters(&self.best_case(set));
        let damage = |&position: &u16| {
            let member = self.pool.member(position);
            let lines = summary(member.item, fighters).lines;
            let landed = member.landings.iter().zip(&lines);
            let hits = landed.filter(|(landing, _)| landing.hurts(Target));
            hits.map(|(_, line)| self.most(line)).sum::<i64>()
        };
        set.iter().map(damage).sum::<i64>() >= fighters[Target].life.into()
    }

    pub(super) fn may_kill_caster(&self, set: &[u16]) -> bool {
        let case = self.best_case(set);
        let dangers = set.iter().map(|&position| self.danger(position, &case));
        dangers.sum::<i64>() >= self.fatal_harm()
    }

    /// The least harm that leaves the caster dead, or with less life than it must keep.
    fn fatal_harm(&self) -> i64 {
        i64::from(self.pool.scenario.caster.life) + 1 - self.pool.least_life.max(1)
    }

    /// Whether the most dangerous uses that the TP could pay for add up to that, as a
    /// fractional knapsack.
    pub(super) fn any_set_may_kill_caster(&self) -> bool {
        struct Run {
            danger: f64,
            cost: f64,
            uses: f64,
        }
        let most_tp = self.pool.most_tp() * self.pool.scope.rounds.unwrap_or(1) as i64;
        let everything = self.everything(most_tp);
        let case = self.best_case(&everything);
        let run = |run: &[u16]| Run {
            danger: self.danger(run[0], &case) as f64,
            cost: f64::from(self.pool.item(run[0]).cost).max(1e-9),
            uses: run.len() as f64,
        };
        let mut runs: Vec<Run> = everything.chunk_by(|a, b| a == b).map(run).collect();
        runs.sort_by(|a, b| (b.danger / b.cost).total_cmp(&(a.danger / a.cost)));

        // A TP buff that pays for itself may be dangerous too, so its cost is allowed for.
        let buffs = everything
            .iter()
            .filter(|&&position| self.pool.entry(position).most_tp > 0);
        let refunds: u32 = buffs.map(|&position| self.pool.item(position).cost).sum();
        let mut tp = most_tp as f64 + f64::from(refunds);
        let mut harm = 0.0;
        for Run { danger, cost, uses } in runs {
            let paid_for = uses.min(tp.max(1e-6) / cost);
            harm += danger * paid_for;
            tp -= cost * paid_for;
        }
        harm >= self.fatal_harm() as f64
    }
}
