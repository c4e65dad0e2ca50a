//! What a set of uses could do at best: each use on its own, with every buff and vulnerability of
//! the set already in force at its greatest, and with nothing that works against the goal.

use std::cell::RefCell;

use leekodds_core::{Budget, Discrete};
use leekodds_game::{Effect, Fight, Item, Leek, Line, LineSummary, Side, Stat, Stats};
use rustc_hash::FxHashMap;

use super::pool::{Member, Pool, bare, fight, goal_mask, raises_own, summary};
use crate::Goal;

/// The most favourable numbers for the goal, and the least favourable shields for the caster.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BestCase {
    stats: [Stats; 2],
    life: i32,
}

/// What one use adds to the goal's figure at best. All three add up over uses.
#[derive(Clone, Copy, Default)]
pub(super) struct Yield {
    pub(super) mean: f64,
    /// `ln E[exp(tilt × X)] / tilt`, which bounds the upper tail by Chernoff's inequality.
    pub(super) tilted: f64,
    pub(super) max: f64,
}

impl Yield {
    /// For a use too large to evaluate: more than any bar, and still safe to add and scale.
    const UNBOUNDED: Self = Self {
        mean: 1e30,
        tilted: 1e30,
        max: 1e30,
    };
}

impl std::ops::Add for Yield {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            tilted: self.tilted + other.tilted,
            max: self.max + other.max,
        }
    }
}

pub(super) struct Ceilings<'a> {
    pool: &'a Pool<'a>,
    pub(super) tilt: f64,
    /// Each member with only the lines that add to the figure.
    relaxed: Vec<Item>,
    may_be_critical: bool,
    /// Whether buffs count at their usual amount, which gives estimates and no longer bounds.
    is_typical: bool,
    yields: RefCell<FxHashMap<(BestCase, u16), Yield>>,
}

/// Yields remembered before starting afresh.
const CACHE: usize = 100_000;

impl<'a> Ceilings<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, tilt: f64) -> Self {
        let adds = |line: &Line| match line.effect {
            Effect::Damage
            | Effect::LifeDamage
            | Effect::Kill
            | Effect::Poison
            | Effect::Aftereffect => !line.on_caster,
            Effect::Heal | Effect::FlatHeal | Effect::TakeLife | Effect::NovaDamage => {
                pool.goal == Goal::Heal
            }
            _ => false,
        };
        let relax = |item: &Item| {
            let mut relaxed = item.clone();
            // A line that stays for its default aim, or for its amount, must no longer do anything.
            for line in relaxed.lines.iter_mut().filter(|line| !adds(line)) {
                (line.min, line.max, line.turns) = (0.0, 0.0, 0);
                line.effect = if line.effect.harms() {
                    Effect::ShackleMp
                } else {
                    Effect::Teleport
                };
            }
            for line in &mut relaxed.lines {
                (line.stacks, line.once) = (true, false);
            }
            relaxed
        };
        let lines = || pool.members.iter().flat_map(|member| &member.item.lines);
        Self {
            pool,
            tilt,
            relaxed: pool
                .members
                .iter()
                .map(|member| relax(member.item))
                .collect(),
            may_be_critical: pool.has_luck_rule()
                || pool.scenario.caster.stats[Stat::Agility] > 0
                || lines().any(|line| line.effect.changes() == Some((Stat::Agility, 1))),
            is_typical: false,
            yields: RefCell::default(),
        }
    }

    pub(super) fn typical(pool: &'a Pool<'a>) -> Self {
        Self {
            is_typical: true,
            ..Self::new(pool, 0.0)
        }
    }

    fn most(&self, line: &LineSummary) -> i32 {
        let most = if self.may_be_critical {
            line.critical.max
        } else {
            line.plain.max
        };
        most.min(Leek::MAX_LIFE.into()) as i32
    }

    /// `set` needs to hold only the uses that prepare others.
    pub(super) fn best_case(&self, set: &[u16]) -> BestCase {
        let (caster, target) = (&self.pool.scenario.caster, &self.pool.scenario.target);
        let mut case = BestCase {
            stats: [caster.stats, target.stats],
            life: caster.life,
        };
        // Science raises wisdom, and wisdom raises vitality, so amounts settle within three rounds.
        for _ in 0..3 {
            let scales = |case: &BestCase| {
                [Stat::Science, Stat::Wisdom].map(|stat| case.stats[Side::Caster][stat])
            };
            let before = scales(&case);
            case = self.best_case_at(set, before);
            if scales(&case) == before {
                break;
            }
        }
        let [own, enemy] = &mut case.stats;
        own[Stat::Power] = own[Stat::Power].max(-100);
        enemy[Stat::RelativeShield] = enemy[Stat::RelativeShield].min(100);
        if self.pool.has_luck_rule() {
            own[Stat::Agility] = 1000;
        }
        case
    }

    fn best_case_at(&self, set: &[u16], [science, wisdom]: [i32; 2]) -> BestCase {
        let (caster, target) = (&self.pool.scenario.caster, &self.pool.scenario.target);
        let mut case = BestCase {
            stats: [caster.stats, target.stats],
            life: caster.full_life(),
        };
        let mut weakened = [Stats::default(); 2];
        for &member in set {
            for line in &self.pool.summary(member, science, wisdom).lines {
                // What comes with a hit is typically there for half of the hits.
                let typical =
                    line.plain.min.midpoint(line.plain.max) / if self.adds(member) { 2 } else { 1 };
                let amount = if self.is_typical {
                    self.most(line).min(typical as i32)
                } else {
                    self.most(line)
                };
                let stats = &mut case.stats[line.to];
                match (
                    line.effect,
                    line.effect.changes().filter(|_| line.turns != 0),
                ) {
                    (Effect::Debuff | Effect::TotalDebuff, _) => {
                        for stat in [Stat::AbsoluteShield, Stat::RelativeShield] {
                            let kept =
                                f64::from(stats[stat]) * f64::from(100 - amount.min(100)) / 100.0;
                            stats[stat] = stats[stat].min((kept + 0.499).floor() as i32);
                        }
                    }
                    (Effect::Vitality | Effect::NovaVitality, _) if line.to == Side::Caster => {
                        case.life = case.life.saturating_add(amount);
                    }
                    (_, Some((stat @ (Stat::AbsoluteShield | Stat::RelativeShield), sign))) => {
                        weakened[line.to][stat] += if sign < 0 { amount } else { 0 };
                    }
                    (_, Some((stat, _)))
                        if raises_own(line, stat) && !matches!(stat, Stat::Tp | Stat::Mp) =>
                    {
                        stats[stat] += amount;
                    }
                    _ => {}
                }
            }
        }
        for side in Side::BOTH {
            for stat in [Stat::AbsoluteShield, Stat::RelativeShield] {
                case.stats[side][stat] -= weakened[side][stat];
            }
        }
        case
    }

    fn leeks(&self, case: &BestCase) -> [Leek; 2] {
        let [mut caster, mut target] =
            [&self.pool.scenario.caster, &self.pool.scenario.target].map(bare);
        (caster.stats, target.stats) = (case.stats[Side::Caster], case.stats[Side::Target]);
        (caster.life, caster.max_life) = (case.life, None);
        [caster, target]
    }

    /// Leeks for which the relaxed uses neither end early nor change each other.
    fn relaxed_leeks(&self, case: &BestCase) -> [Leek; 2] {
        let [mut caster, mut target] = self.leeks(case);
        target.stats[Stat::DamageReturn] = 0;
        // An attack centred on the caster hits it too.
        caster.stats[Stat::AbsoluteShield] = i32::MAX;
        if self.pool.goal == Goal::Heal {
            (target.life, target.max_life) = (i32::MAX / 2, Some(i32::MAX));
        }
        [caster, target]
    }

    /// A fight whose figure is at least that of any order of `set`.
    pub(super) fn fight(&self, set: &[u16]) -> Fight {
        let [caster, target] = self.relaxed_leeks(&self.best_case(self.preparing(set)));
        let adding = set.iter().filter(|&&member| self.adds(member));
        fight(
            &caster,
            &target,
            adding.map(|&member| &self.relaxed[usize::from(member)]),
        )
    }

    fn adds(&self, member: u16) -> bool {
        self.pool
            .member(member)
            .raises
            .meets(goal_mask(self.pool.goal))
    }

    fn preparing<'s>(&self, set: &'s [u16]) -> &'s [u16] {
        &set[..set.partition_point(|&member| usize::from(member) < self.pool.first_plain)]
    }

    /// What one use of a member adds in a case.
    pub(super) fn yield_of(&self, member: u16, case: &BestCase, budget: &mut Budget) -> Yield {
        if !self.adds(member) {
            return Yield::default();
        }
        let mut known = self.yields.borrow_mut();
        if known.len() > CACHE {
            known.clear();
        }
        *known.entry((*case, member)).or_insert_with(|| {
            let [caster, mut target] = self.relaxed_leeks(case);
            target.poison = 0;
            let alone = fight(
                &caster,
                &target,
                [&self.relaxed[usize::from(member)]].into_iter(),
            );
            alone
                .distribution(self.pool.goal.figure(), budget)
                .map_or(Yield::UNBOUNDED, |law| self.measure(&law))
        })
    }

    /// What all the uses of a set add.
    pub(super) fn total(&self, set: &[u16], budget: &mut Budget) -> Yield {
        let case = self.best_case(self.preparing(set));
        set.iter().fold(Yield::default(), |sum, &member| {
            sum + self.yield_of(member, &case, budget)
        })
    }

    fn measure(&self, law: &Discrete) -> Yield {
        let (mean, max) = (law.mean(), law.max() as f64);
        let decay = (-self.tilt).exp();
        let scaled = law.pmf().iter().fold(0.0, |sum, p| sum * decay + p);
        Yield {
            mean,
            tilted: if self.tilt > 0.0 {
                max + scaled.ln() / self.tilt
            } else {
                mean
            },
            max,
        }
    }

    /// The most life that one use can cost the caster, however the others of its set go.
    fn danger(&self, member: u16, case: &BestCase) -> i64 {
        let (item, life) = (
            self.pool.member(member).item,
            self.pool.scenario.caster.life,
        );
        let hurts = |line: &Line| line.effect.harms() || line.effect == Effect::Aftereffect;
        let may_hurt_self = item.max_range == 0
            || item.default_aim() == Side::Caster
            || item.lines.iter().any(|line| line.on_caster && hurts(line));
        if !may_hurt_self && case.stats[Side::Target][Stat::DamageReturn] <= 0 {
            return 0;
        }
        let harm_at = |life: i32| {
            let [mut caster, target] = self.leeks(case);
            caster.life = life;
            let harm = |line: &LineSummary| match (line.effect, line.to) {
                (Effect::Kill, Side::Caster) => life.into(),
                (Effect::Damage | Effect::LifeDamage | Effect::Aftereffect, Side::Caster) => {
                    line.plain.max.max(self.most(line).into())
                }
                _ => line.returned.max,
            };
            summary(item, &caster, &target)
                .lines
                .iter()
                .map(harm)
                .sum::<i64>()
        };
        if item
            .lines
            .iter()
            .all(|line| line.effect != Effect::LifeDamage)
        {
            return harm_at(life);
        }
        // What a share of the life leaves is least at one end of the lives that the caster can have.
        harm_at(life).max(harm_at(case.life) - i64::from(case.life - life)) + 1
    }

    pub(super) fn may_kill_caster(&self, set: &[u16]) -> bool {
        let case = self.best_case(set);
        set.iter()
            .map(|&member| self.danger(member, &case))
            .sum::<i64>()
            >= self.pool.scenario.caster.life.into()
    }

    /// Every member as often as it can be used, within what any TP could pay for.
    fn everything(&self, tp: i64) -> Vec<u16> {
        let uses = |(position, member): (u16, &Member<'_>)| {
            let affordable = tp
                .checked_div(member.item.cost.into())
                .map_or(usize::MAX, |uses| uses as usize);
            std::iter::repeat_n(position, member.max_uses.min(affordable))
        };
        (0..).zip(&self.pool.members).flat_map(uses).collect()
    }

    /// The most TP that one use of each member can give back.
    pub(super) fn most_tp(&self) -> Vec<i64> {
        let science = self.best_case(&self.everything(Leek::MAX_TP.into())).stats[Side::Caster]
            [Stat::Science];
        let base = self.pool.scenario.caster.stats[Stat::Science];
        let gain = |member: u16| self.pool.summary(member, science.max(base), 0).tp_gain();
        (0..self.pool.members.len() as u16).map(gain).collect()
    }

    /// Whether the most dangerous uses that the TP could pay for add up to the caster's life.
    pub(super) fn any_set_may_kill_caster(&self) -> bool {
        let members = self.pool.members.iter().zip(self.most_tp());
        let gains = members.map(|(member, gain)| {
            (gain - i64::from(member.item.cost)).max(0) * member.max_uses as i64
        });
        let mut tp = (self.pool.tp + gains.sum::<i64>()) as f64;
        let everything = self.everything(tp as i64);
        let case = self.best_case(&everything);
        let priced = |run: &[u16]| {
            (
                self.danger(run[0], &case) as f64,
                f64::from(self.pool.member(run[0]).item.cost).max(1e-9),
                run.len() as f64,
            )
        };
        let mut uses: Vec<_> = everything.chunk_by(|a, b| a == b).map(priced).collect();
        uses.sort_by(|a, b| (b.0 / b.1).total_cmp(&(a.0 / a.1)));
        let mut harm = 0.0;
        for (danger, cost, count) in uses {
            let paid_for = count.min(tp.max(1e-6) / cost);
            (harm, tp) = (harm + danger * paid_for, tp - cost * paid_for);
        }
        harm >= self.pool.scenario.caster.life.into()
    }
}
