use std::sync::LazyLock;

use leekodds_input::{Cause, Fault, Node};
use leekodds_luck::Rule;
use serde_json::Value;

use super::Fields;
use crate::{GameData, Item, Leek, Scenario, Side, Stat, Step};

static STAT_NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| Stat::SETTABLE.iter().map(<&str>::from).collect());

impl Scenario {
    /// The version of the format, which a saved file carries as `version`.
    pub const VERSION: u32 = 1;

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
    pub fn read_over(json: &Value, mut data: GameData) -> Result<Self, Fault> {
        let node = Node::root(json);
        node.check_version(Self::VERSION)?;
        let own = [
            "caster",
            "target",
            "combo",
            "distance",
            "custom_items",
            "custom_components",
            "version",
        ];
        node.only(&[&own, &["search", "build", "compare", "page"]])?;
        data.read_changes(node)?;
        let target = node.require("target")?;
        let scenario = Self {
            caster: node
                .optional("caster", |leek| Leek::read(leek, &data))?
                .unwrap_or_default(),
            target: Leek::read(target, &data)?,
            combo: node
                .optional("combo", |combo| Step::read_all(combo, &data))?
                .unwrap_or_default(),
            distance: node.optional("distance", |cells| cells.whole(0..=Self::MAX_DISTANCE))?,
            data,
        };
        target.require("life")?;
        Ok(scenario)
    }

    /// The JSON object that reads back as this scenario.
    pub fn to_json(&self) -> Value {
        let mut fields = Fields::default();
        fields.put("caster", self.caster.to_json());
        fields.put("target", self.target.to_json());
        fields.put(
            "combo",
            self.combo.iter().map(Step::to_json).collect::<Value>(),
        );
        fields.put_changed("distance", self.distance, None);
        self.data.write_changes(&mut fields);
        fields.0.into()
    }
}

impl Leek {
    fn read(node: Node<'_>, data: &GameData) -> Result<Self, Fault> {
        let own = [
            "life",
            "max_life",
            "tp",
            "weapon",
            "items",
            "on_cooldown",
            "poison",
            "criticals",
            "name",
            "level",
        ];
        node.only(&[&STAT_NAMES, &own])?;
        let key = |name: Node<'_>| Ok(read_item(name, data)?.key.clone());
        let keys = |list: Node<'_>| list.list(Self::MAX_ITEMS, key);
        let mut leek = Self {
            name: node.optional("name", |name| name.text(Item::MAX_NAME).map(str::to_owned))?,
            level: node.optional("level", |level| level.whole(1..=Self::MAX_LEVEL))?,
            max_life: node.optional("max_life", |life| life.whole(1..=Self::MAX_LIFE))?,
            tp: node.optional("tp", |tp| tp.whole(0..=Self::MAX_TP))?,
            weapon: node.optional("weapon", key)?,
            items: node.optional("items", keys)?.unwrap_or_default(),
            on_cooldown: node.optional("on_cooldown", keys)?.unwrap_or_default(),
            poison: node
                .optional("poison", |poison| poison.whole(0..=Self::MAX_LIFE))?
                .unwrap_or(0),
            criticals: node.optional("criticals", Rule::read_for_criticals)?,
            ..Self::default()
        };
        if let Some(life) = node.get("life") {
            leek.life = life.whole(1..=Self::MAX_LIFE)?;
        }
        if leek.max_life.is_some_and(|max_life| leek.life > max_life) {
            return Err(node.fault_at(
                "life",
                Cause::Exceeds {
                    other: "max_life".into(),
                },
            ));
        }
        for (&stat, name) in Stat::SETTABLE.iter().zip(STAT_NAMES.iter()) {
            if let Some(value) = node.get(name) {
                leek.stats[stat] = value.whole(-Stat::LIMIT..=Stat::LIMIT)?;
            }
        }
        Ok(leek)
    }

    /// The JSON object that reads back as this leek.
    pub fn to_json(&self) -> Value {
        let mut fields = Fields::default();
        fields.put_changed("name", self.name.as_deref(), None);
        fields.put_changed("level", self.level, None);
        fields.put("life", self.life);
        fields.put_changed("max_life", self.max_life.map(|_| self.full_life()), None);
        Stat::SETTABLE
            .iter()
            .for_each(|&stat| fields.put_changed(stat.into(), self.stats[stat], 0));
        fields.put_changed("tp", self.tp, None);
        fields.put_changed("weapon", self.weapon.as_deref(), None);
        fields.put_changed("items", &self.items[..], &[]);
        fields.put_changed("on_cooldown", &self.on_cooldown[..], &[]);
        fields.put_changed("poison", self.poison, 0);
        fields.put_changed(
            "criticals",
            self.criticals.as_ref().map(Rule::to_json),
            None,
        );
        fields.0.into()
    }
}

impl Step {
    /// Reads the combos that a scenario compares with its own, under `compare`.
    ///
    /// # Errors
    /// As [`Scenario::read`].
    pub fn read_compared(scenario: Node<'_>, data: &GameData) -> Result<Vec<Vec<Self>>, Fault> {
        let combos = |list: Node<'_>| {
            list.list(Scenario::MAX_COMBOS - 1, |combo| {
                Self::read_all(combo, data)
            })
        };
        Ok(scenario.optional("compare", combos)?.unwrap_or_default())
    }

    fn read_all(combo: Node<'_>, data: &GameData) -> Result<Vec<Self>, Fault> {
        combo.list(Scenario::MAX_STEPS, |step| {
            if !step.value().is_object() {
                return Ok(Self::new(&read_item(step, data)?.key));
            }
            step.only(&[&["item", "on", "offset"]])?;
            Ok(Self {
                on: step.optional("on", |side| side.variant(&Side::BOTH))?,
                offset: step.optional("offset", |offset| offset.whole(0..=Self::MAX_OFFSET))?,
                ..Self::new(&read_item(step.require("item")?, data)?.key)
            })
        })
    }

    /// The item's key, or an object if the aim or the offset is set.
    pub fn to_json(&self) -> Value {
        if self.on.is_none() && self.offset.is_none() {
            return self.item.as_str().into();
        }
        let mut fields = Fields::default();
        fields.put("item", self.item.as_str());
        fields.put_changed("on", self.on.map(<&str>::from), None);
        fields.put_changed("offset", self.offset, None);
        fields.0.into()
    }
}

fn read_item<'a>(name: Node<'_>, data: &'a GameData) -> Result<&'a Item, Fault> {
    data.find_item(name.text(2 * Item::MAX_NAME)?)
        .map_err(|cause| name.fault(cause))
}
