use std::sync::LazyLock;

use leekodds_game::{Figure, Horizon};
use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde_json::Value;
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

static OPTIONS: LazyLock<Fields<Options>> = LazyLock::new(Fields::default);

impl Form for Options {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(goal?: |goal| goal.variant(Goal::ALL), |goal| <&str>::from(goal)),
            field!(confidence?: |chance| chance.number(0.0..=1.0)),
            field!(max_overheal?: |chance| chance.number(0.0..=1.0)),
            field!(allow_death?: |flag| flag.flag()),
        ]
    }
}

impl Options {
    /// Reads the `search` field of a scenario, which may be absent.
    ///
    /// # Errors
    /// If a field is unknown or a value is past its limit.
    pub fn read(scenario: &Value) -> Result<Self, Fault> {
        let read = |node: Node<'_>| OPTIONS.read(Self::default(), node, &());
        Ok(Node::root(scenario)
            .optional("search", read)?
            .unwrap_or_default())
    }

    /// The value of that field.
    pub fn to_json(&self) -> Value {
        OPTIONS.write(self).into()
    }
}
