//! What a search for a build gives.

use leekodds_core::Budget;
use leekodds_game::{Attribute, Attributes, Scenario, Stat};
use serde::{Deserialize, Serialize};

use super::endurance::Endurance;
use super::options::BuildOptions;
use super::play::Play;
use crate::{Omission, Proof, SearchError};

/// What each figure beside the build itself may take.
pub(super) const ASIDE: Budget = Budget::millis(400);

/// A way to equip a leek, and what it achieves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// The goal's value for the best combo.
    pub value: f64,
    /// That combo's items, in order.
    pub combo: Vec<String>,
    /// The capital spent on each attribute. For a leek that is improved, it is the extra capital.
    pub capital: Attributes,
    /// The capital left, which would add nothing to the goal.
    pub unspent: u32,
    /// The keys of the components worn.
    pub components: Vec<String>,
    /// The totals that result.
    pub stats: Attributes,
    /// Whether no build does better: whether `proof` is complete.
    pub proven: bool,
    /// The goal's value for the caster as it is, if it has a combo.
    pub current: Option<f64>,
    /// What [`Gain::CAPITAL`] more would do in each attribute that matters, the best first.
    /// For a leek that is improved, it is what all the extra capital would.
    pub next: Vec<Gain>,
    /// The keys of the items and components that are above the level, and were left out.
    pub above_level: Vec<String>,
    /// What was shown.
    #[serde(default)]
    pub proof: Proof,
    /// What else the search did not consider.
    #[serde(default)]
    pub left_out: Vec<Omission>,
    /// The items of each turn that the value is for. `combo` is the first.
    #[serde(default)]
    pub turns: Vec<Vec<String>>,
    /// For a leek that is improved, what each further TP costs and adds.
    #[doc(hidden)]
    #[serde(default)]
    pub breakpoints: Vec<Breakpoint>,
    /// What the leek survives as it is, and with this build.
    #[doc(hidden)]
    #[serde(default)]
    pub endurance: Option<[Endurance; 2]>,
}

/// What more capital would do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gain {
    /// Where it goes.
    pub attribute: Attribute,
    /// The points that it buys.
    pub points: i32,
    /// What it adds to the goal's value.
    pub value: f64,
}

impl Gain {
    /// The capital that each gain is for.
    pub const CAPITAL: i32 = 50;
}

/// What some more TP cost, and what the leek then does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakpoint {
    /// The leek's TP in all.
    pub tp: i32,
    /// The capital that takes it there.
    pub capital: i32,
    /// What they add to the goal's value, at its other stats as they are.
    pub gain: f64,
}

impl Build {
    /// With nothing said yet beyond a play and the totals that it is for.
    pub(super) fn new(play: &Play, capital: Attributes, stats: Attributes) -> Self {
        Self {
            value: play.value,
            combo: play.turns[0].clone(),
            capital,
            unspent: 0,
            components: Vec::new(),
            stats,
            proven: false,
            current: None,
            next: Vec::new(),
            above_level: Vec::new(),
            proof: Proof::UnderWay,
            left_out: Vec::new(),
            turns: play.turns.clone(),
            breakpoints: Vec::new(),
            endurance: None,
        }
    }
}

/// Why a search that ran to its end has no build.
pub(super) fn why_none(scenario: &Scenario, options: &BuildOptions) -> SearchError {
    if options.turns.is_some() && scenario.target.stats[Stat::AbsoluteShield] > 0 {
        SearchError::NothingGetsThrough
    } else {
        SearchError::NoBuildHasACombo
    }
}
