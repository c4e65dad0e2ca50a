//! The built-in catalogue, and a user's changes to it.

use std::sync::LazyLock;

use leekodds_input::{Cause, Node, fold, nearest};
use rustc_hash::FxHashMap;

use crate::{Component, Item, Names};

/// The game's items and components, with whatever a scenario adds or changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameData {
    pub(crate) items: Vec<Item>,
    pub(crate) components: Vec<Component>,
}

/// Where the built-in data comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Who published it.
    pub name: String,
    /// When, as year-month-day, or as year-month where the day is not known.
    pub date: String,
}

/// A source, and how far it can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Its name and date.
    pub source: Source,
    /// Whether it is a third party's copy. Its date is then inferred, and the earliest possible.
    pub is_second_hand: bool,
}

struct Catalogue {
    origin: Origin,
    items: Shelf<Item>,
    components: Shelf<Component>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let json = serde_json::from_str(include_str!("../data/catalogue.json"))
        .expect("the catalogue is JSON");
    let (origin, data) =
        GameData::read_catalogue(Node::root(&json)).expect("the catalogue is valid");
    Catalogue {
        origin,
        items: Shelf::new(data.items),
        components: Shelf::new(data.components),
    }
});

/// What has a key and names.
trait Named: PartialEq {
    fn key(&self) -> &str;
    fn names(&self) -> &Names;

    fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.key()).chain(self.names().all())
    }
}

impl Named for Item {
    fn key(&self) -> &str {
        &self.key
    }

    fn names(&self) -> &Names {
        &self.names
    }
}

impl Named for Component {
    fn key(&self) -> &str {
        &self.key
    }

    fn names(&self) -> &Names {
        &self.names
    }
}

/// Built-in entries. Each method also takes the user's own, which hide those of the same key.
struct Shelf<T> {
    entries: Vec<T>,
    by_key: FxHashMap<String, usize>,
}

impl<T: Named> Shelf<T> {
    fn new(entries: Vec<T>) -> Self {
        let by_key = entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (entry.key().to_owned(), index))
            .collect();
        Self { entries, by_key }
    }

    fn get<'a>(&'a self, own: &'a [T], key: &str) -> Option<&'a T> {
        own.iter()
            .find(|entry| entry.key() == key)
            .or_else(|| Some(&self.entries[*self.by_key.get(key)?]))
    }

    fn all<'a>(&'a self, own: &'a [T]) -> impl Iterator<Item = &'a T> + Clone {
        let added = own
            .iter()
            .filter(|entry| !self.by_key.contains_key(entry.key()));
        self.entries
            .iter()
            .filter_map(|entry| self.get(own, entry.key()))
            .chain(added)
    }

    fn find<'a>(&'a self, own: &'a [T], typed: &str) -> Result<&'a T, Cause> {
        if let Some(entry) = self.get(own, typed) {
            return Ok(entry);
        }
        let folded = fold(typed);
        // LeekScript's constants are the keys with a prefix.
        let unprefixed = ["weapon", "chip"]
            .iter()
            .find_map(|prefix| folded.strip_prefix(prefix));
        let matches = |name: &str| [Some(&*folded), unprefixed].contains(&Some(&fold(name)));
        let all = self.all(own);
        let by_key = all.clone().find(|entry| matches(entry.key()));
        by_key
            .or_else(|| all.clone().find(|entry| entry.spellings().any(matches)))
            .ok_or_else(|| {
                let spelling = nearest(unprefixed.unwrap_or(typed), all.flat_map(Named::spellings));
                Cause::unknown_name(typed, spelling)
            })
    }

    fn set(&self, own: &mut Vec<T>, entry: T) {
        let is_built_in = self.get(&[], entry.key()) == Some(&entry);
        match own.iter().position(|other| other.key() == entry.key()) {
            Some(index) if is_built_in => drop(own.remove(index)),
            Some(index) => own[index] = entry,
            None if is_built_in => {}
            None => own.push(entry),
        }
    }
}

impl GameData {
    /// The most items, and the most components, that a scenario can add or change.
    pub const MAX_CHANGES: usize = 500;

    /// The built-in data with no change.
    pub fn built_in() -> &'static Self {
        static UNCHANGED: GameData = GameData {
            items: Vec::new(),
            components: Vec::new(),
        };
        &UNCHANGED
    }

    /// Where the built-in data comes from.
    pub fn source() -> &'static Source {
        &CATALOGUE.origin.source
    }

    /// The same, with whether it is second-hand.
    #[doc(hidden)]
    pub fn origin() -> &'static Origin {
        &CATALOGUE.origin
    }

    /// The item with exactly this key.
    pub fn item(&self, key: &str) -> Option<&Item> {
        CATALOGUE.items.get(&self.items, key)
    }

    /// The item that a player would mean by `typed`, in any language and spelling.
    ///
    /// # Errors
    /// If there is none. The error has the nearest name.
    pub fn find_item(&self, typed: &str) -> Result<&Item, Cause> {
        CATALOGUE.items.find(&self.items, typed)
    }

    /// Every item: the weapons and then the chips by level, then the user's own.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        CATALOGUE.items.all(&self.items)
    }

    /// The items that differ from the built-in data or are not in it.
    pub fn changed_items(&self) -> &[Item] {
        &self.items
    }

    /// Adds an item, or replaces the one with its key.
    pub fn set_item(&mut self, item: Item) {
        CATALOGUE.items.set(&mut self.items, item);
    }

    /// Forgets the changes to an item, and so the item itself if it is the user's own.
    pub fn reset_item(&mut self, key: &str) {
        self.items.retain(|item| item.key != key);
    }

    /// The component with exactly this key.
    pub fn component(&self, key: &str) -> Option<&Component> {
        CATALOGUE.components.get(&self.components, key)
    }

    /// The component that a player would mean by `typed`.
    ///
    /// # Errors
    /// If there is none. The error has the nearest name.
    pub fn find_component(&self, typed: &str) -> Result<&Component, Cause> {
        CATALOGUE.components.find(&self.components, typed)
    }

    /// Every component.
    pub fn components(&self) -> impl Iterator<Item = &Component> {
        CATALOGUE.components.all(&self.components)
    }

    /// The components that differ from the built-in data or are not in it.
    pub fn changed_components(&self) -> &[Component] {
        &self.components
    }

    /// Adds a component, or replaces the one with its key.
    pub fn set_component(&mut self, component: Component) {
        CATALOGUE.components.set(&mut self.components, component);
    }

    /// Forgets the changes to a component, and so the component itself if it is the user's own.
    pub fn reset_component(&mut self, key: &str) {
        self.components.retain(|component| component.key != key);
    }
}
