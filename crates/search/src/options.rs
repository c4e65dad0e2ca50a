use std::sync::LazyLock;

use leekodds_game::{Figure, Horizon, Leek, Scenario};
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
    /// Average damage by the start of the target's next turn, poison included.
    MeanNextTurn,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether its value is a probability.
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Kill | Self::KillNextTurn)
    }

    pub(crate) fn horizon(self) -> Horizon {
        if matches!(self, Self::KillNextTurn | Self::MeanNextTurn) {
            Horizon::NextTurn
        } else {
            Horizon::Now
        }
    }

    /// The average that counts the same moment.
    #[doc(hidden)]
    #[must_use]
    pub fn average(self) -> Self {
        match self.horizon() {
            Horizon::Now => Self::Mean,
            _ => Self::MeanNextTurn,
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
    /// The most life that a combo may cost the caster, at its worst draws.
    pub max_life_cost: Option<u32>,
    /// Whether, of two combos with the same odds, the one with no item that hurts its user wins.
    pub spare_life: bool,
    /// The TP to leave unspent on each turn.
    pub keep_tp: u32,
    /// The caster's MP, if each turn's ranges must be walked with them.
    pub mp: Option<u32>,
    /// Whether to look for the best combo around each other attack too.
    #[doc(hidden)]
    pub alternatives: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            goal: Goal::Kill,
            confidence: 0.95,
            max_overheal: 0.1,
            allow_death: false,
            max_life_cost: None,
            spare_life: false,
            keep_tp: 0,
            mp: None,
            alternatives: false,
        }
    }
}

static OPTIONS: LazyLock<Fields<Options>> = LazyLock::new(Fields::default);

impl Form for Options {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(goal?: |goal| goal.variant(Goal::ALL), |goal| <&str>::from(goal))
                .always_written(),
            field!(confidence?: |chance| chance.number(0.0..=1.0)).always_written(),
            field!(max_overheal?: |chance| chance.number(0.0..=1.0)).always_written(),
            field!(allow_death?: |flag| flag.flag()).always_written(),
            field!(max_life_cost?: |life| life.whole(0..=Leek::MAX_LIFE.unsigned_abs()).map(Some))
                .since(2),
            field!(spare_life?: |flag| flag.flag()).since(2),
            field!(keep_tp?: |tp| tp.whole(0..=Leek::MAX_TP)).since(2),
            field!(mp?: |mp| mp.whole(0..=Scenario::MAX_DISTANCE).map(Some)).since(2),
            field!(alternatives?: |flag| flag.flag()).since(2),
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
        OPTIONS.write_changes(self, &Self::default()).into()
    }

    /// The first version of the format that can hold them.
    #[doc(hidden)]
    pub fn least_version(&self) -> u32 {
        let is_new_goal = self.goal == Goal::MeanNextTurn;
        OPTIONS
            .version_of(&self.to_json())
            .max(1 + u32::from(is_new_goal))
    }

    /// Whether they rule out some combos that the game allows and that are safe.
    pub(crate) fn has_limits(&self) -> bool {
        self.max_life_cost.is_some() || self.keep_tp > 0 || self.mp.is_some()
    }

    /// The same for another goal.
    pub(crate) fn aiming_at(&self, goal: Goal) -> Self {
        Self { goal, ..*self }
    }
}
