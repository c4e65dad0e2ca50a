//! Effects' footprints, in terms of what is good for the caster.
//!
//! This adds no knowledge of any one effect. It renames each quantity so that more of it is good,
//! and drops what the scenario rules out, such as life steal without wisdom.

use std::ops::BitOr;

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::internal::{self as game, Quantities, Quantity};
use leekodds_game::{Horizon, Stat};

use super::mask::Mask;
use super::member::{Landing, Member, SHIELDS, is_heal};
use super::opposition::Opposition;
use super::start::{Grant, Start};
use crate::Goal;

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
pub(super) struct Setting<'a> {
    pub(super) start: &'a Start<'a>,
    pub(super) opposition: &'a Opposition,
    pub(super) counts_poison: bool,
    /// Whether the caster has more turns to come.
    has_later_turns: bool,
    may_steal: bool,
    pub(super) may_return: bool,
    pub(super) caster_may_return: bool,
    /// Whether the caster may have room for a heal while its life still matters.
    pub(super) may_be_wounded: bool,
    /// Whether the goal is healing, and a use may make room for more of it.
    counts_room: bool,
    /// Whether more damage can mean less, as behind a relative shield over 100%.
    upside_down: bool,
    /// What each leek's entries may hold up as one of the caster's turns starts, and hold down.
    pub(super) raised: [Quantities; 2],
    lowered: [Quantities; 2],
}

/// Whether the caster wants a quantity high or low.
enum Wanted {
    High(Mask),
    Low(Mask),
}

impl<'a> Setting<'a> {
    pub(super) fn new(
        start: &'a Start<'a>,
        opposition: &'a Opposition,
        goal: Goal,
        turns: usize,
        members: &[Member<'_>],
    ) -> Self {
        let [caster, _] = start.fighters;
        let own = || members.iter().flat_map(|member| &member.landings);
        let has_later_turns = turns > 1;
        let Start {
            mut raised,
            mut lowered,
            ..
        } = *start;
        let earlier = own()
            .filter(|_| has_later_turns)
            .chain(&opposition.landings);
        for landing in earlier.filter(|landing| landing.footprint.lasts) {
            raised[landing.to] |= landing.direct().raises.without(Quantity::Gap);
            lowered[landing.to] |= landing.direct().lowers.without(Quantity::Life);
        }
        for grant in start.grants.iter().filter(|_| has_later_turns) {
            raised[grant.bearer] |= grant.stat;
        }
        let may_have = |side: Side, stat| {
            let raises = |landing: &Landing| {
                let raises = landing.direct().raises.has(Quantity::Stat(stat));
                landing.to == side && landing.footprint.lasts && raises
            };
            start.fighters[side].stats[stat] > 0
                || (raised[side] | start.lowered[side]).has(Quantity::Stat(stat))
                || own().any(raises)
        };

        let reads_life = |landing: &Landing| landing.reads(Quantity::Life);
        let opens_gap =
            |landing: &Landing| landing.to == Caster && landing.direct().raises.has(Quantity::Gap);
        let life_readers = members.iter().filter(|member| member.any(reads_life));
        let life_reads: usize = life_readers.map(|member| member.max_uses).sum();
        let may_return = may_have(Target, Stat::DamageReturn);
        let feeds_shields =
            |grant: &Grant<'_>| grant.bearer == Target && grant.stat == Stat::Resistance;
        Self {
            start,
            opposition,
            counts_poison: goal.horizon() != Horizon::Now,
            has_later_turns,
            may_steal: may_have(Caster, Stat::Wisdom),
            may_return,
            caster_may_return: may_have(Caster, Stat::DamageReturn),
            // After the only use that reads it, the caster's life matters no more.
            may_be_wounded: caster.max_life > caster.life
                || may_return
                || life_reads > 1
                || opposition.touches_caster()
                || raised[Caster].has(Quantity::HarmDue)
                || own().any(|landing| opens_gap(landing) && !reads_life(landing)),
            counts_room: goal == Goal::Heal && (may_return || own().any(opens_gap)),
            upside_down: start.full_shield(Stat::RelativeShield) > 100
                || opposition.relative_shield > 100
                || opposition.relative_shield > 0 && start.grants.iter().any(feeds_shields),
            raised,
            lowered,
        }
    }

    fn wanted(&self, side: Side, quantity: Quantity) -> Wanted {
        let poison = Mask::HARM.when(self.counts_poison);
        let later_life = Mask::LIFE.when(self.has_later_turns);
        match (side, quantity) {
            (Caster, Quantity::Stat(stat)) => Wanted::High(Mask::stat(stat)),
            (Caster, Quantity::Life) => Wanted::High(Mask::LIFE),
            (Caster, Quantity::Gap) => Wanted::High(Mask::OWN_GAP.when(self.counts_room)),
            (Caster, Quantity::HarmDue) => Wanted::Low(later_life),
            (Caster, Quantity::HealDue) => Wanted::High(later_life),
            (Target, Quantity::Stat(stat)) if SHIELDS.contains(&stat) => Wanted::Low(Mask::EXPOSURE),
            (Target, Quantity::Stat(Stat::DamageReturn)) => Wanted::Low(Mask::SAFETY),
            (Target, Quantity::Stat(stat)) => Wanted::Low(Mask::weakness(stat)),
            (Target, Quantity::Life) => Wanted::Low(Mask::HARM),
            (Target, Quantity::Gap) => Wanted::High(Mask::TARGET_GAP),
            (Target, Quantity::HarmDue) => Wanted::High(poison | Mask::POISON),
            (Target, Quantity::HealDue) => Wanted::Low(poison),
            (Target, Quantity::Unhealability) => Wanted::High(Mask::UNHEALED),
            (Target, Quantity::Disarmament) => Wanted::High(Mask::DISARMED),
            // The whitelist keeps out the uses that would change these.
            (_, Quantity::Invincibility | Quantity::Unhealability | Quantity::Disarmament)
            // These are followed where they are read.
            | (_, Quantity::Entries | Quantity::PreviousAmount | Quantity::Purse) => Wanted::High(Mask::NONE),
        }
    }

    /// What `side` gains when `raises` go up and `lowers` go down.
    pub(super) fn gain(&self, side: Side, raises: Quantities, lowers: Quantities) -> Mask {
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

    /// A debuff or a cleanse of the target, which acts on what it starts the turn with and on what
    /// earlier uses have put there.
    fn rewrite(&self, flow: &game::Flow) -> Flow {
        let falls = self.raised[Target].and(flow.lowers);
        let rises = self.lowered[Target].and(flow.changes());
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

    /// A cleanse of the caster, which finds only what it starts the turn with.
    fn cleanse(&self, flow: &game::Flow) -> Flow {
        let falls = self.raised[Caster].and(flow.lowers);
        let rises = self.lowered[Caster].and(flow.raises);
        Flow {
            raises: self.gain(Caster, rises, falls),
            ..Flow::default()
        }
    }

    /// A superinfection, which takes a turn from the poisons that it draws on.
    fn fester(&self, flow: &game::Flow) -> Flow {
        Flow {
            reads: self.gain(Caster, flow.from_user, flow.from_user)
                | Mask::POISON
                | Mask::STRIPPED,
            raises: Mask::HARM,
            lowers: Mask::POISON | Mask::HARM.when(self.counts_poison),
            ..Flow::default()
        }
    }

    /// All that one use of a member reads and changes.
    pub(super) fn flows(&self, member: &Member<'_>) -> Vec<Flow> {
        let lines = &member.item.lines;
        let mut flows = Vec::from_iter(self.critical_heal());
        for landing in &member.landings {
            let Landing {
                line,
                to,
                footprint,
            } = landing;
            let mut direct = match (landing.rewrites_entries(), to) {
                (true, Target) => self.rewrite(&footprint.direct),
                (true, Caster) => self.cleanse(&footprint.direct),
                (false, Target) if landing.festers() => self.fester(&footprint.direct),
                (false, _) => self.translate(&footprint.direct, *to, *to),
            };
            if footprint.lasts && *to == Target {
                direct.reads |= Mask::STRIPPED;
            }
            if [Stat::Tp, Stat::Mp]
                .map(Mask::stat)
                .contains(&direct.raises)
            {
                // A buff of TP or MP counts at its least amount, critical or not.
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
            let replaces = footprint.lasts && !lines[*line].stacks;
            let is_gone_in_time = (0..=member.item.cooldown).contains(&lines[*line].turns.into());
            direct.exclusive = lines[*line].once || replaces && !is_gone_in_time;
            if self.start.replaced(*to, member.item, &lines[*line]) > 0 {
                direct.lowers |= direct.raises;
            }
            direct.aftermath =
                landing.hurts(Caster) && landing.reads(Quantity::Life) && line + 1 == lines.len();
            flows.push(direct);
            flows.extend(self.passive_flows(landing, &direct));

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
