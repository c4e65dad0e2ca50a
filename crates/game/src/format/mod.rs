//! The project's own JSON, as `docs/formats.md` describes it. What is written leaves defaults out.
//!
//! A document carries the first version of the format that has everything in it, so that an older
//! release opens all that it can, and asks for an update on the rest.

mod component;
mod data;
mod duel;
mod item;
mod leek;
mod scenario;

use leekodds_input::{Fault, Node};
use serde_json::Value;

use crate::{Item, Leek, Names};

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
