//! Which of the caster's items make a search's pool, and why the others do not.

use std::cell::RefCell;

use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Quantity, Resources};
use leekodds_game::{Area, Item, Scenario, Stat, Topic};

use super::blind_spots::{blind_spots, works_through_others};
use super::dominance::Dominance;
use super::flows::{Mask, Setting};
use super::member::{Boost, Landing, Member};
use super::pool::{Entry, Pool, Slots};
use super::relaxation::Relaxation;
use super::whitelist::is_listed;
use crate::{Goal, Omission, Proof, SearchError};

/// Why an item is not in the pool.
#[derive(Clone, Copy, PartialEq)]
enum Exclusion {
    Unavailable,
    Locked,
    ForBosses,
    BeyondRange,
    NotCarried,
    Attack,
}

impl<'a> Pool<'a> {
    /// Under `slots`, the caster's items are those to choose from.
    pub(crate) fn new(
        scenario: &'a Scenario,
        goal: Goal,
        slots: Option<Slots>,
    ) -> Result<Self, SearchError> {
        Self::select(scenario, goal, slots, goal != Goal::Heal)
    }

    /// A pool for healing that also has the items which only attack.
    pub(crate) fn with_attacks(scenario: &'a Scenario) -> Result<Self, SearchError> {
        Self::select(scenario, Goal::Heal, None, true)
    }

    fn select(
        scenario: &'a Scenario,
        goal: Goal,
        slots: Option<Slots>,
        may_attack: bool,
    ) -> Result<Self, SearchError> {
        let caster = &scenario.caster;
        let tp = caster.tp.ok_or(SearchError::NoTp)?;
        let mut carried: Vec<Member<'a>> = Vec::new();
        let keys = caster.items.iter().chain(&caster.weapon);
        for item in keys.filter_map(|key| scenario.data.item(key)) {
            if carried.iter().all(|other| other.item.key != item.key) {
                carried.push(Member::new(item));
            }
        }

        let resources = Resources::new(caster);
        let exclusion = |member: &Member<'_>| exclusion(member, &resources, scenario, may_attack);
        let exclusions: Vec<_> = carried.iter().map(exclusion).collect();
        let obstacle = obstacle(scenario, goal, &carried, &exclusions);
        let mut omissions = omissions(scenario, goal, &carried, &exclusions);
        let members = carried
            .into_iter()
            .zip(exclusions)
            .filter(|(_, exclusion)| exclusion.is_none());
        let (set_aside, members): (Vec<_>, Vec<_>) = members
            .map(|(member, _)| member)
            .partition(works_through_others);

        let (blind_spots, mut model) = blind_spots(scenario, &members, &set_aside);
        omissions.extend(blind_spots);
        for member in members.iter().filter(|member| member.has_unknown_effect()) {
            let item = member.item.key.clone();
            omissions.push(Omission::UnknownEffect { item: item.clone() });
            model = model.and(Proof::NotModelled { item });
        }
        let setting = Setting::new(scenario, goal, &members);
        let bounds = match members.iter().find(|member| !is_listed(member, &setting)) {
            Some(member) => Proof::NoBound {
                item: member.item.key.clone(),
            },
            // Hits are then negative, and grow more so with every buff.
            None if caster.stats[Stat::Power] < -100 => Proof::NotMonotone,
            None => Proof::Complete,
        };
        let entry = |member: Member<'a>| Entry {
            flows: setting.flows(&member),
            raises: Mask::NONE,
            first_price: resources.price(member.item),
            most_tp: 0,
            bears_on_tp: true,
            member,
        };
        let mut pool = Self {
            scenario,
            goal,
            tp: tp.into(),
            slots,
            attacks_to_heal: goal == Goal::Heal && may_attack,
            entries: members.into_iter().map(entry).collect(),
            first_plain: 0,
            obstacle,
            omissions,
            model,
            bounds,
            dominance: Dominance::default(),
            summaries: RefCell::default(),
            tp_bonuses: RefCell::default(),
        };
        pool.keep_helpers();
        pool.sort();
        if pool.most_uses() > Scenario::MAX_STEPS {
            pool.omissions.push(Omission::LongCombos {
                steps: Scenario::MAX_STEPS,
            });
        }
        if pool.obstacle.is_none() {
            pool.obstacle = pool
                .lack_of_tp()
                .filter(|_| pool.bounds.is_complete() && pool.least_price() > Some(pool.most_tp()));
        }
        Ok(pool)
    }

    /// The most uses that the TP could pay for, the cheapest first.
    fn most_uses(&self) -> usize {
        let mut items: Vec<&Item> = self
            .positions()
            .map(|position| self.item(position))
            .collect();
        items.sort_by_key(|item| item.cost);
        let mut tp = self.most_tp();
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
            tp: self.tp as u32,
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
        let caster_may_die = Relaxation::new(self, 0.0).any_set_may_kill_caster();
        let flows = self
            .entries
            .iter()
            .map(|entry| (&entry.flows[..], entry.member.max_uses));
        self.dominance = Dominance::new(flows.clone(), self.stakes(caster_may_die));
        let tp = Mask::stat(Stat::Tp);
        let for_tp = Dominance::needed_for(tp, flows.map(|(flows, _)| flows));

        let is_understood = self.bounds.is_complete();
        // Under a luck rule, even a use that does nothing moves the counter.
        let keeps_all = self.has_luck_rule() || !is_understood;
        let mut index = 0;
        self.entries.retain_mut(|entry| {
            entry.raises = self.dominance.raises(index);
            entry.bears_on_tp = !is_understood
                || entry
                    .flows
                    .iter()
                    .any(|flow| (flow.raises | flow.lowers).meets(for_tp));
            let wastes_tp = entry.raises == tp
                && self.dominance.lowers_nothing(index)
                && entry.most_tp <= entry.member.item.cost.into();
            let helps = self.dominance.may_help(index) && !wastes_tp;
            index += 1;
            keeps_all || helps
        });
    }

    fn sort(&mut self) {
        let goal = Mask::of_goal(self.goal);
        let earliest = [
            Mask::stat(Stat::Tp),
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

fn serves(member: &Member<'_>, goal: Goal) -> bool {
    member.any(|landing| match goal {
        Goal::Heal => landing.heals(Caster),
        Goal::KillNextTurn => landing.hurts(Target) || landing.poisons_target(),
        Goal::Kill | Goal::Mean | Goal::Guaranteed => landing.hurts(Target),
    })
}

fn exclusion(
    member: &Member<'_>,
    resources: &Resources<'_>,
    scenario: &Scenario,
    may_attack: bool,
) -> Option<Exclusion> {
    let Scenario {
        caster, distance, ..
    } = scenario;
    let attacks = |landing: &Landing| landing.hurts(Target) || landing.hurts(Caster);
    match resources.bars(member.item).last() {
        Some(Topic::BossItem) => Some(Exclusion::ForBosses),
        Some(Topic::AboveLevel { .. }) => Some(Exclusion::Locked),
        Some(_) => Some(Exclusion::Unavailable),
        None if distance.is_some_and(|distance| !reaches(member.item, distance)) => {
            Some(Exclusion::BeyondRange)
        }
        None if !caster.items.contains(&member.item.key) => Some(Exclusion::NotCarried),
        None if !may_attack && member.any(attacks) && !serves(member, Goal::Heal) => {
            Some(Exclusion::Attack)
        }
        None => None,
    }
}

fn reaches(item: &Item, distance: u32) -> bool {
    match item.default_aim() {
        Caster => true,
        Target if item.area == Area::Enemies => true,
        Target if item.max_range == 0 => item.area.offsets().contains(&distance),
        Target => (item.min_range..=item.max_range).contains(&distance),
    }
}

fn obstacle(
    scenario: &Scenario,
    goal: Goal,
    carried: &[Member<'_>],
    exclusions: &[Option<Exclusion>],
) -> Option<SearchError> {
    let any_serves = |wanted| {
        let mut all = carried.iter().zip(exclusions);
        all.any(|(member, &exclusion)| exclusion == wanted && serves(member, goal))
    };
    let is_usable = |exclusion: &Option<Exclusion>| {
        matches!(
            exclusion,
            None | Some(Exclusion::BeyondRange | Exclusion::Attack)
        )
    };
    Some(match scenario.distance {
        _ if any_serves(None) => return None,
        _ if scenario.caster.items.is_empty() => SearchError::NoItems,
        _ if !exclusions.iter().any(is_usable) => SearchError::NothingUsable,
        Some(distance) if any_serves(Some(Exclusion::BeyondRange)) => {
            SearchError::OutOfReach { distance }
        }
        _ if goal == Goal::Heal => SearchError::NothingHeals,
        _ => SearchError::NothingHarms,
    })
}

/// The excluded items that could have borne on the goal. The others are not worth a word.
fn omissions(
    scenario: &Scenario,
    goal: Goal,
    carried: &[Member<'_>],
    exclusions: &[Option<Exclusion>],
) -> Vec<Omission> {
    if exclusions.iter().all(Option::is_none) {
        return Vec::new();
    }
    let setting = Setting::new(scenario, goal, carried);
    let flows: Vec<_> = carried.iter().map(|member| setting.flows(member)).collect();
    let wanted = Mask::of_goal(goal) | Mask::stat(Stat::Tp) | Mask::LIFE.when(setting.may_return);
    let needed = Dominance::needed_for(wanted, flows.iter().map(Vec::as_slice));
    let could_matter = |index: usize| {
        let member = &carried[index];
        flows[index].iter().any(|flow| flow.raises.meets(needed))
            || member.has_unknown_effect()
            || member.any(|landing| landing.direct().changes().has(Quantity::Invincibility))
    };
    let omission = |reason| {
        let excluded = (0..carried.len())
            .filter(|&index| exclusions[index] == Some(reason) && could_matter(index));
        let items: Vec<String> = excluded
            .map(|index| carried[index].item.key.clone())
            .collect();
        Some(match reason {
            _ if items.is_empty() => return None,
            Exclusion::Unavailable => Omission::Unavailable { items },
            Exclusion::Locked => Omission::Locked {
                items,
                level: scenario.caster.level?,
            },
            Exclusion::ForBosses => Omission::ForBosses { items },
            Exclusion::BeyondRange => Omission::BeyondRange {
                items,
                distance: scenario.distance?,
            },
            Exclusion::NotCarried => Omission::NotCarried { items },
            Exclusion::Attack => Omission::Attacks { items },
        })
    };
    use Exclusion::{Attack, BeyondRange, ForBosses, Locked, NotCarried, Unavailable};
    [
        Locked,
        ForBosses,
        Unavailable,
        BeyondRange,
        NotCarried,
        Attack,
    ]
    .into_iter()
    .filter_map(omission)
    .collect()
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
            let pool = Pool::new(&scenario, goal, None).unwrap();
            assert_eq!(pool.bounds, Proof::Complete);
        }
    }
}
