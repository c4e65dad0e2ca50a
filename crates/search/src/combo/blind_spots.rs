//! What the rules know and the searches do not: named effects, passives, and items that work only
//! through others. A search names each one that could change its answer, and is then not proven.

use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{PassiveKind, Quantity};
use leekodds_game::{Item, Leek, Scenario, Stat};

use super::member::{Landing, Member};
use crate::{Omission, Proof};

fn draws_on_poison(landing: &Landing) -> bool {
    landing.to == Target && landing.direct().from_recipient.has(Quantity::HarmDue)
}

fn stops_heals(landing: &Landing) -> bool {
    landing.to == Target && landing.direct().raises.has(Quantity::Unhealability)
}

/// Whether all that an item does is to draw on the target's poisons, or to stop its heals.
pub(super) fn works_through_others(member: &Member<'_>) -> bool {
    let mut landings = member.landings.iter();
    landings.len() > 0 && landings.all(|landing| draws_on_poison(landing) || stops_heals(landing))
}

/// `pool` has the items that are searched, and `set_aside` those that work through others.
pub(super) fn blind_spots(
    scenario: &Scenario,
    pool: &[Member<'_>],
    set_aside: &[Member<'_>],
) -> (Vec<Omission>, Proof) {
    let Scenario { caster, target, .. } = scenario;
    let any = |test: &dyn Fn(&Landing) -> bool| pool.iter().any(|member| member.any(test));
    let is_poisoned = target.poison > 0 || any(&Landing::poisons_target);
    let is_healed = any(&|landing| landing.heals(Target));
    let has_a_partner = |member: &&Member<'_>| {
        is_poisoned && member.any(draws_on_poison) || is_healed && member.any(stops_heals)
    };
    let partners = set_aside.iter().filter(has_a_partner);

    let hits_itself = any(&|landing| landing.hurts(Caster));
    let is_worn = hits_itself || target.stats[Stat::DamageReturn] > 0;
    let helps_caster = |kind| match kind {
        PassiveKind::DamageToAbsoluteShield
        | PassiveKind::DamageToStrength
        | PassiveKind::DamageToResistance => hits_itself,
        PassiveKind::NovaDamageToMagic => is_worn,
        PassiveKind::CriticalToHeal => is_worn || caster.life < caster.full_life(),
        _ => false,
    };
    let hardens = |kind| kind == PassiveKind::DamageToAbsoluteShield;
    let passives = carried_with(caster, scenario, &helps_caster)
        .chain(carried_with(target, scenario, &hardens));
    let effects = caster.effects.iter().chain(&target.effects);

    let lists = [
        keys(effects.map(|effect| &effect.item)),
        keys(passives.map(|item| &item.key)),
        keys(partners.map(|member| &member.item.key)),
    ];
    let proof = match lists.iter().flatten().next() {
        Some(item) => Proof::LeavesOut { item: item.clone() },
        None => Proof::Complete,
    };
    let omissions: [fn(_) -> _; 3] = [
        |items| Omission::Effects { items },
        |items| Omission::Passives { items },
        |items| Omission::Partners { items },
    ];
    let named = lists
        .into_iter()
        .zip(omissions)
        .filter(|(items, _)| !items.is_empty());
    (
        named.map(|(items, omission)| omission(items)).collect(),
        proof,
    )
}

/// A leek's items that have one of some passives.
fn carried_with<'a>(
    leek: &'a Leek,
    scenario: &'a Scenario,
    counts: &'a dyn Fn(PassiveKind) -> bool,
) -> impl Iterator<Item = &'a Item> {
    let keys = leek.items.iter().chain(&leek.weapon);
    let items = keys.filter_map(|key| scenario.data.item(key));
    items.filter(|item| item.passives.iter().any(|passive| counts(passive.kind)))
}

fn keys<'a>(all: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut keys: Vec<String> = all.cloned().collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}
