//! What each item reads and changes, and so when one order of two uses is no worse than the other.

use std::ops::BitOr;

use leekodds_game::{Effect, Item, LineSummary, Side, Stat};

/// A set of things that lines read and change. Each is named so that more of it is good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mask(u32);

impl Mask {
    const NONE: Self = Self(0);
    /// The life that the target has lost.
    pub(super) const HARM: Self = Self(1 << 16);
    pub(super) const HEALING: Self = Self(1 << 17);
    pub(super) const LIFE: Self = Self(1 << 18);
    /// The lack of shields on the target, and of damage return.
    pub(super) const EXPOSURE: Self = Self(1 << 19);
    const SAFETY: Self = Self(1 << 20);
    /// The target's debuffs being over, so that what is put on it now stays whole.
    pub(super) const STRIPPED: Self = Self(1 << 21);
    /// The room that the target has for heals.
    const GAP: Self = Self(1 << 22);
    const CASTER_STATS: Self = Self(0xFFFF);

    pub(super) const fn stat(stat: Stat) -> Self {
        Self(1 << stat as u32)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// More of what it `reads` makes a flow raise and lower more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flow {
    pub(super) reads: Mask,
    pub(super) raises: Mask,
    lowers: Mask,
    /// It lasts, and a second use of its item replaces it or is skipped for it.
    exclusive: bool,
    /// It is the harm that an item which reads the caster's life then does to that life.
    aftermath: bool,
}

/// What a scenario makes possible.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) counts_poison: bool,
    pub(super) may_steal: bool,
    pub(super) may_return: bool,
    /// Whether the caster may have room for a heal while its life still matters.
    pub(super) may_be_wounded: bool,
    /// Whether a debuff would also take vulnerabilities that the target starts with.
    pub(super) starts_vulnerable: bool,
    /// Whether more strength can mean less damage, as behind a relative shield over 100%.
    pub(super) upside_down: bool,
}

/// The flows of one line on one recipient.
pub(super) fn flows(item: &Item, line: &LineSummary, setting: Setting) -> Vec<Flow> {
    let scale = line.effect.scales_with().map_or(Mask::NONE, Mask::stat);
    let reads =
        scale | Mask::stat(Stat::Agility) | Mask::LIFE.when(line.effect == Effect::LifeDamage);
    let flow = |reads, raises, lowers| Flow {
        reads,
        raises,
        lowers,
        ..Flow::default()
    };
    let (up, down) = (
        |reads, mask| flow(reads, mask, Mask::NONE),
        |reads, mask| flow(reads, Mask::NONE, mask),
    );
    let either = |reads, mask| flow(reads, mask, mask);
    let life = Mask::LIFE.when(setting.may_be_wounded);
    let own_shields = Mask::stat(Stat::AbsoluteShield) | Mask::stat(Stat::RelativeShield);
    let on_target = Mask::HARM | Mask::EXPOSURE | Mask::SAFETY;

    let mut flows = match (line.effect, line.to) {
        (Effect::Damage | Effect::LifeDamage, Side::Target) => {
            let (dealt, steals) = (
                reads | Mask::EXPOSURE,
                setting.may_steal && line.effect == Effect::Damage,
            );
            vec![
                flow(dealt, Mask::HARM, Mask::HARM.when(setting.upside_down)),
                up(dealt | Mask::stat(Stat::Wisdom), life.when(steals)),
                down(reads | Mask::SAFETY, Mask::LIFE.when(setting.may_return)),
            ]
        }
        (Effect::Kill, Side::Target) => vec![up(Mask::NONE, Mask::HARM)],
        (Effect::Aftereffect, Side::Target) => vec![up(reads | Mask::STRIPPED, Mask::HARM)],
        (Effect::Poison, Side::Target) => {
            vec![up(
                reads | Mask::STRIPPED,
                Mask::HARM.when(setting.counts_poison),
            )]
        }
        (Effect::Heal | Effect::FlatHeal | Effect::Vitality, Side::Target) => {
            vec![down(reads | Mask::GAP, Mask::HARM)]
        }
        (Effect::NovaDamage | Effect::NovaVitality, Side::Target) => {
            vec![either(reads | Mask::HARM, Mask::GAP)]
        }
        (Effect::Debuff | Effect::TotalDebuff, Side::Target) => {
            let lowers = Mask::EXPOSURE.when(setting.starts_vulnerable || setting.upside_down);
            vec![flow(
                reads | Mask::STRIPPED,
                Mask::EXPOSURE | Mask::SAFETY | Mask::STRIPPED,
                lowers,
            )]
        }
        (Effect::Antidote, Side::Target) => {
            vec![either(Mask::NONE, Mask::HARM.when(setting.counts_poison))]
        }
        (
            Effect::Damage | Effect::LifeDamage | Effect::Kill | Effect::Aftereffect,
            Side::Caster,
        ) => {
            let aftermath = item
                .lines
                .last()
                .is_some_and(|last| last.effect == Effect::LifeDamage && last.on_caster);
            vec![Flow {
                aftermath,
                ..down(reads | own_shields, Mask::LIFE)
            }]
        }
        (Effect::Heal, Side::Caster) if line.turns != 0 => vec![],
        (Effect::Heal | Effect::FlatHeal, Side::Caster) => vec![up(reads, life | Mask::HEALING)],
        (Effect::Vitality, Side::Caster) => vec![up(reads, Mask::LIFE)],
        (Effect::NovaDamage | Effect::NovaVitality, Side::Caster) => {
            vec![either(reads, Mask::LIFE | Mask::HEALING)]
        }
        (Effect::Debuff | Effect::TotalDebuff, Side::Caster) => {
            vec![either(reads, Mask::CASTER_STATS)]
        }
        // What follows from another line's amount can depend on anything.
        (Effect::TakeLife, Side::Caster) => {
            vec![flow(
                reads | Mask::GAP | Mask::HARM,
                life | Mask::HEALING,
                life,
            )]
        }
        (Effect::TakeLife | Effect::TakeShield | Effect::State, Side::Target) => {
            vec![either(Mask::CASTER_STATS | on_target, on_target)]
        }
        (Effect::State, Side::Caster) => vec![either(Mask::NONE, Mask::LIFE)],
        (effect, side) => match (effect.changes().filter(|_| line.turns != 0), side) {
            // A TP buff counts at its least amount, critical or not.
            (Some((Stat::Tp, 1)), Side::Caster) => vec![up(scale, Mask::stat(Stat::Tp))],
            (Some((Stat::Tp, _)), _) | (None, _) => vec![],
            (Some((stat, 1)), Side::Caster) => vec![up(reads, Mask::stat(stat))],
            (Some((stat, _)), Side::Caster) => vec![down(reads, Mask::stat(stat))],
            (Some((Stat::AbsoluteShield | Stat::RelativeShield, -1)), _) => {
                vec![up(reads | Mask::STRIPPED, Mask::EXPOSURE)]
            }
            (Some((Stat::AbsoluteShield | Stat::RelativeShield, _)), _) => {
                vec![down(reads, Mask::EXPOSURE)]
            }
            (Some((Stat::DamageReturn, _)), _) => vec![down(reads, Mask::SAFETY)],
            (Some(_), Side::Target) => vec![],
        },
    };
    let exclusive = item
        .lines
        .iter()
        .any(|own| own.once || own.effect == line.effect && own.turns != 0 && !own.stacks);
    flows.iter_mut().for_each(|flow| flow.exclusive = exclusive);
    flows
}

/// A cleanse of the caster's shackles undoes whatever lowered its stats.
pub(super) fn unshackling(shackled: Mask) -> Flow {
    Flow {
        raises: shackled,
        ..Flow::default()
    }
}

/// Some items' flows, cut down to what bears on a goal.
pub(crate) struct Influence {
    items: Vec<Vec<Flow>>,
    /// What the goal depends on.
    pub(super) needed: Mask,
    /// The part of that of which more is never worse.
    benign: Mask,
    /// Whether something put on the target could meet a debuff.
    strippable: bool,
}

/// What holds for a whole set of uses.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    pub(super) goal: Mask,
    /// Whether more of the goal is always better, which a bound on overheal denies.
    pub(super) more_is_better: bool,
    pub(super) caster_may_die: bool,
}

impl Influence {
    /// Each item comes with its flows and its number of uses.
    pub(super) fn new<'a>(
        items: impl Iterator<Item = (&'a [Flow], usize)> + Clone,
        stakes: Stakes,
    ) -> Self {
        let reads_life = |flows: &[Flow]| flows.iter().any(|flow| flow.reads.meets(Mask::LIFE));
        let life_reads: usize = items
            .clone()
            .filter(|(flows, _)| reads_life(flows))
            .map(|(_, uses)| uses)
            .sum();
        let adapt = |mut flow: Flow, uses: usize| {
            flow.lowers = flow
                .lowers
                .when(!flow.aftermath || life_reads > 1 || stakes.caster_may_die);
            flow.lowers = flow.lowers | flow.raises.when(flow.exclusive && uses > 1);
            // Either death ends the combo, so what changes a life decides what else gets played.
            if stakes.caster_may_die && (flow.raises | flow.lowers).meets(Mask::HARM | Mask::LIFE) {
                (flow.raises, flow.lowers) = (flow.raises | Mask::LIFE, flow.lowers | Mask::LIFE);
            }
            flow
        };
        let mut items: Vec<Vec<Flow>> = items
            .map(|(flows, uses)| flows.iter().map(|&flow| adapt(flow, uses)).collect())
            .collect();

        let mut needed =
            stakes.goal | Mask::stat(Stat::Tp) | Mask::LIFE.when(stakes.caster_may_die);
        repeat_until_stable(&mut needed, |needed| {
            let bearing = items
                .iter()
                .flatten()
                .filter(|flow| (flow.raises | flow.lowers).meets(needed));
            bearing.fold(needed, |needed, flow| needed | flow.reads)
        });
        for flows in &mut items {
            flows.iter_mut().for_each(|flow| {
                (flow.raises, flow.lowers) = (flow.raises.and(needed), flow.lowers.and(needed));
            });
            flows.retain(|flow| flow.raises | flow.lowers != Mask::NONE);
        }

        let strippable = items.iter().flatten().any(Flow::can_be_stripped);
        let mut influence = Self {
            items,
            needed,
            benign: Mask::NONE,
            strippable,
        };
        influence.benign = influence.benign_among(
            needed.without(stakes.goal.when(!stakes.more_is_better)),
            strippable,
        );
        influence
    }

    fn all(&self, item: usize, part: fn(&Flow) -> Mask) -> Mask {
        self.items[item]
            .iter()
            .fold(Mask::NONE, |all, flow| all | part(flow))
    }

    /// What an item raises, of what matters.
    pub(super) fn raises(&self, item: usize) -> Mask {
        self.all(item, |flow| flow.raises)
    }

    pub(super) fn lowers_nothing(&self, item: usize) -> bool {
        self.all(item, |flow| flow.lowers) == Mask::NONE
    }

    /// Whether an item bears on the goal at all, and could be for the better.
    pub(super) fn may_help(&self, item: usize) -> bool {
        self.raises(item) != Mask::NONE
            || self.all(item, |flow| flow.lowers).without(self.benign) != Mask::NONE
    }

    /// Whether more of all of `mask` is never worse.
    pub(super) fn is_benign(&self, mask: Mask) -> bool {
        mask.and(self.needed).without(self.benign) == Mask::NONE
    }

    /// As [`Self::is_benign`], for a best combo. One that debuffs after weakening the target is no
    /// better than the same with the debuff first, so a stronger debuff counts as good.
    pub(super) fn welcomes_more(&self, mask: Mask) -> bool {
        mask.and(self.needed)
            .without(self.benign_among(self.needed, false))
            == Mask::NONE
    }

    /// The largest part of `candidates` that only good flows read.
    fn benign_among(&self, mut candidates: Mask, stripping_costs: bool) -> Mask {
        repeat_until_stable(&mut candidates, |benign| {
            let doubtful = self
                .items
                .iter()
                .flatten()
                .filter(|flow| !flow.is_good(benign, stripping_costs));
            // Coming after the debuffs is good however strong they are.
            doubtful.fold(benign, |benign, flow| {
                benign.without(flow.reads.without(Mask::STRIPPED.when(flow.strips())))
            })
        });
        candidates
    }

    /// Whether an item puts something on the target that a debuff would reduce.
    pub(super) fn can_be_stripped(&self, item: usize) -> bool {
        self.strippable && self.items[item].iter().any(Flow::can_be_stripped)
    }

    /// Whether `first` changes what `second` does, or the two pull one thing opposite ways.
    pub(super) fn affects(&self, first: usize, second: usize) -> bool {
        let [raises, lowers] = [self.raises(first), self.all(first, |flow| flow.lowers)];
        (raises | lowers).meets(self.all(second, |flow| flow.reads))
            || raises.meets(self.all(second, |flow| flow.lowers))
            || lowers.meets(self.raises(second))
    }

    /// Whether playing `second` just before `first`, instead of just after, is never worse, TP aside.
    /// `stripping_costs` if something that a debuff would reduce has been played before them.
    pub(super) fn may_overtake(&self, first: usize, second: usize, stripping_costs: bool) -> bool {
        let (raises, lowers) = (self.raises(second), self.all(second, |flow| flow.lowers));
        let welcomes = |flow: &Flow| {
            !flow.reads.meets(lowers)
                && (!flow.reads.meets(raises) || flow.is_good(self.benign, stripping_costs))
        };
        !self.affects(first, second) && self.items[first].iter().all(welcomes)
    }
}

impl Flow {
    fn strips(&self) -> bool {
        self.raises.meets(Mask::STRIPPED)
    }

    fn can_be_stripped(&self) -> bool {
        self.reads.meets(Mask::STRIPPED) && !self.strips()
    }

    /// Whether more of it is never worse.
    fn is_good(&self, benign: Mask, stripping_costs: bool) -> bool {
        self.lowers == Mask::NONE
            && self.raises.without(benign) == Mask::NONE
            && !(self.strips() && stripping_costs)
    }

    pub(super) fn lowered_stats(&self) -> Mask {
        self.lowers.and(Mask::CASTER_STATS)
    }
}

fn repeat_until_stable(mask: &mut Mask, step: impl Fn(Mask) -> Mask) {
    while step(*mask) != *mask {
        *mask = step(*mask);
    }
}
