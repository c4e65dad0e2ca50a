//! What a search has shown, and what it has left out.

use leekodds_game::{GameData, Item, kit};
use serde::{Deserialize, Serialize};

/// Whether a search has shown that nothing beats its answer, and if not, why.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Proof {
    /// Every candidate was evaluated, or ruled out by a sound bound.
    Complete,
    /// The search is still running.
    #[default]
    UnderWay,
    /// Its budget ran out.
    OutOfTime,
    /// It was told to stop.
    #[doc(hidden)]
    Interrupted,
    /// A combo that might be better has too many outcomes to evaluate.
    ComboTooLarge,
    /// This `item` has an effect that is not modelled.
    NotModelled { item: String },
    /// No bound is known to hold for this `item`, and there are too many combos to try them all.
    NoBound { item: String },
    /// More of some stat can be worse here, and the bounds assume that it never is.
    NotMonotone,
    /// Many candidates were compared by estimates, with no bound on the others.
    Heuristic,
}

impl Proof {
    /// Whether nothing can beat the answer.
    pub fn is_complete(&self) -> bool {
        *self == Self::Complete
    }

    /// The proof of a claim that rests on two. The first reason stands.
    #[must_use]
    pub(crate) fn and(self, other: Self) -> Self {
        if self.is_complete() { other } else { self }
    }

    /// Why a budget is empty.
    pub(crate) fn cut_short(budget: &leekodds_core::Budget) -> Self {
        if budget.is_interrupted() {
            Self::Interrupted
        } else {
            Self::OutOfTime
        }
    }
}

/// Something that a search did not consider, and that might have changed its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Omission {
    /// These `items` are on cooldown, or allow no use.
    Unavailable { items: Vec<String> },
    /// These `items` need more than the caster's `level`.
    Locked { items: Vec<String>, level: u32 },
    /// Only bosses or plants can equip these `items`.
    ForBosses { items: Vec<String> },
    /// These `items` do not reach a target at this `distance`.
    BeyondRange { items: Vec<String>, distance: u32 },
    /// This `item` has an effect that is not modelled. Its other effects count.
    UnknownEffect { item: String },
    /// These `items` are in hand, but not among those carried.
    NotCarried { items: Vec<String> },
    /// The TP would pay for more than the `steps` that a combo can have.
    LongCombos { steps: usize },
    /// These `items` kill outright, which says nothing about any one life.
    InstantKills { items: Vec<String> },
    /// A search for healing attacks with these `items`, to steal life or to make room, only if
    /// nothing else will do.
    Attacks { items: Vec<String> },
    /// Some combos that would have done better can kill the caster.
    RiskyCombos,
    /// A kill table stops at this `life`, although its combos deal more.
    LivesAbove { life: i64 },
    /// Only the combos within the limits asked for, on life, TP or MP, were considered.
    Limits,
    /// These `items` hurt their user, and do not improve the odds of a kill.
    SelfHarm { items: Vec<String> },
    /// Which components the leek wears is not known, so the capital that it has spent is a guess.
    GuessedPrices,
    /// The leek as it is takes this much `capital` beyond its level's, which its builds get too.
    Unexplained { capital: i32 },
    /// These `components` were not asked for by name, and nothing says what level unlocks them.
    #[doc(hidden)]
    UnknownLevel { components: Vec<String> },
    /// These `components` are estimated to need more than this `level`, but may not.
    #[doc(hidden)]
    EstimatedLevel { components: Vec<String>, level: u32 },
}

impl Omission {
    /// Whether the game would allow some of what was left out, so that it may hold a kill.
    pub(crate) fn may_hide_a_kill(&self, data: &GameData) -> bool {
        match self {
            Self::BeyondRange { items, distance } => {
                kit::items_of(items, data).any(|item| may_reach_from_beside(item, *distance))
            }
            Self::Unavailable { .. }
            | Self::Locked { .. }
            | Self::ForBosses { .. }
            | Self::GuessedPrices
            | Self::Unexplained { .. }
            | Self::SelfHarm { .. } => false,
            Self::UnknownEffect { .. }
            | Self::NotCarried { .. }
            | Self::LongCombos { .. }
            | Self::InstantKills { .. }
            | Self::Attacks { .. }
            | Self::RiskyCombos
            | Self::Limits
            | Self::LivesAbove { .. }
            | Self::UnknownLevel { .. }
            | Self::EstimatedLevel { .. } => true,
        }
    }
}

/// Whether an item's area may cover a target at some distance, if it is aimed at another cell.
/// No search tries such an aim.
fn may_reach_from_beside(item: &Item, distance: u32) -> bool {
    let radius = item.area.offsets().last().copied().unwrap_or(0);
    let covered = item.min_range.saturating_sub(radius)..=item.max_range + radius;
    item.max_range > 0 && covered.contains(&distance)
}
