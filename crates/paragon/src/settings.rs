//! A request as it is written. Reading it loads no sheet, which keeps the sheets out of the page.

use std::sync::LazyLock;

use leekodds_input::internal::{Field, Fields, Form, field};
use leekodds_input::{Fault, Node};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;

use crate::Hero;

pub(crate) const MAX_ARMOR: f64 = 1_000.0;
pub(crate) const USUAL_ARMOR: f64 = 31.5;
pub(crate) const MAX_LIFESTEAL: i16 = 100;
pub(crate) const MAX_CHARACTERS: usize = 300_000;

/// A request whose names are not yet looked up.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "`docs/paragon.md` describes each field")]
pub struct Settings {
    pub hero: String,
    pub enemy_armor: f64,
    pub lifesteal: i16,
    pub ward: bool,
    pub blink: bool,
    pub cheap_crit: bool,
    pub excluded: Vec<String>,
    pub cards: Option<String>,
    pub heroes: Option<String>,
}

/// One of the two sheets of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum SheetKind {
    Cards,
    Heroes,
}

impl SheetKind {
    /// Both kinds.
    pub const BOTH: [Self; 2] = [Self::Cards, Self::Heroes];

    /// The kind of a user's sheet.
    pub fn of(text: &str) -> Self {
        if Hero::is_in(text) {
            Self::Heroes
        } else {
            Self::Cards
        }
    }

    /// The built-in sheet, as CSV.
    pub fn built_in(self) -> &'static str {
        match self {
            Self::Cards => include_str!("../data/cards.csv"),
            Self::Heroes => include_str!("../data/heroes.csv"),
        }
    }
}

static SETTINGS: LazyLock<Fields<Settings>> = LazyLock::new(Fields::default);

const MAX_EXCLUDED: usize = 10_000;

impl Default for Settings {
    fn default() -> Self {
        Self {
            hero: String::new(),
            enemy_armor: USUAL_ARMOR,
            lifesteal: 0,
            ward: false,
            blink: false,
            cheap_crit: false,
            excluded: Vec::new(),
            cards: None,
            heroes: None,
        }
    }
}

impl Form for Settings {
    type Context = ();

    fn fields() -> Vec<Field<Self>> {
        vec![
            field!(cards?: |text| read_sheet(text).map(Some)),
            field!(heroes?: |text| read_sheet(text).map(Some)),
            field!(hero: |name| read_name(name)).required(),
            field!(enemy_armor?: |armor| armor.number(0.0..=MAX_ARMOR)).always_written(),
            field!(lifesteal?: |points| points.whole(0..=MAX_LIFESTEAL)).always_written(),
            field!(ward?: |flag| flag.flag()),
            field!(blink?: |flag| flag.flag()),
            field!(cheap_crit?: |flag| flag.flag()),
            field!(excluded?: |list| list.list(MAX_EXCLUDED, read_name)),
        ]
    }
}

impl Settings {
    /// Reads a request. Its field `page` is left to the page.
    ///
    /// # Errors
    /// If a field is unknown, or a value is missing or past its limit.
    pub fn read(json: &Value) -> Result<Self, Fault> {
        let node = Node::root(json);
        node.check_version(1)?;
        node.only_among(SETTINGS.names().chain(["page", "version"]))?;
        SETTINGS.read_part(Self::default(), node, &())
    }

    /// Reads just the sheets of a request.
    pub(crate) fn read_sheets(node: Node<'_>) -> Result<Self, Fault> {
        Ok(Self {
            cards: node.optional("cards", read_sheet)?,
            heroes: node.optional("heroes", read_sheet)?,
            ..Self::default()
        })
    }

    /// The user's own sheet of a kind.
    pub fn sheet(&self, kind: SheetKind) -> Option<&str> {
        match kind {
            SheetKind::Cards => self.cards.as_deref(),
            SheetKind::Heroes => self.heroes.as_deref(),
        }
    }

    /// Takes a sheet of the user's own, or the built-in one for `None`.
    pub fn set_sheet(&mut self, kind: SheetKind, text: Option<String>) {
        match kind {
            SheetKind::Cards => self.cards = text,
            SheetKind::Heroes => self.heroes = text,
        }
    }

    /// The JSON that reads back as these settings.
    pub fn to_json(&self) -> Value {
        SETTINGS.write_changes(self, &Self::default()).into()
    }
}

fn read_name(name: Node<'_>) -> Result<String, Fault> {
    name.text(200).map(str::to_owned)
}

/// Untrimmed, since trimming could take an empty first cell or row with it.
fn read_sheet(text: Node<'_>) -> Result<String, Fault> {
    text.text(MAX_CHARACTERS)?;
    Ok(text.value().as_str().unwrap_or_default().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_with_a_hero_column_are_still_cards() {
        for kind in SheetKind::BOTH {
            assert_eq!(SheetKind::of(kind.built_in()), kind);
        }
        let sheet = "name,cost,power,hero\nBlade,3,6,Murdock\n";
        assert_eq!(SheetKind::of(sheet), SheetKind::Cards);
    }
}
