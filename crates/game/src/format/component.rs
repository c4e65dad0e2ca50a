//! A component and its attributes.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde_json::Value;

use super::{read_level, read_optional};
use crate::{Attribute, Attributes, Component, Names, Stat};

static COMPONENT: LazyLock<Fields<Component>> = LazyLock::new(Fields::default);

impl Form for Component {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(names: |names| Names::read(names), |names| names.to_json()),
            field!(id: |id| read_optional(id)),
            field!(number: |number| read_optional(number)),
            field!(level: |level| read_level(level)),
            field!(slots: |slots| slots.whole(1..=8)),
            field!(stats: |stats| Attributes::read(stats, Stat::LIMIT), |stats| stats.to_json()),
        ]
    }
}

impl Component {
    pub(super) fn changed_by(self, node: Node<'_>) -> Result<Self, Fault> {
        COMPONENT.read(self, node, &())
    }

    pub(super) fn changes_from(&self, base: &Self) -> Value {
        COMPONENT.write_changes(self, base).into()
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
