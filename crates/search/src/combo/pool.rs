//! The items that can serve a goal, and what sequences of them cost.

use std::cell::RefCell;
use std::rc::Rc;

use leekodds_game::{
    Aimed, Effect, Fight, Item, Leek, LineSummary, Scenario, Side, Stat, StepSummary,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ceiling::Ceilings;
use super::influence::{Flow, Influence, Mask, Setting, Stakes, flows, unshackling};
use crate::{Goal, SearchError};

/// Uses of a pool's items, by position: in the order played for a combo, and ascending for a set.
pub(crate) type Uses = SmallVec<[u16; 12]>;

/// How many different weapons and chips a combo may use.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    pub(crate) weapons: usize,
    pub(crate) chips: usize,
}

pub(super) struct Member<'a> {
    pub(super) item: &'a Item,
    pub(super) flows: Vec<Flow>,
    pub(super) max_uses: usize,
    /// What it raises, of what matters.
    pub(super) raises: Mask,
    /// The most TP that a use can give back.
    pub(super) most_tp: i64,
}

pub(crate) struct Pool<'a> {
    pub(super) scenario: &'a Scenario,
    pub(super) goal: Goal,
    pub(super) tp: i64,
    pub(super) slots: Option<Slots>,
    /// Those that prepare others come first, which is mostly the best order to play them in.
    pub(super) members: Vec<Member<'a>>,
    /// The first member that only adds to the goal's figure.
    pub(super) first_plain: usize,
    /// Whether the ceilings are sure to hold, and whether more of any stat is sure to be no worse.
    pub(crate) has_sound_bounds: bool,
    influence: Option<Influence>,
    summaries: RefCell<FxHashMap<(u16, i32, i32), Rc<StepSummary>>>,
}

impl<'a> Pool<'a> {
    /// Under `slots`, the caster's items are those to choose from.
    pub(crate) fn new(
        scenario: &'a Scenario,
        goal: Goal,
        slots: Option<Slots>,
    ) -> Result<Self, SearchError> {
        let caster = &scenario.caster;
        let tp = caster.tp.ok_or(SearchError::NoTp)?;
        let mut items: Vec<&Item> = Vec::new();
        for item in caster
            .items
            .iter()
            .filter_map(|key| scenario.data.item(key))
        {
            let usable = !item.boss
                && !caster.on_cooldown.contains(&item.key)
                && item.uses_per_turn() != Some(0);
            if usable && items.iter().all(|other| other.key != item.key) {
                items.push(item);
            }
        }
        if items.is_empty() {
            return Err(if caster.items.is_empty() {
                SearchError::NoItems
            } else {
                SearchError::NothingUsable
            });
        }

        let mut pool = Self {
            scenario,
            goal,
            tp: tp.into(),
            slots,
            members: Vec::new(),
            first_plain: 0,
            has_sound_bounds: true,
            influence: None,
            summaries: RefCell::default(),
        };
        pool.describe(&items);
        let serves = |member: &Member<'_>| {
            member
                .flows
                .iter()
                .any(|flow| flow.raises.meets(goal_mask(goal)))
        };
        if !pool.members.iter().any(serves) {
            return Err(if goal == Goal::Heal {
                SearchError::NothingHeals
            } else {
                SearchError::NothingHarms
            });
        }
        if let Some(distance) = scenario.distance {
            pool.members.retain(|member| reaches(member.item, distance));
            if !pool.members.iter().any(serves) {
                return Err(SearchError::OutOfReach { distance });
            }
        }
        pool.keep_helpers();
        Ok(pool)
    }

    fn describe(&mut self, items: &[&'a Item]) {
        let Scenario { caster, target, .. } = self.scenario;
        let lines: Vec<Vec<LineSummary>> = items
            .iter()
            .map(|item| summary(item, caster, target).lines)
            .collect();
        let any = |test: &dyn Fn(&LineSummary) -> bool| lines.iter().flatten().any(test);
        let raised =
            |side, stat| any(&|line| line.to == side && line.effect.changes() == Some((stat, 1)));
        let self_harm = |line: &LineSummary| {
            line.to == Side::Caster && matches!(line.effect, Effect::Damage | Effect::Aftereffect)
        };
        let life_readers = lines
            .iter()
            .zip(items)
            .filter(|(lines, _)| lines.iter().any(|line| line.effect == Effect::LifeDamage));
        let life_reads: u32 = life_readers
            .map(|(_, item)| item.uses_per_turn().unwrap_or(2).min(2))
            .sum();

        let may_return =
            target.stats[Stat::DamageReturn] > 0 || raised(Side::Target, Stat::DamageReturn);
        let over_shielded =
            target.stats[Stat::RelativeShield] > 100 || raised(Side::Target, Stat::RelativeShield);
        let powerless = caster.stats[Stat::Power] < -100;
        let setting = Setting {
            counts_poison: self.goal == Goal::KillNextTurn,
            may_steal: caster.stats[Stat::Wisdom] > 0 || raised(Side::Caster, Stat::Wisdom),
            may_return,
            may_be_wounded: caster.full_life() > caster.life
                || may_return
                || any(&self_harm)
                || life_reads > 1,
            starts_vulnerable: target.stats[Stat::AbsoluteShield]
                .min(target.stats[Stat::RelativeShield])
                < 0,
            upside_down: over_shielded || powerless,
        };
        // The ceilings do not foresee a negative hit turned positive, or a return given to the target.
        let hits_can_flip = over_shielded && powerless;
        self.has_sound_bounds = !hits_can_flip && !raised(Side::Target, Stat::DamageReturn);

        let member = |(&item, lines): (&&'a Item, &Vec<LineSummary>)| Member {
            item,
            flows: lines
                .iter()
                .flat_map(|line| flows(item, line, setting))
                .collect(),
            max_uses: item.uses_per_turn().map_or(Scenario::MAX_STEPS, |uses| {
                Scenario::MAX_STEPS.min(uses as usize)
            }),
            raises: Mask::default(),
            most_tp: 0,
        };
        self.members = items.iter().zip(&lines).map(member).collect();
        let shackled = self
            .members
            .iter()
            .flat_map(|member| &member.flows)
            .fold(Mask::default(), |all, flow| all | flow.lowered_stats());
        for (member, lines) in self.members.iter_mut().zip(&lines) {
            if lines
                .iter()
                .any(|line| line.effect == Effect::Unshackle && line.to == Side::Caster)
            {
                member.flows.push(unshackling(shackled));
            }
        }
    }

    /// Drops the members that cannot help, and sorts the others.
    fn keep_helpers(&mut self) {
        let ceilings = Ceilings::new(self, 0.0);
        let (most_tp, caster_may_die) = (ceilings.most_tp(), ceilings.any_set_may_kill_caster());
        let all = self
            .members
            .iter()
            .map(|member| (&member.flows[..], member.max_uses));
        let influence = Influence::new(all, self.stakes(caster_may_die));
        let (goal, tp, has_rule) = (
            goal_mask(self.goal),
            Mask::stat(Stat::Tp),
            self.has_luck_rule(),
        );
        let mut helps = Vec::new();
        for (index, member) in self.members.iter_mut().enumerate() {
            (member.raises, member.most_tp) = (influence.raises(index), most_tp[index]);
            let wastes_tp = member.raises == tp && member.most_tp <= member.item.cost.into();
            // Under a luck rule, even a use that does nothing moves the counter.
            helps.push(has_rule || influence.may_help(index) && !wastes_tp);
        }
        let mut helps = helps.into_iter();
        self.members.retain(|_| helps.next().unwrap_or(false));

        let preparing = [
            tp,
            Mask::stat(Stat::Science),
            Mask::stat(Stat::Agility),
            Mask::STRIPPED,
        ];
        let is_plain = |member: &Member<'_>| {
            let boosts = member
                .item
                .lines
                .iter()
                .any(|line| line.effect == Effect::Vitality);
            !boosts && [goal, goal | Mask::LIFE].contains(&member.raises)
        };
        self.members.sort_by_key(|member| {
            let prepares = preparing.iter().position(|&mask| member.raises.meets(mask));
            (
                is_plain(member),
                prepares.unwrap_or(preparing.len()),
                member.raises.meets(goal),
                member.item.weapon,
            )
        });
        self.first_plain = self.members.partition_point(|member| !is_plain(member));
        self.influence = Some(influence);
        self.summaries.take();
    }

    pub(super) fn stakes(&self, caster_may_die: bool) -> Stakes {
        Stakes {
            goal: goal_mask(self.goal),
            more_is_better: self.goal != Goal::Heal,
            caster_may_die,
        }
    }

    pub(super) fn has_luck_rule(&self) -> bool {
        self.scenario.caster.criticals.is_some()
    }

    /// Whether the goal depends on one of the caster's stats, or on its life for `None`.
    pub(crate) fn depends_on(&self, stat: Option<Stat>) -> bool {
        self.influence
            .as_ref()
            .is_some_and(|all| all.needed.meets(stat.map_or(Mask::LIFE, Mask::stat)))
    }

    /// Whether more of such a stat is sure to be no worse for the best combo.
    pub(crate) fn likes_more(&self, stat: Option<Stat>) -> bool {
        let mask = stat.map_or(Mask::LIFE, Mask::stat);
        !self.has_luck_rule()
            && self
                .influence
                .as_ref()
                .is_some_and(|all| all.welcomes_more(mask))
    }

    /// What one use of a member does for a caster with this science and wisdom.
    pub(super) fn summary(&self, member: u16, science: i32, wisdom: i32) -> Rc<StepSummary> {
        let mut summaries = self.summaries.borrow_mut();
        let known = summaries
            .entry((member, science, wisdom))
            .or_insert_with(|| {
                let mut caster = bare(&self.scenario.caster);
                (caster.stats[Stat::Science], caster.stats[Stat::Wisdom]) = (science, wisdom);
                Rc::new(summary(
                    self.member(member).item,
                    &caster,
                    &self.scenario.target,
                ))
            });
        Rc::clone(known)
    }

    pub(super) fn member(&self, position: u16) -> &Member<'a> {
        &self.members[usize::from(position)]
    }

    pub(crate) fn keys(&self, uses: &[u16]) -> Vec<String> {
        uses.iter()
            .map(|&member| self.member(member).item.key.clone())
            .collect()
    }

    /// The uses with these keys, if all are in the pool.
    pub(crate) fn uses(&self, keys: &[String]) -> Option<Uses> {
        let position = |key: &String| {
            self.members
                .iter()
                .position(|member| member.item.key == *key)
        };
        keys.iter()
            .map(|key| position(key).map(|position| position as u16))
            .collect()
    }

    pub(crate) fn fight(&self, combo: &[u16]) -> Fight {
        let Scenario { caster, target, .. } = self.scenario;
        fight(
            caster,
            target,
            combo.iter().map(|&member| self.member(member).item),
        )
    }

    /// The TP that a combo spends, or `None` if it runs out of them on the way.
    pub(crate) fn cost(&self, combo: &[u16]) -> Option<i64> {
        combo
            .iter()
            .try_fold(self.start_turn(), |turn, &member| self.spend(turn, member))
            .map(|turn| turn.spent)
    }

    /// The least TP with which a legal combo can start.
    pub(crate) fn least_tp(&self, combo: &[u16]) -> i64 {
        let turns = combo.iter().scan(self.start_turn(), |turn, &member| {
            let regained = turn.available - self.tp;
            *turn = self.spend(*turn, member)?;
            Some(turn.spent - regained)
        });
        turns.max().unwrap_or(0)
    }

    /// Whether the slots can hold a combo's items.
    pub(crate) fn fits_slots(&self, combo: &[u16]) -> bool {
        let mut set = Uses::from(combo);
        set.sort_unstable();
        (0..set.len()).all(|count| self.has_room(&set[..count], set[count]))
    }

    pub(super) fn start_turn(&self) -> Turn<'a> {
        let caster = &self.scenario.caster;
        Turn {
            spent: 0,
            available: self.tp,
            in_hand: caster.weapon.as_deref(),
            science: caster.stats[Stat::Science],
        }
    }

    pub(super) fn spend(&self, mut turn: Turn<'a>, position: u16) -> Option<Turn<'a>> {
        let Member { item, raises, .. } = self.member(position);
        let switches = item.weapon && turn.in_hand.replace(&item.key) != Some(&item.key);
        turn.spent += i64::from(item.cost) + i64::from(switches);
        if turn.spent > turn.available {
            return None;
        }
        if raises.meets(Mask::stat(Stat::Tp) | Mask::stat(Stat::Science)) {
            let summary = self.summary(position, turn.science, 0);
            let sciences = summary
                .lines
                .iter()
                .filter(|line| raises_own(line, Stat::Science));
            turn.science = turn
                .science
                .saturating_add(sciences.map(|line| line.plain.min as i32).sum());
            turn.available += summary.tp_gain();
        }
        Some(turn)
    }

    /// The least TP that a use adds to a set: a weapon is taken in hand at most once.
    pub(super) fn added_cost(&self, set: &[u16], position: u16) -> i64 {
        let item = self.member(position).item;
        let is_new = item.weapon
            && self.scenario.caster.weapon.as_ref() != Some(&item.key)
            && !set.contains(&position);
        i64::from(item.cost) + i64::from(is_new)
    }

    /// Whether the item's cap and the slots leave room for one more use in a set.
    pub(super) fn has_room(&self, set: &[u16], position: u16) -> bool {
        let (member, uses) = (
            self.member(position),
            set.iter().filter(|&&other| other == position).count(),
        );
        let fits = |slots: Slots| {
            let carried = set
                .chunk_by(|a, b| a == b)
                .map(|run| self.member(run[0]).item);
            let mut alike = carried.filter(|item| item.weapon == member.item.weapon);
            alike.clone().count()
                < if member.item.weapon {
                    slots.weapons
                } else {
                    slots.chips
                }
                && !(member.item.forgotten && alike.any(|item| item.forgotten))
        };
        set.len() < Scenario::MAX_STEPS
            && uses < member.max_uses
            && (uses > 0 || self.slots.is_none_or(fits))
    }

    /// Why nothing at all was found, if it is for want of TP.
    pub(crate) fn lack_of_tp(&self) -> Option<SearchError> {
        let serving = (0..)
            .zip(&self.members)
            .filter(|(_, member)| member.raises.meets(goal_mask(self.goal)));
        let cost = serving
            .map(|(position, _)| self.added_cost(&[], position))
            .min()?;
        (cost > self.tp).then_some(SearchError::TooFewTp {
            tp: self.tp as u32,
            cost,
        })
    }
}

/// The TP of a turn in progress, by the rules of [`leekodds_game::Review`].
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub(super) spent: i64,
    available: i64,
    in_hand: Option<&'a str>,
    /// The least that it can be by now.
    science: i32,
}

pub(super) fn goal_mask(goal: Goal) -> Mask {
    if goal == Goal::Heal {
        Mask::HEALING
    } else {
        Mask::HARM
    }
}

pub(super) fn raises_own(line: &LineSummary, stat: Stat) -> bool {
    line.to == Side::Caster && line.turns != 0 && line.effect.changes() == Some((stat, 1))
}

/// A leek's numbers without its lists, which are slow to copy.
pub(super) fn bare(leek: &Leek) -> Leek {
    let mut bare = Leek::default();
    (bare.life, bare.max_life, bare.stats, bare.poison) =
        (leek.life, leek.max_life, leek.stats, leek.poison);
    bare
}

pub(super) fn fight<'i>(
    caster: &Leek,
    target: &Leek,
    items: impl Iterator<Item = &'i Item>,
) -> Fight {
    let combo: SmallVec<[Aimed<'_>; 12]> = items.map(Aimed::new).collect();
    Fight::new(caster, target, &combo).expect("sets stop at the most steps")
}

pub(super) fn summary(item: &Item, caster: &Leek, target: &Leek) -> StepSummary {
    fight(caster, target, [item].into_iter())
        .breakdown()
        .swap_remove(0)
}

fn reaches(item: &Item, distance: u32) -> bool {
    match item.default_aim() {
        Side::Caster => true,
        Side::Target if item.area == leekodds_game::Area::Enemies => true,
        Side::Target if item.max_range == 0 => item.area.offsets().contains(&distance),
        Side::Target => (item.min_range..=item.max_range).contains(&distance),
    }
}
