use leekodds_game::{Attribute, Figure, Horizon};
use leekodds_input::{Fault, Node};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};

/// What makes a combo better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// The chance to kill now.
    #[default]
    Kill,
    /// The chance that the target is dead at the start of its next turn.
    KillNextTurn,
    /// Average damage.
    Mean,
    /// The damage that is reached with [`Options::confidence`].
    Guaranteed,
    /// Average life restored to the caster, within [`Options::max_overheal`].
    Heal,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether its value is a probability.
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Kill | Self::KillNextTurn)
    }

    pub(crate) fn horizon(self) -> Horizon {
        if self == Self::KillNextTurn {
            Horizon::NextTurn
        } else {
            Horizon::Now
        }
    }

    /// The figure that it wants large.
    pub(crate) fn figure(self) -> Figure {
        if self == Self::Heal {
            Figure::Healing
        } else {
            Figure::Damage(self.horizon())
        }
    }
}

/// How combos are ranked. A scenario holds them under `search`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// What to maximise. Ties go to fewer TP.
    pub goal: Goal,
    /// The chance with which guaranteed damage is reached.
    pub confidence: f64,
    /// The greatest chance of overheal that a healing combo may have.
    pub max_overheal: f64,
    /// Whether to keep combos that can kill the caster.
    pub allow_death: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            goal: Goal::Kill,
            confidence: 0.95,
            max_overheal: 0.1,
            allow_death: false,
        }
    }
}

impl Options {
    /// Reads the `search` field of a scenario, which may be absent.
    ///
    /// # Errors
    /// If a field is unknown or a value is past its limit.
    pub fn read(scenario: &Value) -> Result<Self, Fault> {
        let read = |node: Node<'_>| {
            node.only(&[&["goal", "confidence", "max_overheal", "allow_death"]])?;
            let (default, chance) = (Self::default(), |name| {
                node.optional(name, |p| p.number(0.0..=1.0))
            });
            Ok(Self {
                goal: node
                    .optional("goal", |goal| goal.variant(Goal::ALL))?
                    .unwrap_or_default(),
                confidence: chance("confidence")?.unwrap_or(default.confidence),
                max_overheal: chance("max_overheal")?.unwrap_or(default.max_overheal),
                allow_death: node
                    .optional("allow_death", |flag| flag.flag())?
                    .unwrap_or(false),
            })
        };
        Ok(Node::root(scenario)
            .optional("search", read)?
            .unwrap_or_default())
    }

    /// The value of that field.
    pub fn to_json(&self) -> Value {
        let Self {
            goal,
            confidence,
            max_overheal,
            allow_death,
        } = *self;
        json!({
            "goal": <&str>::from(goal), "confidence": confidence, "max_overheal": max_overheal,
            "allow_death": allow_death,
        })
    }
}

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[error("{self:?}")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum SearchError {
    /// The caster's TP are not given.
    NoTp,
    /// The caster carries nothing.
    NoItems,
    /// All that it carries is on cooldown, above its level or for bosses only.
    NothingUsable,
    /// Nothing that it can use deals damage.
    NothingHarms,
    /// Nothing that it can use heals it.
    NothingHeals,
    /// Nothing that would serve reaches a target at this `distance`.
    OutOfReach { distance: u32 },
    /// The cheapest use that would serve takes `cost` TP, and the caster has `tp`.
    TooFewTp { tp: u32, cost: i64 },
    /// Every combo that would serve can kill the caster.
    AllSuicidal,
    /// Every healing combo overheals too often.
    AllOverheal,
    /// The budget ran out before any answer.
    GaveUp,
    /// No build that meets the floors has the TP for a combo.
    NoBuildHasACombo,
    /// No build reaches the `floor` on `attribute`, even with every other floor dropped.
    FloorOutOfReach { attribute: Attribute, floor: i32 },
    /// Each floor can be met, but not the one on `attribute` together with those before it.
    FloorsConflict {
        attribute: Attribute,
        floor: i32,
        capital: u32,
    },
    /// The locked components take `used` slots of the `slots` there are.
    TooManyLocked { used: u32, slots: u32 },
    /// The caster carries `weapons` weapons, and its level has `slots` slots.
    TooManyWeapons { weapons: u32, slots: u32 },
    /// The caster carries more than one forgotten weapon.
    TooManyForgotten,
}
