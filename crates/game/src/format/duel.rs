//! The rounds of a duel, and the effects that a leek starts with.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Cause, Fault, Node};
use serde_json::Value;
use strum::VariantArray;

use crate::{Effect, GameData, Item, Leek, Ongoing, Round, Scenario, Side, Step};

static ROUND: LazyLock<Fields<Round>> = LazyLock::new(Fields::default);
static ONGOING: LazyLock<Fields<Ongoing>> = LazyLock::new(Fields::default);

impl Side {
    /// The field that holds this leek in a scenario, and its steps in a round.
    #[doc(hidden)]
    pub fn field(self) -> &'static str {
        match self {
            Self::Caster => "caster",
            Self::Target => "target",
        }
    }
}

impl Form for Round {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        let steps = |side: Side| {
            Self::field(
                side.field(),
                move |round, steps, data| {
                    *round.steps_mut(side) = Step::read_all(steps, data)?;
                    Ok(())
                },
                move |round| round.steps(side).iter().map(Step::to_json).collect(),
            )
            .nullable()
        };
        Side::BOTH.map(steps).into()
    }
}

impl Round {
    /// Reads the rounds of a duel.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    #[doc(hidden)]
    pub fn read_all(rounds: Node<'_>, data: &GameData) -> Result<Vec<Self>, Fault> {
        rounds.list(Scenario::MAX_ROUNDS, |round| {
            ROUND.read(Self::default(), round, data)
        })
    }

    /// The first version of the format that has its fields and those of its steps.
    pub(crate) fn least_version(&self) -> u32 {
        let steps = Side::BOTH.map(|side| Step::least_version(self.steps(side)));
        steps
            .into_iter()
            .fold(ROUND.version_of(&self.to_json()), u32::max)
    }

    /// An object with the steps of each leek that has some.
    #[doc(hidden)]
    pub fn to_json(&self) -> Value {
        ROUND.write_changes(self, &Self::default()).into()
    }
}

impl Form for Ongoing {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        vec![
            field!(item: |name, data| data.read_key(name)).required(),
            Self::field(
                "kind",
                |ongoing, kind, _| {
                    let all = Effect::VARIANTS.iter().copied();
                    let lasting: Vec<Effect> = all.filter(|effect| effect.can_last()).collect();
                    ongoing.effect = kind.variant(&lasting)?;
                    Ok(())
                },
                |ongoing| <&str>::from(ongoing.effect).into(),
            )
            .required(),
            field!(amount: |amount| amount.whole(0..=Leek::MAX_LIFE)).required(),
            field!(turns: |turns| read_turns_left(turns)).required(),
            field!(by: |side| read_side(side), |side| side.field()).required(),
        ]
    }
}

fn read_turns_left(turns: Node<'_>) -> Result<i16, Fault> {
    match turns.whole(-1..=Item::MAX_COUNT)? {
        0 => Err(turns.fault(Cause::NoTurnsLeft)),
        count => Ok(count),
    }
}

fn read_side(side: Node<'_>) -> Result<Side, Fault> {
    Ok(Side::BOTH[side.choice(&Side::BOTH.map(Side::field))?])
}

impl Ongoing {
    pub(super) fn read(node: Node<'_>, data: &GameData) -> Result<Self, Fault> {
        let blank = Self::new("", Effect::Unknown, 0, 0, Side::Caster);
        ONGOING.read(blank, node, data)
    }

    pub(super) fn least_version(&self) -> u32 {
        ONGOING.version_of(&self.to_json())
    }

    pub(super) fn to_json(&self) -> Value {
        ONGOING.write(self).into()
    }
}
