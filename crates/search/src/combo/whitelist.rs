//! The mechanics for which the relaxation and the dominance rules are known to hold.
//!
//! Whatever is not listed here is treated as able to break them: the search then proves nothing
//! by bounds, and tries every sequence instead. Every item that players can equip is listed,
//! or is one of the `blind_spots`.

use leekodds_game::Side::{self, Caster, Target};
use leekodds_game::Stat;
use leekodds_game::internal::{Quantities, Quantity};

use super::flows::Setting;
use super::member::{Landing, Member, SHIELDS};

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Up,
    Down,
}

pub(super) fn is_listed(member: &Member<'_>, setting: &Setting) -> bool {
    let is_listed = |landing: &Landing| {
        changes_are_listed(landing, setting) && shape_is_listed(member, landing)
    };
    member.landings.iter().all(is_listed)
}

fn changes_are_listed(landing: &Landing, setting: &Setting) -> bool {
    let flow = landing.direct();
    if landing.rewrites_entries() {
        // A cleanse of the caster finds nothing that matters, but a debuff cuts its own buffs.
        let only_rewrites = !flow.lowers.has(Quantity::Life);
        return only_rewrites && (landing.to == Target || !flow.lowers.meets(Quantities::STATS));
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
    setting: &Setting,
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
        // The target does not act.
        (Target, Quantity::Disarmament) => true,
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
    !(counts_the_caster || may_meet_its_mark || takes_an_unbounded_amount)
}
