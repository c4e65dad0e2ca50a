//! The mechanics for which the relaxation and the dominance rules are known to hold.
//!
//! Whatever is not listed here is treated as able to break them: the search then proves nothing
//! by bounds, and tries every sequence instead. Every item that players can equip is listed.

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::internal::{Quantities, Quantity};
use leekodds_game::{Effect, Stat};

use super::flows::Setting;
use super::member::{Landing, Member, SHIELDS};

/// The least debuff that a critical can bring to 100%.
const LEAST_TO_LIFT: f64 = 76.0;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Up,
    Down,
}

pub(super) fn is_listed(member: &Member<'_>, setting: &Setting<'_>) -> bool {
    let is_listed = |landing: &Landing| {
        changes_are_listed(landing, setting)
            && shape_is_listed(member, landing)
            && !may_undo_the_start(member, landing, setting)
    };
    member.landings.iter().all(is_listed)
}

/// The bounds take states, marks and shields that no debuff cuts to stay as they start.
fn may_undo_the_start(member: &Member<'_>, landing: &Landing, setting: &Setting<'_>) -> bool {
    let line = &member.item.lines[landing.line];
    let reached = if line.per_target { 2.0 } else { 1.0 };
    let may_lift_a_state = landing.rewrites_entries()
        && landing.direct().lowers.has(Quantity::Invincibility)
        && line.max * reached >= LEAST_TO_LIFT;
    // A poison's mark is as large as the poison, so only a debuff that lifts states removes it.
    let has_a_small_mark = line.once
        && setting.start.bears(landing.to, member.item)
        && !member.any(Landing::poisons_target);
    let may_replace_a_state = line.effect == Effect::State
        && setting.start.bears(landing.to, member.item)
        && setting.start.is(landing.to, Quantity::Invincibility);
    // A line goes on to the target after it has killed its user.
    let may_die_first =
        landing.hurts(Caster) && !line.on_caster && setting.start.shields_its_target();
    may_replace_a_state
        || may_die_first
        || may_lift_a_state && setting.raised[landing.to] != Quantities::NONE
        || has_a_small_mark
}

fn changes_are_listed(landing: &Landing, setting: &Setting<'_>) -> bool {
    let flow = landing.direct();
    if landing.festers() {
        return landing.to == Target;
    }
    if landing.rewrites_entries() {
        // A cleanse of the caster can only help, but a debuff cuts its own buffs.
        return landing.to == Target || !flow.lowers.meets(Quantities::STATS);
    }
    let all = |changed: Quantities, direction| {
        changed
            .iter()
            .all(|quantity| change_is_listed(landing.to, quantity, direction, setting))
    };
    all(flow.raises, Direction::Up) && all(flow.lowers, Direction::Down)
}

fn change_is_listed(
    side: Side,
    quantity: Quantity,
    direction: Direction,
    setting: &Setting<'_>,
) -> bool {
    match (side, quantity) {
        (_, Quantity::Life | Quantity::Gap | Quantity::HarmDue) | (Caster, Quantity::HealDue) => {
            true
        }
        // A lasting heal makes the order of the target's ticks matter.
        (Target, Quantity::HealDue) => !setting.counts_poison,
        // The relaxation takes the target's defences at their least, and its return as it starts.
        (Target, Quantity::Stat(stat)) => {
            let defends = SHIELDS.contains(&stat) || stat == Stat::DamageReturn;
            !defends || direction == Direction::Down
        }
        // A shackle on the caster would give a later cleanse something to undo.
        (Caster, Quantity::Stat(stat)) => direction == Direction::Up || SHIELDS.contains(&stat),
        (Target, Quantity::Disarmament | Quantity::Unhealability) => true,
        (_, Quantity::Invincibility | Quantity::Unhealability | Quantity::Disarmament)
        | (_, Quantity::Entries | Quantity::PreviousAmount | Quantity::Purse) => false,
    }
}

/// How a line's amount and its recipients depend on the rest of its item.
fn shape_is_listed(member: &Member<'_>, landing: &Landing) -> bool {
    let line = &member.item.lines[landing.line];
    let landings_of = |line| {
        member
            .landings
            .iter()
            .filter(move |other| other.line == line)
    };
    let counts_the_caster = line.per_target && landings_of(landing.line).count() > 1;
    // A debuff between two uses could remove the mark that the second looks for.
    let may_meet_its_mark = line.once && member.max_uses > 1;
    let takes_an_unbounded_amount = landing.reads(Quantity::PreviousAmount) && {
        let is_nova = |previous: &Landing| {
            previous.to == Target && previous.direct().changes() == Quantity::Gap.into()
        };
        let is_entry = |previous: &Landing| {
            previous.footprint.lasts && !previous.direct().changes().has(Quantity::Life)
        };
        let mut previous = landings_of(landing.line.wrapping_sub(1));
        let is_known = if landing.heals(Caster) {
            previous.all(is_nova)
        } else {
            previous.all(is_entry)
        };
        landing.to == Target || !is_known
    };
    let festers_among_others = landing.festers() && member.landings.len() > 1;
    !(counts_the_caster || festers_among_others || may_meet_its_mark || takes_an_unbounded_amount)
}
