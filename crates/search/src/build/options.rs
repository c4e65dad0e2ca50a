use leekodds_game::{Attribute, Attributes, GameData, Item, Leek, Scenario};
use leekodds_input::{Fault, Node};
use serde_json::{Value, json};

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
        node.only(&[&[
            "level",
            "goal",
            "components",
            "locked",
            "floors",
            "pick_items",
        ]])?;
        let key = |name: Node<'_>| {
            let found = scenario.data.find_component(name.text(2 * Item::MAX_NAME)?);
            found
                .map(|component| component.key.clone())
                .map_err(|cause| name.fault(cause))
        };
        let keys = |list: Node<'_>| list.list(2 * GameData::MAX_CHANGES, key);
        let owned = |list: Node<'_>| {
            if list.value().is_string() {
                list.choice(&["all"]).map(|_| None)
            } else {
                keys(list).map(Some)
            }
        };
        let floors = |floors: Node<'_>| {
            let values = Attributes::read(floors, Leek::MAX_LIFE)?;
            let given = Attribute::ALL
                .iter()
                .filter(|&attribute| floors.get(attribute.into()).is_some());
            Ok(given
                .map(|&attribute| (attribute, values[attribute]))
                .collect())
        };
        Ok(Self {
            level: match scenario
                .caster
                .level
                .filter(|_| node.get("level").is_none())
            {
                Some(level) => level,
                None => node.require("level")?.whole(1..=Leek::MAX_LEVEL)?,
            },
            goal: node
                .optional("goal", |goal| goal.variant(Self::GOALS))?
                .unwrap_or_default(),
            components: node
                .optional("components", owned)?
                .unwrap_or(Some(Vec::new())),
            locked: node.optional("locked", keys)?.unwrap_or_default(),
            floors: node.optional("floors", floors)?.unwrap_or_default(),
            pick_items: node
                .optional("pick_items", |flag| flag.flag())?
                .unwrap_or(false),
        })
    }

    /// The value of that field.
    pub fn to_json(&self) -> Value {
        let floors: Value = self
            .floors
            .iter()
            .map(|&(attribute, floor)| (<&str>::from(attribute), floor))
            .collect();
        json!({
            "level": self.level, "goal": <&str>::from(self.goal),
            "components": self.components.as_ref().map_or(json!("all"), |keys| json!(keys)),
            "locked": self.locked, "floors": floors, "pick_items": self.pick_items,
        })
    }
}
