//! Why a search has no answer.

use leekodds_game::Attribute;
use serde::{Deserialize, Serialize};

/// Why a search has no answer. A claim about every combo is made only where it was shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum SearchError {
    /// The caster's TP are not given.
    #[error("the caster's TP are not given")]
    NoTp,
    /// The caster carries nothing.
    #[error("the caster carries no items")]
    NoItems,
    /// All that it carries is on cooldown, above its level or not for players.
    #[error("every item is on cooldown, above the level or not for players")]
    NothingUsable,
    /// Nothing that it can use deals damage.
    #[error("none of the usable items deals damage that counts for this goal")]
    NothingHarms,
    /// Nothing that it can use heals it.
    #[error("none of the usable items heals the caster")]
    NothingHeals,
    /// Nothing that would serve reaches a target at this `distance`.
    #[error("no item that would serve reaches a distance of {distance}")]
    OutOfReach { distance: u32 },
    /// The cheapest use that would serve takes `cost` TP, and the caster has `tp`.
    #[error("the cheapest use that would serve takes {cost} TP, and the caster has {tp}")]
    TooFewTp { tp: u32, cost: i64 },
    /// Every combo that would serve can kill the caster.
    #[error("every combo that would serve can kill the caster")]
    AllSuicidal,
    /// Every healing combo overheals too often.
    #[error("every healing combo overheals more often than allowed")]
    AllOverheal,
    /// The budget ran out before any answer.
    #[error("the search stopped before it found an answer")]
    GaveUp,
    /// No build that meets the floors has the TP for a combo.
    #[error("no build that meets the floors has the TP for a safe combo")]
    NoBuildHasACombo,
    /// No build reaches the `floor` on `attribute`, even with every other floor dropped.
    #[error("the floor of {floor} on {} is out of reach", <&str>::from(attribute))]
    FloorOutOfReach { attribute: Attribute, floor: i32 },
    /// Each floor can be met, but not the one on `attribute` together with those before it.
    #[error("{capital} capital cannot meet the floor of {floor} on {} and the others too", <&str>::from(attribute))]
    FloorsConflict {
        attribute: Attribute,
        floor: i32,
        capital: u32,
    },
    /// The locked components take `used` slots of the `slots` there are.
    #[error("the locked components take {used} slots, and there are {slots}")]
    TooManyLocked { used: u32, slots: u32 },
    /// The caster carries `weapons` weapons, and its level has `slots` slots.
    #[error("the caster carries {weapons} weapons, and has {slots} slots for them")]
    TooManyWeapons { weapons: u32, slots: u32 },
    /// The caster carries more than one forgotten weapon.
    #[error("a leek can carry only one forgotten weapon")]
    TooManyForgotten,
    /// Every healing combo overheals too often or can kill the caster, and some do each.
    #[error("every healing combo overheals too often or can kill the caster")]
    AllOverhealOrSuicidal,
    /// Every combo that would serve breaks a limit that was asked for, on life, TP or MP.
    #[error("every combo that would serve breaks a limit on life, TP or MP")]
    NoneWithinLimits,
    /// No plan leaves the target with less life than it starts with.
    #[error("no plan leaves the target with less life than it starts with")]
    NothingGetsThrough,
    /// No combo was found, and those that might serve have too many outcomes to evaluate.
    #[error("the combos that might serve have too many outcomes to evaluate")]
    AllTooLarge,
    /// No combo was found, but this `item` has an effect that is not modelled.
    #[error("no combo was found, but {item} has an effect that is not modelled")]
    NoneWithoutUnknown { item: String },
}
