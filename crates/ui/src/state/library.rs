//! Named leeks, combos, luck rules and decks. Each has a key of its own in storage, so a second tab
//! or a corrupt entry cannot cost another.

use leekodds_documents::{Saved, Workspace};
use strum::{IntoStaticStr, VariantArray};

use crate::platform::Store;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    /// A workspace of which only the caster counts.
    Leek,
    /// A whole workspace.
    Combo,
    Luck,
    Paragon,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub(crate) kind: Kind,
    pub(crate) name: String,
    /// The same as that of its file.
    pub(crate) text: String,
}

impl Entry {
    pub(crate) fn all() -> Vec<Self> {
        let entry = |key: String| {
            let (kind, name) = key.split_once('/')?;
            Some(Self {
                kind: *Kind::VARIANTS.iter().find(|&it| <&str>::from(it) == kind)?,
                name: name.to_owned(),
                text: Store::Browser.get(&key)?,
            })
        };
        Store::Browser
            .keys()
            .into_iter()
            .filter_map(entry)
            .collect()
    }

    fn key(&self) -> String {
        format!("{}/{}", <&str>::from(self.kind), self.name)
    }

    /// Whether a different entry has its name.
    pub(crate) fn clashes(&self) -> bool {
        Store::Browser
            .get(&self.key())
            .is_some_and(|text| text != self.text)
    }

    /// With a number after its name, if it needs one not to clash.
    pub(crate) fn renamed(&self) -> Self {
        let mut entry = self.clone();
        let mut number = 1;
        while entry.clashes() {
            number += 1;
            entry.name = format!("{} ({number})", self.name);
        }
        entry
    }

    /// Replaces any entry of its name. `None` if storage is blocked or full.
    pub(crate) fn save(&self) -> Option<()> {
        Store::Browser.set(&self.key(), &self.text)
    }

    pub(crate) fn delete(&self) {
        Store::Browser.remove(&self.key());
    }
}

/// Each saved leek that can be read, with its name, in the order of those names.
pub(crate) fn leeks() -> impl Iterator<Item = (String, Workspace)> {
    let mut entries = Entry::all();
    entries.retain(|entry| entry.kind == Kind::Leek);
    entries.sort_unstable();
    let open = |entry: Entry| match Saved::read(&entry.text) {
        Ok(Saved::Workspace(saved)) => Some((entry.name, *saved)),
        _ => None,
    };
    entries.into_iter().filter_map(open)
}
