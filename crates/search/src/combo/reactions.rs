//! The flows of what the caster does not play: passives, the target's replies, and its ticks.
//!
//! # Why it is sound
//!
//! A reply's flow both raises and lowers all that it changes, so nothing that it reads is ever taken
//! to be good. One thing is left out: a heal reads the life that the target has lost, but a lower
//! life and max life before it are still no higher after it.

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::Stat;
use leekodds_game::internal::{Quantities, Quantity, Trigger};

use super::flows::{Flow, Setting};
use super::mask::Mask;
use super::member::Landing;
use super::start::Grant;

impl Grant<'_> {
    /// Whether a line that `by` plays can set it off.
    pub(super) fn answers(&self, landing: &Landing, by: Side) -> bool {
        let is_hit = landing.footprint.backlash.changes() != Quantities::NONE;
        let flow = landing.direct();
        let poisons = flow.changes().has(Quantity::HarmDue) && !landing.rewrites_entries();
        let erodes = poisons || flow.lowers.has(Quantity::Life) || flow.lowers.has(Quantity::Gap);
        match self.trigger {
            Trigger::Hit => landing.to == self.bearer && is_hit,
            Trigger::Poison => landing.to == self.bearer && poisons,
            Trigger::Erosion if landing.to == self.bearer => erodes && !landing.heals(self.bearer),
            Trigger::Erosion => by == self.bearer && is_hit,
        }
    }
}

impl Setting<'_> {
    /// What the passives make of one of the caster's lines, which has the flow `direct`.
    pub(super) fn passive_flows(&self, landing: &Landing, direct: &Flow) -> Vec<Flow> {
        let grants = self.start.grants.iter();
        let can_answer = |grant: &&Grant<'_>| {
            grant.answers(landing, Caster) && (grant.bearer == landing.to || self.may_return)
        };
        let flow = |grant: &Grant<'_>| {
            let stat = Quantities::from(grant.stat);
            let is_returned = grant.bearer != landing.to;
            let changed = self.gain(grant.bearer, stat, stat);
            Flow {
                // Life that is not there cannot be lost, and a debuff cuts what was granted.
                reads: direct.reads
                    | Mask::SAFETY.when(is_returned)
                    | Mask::STRIPPED.when(grant.bearer == Target),
                raises: changed.when(grant.bearer == Caster),
                lowers: changed.when(grant.bearer == Target || is_returned),
                ..Flow::default()
            }
        };
        grants.filter(can_answer).map(flow).collect()
    }

    /// The heal that a critical of any use brings.
    pub(super) fn critical_heal(&self) -> Option<Flow> {
        self.start.critical_healer.map(|_| Flow {
            reads: Mask::stat(Stat::Agility),
            raises: Mask::HEALING | Mask::LIFE.when(self.may_be_wounded),
            ..Flow::default()
        })
    }

    /// All that happens between the caster's turns, as if it were one more item.
    pub(super) fn background(&self) -> Vec<Flow> {
        let either_way = |reads, changes| Flow {
            reads,
            raises: changes,
            lowers: changes,
            ..Flow::default()
        };
        let mut flows = Vec::new();
        if self.counts_poison && self.raised[Target].has(Quantity::HealDue) {
            flows.push(either_way(Mask::TARGET_GAP | Mask::UNHEALED, Mask::HARM));
        }
        let of = |side, quantities| self.gain(side, quantities, quantities);
        let means = Mask::weakness(Stat::Tp) | Mask::DISARMED;
        for landing in &self.opposition.landings {
            let footprint = &landing.footprint;
            let is_on_caster = landing.to == Caster;
            let may_be_returned = is_on_caster && self.caster_may_return;
            let parts = [
                Some((&footprint.direct, landing.to)),
                is_on_caster.then_some((&footprint.steal, Target)),
                may_be_returned.then_some((&footprint.backlash, Target)),
            ];
            for (flow, changed) in parts.into_iter().flatten() {
                let reads =
                    means | of(Target, flow.from_user) | of(landing.to, flow.from_recipient);
                let mut changes = of(changed, flow.changes());
                // These have no mask of their own, and may bear on anything.
                if flow.changes().meets(Quantities::STATES) || landing.rewrites_entries() {
                    changes |= Mask::HARM;
                }
                for grant in &self.start.grants {
                    if grant.answers(landing, Target) {
                        changes |= of(grant.bearer, grant.stat.into());
                    }
                }
                flows.push(either_way(reads, changes));
            }
        }
        flows
    }
}
