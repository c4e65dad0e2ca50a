//! What a set of uses could do at best, whatever their order.
//!
//! # Why it is sound
//!
//! The relaxed fight plays only the lines that add to the goal's figure, with every boost of the
//! set in force from the start at its greatest roll, with the caster at its greatest max life, and
//! with nothing that works against the goal or ends the combo. For the mechanics of the whitelist,
//! an amount never falls with a boost, so draw for draw each line does at least as much as in any
//! real order. The relaxed uses no longer affect each other, so their yields add up.
//!
//! The caster's passives count as boosts of the uses that can set them off. The target's only
//! protect it, and are left out.

use std::cell::RefCell;

use leekodds_core::{Budget, Discrete};
use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Fighter, Quantity, Trigger};
use leekodds_game::{Aimed, Fight, Item, Leek, LineSummary, Stat, Stats, Targets};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::member::{Boost, Landing, Member, SHIELDS};
use super::pool::{Pool, summary};
use super::start::Grant;
use super::yields::Yield;
use crate::Goal;

/// Yields remembered before starting afresh.
const CACHE: usize = 100_000;
/// What one use's yield may take. Past it, the use counts as unbounded.
const ONE_YIELD: Budget = Budget::millis(100);
/// The greatest boost that is followed. Sums of such boosts stay far from overflow.
const MOST_BOOST: i64 = Leek::MAX_LIFE as i64;
/// The share of a critical hit that goes from the max life.
const MOST_EROSION: f64 = 0.15;
/// Boosts raise each other: science raises wisdom, and wisdom vitality. These rounds settle any
/// chain that has no loop.
const ROUNDS: usize = 8;

/// The most favourable numbers for the goal, and the least favourable shields for the caster.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BestCase {
    pub(super) stats: [Stats; 2],
    pub(super) life: i32,
}

pub(super) struct Relaxation<'a> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) tilt: f64,
    /// Each member with only the lines that add to the figure.
    relaxed: Vec<Item>,
    may_be_critical: bool,
    /// Whether boosts count at their usual amount, which gives estimates and no longer bounds.
    is_typical: bool,
    /// The most poison that a superinfection can draw on.
    most_poison: i32,
    yields: RefCell<FxHashMap<(BestCase, u16), Yield>>,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, tilt: f64) -> Self {
        let members = || pool.entries.iter().map(|entry| &entry.member);
        let agility = pool.fighters()[Caster].stats[Stat::Agility];
        let mut relaxation = Self {
            pool,
            tilt,
            relaxed: members().map(|member| relax(member, pool)).collect(),
            may_be_critical: pool.has_luck_rule()
                || agility + pool.start.shackles[Stat::Agility] > 0
                || members().any(|member| member.has_boost(Boost::Raise(Stat::Agility))),
            is_typical: false,
            most_poison: 0,
            yields: RefCell::default(),
        };
        if members().any(|member| member.any(Landing::festers)) {
            relaxation.most_poison = relaxation.all_poison();
        }
        relaxation
    }

    /// What the target starts with, and every poison at its strongest.
    fn all_poison(&self) -> i32 {
        let everything = self.everything(self.pool.most_tp());
        let fighters = self.fighters(&self.best_case(&everything));
        let mut poison = i64::from(fighters[Target].poison);
        for position in everything {
            let member = self.pool.member(position);
            let lines = summary(member.item, fighters).lines;
            let landed = member.landings.iter().zip(&lines);
            let poisons = landed.filter(|(landing, _)| landing.poisons_target());
            poison += poisons.map(|(_, line)| self.most(line)).sum::<i64>();
        }
        poison.min(i32::MAX.into()) as i32
    }

    pub(super) fn typical(pool: &'a Pool<'a>) -> Self {
        Self {
            is_typical: true,
            ..Self::new(pool, 0.0)
        }
    }

    /// The greatest amount of a line.
    pub(super) fn most(&self, line: &LineSummary) -> i64 {
        if self.may_be_critical {
            line.critical.max.max(line.plain.max)
        } else {
            line.plain.max
        }
    }

    /// `set` needs to hold only the uses that prepare others.
    pub(super) fn best_case(&self, set: &[u16]) -> BestCase {
        let mut case = self.settled_case(set).unwrap_or_else(|unsettled| unsettled);
        case.stats[Caster][Stat::Power] = case.stats[Caster][Stat::Power].max(-100);
        for stats in &mut case.stats {
            stats[Stat::RelativeShield] = stats[Stat::RelativeShield].min(100);
        }
        if self.pool.has_luck_rule() {
            case.stats[Caster][Stat::Agility] = 1000;
        }
        case
    }

    /// The error is the last round's case, if the boosts were still raising each other.
    fn settled_case(&self, set: &[u16]) -> Result<BestCase, BestCase> {
        let mut stats = self.pool.fighters()[Caster].stats;
        let mut case = self.case_at(set, &stats);
        for _ in 0..ROUNDS {
            let mut read = set
                .iter()
                .flat_map(|&position| &self.pool.member(position).boosts_grow_with);
            if read.all(|&stat| stats[stat] == case.stats[Caster][stat]) {
                return Ok(case);
            }
            stats = case.stats[Caster];
            case = self.case_at(set, &stats);
        }
        Err(case)
    }

    /// The case that a set's boosts make, if they are cast with these stats.
    fn case_at(&self, set: &[u16], stats: &Stats) -> BestCase {
        let [caster, target] = self.pool.fighters();
        let mut case = BestCase {
            stats: [caster.stats, target.stats],
            life: caster.max_life.max(caster.life),
        };
        let start = &self.pool.start;
        let mut shields: SmallVec<[(Stat, i32); 6]> = start.shields.as_slice().into();
        let mut is_freed = false;
        for &position in set {
            let member = self.pool.member(position);
            if member.boosts.is_empty() {
                continue;
            }
            let summary = self.pool.summary(position, stats);
            for &(index, boost) in &member.boosts {
                let line = &summary.lines[index];
                let amount = self.boost_amount(position, line);
                let stats = &mut case.stats[line.to];
                match boost {
                    // No amount reads these, and the cache is better without them.
                    Boost::Raise(Stat::Tp | Stat::Mp) => {}
                    Boost::Raise(stat) => {
                        let line = &member.item.lines[member.landings[index].line];
                        stats[stat] += (amount - start.replaced(Caster, member.item, line)).max(0);
                    }
                    Boost::Weaken(shield) => stats[shield] -= amount,
                    Boost::Grow => case.life += amount,
                    Boost::Free => is_freed = true,
                    Boost::Strip => {
                        for (shield, held) in &mut shields {
                            let kept = f64::from(*held) * f64::from(100 - amount.min(100)) / 100.0;
                            // Just under a half, since floats decide a tie in the game.
                            let kept = (kept + 0.499).floor() as i32;
                            case.stats[Target][*shield] -= *held - kept;
                            *held = kept;
                        }
                    }
                }
            }
        }
        for &stat in Stat::SETTABLE.iter().filter(|_| is_freed) {
            case.stats[Caster][stat] += start.shackles[stat];
        }
        self.add_grants(set, &mut case);
        case
    }

    /// Each line that sets off one of the caster's passives takes at most its whole life.
    fn add_grants(&self, set: &[u16], case: &mut BestCase) {
        let may_return = case.stats[Target][Stat::DamageReturn] > 0;
        let helps = |grant: &&Grant<'_>| grant.bearer == Caster && !SHIELDS.contains(&grant.stat);
        for grant in self.pool.start.grants.iter().filter(helps) {
            let landings = set.iter().flat_map(|&it| &self.pool.member(it).landings);
            for landing in landings.filter(|landing| grant.answers(landing, Caster)) {
                let suffered = match (grant.trigger, landing.to) {
                    (Trigger::Erosion, Target) if may_return => MOST_EROSION,
                    (_, Target) => continue,
                    (_, Caster) => 1.0,
                };
                let granted = grant.share * (suffered * f64::from(case.life) + 1.0);
                let stat = &mut case.stats[Caster][grant.stat];
                *stat = stat.saturating_add(granted.ceil().min(MOST_BOOST as f64) as i32);
            }
        }
    }

    fn boost_amount(&self, position: u16, line: &LineSummary) -> i32 {
        let mut amount = self.most(line);
        if self.is_typical {
            // What comes with a hit is typically there for half of the hits.
            let share = if self.pool.adds(position) { 2 } else { 1 };
            amount = amount.min(line.plain.min.midpoint(line.plain.max) / share);
        }
        amount.min(MOST_BOOST) as i32
    }

    /// A member whose boosts are too great to follow, or feed on each other, if there is one.
    pub(super) fn unbounded_member(&self) -> Option<u16> {
        let settled = self.settled_case(&self.everything(Leek::MAX_TP.into()));
        let (Ok(case) | Err(case)) = settled;
        self.pool.positions().find(|&position| {
            let member = self.pool.member(position);
            let is_too_great = |&(index, _): &(usize, Boost)| {
                self.most(&self.pool.summary(position, &case.stats[Caster]).lines[index])
                    > MOST_BOOST
            };
            settled.is_err() && !member.boosts_grow_with.is_empty()
                || member.boosts.iter().any(is_too_great)
        })
    }

    /// Every member as often as it can be used, within what some TP could pay for.
    pub(super) fn everything(&self, tp: i64) -> Vec<u16> {
        let uses = |position| {
            let member = self.pool.member(position);
            let affordable = tp
                .checked_div(member.item.cost.into())
                .map_or(usize::MAX, |uses| uses as usize);
            std::iter::repeat_n(position, member.max_uses.min(affordable))
        };
        self.pool.positions().flat_map(uses).collect()
    }

    /// The most TP that one use of each member can give back.
    pub(super) fn most_tp(&self) -> Vec<i64> {
        let case = self.best_case(&self.everything(Leek::MAX_TP.into()));
        let gain = |position| {
            let member = self.pool.member(position);
            let mut gain = 0;
            if member.has_boost(Boost::Raise(Stat::Tp)) {
                gain += self.pool.summary(position, &case.stats[Caster]).tp_gain();
            }
            if member.has_boost(Boost::Free) {
                gain += i64::from(self.pool.start.shackles[Stat::Tp]);
            }
            gain
        };
        self.pool.positions().map(gain).collect()
    }

    pub(super) fn fighters(&self, case: &BestCase) -> [Fighter; 2] {
        let [caster, target] = self.pool.fighters();
        [
            Fighter {
                life: case.life,
                max_life: case.life,
                stats: case.stats[Caster],
                ..caster
            },
            Fighter {
                stats: case.stats[Target],
                ..target
            },
        ]
    }

    /// Leeks for which the relaxed uses neither end early nor change each other.
    fn relaxed_fighters(&self, case: &BestCase) -> [Fighter; 2] {
        let [caster, mut target] = self.fighters(case);
        target.stats[Stat::DamageReturn] = 0;
        if self.pool.options.goal == Goal::Heal {
            target.life = i32::MAX / 2;
            target.max_life = i32::MAX;
        }
        [caster, target]
    }

    fn relaxed_use(&self, position: u16) -> Aimed<'_> {
        Aimed::new(self.pool.item(position)).with_item(&self.relaxed[usize::from(position)])
    }

    /// A fight whose figure is at least that of any order of `set`, unless a use draws on the others.
    pub(super) fn fight(&self, set: &[u16]) -> Option<Fight> {
        if (set.iter()).any(|&position| self.pool.member(position).any(Landing::festers)) {
            return None;
        }
        let adding = set.iter().filter(|&&position| self.pool.adds(position));
        let combo: SmallVec<[_; 12]> = adding.map(|&position| self.relaxed_use(position)).collect();
        let fighters = self.relaxed_fighters(&self.best_case(self.preparing(set)));
        Some(Fight::between(fighters, &combo))
    }

    fn preparing<'s>(&self, set: &'s [u16]) -> &'s [u16] {
        &set[..set.partition_point(|&position| usize::from(position) < self.pool.first_plain)]
    }

    /// What one use of a member adds in a case.
    pub(super) fn yield_of(&self, position: u16, case: &BestCase, budget: &mut Budget) -> Yield {
        if !self.pool.adds(position) {
            return Yield::default();
        }
        let mut known = self.yields.borrow_mut();
        if known.len() > CACHE {
            known.clear();
        }
        *known.entry((*case, position)).or_insert_with(|| {
            let mut fighters = self.relaxed_fighters(case);
            let festers = self.pool.member(position).any(Landing::festers);
            fighters[Target].poison = if festers { self.most_poison } else { 0 };
            let alone = Fight::between(fighters, &[self.relaxed_use(position)]);
            let law = budget.lend(&ONE_YIELD, |budget| {
                alone.distribution(self.pool.options.goal.figure(), budget)
            });
            law.map_or(Yield::UNBOUNDED, |law| self.measure(&law))
        })
    }

    /// What all the uses of a set add.
    pub(super) fn total(&self, set: &[u16], budget: &mut Budget) -> Yield {
        let case = self.best_case(self.preparing(set));
        let yields = set
            .iter()
            .map(|&position| self.yield_of(position, &case, budget));
        yields.sum()
    }

    fn measure(&self, law: &Discrete) -> Yield {
        let mean = law.mean();
        let max = law.max() as f64;
        // Taken from the greatest value down, so that no exponential overflows.
        let decay = (-self.tilt).exp();
        let scaled = law.pmf().iter().fold(0.0, |sum, p| sum * decay + p);
        let tilted = if self.tilt > 0.0 {
            max + scaled.ln() / self.tilt
        } else {
            mean
        };
        Yield { mean, tilted, max }
    }
}

/// A member's item with only the lines that add to a goal's figure, each sure to land in full.
fn relax(member: &Member<'_>, pool: &Pool<'_>) -> Item {
    let is_invincible = pool.start.is(Target, Quantity::Invincibility);
    // Damage from life gets through by a vulnerability.
    let is_stopped = |landing: &Landing| {
        let minds_it = landing.direct().from_recipient.has(Quantity::Invincibility);
        landing.to == Target
            && (minds_it || landing.poisons_target())
            && !landing.reads(Quantity::Life)
    };
    let adds = |landing: &Landing| match pool.options.goal {
        _ if is_invincible && is_stopped(landing) => false,
        // Hits steal life, and a heal may take what the line before it came to.
        Goal::Heal => {
            let is_passed_on = member.any(|next| {
                next.line == landing.line + 1
                    && next.heals(Caster)
                    && next.reads(Quantity::PreviousAmount)
            });
            landing.heals(Caster) || landing.hurts(Target) || is_passed_on
        }
        _ => landing.hurts(Target) || landing.poisons_target(),
    };
    let relax = |landing: &Landing| {
        let mut line = member.item.lines[landing.line];
        line.stacks = true;
        line.once = false;
        if landing.to == Target {
            line.targets = Targets::Enemy;
        }
        line
    };
    let mut relaxed = member.item.clone();
    relaxed.lines = member
        .landings
        .iter()
        .filter(|landing| adds(landing))
        .map(relax)
        .collect();
    relaxed
}
