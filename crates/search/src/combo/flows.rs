//! Effects' footprints, in terms of what is good for the caster.
//!
//! This adds no knowledge of any one effect. It renames each quantity so that more of it is good,
//! and drops what the scenario rules out, such as life steal without wisdom.

use std::ops::{BitOr, BitOrAssign};

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::internal::{self as game, Quantities, Quantity};
use leekodds_game::{Scenario, Stat};

use super::member::{Landing, Member, SHIELDS, is_heal};
use crate::Goal;

/// A set of things that lines read and change. Each is named so that more of it is good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mask(u32);

impl Mask {
    pub(super) const NONE: Self = Self(0);
    /// The life that the target has lost.
    pub(super) const HARM: Self = Self(1 << 24);
    pub(super) const HEALING: Self = Self(1 << 25);
    pub(super) const LIFE: Self = Self(1 << 26);
    /// The lack of shields on the target.
    const EXPOSURE: Self = Self(1 << 27);
    /// Its lack of damage return.
    const SAFETY: Self = Self(1 << 28);
    /// The debuffs on the target being over, so that what is put on it now stays whole.
    pub(super) const STRIPPED: Self = Self(1 << 29);
    /// The room that the target has for heals.
    const TARGET_GAP: Self = Self(1 << 30);
    /// The room that the caster has.
    pub(super) const OWN_GAP: Self = Self(1 << 31);

    /// One of the caster's stats.
    pub(super) const fn stat(stat: Stat) -> Self {
        Self(1 << stat as u32)
    }

    /// What a goal wants more of.
    pub(super) fn of_goal(goal: Goal) -> Self {
        if goal == Goal::Heal {
            Self::HEALING
        } else {
            Self::HARM
        }
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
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

impl BitOrAssign for Mask {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// One way in which a use changes things. If it lowers nothing, more of what it `reads` makes it
/// raise more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flow {
    pub(super) reads: Mask,
    pub(super) raises: Mask,
    pub(super) lowers: Mask,
    /// It lasts, and a second use of its item replaces it or is skipped for it.
    pub(super) exclusive: bool,
    /// It is the harm that an item which reads the caster's life then does to that life.
    pub(super) aftermath: bool,
}

/// What a scenario and its items make possible.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) counts_poison: bool,
    pub(super) may_steal: bool,
    pub(super) may_return: bool,
    /// Whether the caster may have room for a heal while its life still matters.
    may_be_wounded: bool,
    /// Whether the goal is healing, and a use may make room for more of it.
    counts_room: bool,
    /// Whether more damage can mean less, as behind a relative shield over 100%.
    upside_down: bool,
    /// What the target's starting entries hold up, and what they hold down.
    target_starts_with: Quantities,
    target_starts_without: Quantities,
}

/// Whether the caster wants a quantity high or low.
enum Wanted {
    High(Mask),
    Low(Mask),
}

impl Setting {
    pub(super) fn new(scenario: &Scenario, goal: Goal, members: &[Member<'_>]) -> Self {
        let Scenario { caster, target, .. } = scenario;
        let any = |test: &dyn Fn(&Landing) -> bool| members.iter().any(|member| member.any(test));
        let raised = |side, quantity| {
            any(&|landing| {
                landing.to == side
                    && landing.footprint.lasts
                    && landing.direct().raises.has(quantity)
            })
        };
        let reads_life = |landing: &Landing| landing.reads(Quantity::Life);
        let opens_gap =
            |landing: &Landing| landing.to == Caster && landing.direct().raises.has(Quantity::Gap);
        let life_readers = members.iter().filter(|member| member.any(reads_life));
        let life_reads: usize = life_readers.map(|member| member.max_uses).sum();
        let may_return = target.stats[Stat::DamageReturn] > 0
            || raised(Target, Quantity::Stat(Stat::DamageReturn));

        let mut target_starts_with = Quantities::NONE;
        let mut target_starts_without = Quantities::NONE;
        for stat in SHIELDS.into_iter().chain([Stat::DamageReturn]) {
            match target.stats[stat].signum() {
                1 => target_starts_with |= stat,
                -1 => target_starts_without |= stat,
                _ => {}
            }
        }
        if target.poison > 0 {
            target_starts_with |= Quantity::HarmDue;
        }
        Self {
            counts_poison: goal == Goal::KillNextTurn,
            may_steal: caster.stats[Stat::Wisdom] > 0
                || raised(Caster, Quantity::Stat(Stat::Wisdom)),
            may_return,
            // After the only use that reads it, the caster's life matters no more.
            may_be_wounded: caster.full_life() > caster.life
                || may_return
                || life_reads > 1
                || any(&|landing| opens_gap(landing) && !reads_life(landing)),
            counts_room: goal == Goal::Heal && (may_return || any(&opens_gap)),
            upside_down: target.stats[Stat::RelativeShield] > 100,
            target_starts_with,
            target_starts_without,
        }
    }

    fn wanted(&self, side: Side, quantity: Quantity) -> Wanted {
        let poison = Mask::HARM.when(self.counts_poison);
        match (side, quantity) {
            (Caster, Quantity::Stat(stat)) => Wanted::High(Mask::stat(stat)),
            (Caster, Quantity::Life) => Wanted::High(Mask::LIFE),
            (Caster, Quantity::Gap) => Wanted::High(Mask::OWN_GAP.when(self.counts_room)),
            (Target, Quantity::Stat(stat)) if SHIELDS.contains(&stat) => Wanted::Low(Mask::EXPOSURE),
            (Target, Quantity::Stat(Stat::DamageReturn)) => Wanted::Low(Mask::SAFETY),
            (Target, Quantity::Life) => Wanted::Low(Mask::HARM),
            (Target, Quantity::Gap) => Wanted::High(Mask::TARGET_GAP),
            (Target, Quantity::HarmDue) => Wanted::High(poison),
            (Target, Quantity::HealDue) => Wanted::Low(poison),
            // The target does not act, and the caster's next turn is past every goal's horizon.
            (Target, Quantity::Stat(_)) | (Caster, Quantity::HarmDue | Quantity::HealDue)
            // The whitelist keeps out the states that would matter.
            | (_, Quantity::Invincibility | Quantity::Unhealability | Quantity::Disarmament)
            // These are followed where they are read.
            | (_, Quantity::Entries | Quantity::PreviousAmount | Quantity::Purse) => Wanted::High(Mask::NONE),
        }
    }

    /// What `side` gains when `raises` go up and `lowers` go down.
    fn gain(&self, side: Side, raises: Quantities, lowers: Quantities) -> Mask {
        let gain = |quantity| match self.wanted(side, quantity) {
            Wanted::High(mask) => mask.when(raises.has(quantity)),
            Wanted::Low(mask) => mask.when(lowers.has(quantity)),
        };
        (raises | lowers)
            .iter()
            .map(gain)
            .fold(Mask::NONE, Mask::bitor)
    }

    fn reads(&self, to: Side, flow: &game::Flow) -> Mask {
        self.gain(Caster, flow.from_user, flow.from_user)
            | self.gain(to, flow.from_recipient, flow.from_recipient)
    }

    /// A footprint's flow, for a line that lands on `to` and changes `changed`.
    fn translate(&self, flow: &game::Flow, to: Side, changed: Side) -> Flow {
        let moves_life = flow.changes().has(Quantity::Life);
        // The target's gap moves with its life, which already says whether that is good.
        let implied = (moves_life && changed == Target).then_some(Quantity::Gap);
        let raises = flow.raises.without(implied);
        let lowers = flow.lowers.without(implied);
        let mut translated = Flow {
            reads: self.reads(to, flow),
            raises: self.gain(changed, raises, lowers),
            lowers: self.gain(changed, lowers, raises),
            ..Flow::default()
        };
        if changed == Caster && is_heal(flow) {
            translated.raises = Mask::HEALING | Mask::LIFE.when(self.may_be_wounded);
        } else if flow.changes().has(Quantity::Gap) && !moves_life {
            // A change of max life alone is neither good nor bad in itself.
            let (reads, changes) = match changed {
                Target => (Mask::HARM, Mask::TARGET_GAP),
                Caster => (Mask::NONE, Mask::LIFE | Mask::HEALING),
            };
            translated.reads |= reads;
            translated.raises |= changes;
            translated.lowers |= changes;
        }
        translated
    }

    /// A debuff or a cleanse of the target, which acts on what it starts with and on what earlier
    /// uses have put there.
    fn rewrite(&self, flow: &game::Flow) -> Flow {
        let falls = self.target_starts_with.and(flow.lowers);
        let rises = self.target_starts_without.and(flow.lowers);
        let gain = self.gain(Target, rises, falls);
        let loss =
            self.gain(Target, falls, rises) | gain.and(Mask::EXPOSURE).when(self.upside_down);
        Flow {
            reads: self.reads(Target, flow) | Mask::STRIPPED,
            raises: gain | Mask::STRIPPED,
            lowers: loss,
            ..Flow::default()
        }
    }

    /// All that one use of a member reads and changes.
    pub(super) fn flows(&self, member: &Member<'_>) -> Vec<Flow> {
        let lines = &member.item.lines;
        let mut flows = Vec::new();
        for landing in &member.landings {
            let Landing {
                line,
                to,
                footprint,
            } = landing;
            let mut direct = match (landing.rewrites_entries(), to) {
                (true, Target) => self.rewrite(&footprint.direct),
                // The whitelist leaves nothing on the caster for it to remove.
                (true, Caster) => continue,
                (false, _) => self.translate(&footprint.direct, *to, *to),
            };
            if footprint.lasts && *to == Target {
                direct.reads |= Mask::STRIPPED;
            }
            if direct.raises == Mask::stat(Stat::Tp) {
                // A TP buff counts at its least amount, critical or not.
                direct.reads = self.gain(Caster, footprint.grows_with, Quantities::NONE);
            }
            if landing.reads(Quantity::PreviousAmount) {
                let previous = member
                    .landings
                    .iter()
                    .filter(|other| other.line + 1 == *line);
                for previous in previous {
                    direct.reads |= self
                        .translate(previous.direct(), previous.to, previous.to)
                        .reads;
                }
            }
            if landing.hurts(Target) && self.upside_down {
                direct.lowers |= Mask::HARM;
            }
            direct.exclusive = lines[*line].once || footprint.lasts && !lines[*line].stacks;
            direct.aftermath =
                landing.hurts(Caster) && landing.reads(Quantity::Life) && line + 1 == lines.len();
            flows.push(direct);

            for (flow, is_possible) in [
                (&footprint.steal, self.may_steal),
                (&footprint.backlash, self.may_return),
            ] {
                if is_possible && *to == Target && flow.changes() != Quantities::NONE {
                    flows.push(self.translate(flow, Target, Caster));
                }
            }
        }
        flows
    }
}
