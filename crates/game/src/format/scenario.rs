//! A scenario and its steps.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Cause, Fault, Node};
use serde_json::Value;

use super::data::CHANGES;
use crate::planning::Plan;
use crate::{GameData, Leek, Round, Scenario, Side, Step};

static SCENARIO: LazyLock<Fields<Scenario>> = LazyLock::new(Fields::default);
static STEP: LazyLock<Fields<Step>> = LazyLock::new(Fields::default);

const VERSION: &str = "version";
const COMBO: &str = "combo";
const TURNS: &str = "turns";

impl Form for Scenario {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        let read_target = |leek: Node<'_>, data: &GameData| {
            let target = Leek::read(leek, data)?;
            leek.require("life").map(|_| target)
        };
        vec![
            field!(caster?: |leek, data| Leek::read(leek, data), |leek| leek.to_json())
                .always_written(),
            field!(target: |leek, data| read_target(leek, data), |leek| leek.to_json()).required(),
            field!(
                combo?: |steps, data| Step::read_all(steps, data),
                |steps| Value::from_iter(steps.iter().map(Step::to_json))
            )
            .always_written(),
            field!(
                turns?: |rounds, data| Round::read_all(rounds, data),
                |rounds| Value::from_iter(rounds.iter().map(Round::to_json))
            )
            .since(2),
            field!(distance?: |cells| cells.whole(0..=Self::MAX_DISTANCE).map(Some)),
        ]
    }
}

impl Scenario {
    /// The latest version of the format. A saved file carries its own as `version`.
    pub const VERSION: u32 = 2;
    /// The fields of a scenario's document that have readers of their own.
    #[doc(hidden)]
    pub const OTHER_FIELDS: [&str; 4] = ["search", "build", "compare", "page"];

    /// Reads a scenario. The fields `search`, `build`, `compare` and `page` are left to their readers.
    ///
    /// # Errors
    /// If a field or an item is unknown, or a value is missing or past its limit.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        Self::read_over(json, GameData::default())
    }

    /// Reads a scenario whose own changes to the game's data come on top of `data`.
    ///
    /// # Errors
    /// As [`Self::read`].
    pub fn read_over(json: &Value, data: GameData) -> Result<Self, Fault> {
        let node = Node::root(json);
        node.check_version(Self::VERSION)?;
        let own = SCENARIO.names().chain(CHANGES.names()).chain([VERSION]);
        node.only_among(own.chain(Self::OTHER_FIELDS))?;
        let is_given = |name| node.get(name).is_some_and(|field| !field.value().is_null());
        if is_given(TURNS) && is_given(COMBO) {
            let other = COMBO.into();
            return Err(node.fault_at(TURNS, Cause::Conflict { other }));
        }
        let data = CHANGES.read_part(data, node, &())?;
        let scenario = SCENARIO.read_part(Self::default(), node, &data)?;
        Ok(Self { data, ..scenario })
    }

    /// The JSON object that reads back as this scenario. It has a `version` if it needs more than
    /// the first.
    pub fn to_json(&self) -> Value {
        let mut fields = SCENARIO.write_changes(self, &Self::default());
        if !self.turns.is_empty() {
            fields.shift_remove(COMBO);
        }
        fields.extend(CHANGES.write_changes(&self.data, GameData::built_in()));
        let version = self.least_version();
        if version > 1 {
            fields.insert(VERSION.to_owned(), version.into());
        }
        fields.into()
    }

    /// The first version of the format that can hold this scenario.
    #[doc(hidden)]
    pub fn least_version(&self) -> u32 {
        let own = SCENARIO.write_changes(self, &Self::default());
        let parts = [
            self.caster.least_version(),
            self.target.least_version(),
            Step::least_version(&self.combo),
            self.data.version_of_changes(),
        ];
        let rounds = self.turns.iter().map(Round::least_version);
        rounds
            .chain(parts)
            .fold(SCENARIO.version_of(&own.into()), u32::max)
    }
}

impl Form for Step {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        vec![
            field!(item: |name, data| data.read_key(name)).required(),
            field!(on?: |side| side.variant(&Side::BOTH).map(Some), |side| side.map(<&str>::from)),
            field!(offset?: |offset| offset.whole(0..=Self::MAX_OFFSET).map(Some)),
            field!(own_offset?: |offset| offset.whole(0..=Self::MAX_OFFSET).map(Some)).since(2),
        ]
    }
}

impl Step {
    /// Reads the combos that a scenario compares with its own, under `compare`. Of a duel, that
    /// is the caster's first turn.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read_compared(scenario: Node<'_>, data: &GameData) -> Result<Vec<Vec<Self>>, Fault> {
        let plans = Plan::read_compared(scenario, data)?;
        Ok(plans.iter().map(|plan| plan.opening().clone()).collect())
    }

    /// Reads one combo.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    #[doc(hidden)]
    pub fn read_all(combo: Node<'_>, data: &GameData) -> Result<Vec<Self>, Fault> {
        let blank = || Self::new("");
        combo.list(Scenario::MAX_STEPS, |step| match step.value() {
            Value::Object(_) => STEP.read(blank(), step, data),
            _ => data.read_key(step).map(|item| Self { item, ..blank() }),
        })
    }

    /// The first version of the format that can hold some steps.
    pub(crate) fn least_version(steps: &[Self]) -> u32 {
        let versions = steps.iter().map(|step| STEP.version_of(&step.to_json()));
        versions.max().unwrap_or(1)
    }

    /// The item's key, or an object if the aim or the offset is set.
    pub fn to_json(&self) -> Value {
        let plain = Self::new(&self.item);
        if *self == plain {
            plain.item.into()
        } else {
            STEP.write_changes(self, &plain).into()
        }
    }
}
