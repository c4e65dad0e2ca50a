//! A component and its attributes.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Cause, Fault, Node};
use serde_json::Value;

use super::{read_level, read_optional};
use crate::{Attribute, Attributes, Component, Names, Stat};

static COMPONENT: LazyLock<Fields<Component>> = LazyLock::new(Fields::default);

const ESTIMATED_FROM: &str = "level_estimated_from";

/// `level` comes before the doubts about it, since it clears them.
impl Form for Component {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(names: |names| Names::read(names), |names| names.to_json()),
            field!(id: |id| read_optional(id)),
            field!(number: |number| read_optional(number)),
            Self::field(
                "level",
                |part, level, ()| {
                    part.state_level(read_level(level)?);
                    Ok(())
                },
                |part| part.level.into(),
            ),
            field!(level_estimated_from: |level| read_optional_level(level)).since(2),
            field!(level_unknown: |flag| flag.flag()).since(2),
            field!(slots: |slots| slots.whole(1..=8)),
            field!(stats: |stats| Attributes::read(stats, Stat::LIMIT), |stats| stats.to_json()),
        ]
    }
}

impl Component {
    pub(super) fn changed_by(self, node: Node<'_>) -> Result<Self, Fault> {
        let part = COMPONENT.read(self, node, &())?;
        if part.level_estimated_from > Some(part.level) {
            let other = "level".into();
            return Err(node.fault_at(ESTIMATED_FROM, Cause::Exceeds { other }));
        }
        Ok(part)
    }

    pub(super) fn changes_from(&self, base: &Self) -> Value {
        let mut base = base.clone();
        if self.level != base.level {
            // Reading the new level clears the base's doubts, so any that remain must be written.
            base.state_level(base.level);
        }
        COMPONENT.write_changes(self, &base).into()
    }

    /// The first version of the format that can hold its changes.
    pub(super) fn version_of_changes(&self, base: &Self) -> u32 {
        COMPONENT.version_of(&self.changes_from(base))
    }
}

fn read_optional_level(node: Node<'_>) -> Result<Option<u32>, Fault> {
    if node.value().is_null() {
        Ok(None)
    } else {
        read_level(node).map(Some)
    }
}

impl Attributes {
    /// Reads an object of attributes, each at most `limit` away from 0.
    ///
    /// # Errors
    /// If a field is no attribute, or a value is past the limit.
    pub fn read(node: Node<'_>, limit: i32) -> Result<Self, Fault> {
        node.only_among(Attribute::ALL.iter().map(<&str>::from))?;
        let mut values = Self::default();
        for &attribute in Attribute::ALL {
            if let Some(value) = node.get(attribute.into()) {
                values[attribute] = value.whole(-limit..=limit)?;
            }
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
