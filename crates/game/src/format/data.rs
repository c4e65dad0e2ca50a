//! The catalogue, and a scenario's changes to it. They share one format, in which an entry gives
//! only what differs from the built-in one of its key, or from a blank one.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form};
use leekodds_input::{Cause, Fault, Node, Shape};
use serde_json::Value;

use super::item::EFFECTS;
use crate::data::Origin;
use crate::{Component, GameData, Item, Source};

/// The most passives in all changed items, since each may act at every step of a duel.
const MAX_PASSIVES: usize = 32;

/// The fields of a scenario that change the game's data.
pub(super) static CHANGES: LazyLock<Fields<GameData>> = LazyLock::new(Fields::default);

impl Form for GameData {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        let item = |item: &Item| {
            (
                item.key.clone(),
                item.changes_from(&built_in_item(&item.key)),
            )
        };
        let part = |part: &Component| {
            (
                part.key.clone(),
                part.changes_from(&built_in_component(&part.key)),
            )
        };
        vec![
            Self::field(
                "custom_items",
                |data, items, ()| data.change_items(items),
                move |data| data.items.iter().map(item).collect(),
            )
            .nullable(),
            Self::field(
                "custom_components",
                |data, parts, ()| data.change_components(parts),
                move |data| data.components.iter().map(part).collect(),
            )
            .nullable(),
        ]
    }
}

impl GameData {
    pub(crate) fn read_catalogue(node: Node<'_>) -> Result<(Origin, Self), Fault> {
        let text = |name| Ok::<_, Fault>(node.require(name)?.text(usize::MAX)?.to_owned());
        let origin = Origin {
            source: Source {
                name: text("source")?,
                date: text("date")?,
            },
            is_second_hand: node.require("second_hand")?.flag()?,
        };
        let data = Self {
            items: read_entries(node.require("items")?, |key, item| {
                Item::new(key).changed_by(item)
            })?,
            components: read_entries(node.require("components")?, |key, part| {
                Component::new(key).changed_by(part)
            })?,
        };
        Ok((origin, data))
    }

    /// The text of a catalogue that holds exactly these items and components, one to a line.
    pub fn write_catalogue(source: &Source, items: &[Item], components: &[Component]) -> String {
        let origin = Origin {
            source: source.clone(),
            is_second_hand: false,
        };
        Self::write_catalogue_of(&origin, items, components)
    }

    /// The same for data that may be second-hand.
    #[doc(hidden)]
    pub fn write_catalogue_of(origin: &Origin, items: &[Item], components: &[Component]) -> String {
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
            "{{\n\"source\": {},\n\"date\": {},\n\"second_hand\": {},\n\"items\": {{\n{}\n}},\n\"components\": {{\n{}\n}}\n}}\n",
            Value::from(origin.source.name.as_str()),
            Value::from(origin.source.date.as_str()),
            origin.is_second_hand,
            items.join(",\n"),
            components.join(",\n"),
        )
    }

    /// An object with the `custom_items` and `custom_components` that a scenario would hold.
    pub fn changes_to_json(&self) -> Value {
        CHANGES.write_changes(self, Self::built_in()).into()
    }

    /// Reads such an object.
    ///
    /// # Errors
    /// As [`Scenario::read`](crate::Scenario::read).
    #[doc(hidden)]
    pub fn read_changes(node: Node<'_>) -> Result<Self, Fault> {
        CHANGES.read_part(Self::default(), node, &())
    }

    /// The first version of the format that can hold the changes.
    #[doc(hidden)]
    pub fn version_of_changes(&self) -> u32 {
        let of_item = |item: &Item| item.version_of_changes(&built_in_item(&item.key));
        let of_part = |part: &Component| part.version_of_changes(&built_in_component(&part.key));
        let items = self.items.iter().map(of_item);
        let parts = self.components.iter().map(of_part);
        items.chain(parts).max().unwrap_or(1)
    }

    fn change_items(&mut self, entries: Node<'_>) -> Result<(), Fault> {
        let read = |key: &str, item: Node<'_>| match self.item(key) {
            Some(known) => known.clone().changed_by(item),
            None => item
                .require(EFFECTS)
                .and_then(|_| Item::new(key).changed_by(item)),
        };
        for item in read_entries(entries, read)? {
            self.set_item(item);
        }
        let passives: usize = self.items.iter().map(|item| item.passives.len()).sum();
        if passives > MAX_PASSIVES {
            let cause = Cause::TooMany {
                limit: MAX_PASSIVES,
            };
            return Err(entries.fault_at("passives", cause));
        }
        Ok(())
    }

    fn change_components(&mut self, entries: Node<'_>) -> Result<(), Fault> {
        let read = |key: &str, part: Node<'_>| {
            let known = self.component(key).cloned();
            known
                .unwrap_or_else(|| Component::new(key))
                .changed_by(part)
        };
        for part in read_entries(entries, read)? {
            self.set_component(part);
        }
        Ok(())
    }
}

fn built_in_item(key: &str) -> Item {
    let known = GameData::built_in().item(key).cloned();
    known.unwrap_or_else(|| Item::new(key))
}

fn built_in_component(key: &str) -> Component {
    let known = GameData::built_in().component(key).cloned();
    known.unwrap_or_else(|| Component::new(key))
}

fn read_entries<T>(
    entries: Node<'_>,
    read: impl Fn(&str, Node<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let entry = |(key, entry): (&str, Node<'_>)| match key.trim().chars().count() {
        0 => Err(entry.fault(Cause::expected(Shape::Text, key))),
        1..=Item::MAX_NAME => read(key.trim(), entry),
        _ => Err(entry.fault(Cause::TooLong {
            limit: Item::MAX_NAME,
        })),
    };
    entries.fields(GameData::MAX_CHANGES)?.map(entry).collect()
}
