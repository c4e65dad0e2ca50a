//! Which of the caster's items a search may not use, and what to say about them.

use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Quantity, Resources};
use leekodds_game::{Area, Horizon, Item, Scenario, Stat, Topic};
use strum::VariantArray;

use super::dominance::Dominance;
use super::flows::Setting;
use super::mask::Mask;
use super::member::{Landing, Member};
use super::pool::Scope;
use super::start::Start;
use crate::{Goal, Omission, Options, SearchError};

/// Why an item is not in the pool.
#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Exclusion {
    Locked,
    ForBosses,
    Unavailable,
    BeyondRange,
    NotCarried,
    Attack,
    SelfHarm,
}

pub(super) struct Exclusions<'a, 'm> {
    scenario: &'a Scenario,
    goal: Goal,
    carried: &'m [Member<'a>],
    /// One for each of those.
    reasons: Vec<Option<Exclusion>>,
}

impl<'a, 'm> Exclusions<'a, 'm> {
    pub(super) fn new(
        scenario: &'a Scenario,
        options: &Options,
        scope: Scope,
        carried: &'m [Member<'a>],
        start: &Start<'_>,
    ) -> Self {
        let resources = Resources::new(&scenario.caster);
        // With MP to walk, a range only has to be reached.
        let distance = scenario.distance.filter(|_| options.mp.is_none());
        let has_one_turn = scope.rounds.unwrap_or(1) == 1;
        let is_disarmed = start.is(Caster, Quantity::Disarmament);
        let may_attack = options.goal != Goal::Heal || scope.attacks_to_heal;
        let attacks = |landing: &Landing| landing.hurts(Target) || landing.hurts(Caster);
        let reason = |member: &Member<'_>| {
            let item = member.item;
            Some(match resources.bars(item).last() {
                Some(Topic::BossItem) => Exclusion::ForBosses,
                Some(Topic::AboveLevel { .. }) => Exclusion::Locked,
                Some(Topic::TooManyUses { .. }) => Exclusion::Unavailable,
                bar if has_one_turn && (bar.is_some() || is_disarmed && item.weapon) => {
                    Exclusion::Unavailable
                }
                _ if distance.is_some_and(|it| !reaches(item, it)) => Exclusion::BeyondRange,
                _ if !scenario.caster.items.contains(&item.key) => Exclusion::NotCarried,
                _ if !may_attack && member.any(attacks) && !serves(member, Goal::Heal) => {
                    Exclusion::Attack
                }
                _ if scope.is_harmless && member.hurts_its_user() => Exclusion::SelfHarm,
                _ => return None,
            })
        };
        Self {
            scenario,
            goal: options.goal,
            carried,
            reasons: carried.iter().map(reason).collect(),
        }
    }

    fn with(&self, wanted: Option<Exclusion>) -> impl Iterator<Item = &'m Member<'a>> {
        let all = self.carried.iter().zip(&self.reasons);
        all.filter_map(move |(member, &reason)| (reason == wanted).then_some(member))
    }

    pub(super) fn kept(&self) -> impl Iterator<Item = &'a Item> {
        self.with(None).map(|member| member.item)
    }

    /// Why nothing that is kept can serve the goal, if nothing can.
    pub(super) fn obstacle(&self) -> Option<SearchError> {
        let any_serves = |reason| self.with(reason).any(|member| serves(member, self.goal));
        let is_usable = |reason: &Option<Exclusion>| {
            matches!(
                reason,
                None | Some(Exclusion::BeyondRange | Exclusion::Attack | Exclusion::SelfHarm)
            )
        };
        Some(match self.scenario.distance {
            _ if any_serves(None) => return None,
            _ if self.scenario.caster.items.is_empty() => SearchError::NoItems,
            _ if !self.reasons.iter().any(is_usable) => SearchError::NothingUsable,
            Some(distance) if any_serves(Some(Exclusion::BeyondRange)) => {
                SearchError::OutOfReach { distance }
            }
            _ if self.goal == Goal::Heal => SearchError::NothingHeals,
            _ => SearchError::NothingHarms,
        })
    }

    /// The excluded items that could have borne on the goal. The others are not worth a word.
    pub(super) fn omissions(&self, setting: &Setting<'_>) -> Vec<Omission> {
        if self.reasons.iter().all(Option::is_none) {
            return Vec::new();
        }
        let mut flows = Vec::from_iter(self.carried.iter().map(|member| setting.flows(member)));
        flows.push(setting.background());
        let wanted =
            Mask::of_goal(self.goal) | Mask::stat(Stat::Tp) | Mask::LIFE.when(setting.may_return);
        let needed = Dominance::needed_for(wanted, flows.iter().map(Vec::as_slice));
        let could_matter = |member: &&Member<'_>| {
            (setting.flows(member).iter()).any(|flow| flow.raises.meets(needed))
                // Under a luck rule, even a use that does nothing moves the counter.
                || self.scenario.caster.criticals.is_some()
                || member.has_unknown_effect()
                || member.any(|landing| landing.direct().changes().has(Quantity::Invincibility))
        };
        let omission = |&reason: &Exclusion| {
            let excluded = self.with(Some(reason)).filter(could_matter);
            let items = Vec::from_iter(excluded.map(|member| member.item.key.clone()));
            Some(match reason {
                _ if items.is_empty() => return None,
                Exclusion::Unavailable => Omission::Unavailable { items },
                Exclusion::Locked => Omission::Locked {
                    items,
                    level: self.scenario.caster.level?,
                },
                Exclusion::ForBosses => Omission::ForBosses { items },
                Exclusion::BeyondRange => Omission::BeyondRange {
                    items,
                    distance: self.scenario.distance?,
                },
                Exclusion::NotCarried => Omission::NotCarried { items },
                Exclusion::Attack => Omission::Attacks { items },
                Exclusion::SelfHarm => Omission::SelfHarm { items },
            })
        };
        Exclusion::VARIANTS.iter().filter_map(omission).collect()
    }
}

fn serves(member: &Member<'_>, goal: Goal) -> bool {
    match (goal, goal.horizon()) {
        (Goal::Heal, _) => member.any(|landing| landing.heals(Caster)),
        (_, Horizon::Now) => member.any(|landing| landing.hurts(Target)),
        _ => member.attacks(),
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
