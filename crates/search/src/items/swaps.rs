//! What an item that a leek lacks would add to its kit.
//!
//! Each kit is valued by the best plan that annealing finds for it, on average outcomes, so every
//! figure here is an estimate. Items that hurt their user are left out of the plans.

use leekodds_core::Budget;
use leekodds_game::internal::Resources;
use leekodds_game::{Item, Scenario, kit};
use serde::{Deserialize, Serialize};

use crate::SearchError;
use crate::combo::Scope;
use crate::plan::{Strongest, Turns, may_help, strongest};

/// The changes that are tried for each turn: of the leek's own kit, and from each other start.
const OWN_TRIALS: usize = 6_000;
const OTHER_TRIALS: usize = 700;
/// A gain below this share of the damage is within the noise of the estimates.
const NOISE: f64 = 0.004;

/// What the items that a leek lacks would add over a few turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swaps {
    /// The damage of its own kit.
    pub own: f64,
    /// The items that were found to add to that, the greatest gain first.
    pub swaps: Vec<Swap>,
    /// Whether every item has been tried.
    pub is_complete: bool,
}

/// One item in place of another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    /// Its key.
    pub item: String,
    /// The weapon that it takes the slot of, if none is free.
    pub replaces: Option<String>,
    /// The damage that it adds.
    pub gain: f64,
}

impl Swaps {
    /// The turns over which damage is counted.
    pub const TURNS: usize = 3;
}

/// Tries each item that a player can equip, whatever its level, and tells `progress` of each gain.
///
/// # Errors
/// If the caster's TP are not given.
pub fn best_swaps(
    scenario: &Scenario,
    mut budget: Budget,
    progress: &mut dyn FnMut(&Swaps),
) -> Result<Swaps, SearchError> {
    let mut leeks = scenario.clone();
    // A kit is for many fights.
    leeks.turns.clear();
    leeks.distance = None;
    leeks.caster.on_cooldown.clear();
    leeks.caster.effects.clear();
    let scope = Scope::of_plan(Swaps::TURNS).harmless();
    let own = strongest_of_kit(&leeks, scope, &mut budget)?;
    let mut found = Swaps {
        own: own.damage,
        ..Swaps::default()
    };
    let level = leeks.caster.level.take();
    let usable = |item: &&Item| Resources::equipment_bar(item, level).is_none();
    let carried =
        Vec::from_iter(kit::items_of(&scenario.caster.items, &scenario.data).filter(usable));

    let is_lacked = |item: &&Item| !item.boss && !carried.contains(item);
    let mut lacked = Vec::from_iter(scenario.data.items().filter(is_lacked));
    lacked.sort_by_key(|item| !usable(item));
    for item in lacked {
        if budget.spend(100_000).is_err() {
            return Ok(found);
        }
        let mut strongest_without = |replaced: Option<&Item>, start: &Turns| {
            let kept = carried.iter().filter(|&&other| Some(other) != replaced);
            leeks.caster.items = kept.chain([&item]).map(|it| it.key.clone()).collect();
            leeks.caster.weapon =
                (scenario.caster.weapon.clone()).filter(|it| leeks.caster.items.contains(it));
            strongest_with(item, &leeks, scope, start, &mut budget)
        };
        // The weapon to give up is the one that is least missed once the new one is there.
        let mut replaces = (carried.iter().copied()).find(|it| it.forgotten && item.forgotten);
        let mut other = strongest_without(replaces, &own.turns)?;
        let weapons = || carried.iter().copied().filter(|it| it.weapon);
        let slots = level.map(|level| kit::weapon_slots(level.max(item.level)) as usize);
        if let Some(with_all) = &other
            && item.weapon
            && replaces.is_none()
            && slots.is_some_and(|slots| weapons().count() >= slots)
        {
            let spent_on = |it: &Item| with_all.uses(&it.key) * it.cost as usize;
            replaces = weapons().min_by_key(|it| (spent_on(it), it.level));
            other = strongest_without(replaces, &with_all.turns)?;
        }
        let gain = other.map_or(0.0, |other| other.damage - own.damage);
        if gain > NOISE * own.damage {
            let place = found.swaps.partition_point(|other| other.gain >= gain);
            let swap = Swap {
                item: item.key.clone(),
                replaces: replaces.map(|it| it.key.clone()),
                gain,
            };
            found.swaps.insert(place, swap);
            progress(&found);
        }
    }
    found.is_complete = true;
    Ok(found)
}

/// Each item that the leek has gets the same tries as one that it lacks. Otherwise a gain could be
/// the search's own, and vanish once the item is carried.
fn strongest_of_kit(
    leeks: &Scenario,
    scope: Scope,
    budget: &mut Budget,
) -> Result<Strongest, SearchError> {
    let mut best = strongest(leeks, scope, &Turns::new(), OWN_TRIALS, budget)?;
    for item in kit::items_of(&leeks.caster.items, &leeks.data) {
        let found = strongest_with(item, leeks, scope, &best.turns, budget)?;
        if let Some(better) = found.filter(|it| it.damage > best.damage) {
            best = better;
        }
    }
    Ok(best)
}

/// The strongest plan found that uses an item, if it can add to any. Annealing stays near where it
/// starts, so it starts from a known plan with the item added, and from the item alone.
fn strongest_with(
    item: &Item,
    leeks: &Scenario,
    scope: Scope,
    known: &Turns,
    budget: &mut Budget,
) -> Result<Option<Strongest>, SearchError> {
    if !may_help(&item.key, leeks, scope)? {
        return Ok(None);
    }
    let mut found = Vec::new();
    for start in [known, &vec![Vec::new(); Swaps::TURNS]] {
        found.push(strongest(
            leeks,
            scope,
            &opening_with(item, start),
            OTHER_TRIALS,
            budget,
        )?);
    }
    let with_it = found.into_iter().filter(|it| it.uses(&item.key) > 0);
    Ok(with_it.max_by(|a, b| a.damage.total_cmp(&b.damage)))
}

fn opening_with(item: &Item, turns: &Turns) -> Turns {
    let opened = |turn: &Vec<String>| [&item.key].into_iter().chain(turn).cloned().collect();
    turns.iter().map(opened).collect()
}
