//! A search's pool: the items that can help, in the order in which they are best played.

use std::cell::{OnceCell, RefCell};

use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Quantity, Resources, Stage};
use leekodds_game::{Item, Scenario, Stat};

use super::dominance::Dominance;
use super::exclusion::Exclusions;
use super::flows::Setting;
use super::mask::Mask;
use super::member::{Boost, Landing, Member};
use super::opposition::Opposition;
use super::pool::{Entry, Pool, Scope};
use super::relaxation::Relaxation;
use super::start::{Start, distinct};
use super::whitelist::is_listed;
use super::witness::reckless_roll;
use crate::{Goal, Omission, Options, Proof, SearchError};

impl<'a> Pool<'a> {
    pub(crate) fn new(
        scenario: &'a Scenario,
        options: &Options,
        scope: Scope,
    ) -> Result<Self, SearchError> {
        let tp = scenario.caster.tp.ok_or(SearchError::NoTp)?;
        let mut caster = scenario.caster.clone();
        if scope.slots.is_some() {
            caster.items.clear();
        }
        if !scenario.turns.is_empty() && Stage::new(&caster, &[], scenario).is_err() {
            return Err(SearchError::NothingUsable);
        }
        let turns = scope.rounds.unwrap_or(1);
        let leeks = [&scenario.caster, &scenario.target];
        let mut start = Start::new(leeks, &caster.items, &scenario.data);
        let opposition =
            (scope.rounds).map_or_else(Opposition::default, |it| Opposition::new(scenario, it));
        let damage_return = &mut start.fighters[Target].stats[Stat::DamageReturn];
        *damage_return = (*damage_return).max(opposition.damage_return.min(1 << 30) as i32);

        let keys = [
            &scenario.caster.items[..],
            scenario.caster.weapon.as_slice(),
        ]
        .concat();
        let carried = distinct(&keys, &scenario.data);
        let carried = Vec::from_iter(carried.into_iter().map(|item| Member::new(item, turns)));
        let setting = |members| Setting::new(&start, &opposition, options.goal, turns, members);
        let exclusions = Exclusions::new(scenario, options, scope, &carried, &start);
        let obstacle = exclusions.obstacle();
        let mut omissions = exclusions.omissions(&setting(&carried));
        let members = Vec::from_iter(exclusions.kept().map(|item| Member::new(item, turns)));
        let setting = setting(&members);

        let mut model = Proof::Complete;
        for member in members.iter().filter(|member| member.has_unknown_effect()) {
            let item = member.item.key.clone();
            omissions.push(Omission::UnknownEffect { item: item.clone() });
            model = model.and(Proof::NotModelled { item });
        }
        if options.has_limits() {
            omissions.push(Omission::Limits);
        }
        let bounds = soundness(&members, &setting, options.goal);
        let is_exposed = scope.rounds.is_some() && is_exposed(&members, &setting);
        let background = setting.background();
        let flows = Vec::from_iter(members.iter().map(|member| setting.flows(member)));
        let resources = Resources::new(&scenario.caster);
        let entry = |(member, flows): (Member<'a>, _)| Entry {
            flows,
            raises: Mask::NONE,
            first_price: resources.price(member.item),
            most_tp: 0,
            bears_on_means: true,
            reckless_roll: reckless_roll(&member),
            member,
        };
        let life = i64::from(caster.life);
        let kept_life = (options.max_life_cost).map_or(0, |cost| life - i64::from(cost));
        let tp_bonus = start.fighters[Caster].stats[Stat::Tp] - caster.stats[Stat::Tp];
        let mut pool = Self {
            scenario,
            caster,
            options: *options,
            scope,
            start,
            tp: (i64::from(tp) + i64::from(tp_bonus) - i64::from(options.keep_tp)),
            least_life: kept_life.max((!options.allow_death).into()),
            is_dangerous: is_exposed,
            is_attacked: opposition.touches_caster(),
            entries: members.into_iter().zip(flows).map(entry).collect(),
            first_plain: 0,
            obstacle,
            omissions,
            model,
            bounds,
            background,
            dominance: Dominance::default(),
            stage: OnceCell::new(),
            summaries: RefCell::default(),
            means: RefCell::default(),
        };
        pool.keep_helpers();
        pool.sort();
        pool.dominance = pool.dominance_of_all(pool.is_dangerous);
        if pool.most_uses() > Scenario::MAX_STEPS {
            pool.omissions.push(Omission::LongCombos {
                steps: Scenario::MAX_STEPS,
            });
        }
        if pool.obstacle.is_none() && turns == 1 {
            pool.obstacle = pool
                .lack_of_tp()
                .filter(|_| pool.bounds.is_complete() && pool.least_price() > Some(pool.most_tp()));
        }
        Ok(pool)
    }

    /// A plan counts each tick of poison, whatever the options' goal.
    pub(crate) fn for_plans(
        scenario: &'a Scenario,
        options: &Options,
        scope: Scope,
    ) -> Result<Self, SearchError> {
        Self::new(scenario, &options.aiming_at(Goal::KillNextTurn), scope)
    }

    pub(super) fn dominance_of_all(&self, caster_may_die: bool) -> Dominance {
        let own = (self.entries.iter()).map(|entry| (&entry.flows[..], entry.member.max_uses));
        let flows = own.chain([(&self.background[..], 1)]);
        Dominance::new(flows, self.stakes(caster_may_die))
    }

    /// The most uses that the TP could pay for, the cheapest first.
    fn most_uses(&self) -> usize {
        let mut items: Vec<&Item> = self
            .positions()
            .map(|position| self.item(position))
            .collect();
        items.sort_by_key(|item| item.cost);
        let mut tp = self.most_tp().max(0);
        let uses = |item: &Item| {
            let cap = i64::from(item.uses_per_turn().unwrap_or(u32::from(u16::MAX)));
            let uses = tp
                .checked_div(item.cost.into())
                .map_or(cap, |affordable| affordable.min(cap));
            tp -= uses * i64::from(item.cost);
            uses as usize
        };
        items.into_iter().map(uses).sum()
    }

    /// The error for a pool in which no use that serves the goal can be paid for.
    pub(crate) fn lack_of_tp(&self) -> Option<SearchError> {
        let cost = self.least_price().filter(|&cost| cost > self.tp)?;
        Some(SearchError::TooFewTp {
            tp: self.tp.max(0) as u32,
            cost,
        })
    }

    /// Drops the members that cannot help. Outside the whitelist that cannot be told, so all stay.
    fn keep_helpers(&mut self) {
        let relaxation = Relaxation::new(self, 0.0);
        let most_tp = relaxation.most_tp();
        if let Some(position) = relaxation.unbounded_member() {
            let item = self.item(position).key.clone();
            self.bounds = self.bounds.clone().and(Proof::NoBound { item });
        }
        for (entry, most_tp) in self.entries.iter_mut().zip(most_tp) {
            entry.most_tp = most_tp;
        }
        self.is_dangerous |= Relaxation::new(self, 0.0).any_set_may_kill_caster();
        self.dominance = self.dominance_of_all(self.is_dangerous);
        let flows = self.entries.iter().map(|entry| &entry.flows[..]);
        let for_means = Dominance::needed_for(self.stakes(false).means, flows);

        let is_understood = self.bounds.is_complete();
        // Under a luck rule, even a use that does nothing moves the counter.
        let keeps_all = self.has_luck_rule() || !is_understood;
        let mut index = 0;
        self.entries.retain_mut(|entry| {
            entry.raises = self.dominance.raises(index);
            entry.bears_on_means = !is_understood
                || entry
                    .flows
                    .iter()
                    .any(|flow| (flow.raises | flow.lowers).meets(for_means));
            // Over several turns, even a buff that costs more than it gives moves TP to a later one.
            let wastes_tp = self.scope.rounds.unwrap_or(1) == 1
                && entry.raises == Mask::stat(Stat::Tp)
                && self.dominance.lowers_nothing(index)
                && entry.most_tp <= entry.member.item.cost.into();
            let helps = self.dominance.may_help(index) && !wastes_tp;
            index += 1;
            keeps_all || helps
        });
    }

    fn sort(&mut self) {
        let goal = Mask::of_goal(self.options.goal);
        let earliest = [
            Mask::stat(Stat::Tp),
            Mask::stat(Stat::Mp),
            Mask::stat(Stat::Science),
            Mask::stat(Stat::Agility),
            Mask::STRIPPED,
        ];
        let is_plain = |entry: &Entry<'_>| {
            !entry.member.has_boost(Boost::Grow)
                && entry.raises.meets(goal)
                && entry.raises.without(goal | Mask::LIFE | Mask::OWN_GAP) == Mask::NONE
                && !entry
                    .member
                    .boosts
                    .iter()
                    .any(|&(_, boost)| matches!(boost, Boost::Weaken(_)))
        };
        self.entries.sort_by_key(|entry| {
            let prepares = earliest.iter().position(|&mask| entry.raises.meets(mask));
            (
                is_plain(entry),
                prepares.unwrap_or(earliest.len()),
                entry.raises.meets(goal),
                entry.member.item.weapon,
            )
        });
        self.first_plain = self.entries.partition_point(|entry| !is_plain(entry));
        // Its keys are positions.
        self.summaries.take();
    }
}

/// Complete if the bounds are known to hold for these members, and otherwise why not.
fn soundness(members: &[Member<'_>], setting: &Setting<'_>, goal: Goal) -> Proof {
    let start = setting.start;
    let unlisted = members.iter().find(|member| !is_listed(member, setting));
    // A grant that replaces the last can be the smaller.
    let unsteady = start.grants.iter().find(|grant| !grant.stacks);
    let unbounded = (unlisted.map(|member| member.item))
        .or(unsteady.map(|grant| grant.weapon))
        .or(start.critical_healer.filter(|_| goal == Goal::Heal));
    match unbounded {
        Some(item) => Proof::NoBound {
            item: item.key.clone(),
        },
        // Hits are then negative, and grow more so with every buff.
        None if start.fighters[Caster].stats[Stat::Power] < -100 => Proof::NotMonotone,
        None => Proof::Complete,
    }
}

/// Whether the caster of a plan may die of more than its own uses' hits and their return.
fn is_exposed(members: &[Member<'_>], setting: &Setting<'_>) -> bool {
    let Setting {
        start, opposition, ..
    } = setting;
    let any = |test: &dyn Fn(&Landing) -> bool| members.iter().any(|member| member.any(test));
    let is_under_fire = opposition.touches_caster() || start.is(Caster, Quantity::HarmDue);
    // The opposition was measured against an idle caster, and these could make it do more.
    let adds_to_it = |landing: &Landing| match landing.to {
        Caster => landing.hurts(Caster) || matches!(landing.boost(), Some(Boost::Weaken(_))),
        Target if landing.rewrites_entries() => start.lowered[Target] != Default::default(),
        Target => {
            landing
                .direct()
                .raises
                .without(Quantity::Gap)
                .without(Quantity::HarmDue)
                != Default::default()
        }
    };
    let has_passives = start.grants.iter().any(|grant| grant.bearer == Target);
    opposition.may_kill
        || is_under_fire && (setting.may_return || has_passives || any(&adds_to_it))
        || any(&|landing| landing.to == Caster && landing.direct().raises.has(Quantity::HarmDue))
}

#[cfg(test)]
mod tests {
    use leekodds_game::GameData;

    use super::*;

    #[test]
    fn the_bounds_hold_for_every_item_that_players_can_equip() {
        let mut scenario = Scenario::default();
        scenario.caster.tp = Some(30);
        scenario.caster.items = GameData::built_in()
            .items()
            .map(|item| item.key.clone())
            .collect();
        for &goal in Goal::ALL {
            // With every item carried, one would heal at each critical.
            let slots = Some(super::super::Slots {
                weapons: 4,
                chips: 9,
            });
            let scope = Scope {
                slots,
                ..Scope::default()
            };
            let pool = Pool::new(&scenario, &Options::default().aiming_at(goal), scope).unwrap();
            assert_eq!(pool.bounds, Proof::Complete);
        }
    }
}
