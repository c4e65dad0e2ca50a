//! What a build is asked for.

use std::sync::LazyLock;

use leekodds_game::{Attribute, Attributes, GameData, Item, Leek, Scenario};
use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde_json::Value;

use crate::Goal;

/// What a build may use and must reach. A scenario holds it under `build`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The leek's level, which sets its capital and what it can equip.
    pub level: u32,
    /// One of [`Self::GOALS`].
    pub goal: Goal,
    /// The keys of the components owned, or `None` for all of them.
    pub components: Option<Vec<String>>,
    /// The keys of the components that must be worn.
    pub locked: Vec<String>,
    /// The least total of some attributes.
    pub floors: Vec<(Attribute, i32)>,
    /// Whether to choose the weapons and chips too.
    pub pick_items: bool,
}

static OPTIONS: LazyLock<Fields<BuildOptions>> = LazyLock::new(Fields::default);

const ALL: &str = "all";

impl Form for BuildOptions {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        vec![
            field!(level: |level| level.whole(1..=Leek::MAX_LEVEL)),
            field!(goal?: |goal| goal.variant(Self::GOALS), |goal| <&str>::from(goal)),
            field!(
                components?: |owned, data| read_owned(owned, data),
                |owned| owned.clone().map_or(Value::from(ALL), Value::from)
            ),
            field!(locked?: |list, data| read_keys(list, data)),
            field!(floors?: |floors| read_floors(floors), |floors| write_floors(floors)),
            field!(pick_items?: |flag| flag.flag()),
        ]
    }
}

impl BuildOptions {
    /// The goals that a build can have.
    pub const GOALS: &[Goal] = &[Goal::Kill, Goal::Mean];

    /// The most lethal build for a level, from every component.
    pub fn new(level: u32) -> Self {
        Self {
            level,
            goal: Goal::Kill,
            components: None,
            locked: Vec::new(),
            floors: Vec::new(),
            pick_items: false,
        }
    }

    /// Reads the `build` field of a scenario's JSON.
    ///
    /// # Errors
    /// If it is absent, a field or a component is unknown, or a value is past its limit.
    pub fn read(json: &Value, scenario: &Scenario) -> Result<Self, Fault> {
        let root = Node::root(json);
        let node = root.require("build")?;
        let level = match scenario.caster.level {
            Some(level) => level,
            None => node.require("level").map(|_| 1)?,
        };
        let unstated = Self {
            components: Some(Vec::new()),
            ..Self::new(level)
        };
        OPTIONS.read(unstated, node, &scenario.data)
    }

    /// The value of that field.
    pub fn to_json(&self) -> Value {
        OPTIONS.write(self).into()
    }
}

fn read_keys(list: Node<'_>, data: &GameData) -> Result<Vec<String>, Fault> {
    list.list(2 * GameData::MAX_CHANGES, |name| {
        match data.find_component(name.text(2 * Item::MAX_NAME)?) {
            Ok(component) => Ok(component.key.clone()),
            Err(cause) => Err(name.fault(cause)),
        }
    })
}

fn read_owned(owned: Node<'_>, data: &GameData) -> Result<Option<Vec<String>>, Fault> {
    if owned.value().is_string() {
        owned.choice(&[ALL]).map(|_| None)
    } else {
        read_keys(owned, data).map(Some)
    }
}

fn read_floors(floors: Node<'_>) -> Result<Vec<(Attribute, i32)>, Fault> {
    let values = Attributes::read(floors, Leek::MAX_LIFE)?;
    let given = Attribute::ALL
        .iter()
        .filter(|&attribute| floors.get(attribute.into()).is_some());
    Ok(given
        .map(|&attribute| (attribute, values[attribute]))
        .collect())
}

fn write_floors(floors: &[(Attribute, i32)]) -> Value {
    let named = |&(attribute, floor): &(Attribute, i32)| (<&str>::from(attribute), floor);
    floors.iter().map(named).collect()
}
