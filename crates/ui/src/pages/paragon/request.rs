//! The Paragon page's document. The worker checks it against the sheets, which the page never loads.

use leekodds_input::{Fault, Node};
use leekodds_paragon::internal::Settings;
use serde_json::{Value, json};

use crate::state::Document;

#[derive(Clone, PartialEq)]
pub(crate) struct DeckRequest {
    pub(super) settings: Settings,
    pub(super) two_stage: bool,
}

/// A setting's name, and where it is kept.
pub(super) type Setting<T> = (&'static str, fn(&mut Settings) -> &mut T);

pub(super) const FLAGS: [Setting<bool>; 3] = [
    ("ward", |settings| &mut settings.ward),
    ("blink", |settings| &mut settings.blink),
    ("cheap_crit", |settings| &mut settings.cheap_crit),
];
pub(super) const SHEETS: [Setting<Option<String>>; 2] = [
    ("cards", |settings| &mut settings.cards),
    ("heroes", |settings| &mut settings.heroes),
];

const TWO_STAGE: &str = "two_stage";

impl Default for DeckRequest {
    fn default() -> Self {
        Self::read(&json!({"hero": "murdock", "ward": true})).expect("the example is valid")
    }
}

impl DeckRequest {
    pub(crate) fn hero_name(&self) -> String {
        super::hero_name(&self.settings.hero)
    }

    /// Just the sheets, so that no other setting has them read again.
    pub(super) fn sheets_json(&self) -> Value {
        let Settings { cards, heroes, .. } = self.settings.clone();
        Settings {
            cards,
            heroes,
            ..Settings::default()
        }
        .to_json()
    }
}

impl Document for DeckRequest {
    fn read(json: &Value) -> Result<Self, Fault> {
        let two_stage = |page: Node<'_>| {
            page.only(&[&[TWO_STAGE]])?;
            page.optional(TWO_STAGE, |flag| flag.flag())
        };
        Ok(Self {
            settings: Settings::read(json)?,
            two_stage: Node::root(json).optional("page", two_stage)? == Some(Some(true)),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = self.settings.to_json();
        if self.two_stage {
            json["page"] = json!({TWO_STAGE: true});
        }
        json
    }
}
