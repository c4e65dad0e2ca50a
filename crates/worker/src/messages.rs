//! The inputs and outputs that a job and its task share.

use leekodds_core::Discrete;
use leekodds_game::{Horizon, Side, Stat, StepSummary};
use leekodds_paragon::{Deck, ParagonError, TwoStage};
use serde::{Deserialize, Serialize};

use crate::view::View;

/// The figures of a scenario's combos.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// What to chart.
    pub view: View,
    /// The combo that gets a curve and thresholds.
    pub selected: usize,
    /// Whether to stop after the kill odds and the distributions.
    pub is_draft: bool,
}

/// The kill odds of a scenario's combos as one stat varies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
    /// A leek's stat, or its life for `None`.
    pub stat: (Side, Option<Stat>),
    /// The values to look among. The sweep narrows to those at which the odds change.
    pub range: (i32, i32),
}

/// The kill odds of a scenario's combos under other rules for criticals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CriticalsJob {
    /// The scenario, with any combos under `compare`.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// One combo, step by step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainJob {
    /// The scenario.
    pub scenario: String,
    /// The poison that counts.
    pub horizon: Horizon,
}

/// What each step can do, and the damage after it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// One for each step.
    pub steps: Vec<StepSummary>,
    /// The damage so far after each step, until it is too large.
    pub growth: Vec<Discrete>,
}

/// The best deck for a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParagonJob {
    /// The request.
    pub request: String,
    /// Whether to run the two-stage method too.
    pub two_stage: bool,
}

/// What a [`ParagonJob`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParagonReport {
    /// The true optimum.
    pub deck: Result<Deck, ParagonError>,
    /// The two-stage result once it is known, with `None` inside if it has no target.
    pub two_stage: Option<Option<TwoStage>>,
    /// The DPS of each deck found at each whole armour from 0.
    pub against_armor: Vec<Vec<f64>>,
}

/// What there is to choose from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Each hero's name, and the cards that could serve it.
    pub heroes: Vec<(String, Vec<String>)>,
}
