//! What a build is asked for.

use std::sync::LazyLock;

use leekodds_game::{Attribute, Attributes, Component, GameData, Item, Leek, Scenario, Stat};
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
    /// What the leek's own copies of some components add to their usual stats, by key.
    #[doc(hidden)]
    pub alterations: Vec<(String, Attributes)>,
    /// In place of `goal`, the average damage over this many turns, poison included.
    pub turns: Option<u32>,
    /// In place of a respec, this much more capital for the leek as it is.
    pub extra_capital: Option<u32>,
    /// Whether all that the leek has and the goal does not value is a floor too.
    #[doc(hidden)]
    pub keep: bool,
    /// Whether the target is a usual leek of the level, in place of the scenario's.
    #[doc(hidden)]
    pub usual_target: bool,
    /// The leek's totals of what no fight reads: MP, cores, RAM and frequency.
    #[doc(hidden)]
    pub sheet: Vec<(Attribute, i32)>,
}

static OPTIONS: LazyLock<Fields<BuildOptions>> = LazyLock::new(Fields::default);

const ALL: &str = "all";

impl Form for BuildOptions {
    type Context = GameData;

    fn fields() -> Vec<Field<Self, GameData>> {
        vec![
            field!(level: |level| level.whole(1..=Leek::MAX_LEVEL)).always_written(),
            field!(goal?: |goal| goal.variant(Self::GOALS), |goal| <&str>::from(goal))
                .always_written(),
            field!(
                components?: |owned, data| read_owned(owned, data),
                |owned| owned.clone().map_or(Value::from(ALL), Value::from)
            )
            .always_written(),
            field!(locked?: |list, data| read_keys(list, data)).always_written(),
            field!(floors?: |floors| read_floors(floors), |floors| write_floors(floors))
                .always_written(),
            field!(pick_items?: |flag| flag.flag()).always_written(),
            field!(
                alterations?: |parts, data| read_alterations(parts, data),
                |parts| Value::from_iter(parts.iter().map(|(key, stats)| (key, stats.to_json())))
            )
            .since(2),
            field!(turns?: |turns| turns.whole(1..=Self::MAX_TURNS).map(Some)).since(2),
            field!(extra_capital?: |capital| capital.whole(0..=Self::MAX_EXTRA_CAPITAL).map(Some))
                .since(2),
            field!(keep?: |flag| flag.flag()).since(2),
            field!(usual_target?: |flag| flag.flag()).since(2),
            field!(sheet?: |sheet| read_floors(sheet), |sheet| write_floors(sheet)).since(2),
        ]
    }
}

impl BuildOptions {
    /// The goals that a build can have.
    pub const GOALS: &[Goal] = &[Goal::Kill, Goal::Mean];

    /// The most turns that damage is counted over.
    pub const MAX_TURNS: u32 = 10;
    /// The most capital that a leek can be given.
    pub const MAX_EXTRA_CAPITAL: u32 = 10_000;

    /// The goal whose value a build has, which over several turns is an average.
    #[doc(hidden)]
    pub fn valued_by(&self) -> Goal {
        if self.turns.is_some() {
            Goal::Mean
        } else {
            self.goal
        }
    }

    /// The most lethal build for a level, from every component.
    pub fn new(level: u32) -> Self {
        Self {
            level,
            goal: Goal::Kill,
            components: None,
            locked: Vec::new(),
            floors: Vec::new(),
            pick_items: false,
            alterations: Vec::new(),
            turns: None,
            extra_capital: None,
            keep: false,
            usual_target: false,
            sheet: Vec::new(),
        }
    }

    /// Reads the `build` field of a scenario's JSON.
    ///
    /// # Errors
    /// If it is absent, a field or a component is unknown, or a value is past its limit.
    pub fn read(json: &Value, scenario: &Scenario) -> Result<Self, Fault> {
        let root = Node::root(json);
        Self::read_for(root.require("build")?, &scenario.caster, &scenario.data)
    }

    /// Reads the options for any leek.
    ///
    /// # Errors
    /// As [`Self::read`].
    #[doc(hidden)]
    pub fn read_for(node: Node<'_>, leek: &Leek, data: &GameData) -> Result<Self, Fault> {
        let level = match leek.level {
            Some(level) => level,
            None => node.require("level").map(|_| 1)?,
        };
        let unstated = Self {
            components: Some(Vec::new()),
            ..Self::new(level)
        };
        OPTIONS.read(unstated, node, data)
    }

    /// The value of that field.
    pub fn to_json(&self) -> Value {
        OPTIONS.write_changes(self, &Self::new(self.level)).into()
    }

    /// The first version of the format that can hold them.
    #[doc(hidden)]
    pub fn least_version(&self) -> u32 {
        OPTIONS.version_of(&self.to_json())
    }

    /// Whether a component is asked for by name.
    pub(super) fn names(&self, part: &Component) -> bool {
        let mut named = self.components.iter().flatten().chain(&self.locked);
        named.any(|key| *key == part.key)
    }

    /// Whether the leek has a component. "All" stops short of one that may be for any level.
    #[doc(hidden)]
    pub fn owns(&self, part: &Component) -> bool {
        self.names(part) || self.components.is_none() && !part.level_unknown
    }

    /// The leek's own copy of a component.
    #[doc(hidden)]
    pub fn own_copy(&self, usual: &Component) -> Component {
        let mut own = usual.clone();
        if let Some((_, alteration)) = self.alterations.iter().find(|(key, _)| *key == usual.key) {
            let altered = usual.stats + *alteration;
            own.stats = Attributes::from_fn(|it| altered[it].clamp(-Stat::LIMIT, Stat::LIMIT));
        }
        own
    }

    /// Gives the leek a copy of a component that has these stats.
    #[doc(hidden)]
    pub fn alter(&mut self, usual: &Component, stats: &Attributes) {
        let alteration = Attributes::from_fn(|it| stats[it] - usual.stats[it]);
        self.alterations.retain(|(key, _)| *key != usual.key);
        if alteration != Attributes::default() {
            self.alterations.push((usual.key.clone(), alteration));
        }
    }
}

fn read_alterations(parts: Node<'_>, data: &GameData) -> Result<Vec<(String, Attributes)>, Fault> {
    let read = |(name, stats): (&str, Node<'_>)| {
        let part = data
            .find_component(name)
            .map_err(|cause| stats.fault(cause))?;
        Ok((part.key.clone(), Attributes::read(stats, 2 * Stat::LIMIT)?))
    };
    parts.fields(GameData::MAX_CHANGES)?.map(read).collect()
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
