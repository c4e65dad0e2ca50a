//! Named leeks and combos. Each has a key of its own in storage, so a second tab or a corrupt entry
//! cannot cost another.

use leekodds_input::{Fault, document};
use serde_json::Value;

use super::storage::Store;
use super::{Document, Workspace};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// A whole workspace.
    Combo,
    /// A scenario of which only the caster counts, with the items it needs.
    Leek,
}

impl Kind {
    fn key(self, name: &str) -> String {
        format!(
            "{}/{name}",
            if self == Self::Combo { "combo" } else { "leek" }
        )
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub(crate) kind: Kind,
    pub(crate) name: String,
    pub(crate) text: String,
}

/// A workspace as the text of a file or an entry, which carries the format's version.
pub(crate) fn file_text(workspace: &Workspace) -> String {
    let mut json = workspace.to_json();
    json["version"] = Value::from(workspace.scenario.least_version());
    format!("{json:#}\n")
}

pub(crate) fn read_file(text: &str) -> Result<Workspace, Fault> {
    Workspace::read(&document(text)?)
}

impl Entry {
    pub(crate) fn all() -> Vec<Self> {
        let entry = |key: String| {
            let (kind, name) = [Kind::Combo, Kind::Leek]
                .into_iter()
                .find_map(|kind| Some((kind, key.strip_prefix(&kind.key(""))?)))?;
            Some(Self {
                kind,
                name: name.to_owned(),
                text: Store::Browser.get(&key)?,
            })
        };
        let mut all: Vec<Self> = Store::Browser
            .keys()
            .into_iter()
            .filter_map(entry)
            .collect();
        all.sort_unstable();
        all
    }

    /// Saves under its name, with a number added if another entry has that. `None` if storage is
    /// blocked or full.
    pub(crate) fn save(&self) -> Option<String> {
        let numbered = (1..).map(|number| {
            if number == 1 {
                self.name.clone()
            } else {
                format!("{} ({number})", self.name)
            }
        });
        let name = numbered.into_iter().find(|name| {
            Store::Browser
                .get(&self.kind.key(name))
                .is_none_or(|text| text == self.text)
        })?;
        Store::Browser
            .set(&self.kind.key(&name), &self.text)
            .map(|()| name)
    }

    pub(crate) fn delete(&self) {
        Store::Browser.remove(&self.kind.key(&self.name));
    }
}
