//! Items and components. The catalogue and a scenario's changes to it share one format, in which
//! an entry gives only what differs from the built-in one of its key, or from a blank one.

use leekodds_input::{Cause, Fault, Node, Shape};
use serde_json::Value;
use strum::VariantArray;

use super::Fields;
use crate::{
    Area, Attribute, Attributes, Component, Effect, GameData, Item, Leek, Line, Names, Scenario,
    Source, Stat, Targets,
};

impl GameData {
    pub(crate) fn read_catalogue(node: Node<'_>) -> Result<(Source, Self), Fault> {
        let text = |name| Ok::<_, Fault>(node.require(name)?.text(usize::MAX)?.to_owned());
        let items = read_entries(node, "items", |key, item| Item::new(key).changed_by(item))?;
        let components = read_entries(node, "components", |key, part| {
            Component::new(key).changed_by(part)
        })?;
        Ok((
            Source {
                name: text("source")?,
                date: text("date")?,
            },
            Self { items, components },
        ))
    }

    /// The text of a catalogue that holds exactly these items and components, one to a line.
    pub fn write_catalogue(source: &Source, items: &[Item], components: &[Component]) -> String {
        let line = |key: &str, fields: Value| format!("  {}: {fields}", Value::from(key));
        let items: Vec<_> = items
            .iter()
            .map(|item| line(&item.key, item.changes_from(&Item::new(&item.key))))
            .collect();
        let components: Vec<_> = components
            .iter()
            .map(|part| line(&part.key, part.changes_from(&Component::new(&part.key))))
            .collect();
        format!(
            "{{\n\"source\": {},\n\"date\": {},\n\"items\": {{\n{}\n}},\n\"components\": {{\n{}\n}}\n}}\n",
            Value::from(source.name.as_str()),
            Value::from(source.date.as_str()),
            items.join(",\n"),
            components.join(",\n"),
        )
    }

    /// Reads a scenario's `custom_items` and `custom_components`.
    pub(super) fn read_changes(&mut self, node: Node<'_>) -> Result<(), Fault> {
        let item = |key: &str, item: Node<'_>| match self.item(key) {
            Some(known) => known.clone().changed_by(item),
            None => item
                .require("effects")
                .and_then(|_| Item::new(key).changed_by(item)),
        };
        read_entries(node, "custom_items", item)?
            .into_iter()
            .for_each(|item| self.set_item(item));
        let part = |key: &str, part: Node<'_>| {
            self.component(key)
                .cloned()
                .unwrap_or_else(|| Component::new(key))
                .changed_by(part)
        };
        read_entries(node, "custom_components", part)?
            .into_iter()
            .for_each(|part| self.set_component(part));
        Ok(())
    }

    /// An object with the `custom_items` and `custom_components` that a scenario would hold.
    pub fn changes_to_json(&self) -> Value {
        let mut fields = Fields::default();
        self.write_changes(&mut fields);
        fields.0.into()
    }

    pub(super) fn write_changes(&self, fields: &mut Fields) {
        let items = self
            .items
            .iter()
            .map(|item| (&item.key, item.changes_from(&built_in_item(&item.key))));
        let parts = self
            .components
            .iter()
            .map(|part| (&part.key, part.changes_from(&built_in_component(&part.key))));
        let none = || Value::Object(serde_json::Map::new());
        fields.put_changed("custom_items", items.collect(), none());
        fields.put_changed("custom_components", parts.collect(), none());
    }
}

fn built_in_item(key: &str) -> Item {
    GameData::built_in()
        .item(key)
        .cloned()
        .unwrap_or_else(|| Item::new(key))
}

fn built_in_component(key: &str) -> Component {
    GameData::built_in()
        .component(key)
        .cloned()
        .unwrap_or_else(|| Component::new(key))
}

fn read_entries<T>(
    node: Node<'_>,
    field: &str,
    read: impl Fn(&str, Node<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let entries = |entries: Node<'_>| {
        let entry = |(key, entry): (&str, Node<'_>)| match key.trim().chars().count() {
            0 => Err(entry.fault(Cause::expected(Shape::Text, key))),
            1..=Item::MAX_NAME => read(key.trim(), entry),
            _ => Err(entry.fault(Cause::TooLong {
                limit: Item::MAX_NAME,
            })),
        };
        entries.fields(GameData::MAX_CHANGES)?.map(entry).collect()
    };
    Ok(node.optional(field, entries)?.unwrap_or_default())
}

/// Overwrites `slot` if the object has the field.
fn update<T>(
    slot: &mut T,
    node: Node<'_>,
    field: &str,
    read: impl FnOnce(Node<'_>) -> Result<T, Fault>,
) -> Result<(), Fault> {
    if let Some(value) = node.get(field) {
        *slot = read(value)?;
    }
    Ok(())
}

/// A count that `null` or -1 leaves unset.
fn read_optional(node: Node<'_>) -> Result<Option<u32>, Fault> {
    if node.value().is_null() {
        Ok(None)
    } else {
        Ok(node.whole(-1..=i32::MAX)?.try_into().ok())
    }
}

fn read_level(node: Node<'_>) -> Result<u32, Fault> {
    node.whole(1..=Leek::MAX_LEVEL)
}

impl Item {
    /// The most TP that a use can cost, and the most turns of a cooldown or an effect.
    pub const MAX_COUNT: i16 = 1_000;

    fn flags(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("weapon", &mut self.weapon),
            ("boss", &mut self.boss),
            ("forgotten", &mut self.forgotten),
            ("passive", &mut self.passive),
        ]
    }

    fn changed_by(mut self, node: Node<'_>) -> Result<Self, Fault> {
        let own = [
            "names",
            "id",
            "level",
            "cost",
            "min_range",
            "max_range",
            "area",
            "max_uses",
            "cooldown",
            "effects",
        ];
        node.only(&[&own, &self.flags().map(|(name, _)| name)])?;
        let range = |cells: Node<'_>| cells.whole(0..=Scenario::MAX_DISTANCE);
        update(&mut self.names, node, "names", Names::read)?;
        update(&mut self.id, node, "id", read_optional)?;
        update(&mut self.level, node, "level", read_level)?;
        update(&mut self.cost, node, "cost", |cost| {
            cost.whole(0..=Self::MAX_COUNT as u32)
        })?;
        update(&mut self.min_range, node, "min_range", range)?;
        update(&mut self.max_range, node, "max_range", range)?;
        update(&mut self.area, node, "area", |area| {
            area.variant(Area::VARIANTS)
        })?;
        update(&mut self.max_uses, node, "max_uses", read_optional)?;
        update(&mut self.cooldown, node, "cooldown", |turns| {
            turns.whole(-1..=Self::MAX_COUNT.into())
        })?;
        update(&mut self.lines, node, "effects", |lines| {
            lines.list(Self::MAX_LINES, Line::read)
        })?;
        for (name, flag) in self.flags() {
            update(flag, node, name, |flag| flag.flag())?;
        }
        if self.min_range > self.max_range {
            return Err(node.fault_at(
                "min_range",
                Cause::Exceeds {
                    other: "max_range".into(),
                },
            ));
        }
        Ok(self)
    }

    fn changes_from(&self, base: &Self) -> Value {
        let mut fields = Fields::default();
        fields.put_changed("names", self.names.to_json(), base.names.to_json());
        fields.put_changed("id", self.id, base.id);
        for ((name, flag), (_, default)) in
            self.clone().flags().into_iter().zip(base.clone().flags())
        {
            fields.put_changed(name, *flag, *default);
        }
        fields.put_changed("level", self.level, base.level);
        fields.put_changed("cost", self.cost, base.cost);
        fields.put_changed("min_range", self.min_range, base.min_range);
        fields.put_changed("max_range", self.max_range, base.max_range);
        fields.put_changed("area", <&str>::from(self.area), base.area.into());
        fields.put_changed("max_uses", self.max_uses, base.max_uses);
        fields.put_changed("cooldown", self.cooldown, base.cooldown);
        if self.lines != base.lines || base.lines.is_empty() {
            fields.put(
                "effects",
                self.lines
                    .iter()
                    .copied()
                    .map(Line::to_json)
                    .collect::<Value>(),
            );
        }
        fields.0.into()
    }
}

impl Line {
    fn read(node: Node<'_>) -> Result<Self, Fault> {
        let mut line = Self::new(node.require("kind")?.variant(Effect::VARIANTS)?, 0.0, 0.0);
        node.only(&[
            &["kind", "min", "max", "turns", "targets"],
            &line.modifiers().map(|(name, _)| name),
        ])?;
        if line.effect.has_amount() {
            node.require("min")?;
        }
        let amount = |amount: Node<'_>| amount.number(0.0..=Self::LIMIT);
        update(&mut line.min, node, "min", amount)?;
        line.max = node.optional("max", amount)?.unwrap_or(line.min);
        if line.min > line.max {
            return Err(node.fault_at(
                "min",
                Cause::Exceeds {
                    other: "max".into(),
                },
            ));
        }
        let turns = if line.effect.can_last() {
            -1..=Item::MAX_COUNT
        } else {
            0..=0
        };
        update(&mut line.turns, node, "turns", |value| value.whole(turns))?;
        update(&mut line.targets, node, "targets", |targets| {
            targets.variant(Targets::VARIANTS)
        })?;
        for (name, flag) in line.modifiers() {
            update(flag, node, name, |flag| flag.flag())?;
        }
        Ok(line)
    }

    fn to_json(mut self) -> Value {
        let number = |x: f64| {
            if x.fract() == 0.0 {
                Value::from(x as i64)
            } else {
                x.into()
            }
        };
        let (mut fields, default) = (Fields::default(), Self::new(self.effect, 0.0, 0.0));
        fields.put("kind", <&str>::from(self.effect));
        if self.effect.has_amount() || self.max != 0.0 {
            fields.put("min", number(self.min));
        }
        fields.put_changed("max", number(self.max), number(self.min));
        fields.put_changed("turns", self.turns, default.turns);
        fields.put_changed(
            "targets",
            <&str>::from(self.targets),
            default.targets.into(),
        );
        self.modifiers()
            .into_iter()
            .for_each(|(name, flag)| fields.put_changed(name, *flag, false));
        fields.0.into()
    }
}

impl Component {
    fn changed_by(mut self, node: Node<'_>) -> Result<Self, Fault> {
        node.only(&[&["names", "id", "number", "level", "slots", "stats"]])?;
        update(&mut self.number, node, "number", read_optional)?;
        update(&mut self.names, node, "names", Names::read)?;
        update(&mut self.id, node, "id", read_optional)?;
        update(&mut self.level, node, "level", read_level)?;
        update(&mut self.slots, node, "slots", |slots| slots.whole(1..=8))?;
        update(&mut self.stats, node, "stats", |stats| {
            Attributes::read(stats, Stat::LIMIT)
        })?;
        Ok(self)
    }

    fn changes_from(&self, base: &Self) -> Value {
        let mut fields = Fields::default();
        fields.put_changed("names", self.names.to_json(), base.names.to_json());
        fields.put_changed("id", self.id, base.id);
        fields.put_changed("number", self.number, base.number);
        fields.put_changed("level", self.level, base.level);
        fields.put_changed("slots", self.slots, base.slots);
        fields.put_changed("stats", self.stats.to_json(), base.stats.to_json());
        fields.0.into()
    }
}

impl Attributes {
    /// Reads an object of attributes, each at most `limit` away from 0.
    ///
    /// # Errors
    /// If a field is no attribute, or a value is past the limit.
    pub fn read(node: Node<'_>, limit: i32) -> Result<Self, Fault> {
        node.only(&[&Attribute::ALL.iter().map(<&str>::from).collect::<Vec<_>>()])?;
        let mut values = Self::default();
        for &attribute in Attribute::ALL {
            update(&mut values[attribute], node, attribute.into(), |value| {
                value.whole(-limit..=limit)
            })?;
        }
        Ok(values)
    }

    /// An object of those that are not 0.
    pub fn to_json(&self) -> Value {
        self.iter()
            .map(|(attribute, value)| (<&str>::from(attribute), value))
            .collect()
    }
}

impl Names {
    fn read(node: Node<'_>) -> Result<Self, Fault> {
        let name = |(language, name): (&str, Node<'_>)| {
            Ok((language.to_owned(), name.text(Item::MAX_NAME)?.to_owned()))
        };
        node.fields(32)?
            .map(name)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn to_json(&self) -> Value {
        self.0.iter().cloned().collect()
    }
}
